"""Contrasts between two cards played to a trick that has begun."""

from functools import cached_property

from oddtrick.coach.contrasts.pair import RUFF, THROWING, Pair
from oddtrick.coach.mistakes import MISSED_TRICK, NEEDLESS_TRUMP
from oddtrick.coach.wording import TRICK, counted, plural, sentences, the
from oddtrick.rules.seats import Seats
from oddtrick.rules.tricks import Play

WASTED = "wasted_card", "Wasted a high card or a trump"


class FollowingPair(Pair):
    def applies(self) -> bool:
        return self.led is not None and super().applies()

    @cached_property
    def winning(self) -> Play:
        return self.order.winning(self.view.plays)

    @property
    def top(self) -> str:
        return self.say.card_of(*self.winning)

    @property
    def is_ours(self) -> bool:
        return self.is_partner(self.winning.seat)

    @property
    def heads(self) -> tuple[bool, bool]:
        """Whether the card played beats the best so far, and whether the better card does."""
        best = self.winning.move
        return self.order.beats(self.card, best), self.order.beats(self.better, best)


class ReplyPair(FollowingPair):
    @property
    def opponents_to_come(self) -> Seats:
        return tuple(seat for seat in self.view.still_to_play if not self.is_partner(seat))

    def ruffed_partner(self) -> str | None:
        return self.overtook_partner() if self.suit != self.led else None

    def overtook_partner(self) -> str | None:
        if not self.is_ours or self.heads != (True, False):
            return None
        last = ", and you played last" * self.is_last
        return sentences(f"{self.top} was already winning for your side{last}", self.saved)

    def missed_trick(self) -> str | None:
        if not self.is_last or self.is_ours or self.heads != (False, True):
            return None
        return sentences(
            f"you played last, and {the(self.better)} would have beaten {self.top} "
            f"and won the {self.say.TRICK}"
        )

    def missed_ruff(self) -> str | None:
        if self.is_ours or self.heads != (False, True) or self.better_suit == self.led:
            return None
        return sentences(
            f"you had no {plural(self.led)}, and {the(self.better)}, a trump, "
            f"would have beaten {self.top}"
        )

    def third_hand_low(self) -> str | None:
        plays, to_come = self.view.plays, self.view.still_to_play
        if len(plays) != 2 or not self.is_partner(plays[0].seat) or self.is_partner(to_come[0]):
            return None
        if not self.heads[1] or self.played_higher or not self.suit == self.better_suit == self.led:
            return None
        advice = "[[the third player should usually try hard|third hand usually plays high]]"
        return sentences(
            f"you played third, and {the(self.better)} would have given "
            f"{self.say.names(to_come)} more to beat",
            advice * self.high_wins,
        )

    def held_back_a_winner(self) -> str | None:
        if self.is_ours or self.heads != (False, True) or not self.is_top(self.better):
            return None
        return sentences(
            f"{the(self.better)} would have beaten {self.top}, "
            f"and no {self.higher} {self.one(self.better_suit)} was still out"
        )

    def second_hand_high(self) -> str | None:
        if len(self.view.plays) != 1 or not any(map(self.is_partner, self.view.still_to_play)):
            return None
        if not self.played_higher or not self.heads[0] or self.suit != self.led or self.is_ours:
            return None
        return sentences("you played second, with a partner still to come", self.saved)

    def missed_finesse(self) -> str | None:
        """Third hand plays the best card left, holding the next best but one."""
        plays, above = self.view.plays, self.above(self.better)
        if len(plays) != 2 or not self.is_partner(plays[0].seat) or self.suit != self.led:
            return None
        if not (self.played_higher and self.heads[1] and self.is_top(self.card)) or len(above) != 1:
            return None
        last = self.say.names(self.view.still_to_play)
        return sentences(
            f"of the {self.one(self.suit)}s still out, only {the(above[0])} could beat "
            f"{the(self.better)}, and only {last} had yet to play",
            f"[[taking that chance, which is called a finesse,|a finesse]] would have saved "
            f"{the(self.card)}",
        )

    def ruffed_too_soon(self) -> str | None:
        partners = tuple(filter(self.is_partner, self.view.still_to_play))
        if not partners or self.heads != (True, False) or self.suit == self.led:
            return None
        return sentences(
            f"{self.say.names(partners)} had yet to play for your side",
            f"{THROWING} {the(self.better)} would have saved your trump",
        )

    def played_too_low(self) -> str | None:
        if not self.opponents_to_come or not self.heads[1] or not (odds := self.harder_to_beat()):
            return None
        return sentences(f"{self.say.names(self.opponents_to_come)} had yet to play", odds)

    def won_too_dearly(self) -> str | None:
        if not self.played_higher or not self.heads[1]:
            return None
        done = f"won the {self.say.TRICK}" if self.is_last else f"beaten {self.top}"
        return sentences(f"{the(self.better)} would have {done} too, and saved {the(self.card)}")

    def wasted_card(self) -> str | None:
        if any(self.heads) or not (what := self.what_was_spent()):
            return None
        return sentences(f"neither card could beat {self.top}", f"{self.saved}, {what}")

    def bared_a_high_card(self) -> str | None:
        """A discard that leaves a high card too few small ones to wait behind."""
        if any(self.heads) or self.suit in (None, self.led, self.better_suit):
            return None
        best, *guards = self.order.of_suit(self.view.hand, self.suit)
        above = len(self.above(best))
        if self.card == best or not self.is_high(best) or above != len(guards):
            return None
        return sentences(
            f"{the(best)} needed {counted(above, f'other {self.one(self.suit)}')} beside it, "
            f"to outlast the {counted(above, f'{self.higher} one')} still out",
            f"{THROWING} {the(self.card)} left it {above - 1 or 'none'}",
        )

    def left_partner_exposed(self) -> str | None:
        """Partner is winning, but with a card that an opponent still to play may beat."""
        best, rivals = self.winning.move, self.opponents_to_come
        if not self.is_ours or self.heads != (False, True) or not rivals or self.is_top(best):
            return None
        return sentences(
            f"a {self.higher} {self.one(self.order.suit(best))} than {the(best)} was still out, "
            f"and {self.say.names(rivals)} had yet to play",
            f"{the(self.better)} would have been harder to beat",
        )

    def did_not_try(self) -> str | None:
        if self.is_ours or self.heads != (False, True):
            return None
        return sentences(f"{the(self.better)} would have beaten {self.top}")

    def ruffed_with_a_loser_to_throw(self) -> str | None:
        if self.heads != (True, False) or self.suit == self.led or self.is_top(self.better):
            return None
        if self.better_suit in (None, self.suit):
            return None
        return sentences(
            f"{THROWING} {the(self.better)} would have saved your trump",
            f"a {self.higher} {self.one(self.better_suit)} than {the(self.better)} was still out",
        )

    def won_too_soon(self) -> str | None:
        if self.heads != (True, False) or not (what := self.what_was_spent()):
            return None
        return sentences(f"{self.saved}, {what}", "it might have done more later")

    def blocked_partners_suit(self) -> str | None:
        if any(self.heads) or self.played_higher or not self.suit == self.better_suit == self.led:
            return None
        partners = list(filter(self.is_partner, self.view.seats))
        if partners != [self.view.plays[0].seat] or self.length != 2:
            return None
        return sentences(
            f"your partner had [[started with|led]] {plural(self.led)}",
            f"keeping {the(self.better)} alone might block them: if it wins, "
            "you have no more to play back",
        )


REPLIES = (  # the most telling first
    ReplyPair.contrast(ReplyPair.ruffed_partner, NEEDLESS_TRUMP.kind, NEEDLESS_TRUMP.label),
    ReplyPair.contrast(ReplyPair.missed_trick, MISSED_TRICK.kind, MISSED_TRICK.label),
    ReplyPair.contrast(
        ReplyPair.overtook_partner, "overtook_partner", "Beat partner's winning card"
    ),
    ReplyPair.contrast(ReplyPair.missed_ruff, "missed_ruff", f"Passed up a chance to {RUFF}"),
    ReplyPair.contrast(ReplyPair.third_hand_low, "third_hand_low", "Played too low in third place"),
    ReplyPair.contrast(
        ReplyPair.held_back_a_winner, "held_back_winner", "Held back a winning card"
    ),
    ReplyPair.contrast(
        ReplyPair.second_hand_high, "second_hand_high", "Played too high in second place"
    ),
    ReplyPair.contrast(ReplyPair.missed_finesse, "missed_finesse", "Passed up a finesse"),
    ReplyPair.contrast(
        ReplyPair.won_too_dearly, "won_too_dearly", f"Won a {TRICK} with a needlessly high card"
    ),
    ReplyPair.contrast(ReplyPair.wasted_card, *WASTED),
    ReplyPair.contrast(
        ReplyPair.bared_a_high_card, "bared_high_card", "Left a high card unguarded"
    ),
    ReplyPair.contrast(ReplyPair.ruffed_too_soon, *WASTED),
    ReplyPair.contrast(ReplyPair.played_too_low),
    ReplyPair.contrast(ReplyPair.left_partner_exposed),
    ReplyPair.contrast(ReplyPair.did_not_try),
    ReplyPair.contrast(ReplyPair.ruffed_with_a_loser_to_throw),
    ReplyPair.contrast(ReplyPair.won_too_soon),
    ReplyPair.contrast(ReplyPair.blocked_partners_suit),
)

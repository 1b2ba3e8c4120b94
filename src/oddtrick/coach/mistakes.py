"""The mistakes that the Coach points out. Merely differing from Hint is never one.

Each is drawn so narrowly that the expert almost never makes it: see docs/coach.md.
"""

from collections.abc import Callable
from typing import NamedTuple

from oddtrick.bots.counting import Count
from oddtrick.coach.speaker import Speaker
from oddtrick.coach.wording import TRICK, face, plural, sentences, singular, the
from oddtrick.rules.cards import RANKS, Card, Cards, Move, Suit, is_card
from oddtrick.rules.deal import PLAY
from oddtrick.rules.seats import Seats
from oddtrick.rules.view import SeatView

# Each is a number of cards still out in a suit.
LIVE_SUIT = 3  # with as many, it is likely to be led again
FRESH_SUIT = 5  # with as many, an overruff is unlikely
SPENT_SUIT = 3  # with no more, its best card has nothing to wait for
WORTH_FORCING = 4  # above third hand's card; with more, it is too small to drive out an honour
EASILY_BEATEN = 4  # above a card

LONG_RUN = 3
_DISCARDING, _RUFF = "[[throwing away|discarding]]", "[[trump|ruff]]"


class Fault(NamedTuple):
    """One kind of mistake."""

    kind: str
    label: str  # for the player's totals
    # Given the view before the move, the move and Hint's: what was wrong, if anything.
    find: Callable[[Speaker, Move, Move], str | None]


def is_card_play(say: Speaker, *moves: Move) -> bool:
    return say.view.phase == PLAY and all(map(is_card, moves))


def only_when(applies: Callable[[SeatView], bool], fault: Fault) -> Fault:
    """`fault`, for a game in which it is a mistake in some deals and not in others."""

    def find(say: Speaker, move: Move, better: Move) -> str | None:
        return fault.find(say, move, better) if applies(say.view) else None

    return fault._replace(find=find)


class _Choice(Count):
    """The card played and Hint's, for a seat that wants tricks."""

    def __init__(self, say: Speaker, card: Card, better: Card) -> None:
        super().__init__(say.view)
        self.say, self.card, self.better = say, card, better
        self.suit, self.better_suit = self.order.suit(card), self.order.suit(better)
        side = self.view.side_of(self.view.seat)
        self.opponents = tuple(s for s, n in self.view.hand_sizes.items() if n and s not in side)

    def one(self, card: Card) -> str:
        return "trump" if self.order.is_trump(card) else singular(self.order.suit(card))

    def above(self, card: Card) -> Cards:
        return self.beating(self.out_of(self.order.suit(card)), card)

    def unbeatable(self, card: Card) -> str:
        return f"no {self.one(card)} still out could beat {the(card)}"

    def may_hold(self, seats: Seats, suit: Suit | None) -> bool:
        any_out = bool(suit and self.out_of(suit))
        return any_out and any(suit not in self.view.shown_out(seat) for seat in seats)

    def may_ruff(self, seats: Seats, suit: Suit | None) -> bool:
        """Whether one of them is known to have none of a side suit, and may hold a trump."""
        return any(
            self.may_hold((seat,), self.view.trumps) and not self.may_hold((seat,), suit)
            for seat in seats
        )


class _Lead(_Choice):
    def short_suit(self) -> str | None:
        """With a trump in hand a short suit may bring a ruff, so then only K-x is faulted."""
        held, longer = (self.side_suits.get(s or "", ()) for s in (self.suit, self.better_suit))
        if not 0 < len(held) <= 2 < len(longer) or self.is_top(self.card):
            return None
        opened = {self.order.suit_led(trick.plays) for trick in self.view.past_tricks}
        if self.suit in opened or any(map(self.view.shown_out, self.view.seats)):
            return None
        if self.trumps and not len(self.above(self.card)) == 1 < len(self.above(held[-1])):
            return None
        return sentences(
            f"you [[started with|led]] {plural(self.suit)}, holding only {len(held)} of them",
            f"a longer suit usually does better: {the(self.better)}, "
            f"from your {len(longer)} {plural(self.better_suit)}",
        )

    def left_winner(self) -> str | None:
        if not self.suit or self.is_top(self.card) or not self.is_top(self.better):
            return None
        trumps_against = self.may_hold(self.opponents, self.view.trumps)
        if trumps_against and self.suit == self.better_suit == self.view.trumps:
            return self._left_the_last_trump()
        if self.trumps or trumps_against:
            return None
        if not self.better_suit or len(self.out_of(self.better_suit)) > SPENT_SUIT:
            return None
        no_ruff = ", and no opponent had a trump" * bool(self.view.trumps)
        return sentences(
            f"{the(self.better)} was a sure {self.say.TRICK}: "
            f"no {self.one(self.better)} still out could beat it{no_ruff}",
            "[[take|cash]] your winners while it is your [[turn to start|lead]]",
        )

    def _left_the_last_trump(self) -> str | None:
        out = self.out_of(self.view.trumps)
        if len(out) > 1:
            return None
        return sentences(
            f"{the(out[0])} was the only trump still out, and it beats {the(self.card)}",
            f"{the(self.better)} would have [[captured|drawn]] it",
        )


class _Reply(_Choice):
    def __init__(self, say: Speaker, card: Card, better: Card) -> None:
        super().__init__(say, card, better)
        self.led = self.order.suit_led(self.view.plays)
        winner, self.best = self.order.winning(self.view.plays)
        self.top, self.is_ours = say.card_of(winner, self.best), self.is_partner(winner)
        self.heads, self.better_heads = (self.order.beats(c, self.best) for c in (card, better))
        self.behind = tuple(s for s in self.view.still_to_play if not self.is_partner(s))
        self.partner_to_come = self.behind != self.view.still_to_play

    @property
    def let_it_go(self) -> bool:
        """Whether it left an opponent's card winning, which Hint's would have beaten."""
        return not self.is_ours and self.better_heads and not self.heads

    @property
    def spent_a_winner(self) -> bool:
        return bool(self.suit) and self.is_top(self.card) and not self.is_top(self.better)

    @property
    def threw_an_honour(self) -> bool:
        """An ace, or a king with small cards. From a long run of winners, one can be spared."""
        held = self.order.of_suit(self.view.hand, self.suit)
        king, ace = self.order.ranks[-2], self.order.ranks[-1]
        if sum(map(self.is_top, held)) >= LONG_RUN:
            return False
        has_small = bool(self.view.trumps) and not self.is_top(held[-1])
        return self.card[1] == ace or (self.card[1] == king and has_small)

    @property
    def kept_a_master_trump(self) -> bool:
        """It will win a trick anyway, and may draw an opponent's trump as it does."""
        ruffs = self.better_suit != self.led and self.is_top(self.better)
        return ruffs and self.may_hold(self.opponents, self.view.trumps)

    @property
    def is_plain_ruff(self) -> bool:
        """Partner cannot win in the suit, and the hand has no high trump to keep guarded."""
        contested = self.may_hold(self.opponents, self.view.trumps)
        return self.is_top(self.best) and not (contested and len(self.above(self.trumps[0])) <= 1)

    def needless_trump(self) -> str | None:
        if not self.is_ours or self.led == self.view.trumps or self.better_suit == self.view.trumps:
            return None
        if not self.order.is_trump(self.card) or self.may_ruff(self.behind, self.led):
            return None
        is_safe = self.is_top(self.best) and len(self.out_of(self.led)) >= LIVE_SUIT
        if not (self.is_last or is_safe):
            return None
        safe = (
            "you played last"
            if self.is_last
            else f"no {self.one(self.best)} still out could beat it"
        )
        return sentences(
            f"{self.top} was winning for your side, and {safe}",
            f"{_DISCARDING} {the(self.better)} would have saved your trump",
        )

    def missed_trick(self) -> str | None:
        if not self.is_last or not self.let_it_go or self.kept_a_master_trump:
            return None
        return sentences(
            f"you played last, and {the(self.better)} would have beaten {self.top} "
            f"and won the {self.say.TRICK}"
        )

    def missed_ruff(self) -> str | None:
        if not self.let_it_go or self.better_suit == self.led or self.is_last:
            return None
        if self.may_ruff(self.behind, self.led):
            return None
        is_dear = len(self.above(self.better)) <= 1 and self.order.is_trump(self.best)
        if is_dear or (self.partner_to_come and not self.is_plain_ruff):
            return None
        return sentences(
            f"you had no {plural(self.led)}, so this was a chance to {_RUFF}: "
            f"{the(self.better)} would have beaten {self.top}"
        )

    def third_hand_low(self) -> str | None:
        if len(self.view.plays) != 2 or len(self.behind) != 1 or self.suit != self.led:
            return None
        if not self.is_partner(self.view.plays[0].seat) or not self.better_heads:
            return None
        above, left_on_top = len(self.above(self.better)), self.card if self.heads else self.best
        fell_short = above <= 1 and len(self.above(left_on_top)) >= EASILY_BEATEN
        if not (fell_short or (self.let_it_go and above <= WORTH_FORCING)):
            return None
        high = "plays high" if self.order.ranks == RANKS else "tries to win"
        return sentences(
            f"[[the third player should try hard to win|third hand {high}]]",
            f"{the(self.better)} would have beaten {self.top}, "
            f"and given {self.say.names(self.behind)} more to beat",
        )

    def held_back_winner(self) -> str | None:
        if not self.let_it_go or self.suit != self.led or not self.is_top(self.best):
            return None
        if self.is_last or self.may_ruff(self.behind, self.led):
            return None
        return sentences(
            f"no {self.one(self.best)} still out could beat {self.top}, "
            f"but your {face(self.better)} would have"
        )

    def won_too_dearly(self) -> str | None:
        if not (self.heads and self.better_heads and self.spent_a_winner):
            return None
        if not self.is_last:
            return self._ruffed_too_dearly()
        return sentences(
            f"you played last, and {the(self.better)} would have won too",
            f"{self.unbeatable(self.card)}, so it was worth keeping",
        )

    def _ruffed_too_dearly(self) -> str | None:
        is_fresh = len(self.out_of(self.led)) >= FRESH_SUIT
        if self.suit == self.led or not is_fresh or self.may_ruff(self.behind, self.led):
            return None
        return sentences(
            f"{the(self.better)} would have beaten {self.top} too",
            f"{self.unbeatable(self.card)}, so it was worth keeping",
        )

    def wasted_card(self) -> str | None:
        if self.heads:
            return None
        if self.order.is_trump(self.card) and not self.order.is_trump(self.better):
            return sentences(
                f"{the(self.card)} could not beat {self.top}",
                f"{_DISCARDING} {the(self.better)} would have saved your trump",
            )
        if self.order.is_trump(self.card) and self.suit != self.led and self.let_it_go:
            return sentences(
                f"{the(self.card)} could not beat {self.top}, but your {face(self.better)} could"
            )
        if not self.spent_a_winner or self.may_ruff(self.opponents, self.suit):
            return None
        if self.suit == self.led:
            spent = f"{the(self.card)} fell under {self.top}"
        elif self.order.is_trump(self.card):
            spent = f"{the(self.card)} could not beat {self.top}"
        elif self.threw_an_honour and len(self.out_of(self.suit)) >= LIVE_SUIT:
            spent = f"you [[threw away|discarded]] {the(self.card)}"
        else:
            return None
        return sentences(
            f"{spent}, and it was a winner: no {self.one(self.card)} still out could beat it",
            f"{the(self.better)} would have saved it",
        )


def _on_lead(kind: str, label: str, check: Callable[[_Lead], str | None]) -> Fault:
    def find(say: Speaker, card: Move, better: Move) -> str | None:
        leads = is_card_play(say, card, better) and not say.view.plays
        return check(_Lead(say, card, better)) if leads else None

    return Fault(kind, label, find)


def _in_reply(kind: str, label: str, check: Callable[[_Reply], str | None]) -> Fault:
    def find(say: Speaker, card: Move, better: Move) -> str | None:
        replies = is_card_play(say, card, better) and say.view.order.suit_led(say.view.plays)
        return check(_Reply(say, card, better)) if replies else None

    return Fault(kind, label, find)


NEEDLESS_TRUMP = _in_reply(
    "needless_trump",
    "[[Trumped when partner was winning|Ruffed partner's winner]]",
    _Reply.needless_trump,
)
MISSED_TRICK = _in_reply("missed_trick", "Could have won, playing last", _Reply.missed_trick)
MISSED_RUFF = _in_reply("missed_ruff", f"Passed up a chance to {_RUFF}", _Reply.missed_ruff)
THIRD_HAND_LOW = _in_reply("third_hand_low", "Played too low in third place", _Reply.third_hand_low)
HELD_BACK_WINNER = _in_reply(
    "held_back_winner", "Held back a winning card", _Reply.held_back_winner
)
WON_TOO_DEARLY = _in_reply(
    "won_too_dearly", f"Won a {TRICK} with a needlessly high card", _Reply.won_too_dearly
)
WASTED_CARD = _in_reply("wasted_card", "Wasted a high card or a trump", _Reply.wasted_card)
SHORT_SUIT_LEAD = _on_lead("short_suit_lead", "[[Started with|Led]] a short suit", _Lead.short_suit)
LEFT_WINNER = _on_lead(
    "left_winner", "[[Started with|Led]] a weaker card, holding a winner", _Lead.left_winner
)

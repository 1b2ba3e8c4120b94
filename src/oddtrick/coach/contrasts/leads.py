"""Contrasts between two leads, for a seat that wants tricks."""

from oddtrick.coach.contrasts.pair import RUFF, SHORT_SUIT, Pair
from oddtrick.coach.mistakes import SHORT_SUIT_LEAD
from oddtrick.coach.wording import counted, plural, sentences, the
from oddtrick.rules.cards import Suit
from oddtrick.rules.seats import Seats

LONG_TRUMPS = 4
PLENTY_OUT = 6  # cards of a suit, so that it is likely to be led again
_LED = "[[Started with|Led]]"


class LeadPair(Pair):
    DRAWN = "[[made everyone who had a trump use one up|drawn a trump from everyone who had one]]"

    def applies(self) -> bool:
        return not self.view.plays and bool(self.suit and self.better_suit) and super().applies()

    @property
    def partners(self) -> Seats:
        return tuple(filter(self.is_partner, self.view.seats))

    @property
    def opponents(self) -> Seats:
        ours = self.view.side_of(self.view.seat)
        return tuple(s for s, size in self.view.hand_sizes.items() if size and s not in ours)

    def may_hold(self, seats: Seats, suit: Suit | None) -> Seats:
        owners = self.say.rules.known_owners(self.view)
        return tuple(
            seat
            for seat in seats
            if suit and suit not in self.view.shown_out(seat)
            if any(owners.get(card, seat) == seat for card in self.out_of(suit))
        )

    def may_ruff(self, seats: Seats, suit: Suit | None) -> Seats:
        """Those who are known to have none of a suit, and not known to have no trumps."""
        following = self.may_hold(seats, suit)
        return tuple(s for s in self.may_hold(seats, self.view.trumps) if s not in following)

    def into_a_ruff(self) -> str | None:
        ruffers = self.may_ruff(self.opponents, self.suit)
        if not ruffers or self.may_ruff(self.opponents, self.better_suit):
            return None
        return sentences(
            f"you could tell that {self.say.names(ruffers)} had no {plural(self.suit)}, "
            f"and so might {RUFF} {the(self.card)}"
        )

    def drew_partners_trumps(self) -> str | None:
        if not self.order.is_trump(self.card) or self.order.is_trump(self.better):
            return None
        if not self.partners or self.may_hold(self.opponents, self.suit):
            return None
        return sentences(
            f"you could tell that no opponent had a trump left, so {the(self.card)} "
            "could use up only your own side's"
        )

    def missed_partners_ruff(self) -> str | None:
        ruffers = self.may_ruff(self.partners, self.better_suit)
        if not ruffers or self.may_ruff(self.partners, self.suit) or self.is_top(self.better):
            return None
        return sentences(
            f"you could tell that {self.say.names(ruffers)} had no {plural(self.better_suit)}, "
            f"and so might {RUFF} {the(self.better)} for your side"
        )

    def left_trumps_out(self) -> str | None:
        if self.order.is_trump(self.card) or not self.order.is_trump(self.better):
            return None
        held, out = len(self.trumps), len(self.out_of(self.better_suit))
        if not self.may_hold(self.opponents, self.better_suit) or held < min(LONG_TRUMPS, out):
            return None
        return sentences(
            f"you held {counted(held, 'trump')}, with {out} still out",
            f"{the(self.better)} would have {self.DRAWN}",
        )

    def left_a_winner(self) -> str | None:
        if self.is_top(self.card) or not self.is_top(self.better):
            return None
        if self.may_ruff(self.opponents, self.better_suit):
            return None
        return sentences(
            f"no {self.one(self.better_suit)} still out could beat {the(self.better)}, "
            f"but {counted(len(self.above(self.card)), self.one(self.suit))} "
            f"could beat {the(self.card)}"
        )

    def ignored_partners_suit(self) -> str | None:
        theirs = self.partners_suits()
        if len(self.partners) != 1 or self.suit in theirs or self.better_suit not in theirs:
            return None
        if not self.may_hold(self.partners, self.better_suit):
            return None
        return sentences(
            f"your partner had [[started with|led]] {plural(self.better_suit)}, "
            f"and {the(self.better)} would have [[gone back to|returned]] them"
        )

    def led_a_high_card(self) -> str | None:
        if not self.is_high(self.card) or self.is_top(self.card):
            return None
        is_cheap = not self.is_high(self.better) and not self.order.is_trump(self.better)
        if not self.played_higher and not (is_cheap and self.is_alone_at_the_top):
            return None
        return sentences(
            f"a {self.higher} {self.one(self.suit)} than {the(self.card)} was still out", self.saved
        )

    @property
    def is_alone_at_the_top(self) -> bool:
        """Whether the card played heads its suit in the hand, and no equal backs it up."""
        best, *rest = self.order.of_suit(self.view.hand, self.suit)
        return best == self.card and bool(rest) and self.above(rest[0]) != self.above(best)

    def kept_a_singleton(self) -> str | None:
        suit = self.better_suit
        if not self.trumps or self.view.trumps in (self.suit, suit) or self.suit == suit:
            return None
        if len(self.order.of_suit(self.view.hand, suit)) > 1 or len(self.out_of(suit)) < PLENTY_OUT:
            return None
        return sentences(
            f"{the(self.better)} was your only {self.one(suit)}",
            f"with it gone, you could have used a trump on the next {self.one(suit)} "
            "[[that anyone started with|led]]",
        )

    def led_too_low(self) -> str | None:
        odds = self.harder_to_beat()
        return odds and sentences(odds)

    def short_suit(self) -> str | None:
        if self.view.trumps in (self.suit, self.better_suit) or self.is_top(self.card):
            return None
        if not self.length <= SHORT_SUIT < self.better_length or self.suit in self.partners_suits():
            return None
        return sentences(
            f"you [[started with|led]] {plural(self.suit)}, holding only {self.length} of them",
            f"a longer suit usually does better: {the(self.better)}, "
            f"from your {self.better_length} {plural(self.better_suit)}",
        )


LEADS = (  # the most telling first
    LeadPair.contrast(
        LeadPair.into_a_ruff, "led_into_ruff", f"{_LED} a suit that an opponent could {RUFF}"
    ),
    LeadPair.contrast(
        LeadPair.drew_partners_trumps,
        "drew_partners_trumps",
        f"{_LED} trumps when the opponents had none",
    ),
    LeadPair.contrast(
        LeadPair.missed_partners_ruff, "missed_partners_ruff", f"Gave partner no chance to {RUFF}"
    ),
    LeadPair.contrast(
        LeadPair.left_trumps_out, "left_trumps_out", "Left the opponents their trumps"
    ),
    LeadPair.contrast(
        LeadPair.left_a_winner, "left_winner", f"{_LED} a weaker card, holding a winner"
    ),
    LeadPair.contrast(
        LeadPair.ignored_partners_suit, "ignored_partners_suit", "Passed over partner's suit"
    ),
    LeadPair.contrast(
        LeadPair.led_a_high_card, "led_high_card", f"{_LED} a high card that could be beaten"
    ),
    LeadPair.contrast(LeadPair.short_suit, SHORT_SUIT_LEAD.kind, SHORT_SUIT_LEAD.label),
    LeadPair.contrast(LeadPair.kept_a_singleton),
    LeadPair.contrast(LeadPair.led_too_low),
)

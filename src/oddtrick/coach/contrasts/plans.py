"""What a better lead would have set about, where the one made broke no rule."""

from oddtrick.coach.contrasts.leads import LeadPair
from oddtrick.coach.contrasts.pair import LEAD, LONG_SUIT, RUFF, RUFFED
from oddtrick.coach.wording import counted, face, plural, sentences, the
from oddtrick.rules.cards import Card, Suit

MOST_TO_DRIVE_OUT = 2


class PlanPair(LeadPair):
    @property
    def changes_suit(self) -> bool:
        return self.suit != self.better_suit

    @property
    def are_side_suits(self) -> bool:
        return self.changes_suit and self.view.trumps not in (self.suit, self.better_suit)

    @property
    def trumps_are_against(self) -> bool:
        return bool(self.may_hold(self.opponents, self.view.trumps))

    def equal_of(self, card: Card) -> Card | None:
        """A card that backs it up, if the two head their suit and only a few cards beat them."""
        above, held = self.above(card), self.held(self.order.suit(card))
        if not 0 < len(above) <= MOST_TO_DRIVE_OUT or self.above(held[0]) != above:
            return None
        return next((each for each in held if each != card and self.above(each) == above), None)

    def exposed_card(self, suit: Suit | None) -> Card | None:
        """A high card with smaller ones beside it, which does best when others lead its suit."""
        held = self.held(suit)
        card = next((each for each in held if not self.is_top(each)), None)
        if not card or len(held) < 2 or not self.is_high(card) or self.equal_of(card):
            return None
        return card if len(self.above(card)) <= MOST_TO_DRIVE_OUT else None

    def missed_a_force(self) -> str | None:
        ruffers = self.may_ruff(self.opponents, self.better_suit)
        if not ruffers or self.may_ruff(self.opponents, self.suit):
            return None
        return sentences(
            f"you could tell that {self.say.names(ruffers)} had no {plural(self.better_suit)}",
            f"to {RUFF} {the(self.better)} would have cost a trump",
        )

    def left_a_sequence(self) -> str | None:
        equal = self.equal_of(self.better)
        if not equal or self.equal_of(self.card) or self.is_top(self.card):
            return None
        higher = counted(len(self.above(self.better)), self.one(self.better_suit))
        return sentences(
            f"your {face(self.better)} and {face(equal)} were as good as each other, "
            f"and only {higher} still out could beat them",
            "one may drive out a card that could beat the other",
        )

    def winners_left_to_be_ruffed(self) -> str | None:
        if self.order.is_trump(self.card) or not self.order.is_trump(self.better):
            return None
        winners = [cards[0] for cards in self.side_suits.values() if self.is_top(cards[0])]
        if not winners or not self.trumps_are_against:
            return None
        return sentences(
            f"your {face(winners[0])} could lose only to a trump",
            f"{the(self.better)} would have {self.DRAWN}",
        )

    def spent_a_trump(self) -> str | None:
        if not self.order.is_trump(self.card) or self.order.is_trump(self.better):
            return None
        which = "your last trump" if len(self.trumps) == 1 else "a trump"
        return sentences(
            f"{self.saved}, {which}",
            "a trump that is kept can [[beat a card of another suit|ruff]] later",
        )

    def risked_a_ruff(self) -> str | None:
        few, many = len(self.out_of(self.suit)), len(self.out_of(self.better_suit))
        if not self.are_side_suits or not self.trumps_are_against or few >= many:
            return None
        if not self.is_top(self.card) or not self.is_top(self.better):
            return None
        return sentences(
            f"still out were {self.some(many, self.better_suit)} and {self.some(few, self.suit)}",
            f"{the(self.card)} was the more likely to be {RUFFED}",
        )

    def left_a_long_suit(self) -> str | None:
        if not self.are_side_suits or self.better_length < max(LONG_SUIT, self.length + 1):
            return None
        return sentences(self.lengths, self.LONG_SUITS_WIN)

    def left_a_short_suit(self) -> str | None:
        if not self.are_side_suits or not self.out_of(self.better_suit):
            return None
        return self.nearer_a_ruff()

    def cashed_too_soon(self) -> str | None:
        if not self.is_top(self.card) or self.is_top(self.better):
            return None
        return sentences(
            f"{self.saved}, which no {self.one(self.suit)} still out could beat",
            "a winner that is kept can [[win you the next start|regain the lead]] when you need it",
        )

    def opened_a_suit(self) -> str | None:
        card = self.exposed_card(self.suit)
        if not card or not self.changes_suit or self.exposed_card(self.better_suit):
            return None
        return sentences(
            f"your {face(card)} had a better chance if someone else was to {LEAD} "
            f"{plural(self.suit)}",
            f"{the(self.better)} would have left that suit alone",
        )

    def led_their_suit(self) -> str | None:
        leaders: dict[Suit | None, str] = {}
        for trick in self.view.past_tricks:
            leaders.setdefault(self.order.suit(trick.plays[0].move), trick.plays[0].seat)
        first = leaders.get(self.suit, "")
        if not self.may_hold(tuple(s for s in self.opponents if s == first), self.suit):
            return None
        if leaders.get(self.better_suit) in self.opponents:
            return None
        return sentences(
            f"{self.say.name(first)} was the first to {LEAD} {plural(self.suit)}, "
            "and so might well be strong in them",
            f"{the(self.better)} would have left that suit alone",
        )

    def led_a_weaker_card(self) -> str | None:
        return sentences(self.odds()) if self.safer_by > 0 else None

    def led_needlessly_high(self) -> str | None:
        if not self.played_higher:
            return None
        return sentences(f"{self.saved}, the stronger card")


PLANS = tuple(  # the most telling first
    map(
        PlanPair.contrast,
        (
            PlanPair.left_a_sequence,
            PlanPair.winners_left_to_be_ruffed,
            PlanPair.missed_a_force,
            PlanPair.spent_a_trump,
            PlanPair.risked_a_ruff,
            PlanPair.cashed_too_soon,
            PlanPair.opened_a_suit,
            PlanPair.left_a_long_suit,
            PlanPair.left_a_short_suit,
            PlanPair.led_their_suit,
            PlanPair.led_a_weaker_card,
            PlanPair.led_needlessly_high,
        ),
    )
)

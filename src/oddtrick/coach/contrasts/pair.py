"""What every contrast starts from."""

from collections.abc import Callable
from typing import ClassVar, NamedTuple, Self

from oddtrick.bots.counting import Count
from oddtrick.coach.speaker import Speaker
from oddtrick.coach.wording import counted, sentences, singular, the
from oddtrick.rules.card_play import Goal, Terms
from oddtrick.rules.cards import RANKS, Card, Cards, Move, Suit
from oddtrick.rules.deal import PLAY

RUFF, RUFFED = "[[trump|ruff]]", "[[trumped|ruffed]]"
LEAD, THROWING = "[[start with|lead]]", "[[throwing away|discarding]]"
SHORT_SUIT, LONG_SUIT = 2, 4  # cards at most, and at least
FEW = 3  # cards still out
HIGH_RANKS = 5  # ten to ace, or their like where the ranks differ


class Contrast(NamedTuple):
    find: Callable[[Speaker, Move, Move], str | None]  # given the move made and the better one
    kind: str | None = None  # of fault, if it is one that a lesson deals with
    label: str = ""


class Pair(Count):
    """The card played and the better one. A subclass has a method for each contrast."""

    GOAL: ClassVar[Goal] = Goal.MOST_TRICKS
    LONG_SUITS_WIN = "a long suit's weak cards can win once the others have run out of it"

    def __init__(self, say: Speaker, card: Card, better: Card) -> None:
        super().__init__(say.view)
        self.say, self.card, self.better = say, card, better
        self.suit, self.better_suit = self.order.suit(card), self.order.suit(better)
        self.led = self.order.suit_led(self.view.plays)
        # Where low cards win, "higher" would mislead.
        self.high_wins = self.order.ranks == RANKS
        self.higher = "higher" if self.high_wins else "better"

    @classmethod
    def contrast(
        cls, fact: Callable[[Self], str | None], kind: str | None = None, label: str = ""
    ) -> Contrast:
        def find(say: Speaker, card: Card, better: Card) -> str | None:
            pair = cls(say, card, better)
            return fact(pair) if pair.applies() else None

        return Contrast(find, kind, label)

    @property
    def terms(self) -> Terms:
        return self.say.rules.terms(self.view)

    def applies(self) -> bool:
        """Unless a subclass says otherwise, only in a plain contest for tricks."""
        if self.view.phase != PLAY:
            return False
        terms = self.terms
        is_drawing = bool(terms.drawing and terms.drawing.left)
        return terms.goal is self.GOAL and not (terms.exact or terms.may_pass or is_drawing)

    def one(self, suit: Suit | None) -> str:
        return "trump" if suit == self.view.trumps else singular(suit)

    def some(self, number: int, suit: Suit | None) -> str:
        """3 hearts, 1 trump, or no clubs."""
        return counted(number, self.one(suit)) if number else f"no {self.one(suit)}s"

    def held(self, suit: Suit | None) -> Cards:
        return self.order.of_suit(self.view.hand, suit)

    @property
    def length(self) -> int:
        return len(self.held(self.suit))

    @property
    def better_length(self) -> int:
        return len(self.held(self.better_suit))

    @property
    def lengths(self) -> str:
        return (
            f"you held {self.some(self.better_length, self.better_suit)} "
            f"and {self.some(self.length, self.suit)}"
        )

    def nearer_a_ruff(self) -> str | None:
        """For two side suits, if the better card's is short and the shorter."""
        if not self.trumps or self.better_length > min(SHORT_SUIT, self.length - 1):
            return None
        return sentences(self.lengths, f"once a suit is gone, you can {RUFF} it")

    @property
    def safer_by(self) -> int:
        """How many fewer cards could beat the better one; 0 if that is one among many."""
        played, better = len(self.above(self.card)), len(self.above(self.better))
        return 0 if abs(played - better) == 1 and min(played, better) > FEW else played - better

    def odds(self) -> str:
        """How many of its own suit could beat each card."""
        played, better = (
            self.some(len(self.above(card)), self.order.suit(card))
            for card in (self.card, self.better)
        )
        return (
            f"{the(self.card)} could be beaten by {played} still out, "
            f"and {the(self.better)} by {better}"
        )

    def is_high(self, card: Card) -> bool:
        return self.order.rank(card) >= len(self.order.ranks) - HIGH_RANKS

    def above(self, card: Card) -> Cards:
        """The cards of its own suit, still out, that would beat it."""
        return self.beating(self.out_of(self.order.suit(card)), card)

    @property
    def played_higher(self) -> bool:
        """Whether the card played was the higher of one suit."""
        return self.suit == self.better_suit and self.order.beats(self.card, self.better)

    @property
    def saved(self) -> str:
        return f"{the(self.better)} would have saved {the(self.card)}"

    def what_was_spent(self) -> str | None:
        """What made the card played the more valuable of the two, if anything plainly did."""
        if not self.suit:
            return None
        if self.order.is_trump(self.card) != self.order.is_trump(self.better):
            return "a trump" if self.order.is_trump(self.card) else None
        if self.is_top(self.card) and not self.is_top(self.better):
            return f"which no {self.one(self.suit)} still out could beat"
        if self.played_higher or (self.is_high(self.card) and not self.is_high(self.better)):
            return "the stronger card"
        return None

    def harder_to_beat(self) -> str | None:
        """For two cards of a suit, if the better one is the higher."""
        many, few = len(self.above(self.card)), len(self.above(self.better))
        if not self.suit or self.suit != self.better_suit or many <= few:
            return None
        return (
            f"{the(self.card)} could be beaten by {counted(many, self.one(self.suit))} still out, "
            f"and {the(self.better)} by {f'only {few}' if few else 'none'}"
        )

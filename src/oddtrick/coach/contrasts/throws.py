"""Contrasts between two cards to be given up: to a trick that neither can win, or before play."""

from oddtrick.coach.contrasts.pair import LONG_SUIT, Pair
from oddtrick.coach.contrasts.replies import WASTED
from oddtrick.coach.wording import sentences, the
from oddtrick.rules.deal import BIDDING, PLAY


class ThrowPair(Pair):
    def applies(self) -> bool:
        """Both are of side suits, and neither is of the suit led."""
        if self.suit == self.better_suit or not (self.suit and self.better_suit):
            return False
        if self.view.trumps in (self.suit, self.better_suit):
            return False
        if self.view.phase != PLAY:
            return self.view.phase != BIDDING
        return self.led not in (None, self.suit, self.better_suit) and super().applies()

    def broke_a_long_suit(self) -> str | None:
        if self.length < max(LONG_SUIT, self.better_length + 1):
            return None
        return sentences(self.lengths, self.LONG_SUITS_WIN)

    def threw_the_likelier_winner(self) -> str | None:
        if self.safer_by >= 0:
            return None
        return sentences(self.odds(), f"{the(self.card)} was the more likely to win later")

    def threw_from_the_shorter(self) -> str | None:
        if self.better_length <= self.length or self.better != self.held(self.better_suit)[-1]:
            return None
        return sentences(self.lengths, "a longer suit can better spare a card")


class PutAwayPair(Pair):
    def applies(self) -> bool:
        return self.view.phase not in (BIDDING, PLAY)

    def put_away_too_much(self) -> str | None:
        what = self.what_was_spent()
        return what and sentences(f"[[putting away|discarding]] {self.saved}, {what}")


THROWS = (  # the most telling first
    PutAwayPair.contrast(PutAwayPair.put_away_too_much, *WASTED),
    ThrowPair.contrast(ThrowPair.nearer_a_ruff),
    ThrowPair.contrast(ThrowPair.broke_a_long_suit),
    ThrowPair.contrast(ThrowPair.threw_the_likelier_winner),
    ThrowPair.contrast(ThrowPair.threw_from_the_shorter),
)

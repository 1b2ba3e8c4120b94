"""Contrasts for a seat that wants to lose tricks."""

from oddtrick.coach.contrasts.pair import Pair
from oddtrick.coach.contrasts.replies import FollowingPair
from oddtrick.coach.duck_reasons import MISSED_DUCK
from oddtrick.coach.wording import sentences, the
from oddtrick.rules.card_play import Goal
from oddtrick.rules.cards import Card

KEPT_DANGER = "kept_danger", "Kept a high card in a low deal"


class DuckPair(FollowingPair):
    GOAL = Goal.FEWEST_TRICKS

    def went_over(self) -> str | None:
        if self.is_ours or self.heads != (True, False):
            return None
        return sentences(
            f"{the(self.card)} beat {self.top}, and {the(self.better)} would have stayed under it"
        )

    def kept_a_high_card(self) -> str | None:
        if self.suit != self.better_suit or self.played_higher:
            return None
        if not any(self.heads):
            alike = f"neither card could beat {self.top}"
        elif all(self.heads) and self.is_last:
            alike = f"either card would win the {self.say.TRICK}"
        elif all(self.heads):
            alike = f"either card would beat {self.top}"
        else:
            return None
        return sentences(
            f"{alike}, so this was a chance to be rid of the higher, {the(self.better)}"
        )

    def stayed_too_low(self) -> str | None:
        """The better card goes over, while somebody who may have to cover it is still to play."""
        if self.heads != (False, True) or self.is_last or not self.above(self.better):
            return None
        return sentences(
            f"{self.say.names(self.view.still_to_play)} had still to play",
            f"{the(self.better)} might have been covered, and {the(self.card)} kept for later",
        )


class ShedPair(Pair):
    """A lead, or a card thrown away: a free choice of suit."""

    GOAL = Goal.FEWEST_TRICKS

    def applies(self) -> bool:
        is_free = self.led not in (self.suit, self.better_suit)
        return bool(self.suit and self.better_suit) and is_free and super().applies()

    def below(self, card: Card) -> int:
        return len(self.out_of(self.order.suit(card))) - len(self.above(card))

    def threw_the_safer_card(self) -> str | None:
        return self.chance_to_shed() if self.led else None

    def led_too_high(self) -> str | None:
        if self.led or self.terms.scoring_tricks or self.safer_by >= 0:
            return None
        return sentences(f"you wanted to lose the {self.say.TRICK}", self.odds())

    def kept_a_short_suit(self) -> str | None:
        if self.better_length >= self.length:
            return None
        return sentences(
            self.lengths, "once a suit is gone, you can [[throw away|discard]] high cards on it"
        )

    def chance_to_shed(self) -> str | None:
        many, few = self.below(self.better), self.below(self.card)
        if many <= few:
            return None
        return sentences(
            f"{the(self.better)} could beat {self.some(many, self.better_suit)} still out, "
            f"and {the(self.card)} {self.some(few, self.suit)}",
            f"{the(self.better)} was the more dangerous to keep",
        )


DUCKS = (  # the most telling first
    DuckPair.contrast(DuckPair.went_over, MISSED_DUCK.kind, MISSED_DUCK.label),
    DuckPair.contrast(DuckPair.kept_a_high_card, *KEPT_DANGER),
    ShedPair.contrast(ShedPair.threw_the_safer_card, *KEPT_DANGER),
    DuckPair.contrast(DuckPair.stayed_too_low),
    ShedPair.contrast(ShedPair.led_too_high),
    ShedPair.contrast(ShedPair.chance_to_shed),
    ShedPair.contrast(ShedPair.kept_a_short_suit),
)

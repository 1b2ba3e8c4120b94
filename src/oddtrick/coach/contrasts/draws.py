"""Contrasts while a stock lasts, and each trick's winner takes its face-up card."""

from functools import cached_property

from oddtrick.coach.contrasts.pair import Pair
from oddtrick.coach.wording import face, sentences, the
from oddtrick.rules.cards import Card, Cards, Suit
from oddtrick.rules.deal import PLAY


class DrawPair(Pair):
    @cached_property
    def prize(self) -> Card:
        drawing = self.terms.drawing
        return (drawing and drawing.face_up) or ""

    def applies(self) -> bool:
        return self.view.phase == PLAY and bool(self.prize)

    def out_of(self, suit: Suit | None) -> Cards:
        """Nobody can play the face-up card to this trick."""
        return tuple(card for card in super().out_of(suit) if card != self.prize)

    @property
    def at_stake(self) -> str:
        return f"the face-up {face(self.prize)}{', a trump' * self.order.is_trump(self.prize)}"

    @property
    def is_worth_having(self) -> bool:
        return self.order.is_trump(self.prize) or self.is_high(self.prize)

    def let_it_go(self) -> str | None:
        if not self.view.plays:
            return None
        if self.beating((self.card, self.better), self.view.trick[0]) != (self.better,):
            return None
        return sentences(
            f"{the(self.better)} would have beaten {self.say.card_of(*self.view.plays[0])}, "
            f"and won you {self.at_stake}"
        )

    def tried_too_little(self) -> str | None:
        if self.view.plays or not self.is_worth_having:
            return None
        if self.is_top(self.card) or not self.is_top(self.better):
            return None
        return sentences(
            f"this {self.say.TRICK} was for {self.at_stake}",
            f"your opponent could hold no {self.one(self.better_suit)} to beat {the(self.better)}",
        )

    def spent_too_much(self) -> str | None:
        if not self.terms.scoring_tricks or not self.what_was_spent():
            return None
        if self.is_worth_having and not (self.played_higher or self.order.is_trump(self.card)):
            return None
        return sentences(
            f"this {self.say.TRICK} was for {self.at_stake}, and did not score",
            f"{self.saved} for the {self.say.TRICK}s that do",
        )


DRAWS = tuple(
    map(DrawPair.contrast, (DrawPair.let_it_go, DrawPair.tried_too_little, DrawPair.spent_too_much))
)

"""Contrasts while a stock lasts, and each trick's winner takes its face-up card."""

from functools import cached_property

from oddtrick.coach.contrasts.pair import LONG_SUIT, SHORT_SUIT, Pair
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

    @property
    def must_follow(self) -> bool:
        return not (self.terms.drawing and self.terms.drawing.free_play)

    @property
    def leads_another_suit(self) -> bool:
        return not self.view.plays and self.suit != self.better_suit

    def did_not_lead_a_trump(self) -> str | None:
        if not self.leads_another_suit or not self.order.is_trump(self.better):
            return None
        if self.is_worth_having:
            higher = len(self.above(self.better))
            only = f"only {self.some(higher, self.better_suit)}" if higher else "nothing"
            return sentences(
                f"this {self.say.TRICK} was for {self.at_stake}",
                f"{only} still out could beat {the(self.better)}",
            )
        if not self.must_follow or self.better_length < LONG_SUIT:
            return None
        return sentences(
            f"you held {self.some(self.better_length, self.better_suit)}",
            f"{the(self.better)} would have cost your opponent one too, if they had any",
        )

    def misjudged_the_prize(self) -> str | None:
        """A good card is worth a lead that is hard to beat, and a poor one the opposite."""
        if self.view.plays or self.order.is_trump(self.better) != self.order.is_trump(self.card):
            return None
        if self.is_worth_having and self.safer_by > 0:
            return sentences(f"this {self.say.TRICK} was for {self.at_stake}", self.odds())
        if self.is_worth_having or self.safer_by >= 0 or not self.terms.scoring_tricks:
            return None
        return sentences(
            f"this {self.say.TRICK} was only for {self.at_stake}, "
            "and its loser would draw the hidden card",
            self.odds(),
        )

    def broke_a_long_suit(self) -> str | None:
        is_shorter = self.better_length <= max(self.length - 2, min(SHORT_SUIT, self.length - 1))
        if not self.leads_another_suit or not is_shorter:
            return None
        ruff = None if self.order.is_trump(self.better) else self.nearer_a_ruff()
        return ruff or sentences(self.lengths, "a longer suit is worth keeping for later")

    def spent_a_likely_winner(self) -> str | None:
        if self.view.plays or self.safer_by >= 0 or self.order.is_trump(self.better):
            return None
        return sentences(self.odds(), f"{the(self.card)} was the more likely to win later")

    def left_a_long_suit(self) -> str | None:
        if not self.leads_another_suit or self.better_length < max(LONG_SUIT, self.length + 2):
            return None
        return sentences(self.lengths, "a longer suit can better spare a card")


DRAWS = tuple(  # the most telling first
    map(
        DrawPair.contrast,
        (
            DrawPair.let_it_go,
            DrawPair.tried_too_little,
            DrawPair.spent_too_much,
            DrawPair.did_not_lead_a_trump,
            DrawPair.misjudged_the_prize,
            DrawPair.broke_a_long_suit,
            DrawPair.spent_a_likely_winner,
            DrawPair.left_a_long_suit,
        ),
    )
)

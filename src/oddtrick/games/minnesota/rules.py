"""Minnesota whist: no trumps, and a secret bid to play for tricks (high) or against them (low)."""

from collections.abc import Sequence
from typing import NamedTuple

from oddtrick.rules.base import BOOK, Rules
from oddtrick.rules.card_play import Goal, Terms
from oddtrick.rules.cards import Card, Move
from oddtrick.rules.chance import Chance
from oddtrick.rules.checks import check_scores, refuse_stock, refuse_trumps
from oddtrick.rules.deal import BIDDING, PLAY, Deal, Layout
from oddtrick.rules.frozen import FrozenDict
from oddtrick.rules.options import choice, flag, number
from oddtrick.rules.seats import Seat, Seats, clockwise_from, left_of
from oddtrick.rules.standing import Award, Outcome, Standing, Tally
from oddtrick.rules.tricks import CardOrder, Play
from oddtrick.rules.view import SeatView

BLACK = ("S", "C")
HIGH = "high"


class Bids(NamedTuple):
    """What one seat knows of the bidding. A bid card stays in its owner's hand."""

    laid: Seats  # who has bid so far
    own: Card | None
    revealed: tuple[Play, ...]  # empty until all four have bid
    grander: Seat | None  # None in a low deal


def _revealed(deal: Deal) -> tuple[Play, ...]:
    """The bids from eldest, as far as the first black card."""
    if deal.phase == BIDDING:
        return ()
    bids = deal.log[: len(deal.hands)]
    black = [place for place, (_, card) in enumerate(bids) if card[0] in BLACK]
    return bids[: black[0] + 1] if black else bids


def _grander(deal: Deal) -> Seat | None:
    return next((seat for seat, card in _revealed(deal) if card[0] in BLACK), None)


class Minnesota(Rules):
    NAME = "minnesota"
    OPTIONS = (
        number("target_score", 13, 1, 100),
        flag("set_bonus"),
        choice("nullo_scoring", "subtract", "award"),
        choice("grand_leader", "right", "left"),
    )
    DETAILS = FrozenDict(laid="seats", own="cards", revealed="plays in order", grander="seats")

    def check_standing(self, standing: Standing) -> None:
        super().check_standing(standing)
        check_scores(standing, None, self.options["target_score"] - 1)

    def check_layout(self, layout: Layout, standing: Standing) -> Layout:
        refuse_stock(layout)
        refuse_trumps(layout, "it never has trumps")
        return super().check_layout(layout, standing)

    def begin(self, layout: Layout, standing: Standing) -> Deal:
        return Deal(layout, BIDDING, left_of(layout.dealer, self.seats), layout.hands, CardOrder())

    def apply(self, deal: Deal, play: Play) -> Deal:
        if deal.phase == PLAY:
            return super().apply(deal, play)
        deal = deal._replace(log=(*deal.log, play), turn=left_of(play.seat, self.seats))
        if play.seat != deal.layout.dealer:
            return deal
        deal = deal._replace(phase=PLAY)
        return deal._replace(turn=self.leader(_grander(deal), deal.layout.dealer))

    def leader(self, grander: Seat | None, dealer: Seat) -> Seat:
        if grander is None:
            return left_of(dealer, self.seats)
        step = 1 if self.options["grand_leader"] == "left" else -1
        return clockwise_from(grander, self.seats)[step]

    def terms(self, view: SeatView) -> Terms:
        return self.terms_of(view.details.grander)

    def terms_of(self, grander: Seat | None) -> Terms:
        return Terms(Goal.MOST_TRICKS if grander else Goal.FEWEST_TRICKS)

    def tally(self, deal: Deal) -> Tally:
        """The only bid that stands is the grander's. With none, the deal was played low."""
        grander = _grander(deal)
        return Tally(self.tricks_won(deal), {grander: HIGH} if grander else {})

    def score(self, tally: Tally, standing: Standing) -> Outcome:
        grander = next((seat for seat, bid in tally.bids.items() if bid == HIGH), None)
        side = max(self.scoring_sides, key=tally.tricks_of)
        odd = tally.tricks_of(side) - BOOK
        if odd <= 0:  # in an ending
            return Outcome((), (), standing.after(()))
        award = self._award(side, odd, grander)
        after = standing.after([award])
        won_by = side if grander else self.other_side(side)
        return Outcome(won_by, (award,), after, self.at_target(after))

    def _award(self, side: Seats, odd: int, grander: Seat | None) -> Award:
        """The points that follow from `side` taking `odd` tricks more than six."""
        others = self.other_side(side)
        if grander in others and self.options["set_bonus"]:
            return Award("set", side, 2 * odd)
        if grander:
            return Award("high", side, odd)
        if self.options["nullo_scoring"] == "award":
            return Award("low", others, odd)
        return Award("low", side, -odd)

    def is_decided(self, view: SeatView) -> bool:
        side = max(view.sides, key=view.tricks_of)
        odd = view.tricks_of(side) - BOOK
        award = self._award(side, odd, view.details.grander)
        return odd > 0 and bool(self.at_target(view.opening.after([award])))

    def public_history(self, deal: Deal) -> tuple[Play, ...]:
        return _revealed(deal) + deal.log[len(self.seats) :]

    def public_details(self, deal: Deal) -> Bids:
        laid = tuple(bid.seat for bid in deal.log[: len(self.seats)])
        return Bids(laid, None, _revealed(deal), _grander(deal))

    def history(self, deal: Deal, seat: Seat) -> tuple[Play, ...]:
        bids, revealed = deal.log[: len(self.seats)], _revealed(deal)
        seen = tuple(bid for bid in bids if bid.seat == seat or bid in revealed)
        return seen + deal.log[len(bids) :]

    def details(self, deal: Deal, seat: Seat) -> Bids:
        return self.public_details(deal)._replace(own=dict(deal.log[: len(self.seats)]).get(seat))

    def shown(self, view: SeatView) -> Sequence[Play]:
        bids: Bids = view.details
        return bids.revealed

    def imagine(self, view: SeatView, chance: Chance) -> tuple[Layout, Sequence[Move]]:
        bids: Bids = view.details
        hands, _ = self.imagine_hands(view, chance)
        seen = {**dict(bids.revealed), view.seat: bids.own}
        laid = [seen.get(seat) or chance.choice(hands[seat]) for seat in bids.laid]
        return Layout(view.dealer, hands), laid + [card for _, card in view.played]

"""German whist: two players first play for the cards of the stock, and then for tricks."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from oddtrick.rules.base import Rules
from oddtrick.rules.card_play import Drawing, Terms
from oddtrick.rules.cards import Card, Cards, Move
from oddtrick.rules.chance import Chance
from oddtrick.rules.checks import check_scores, refuse_trumps
from oddtrick.rules.cutting import Cuts
from oddtrick.rules.deal import PLAY, Deal, Layout, as_hands
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.frozen import FrozenDict
from oddtrick.rules.options import choice, flag, number
from oddtrick.rules.seats import Seat, Seats, left_of
from oddtrick.rules.standing import Award, Finish, Outcome, Standing, Tally
from oddtrick.rules.tricks import CardOrder, Play
from oddtrick.rules.unseen import fill_places
from oddtrick.rules.view import SeatView


class Stock(NamedTuple):
    """What one seat knows of the stock."""

    draws: int  # the number of tricks in phase one
    left: int  # cards in it now, the face-up one included
    face_up: Card | None  # None in phase two
    prizes: tuple[Play, ...]  # each face-up card taken so far, and who took it
    own_draws: Cards  # what this seat took after each trick, face up or not


def _draws(layout: Layout) -> int:
    return len(layout.stock) // 2


class German(Rules):
    NAME = "german"
    OPTIONS = (
        choice("scoring", "last_13", "all_26"),
        number("match_target", None, 1, 500, or_none=True),
        flag("free_play_in_phase_one"),
    )
    DETAILS = FrozenDict(
        draws="number",
        left="number",
        face_up="cards",
        prizes="plays in order",
        own_draws="cards in order",
    )

    @property
    def seats(self) -> Seats:
        return ("N", "S")

    @property
    def scoring_sides(self) -> tuple[Seats, ...]:
        return ("N",), ("S",)

    def first_dealer(self, cuts: Cuts = ()) -> Seat:
        return "N"

    def check_standing(self, standing: Standing) -> None:
        check_scores(standing, 0, None if self.options["match_target"] else 0)

    def check_layout(self, layout: Layout, standing: Standing) -> Layout:
        refuse_trumps(layout, "the stock's top card shows trumps")
        layout = super().check_layout(layout, standing)
        if layout.stock and len(layout.hands[layout.dealer]) == self.HAND_SIZE:
            layout = layout._replace(stock=layout.stock + self.undealt(layout))
        if not layout.stock or len(layout.stock) % 2:
            raise OddtrickError("German whist needs a stock, with an even number of cards.")
        return layout

    def begin(self, layout: Layout, standing: Standing) -> Deal:
        leader = left_of(layout.dealer, self.seats)
        return Deal(layout, PLAY, leader, layout.hands, CardOrder(layout.stock[0][0]))

    def legal_moves(self, deal: Deal, seat: Seat) -> tuple[Move, ...]:
        if self.options["free_play_in_phase_one"] and len(deal.tricks) < _draws(deal.layout):
            return deal.hands[seat]
        return super().legal_moves(deal, seat)

    def gather(self, deal: Deal) -> Deal:
        done = len(deal.tricks)
        if drawn := deal.layout.stock[2 * done : 2 * done + 2]:
            winner = deal.order.winning(deal.trick).seat
            hands = ((s, (*hand, drawn[s != winner])) for s, hand in deal.hands.items())
            deal = deal._replace(hands=as_hands(hands))
        return super().gather(deal)

    def terms(self, view: SeatView) -> Terms:
        drawing = "the players are still drawing cards from the stock"
        stock: Stock = view.details
        tricks = view.hand_sizes[view.turn or view.seat] + stock.left // 2 + len(view.past_tricks)
        return Terms(
            obstacle=drawing if stock.left else None,
            scoring_tricks=tricks - stock.draws if self.options["scoring"] == "last_13" else None,
            drawing=Drawing(stock.left, stock.face_up, self.options["free_play_in_phase_one"]),
        )

    def counted_tricks(self, winners: Sequence[Seat], draws: int) -> dict[Seat, int]:
        """The tricks that score, given who won each."""
        counted = winners[draws:] if self.options["scoring"] == "last_13" else winners
        return {seat: counted.count(seat) for seat in self.seats}

    def tally(self, deal: Deal) -> Tally:
        winners = [trick.winner for trick in deal.tricks]
        return Tally(self.counted_tricks(winners, _draws(deal.layout)))

    def score(self, tally: Tally, standing: Standing) -> Outcome:
        counted = {seat: tally.tricks.get(seat, 0) for seat in self.seats}
        awards = tuple(Award("tricks", (seat,), tricks) for seat, tricks in counted.items())
        after = standing.after(awards)
        over = max(after.scores.values()) >= (self.options["match_target"] or 0)
        return Outcome(_ahead(counted), awards, after, _ahead(after.scores) if over else ())

    def finish(self, standing: Standing) -> Finish:
        return Finish(self.options["match_target"] or 1)

    def next_standing(self, standing: Standing) -> Standing:
        """Where one deal is the game, a drawn deal is forgotten."""
        return standing if self.options["match_target"] else self.at_no_score(standing)

    def is_decided(self, view: SeatView) -> bool:
        if self.options["match_target"] or view.details.left:
            return False
        winners = [trick.winner for trick in view.past_tricks]
        north, south = self.counted_tricks(winners, view.details.draws).values()
        return abs(north - south) > max(view.hand_sizes.values())

    def hands_fixed_from(self, deal: Deal) -> int:
        return _draws(deal.layout)

    def public_details(self, deal: Deal) -> Stock:
        stock, draws = deal.layout.stock, _draws(deal.layout)
        winners = [trick.winner for trick in deal.tricks[:draws]]
        left = stock[2 * len(winners) :]
        return Stock(
            draws=draws,
            left=len(left),
            face_up=left[0] if left else None,
            prizes=tuple(Play(winner, stock[2 * n]) for n, winner in enumerate(winners)),
            own_draws=(),
        )

    def details(self, deal: Deal, seat: Seat) -> Stock:
        known, stock = self.public_details(deal), deal.layout.stock
        drawn = (stock[2 * n + (prize.seat != seat)] for n, prize in enumerate(known.prizes))
        return known._replace(own_draws=tuple(drawn))

    def shown(self, view: SeatView) -> Sequence[Play]:
        stock: Stock = view.details
        return stock.prizes

    def imagine(self, view: SeatView, chance: Chance) -> tuple[Layout, Sequence[Move]]:
        known: Stock = view.details
        other = left_of(view.seat, self.seats)
        stock: list[Card | None] = []
        for (winner, prize), own in zip(known.prizes, known.own_draws, strict=True):
            stock += [prize, None if winner == view.seat else own]
        stock += [known.face_up, *[None] * (known.left - 1)] if known.left else []
        mine = {*view.hand, *(card for seat, card in view.played if seat == view.seat)}
        seen = mine.union(view.gone_before, filter(None, stock))
        unseen = [card for card in self.pack if card not in seen]

        # Each unknown place is the trick from which the other player would hold its card.
        gaps = [place for place, card in enumerate(stock) if card is None]
        dealt = len(unseen) - len(gaps)
        never = len(self.pack)
        held_from = [0] * dealt + [
            gap // 2 + 1 if gap < 2 * len(known.prizes) else never for gap in gaps
        ]
        windows = {card: self._window(view, other, card, never) for card in unseen}
        cards = fill_places(unseen, lambda place, card: held_from[place] in windows[card], chance)
        drawn = iter(cards[dealt:])
        hands = {view.seat: mine.difference(known.own_draws), other: set(cards[:dealt])}
        layout = Layout(
            view.dealer,
            as_hands((seat, hands[seat]) for seat in self.seats),
            tuple(card or next(drawn) for card in stock),
        )
        return layout, [move for _, move in view.history]

    def _window(self, view: SeatView, seat: Seat, card: Card, never: int) -> range:
        """When `seat` could have come by a card: after last lacking its suit, before playing it."""
        first = 0
        for index, plays in enumerate((*(trick.plays for trick in view.past_tricks), view.plays)):
            if Play(seat, card) in plays:
                return range(first, index + 1)
            free = self.options["free_play_in_phase_one"] and index < view.details.draws
            replied = len(plays) == 2 and plays[1].seat == seat and not free
            if replied and plays[0].move[0] == card[0] != plays[1].move[0]:
                first = index + 1
        return range(first, never + 1)


def _ahead(points: Mapping[Seat, float]) -> Seats:
    """The player with more, or nobody."""
    return tuple(seat for seat, mine in points.items() if mine > min(points.values()))

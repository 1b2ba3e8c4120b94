"""Knockout whist: each deal has one card fewer, and a player with no trick is out."""

from collections.abc import Collection, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from oddtrick.rules.base import Rules
from oddtrick.rules.card_play import Terms
from oddtrick.rules.cards import NAME_TRUMPS, Cards, Move, without
from oddtrick.rules.chance import Chance
from oddtrick.rules.checks import refuse_trumps
from oddtrick.rules.cutting import Cuts, cut, placings, tied_for_top
from oddtrick.rules.deal import NAMING, OVER, PLAY, Deal, Layout, as_hands
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.frozen import FrozenDict
from oddtrick.rules.options import flag, number
from oddtrick.rules.seats import Seat, Seats, clockwise_from
from oddtrick.rules.standing import Outcome, Standing, Tally
from oddtrick.rules.tricks import CardOrder, Play
from oddtrick.rules.view import SeatView

KNOCK = "knock"
PLAY_BLIND = "blind"  # a blind dog cannot name its card
DOG, BLIND_DOG = 1, 2


class Field(NamedTuple):
    """Who is in this deal, and how. All of it is public."""

    size: int  # the cards in a full hand, and so the number of tricks
    players: Seats  # those not out, dogs included
    dogs: Seats  # blind dogs included
    blind: Seats
    chooser: Seat | None  # who names trumps; None in the first deal
    waiting: Seats = ()  # yet to act in this trick, starting with the seat to move


class Knockout(Rules):
    NAME = "knockout"
    OPTIONS = (
        number("players", 4, 2, 7),
        flag("dogs_life"),
        flag("blind_dogs_life", needs=("dogs_life", True)),
    )
    # For the coming deal: cards to be dealt (0 once out), and DOG or BLIND_DOG. From earlier
    # deals: tricks in the last one, and whether the seat has had its dog's life.
    COUNTERS = ("cards", "dog", "last_tricks", "dogs_lives")
    HAND_SIZE = 7
    CALLS = (*NAME_TRUMPS, KNOCK, PLAY_BLIND)
    DETAILS = FrozenDict(
        size="number",
        players="seats",
        dogs="seats",
        blind="seats",
        chooser="seats",
        waiting="seats",
    )

    @classmethod
    def options_implied_by(cls, seats: Collection[object]) -> dict[str, Any]:
        in_full = {f"P{n + 1}" for n in range(len(seats))}
        named = {str(seat).upper() for seat in seats} if isinstance(seats, Mapping) else in_full
        return {"players": len(seats)} if len(seats) > 1 and named == in_full else {}

    @property
    def seats(self) -> Seats:
        return ("P1", "P2", "P3", "P4", "P5", "P6", "P7")[: self.options["players"]]

    @property
    def scoring_sides(self) -> tuple[Seats, ...]:
        return tuple((seat,) for seat in self.seats)

    def first_standing(self) -> Standing:
        return super().first_standing().counting("cards", self.seats, self.HAND_SIZE)

    def standing_to_share(self, standing: Standing) -> Standing:
        return standing  # it says who is in, and with how many cards

    def first_dealer(self, cuts: Cuts = ()) -> Seat:
        return self.seats[-1]

    def next_dealer(self, dealer: Seat, standing: Standing) -> Seat:
        return self._after(dealer, standing.counters["cards"])[0]

    def _after(self, seat: Seat, holding: Mapping[Seat, object]) -> Seats:
        """Those with cards, clockwise from the left of `seat`, which comes last."""
        order = clockwise_from(seat, self.seats)
        return tuple(other for other in (*order[1:], seat) if holding[other])

    def _most_tricks(self, standing: Standing) -> Seats:
        tricks = standing.counters["last_tricks"]
        return tuple(seat for seat in self.seats if tricks[seat] == max(tricks.values()))

    def cut(self, standing: Standing, chance: Chance) -> Cuts:
        leaders = self._most_tricks(standing)
        return cut(leaders, tied_for_top, chance) if standing.deals and len(leaders) > 1 else ()

    def shuffle(self, dealer: Seat, standing: Standing, chance: Chance) -> Layout:
        cards, sizes = iter(chance.shuffled(self.pack)), standing.counters["cards"]
        hands = as_hands((seat, islice(cards, sizes[seat])) for seat in self.seats)
        stock = tuple(cards)
        return Layout(dealer, hands, stock, None if standing.deals else stock[0])

    def check_standing(self, standing: Standing) -> None:
        if any(standing.scores.values()):
            raise OddtrickError("Knockout whist has no points, so it takes no scores.")
        cards, dog = standing.counters["cards"], standing.counters["dog"]
        full = {size for seat, size in cards.items() if size and not dog[seat]}
        if (
            len(full) != 1
            or max(full) > self.HAND_SIZE
            or sum(map(bool, cards.values())) < 2
            or any(dog[seat] and (cards[seat] != 1 or not standing.deals) for seat in cards)
            or not all(cards[seat] and not dog[seat] for seat in self._most_tricks(standing))
        ):
            raise OddtrickError("No deal of Knockout whist could start from these counters.")

    def check_layout(self, layout: Layout, standing: Standing) -> Layout:
        if standing.deals:
            self._check_later_deal(layout, standing)
        else:
            layout = self._with_turn_up(super().check_layout(layout, standing))
        return layout._replace(stock=layout.stock + self.undealt(layout))

    def _with_turn_up(self, layout: Layout) -> Layout:
        turn_up = layout.turn_up or (None if layout.trumps else next(iter(layout.stock), None))
        if (turn_up is None) == (layout.trumps is None):
            raise OddtrickError("Give a turn_up or a stock, or else trumps.")
        if turn_up is None or layout.stock[:1] == (turn_up,):
            return layout._replace(turn_up=turn_up)
        if turn_up in layout.cards:
            raise OddtrickError(f"The turn-up is the top undealt card, and {turn_up} is not.")
        if turn_up not in self.pack:
            raise OddtrickError(f"{turn_up} is not in this game's pack.")
        return layout._replace(stock=(turn_up, *layout.stock))

    def _check_later_deal(self, layout: Layout, standing: Standing) -> None:
        refuse_trumps(layout, "after its first deal a player names them")
        for seat, size in standing.counters["cards"].items():
            if len(layout.hands[seat]) != size:
                raise OddtrickError(f"{seat} must be dealt {size} cards in this deal.")
        leaders = self._most_tricks(standing)
        drew = {seat for draw in layout.cuts for seat, _ in draw}
        if drew != set(leaders if len(leaders) > 1 else ()) or (drew and tied_for_top(layout.cuts)):
            raise OddtrickError("The cut must settle which of those with most tricks names trumps.")

    def begin(self, layout: Layout, standing: Standing) -> Deal:
        dog = standing.counters["dog"]
        leaders = placings(layout.cuts)[0] if layout.cuts else self._most_tricks(standing)
        field = Field(
            size=max(map(len, layout.hands.values())),
            players=tuple(seat for seat in self.seats if layout.hands[seat]),
            dogs=tuple(seat for seat in self.seats if dog[seat]),
            blind=tuple(seat for seat in self.seats if dog[seat] == BLIND_DOG),
            chooser=leaders[0] if standing.deals else None,
        )
        deal = Deal(
            layout, NAMING, field.chooser, layout.hands, CardOrder(layout.trump_suit), field
        )
        return deal if field.chooser else self._lead(deal, self._after(layout.dealer, deal.hands))

    def _lead(self, deal: Deal, waiting: Seats) -> Deal:
        return deal._replace(
            phase=PLAY, turn=waiting[0], state=deal.state._replace(waiting=waiting)
        )

    def legal_moves(self, deal: Deal, seat: Seat) -> tuple[Move, ...]:
        field: Field = deal.state
        if deal.phase == NAMING:
            return NAME_TRUMPS
        if seat not in field.dogs:
            return super().legal_moves(deal, seat)
        play = (PLAY_BLIND,) if seat in field.blind else deal.hands[seat]
        return play if len(deal.tricks) == field.size - 1 else (*play, KNOCK)

    def broken_rule(self, view: SeatView, move: Move) -> str | None:
        if move != KNOCK or view.phase != PLAY:
            return None
        return (
            "Nobody may knock on the last trick"
            if view.seat in view.details.dogs
            else "Only a dog may knock"
        )

    def apply(self, deal: Deal, play: Play) -> Deal:
        seat, move = play
        deal = deal._replace(log=(*deal.log, play))
        if deal.phase == NAMING:
            deal = deal._replace(order=CardOrder(move[-1]))
            return self._lead(deal, self._after(deal.layout.dealer, deal.hands))
        if move != KNOCK:
            card = deal.hands[seat][0] if move == PLAY_BLIND else move
            hands = deal.hands.with_(seat, without(deal.hands[seat], card))
            deal = deal._replace(hands=hands, trick=(*deal.trick, Play(seat, card)))
        if waiting := deal.state.waiting[1:]:
            return self._lead(deal, waiting)
        deal = self.gather(deal)
        if deal.phase == OVER:
            return deal._replace(state=deal.state._replace(waiting=()))
        order = clockwise_from(deal.tricks[-1].winner, self.seats)
        return self._lead(deal, tuple(other for other in order if deal.hands[other]))

    def terms(self, view: SeatView) -> Terms:
        dog = "a dog is in the deal, and need not play to every trick"
        field: Field = view.details
        return Terms(obstacle=dog if field.dogs else None, may_pass=field.dogs, blind=field.blind)

    def reprieve(self, seat: Seat, standing: Standing, size: int) -> int:
        """What a seat becomes if it takes none of `size` tricks: DOG, BLIND_DOG, or 0 for out."""
        if not standing.counters["cards"][seat] or size == 1:
            return 0
        if self.options["dogs_life"] and not any(standing.counters["dogs_lives"].values()):
            return DOG
        sighted_dog = standing.counters["dog"][seat] == DOG
        return BLIND_DOG if self.options["blind_dogs_life"] and sighted_dog else 0

    def score(self, tally: Tally, standing: Standing) -> Outcome:
        tricks = FrozenDict({seat: tally.tricks.get(seat, 0) for seat in self.seats})
        size = sum(tricks.values())
        had_life = standing.counters["dogs_lives"]
        dog = {s: 0 if tricks[s] else self.reprieve(s, standing, size) for s in self.seats}
        cards = {s: size - 1 if tricks[s] else int(bool(dog[s])) for s in self.seats}
        counters = {
            "cards": FrozenDict(cards),
            "dog": FrozenDict(dog),
            "last_tricks": tricks,
            "dogs_lives": FrozenDict((s, int(bool(had_life[s] or dog[s]))) for s in self.seats),
        }
        after = standing.after(())._replace(counters=FrozenDict(counters))
        survivors = tuple(seat for seat in self.seats if tricks[seat] or dog[seat])
        return Outcome(
            self._most_tricks(after), (), after, survivors if len(survivors) == 1 else ()
        )

    def is_decided(self, view: SeatView) -> bool:
        """Whether nobody's survival, nor the naming of trumps, hangs on the tricks to come."""
        on_table = {seat for seat, _ in view.plays}
        if any(not view.tricks[s] and (view.hand_sizes[s] or s in on_table) for s in self.seats):
            return False
        most, next_most, *_ = sorted(view.tricks.values(), reverse=True)
        left: int = view.details.size - len(view.past_tricks)
        return most > next_most + left

    def still_to_play(self, deal: Deal) -> Seats:
        field: Field = deal.state
        return field.waiting[1:]

    def own_cards(self, deal: Deal, seat: Seat) -> Cards:
        return () if seat in deal.state.blind else deal.hands[seat]

    def public_set_aside(self, deal: Deal) -> Cards:
        return (deal.layout.turn_up,) if deal.layout.turn_up else ()

    def public_history(self, deal: Deal) -> tuple[Play, ...]:
        return tuple(
            Play(mover, deal.layout.hands[mover][0] if move == PLAY_BLIND else move)
            for mover, move in deal.log
        )

    def public_details(self, deal: Deal) -> Field:
        field: Field = deal.state
        return field

    def shown(self, view: SeatView) -> Sequence[Play]:
        return ()  # the turn-up is in nobody's hand

    def imagine(self, view: SeatView, chance: Chance) -> tuple[Layout, Sequence[Move]]:
        hands, undealt = self.imagine_hands(view, chance)
        stock = view.set_aside + undealt
        layout = Layout(view.dealer, hands, stock, view.turn_up, view.preset_trumps, view.cuts)
        return layout, [
            PLAY_BLIND if seat in view.details.blind and move != KNOCK else move
            for seat, move in view.history
        ]

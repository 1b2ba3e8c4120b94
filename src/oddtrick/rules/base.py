"""The trick-taking core. Each game is a subclass that overrides what it does differently."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from oddtrick.rules.card_play import Terms
from oddtrick.rules.cards import PACK, Card, Cards, Move, in_pack_order, without
from oddtrick.rules.chance import Chance
from oddtrick.rules.cutting import Cuts
from oddtrick.rules.deal import OVER, PLAY, Deal, Hands, Layout, as_hands
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.frozen import FrozenDict
from oddtrick.rules.options import Option, Options
from oddtrick.rules.seats import COMPASS, PARTNERSHIPS, Seat, Seats, clockwise_from, left_of
from oddtrick.rules.standing import Finish, Outcome, Standing, Tally
from oddtrick.rules.tricks import Play, Trick
from oddtrick.rules.unseen import deal_unseen
from oddtrick.rules.view import SeatView

BOOK = 6  # the tricks that a side must take before any of them scores

# What a field of a game's details holds. A tuple lists the words that it may be.
Holds = (
    Literal["number", "seats", "numbers by seat", "cards", "cards in order", "plays in order"]
    | tuple[str, ...]
)


@dataclass(frozen=True)
class Rules(ABC):
    """One game under one choice of options. It keeps no state: deals go in and come out."""

    options: Options

    NAME: ClassVar[str]
    OPTIONS: ClassVar[tuple[Option, ...]]
    COUNTERS: ClassVar[tuple[str, ...]] = ()
    HAND_SIZE: ClassVar[int] = 13
    # Trained agents rely on the order of these two, so add only at the end.
    CALLS: ClassVar[tuple[Move, ...]] = ()  # every move that is not a card, under any options
    DETAILS: ClassVar[Mapping[str, Holds]] = FrozenDict()  # every field of `details`

    @classmethod
    def options_implied_by(cls, seats: Collection[object]) -> dict[str, Any]:
        """Defaults that follow from a caller's hands or players, by seat or in seat order."""
        return {}

    # The table

    @property
    def seats(self) -> Seats:
        return COMPASS

    @property
    def pack(self) -> Cards:
        return PACK

    @property
    def scoring_sides(self) -> tuple[Seats, ...]:
        """The groups of seats that share a score."""
        return PARTNERSHIPS

    def sides(self, deal: Deal) -> tuple[Seats, ...]:
        """The groups of seats that play together in this deal."""
        return self.scoring_sides

    def other_side(self, side: Seats) -> Seats:
        return tuple(seat for seat in self.seats if seat not in side)

    # Before the first move

    def first_standing(self) -> Standing:
        zeros = FrozenDict((seat, 0) for seat in self.seats)
        return Standing(FrozenDict(zeros), FrozenDict((name, zeros) for name in self.COUNTERS))

    def next_standing(self, standing: Standing) -> Standing:
        """The standing as the next deal finds it."""
        return standing

    def at_no_score(self, standing: Standing) -> Standing:
        return standing._replace(scores=self.first_standing().scores)

    def standing_to_share(self, standing: Standing) -> Standing:
        """Where someone else starts, who is given this one deal to play."""
        return self.first_standing()

    def cut(self, standing: Standing, chance: Chance) -> Cuts:
        """Any cut that comes before the deal."""
        return ()

    def seat_changes(self, cuts: Cuts) -> dict[Seat, Seat]:
        """Where a cut for partners sends the player in each seat."""
        return {}

    def first_dealer(self, cuts: Cuts = ()) -> Seat:
        return "E"

    def next_dealer(self, dealer: Seat, standing: Standing) -> Seat:
        return left_of(dealer, self.seats)

    def shuffle(self, dealer: Seat, standing: Standing, chance: Chance) -> Layout:
        cards = chance.shuffled(self.pack)
        stock = tuple(cards[len(self.seats) * self.HAND_SIZE :])
        return Layout(dealer, self.deal_hands(dealer, cards), stock)

    def deal_hands(self, dealer: Seat, cards: Sequence[Card]) -> Hands:
        """Full hands, one card at a time from the dealer's left."""
        count, eldest = len(self.seats), self.seats.index(dealer) + 1
        return as_hands(
            (seat, cards[(place - eldest) % count : count * self.HAND_SIZE : count])
            for place, seat in enumerate(self.seats)
        )

    def check_standing(self, standing: Standing) -> None:
        """Refuse a score from which no deal could start."""
        for side in self.scoring_sides:
            if len({standing.scores[seat] for seat in side}) > 1:
                raise OddtrickError(f"{' and '.join(side)} are partners, and share one score.")

    def check_layout(self, layout: Layout, standing: Standing) -> Layout:
        """Refuse cards that could not be dealt, and fill in what follows from the rest."""
        sizes = {len(hand) for hand in layout.hands.values()}
        if len(sizes) > 1 or not 1 <= min(sizes) <= self.HAND_SIZE:
            held = ", ".join(f"{seat} has {len(hand)}" for seat, hand in layout.hands.items())
            raise OddtrickError(f"Hands must be equal, of 1 to {self.HAND_SIZE} cards: {held}.")
        return layout

    def undealt(self, layout: Layout) -> Cards:
        return in_pack_order(set(self.pack).difference(layout.cards))

    @abstractmethod
    def begin(self, layout: Layout, standing: Standing) -> Deal:
        """The deal as it is before any move."""

    # Moves

    def legal_moves(self, deal: Deal, seat: Seat) -> tuple[Move, ...]:
        """The moves of the seat whose turn it is."""
        hand = deal.hands[seat]
        led = deal.order.suit_led(deal.trick)
        return (led and deal.order.of_suit(hand, led)) or hand

    def broken_rule(self, view: SeatView, move: Move) -> str | None:
        """The rule of this game alone, if any, that forbids a move which is not legal."""
        return None

    def apply(self, deal: Deal, play: Play) -> Deal:
        """The deal after a legal move."""
        seat, card = play
        hands = deal.hands.with_(seat, without(deal.hands[seat], card))
        log, trick = (*deal.log, play), (*deal.trick, play)
        if len(trick) < len(self.seats):
            return deal._replace(hands=hands, log=log, trick=trick, turn=left_of(seat, self.seats))
        return self.gather(deal._replace(hands=hands, log=log, trick=trick))

    def gather(self, deal: Deal) -> Deal:
        """Give the full trick on the table to its winner."""
        winner = deal.order.winning(deal.trick).seat
        tricks = (*deal.tricks, Trick(deal.trick, winner))
        if any(deal.hands.values()):
            return deal._replace(trick=(), tricks=tricks, turn=winner)
        return deal._replace(trick=(), tricks=tricks, turn=None, phase=OVER)

    def terms(self, view: SeatView) -> Terms:
        """How the tricks are played, for the engine. It is asked only during the play."""
        return Terms()

    # The score

    def tricks_won(self, deal: Deal) -> FrozenDict[Seat, int]:
        winners = [trick.winner for trick in deal.tricks]
        return FrozenDict({seat: winners.count(seat) for seat in self.seats})

    def finish(self, standing: Standing) -> Finish:
        """For a game that is won on points."""
        return Finish(self.options["target_score"], self.options.get("losing_score"))

    def at_target(self, standing: Standing) -> Seats:
        target = self.options["target_score"]
        return tuple(seat for seat in self.seats if standing.scores[seat] >= target)

    def odd_tricks_win_the_game(self, view: SeatView) -> bool:
        """Whether a side has already taken enough tricks to reach the target."""
        needed = {side: self.options["target_score"] - view.scores[side[0]] for side in view.sides}
        return any(view.tricks_of(side) - BOOK >= points for side, points in needed.items())

    def tally(self, deal: Deal) -> Tally:
        """What `score` needs to know of a finished deal."""
        return Tally(self.tricks_won(deal))

    @abstractmethod
    def score(self, tally: Tally, standing: Standing) -> Outcome:
        """How a deal that began at `standing` came out."""

    def is_decided(self, view: SeatView) -> bool:
        """Whether, in the play, the tricks that remain can no longer change the result."""
        return False

    # What anyone may know

    def exposed(self, deal: Deal) -> dict[Seat, Cards]:
        return {}

    def public_set_aside(self, deal: Deal) -> Cards:
        return ()

    def public_history(self, deal: Deal) -> tuple[Play, ...]:
        """The moves that everyone saw."""
        return deal.log

    def public_details(self, deal: Deal) -> Any:
        """Whatever else anyone may know in this game. Build it from an allow-list."""
        return None

    # What a seat knows

    def own_cards(self, deal: Deal, seat: Seat) -> Cards:
        """As much of its hand as `seat` may look at."""
        return deal.hands[seat]

    def set_aside(self, deal: Deal, seat: Seat) -> Cards:
        return self.public_set_aside(deal)

    def still_to_play(self, deal: Deal) -> Seats:
        if deal.phase != PLAY or deal.turn is None:
            return ()
        return clockwise_from(deal.turn, self.seats)[1 : len(self.seats) - len(deal.trick)]

    def hands_fixed_from(self, deal: Deal) -> int:
        return 0

    def history(self, deal: Deal, seat: Seat) -> tuple[Play, ...]:
        """The moves that `seat` saw."""
        return self.public_history(deal)

    def details(self, deal: Deal, seat: Seat) -> Any:
        """The public details, with those that `seat` alone may know added."""
        return self.public_details(deal)

    def shown(self, view: SeatView) -> Sequence[Play]:
        """The cards that were seen to go into a hand, and may be there still."""
        return [Play(view.dealer, view.turn_up)] if view.turn_up else []

    def ruled_out(self, view: SeatView, seat: Seat) -> set[Card]:
        """The unseen cards that the view shows `seat` cannot be holding."""
        lacking = view.shown_out(seat)
        return {card for suit in lacking for card in view.order.of_suit(view.unseen, suit)}

    def imagine(self, view: SeatView, chance: Chance) -> tuple[Layout, Sequence[Move]]:
        """A layout, and moves from it, that would give `view`."""
        hands, _ = self.imagine_hands(view, chance)
        layout = Layout(view.dealer, hands, (), view.turn_up, view.preset_trumps, view.cuts)
        return layout, [move for _, move in view.history]

    def known_owners(self, view: SeatView) -> dict[Card, Seat]:
        """Each unplayed card that the view's seat knows to be in a hand, its own included."""
        owners = {card: seat for seat, card in self.shown(view) if card not in view.gone}
        for seat, hand in {**view.exposed, view.seat: view.hand}.items():
            owners |= dict.fromkeys(hand, seat)
        return owners

    def imagine_hands(self, view: SeatView, chance: Chance) -> tuple[Hands, Cards]:
        """Hands as they were at the first lead, and the unseen cards that are in none of them."""
        owners = self.known_owners(view)
        unseen = [card for card in view.unseen if card not in owners]
        known = Counter(owners.values())
        sizes: dict[Seat | None, int] = {s: view.hand_sizes[s] - known[s] for s in self.seats}
        sizes[None] = len(unseen) - sum(sizes.values())
        barred = {seat: self.ruled_out(view, seat) if seat else set() for seat in sizes}
        dealt = deal_unseen(unseen, sizes, lambda seat, card: card not in barred[seat], chance)
        for seat, card in (*view.played, *((seat, card) for card, seat in owners.items())):
            dealt[seat].append(card)
        return as_hands((seat, dealt[seat]) for seat in self.seats), tuple(dealt[None])

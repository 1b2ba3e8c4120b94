"""A match as an immutable value: its options, the cards dealt and the moves made."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from oddtrick.rules.base import Rules
from oddtrick.rules.cards import PACK, Cards, Move, Suit
from oddtrick.rules.chance import Chance
from oddtrick.rules.cutting import Cuts
from oddtrick.rules.deal import Deal, Layout
from oddtrick.rules.errors import IllegalMove, OddtrickError
from oddtrick.rules.frozen import FrozenDict
from oddtrick.rules.legality import legal_move
from oddtrick.rules.options import Options
from oddtrick.rules.record_format import write_record
from oddtrick.rules.seats import Seat, Seats, parse_seat
from oddtrick.rules.standing import Outcome, Standing
from oddtrick.rules.tricks import Play
from oddtrick.rules.view import SeatView


class Match(NamedTuple):
    """The part of a game that stays the same throughout one deal."""

    rules: Rules
    seed: int | None
    opening: Standing
    earlier: tuple["Game", ...] = ()  # each earlier deal at its end, with no past of its own

    def deal(self, layout: Layout) -> "Game":
        return self.at(self.rules.begin(layout, self.opening))

    def cut(self) -> Cuts:
        return self.rules.cut(self.opening, Chance(self.seed, f"cut {self.opening.deals}"))

    def shuffle(self, dealer: Seat, cuts: Cuts) -> "Game":
        chance = Chance(self.seed, f"deal {self.opening.deals}")
        return self.deal(self.rules.shuffle(dealer, self.opening, chance)._replace(cuts=cuts))

    def at(self, deal: Deal) -> "Game":
        if deal.turn is None:
            return Game(self, deal, (), self.rules.score(self.rules.tally(deal), self.opening))
        return Game(self, deal, self.rules.legal_moves(deal, deal.turn), None)


@dataclass(frozen=True, slots=True, repr=False)
class Game:
    """A match at one moment. It holds every card: give players a `view` instead."""

    _match: Match
    _deal: Deal
    legal_moves: tuple[Move, ...]
    _outcome: Outcome | None

    @property
    def options(self) -> Options:
        return self._match.rules.options

    @property
    def seats(self) -> Seats:
        return self._match.rules.seats

    @property
    def dealer(self) -> Seat:
        return self._deal.layout.dealer

    @property
    def turn(self) -> Seat | None:
        return self._deal.turn

    @property
    def trumps(self) -> Suit | None:
        return self._deal.order.trumps

    @property
    def tricks(self) -> FrozenDict[Seat, int]:
        """The tricks that each seat has won in this deal."""
        return self._match.rules.tricks_won(self._deal)

    @property
    def scores(self) -> FrozenDict[Seat, float]:
        """The points of each seat's side."""
        return self._standing.scores

    @property
    def counters(self) -> FrozenDict[str, FrozenDict[Seat, int]]:
        """What else the match keeps count of for each seat, such as games won in a rubber."""
        return self._standing.counters

    @property
    def _standing(self) -> Standing:
        return self._outcome.standing if self._outcome else self._match.opening

    @property
    def deal_over(self) -> bool:
        return self._outcome is not None

    @property
    def winners(self) -> Seats:
        """Empty until the match is over."""
        return self._outcome.winners if self._outcome else ()

    def play(self, move: Move) -> "Game":
        """The game after the seat whose turn it is makes `move`."""
        seat = self._deal.turn
        if seat is None:
            raise IllegalMove("The deal is over, so no move can be made.")
        if type(move) is not str or move not in self.legal_moves:
            move = legal_move(self.view(seat), move)
        return self._match.at(self._match.rules.apply(self._deal, Play(seat, move)))

    def next_deal(self) -> "Game":
        match, dealer = self._following()
        return match.shuffle(dealer, match.cut())

    def view(self, seat: Seat) -> SeatView:
        """What `seat` may know."""
        rules, deal = self._match.rules, self._deal
        seat = parse_seat(seat, rules.seats)
        return self._view(
            seat,
            hand=deal.order.sorted(rules.own_cards(deal, seat)),
            legal_moves=self.legal_moves if seat == deal.turn else (),
            set_aside=rules.set_aside(deal, seat),
            history=rules.history(deal, seat),
            details=rules.details(deal, seat),
        )

    def _view(
        self,
        seat: Seat,
        *,
        hand: Cards,
        legal_moves: tuple[Move, ...],
        set_aside: Cards,
        history: tuple[Play, ...],
        details: Any,
    ) -> SeatView:
        """The arguments, and what is public. Whatever is not listed here stays hidden."""
        rules, deal = self._match.rules, self._deal
        return SeatView(
            game=rules.NAME,
            options=rules.options,
            jokers=len(rules.pack) - len(PACK),
            seat=seat,
            seats=rules.seats,
            sides=rules.sides(deal),
            dealer=deal.layout.dealer,
            opening=self._match.opening,
            phase=deal.phase,
            turn=deal.turn,
            hand=hand,
            legal_moves=legal_moves,
            hand_sizes=FrozenDict({holder: len(hand) for holder, hand in deal.hands.items()}),
            order=deal.order,
            turn_up=deal.layout.turn_up,
            preset_trumps=deal.layout.trumps,
            cuts=deal.layout.cuts,
            exposed=FrozenDict(rules.exposed(deal)),
            set_aside=set_aside,
            gone_before=_left_out(rules.pack, deal.layout.cards),
            history=history,
            plays=deal.trick,
            still_to_play=rules.still_to_play(deal),
            past_tricks=deal.tricks,
            hands_fixed_from=rules.hands_fixed_from(deal),
            tricks=rules.tricks_won(deal),
            details=details,
            outcome=self._outcome,
        )

    def record(self) -> dict[str, Any]:
        """The whole match, ready for JSON. `from_record` reads it back."""
        games = (*self._match.earlier, self)
        opening = games[0]._match.opening
        return write_record(self._match.rules, self._match.seed, opening, [g._deal for g in games])

    def _following(self) -> tuple[Match, Seat]:
        """The match as the next deal will find it, and that deal's dealer."""
        if self._outcome is None:
            raise OddtrickError("This deal is not over, so the next one cannot start.")
        if self.winners:
            raise OddtrickError("The match is over. Start a new game to play on.")
        rules, seed, opening, earlier = self._match
        finished = Game(Match(rules, seed, opening), self._deal, (), self._outcome)
        standing = rules.next_standing(self._outcome.standing)
        match = Match(rules, seed, standing, (*earlier, finished))
        return match, rules.next_dealer(self.dealer, standing)

    def __repr__(self) -> str:
        state = "over" if self.deal_over else f"{self.turn} to move"
        return f"<Game {self._match.rules.NAME}: deal {self._match.opening.deals + 1}, {state}>"


def _left_out(pack: Cards, cards: Cards) -> Cards:
    if len(cards) == len(pack):
        return ()
    in_play = set(cards)
    return tuple(card for card in pack if card not in in_play)

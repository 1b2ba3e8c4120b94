"""The words on the bid whist table: prompts, buttons, badges, piles and the scoreboard."""

from collections.abc import Mapping
from typing import ClassVar

from oddtrick.coach.labels import Gauge, Labels, MoveButton, Pile
from oddtrick.coach.wording import capital, counted, plural, sentences, the
from oddtrick.games.bid.coach.reasons import bid_name
from oddtrick.games.bid.rules import (
    DIRECTIONS,
    DISCARDING,
    DOWN,
    NO_TRUMP,
    UP,
    UPTOWN,
    BidWhist,
    Contract,
)
from oddtrick.rules.base import BOOK
from oddtrick.rules.cards import JOKERS, PASS, Card, Move
from oddtrick.rules.deal import BIDDING, NAMING, OVER, PLAY
from oddtrick.rules.seats import Seat, Seats
from oddtrick.rules.view import SeatView

KIND_NOTES = {UP: "high cards win", DOWN: "low cards win"}


def is_bid(move: Move) -> bool:
    return move[0].isdigit()


class BidLabels(Labels):
    TRICK = "book"
    PHASES: ClassVar[Mapping[str, str]] = {
        **Labels.PHASES,
        NAMING: "The bidder's choice",
        DISCARDING: "The kitty",
    }
    rules: BidWhist

    # The contract

    @property
    def contract(self) -> Contract:
        contract: Contract = self.view.details
        return contract

    @property
    def bidder(self) -> Seat:
        assert self.contract.bidder
        return self.contract.bidder

    @property
    def bidders(self) -> Seats:
        return self.view.side_of(self.bidder)

    @property
    def bid(self) -> str:
        return bid_name(f"{self.contract.level}{self.contract.kind}")

    @property
    def needed(self) -> int:
        return BOOK + self.contract.level

    def books(self, side: Seats) -> int:
        """A side's books, with the kitty's once the bidder has discarded."""
        has_kitty = self.view.phase in (PLAY, OVER) and self.bidder in side
        return self.view.tricks_of(side) + has_kitty

    # The table

    def prompt(self) -> str:
        view, contract = self.view, self.contract
        if view.phase == BIDDING:
            if PASS not in view.legal_moves:
                return "Everyone else passed, so as dealer you must bid"
            if contract.bidder:
                return f"Your turn. {self.name(self.bidder)} has bid {self.bid}"
            return "Your turn to bid or pass"
        if view.phase == DISCARDING:
            left = contract.kitty_size - contract.discarded
            cards = counted(left, "more card" if contract.discarded else "card")
            return f"Choose {cards} to [[put away|discard]], face down"
        if view.legal_moves == DIRECTIONS:
            return "Your turn to choose uptown or downtown"
        if self._must_play_joker():
            return "Your turn. You cannot follow suit, so play a joker"
        return super().prompt()

    def _must_play_joker(self) -> bool:
        view = self.view
        led = view.order.suit_led(view.plays)
        forced = led and view.options["no_trump_joker_must_be_played"]
        return bool(forced and not any(map(view.order.suit, view.legal_moves)))

    def why_unplayable(self, card: Card) -> str:
        view = self.view
        if self._must_play_joker():
            return sentences(
                f"you cannot play {the(card)} now",
                "at this table, if you cannot follow suit in no-trump you must play a joker",
            )
        note = ""
        if view.trumps and set(JOKERS) & {card, *view.legal_moves}:
            note = f"jokers count as {plural(view.trumps)}, the trump suit"
        return sentences(super().why_unplayable(card), note)

    def choice(self, move: Move) -> MoveButton:
        if move in DIRECTIONS:
            return MoveButton(capital(move), KIND_NOTES[UP if move == UPTOWN else DOWN])
        if not is_bid(move):
            return super().choice(move)
        no_trump = "counts double" if self.rules.multiplier(NO_TRUMP) > 1 else "high or low"
        return MoveButton(bid_name(move), KIND_NOTES.get(move[1:], no_trump), group=move[0])

    def announcement(self, before: SeatView) -> str:
        if before.phase == DISCARDING:
            own = self.contract.discards
            what = the(own[-1]) if own else "a card, face down"
            puts, discards = (self.does(self.bidder, verb) for verb in ("put", "discard"))
            return sentences(f"[[{puts} away|{discards}]] {what}")
        seat, move = self.view.history[-1]
        if is_bid(move):
            return sentences(f"{self.does(seat, 'bid')} {bid_name(move)}")
        if move in DIRECTIONS:
            return sentences(f"{self.does(seat, 'choose')} {move}")
        return super().announcement(before)

    def badges(self, seat: Seat) -> list[str]:
        view = self.view
        if view.phase not in (BIDDING, NAMING):
            return [self.bid] if seat == self.bidder else []
        calls = [move for caller, move in view.history if caller == seat]
        return ["passed" if call == PASS else bid_name(call) for call in calls]

    def piles(self) -> list[Pile]:
        contract, phase = self.contract, self.view.phase
        if phase in (BIDDING, NAMING) and contract.kitty_size:
            return [Pile("The kitty", (None,) * contract.kitty_size)]
        if phase == DISCARDING and contract.discards:
            return [Pile("[[Put away|Discards]]", contract.discards)]
        if phase == DISCARDING and contract.kitty:
            return [Pile("From the kitty", contract.kitty)]
        if phase == DISCARDING and contract.discarded:
            return [Pile("[[Put away|Discards]]", (None,) * contract.discarded)]
        return []

    def tricks_gauge(self) -> Gauge:
        gauge = self.by_side("Books", self.view.sides, self.books)
        return (
            gauge if self.view.phase == BIDDING else self.with_aim(gauge, self.bidder, self.needed)
        )

    def trump_gauges(self) -> list[Gauge]:
        trumps, *others = super().trump_gauges()
        if direction := self.contract.direction:
            figures = trumps.figures if self.view.trumps else (("", "no trumps"),)
            trumps = Gauge("trumps", capital(direction), figures)
        return [trumps, *others]

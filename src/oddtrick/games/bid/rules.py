"""Bid whist: an auction, a kitty, jokers, and ranks that may run either way."""

from collections.abc import Sequence
from typing import NamedTuple

from oddtrick.rules.base import BOOK, Rules
from oddtrick.rules.card_play import Terms
from oddtrick.rules.cards import (
    JOKERS,
    NAME_TRUMPS,
    PACK,
    PASS,
    RANKS,
    Card,
    Cards,
    Move,
    in_pack_order,
    is_card,
    without,
)
from oddtrick.rules.chance import Chance
from oddtrick.rules.checks import check_scores, refuse_trumps
from oddtrick.rules.deal import BIDDING, NAMING, PLAY, Deal, Layout
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.frozen import FrozenDict
from oddtrick.rules.options import choice, flag, number
from oddtrick.rules.seats import Seat, Seats, left_of
from oddtrick.rules.standing import Award, Outcome, Standing, Tally
from oddtrick.rules.tricks import CardOrder, Play
from oddtrick.rules.view import SeatView

DISCARDING = "discarding"
UP, DOWN, NO_TRUMP = KINDS = ("up", "down", "nt")
UPTOWN, DOWNTOWN = DIRECTIONS = ("uptown", "downtown")
DOWNTOWN_RANKS = "KQJT98765432A"  # the weakest first
TOP_LEVEL = 7
ALL_BOOKS = 13


class Contract(NamedTuple):
    """The auction so far and what came of it. In a view, only what that seat may know."""

    kitty_size: int
    bidder: Seat | None = None
    level: int = 0
    kind: str = ""  # one of KINDS
    direction: str | None = None  # known once trumps, or the direction, has been named
    kitty: Cards = ()  # once taken; in a view, only if it was sported or is the seat's own
    discarded: int = 0
    discards: Cards = ()  # in a view, only the seat's own


class BidWhist(Rules):
    NAME = "bid"
    OPTIONS = (
        choice("jokers", 2, 1, 0),
        number("min_bid", 3, 1, 4),
        number("target_score", 7, 1, 100),
        number("losing_score", -7, -100, -1, or_none=True),
        flag("set_scores_for_defenders"),
        flag("downtown_outranks_uptown", True),
        flag("downtown_ace_high", True),
        flag("dealer_may_match"),
        choice("sport_kitty", "trump_only", "always", "never"),
        flag("no_trump_joker_must_be_played"),
        flag("score_bid_only"),
        flag("defenders_score"),
        flag("no_trump_doubles", True),
        flag("boston_wins_game"),
    )
    HAND_SIZE = 12
    CALLS = (
        PASS,
        *(f"{level}{kind}" for level in range(1, TOP_LEVEL + 1) for kind in KINDS),
        *NAME_TRUMPS,
        *DIRECTIONS,
    )
    DETAILS = FrozenDict(
        kitty_size="number",
        bidder="seats",
        level="number",
        kind=KINDS,
        direction=DIRECTIONS,
        kitty="cards",
        discarded="number",
        discards="cards",
    )

    @property
    def pack(self) -> Cards:
        return JOKERS[: self.options["jokers"]] + PACK

    def ranks(self, direction: str) -> str:
        """The weakest first."""
        if direction == UPTOWN:
            return RANKS
        return DOWNTOWN_RANKS if self.options["downtown_ace_high"] else RANKS[::-1]

    def check_standing(self, standing: Standing) -> None:
        super().check_standing(standing)
        losing = self.options["losing_score"]
        check_scores(standing, losing and losing + 1, self.options["target_score"] - 1)

    def check_layout(self, layout: Layout, standing: Standing) -> Layout:
        refuse_trumps(layout, "the winner of the auction names them")
        layout = super().check_layout(layout, standing)
        kitty = len(self.pack) - len(self.seats) * self.HAND_SIZE
        if len(layout.hands[layout.dealer]) == self.HAND_SIZE:
            return layout._replace(stock=layout.stock + self.undealt(layout))
        if len(layout.stock) > kitty:
            raise OddtrickError(f"The kitty has {kitty} cards at most, not {len(layout.stock)}.")
        return layout

    def begin(self, layout: Layout, standing: Standing) -> Deal:
        eldest = left_of(layout.dealer, self.seats)
        return Deal(layout, BIDDING, eldest, layout.hands, CardOrder(), Contract(len(layout.stock)))

    def _height(self, level: int, kind: str) -> tuple[int, bool, bool]:
        return level, kind == NO_TRUMP, kind == DOWN and self.options["downtown_outranks_uptown"]

    def calls_over(self, contract: Contract, is_dealer: bool) -> tuple[Move, ...]:
        top = self._height(contract.level, contract.kind)
        may_match = is_dealer and self.options["dealer_may_match"]
        bids = tuple(
            f"{level}{kind}"
            for level in range(self.options["min_bid"], TOP_LEVEL + 1)
            for kind in KINDS
            if self._height(level, kind) > top or (may_match and self._height(level, kind) == top)
        )
        return bids if is_dealer and not contract.bidder else (PASS, *bids)

    def legal_moves(self, deal: Deal, seat: Seat) -> tuple[Move, ...]:
        if deal.phase == BIDDING:
            return self.calls_over(deal.state, seat == deal.layout.dealer)
        if deal.phase == NAMING:
            return DIRECTIONS if deal.state.kind == NO_TRUMP else NAME_TRUMPS
        cards = super().legal_moves(deal, seat)
        if self.options["no_trump_joker_must_be_played"] and deal.order.suit_led(deal.trick):
            # A joker with no suit is among these only if the player cannot follow.
            return deal.order.of_suit(cards, None) or cards
        return cards

    def broken_rule(self, view: SeatView, move: Move) -> str | None:
        if view.phase == PLAY and move in view.hand and set(view.legal_moves) <= set(JOKERS):
            return None if view.trumps else "A player who cannot follow suit must play a joker"
        if view.phase != BIDDING:
            return None
        if move == PASS:
            return "After three passes the dealer must bid"
        if not (move[:1].isdecimal() and move[1:] in KINDS):
            return None
        if not self.options["min_bid"] <= int(move[0]) <= TOP_LEVEL:
            return f"A bid's level must be from {self.options['min_bid']} to {TOP_LEVEL}"
        return (
            f"A bid must be higher than the last, which is {view.details.level}{view.details.kind}"
        )

    def apply(self, deal: Deal, play: Play) -> Deal:
        if deal.phase == PLAY:
            return super().apply(deal, play)
        deal = deal._replace(log=(*deal.log, play))
        if deal.phase == BIDDING:
            return self._call(deal, play)
        deal = self._take_kitty(deal, play) if deal.phase == NAMING else self._discard(deal, play)
        done = deal.state.discarded == deal.state.kitty_size
        return deal._replace(phase=PLAY if done else DISCARDING)

    def _call(self, deal: Deal, play: Play) -> Deal:
        seat, call = play
        if call != PASS:
            contract = deal.state._replace(bidder=seat, level=int(call[0]), kind=call[1:])
            deal = deal._replace(state=contract)
        if seat == deal.layout.dealer:
            order = CardOrder(None, self.ranks(DOWNTOWN if deal.state.kind == DOWN else UPTOWN))
            return deal._replace(phase=NAMING, turn=deal.state.bidder, order=order)
        return deal._replace(turn=left_of(seat, self.seats))

    def _take_kitty(self, deal: Deal, play: Play) -> Deal:
        seat, named = play
        direction = {UP: UPTOWN, DOWN: DOWNTOWN, NO_TRUMP: named}[deal.state.kind]
        kitty = in_pack_order(deal.layout.stock)
        return deal._replace(
            hands=deal.hands.with_(seat, in_pack_order(deal.hands[seat] + kitty)),
            order=CardOrder(None if named in DIRECTIONS else named[-1], self.ranks(direction)),
            state=deal.state._replace(direction=direction, kitty=kitty),
        )

    def _discard(self, deal: Deal, play: Play) -> Deal:
        seat, card = play
        discards = (*deal.state.discards, card)
        return deal._replace(
            hands=deal.hands.with_(seat, without(deal.hands[seat], card)),
            state=deal.state._replace(discards=discards, discarded=len(discards)),
        )

    def terms(self, view: SeatView) -> Terms:
        return self.terms_of(view.details)

    def terms_of(self, contract: Contract) -> Terms:
        return Terms(
            sheds_suitless=self.options["no_trump_joker_must_be_played"],
            declarers=(contract.bidder,) if contract.bidder else (),
            discards=contract.kitty_size - contract.discarded,
        )

    def multiplier(self, kind: str) -> int:
        return 2 if kind == NO_TRUMP and self.options["no_trump_doubles"] else 1

    def _awards(self, contract: Contract, bidders: Seats, books: int, against: int) -> list[Award]:
        defenders = self.other_side(bidders)
        times = self.multiplier(contract.kind)
        if books >= BOOK + contract.level:
            points = contract.level if self.options["score_bid_only"] else books - BOOK
            awards = [Award("made", bidders, points * times, books)]
        elif self.options["set_scores_for_defenders"]:
            awards = [Award("set", defenders, contract.level * times, books)]
        else:
            awards = [Award("set", bidders, -contract.level * times, books)]
        if self.options["defenders_score"] and against > BOOK:
            awards.append(Award("defence", defenders, against - BOOK, against))
        return awards

    def outcome(self, contract: Contract, won: int, lost: int, standing: Standing) -> Outcome:
        """The result if the bidders win and lose these numbers of played tricks."""
        bidders = next(side for side in self.scoring_sides if contract.bidder in side)
        defenders = self.other_side(bidders)
        books = won + 1  # the discards are the bidders' first book
        awards = self._awards(contract, bidders, books, lost)
        after, losing = standing.after(awards), self.options["losing_score"]
        winners = self.at_target(after)
        if books == ALL_BOOKS and self.options["boston_wins_game"]:
            winners = bidders
        elif losing is not None and after.scores[bidders[0]] <= losing:
            winners = defenders
        won_by = bidders if awards[0].rule == "made" else defenders
        return Outcome(won_by, tuple(awards), after, winners)

    def tally(self, deal: Deal) -> Tally:
        """The kitty is not among the tricks."""
        contract = deal.state
        return Tally(self.tricks_won(deal), {contract.bidder: f"{contract.level}{contract.kind}"})

    def score(self, tally: Tally, standing: Standing) -> Outcome:
        ((bidder, bid),) = tally.bids.items()
        won = tally.tricks_of(next(side for side in self.scoring_sides if bidder in side))
        contract = Contract(0, bidder, level=int(bid[0]), kind=bid[1:])
        return self.outcome(contract, won, tally.tricks_of(self.seats) - won, standing)

    def is_decided(self, view: SeatView) -> bool:
        won, left = view.tricks_of(view.side_of(view.details.bidder)), max(view.hand_sizes.values())
        in_all = len(view.past_tricks) + left
        ends = [
            self.outcome(view.details, tricks, in_all - tricks, view.opening)
            for tricks in range(won, won + left + 1)
        ]
        return len({end.winners or end.standing for end in ends}) == 1

    def is_sported(self, contract: Contract) -> bool:
        sport = self.options["sport_kitty"]
        return bool(sport == "always" or (sport == "trump_only" and contract.kind != NO_TRUMP))

    def public_history(self, deal: Deal) -> tuple[Play, ...]:
        return tuple(play for play in deal.log if play.move not in deal.state.discards)

    def public_details(self, deal: Deal) -> Contract:
        full: Contract = deal.state
        return Contract(
            kitty_size=full.kitty_size,
            bidder=full.bidder,
            level=full.level,
            kind=full.kind,
            direction=full.direction,
            kitty=full.kitty if self.is_sported(full) else (),
            discarded=full.discarded,
        )

    def set_aside(self, deal: Deal, seat: Seat) -> Cards:
        return self.details(deal, seat).discards

    def history(self, deal: Deal, seat: Seat) -> tuple[Play, ...]:
        return deal.log if seat == deal.state.bidder else self.public_history(deal)

    def details(self, deal: Deal, seat: Seat) -> Contract:
        full: Contract = deal.state
        known = self.public_details(deal)
        if seat != full.bidder:
            return known
        return known._replace(kitty=full.kitty, discards=full.discards)

    def ruled_out(self, view: SeatView, seat: Seat) -> set[Card]:
        cards = super().ruled_out(view, seat)
        if seat != view.details.bidder:
            cards.update(view.details.kitty)
        must_shed = not view.trumps and self.options["no_trump_joker_must_be_played"]
        if must_shed and any(card not in JOKERS for _, card in view.failures_to_follow(seat)):
            cards.update(JOKERS)
        return cards

    def imagine(self, view: SeatView, chance: Chance) -> tuple[Layout, Sequence[Move]]:
        contract: Contract = view.details
        hands, spare = self.imagine_hands(view, chance)
        calls = [move for _, move in view.history if not is_card(move)]
        if not (contract.direction and contract.bidder):
            return Layout(view.dealer, hands, spare), calls
        discards = contract.discards + spare
        held = hands[contract.bidder] + discards
        kitty = contract.kitty or tuple(chance.shuffled(held)[: contract.kitty_size])
        dealt = in_pack_order(card for card in held if card not in kitty)
        layout = Layout(view.dealer, hands.with_(contract.bidder, dealt), kitty)
        return layout, [*calls, *discards, *(card for _, card in view.played)]

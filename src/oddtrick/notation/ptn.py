"""A game of Trickster's PTN, as a deal of Bid whist."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from oddtrick.games.bid.rules import DOWN, DOWNTOWN, DOWNTOWN_RANKS, NO_TRUMP, UP, UPTOWN, BidWhist
from oddtrick.notation.deals import FileDeal, FileReplay, played_on
from oddtrick.notation.kitty import read_exchange
from oddtrick.notation.leader import opening_of
from oddtrick.notation.pbn import PASSED_OUT, dealer_of, trumps_named
from oddtrick.notation.play import Played
from oddtrick.notation.rows import BLANKS, words_under
from oddtrick.notation.tags import Block
from oddtrick.rules.cards import JOKERS, NO_TRUMPS, PASS, RANKS, Cards, Move
from oddtrick.rules.deal import Hands
from oddtrick.rules.errors import IllegalMove, quoted
from oddtrick.rules.game import Game
from oddtrick.rules.seats import COMPASS, Seat, clockwise_from, left_of
from oddtrick.rules.starting import from_deal
from oddtrick.rules.tricks import CardOrder

# Trickster's name for each rule, what it means when left out, and our name.
HOUSE_RULES = (
    ("lowBeatsHigh", True, "downtown_outranks_uptown"),
    ("doubleForNT", False, "no_trump_doubles"),
    ("defensiveScoring", False, "defenders_score"),
)
_BID = re.compile(r"([1-7])([SHDC♠♥♦♣]|NT?)?[\ufe0e\ufe0f]?(?:([↑↓])[\ufe0e\ufe0f]?)?")


class Bid(NamedTuple):
    level: int
    trumps: str | None
    low: bool

    @property
    def call(self) -> Move:
        return f"{self.level}{NO_TRUMP if self.trumps == NO_TRUMPS else DOWN if self.low else UP}"

    @property
    def naming(self) -> Move:
        direction = DOWNTOWN if self.low else UPTOWN
        return direction if self.trumps == NO_TRUMPS else f"trumps:{self.trumps}"

    @property
    def order(self) -> CardOrder:
        trumps = None if self.trumps == NO_TRUMPS else self.trumps
        return CardOrder(trumps, DOWNTOWN_RANKS if self.low else RANKS)


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class PtnDeal(FileDeal):
    _dealer: Seat
    _kitty: Cards
    _options: tuple[tuple[str, bool], ...]
    _calls: tuple[Move, ...]  # from the dealer's left
    _bidder: Seat | None
    _contract: Bid | None
    _exchanged: Hands  # as they were at the first lead
    _played: Played

    def _as_recorded(self, trumps: str | None) -> FileReplay:
        self._require_hands()
        game, notes = self._after_auction()
        if not (self._contract and self._bidder):
            return FileReplay(game, notes)
        game = game.play(self._contract.naming)
        kept = self._exchanged[self._bidder]
        if self._exchanged == self.hands and not self._plays:  # the discards are still to come
            return FileReplay(game, notes)
        if len(kept) != len(self.hands[self._bidder]) or not set(kept) <= set(game.legal_moves):
            note = "The deal stops before the discards, since the file's exchange does not fit."
            return FileReplay(game, (*notes, note))
        for card in [card for card in game.legal_moves if card not in kept]:
            game = game.play(card)
        return played_on(game, self._played, notes)

    def _after_auction(self) -> FileReplay:
        """The file's auction if our rules allow it, and otherwise one with the same result."""
        for dealer_may_match in (False, True):
            with suppress(IllegalMove):
                game = self._bid(self._calls, dealer_may_match)
                if self._contract is None:
                    return FileReplay(game)
                bidder = game.view(self._dealer).details.bidder
                won = self._contract.naming in game.legal_moves and bidder == self._bidder
                if won and [c for c in self._calls if c != PASS][-1] == self._contract.call:
                    return FileReplay(game)
        if self._contract is None:
            note = "The file's auction is left out, since these rules do not allow it."
            return FileReplay(self._bid((), False), (note,))
        speakers = clockwise_from(left_of(self._dealer, COMPASS), COMPASS)
        calls = tuple(self._contract.call if seat == self._bidder else PASS for seat in speakers)
        note = "The file has no auction that these rules allow, so the other three players pass."
        return FileReplay(self._bid(calls, False), (note,))

    def _bid(self, calls: tuple[Move, ...], dealer_may_match: bool) -> Game:
        cards = [card for hand in (*self.hands.values(), self._kitty) for card in hand]
        options: dict[str, Any] = dict(self._options) | {
            "jokers": sum(joker in cards for joker in JOKERS),
            "min_bid": min([3, *(int(call[0]) for call in calls if call != PASS)]),
            "dealer_may_match": dealer_may_match,
        }
        game = from_deal("bid", self.hands, dealer=self._dealer, stock=self._kitty, **options)
        for call in calls:
            game = game.play(call)
        return game


def is_bid_whist(block: Block, hands: Hands) -> bool:
    """Trickster's Whist also has a classic form, in which every card is dealt."""
    if block.value("Undealt") or "↓" in block.value("Contract"):
        return True
    has_jokers = any(hand[0] in JOKERS for hand in hands.values() if hand)
    sizes = {len(hand) for hand in hands.values()}
    return has_jokers or (bool(block.value("GameCode")) and BidWhist.HAND_SIZE in sizes)


def ptn_deal(block: Block, title: str, hands: Hands) -> PtnDeal:
    dealer, calls = dealer_of(block), _calls(block)
    contract = _contract(block)
    bidder = block.seat("Declarer") or _last_bidder(dealer, calls)
    kitty, exchanged = read_exchange(block, hands)
    order = contract.order if contract else None
    opening = opening_of(block, bidder, exchanged, order)
    played = opening.play(exchanged, order)
    bidder = bidder or opening.leader
    contract = contract if bidder else None
    for fault in played.faults.values():
        block.report(*fault)
    options = _options(block)
    return PtnDeal(
        number=block.number,
        title=title,
        variant="bid",
        hands=hands,
        trumps=contract.trumps if contract else None,
        leader=opening.leader,
        problems=tuple(block.problems),
        _plays=tuple(card for _, card in played.plays),
        _dealer=dealer,
        _kitty=kitty,
        _options=options,
        _calls=calls,
        _bidder=bidder,
        _contract=contract,
        _exchanged=exchanged,
        _played=played,
    )


def _bid(text: str) -> Bid | None:
    if not (match := _BID.fullmatch(text.upper())):
        return None
    level, suit, arrow = match.groups()
    return Bid(int(level), suit and trumps_named(suit), arrow == "↓")


def _contract(block: Block) -> Bid | None:
    bid = _bid(block.value("Contract"))
    if bid and bid.trumps:
        return bid
    if not bid and block.value("Contract").upper() not in PASSED_OUT:
        block.refuse("Contract", "like 4♠↓ or 3NT↑")
    return None


def _calls(block: Block) -> tuple[Move, ...]:
    """Each player calls once. Any call after that only names trumps, as the Contract does."""
    calls: list[Move] = []
    if section := block.tags.get("Auction"):
        spoken = (word for word in words_under(section) if word.text[0] not in BLANKS)
        for word in islice(spoken, len(COMPASS)):
            if not (bid := _bid(word.text)) and word.text not in PASSED_OUT:
                block.report(section.line_at(word.offset), f"{quoted(word.text)} is not a bid.")
                break
            calls.append(bid.call if bid else PASS)
    return tuple(calls)


def _last_bidder(dealer: Seat, calls: tuple[Move, ...]) -> Seat | None:
    spoken = zip(clockwise_from(left_of(dealer, COMPASS), COMPASS), calls, strict=False)
    return next((seat for seat, call in reversed([*spoken]) if call != PASS), None)


def _options(block: Block) -> tuple[tuple[str, bool], ...]:
    if not (text := block.value("GameOptionsJson")):
        return ()
    with suppress(ValueError, RecursionError):
        if isinstance(chosen := json.loads(text), dict):
            return tuple((ours, bool(chosen.get(name, usual))) for name, usual, ours in HOUSE_RULES)
    block.refuse("GameOptionsJson", "a JSON object")
    return ()

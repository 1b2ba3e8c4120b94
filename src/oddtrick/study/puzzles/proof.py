"""A solver for short classic endings in plain Python, so that puzzles need not load the engine.

A suit is written as its cards' holders, from the highest card down, which forgets the ranks that
do not matter. Seats and suits are numbers, and with trumps the first suit is trumps.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias

from oddtrick.rules.cards import SUITS, Card, Cards, Suit, in_pack_order
from oddtrick.rules.game import Game
from oddtrick.rules.seats import COMPASS, Seat
from oddtrick.rules.starting import open_card_play

MOST_CARDS = 7  # in a hand; each one more takes about five times as long
_REMEMBERED = 2**15

_Suits: TypeAlias = tuple[bytes, ...]
_Card: TypeAlias = tuple[int, int]  # its suit, and how many cards of the suit are higher


def solve_ending(game: Game) -> dict[Card, int]:
    """What `oddtrick.solve` gives, for a classic deal with few cards left."""
    play = open_card_play(game)
    hands = dict(play.hands)
    for seat, card in play.trick:
        hands[seat] += (card,)
    suits, spelt = _spell(hands, game.trumps)
    turn, left = COMPASS.index(game.turn or ""), len(hands["S"])
    leader, trumps = (turn - len(play.trick)) % 4, game.trumps is not None
    tricks, ours = {}, left // 2
    for card in game.legal_moves:
        trick = [spelt[played] for _, played in play.trick] + [spelt[card]]
        while ours < left and _finishes(suits, trumps, leader, left, ours + 1, trick):
            ours += 1
        while ours and not _finishes(suits, trumps, leader, left, ours, trick):
            ours -= 1
        tricks[card] = left - ours if turn % 2 else ours
    return tricks


def tricks_with_lead(hands: Mapping[Seat, Cards], trumps: Suit | None, leader: Seat) -> int:
    """What North and South take if `leader` starts. A hand may have a card to spare."""
    suits, _ = _spell(hands, trumps)
    left = min(map(len, hands.values()))
    start = (suits, trumps is not None, COMPASS.index(leader), left)
    return next(need for need in range(left, -1, -1) if not need or _takes(*start, need))


def _spell(hands: Mapping[Seat, Cards], trumps: Suit | None) -> tuple[_Suits, dict[Card, _Card]]:
    holder = {card: COMPASS.index(seat) for seat, hand in hands.items() for card in hand}
    cards = in_pack_order(holder)
    names = sorted(SUITS, key=lambda suit: suit != trumps)
    rows = [[card for card in cards if card[0] == name] for name in names]
    spelt = {card: (suit, place) for suit, row in enumerate(rows) for place, card in enumerate(row)}
    return tuple(bytes(map(holder.__getitem__, row)) for row in rows), spelt


@lru_cache(_REMEMBERED)
def _takes(suits: _Suits, trumps: bool, leader: int, left: int, need: int) -> bool:
    """Whether North and South take `need` of the `left` tricks, where that is not yet certain."""
    for seat, sure in _sure_tricks(suits, trumps, leader):
        if sure >= (left - need + 1 if seat % 2 else need):
            return seat % 2 == 0
    return _finishes(suits, trumps, leader, left, need, [])


def _sure_tricks(suits: _Suits, trumps: bool, leader: int) -> list[tuple[int, int]]:
    """Top trumps win whenever they are played. The leader's top cards win unless ruffed."""
    if trumps and (held := suits[0]):
        sure = [(held[0], _top_cards(held, held[0]))]
        if any(seat != leader for seat in held[sure[0][1] :]) or held[0] != leader:
            return sure
    return [(leader, sum(_top_cards(suit, leader) for suit in suits))]


def _top_cards(suit: bytes, seat: int) -> int:
    return len(suit) - len(suit.lstrip(bytes([seat])))


def _finishes(
    suits: _Suits, trumps: bool, leader: int, left: int, need: int, trick: list[_Card]
) -> bool:
    """`_takes`, from the middle of a trick."""
    best = 0
    for order, card in enumerate(trick):
        if _beats(card, trick[best], trumps):
            best = order
    if len(trick) == 4:
        winner = (leader + best) % 4
        need -= winner % 2 == 0
        if need <= 0 or need >= left:
            return need <= 0
        return _takes(_without(suits, trick, trumps), trumps, winner, left - 1, need)
    seat = (leader + len(trick)) % 4
    wanted = seat % 2 == 0
    for card in _cards_to_try(suits, trumps, seat, trick, best):
        if _finishes(suits, trumps, leader, left, need, [*trick, card]) == wanted:
            return wanted
    return not wanted


def _beats(card: _Card, best: _Card, trumps: bool) -> bool:
    return card[1] < best[1] if card[0] == best[0] else trumps and card[0] == 0


def _without(suits: _Suits, trick: list[_Card], trumps: bool) -> _Suits:
    rest = list(suits)
    for suit, place in sorted(trick, reverse=True):
        rest[suit] = rest[suit][:place] + rest[suit][place + 1 :]
    return (*rest[:trumps], *sorted(rest[trumps:]))


def _cards_to_try(
    suits: _Suits, trumps: bool, seat: int, trick: list[_Card], best: int
) -> Sequence[_Card]:
    """The likeliest first, which affects only speed."""
    cards = _holding(suits[trick[0][0]], trick[0][0], seat) if trick else ()
    if not cards:
        cards = tuple(card for suit in (3, 2, 1, 0) for card in _holding(suits[suit], suit, seat))
    if not trick:
        return sorted(cards, key=lambda card: (card[1] > 0, suits[card[0]][0] % 2 != seat % 2))
    if len(cards) == 1 or len(trick) - best == 2:  # partner is winning
        return cards
    return sorted(cards, key=lambda card: not _beats(card, trick[best], trumps))


@lru_cache(_REMEMBERED)
def _holding(holders: bytes, suit: int, seat: int) -> tuple[_Card, ...]:
    """One card from each of a seat's sequences, the lowest first."""
    return tuple(
        (suit, place)
        for place in reversed(range(len(holders)))
        if holders[place] == seat and (place == 0 or holders[place - 1] != seat)
    )

"""Moves as numbers. The cards have the same ones in every game, and a game's calls follow them."""

import operator
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from oddtrick.rules.cards import JOKERS, PACK, Move, spell_move
from oddtrick.rules.errors import IllegalMove, quoted, unknown

CARDS = PACK + JOKERS


class Actions:
    def __init__(self, calls: tuple[Move, ...]) -> None:
        self.moves = CARDS + calls
        self._numbers = {move: number for number, move in enumerate(self.moves)}

    def move_of(self, action: Any) -> Move:
        with suppress(TypeError):
            if not isinstance(action, bool) and 0 <= operator.index(action) < len(self.moves):
                return self.moves[operator.index(action)]
        hint = " action_of(move) gives a move's number." if isinstance(action, str) else ""
        raise IllegalMove(
            f"An action is an integer from 0 to {len(self.moves) - 1}, not {quoted(action)}.{hint}"
        )

    def action_of(self, move: object) -> int:
        if isinstance(move, str) and (spelt := spell_move(move)) in self._numbers:
            return self._numbers[spelt]
        raise unknown("move", move, ("a card such as SA", *self.moves[len(CARDS) :]))

    def numbers(self, moves: Iterable[Move]) -> list[int]:
        return sorted([self._numbers[move] for move in moves])

    def mask(self, moves: Iterable[Move]) -> NDArray[np.int8]:
        mask = bytearray(len(self.moves))
        for move in moves:
            mask[self._numbers[move]] = 1
        return np.frombuffer(mask, np.int8)

"""A seat's view as one flat array."""

from array import array
from collections.abc import Callable
from itertools import product
from math import prod
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from oddtrick.rl.features import features_of
from oddtrick.rules.base import Rules
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.seats import Seat, clockwise_from
from oddtrick.rules.view import SeatView, checked_view

Vector: TypeAlias = NDArray[np.float32]
_Reader: TypeAlias = tuple[Callable[[SeatView], Any], dict[Any, int]]  # with each key's index


class Encoder:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._table = rules.NAME, rules.seats
        self._layout: dict[str, tuple[slice, tuple[int, ...]]] = {}
        bounds: list[tuple[float, float]] = []
        for feature in features_of(rules, rules.seats):
            shape = tuple(map(len, feature.axes))
            self._layout[feature.name] = slice(len(bounds), len(bounds) + prod(shape)), shape
            bounds += [feature.bounds] * prod(shape)
        self.low, self.high = np.array(bounds, np.float32).T
        self._zeros = bytes(self.low.nbytes)
        self._readers = {seat: self._readers_for(seat) for seat in rules.seats}

    def __reduce__(self) -> tuple[Any, ...]:
        return Encoder, (self._rules,)  # its readers cannot be pickled

    def __deepcopy__(self, memo: object) -> "Encoder":
        return self  # it never changes

    def _readers_for(self, seat: Seat) -> list[_Reader]:
        readers = []
        for name, axes, _, read in features_of(
            self._rules, clockwise_from(seat, self._rules.seats)
        ):
            keys = axes[0] if len(axes) == 1 else product(*axes)
            indexes = {key: index for index, key in enumerate(keys, self._layout[name][0].start)}
            if indexes:
                readers.append((read, indexes))
        return readers

    def encode(self, view: SeatView) -> Vector:
        if (checked_view(view).game, view.seats) != self._table:
            raise OddtrickError(
                f"This environment is for {self._rules.NAME} with {len(self._rules.seats)} "
                f"players, but the view is of {view.game} with {len(view.seats)}."
            )
        cells = array("f", self._zeros)  # quicker than NumPy's, for one cell at a time
        for read, indexes in self._readers[view.seat]:
            if not (value := read(view)):
                continue
            if isinstance(value, dict):
                for key, number in value.items():
                    cells[indexes[key]] = number
            elif isinstance(value, str):
                cells[indexes[value]] = 1.0
            elif isinstance(value, (int, float)):
                cells[indexes[()]] = value
            else:
                for key in value:
                    cells[indexes[key]] = 1.0
        return np.frombuffer(cells, np.float32)

    def features(self, vectors: Vector) -> dict[str, Vector]:
        if not isinstance(vectors, np.ndarray) or vectors.shape[-1:] != self.low.shape:
            raise OddtrickError(
                f'Pass an observation\'s ["observation"], which is an array of {self.low.size} '
                "numbers, or a stack of them."
            )
        batch = vectors.shape[:-1]
        return {
            name: vectors[..., cells].reshape(batch + shape)
            for name, (cells, shape) in self._layout.items()
        }

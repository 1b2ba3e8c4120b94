"""The moves of the board in hand, kept in a file, where they outlive a worker."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from oddtrick.rules.cards import Move


class MoveJournal(NamedTuple):
    """Each board has its own file, which is removed if the worker lives to the board's end."""

    folder: Path

    @contextmanager
    def written(self, board: int) -> Iterator[Callable[[Move], object]]:
        path = self.folder / str(board)
        with path.open("wb", buffering=0) as file:
            yield lambda move: file.write(f"{move}\n".encode())
        path.unlink()

    def read(self, board: int) -> list[Move]:
        path = self.folder / str(board)
        return path.read_text("utf-8").split() if path.exists() else []

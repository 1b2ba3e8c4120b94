"""The inside of a worker's process: it loads the bots, and plays each board that it is sent."""

import os
import pickle
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, BinaryIO

from oddtrick.arena.boards import Board, BoardResult
from oddtrick.arena.entrants import engine_for, load
from oddtrick.arena.move_journal import MoveJournal
from oddtrick.arena.terms import MatchTerms
from oddtrick.rules.errors import OddtrickError

GRACE = 2  # seconds in which a worker may close its bots' files, once the match is over


def serve() -> None:
    """The first request is the terms and the journal, and each later one is a board's number."""
    incoming, answers = _take_standard_streams()
    requests = _requests(incoming)
    terms, journal = next(requests)
    with suppress(BrokenPipeError), answers, engine_for(terms.bots.values(), terms.boards):
        send(answers, _answer(terms, journal, None))
        for number in requests:
            send(answers, _answer(terms, journal, number))


def send(pipe: Any, message: object) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def _answer(
    terms: MatchTerms, journal: MoveJournal, number: int | None
) -> BoardResult | OddtrickError | None:
    try:
        if number is None:
            load(terms.bots.values(), terms.folder)
            return None
        with journal.written(number) as note:
            return Board(terms, number).play(note)
    except OddtrickError as error:
        return error


def _take_standard_streams() -> tuple[BinaryIO, BinaryIO]:
    """Keep the pipes from the bots: what they print goes to stderr, and they have no input."""
    incoming, answers = os.dup(0), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    if hasattr(os, "register_at_fork"):  # a bot's child that held the pipe would hide our death
        os.register_at_fork(after_in_child=lambda: os.dup2(2, answers))
    return os.fdopen(incoming, "rb"), os.fdopen(answers, "wb")


def _requests(pipe: BinaryIO) -> Iterator[Any]:
    """A thread reads them, so that even a bot that never answers ends when the arena does."""
    queue: SimpleQueue[Any] = SimpleQueue()

    def listen() -> None:
        with suppress(EOFError, OSError):
            while True:
                queue.put(pickle.load(pipe))
        queue.put(None)
        time.sleep(GRACE)
        os._exit(1)

    threading.Thread(target=listen, daemon=True).start()
    return iter(queue.get, None)

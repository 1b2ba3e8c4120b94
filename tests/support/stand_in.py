"""A search for the expert's real worker process, which a test can hold up or break.

The two processes signal to each other with files.
"""

import os
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from oddtrick.bots.advice import Advice, Reason
from oddtrick.bots.expert.appraisal import POINT, TRICK, Appraisal, Estimate
from oddtrick.bots.expert.player import appraise
from oddtrick.bots.simple_bots import CommonRule, SteadyBot
from oddtrick.rules.cards import is_card
from oddtrick.rules.view import SeatView


def eventually(condition, seconds=60, pause=0.02):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(pause)
    return value


def unsteady_move(view):
    """The stand-in's move. Wherever there is a choice, it is not `steady`'s."""
    steady = SteadyBot().advise(view).move
    return max(view.legal_moves, key=lambda move: move != steady)


@dataclass(frozen=True)
class StandIn:
    folder: Path

    @contextmanager
    def made_to(self, behaviour):
        """One of: start, think (both for as long as this lasts), raise, die, fail to start."""
        (self.folder / behaviour).touch()
        try:
            yield
        finally:
            (self.folder / behaviour).unlink()

    @property
    def is_held(self):
        return (self.folder / "held").exists()

    def wait_until_held(self):
        eventually(lambda: self.is_held)
        (self.folder / "held").unlink()

    def start(self):
        self._stay_at("start")
        if self.must("fail to start"):
            raise ImportError("a broken library")

    def advise(self, view, seed):
        assert type(view) is SeatView
        self._stay_at("think")
        if self.must("raise"):
            raise ArithmeticError("a slip in the search")
        if self.must("die"):
            os._exit(1)
        return Advice(unsteady_move(view), Reason(CommonRule.AT_RANDOM))

    def work(self, function, *arguments):
        return (self.appraise if function is appraise else function)(*arguments)

    def appraise(self, view, seed, effort):
        best = self.advise(view, seed).move
        moves = sorted(view.legal_moves, key=lambda move: move != best)
        worths = {move: 7 - place / 2 for place, move in enumerate(moves)}
        estimates = [Estimate(m, w, 0.1, w if is_card(m) else None, 50) for m, w in worths.items()]
        return Appraisal(TRICK if is_card(best) else POINT, tuple(estimates))

    def must(self, behaviour):
        return (self.folder / behaviour).exists()

    def _stay_at(self, work):
        if self.must(work):
            (self.folder / "held").touch()
            eventually(lambda: not self.must(work))

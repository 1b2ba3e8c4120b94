"""Playing one board: the same cards once for each side, with A holding that side's."""

import sys
import time
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from typing import NamedTuple

from oddtrick.arena.entrants import BOT_FAULTS, described, factory_of
from oddtrick.arena.failures import BotFailure
from oddtrick.arena.par import above_par
from oddtrick.arena.terms import MatchTerms, bot_seed
from oddtrick.bots.advice import Bot
from oddtrick.rules.cards import Move
from oddtrick.rules.errors import OddtrickError, quoted
from oddtrick.rules.game import Game
from oddtrick.rules.legality import legal_move
from oddtrick.rules.seats import Seat, Seats
from oddtrick.rules.view import SeatView

_NO_MOVE = object()
_met: set[Hashable] = set()  # the kinds of decision that this process has seen


class BoardResult(NamedTuple):
    edge: float
    times: dict[str, list[float]]  # by role, the seconds of each decision that was timed


class Board:
    def __init__(self, terms: MatchTerms, number: int) -> None:
        self.terms, self.number = terms, number
        self.times: dict[str, list[float]] = {role: [] for role in terms.bots}

    def play(self, note: Callable[[Move], object] = lambda _: None) -> BoardResult:
        """`note` is told each move, for `failure_after`."""
        start, sides = self.terms.deal(self.number), self.terms.rules.scoring_sides
        ends = {side: self._play_out(start, side, note) for side in sides}
        counts = self.terms.measure.counts
        edge = sum(above_par(end, sides, counts)[side] for side, end in ends.items()) / len(sides)
        return BoardResult(float(edge), self.times)

    def failure_after(self, noted: Iterable[Move], fault: str) -> OddtrickError:
        """The failure of the bot that was to move next, where its process did not live to tell."""
        moves = iter(noted)
        for side in self.terms.rules.scoring_sides:
            game = self.terms.deal(self.number)
            while game.turn:
                if (move := next(moves, None)) is None:
                    return self._failure(game, side, fault)
                game = self._after(game, move)
        return OddtrickError(f"A worker stopped at the end of board {self.number + 1}.")

    def _play_out(self, game: Game, side: Seats, note: Callable[[Move], object]) -> Game:
        terms, roles = self.terms, self.terms.roles(self.number, side)
        factories = {role: factory_of(name, terms.folder) for role, name in terms.bots.items()}
        bots: dict[Seat, Bot] = {}  # each is new, so none recalls another seat's cards
        while seat := game.turn:
            view = game.view(seat)
            try:
                if seat not in bots:
                    bots[seat] = factories[roles[seat]](bot_seed(self.number, seat))
                move = self._ask(bots[seat], view, roles[seat])
            except _BadAnswer as answer:
                raise self._failure(game, side, str(answer)) from None
            except BOT_FAULTS as error:
                raise self._failure(game, side, f"crashed: {described(error)}") from error
            note(move)
            game = self._after(game, move)
        return game

    def _ask(self, bot: Bot, view: SeatView, role: str) -> Move:
        if not hasattr(bot, "advise"):
            raise _BadAnswer(f"gave {quoted(bot)}, which has no advise(view).")
        kind = (self.terms.bots[role], view.game, view.phase)
        forced = len(view.legal_moves) == 1
        with nullcontext() if forced else timed(kind, self.times[role]):
            advice = bot.advise(view)
            move = getattr(advice, "move", _NO_MOVE)
        if move is _NO_MOVE:
            raise _BadAnswer(f"answered {quoted(advice)}, which has no .move.")
        try:
            return legal_move(view, move)
        except OddtrickError as error:
            raise _BadAnswer(f"made an illegal move, {quoted(move)}. {error}") from None

    def _after(self, game: Game, move: Move) -> Game:
        game = game.play(move)
        goes_on = game.deal_over and self.terms.measure.counts == "wins" and not game.winners
        return game.next_deal() if goes_on else game

    def _failure(self, game: Game, side: Seats, fault: str) -> BotFailure:
        assert game.turn
        name = self.terms.bots[self.terms.roles(self.number, side)[game.turn]]
        return BotFailure(
            f"On board {self.number + 1}, {name} in seat {game.turn} {fault}\n"
            f"The bot's seed was {bot_seed(self.number, game.turn)}, "
            f"and the match's was {self.terms.seed}.",
            game.record(),
        )


class _BadAnswer(Exception):
    """What a bot did wrong without crashing, worded to follow its name."""


@contextmanager
def timed(kind: Hashable, times: list[float]) -> Iterator[None]:
    """Add the block's CPU seconds to `times`, unless it was the first of its kind or imported."""
    familiar, modules, start = kind in _met, len(sys.modules), time.process_time()
    yield
    seconds = time.process_time() - start
    _met.add(kind)
    if familiar and len(sys.modules) == modules:
        times.append(seconds)

"""`oddtrick.solve`."""

from math import inf
from numbers import Real
from typing import cast

from oddtrick.engine.solver.position import position_of
from oddtrick.rules.cards import Card
from oddtrick.rules.errors import OddtrickError, quoted
from oddtrick.rules.game import Game
from oddtrick.rules.starting import open_card_play

FOR_EVER = 4_000_000  # seconds; on Windows, a thread cannot wait much longer


def solve(game: Game, time_limit: float | None = None) -> dict[Card, int]:
    """For each legal card, the tricks that the mover's side then takes, the current one included.

    Every hand is face up, and both sides play their best. After `time_limit` seconds without an
    answer, it raises `TooHard`.
    """
    if not isinstance(game, Game):
        raise OddtrickError(f"Pass a game, which holds every hand, not {quoted(game)}.")
    return solve_within(game, seconds=seconds_in(time_limit))


def seconds_in(time_limit: object) -> float:
    if time_limit is None:
        return inf
    is_number = isinstance(time_limit, Real) and not isinstance(time_limit, bool)
    seconds = cast(float, time_limit)
    if not is_number or not seconds > 0:
        raise OddtrickError(
            f"A time limit is a number of seconds above 0, not {quoted(time_limit)}."
        )
    return float(seconds) if seconds < FOR_EVER else inf


def solve_within(game: Game, nodes: float = inf, seconds: float = inf) -> dict[Card, int]:
    """`solve`, which raises `TooHard` once it has tried `nodes` cards, or after `seconds`."""
    play = open_card_play(game)
    if play.terms.obstacle:
        raise OddtrickError(f"This position cannot be solved: {play.terms.obstacle}.")
    from oddtrick.engine.solver.counting import tricks_after

    position = position_of(play)
    cards = [position.bits[card] for card in game.legal_moves]
    tricks = tricks_after(position, cards, nodes, seconds)
    return {card: tricks[position.bits[card]] for card in game.legal_moves}

"""`oddtrick.solve`."""

from oddtrick.engine.solver.position import position_of
from oddtrick.rules.cards import Card
from oddtrick.rules.errors import OddtrickError, quoted
from oddtrick.rules.game import Game
from oddtrick.rules.starting import open_card_play


def solve(game: Game) -> dict[Card, int]:
    """For each legal card, the tricks that the mover's side then takes, the current one included.

    Every hand is face up, and both sides play their best.
    """
    if not isinstance(game, Game):
        raise OddtrickError(f"Pass a game, which holds every hand, not {quoted(game)}.")
    return solve_within(game, None)


def solve_within(game: Game, nodes: int | None) -> dict[Card, int]:
    """`solve`, which raises `TooHard` once it has tried `nodes` cards."""
    play = open_card_play(game)
    if play.terms.obstacle:
        raise OddtrickError(f"This position cannot be solved: {play.terms.obstacle}.")
    from oddtrick.engine.solver.counting import NO_LIMIT, tricks_after

    position = position_of(play)
    cards = [position.bits[card] for card in game.legal_moves]
    tricks = tricks_after(position, cards, NO_LIMIT if nodes is None else nodes)
    return {card: tricks[position.bits[card]] for card in game.legal_moves}

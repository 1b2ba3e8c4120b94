"""The bots that do not search."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from oddtrick.bots.advice import Advice, Reason
from oddtrick.rules.cards import is_card
from oddtrick.rules.chance import Chance
from oddtrick.rules.deal import PLAY
from oddtrick.rules.registry import GAMES, Strategy
from oddtrick.rules.view import SeatView, view_to_move


@cache
def _strategy(game: str) -> Strategy:
    return GAMES[game].strategy()


def _forced(view: SeatView) -> Advice | None:
    only, *others = view_to_move(view).legal_moves
    if view.phase == PLAY and is_card(only) and not others:
        return Advice(only, Reason(CommonRule.ONLY_CARD))
    return None


class CommonRule(Enum):
    """The reasons that are the same in every game."""

    AT_RANDOM = auto()
    ONLY_CARD = auto()


@dataclass(frozen=True)
class RandomBot:
    """Any legal move."""

    seed: int | None

    def advise(self, view: SeatView) -> Advice:
        view = view_to_move(view)
        moves = " ".join(move for _, move in view.history)
        position = f"{view.opening.deals} {view.seat} {' '.join(view.hand)} after {moves}"
        return Advice(
            Chance(self.seed, position).choice(view.legal_moves), Reason(CommonRule.AT_RANDOM)
        )


@dataclass(frozen=True)
class SteadyBot:
    """The first Tips. They leave nothing to chance, so the seed is unused."""

    seed: int | None = None

    def advise(self, view: SeatView) -> Advice:
        return _forced(view) or _strategy(view.game).steady(view)


@dataclass(frozen=True)
class ClubBot:
    """Hint's moves: good rules, each with a reason. It too leaves nothing to chance."""

    seed: int | None = None

    def advise(self, view: SeatView) -> Advice:
        return _forced(view) or _strategy(view.game).club(view)

"""The games that there are. Each package in `oddtrick.games` registers its `GameSpec` here."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, NamedTuple

from oddtrick.rules.base import Rules
from oddtrick.rules.cards import Move
from oddtrick.rules.chance import Chance
from oddtrick.rules.errors import one_of
from oddtrick.rules.options import parse_options
from oddtrick.rules.view import SeatView

if TYPE_CHECKING:  # a spec names parts from the layers above
    from oddtrick.bots.advice import Advice
    from oddtrick.bots.expert.appraisal import Appraisal
    from oddtrick.bots.expert.evaluator import Evaluator
    from oddtrick.bots.expert.reading import Reading
    from oddtrick.coach.commentary import Coach


class Strategy(NamedTuple):
    """Neither level is asked about a forced card."""

    steady: Callable[[SeatView], "Advice"]
    club: Callable[[SeatView], "Advice"]


class ExpertSearch(NamedTuple):
    appraise: Callable[[SeatView, Chance, Move, int], "Appraisal"]  # given `club`'s move and effort
    evaluator: Callable[[SeatView, Chance], "Evaluator"]  # for reviews
    warm_up: Callable[[], None] | None = None  # runs compiled code that a first move does not
    reading: "Reading | None" = None  # of the game by its networks; classic has its own


class ArenaMeasure(NamedTuple):
    """A bot's edge on a board is what its side took, less the mean of what all the sides took."""

    counts: Literal["tricks", "points", "wins"]  # for wins, a board is a whole game, not one deal
    unit: str
    swing: float  # a large but ordinary edge on one board, for the interval of a short match
    cycle: int = 1  # boards stand for this many deals of a game in turn, for rules that rotate


class ReferenceMix(NamedTuple):
    """Who takes the player's seat for luck or skill. Set it so that the figure's zero stays put."""

    club: int = 50  # of 100 moves; the rest are `steady`'s
    varied: int = 10  # of 100 cards, which give way to the next one up or down


class GameSpec(NamedTuple):
    """All that the rest of Oddtrick knows of a game."""

    package: str  # which also holds guide.md and rules-tab.md
    rules: type[Rules]
    # These import their parts when called, so that a program loads only what it uses.
    strategy: Callable[[], Strategy]
    coach: Callable[[], type["Coach"]]
    expert: Callable[[], ExpertSearch]
    arena: ArenaMeasure
    # Where there is bidding, a replay may reach another contract, perhaps one in which tricks are
    # bad. Only points compare across those.
    luck_counts: Literal["tricks", "points", "points ahead"]
    reference: ReferenceMix = ReferenceMix()
    lesson_order: int | None = None  # the place of its lesson.toml among the other games' lessons


GAMES: dict[str, GameSpec] = {}


def register(spec: GameSpec) -> None:
    if GAMES.setdefault(spec.rules.NAME, spec) is not spec:
        raise ValueError(f"Two games are named {spec.rules.NAME!r}.")


def game_named(game: object) -> type[Rules]:
    return GAMES[one_of("game", game, GAMES)].rules


def rules_for(game: object, options: object) -> Rules:
    rules = game_named(game)
    return rules(parse_options(rules.OPTIONS, options))


def rules_of(view: SeatView) -> Rules:
    return GAMES[view.game].rules(view.options)

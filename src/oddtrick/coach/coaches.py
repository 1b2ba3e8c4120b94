"""Each game's coach, and the two questions that a player can put to one."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING, Literal, TypeAlias

from oddtrick.bots.advice import Bot
from oddtrick.bots.simple_bots import ClubBot, SteadyBot
from oddtrick.coach.speaker import Voice
from oddtrick.coach.wording import WORDINGS, sentences, worded
from oddtrick.rules.cards import Move
from oddtrick.rules.errors import one_of
from oddtrick.rules.legality import legal_move
from oddtrick.rules.registry import GAMES
from oddtrick.rules.seats import Seat
from oddtrick.rules.view import SeatView, view_to_move

if TYPE_CHECKING:  # `import oddtrick` does not wait for the Coach
    from oddtrick.coach.commentary import Coach, Mistake

HintLevel: TypeAlias = Literal["club", "steady"]
HINTS: dict[str, Bot] = {"club": ClubBot(), "steady": SteadyBot()}


@dataclass(frozen=True)
class Hint:
    move: Move
    text: str


@cache
def coach_of(game: str) -> type["Coach"]:
    return GAMES[game].coach()


def coach_for(view: SeatView, voice: Voice = Voice.YOU, people: Mapping[Seat, str] = {}) -> "Coach":
    return coach_of(view.game)(view, voice, people)


def hint_in_both_wordings(
    view: SeatView, level: HintLevel = "club", people: Mapping[Seat, str] = {}
) -> Hint:
    advice = HINTS[one_of("level", level, HINTS)].advise(view)
    coach = coach_for(view, people=people)
    reason = coach.reason(advice)
    if level == "club":
        reason = coach.as_an_exception(advice, reason)
    return Hint(advice.move, sentences(coach.suggestion(advice.move), reason))


def hint(view: SeatView, wording: str = "plain", level: HintLevel = "club") -> Hint:
    """The move that `club` would make, and why. `steady` keeps to the first Tips."""
    advice = hint_in_both_wordings(view, level)
    return Hint(advice.move, worded(advice.text, wording))


def mistake(view: SeatView, move: Move, wording: str = "plain") -> "Mistake | None":
    """What the Coach would say against `move`, from the view before it is made."""
    view, wording = view_to_move(view), one_of("wording", wording, WORDINGS)
    found = coach_for(view).mistake(legal_move(view, move))
    return found and replace(found, text=worded(found.text, wording))

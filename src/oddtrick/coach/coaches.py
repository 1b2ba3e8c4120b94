"""Each game's coach, and the two questions that a player can put to one."""

from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING

from oddtrick.bots.simple_bots import SteadyBot
from oddtrick.coach.speaker import Voice
from oddtrick.coach.wording import WORDINGS, sentences, worded
from oddtrick.rules.cards import Move
from oddtrick.rules.errors import one_of
from oddtrick.rules.legality import legal_move
from oddtrick.rules.registry import GAMES
from oddtrick.rules.view import SeatView, view_to_move

if TYPE_CHECKING:  # `import oddtrick` does not wait for the Coach
    from oddtrick.coach.commentary import Coach, Mistake


@dataclass(frozen=True)
class Hint:
    move: Move
    text: str


@cache
def coach_of(game: str) -> type["Coach"]:
    return GAMES[game].coach()


def coach_for(view: SeatView, voice: Voice = Voice.YOU) -> "Coach":
    return coach_of(view.game)(view, voice)


def hint_in_both_wordings(view: SeatView) -> Hint:
    advice = SteadyBot().advise(view)
    coach = coach_for(view)
    return Hint(advice.move, sentences(coach.suggestion(advice.move), coach.reason(advice)))


def hint(view: SeatView, wording: str = "plain") -> Hint:
    """The move that `steady` would make, and why."""
    advice = hint_in_both_wordings(view)
    return Hint(advice.move, worded(advice.text, wording))


def mistake(view: SeatView, move: Move, wording: str = "plain") -> "Mistake | None":
    """What the Coach would say against `move`, from the view before it is made."""
    view, wording = view_to_move(view), one_of("wording", wording, WORDINGS)
    found = coach_for(view).mistake(legal_move(view, move))
    return found and replace(found, text=worded(found.text, wording))

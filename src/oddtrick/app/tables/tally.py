"""What a finished deal adds to a player's totals, which only their browser keeps."""

from collections import Counter

from oddtrick.app.scenes.scene import Json
from oddtrick.app.tables.seat_access import SeatAccess
from oddtrick.app.tables.table import Step, appraisal_in
from oddtrick.app.tables.view_cache import view_of
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.commentary import Coach, Mistake
from oddtrick.coach.estimates import approved_moves


def tally(place: SeatAccess, coach: Coach) -> Json | None:
    (table, seat), view = place, coach.view
    if view.outcome is None:
        return None
    moves = place.own_moves
    played = bool(moves and view.past_tricks)  # and not thrown in, or only watched
    tricks = coach.tricks_played_for() if played else ()
    game_won = coach.game_result(view.outcome)
    mistakes = (mistake_in(place, step) for step in moves)
    return {
        "version": table.moves[-1].version if table.moves else table.version,
        "counts": {
            "deals": int(played),
            "deals_won": int(played and seat in view.outcome.won_by),
            "games": int(game_won is not None),
            "games_won": int(bool(game_won)),
            "tricks": len(tricks),
            "tricks_won": sum(trick.winner in view.side_of(seat) for trick in tricks),
            # Asking again in the same position is not another hint.
            "hints": len({step.after for step in table.steps_by(seat, "hint")}),
            "take_backs": len(table.steps_by(seat, "take_back")),
        },
        "mistakes": Counter(mistake.kind for mistake in mistakes if mistake),
    }


def mistake_in(place: SeatAccess, step: Step) -> Mistake | None:
    """In one of the seat's moves. Taking the expert's advice is none, whatever the Tips say."""
    move = step.event["move"]
    for asked in place.table.steps_by(place.seat, "hint"):
        of_expert = "appraisal" in asked.event
        applies = of_expert and asked.version < step.version and asked.after == step.before
        if applies and move in approved_moves(appraisal_in(asked.event)):
            return None
    return coach_for(view_of(step.before, place.seat)).mistake(move)

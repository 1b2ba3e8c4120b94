"""A table as one reader may see it: its state for a program, and its feed for the page."""

from msgspec import to_builtins

from oddtrick.app.protocols import Expert
from oddtrick.app.scenes.scene import Json, scene
from oddtrick.app.tables.deal_summary import ending
from oddtrick.app.tables.frames import MOMENTS, frames_of
from oddtrick.app.tables.match_summary import match_summary
from oddtrick.app.tables.seat_access import SeatAccess
from oddtrick.app.tables.take_backs import may_take_back
from oddtrick.app.tables.tally import tally
from oddtrick.app.tables.view_cache import view_of
from oddtrick.app.tables.viewer import Viewer
from oddtrick.bots.levels import BOTS


def state(place: SeatAccess) -> Json:
    """The table now, for a program."""
    table, seat = place
    view = view_of(table.game, seat)
    return {
        "version": table.version,
        "game": view.game,
        "options": view.options,
        "seat": seat,
        "players": {s: {"kind": p.kind, "name": p.name} for s, p in table.players.items()},
        "dealer": view.dealer,
        "trumps": view.trumps,
        "turn": table.turn,
        "hand": view.hand,
        "legal_moves": () if table.waiting else view.legal_moves,
        "trick": view.trick,
        "history": view.history,
        "tricks": view.tricks,
        "scores": view.scores,
        "counters": view.standing.counters,
        "deal_over": table.game.deal_over,
        "winners": table.game.winners,
    }


def feed(viewer: Viewer, since: int | None, expert: Expert) -> Json:
    """The current deal's frames after version `since`.

    Without `since` the page is catching up, so only the last frame carries a scene.
    """
    table, place = viewer.table, viewer.place
    frames = _frames(viewer, since)
    coach = viewer.coach(table.game)
    deal_changed = any(frame["kind"] in MOMENTS for frame in frames)
    return {
        "version": table.version,
        "game": coach.view.game,
        "match": match_summary(viewer, coach) if deal_changed else None,
        "deal_over": table.game.deal_over,
        "has_moved": place is not None and any(map(place.did, table.steps_by(place.seat, "move"))),
        "can_take_back": place is not None and may_take_back(place),
        "levels": table.levels and table.levels._asdict(),
        "bot_to_move": table.kind_to_move in BOTS,
        "notice": expert.notice if table.seats_expert else None,
        "drive": table.drive and table.drive._asdict(),
        "frames": frames,
        "tally": tally(place, coach) if place and frames else None,
        "ending": ending(place) if place and frames else None,
    }


def _frames(viewer: Viewer, since: int | None) -> list[Json]:
    table = viewer.table
    steps = (step for step in table.steps if step.version > (since or 0))
    frames = [frame for step in steps for frame in frames_of(viewer, step)]
    levels = {seat: player.kind for seat, player in table.players.items() if player.kind in BOTS}
    undrawn = len(frames) - 1 if since is None else 0
    return [fields | {"scene": None} for fields, _, _ in frames[:undrawn]] + [
        fields | {"scene": to_builtins(scene(coach, levels, held=held, settings=table.settings))}
        for fields, coach, held in frames[undrawn:]
    ]

"""A table as one reader may see it: its state for a program, and its feed for the page."""

from oddtrick.bots.levels import BOTS
from oddtrick.tables.aftermath import ending
from oddtrick.tables.expert import RemoteExpert
from oddtrick.tables.frames import MOMENTS, frames_of
from oddtrick.tables.match_summary import match_summary
from oddtrick.tables.place import Place
from oddtrick.tables.reader import Reader
from oddtrick.tables.scene import Json, scene
from oddtrick.tables.take_backs import may_take_back
from oddtrick.tables.tally import tally
from oddtrick.tables.views import view_of


def state(place: Place) -> Json:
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


def feed(reader: Reader, since: int | None, expert: RemoteExpert) -> Json:
    """The current deal's frames after version `since`.

    Without `since` the page is catching up, so only the last frame carries a scene.
    """
    table, place = reader.table, reader.place
    frames = _frames(reader, since)
    coach = reader.coach(table.game)
    deal_changed = any(frame["kind"] in MOMENTS for frame in frames)
    return {
        "version": table.version,
        "game": coach.view.game,
        "match": match_summary(reader, coach) if deal_changed else None,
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


def _frames(reader: Reader, since: int | None) -> list[Json]:
    table = reader.table
    steps = (step for step in table.steps if step.version > (since or 0))
    frames = [frame for step in steps for frame in frames_of(reader, step)]
    levels = {seat: player.kind for seat, player in table.players.items() if player.kind in BOTS}
    undrawn = len(frames) - 1 if since is None else 0
    return [fields | {"scene": None} for fields, _, _ in frames[:undrawn]] + [
        fields | {"scene": scene(coach, levels, held=held, settings=table.settings)}
        for fields, coach, held in frames[undrawn:]
    ]

"""A match as a file to download."""

import base64
import json
from datetime import date

from oddtrick.app.levels import Levels
from oddtrick.app.scenes.scene import Json
from oddtrick.app.study.deals.sheet import numbered_deal
from oddtrick.bots.levels import BOTS
from oddtrick.notation.writing import as_pbn
from oddtrick.rules.errors import OddtrickError, one_of
from oddtrick.rules.game import Game
from oddtrick.rules.record_format import as_mapping
from oddtrick.rules.seats import Seats, parse_seat


def seating(seats: Seats, seat: object, levels: object) -> Json:
    """What a saved game has beside its record: where the player sat, and how well the bots play."""
    kept: Json = {} if seat is None else {"seat": parse_seat(seat, seats)}
    if levels is not None and (given := as_mapping(levels, "levels")):
        kept["levels"] = {
            one_of("role", role, Levels.__struct_fields__): one_of("level", level, BOTS)
            for role, level in given.items()
        }
    return kept


def saved_file(match: Game, kind: object, number: object, seated: Json) -> Json:
    """The whole match; or deal `number` alone, if PBN cannot hold one of the others."""
    kind = one_of("format", kind, ("json", "pbn"))
    (number, deal), note = numbered_deal(match, number), ""
    if kind == "json":
        content = json.dumps(match.record() | seated).encode("utf-8") + b"\n"
    else:
        try:
            content = as_pbn(match)
        except OddtrickError:
            content = as_pbn([deal])
            note = f"It has only deal {number}, since PBN cannot hold every deal of this game."
    return {
        "name": f"oddtrick-{match.view(match.dealer).game}-{date.today()}.{kind}",
        "base64": base64.b64encode(content).decode(),
        "note": note,
    }

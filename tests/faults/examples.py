"""What the OpenAPI file cannot say: a request that succeeds on each route, and likely values.

The stages, the formats and the words that start with $ are in specimens.py.
"""

from oddtrick.rules.registry import GAMES

# The stage of the table or drive, if there is one, and the body.
EXAMPLES = {
    "POST /api/tables": (None, {"seats": {"S": "me", "E": "open"}}),
    "GET /api/tables/{table_id}": ("practice", None),
    "POST /api/tables/{table_id}/moves": ("shared", {"version": "$version", "move": "$move"}),
    "POST /api/tables/{table_id}/next": ("finished", {"version": "$version"}),
    "POST /api/tables/{table_id}/abandon": ("practice", {"version": "$version"}),
    "POST /api/tables/{table_id}/take-back": ("practice", {"version": "$version"}),
    "POST /api/tables/{table_id}/play-out": ("certain", {"version": "$version"}),
    "POST /api/tables/{table_id}/hint": ("shared", {"version": "$version"}),
    "POST /api/tables/{table_id}/ask-expert": ("certain", {"version": "$version"}),
    "POST /api/tables/{table_id}/second-opinion": ("practice", {"version": "$version"}),
    "GET /api/tables/{table_id}/last-cards": ("practice", None),
    "POST /api/tables/{table_id}/levels": ("practice", {"partner": "random"}),
    "POST /api/tables/{table_id}/join": ("waiting", {"seat": "E", "name": "Zoë"}),
    "POST /api/tables/{table_id}/seats": ("waiting", {"seat": "E", "player": "club"}),
    "POST /api/tables/{table_id}/consent": ("asked", {"request": "$version", "agree": True}),
    "POST /api/tables/{table_id}/withdraw": ("asking", {"request": "$version"}),
    "GET /api/tables/{table_id}/deal": ("finished", None),
    "GET /api/tables/{table_id}/feed": ("shared", None),
    "GET /api/tables/{table_id}/stream": ("shared", None),
    "GET /api/tables/{table_id}/watch": ("shared", None),
    "POST /api/codes": (None, {"code": "$code"}),
    "GET /api/network": (None, None),
    "POST /api/network": (None, {"open": False}),
    "POST /api/narrations": (None, {"game": "knockout"}),
    "POST /api/deal-files": (None, "$file"),
    "POST /api/deals": (None, {"deal": "$deal"}),
    "POST /api/deals/entry": (
        None,
        {"hands": {"N": ["SA"], "E": ["SK"], "S": ["H2"], "W": ["D3"]}, "trumps": "H"},
    ),
    "POST /api/deals/solution": (None, {"deal": "$ending"}),
    "POST /api/deals/file": (None, {"deal": "$deal", "format": "pbn"}),
    "POST /api/review": (None, {"deal": "$deal"}),
    "POST /api/review/piece": (None, {"deal": "$played", "start": 0}),
    "POST /api/review/hindsight": (None, {"deal": "$played"}),
    "POST /api/review/line": (None, {"deal": "$played", "start": 0}),
    "POST /api/luck": (None, {"deal": "$played"}),
    "GET /api/daily/{day}": (None, None),
    "POST /api/lessons/{name}/{number}": (None, {"moves": [], "answered": 0, "help": "show"}),
    "POST /api/course/{name}/{number}": (None, {"moves": [], "answered": 0, "help": "show"}),
    "POST /api/puzzles/{number}": (None, {"moves": [], "answered": 0, "help": "show"}),
    "POST /api/famous/{name}": (None, {"moves": [], "answered": 0, "help": "show"}),
    "POST /api/famous/{name}/shown": (None, None),
    "POST /api/drill": (None, {"deal": "$slip"}),
    "POST /api/demonstrations": (None, {"paper": True}),
    "POST /api/trials": (None, {"hands": 2}),
    "POST /api/drives/{drive_id}/trial": ("trial", None),
    "GET /api/drives": (None, None),
    "POST /api/drives": (None, {"players": ["Ann", "Bob", "Cy", "Di", "Zoë", "Ann"]}),
    "POST /api/drive-plans": (
        None,
        {"players": ["Ann", "Bob", "Cy", "Di", "Zoë", "Ann"], "pairs": True},
    ),
    "POST /api/name-lists": (None, "First name;Surname\nAnn;Lee\nBob;Ray"),
    "GET /api/drives/{drive_id}": ("drive", None),
    "POST /api/drives/{drive_id}/token": ("drive", None),
    "GET /api/drives/{drive_id}/hands/{hand}": ("drive", None),
    "GET /api/drives/{drive_id}/tables/{table}": ("drive", None),
    "GET /api/drives/{drive_id}/players/{player}": ("drive", None),
    "PUT /api/drives/{drive_id}/hands/{hand}/tables/{table}": ("drive", {"ns_tricks": 2}),
    "GET /api/drives/{drive_id}/hands/{hand}/tables/{table}/ways": ("drive", None),
    "GET /api/drives/{drive_id}/score-cards": ("drive", None),
    "GET /api/drives/{drive_id}/desk-code": ("drive", None),
    "GET /api/drives/{drive_id}/table-cards": ("drive", None),
    "GET /api/drives/{drive_id}/results": ("drive", None),
    "GET /api/drives/{drive_id}/results.csv": ("drive", None),
    "GET /api/drives/{drive_id}/results.xlsx": ("drive", None),
    "POST /api/drives/{drive_id}/next": ("drive", {"hand": 2}),
    "POST /api/drives/{drive_id}/changes": ("drive", {"kind": "undo", "version": "$version"}),
    "POST /api/drives/{drive_id}/keys": ("drive", {"key": 1, "request_id": "0123456789abcdef"}),
    "GET /api/drives/{drive_id}/file": ("drive", None),
    "PUT /api/drives/{drive_id}/file": ("drive", "$drive_file"),
    "POST /api/drive-files": ("drive", "$drive_file"),
    "GET /api/drives/{drive_id}/log": ("drive", None),
}
PATH_EXAMPLES = {
    **{"table_id": "$id", "drive_id": "$id", "hand": 1, "table": 2, "player": 3, "number": 1},
    **{"day": "2026-01-31", "/api/lessons": "leading", "/api/famous": "grand-coup"},
    "/api/course": "guided-deal",
}

_CARD = {"type": "string", "pattern": "^([SHDC][2-9TJQKA]|BJ|LJ)$"}
_CALLS = ["$move", "pass", "prop", "cop", "solo", "misere", "4up", "4nt", "uptown", "trumps:S"]
_MOVE = {"anyOf": [_CARD, {"enum": _CALLS}]}
_SEAT = {"enum": ["N", "E", "S", "W", "P1", "P2", "P7"]}
_BOT = {"enum": ["random", "steady", "club"]}
_COUNT = {"type": "integer", "minimum": 0, "maximum": 14}
_OPTIONS = sorted({option.name for game in GAMES.values() for option in game.rules.OPTIONS})

# By a field's name. These are tried beside its own schema, whose text is seldom a seat or a card.
LIKELY = {
    "game": {"enum": list(GAMES)},
    "deal": {"type": "string", "format": "deal-code"},
    "options": {
        "type": "object",
        "maxProperties": 2,
        "propertyNames": {"enum": _OPTIONS},
        "additionalProperties": {"type": ["boolean", "number", "string", "null"]},
    },
    "seats": {"type": "array", "items": {"enum": ["me", "open", "steady"]}, "maxItems": 7},
    "hands": {
        "type": "object",
        "propertyNames": _SEAT,
        "additionalProperties": {"type": "array", "items": _CARD},
    },
    "moves": {"type": "array", "items": _MOVE, "maxItems": 6},
    "trumps": {"enum": ["S", "H", "D", "C", "NT"]},
    "turn_up": _CARD,
    **dict.fromkeys(("move", "answer"), _MOVE),
    **dict.fromkeys(("seat", "dealer"), _SEAT),
    **dict.fromkeys(("partner", "opponents", "level"), _BOT),
    **dict.fromkeys(("player", "other", "table", "after", "start", "to", "in_hand"), _COUNT),
}

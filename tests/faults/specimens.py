"""Real tables, tokens, versions and deals, to take made-up requests past the first refusals."""

import copy
import json
import secrets

from hypothesis import strategies as st

import oddtrick
from oddtrick.app.deal_codes import write_code
from oddtrick.app.drives.drive_file import file_of
from oddtrick.app.drives.tokens import organiser_token
from oddtrick.app.drives.trial import NewTrial, start_trial
from oddtrick.app.tables.new_table import NewTable
from oddtrick.rules.registry import GAMES
from oddtrick.rules.starting import positions_of
from oddtrick.study.lessons.catalogue import NAMES as LESSONS
from tests.support.drives import StoredDrive
from tests.support.reviewed import DUCK, DUCKED

HANDS = {"N": ["SA", "H2"], "E": ["SK", "D3"], "S": ["H9", "C4"], "W": ["S2", "CA"]}
ENDINGS = [
    oddtrick.from_deal("classic", HANDS, trumps="H", dealer="E"),
    oddtrick.from_deal("solo", HANDS, trumps="H"),
    oddtrick.from_deal("bid", HANDS),
    oddtrick.from_deal("minnesota", HANDS),
    oddtrick.from_deal("german", {s: HANDS[s] for s in "NS"}, stock=["D2", "DA"]),
    oddtrick.from_deal("knockout", {"P1": HANDS["N"], "P2": HANDS["S"]}, trumps="H"),
]
# Values that a schema would seldom think of.
ODDITIES = [
    *(None, True, 0, -1, 2**31, 2**63, 10**400, 0.5, 1e308, float("inf"), float("nan")),
    *("", "\x00", "\ud800", "٣", "²" * 8, "x" * 5000, "SA", "N", "P1", "NT", "classic"),
    *([], [[]], [None], ["SA", "SA"], [{}], {}, {"": {}}, {"N": None}, {"N": [[]]}),
]


def played(game, moves=200):
    while moves and not game.deal_over:
        game, moves = game.play(oddtrick.hint(game.view(game.turn), level="steady").move), moves - 1
    return game


@st.composite
def spoilt(draw, value):
    """JSON with one part, at any depth, left out or changed for an oddity."""
    if not (value and isinstance(value, dict | list)):
        return draw(st.sampled_from(ODDITIES))
    value = copy.copy(value)
    key = draw(st.sampled_from(list(value if isinstance(value, dict) else range(len(value)))))
    match draw(st.integers(0, 5)):
        case 4:
            del value[key]
        case 5:
            value[key] = draw(st.sampled_from(ODDITIES))
        case _:
            value[key] = draw(spoilt(value[key]))
    return value


@st.composite
def garbled(draw, text):
    start = draw(st.integers(0, len(text)))
    return text[:start] + draw(st.text(max_size=3)) + text[start + draw(st.integers(0, 9)) :]


def records_of(games):
    records = st.sampled_from([game.record() for game in games])
    return records | records.flatmap(spoilt)


_ENDINGS = [played(game, moves) for game in ENDINGS for moves in (200, 5, 0)]
_DEALS = [played(oddtrick.new_game(name, seed=1), moves) for name in GAMES for moves in (200, 9, 0)]
_CERTAIN = oddtrick.from_deal("classic", HANDS | {"S": ["HA", "HK"]}, trumps="H", dealer="E")
_FILE = oddtrick.as_pbn(_DEALS[0]).decode("latin-1")
FORMATS = {
    "ending-code": records_of(_ENDINGS).map(write_code),
    "deal-code": records_of(_DEALS + _ENDINGS).map(write_code),
    "deal-file": garbled(_FILE) | records_of(_DEALS).map(json.dumps),
    "lesson": st.sampled_from(LESSONS),
}
TABLES = ("practice", "certain", "waiting", "shared", "asked", "asking", "finished")


class Specimens:
    """A table at each stage. Every request gets a copy, so that none depends on another."""

    def __init__(self, services):
        self._services = services
        place, token = services.tables.create(NewTable())
        self._tables = {"practice": self._snapshot(self._move(place).table.id, token)}
        place, token = services.tables.create(NewTable(deal=write_code(_CERTAIN.record())))
        self._tables["certain"] = self._snapshot(place.table.id, token)
        place, token = services.tables.create(NewTable(seats={"S": "me", "E": "open"}))
        self._tables["waiting"] = self._snapshot(place.table.id, token)
        for stage in ("shared", "asked", "asking", "finished"):
            self._tables[stage] = self._snapshot(*self._shared(stage))
        self._words = {
            "$code": place.table.short_code,
            "$deal": write_code(_DEALS[0].record()),
            "$ending": write_code(ENDINGS[0].record()),
            "$slip": write_code(positions_of(DUCKED)[DUCK + 1].record()),
            "$played": write_code(_ENDINGS[0].record()),
            "$file": _FILE,
        }

    def words(self, stage):
        """What each word that starts with $ stands for, at a fresh copy of that table."""
        if stage is None:
            return self._words
        if stage == "drive":
            return self._words | self._drive()
        if stage == "trial":
            live = start_trial(self._services.drives, self._services.tables, NewTrial())
            return self._words | {"$id": live.id, "$token": organiser_token(live)}
        (events, moves, token), table_id = self._tables[stage], secrets.token_hex(16)
        self._services.log.append(table_id, 0, events, checkpoint=True)
        table = {"$id": table_id, "$token": token, "$version": len(events)}
        return self._words | table | {"$move": moves[0] if moves else "SA"}

    def _snapshot(self, table_id, token):
        """Taken at once, before the timer answers a take-back for someone who is away."""
        events = [event for _, event in self._services.log.read(table_id)]
        return events, self._services.tables.load(table_id).game.legal_moves, token

    def _drive(self):
        """At hand 2, with every score in."""
        evening = StoredDrive(self._services.drives, 9, hands=4)
        evening.play(9, 4)
        live = evening.score(6, 7)
        file = file_of(self._services.drives, live).decode()
        key = {"$id": live.id, "$token": organiser_token(live)}
        return key | {"$version": live.version, "$drive_file": file}

    def _shared(self, stage):
        """The token is that of whoever has something to do."""
        services = self._services
        place, token = services.tables.create(
            NewTable(game="german", seats={"S": "me", "N": "open"})
        )
        table_id = place.table.id
        tokens = {"S": token, "N": services.tables.join(table_id, "N", "Zoë")}

        def to_move():
            return services.tables.access(
                table_id, tokens[services.tables.shared_table(table_id).turn or "S"]
            )

        place = self._move(to_move())
        if stage in ("asked", "asking"):
            services.tables.take_back(place)
        if stage == "asking":
            return table_id, tokens[place.seat]
        while stage == "finished" and not place.table.game.deal_over:
            place = self._move(to_move())
        return table_id, tokens[to_move().seat]

    def _move(self, place):
        return self._services.tables.move(place, place.table.game.legal_moves[0])

"""Whatever is done to a file, nothing but an `OddtrickError` comes out."""

import json
import random
import re
from contextlib import suppress

import pytest

import oddtrick
from oddtrick.notation.reading import deals_in
from oddtrick.rules.registry import GAMES
from tests.notation.samples import BID_WHIST, DEAL, PLAYED
from tests.support.positions import play_out

ROUNDS = 600
SCRAPS = [*'[]{}"\\;%#*+-^$=?.: \n\0\x1b\x85ß²↓↑♠NESW17', "\n\n", "^L", "^R", "10", "NT", "JH"]
SCRAPS += ["Pass", '[Play "N"]', '[TurnUp "H6"]', '[Undealt "S2"]', '[GameCode "Whist"]', "\ud800"]
VALUES = [
    None,
    True,
    -1,
    0,
    1.5,
    1e999,
    float("nan"),
    10**40,
    "",
    "N",
    "BJ",
    [],
    [[]],
    {},
    {"N": 1},
]


def scrambled(text, chance):
    pieces = re.findall(r"\w+|\W", text)
    for _ in range(chance.randint(1, 4)):
        at, other = chance.randrange(len(pieces)), chance.choice(pieces)
        new = chance.choice([[], [other], [chance.choice(SCRAPS)], [other[:1]]])
        pieces[at : at + chance.choice([0, 1, 1, 4])] = new
    return "".join(pieces).encode("utf-8", "surrogatepass")


def altered(text, chance):
    """Still JSON, with one value or key changed at some depth."""
    part = record = json.loads(text)
    key = chance.choice([*record, "deals", "deals"])
    while isinstance(inner := part[key], list | dict) and inner and chance.random() < 0.8:
        part, key = inner, chance.choice(range(len(inner)) if type(inner) is list else [*inner])
    if chance.random() < 0.2:
        del part[key]
    else:
        part[key] = chance.choice(VALUES)
    return json.dumps(record)


def used(data):
    """How many games could be made."""
    made = 0
    with suppress(oddtrick.OddtrickError):
        deals = deals_in(data)
        assert deals or deals.problems
        assert all(problem.isprintable() for problem in deals.problems)
        for deal in deals:
            assert len(set(deal.plays)) == len(deal.plays)
            with suppress(oddtrick.OddtrickError):
                made += bool(deal.game(deal.trumps or "S" if deal.needs_trumps else None))
    return made


@pytest.mark.parametrize("text", [f"{PLAYED}\n{{ x }}{DEAL}", BID_WHIST], ids=["pbn", "ptn"])
def test_a_scrambled_file_is_read_or_refused(text):
    chance = random.Random(1)
    made = [used(scrambled(text, chance)) for _ in range(ROUNDS)]
    assert 0 < made.count(max(made)) < ROUNDS


@pytest.mark.parametrize("name", GAMES)
def test_an_altered_record_is_read_or_refused(name):
    chance = random.Random(1)
    text = json.dumps(play_out(oddtrick.new_game(name, seed=3)).record())
    made = [used(spoil(text, chance)) for spoil in (altered, scrambled) * (ROUNDS // 20)]
    assert set(made) == {0, 1}

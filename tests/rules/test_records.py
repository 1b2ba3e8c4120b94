import copy
import json
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import oddtrick
from oddtrick import OddtrickError
from tests.support.paths import FIXTURES
from tests.support.positions import play_out

FIXTURE = FIXTURES / "record-format-1.json"

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["", "N", "SA", "x"]),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["N", "x"]), inner),
    max_leaves=4,
)


def stored():
    return json.loads(FIXTURE.read_text(encoding="utf-8"))


def test_a_record_of_format_1_opens_whole():
    game = oddtrick.from_record(stored())
    assert (game.dealer, len(game.view("S").history)) == ("S", 6)
    assert game.record()["deals"] == stored()["deals"]


def test_a_seed_gives_the_same_deals_for_good():
    first = oddtrick.new_game(seed=7, target_score=100)
    dealt = [deal["hands"] for deal in play_out(first).next_deal().record()["deals"]]
    assert dealt == [deal["hands"] for deal in stored()["deals"]]


def test_unseeded_games_differ_and_their_records_give_no_later_deal_away():
    first, second = oddtrick.new_game(), oddtrick.new_game()
    assert first.view("S").hand != second.view("S").hand
    assert first.record()["seed"] is None


def test_games_and_views_can_be_copied_pickled_and_hashed():
    game = oddtrick.from_record(stored())
    for value in (game, game.view("N")):
        assert len({value, copy.deepcopy(value), pickle.loads(pickle.dumps(value))}) == 1


def test_a_damaged_record_names_the_move_at_which_it_fails():
    record = stored()
    record["deals"][1]["moves"][2] = record["deals"][1]["moves"][0]
    with pytest.raises(oddtrick.IllegalMove, match=r"deal 2, move 3 .* does not hold"):
        oddtrick.from_record(record)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda record: record.update(format=2), "format is 2"),
        (lambda record: record.update(deals=[]), "at least one deal"),
        (lambda record: record["deals"][0]["moves"].pop(), "deal 2: This deal is not over"),
        (lambda record: record["deals"].insert(0, record["deals"][0]), "S's turn to deal"),
    ],
)
def test_a_record_that_does_not_hang_together_is_refused(damage, message):
    record = stored()
    damage(record)
    with pytest.raises(OddtrickError, match=message):
        oddtrick.from_record(record)


@settings(max_examples=400)
@given(st.data(), JSON)
def test_any_damage_gives_a_game_or_an_oddtrick_error(data, junk):
    record = part = stored()
    while True:
        key = data.draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
        if not (isinstance(part[key], dict | list) and part[key] and data.draw(st.booleans())):
            break
        part = part[key]
    part[key] = junk
    try:
        game = oddtrick.from_record(record)
    except OddtrickError:
        return
    assert oddtrick.from_record(game.record()) == game

import json

import pytest

import oddtrick
from oddtrick.notation.reading import deals_in
from oddtrick.rules.registry import GAMES
from tests.support.positions import play_out


@pytest.fixture(scope="module")
def three_deals():
    game = play_out(oddtrick.new_game(seed=2, target_score=50))
    return play_out(play_out(game.next_deal()).next_deal())


@pytest.mark.parametrize("name", GAMES)
def test_a_saved_game_opens_whole_and_deal_by_deal(name):
    game = play_out(oddtrick.new_game(name, seed=3), steady=1)
    deals = deals_in(json.dumps(game.record(), indent=2).encode("utf-16"))
    (deal,), (saved,) = deals, game.record()["deals"]
    assert (deals.saved_game, deal.game(), deals.problems) == (game, game, [])
    assert {seat: set(hand) for seat, hand in deal.hands.items()} == {
        seat: set(hand) for seat, hand in saved["hands"].items()
    }
    tricks = sum(game.tricks.values())
    assert deal.plays == saved["moves"][-tricks * len(game.seats) :]


def test_a_damaged_deal_costs_no_other(three_deals):
    record = three_deals.record()
    record["deals"][1]["moves"][4] = "ZZ"
    deals = deals_in(json.dumps(record))
    assert ([deal.number for deal in deals], deals.saved_game) == ([1, 3], None)
    assert deals[1].plays == record["deals"][2]["moves"]
    assert "score starts again" in deals[1].replay().notes[0]
    assert deals.problems[0].startswith("The record fails at deal 2, move 5 ('ZZ')")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"format": 1,\n"game": ', "cut short at line 2, column 9"),
        ('// mine\n{"format": 1}', "damaged or cut short at line 1, column 1"),
        ('{"name": "x"}', "not a game saved by Oddtrick"),
        ('{"format": 2, "game": "classic"}', "this one's format is 2"),
        ('{"format": 1, "game": "classic", "deals": []}', "from 1 to 2,000 deals"),
        ('{"format": 1, "game": "classic", "deals": [7]}', "fails at deal 1"),
        ('{"format": ' + "[" * 200_000, "nested too deeply"),
        ('{"format": ' + "1" * 5000 + "}", "too long a number"),
    ],
    ids=range(8),
)
def test_json_that_is_no_sound_record_is_refused(text, message):
    with pytest.raises(oddtrick.OddtrickError, match=message):
        deals_in(text)

"""Each game scores a deal from a tally alone, as someone with a real pack would give it."""

import pytest

from oddtrick.rules.registry import rules_for
from oddtrick.rules.standing import Tally


@pytest.mark.parametrize(
    ("game", "options", "tally", "scores"),
    [
        ("classic", {}, Tally({"N": 9, "E": 4}), [3, 0, 3, 0]),
        ("classic", {"honours": True}, Tally({"S": 8, "W": 5}, honours={"E": 3}), [2, 2, 2, 2]),
        ("solo", {}, Tally({"E": 5, "N": 8}, {"E": "solo"}), [-1, 3, -1, -1]),
        ("solo", {}, Tally({"N": 7, "S": 6}, {"W": "cop", "N": "prop"}), [-1, 1, 1, -1]),
        ("solo", {}, Tally({}, {"S": "misere"}), [-2, -2, 6, -2]),
        ("solo", {"all_pass": "general_misere"}, Tally({"W": 1}), [1, 1, 1, -3]),
        ("solo", {}, Tally({}), [0, 0, 0, 0]),
        ("german", {}, Tally({"N": 5, "S": 8}), [5, 8]),
        ("bid", {}, Tally({"S": 9, "E": 3}, {"N": "4up"}), [4, 0, 4, 0]),
        ("bid", {}, Tally({"N": 5, "E": 7}, {"W": "3nt"}), [0, -6, 0, -6]),
        ("minnesota", {}, Tally({"N": 8, "E": 5}, {"S": "high"}), [2, 0, 2, 0]),
        ("minnesota", {}, Tally({"N": 8, "E": 5}), [-2, 0, -2, 0]),
    ],
)
def test_a_tally_of_tricks_and_bids_is_enough_for_the_score(game, options, tally, scores):
    rules = rules_for(game, options)
    assert list(rules.score(tally, rules.first_standing()).standing.scores.values()) == scores


def test_a_tally_of_tricks_is_enough_to_say_who_is_knocked_out():
    rules = rules_for("knockout", {"players": 3, "dogs_life": True})
    first = rules.score(Tally({"P1": 5, "P2": 2}), rules.first_standing())
    assert first.standing.counters["cards"] == {"P1": 6, "P2": 6, "P3": 1}
    assert rules.score(Tally({"P2": 6}), first.standing).winners == ("P2",)

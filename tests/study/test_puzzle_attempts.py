import os
import re

import pytest

import oddtrick
from oddtrick.coach.wording import worded
from oddtrick.study.exercise import played
from oddtrick.study.puzzles.attempt import Attempt
from oddtrick.study.puzzles.collection import (
    Puzzle,
    all_puzzles,
)
from oddtrick.study.puzzles.moment import Moment
from oddtrick.study.puzzles.themes import themes_of
from tests.support.endings import position
from tests.support.exercises import respond
from tests.support.words import assert_well_worded

PUZZLES = all_puzzles()
SAMPLE = PUZZLES if os.environ.get("EVERY_PUZZLE") else PUZZLES[10:160:30]
START = {"moves": [], "answered": 0}


# Either heart puts West in, to lead a spade up to the ace and queen.
THROW_IN = Puzzle(1, 2, 2, position("NT", "42.54.-.- 65.76.-.- AQ.32.-.- K3.AK.-.-"), ("throw-in",))


def words(response):
    return worded(" ".join(frame["text"] for frame in response["frames"]), "club").strip()


def test_the_opening_shows_every_hand_and_the_goal_but_not_the_theme():
    opening = respond(Attempt(THROW_IN), {})
    scene = opening["frames"][-1]["scene"]
    assert [len(seat["open"]) for seat in scene["seats"]] == [0, 4, 4, 4]
    assert worded(scene["status"], "club") == "Your turn. Take 2 of the last 4 tricks."
    assert "The other three see every card, and play their best." in words(opening)
    assert "throw-in" not in str(opening)


def test_every_card_that_makes_the_goal_is_accepted_and_no_other():
    verdicts = {
        card: respond(Attempt(THROW_IN), START | {"answer": card})["verdict"]
        for card in THROW_IN.position.hands["S"]
    }
    assert verdicts == {"SA": "wrong", "SQ": "wrong", "H3": "right", "H2": "right"}


def test_a_wrong_card_is_shown_its_defence_and_then_taken_back():
    response = respond(Attempt(THROW_IN), START | {"answer": "SQ"})
    assert words(response).startswith("The ♠Q gives your side only 1 trick, and you need 2.")
    assert words(response).endswith("stop you by winning with the ♠K, the ♥A and the ♥K.")
    *_, beaten, back = (frame["scene"] for frame in response["frames"])
    assert sum(seat["tricks"] for seat in beaten["seats"] if seat["seat"] in "EW") == 3
    assert (len(back["hand"]), response["place"]) == (4, START)


def test_a_hint_names_the_theme_and_not_the_card():
    ending = position("NT", "42.3.-.- 65.4.-.- AQ.2.-.- K3.A.-.-")
    response = respond(Attempt(THROW_IN._replace(position=ending)), START | {"help": "hint"})
    assert words(response).startswith("The throw-in. Give an opponent a trick")
    assert words(response).endswith("Only one of your cards works now.")
    assert response["frames"][0]["hint"] is None


def test_a_hint_prefers_the_theme_of_this_turn_to_a_later_one():
    puzzle = PUZZLES[182]
    assert puzzle.themes[:2] == ("unblocking", "finesse")
    assert words(respond(Attempt(puzzle), START | {"help": "hint"})).startswith("The finesse.")


def test_the_opponents_choose_the_defence_that_leaves_south_a_guess():
    # After the club, which is the Tips' card, South could not go wrong.
    moment = Moment(position("H", "-.-.K2.Q -.-.A.65 -.A.-.K2 -.-.4.AJ", "S", "C2 CA CQ C5").game())
    assert (moment.natural, moment.model, set(moment.best)) == ("CJ", "D4", {"CJ", "D4"})


def tricks_of_ours(game):
    return game.tricks["N"] + game.tricks["S"]


def check_every_card(puzzle, place):
    """Try each card at each turn of every solution, and hold the verdict against the engine."""
    attempt = Attempt(puzzle)
    game = played(attempt.start, place["moves"])
    for card, tricks in oddtrick.solve(game).items():
        total = tricks_of_ours(game) + tricks
        response = respond(attempt, place | {"answer": card})
        assert (response["verdict"] == "wrong") == (total < puzzle.goal)
        assert_well_worded([frame["text"] for frame in response["frames"]])
        if total < puzzle.goal:
            told = re.search(r"gives your side (?:only )?(\w+)", words(response))[1]
            assert told == str(total or "no")
            seats = response["frames"][-2]["scene"]["seats"]
            theirs = sum(seat["tricks"] for seat in seats if seat["seat"] in "EW")
            assert (theirs, response["place"]) == (puzzle.position.size - puzzle.goal + 1, place)
        elif response["over"]:
            assert tricks_of_ours(played(attempt.start, response["place"]["moves"])) == puzzle.goal
        elif card in Moment(game).distinct:
            check_every_card(puzzle, response["place"])


@pytest.mark.parametrize("puzzle", SAMPLE, ids=lambda puzzle: str(puzzle.number))
def test_at_every_turn_a_card_is_refuted_exactly_when_it_loses_the_goal(puzzle):
    check_every_card(puzzle, START)


@pytest.mark.parametrize("puzzle", SAMPLE, ids=lambda puzzle: str(puzzle.number))
def test_every_solution_shows_every_theme_of_its_puzzle(puzzle):
    lines = Moment(puzzle.position.game()).solutions()
    assert {themes_of(line, among=puzzle.themes) for line in lines} == {puzzle.themes}


@pytest.mark.parametrize("puzzle", PUZZLES[5::100], ids=lambda puzzle: str(puzzle.number))
def test_show_me_reaches_the_goal_in_good_words_and_explains_the_theme(puzzle):
    response = respond(Attempt(puzzle), {})
    while not response["over"]:
        place = response["place"]
        hint = respond(Attempt(puzzle), place | {"help": "hint"})
        response = respond(Attempt(puzzle), place | {"help": "show"})
        assert_well_worded([frame["text"] for frame in hint["frames"] + response["frames"]])
    last = response["frames"][-1]
    assert sum(s["tricks"] for s in last["scene"]["seats"] if s["seat"] in "NS") == puzzle.goal
    assert worded(last["text"], "club").startswith("Trick 1. ")


def test_play_cannot_go_on_from_a_wrong_card():
    place = {"moves": ["SQ", "SK", "S2", "S5", "HA", "H4", "H6"], "answered": 1}
    with pytest.raises(oddtrick.OddtrickError, match="no part of a solution"):
        respond(Attempt(THROW_IN), place | {"answer": "H2"})

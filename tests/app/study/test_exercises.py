import json

import pytest

import oddtrick
from oddtrick.study.exercise import AnswerVerdict, Clue, Exercise, Note, Question, Reply
from tests.support.exercises import respond
from tests.support.hidden_cards import cards_named

HANDS = {"N": "H4 D4", "E": "H9 D9", "S": "HA D2", "W": "HK DK"}


class AceFirst(Exercise):
    """Two cards in a row, with a line to show what is wrong with the other order."""

    def __init__(self, open_seats=()):
        super().__init__(oddtrick.from_deal("classic", HANDS, trumps="S"), "S", open_seats)

    def question(self, place):
        return None if place.game.deal_over else Question(setting="Take a trick.")

    def judge(self, place, answer):
        if place.answered:
            return Reply(AnswerVerdict.ALLOWED, ("D2", "DK", "D4", "D9"))
        if answer == "HA":
            return Reply(AnswerVerdict.RIGHT, ("HA", Note("The ace wins."), "HK", "H4", "H9"))
        return Reply(AnswerVerdict.WRONG, ("D2", "DK", "D4", "D9", Note("West wins.")))

    def solution(self, place):
        return place.game.legal_moves[0]

    def hint(self, place):
        return Clue("Look at your hearts.", "HA")


def answer(card, exercise=None, **place):
    return respond(exercise or AceFirst(), {"moves": [], "answered": 0, "answer": card} | place)


def test_the_opening_asks_the_question_and_shows_only_the_open_hands():
    (frame,) = respond(AceFirst(), {})["frames"]
    assert (frame["text"], frame["scene"]["my_turn"]) == ("Take a trick.", True)
    others = ["H4", "D4", "H9", "D9", "HK", "DK"]
    assert cards_named(json.dumps(frame), others) == []
    assert cards_named(json.dumps(respond(AceFirst(("N", "S")), {})), others) == ["H4", "D4"]


def test_a_right_card_is_played_on_to_the_next_question_with_a_pause_to_read():
    response = answer("HA")
    frames = response["frames"]
    assert [len(frame["scene"]["trick"]) for frame in frames] == [1, 2, 3, 4, 0]
    assert [frame["waits"] for frame in frames] == [False, False, False, True, False]
    assert [frame["scene"]["my_turn"] for frame in frames] == [False] * 4 + [True]
    assert frames[-1]["scene"]["past_tricks"] == ["You ♥A, West ♥K, North ♥4, East ♥9. You won."]
    assert not response["over"]
    last = answer("D2", **response["place"])
    assert (last["verdict"], last["over"]) == ("allowed", True)
    assert last["frames"][-1]["scene"]["result"] is None  # an ending has no score


@pytest.mark.parametrize(("stops_play", "pause"), [(True, 0), (False, 4)])
def test_opening_words_are_read_before_the_play_or_before_its_trick_is_cleared(stops_play, pause):
    exercise = AceFirst()
    exercise.opening = lambda: (Note("Watch.", stops_play=stops_play), "HA", "HK", "H4", "H9")
    frames = respond(exercise, {})["frames"]
    assert [place for place, frame in enumerate(frames) if frame["waits"]] == [pause]
    assert frames[0]["scene"]["status"] == "Read what the Coach says."


def test_a_wrong_card_is_shown_failing_and_then_taken_back():
    response = answer("D2")
    *_, failed, back = response["frames"]
    assert (failed["text"], failed["waits"]) == ("West wins.", True)
    assert back["scene"] == respond(AceFirst(), {})["frames"][0]["scene"]
    assert response["place"] == {"moves": [], "answered": 0}


def test_a_hint_marks_a_card_and_show_me_plays_one():
    place = {"moves": [], "answered": 0}
    (frame,) = respond(AceFirst(), place | {"help": "hint"})["frames"]
    assert (frame["hint"], frame["scene"]["trick"]) == ("HA", [])
    assert respond(AceFirst(), place | {"help": "show"}) == answer("HA")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"moves": "HA"}, "must be a list"),
        ({"answered": True}, "answered must be a whole number, 0 or more"),
        ({"moves": ["HA", "DK"]}, "cannot be played with these cards.$"),
        ({"moves": [{}]}, "Each of moves must be text"),
        ({"moves": ["HA"]}, "No question"),
        ({"answer": "HK"}, "you do not hold HK"),
        ({"answer": 7}, "answer must be text"),
        ({"answer": "7"}, "not a card"),
        ({"help": "hint"}, "either"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(change, cause):
    with pytest.raises(oddtrick.OddtrickError, match=cause):
        answer("HA", **change)

"""The first course, played as a pupil would. Its lessons are also held to `test_lessons.py`."""

import json
import random
import re

import pytest

import oddtrick
from oddtrick.coach.wording import worded
from oddtrick.study.course import LESSONS, PARTS, part
from oddtrick.study.exercise import played
from tests.support.exercises import respond, shown_throughout
from tests.support.hidden_cards import cards_named, hidden_from
from tests.support.words import assert_well_worded

each_whole_deal = pytest.mark.parametrize("name", [name for name in PARTS if name not in LESSONS])

# Each word of the table, and the words that explain it.
EXPLAINED = {
    r"trick": "the four cards are called a trick",
    r"lead|led\b": "To play first is to lead",
    r"follow": "That is called following suit",
    r"discard": "is called discarding",
    r"trump": "a trump beats any card of another suit",
    r"turn-up": "last card, called the turn-up",
    r"ruff": "That is called ruffing",
    r"book": "first six tricks, called the book",
    r"odd trick": "The seventh, called the odd trick",
    r"still out": "which means that someone else holds it",
    r"second hand": "your partner has still to play",
    r"side card": "are called side cards",
    r"fourth best": "which is called fourth best",
}


def test_each_word_of_the_table_is_explained_where_the_coach_first_says_it():
    said = [
        worded(frame["text"], "club")
        for name in PARTS
        for deal in part(name).deals
        for response in shown_throughout(deal)
        for frame in response["frames"]
    ]
    for word, explanation in EXPLAINED.items():
        assert explanation in next(text for text in said if re.search(word, text, re.IGNORECASE))
    assert not re.search(r"void|singleton|cash|finesse|exception", " ".join(said))


def test_no_question_in_the_lessons_is_asked_with_more_than_three_cards():
    stops = [stop for name in LESSONS for deal in part(name).deals for stop in deal.stops.values()]
    assert max(len(stop.place.game.view("S").hand) for stop in stops) == 3


@each_whole_deal
def test_a_pupil_who_keeps_to_the_first_tips_wins_and_is_never_faulted(name):
    (deal,) = part(name).deals
    *asked, last = shown_throughout(deal)
    assert len(asked) == deal.questions == 13
    for response, following in zip(asked, [*asked[1:], last], strict=True):
        view = played(deal.start, response["place"]["moves"]).view("S")
        tip = oddtrick.hint(view, "club", level="steady")
        frame = response["frames"][-1]
        if name == "unaided-deal":
            assert "hint" not in frame
            assert all(card["playable"] for card in frame["scene"]["hand"])
            (frame,) = respond(deal, response["place"] | {"help": "hint"})["frames"]
        assert (frame["hint"], worded(frame["text"], "club")) == (tip.move, tip.text)
        assert following["place"]["moves"][len(response["place"]["moves"])] == tip.move
        assert oddtrick.mistake(view, tip.move) is None
    assert last["frames"][-1]["scene"]["result"]["won"]
    assert_well_worded([part(name).remember, [frame["text"] for frame in asked[0]["frames"]]])


@each_whole_deal
def test_any_legal_card_is_played_a_revoke_is_refused_and_the_deal_resumes_at_any_turn(name):
    (deal,), chance = part(name).deals, random.Random(1)
    response, refused = respond(deal, {}), 0
    while not response["over"]:
        place = response["place"]
        game = played(deal.start, place["moves"])
        (resumed,) = respond(deal, place | {"resume": True})["frames"]
        assert resumed["scene"] == response["frames"][-1]["scene"]
        assert cards_named(json.dumps(resumed), hidden_from(game, "S")) == []
        for card in sorted({*game.view("S").hand} - {*game.legal_moves})[:1]:
            refusal = respond(deal, place | {"answer": card})
            assert "you must follow suit" in refusal["frames"][-1]["text"]
            refused += 1
        response = respond(deal, place | {"answer": chance.choice(game.legal_moves)})
        assert response["verdict"] == "allowed"
    assert refused


def test_the_unaided_deal_counts_the_choices_that_agree_with_the_first_tips():
    (deal,) = part("unaided-deal").deals

    def counts(last):
        return [*map(int, re.findall(r"\d+", last["frames"][-2]["text"]))]

    assert counts([*shown_throughout(deal)][-1]) == [10, 10]
    response = respond(deal, {"moves": [], "answered": 0, "answer": "D6"})
    while not response["over"]:
        response = respond(deal, response["place"] | {"help": "show"})
    choices, agreed = counts(response)
    assert agreed == choices - 1

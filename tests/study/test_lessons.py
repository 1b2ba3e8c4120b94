"""Every lesson is played, and held to the rules, the Coach and the expert."""

import json

import pytest

import oddtrick
from oddtrick.bots.expert.player import appraise
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.comparing import fault_labels
from oddtrick.coach.contrasts import CONTRASTS
from oddtrick.rules.cards import is_card
from oddtrick.study.exercise import AnswerVerdict, Note
from oddtrick.study.lessons.catalogue import NAMES, TEXTS, heading, lesson, lesson_for
from tests.support.exercises import respond
from tests.support.hidden_cards import cards_named, hidden_from
from tests.support.words import assert_well_worded

RIGHT, WRONG = AnswerVerdict.RIGHT, AnswerVerdict.WRONG
FIRST_LESSONS = 3  # which keep to the first Tips
CLOSE = 0.15  # of a trick or a point, beyond the noise of the search

each_lesson = pytest.mark.parametrize("name", TEXTS)


def words(response):
    return "\n".join(frame["text"] for frame in response["frames"] if frame["text"])


def reason(stop, answer):
    return next(step.text for step in stop.replies[answer].line if isinstance(step, Note))


def decisions(name):
    """Each question about a move, once: the view, the right moves and the legal wrong ones."""
    for deal in lesson(name).deals:
        for stop in {stop.place.answered: stop for stop in reversed(deal.stops.values())}.values():
            view = stop.place.game.view(deal.seat)
            if stop.moves:
                right, wrong = ([stop.moves[a] for a in stop.answers(v)] for v in (RIGHT, WRONG))
                yield view, right, [move for move in wrong if move in view.legal_moves]


@each_lesson
def test_a_lesson_keeps_its_secrets_answers_every_wrong_card_and_can_be_finished(name):
    game = heading(name).game
    assert_well_worded([heading(name).title, heading(name).summary, lesson(name).remember], game)
    for deal in lesson(name).deals:
        response, stops = respond(deal, {}), iter(deal.stops.values())  # the model answers' first
        while not response["over"]:
            stop, place = next(stops), response["place"]
            view, told = stop.place.game.view(deal.seat), words(response)
            assert stop.question.setting in response["frames"][-1]["text"]
            asking = response["frames"][-1]
            assert cards_named(json.dumps(asking), hidden_from(stop.place.game, deal.seat)) == []
            assert "hint" not in asking
            for answer in stop.question.choices or view.hand:
                if answer in stop.answers(RIGHT):
                    continue
                refusal = respond(deal, place | {"answer": answer})
                assert (refusal["verdict"], refusal["place"]) == ("wrong", place)
                if answer in stop.replies:
                    assert words(refusal) == reason(stop, answer)
                else:
                    assert "you must follow suit" in words(refusal)
                told += words(refusal)
            assert not any(reason(stop, answer) in told for answer in stop.answers(RIGHT))
            response = respond(deal, place | {"help": "show"})
            assert response["verdict"] == "right"
            assert reason(stop, stop.answers(RIGHT)[0]) in words(response)
            assert_well_worded([told, words(response), stop.question.prompt], game)


@each_lesson
def test_the_coach_faults_no_right_answer_and_hint_gives_one(name):
    level = "steady" if name in NAMES[:FIRST_LESSONS] else "club"
    owns_up = heading(name).game != "classic" and "Hint" in " ".join(lesson(name).remember)
    for view, right, _ in decisions(name):
        assert [move for move in right if oddtrick.mistake(view, move)] == []
        assert owns_up or oddtrick.hint(view, level=level).move in right


@each_lesson
def test_the_expert_finds_nothing_clearly_better_than_a_right_answer(name):
    for view, right, wrong in decisions(name):
        if wrong:
            offered = [each for each in appraise(view, 1).estimates if each.move in right + wrong]
            best = max(each.worth for each in offered)
            poor = [each.move for each in offered if each.worth + 2 * each.error < best - CLOSE]
            assert not set(right) & set(poor), view.hand


@pytest.mark.parametrize("kind", fault_labels())
def test_every_kind_of_mistake_has_a_lesson_in_which_it_can_be_made(kind):
    found = set()
    for view, right, wrong in decisions(lesson_for(kind).name):
        coach = coach_for(view)
        known = (*coach.CONTRASTS, *CONTRASTS)
        contrasts = [fault for fault in known if is_card(right[0]) and fault.kind == kind]
        for move in wrong:
            found |= {fault.kind for fault in contrasts if fault.find(coach, move, right[0])}
            found.add(getattr(coach.mistake(move), "kind", None))
    assert kind in found


def test_no_kind_of_mistake_has_two_lessons():
    assert sorted(k for name in NAMES for k in heading(name).mistakes) == sorted(fault_labels())


def test_no_two_wrong_answers_get_the_same_words():
    for name in NAMES:
        for stop in (stop for deal in lesson(name).deals for stop in deal.stops.values()):
            wrong = stop.answers(WRONG)
            assert len({reason(stop, answer) for answer in wrong}) == len(wrong), (name, wrong)

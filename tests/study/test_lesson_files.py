import re
import subprocess
import sys
from pathlib import Path

import pytest

from oddtrick import OddtrickError
from oddtrick.study.exercise import ExerciseProgress, Note
from oddtrick.study.lessons.catalogue import NAMES, TEXTS, lesson, source
from oddtrick.study.lessons.reading import read_lesson

ROOT = Path(__file__).parents[2]
(EXAMPLE,) = re.findall(r"```toml\n(.*?)```", (ROOT / "docs/lessons.md").read_text("utf-8"), re.S)
BUTTONS = 'prompt = "Which?"\nsetting ='


def replies(data):
    (stop,) = read_lesson("sample", data).deals[0].stops.values()
    return stop.replies


def test_the_documented_example_is_a_lesson():
    assert replies(EXAMPLE.encode())["H3"] == (
        "wrong",
        (Note("The ♥3 lets East win the [[round|trick]]."),),
    )


def test_a_file_reads_the_same_from_a_windows_editor_or_with_tens_in_figures():
    assert replies(EXAMPLE.replace("\n", "\r\n").encode("utf-8-sig")) == replies(EXAMPLE.encode())
    assert replies(EXAMPLE.replace("AJT", "AJ10").encode()) == replies(EXAMPLE.encode())


def test_every_file_is_in_the_course():
    texts = ROOT / "src/oddtrick/study/lessons/texts"
    of_games = [path.parent.name for path in ROOT.glob("src/oddtrick/games/*/lesson.toml")]
    assert sorted([*(path.stem for path in texts.iterdir()), *of_games]) == sorted(TEXTS)
    with pytest.raises(OddtrickError, match="no lesson 'bridge'"):
        source("bridge")


def test_the_lessons_are_read_and_played_without_the_engine():
    script = """
import sys
sys.modules["numpy"] = None
from oddtrick.study.lessons.catalogue import NAMES, lesson
from oddtrick.app.study.exercises import ExerciseRequest, play_exercise
print(sum(not play_exercise(lesson(name).deals[0], ExerciseRequest()).over for name in NAMES))
"""
    assert int(subprocess.check_output([sys.executable, "-c", script])) == len(NAMES)


def test_another_right_card_changes_places_with_the_model_in_what_follows():
    deal = lesson("leading").deals[2]
    (stop,) = deal.stops.values()
    lines = (deal.judge(ExerciseProgress(stop.place.game), card).line for card in ("CA", "CK"))
    assert [(line[0], line[5]) for line in lines] == [("CA", "CK"), ("CK", "CA")]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"Playing last"', '"Playing last', "not TOML.*line 1"),
        ("summary =", "sumary =", "no field 'sumary'"),
        ('"Playing last"', "7", "title must be a text"),
        ('"Playing last"', '"[[Playing last]]"', "stray"),
        ("remember = [", "remember = [1, ", "Each item of remember"),
        ("remember =", 'game = "snap"\nremember =', "no game 'snap'"),
        ("remember =", 'mistakes = ["revoke"]\nremember =', "no mistake 'revoke'"),
        ("K65.742.AQ65.AJT", "K65 742 AQ65 AJT", "deal 1: hands.N must be spades"),
        ("K65.742", "K6X.742", "hands.N: .*SX"),
        ("K65.742", "K6.742", "N has 12"),
        ("K65.742", "K69.742", "S9 is dealt more than once"),
        ('"H5 H2 HT"', '"H5 H2 D3"', "deal 1: question 1: .*follow suit"),
        ('"H5 H2 HT"', '"H5 H2"', "not the pupil's turn"),
        ("wrong.H3", "wrong.S9", "no reason for H3"),
        ("wrong.H3", 'wrong."H3 HK"', "does not hold HK"),
        ("wrong.H3", 'wrong."H3 HJ"', "HJ is answered twice"),
        ("right.HJ", "wrong.HJ", "No answer is right"),
        ("East's ♥10", "West's ♥10", "“West's ♥10” is not true"),
        ("East's ♥10", "West’s\u00a0♥10", "is not true"),
        ("hold the ♥A", "hold the ♥J", "“you still hold the ♥J” is not true"),
        ("The ace wins,", "The ♥J is better,", "gives away HJ"),
        ("you play last.", "the ♥K is out.", "gives away HK"),
        ("just enough", "just enough" * 30, "longer than 280"),
        ("setting =", f'choices = ["Yes"]\n{BUTTONS}', "no choice 'HJ'"),
        ("setting =", f'moves = {{ HJ = "HJ", HA = "HA", H3 = "S9" }}\n{BUTTONS}', "follow suit"),
    ],
)
def test_a_faulty_file_is_refused_with_its_place_and_cause(old, new, cause):
    with pytest.raises(OddtrickError, match=f"^Lesson sample: .*{cause}"):
        read_lesson("sample", EXAMPLE.replace(old, new, 1).encode())


def test_equal_cards_must_fare_alike():
    unfair = EXAMPLE.replace("AJ3", "AK3").replace("KQ85", "JQ85").replace("HJ", "HK")
    with pytest.raises(OddtrickError, match="HA and HK are equals"):
        read_lesson("sample", unfair.encode())


def test_a_file_in_another_encoding_is_refused():
    with pytest.raises(OddtrickError, match="UTF-8"):
        read_lesson("sample", EXAMPLE.encode("utf-16"))

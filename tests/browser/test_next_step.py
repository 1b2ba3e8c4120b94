"""What the page chooses from progress: the next step, the next puzzle, and the run of days."""

import json
from datetime import datetime

import pytest
from playwright.sync_api import expect

from oddtrick.study.lessons.catalogue import NAMES
from tests.browser.test_progress import import_file, keep_box
from tests.support.positions import TWO_WINNERS

pytestmark = [pytest.mark.long, pytest.mark.both_homes]

CHANGE = (
    "study/progress/store.js",
    "(it, to) => it.progressStore().change(p => Object.assign(p, to))",
)
TRY = (
    "study/puzzles/choosing.js",
    "(it, tries) => tries.map(([n, how]) => it.noteTry(n, it[how]))",
)
GRADE = ("study/puzzles/choosing.js", "it => it.playersGrade()")


def tried(me, how, *numbers):
    me.run_with(*TRY, [[str(number), how] for number in numbers])


def set_clock(me, moment):
    me.page.clock.set_fixed_time(datetime.fromisoformat(moment))


def test_puzzles_rise_and_fall_with_the_player_and_a_missed_one_comes_back_after_a_gap(visit):
    me = visit(path="/puzzles")
    set_clock(me, "2027-03-01T10:00Z")
    tried(me, "CLEAN", 1, 2, 3)
    tried(me, "HINTED", 4)
    me.expect_link(".next-up .primary", "/puzzles/5")
    tried(me, "CLEAN", 5)
    me.expect_link(".next-up .primary", "/puzzles/51")
    expect(me["#my-grade"]).to_contain_text("Easy")

    tried(me, "MISSED", 51)
    tried(me, "CLEAN", 51, 6, 7)  # played again at once, which does not count
    set_clock(me, "2027-02-01T10:00Z")
    tried(me, "HINTED", 8, 9)
    me.expect_link(".next-up .primary", "/puzzles/52")
    tried(me, "HINTED", 52)
    me.expect_link(".next-up .primary", "/puzzles/51")
    tried(me, "CLEAN", 51)
    me.expect_link(".next-up .primary", "/puzzles/53")

    tried(me, "MISSED", 250)
    assert me.run_with(*GRADE) == 2
    set_clock(me, "2027-03-02T10:00Z")
    me.run_with(*CHANGE, {})
    me.expect_link(".next-up .primary", "/puzzles/250")
    me.run_with(*CHANGE, {"tries": {}, "marks": {"puzzles": ["1", "151", "999"]}})
    assert me.run_with(*GRADE) == 4
    assert me.asked == []


def test_a_run_of_days_is_by_the_local_date_through_a_change_of_the_clocks(visit):
    me = visit(path="/learn", context={"timezone_id": "America/New_York"})
    # The clocks go back on 7 November, which has 25 hours.
    for moment in ("06T23:50-04:00", "07T00:10-04:00", "07T23:40-05:00", "08T00:05-05:00"):
        set_clock(me, f"2027-11-{moment}")
        tried(me, "HINTED", 1)
    for moment, words in {
        "08T23:59-05:00": "You have played 3 days in a row.",
        "07T22:00-05:00": "You have played 3 days in a row.",
        "09T23:59-05:00": "Play today to make it 4 days in a row.",
        "10T00:01-05:00": "",
    }.items():
        set_clock(me, f"2027-11-{moment}")
        me.run_with(*CHANGE, {})
        expect(me["#up-next .run"]).to_have_text(words)


def test_the_next_step_goes_from_lessons_to_the_daily_deal_to_puzzles_but_drills_come_first(visit):
    me = visit(path="/learn")
    set_clock(me, "2027-03-01T12:00Z")
    drill = {"game": "classic", "deal": "code", "made": 1, "due": 1}
    for change, path in [
        ({"marks": {"lessons": NAMES[:3]}}, "/"),
        ({"marks": {"lessons": NAMES[4:5]}}, f"/lessons/{NAMES[5]}"),
        ({"marks": {"lessons": NAMES[1:]}}, f"/lessons/{NAMES[0]}"),
        ({"marks": {"lessons": NAMES}}, "/daily"),
        ({"attempts": {"2027-03-01": 1, "2027-03-02": 1}}, "/puzzles/1"),
        ({"marks": {}, "tries": {"7": [[1, 0]]}}, "/puzzles/7"),
        ({"drills": {"one": drill}}, "/drills"),
    ]:
        me.run_with(*CHANGE, change)
        me.expect_link("#up-next a", path)


def test_tries_and_days_are_merged_on_import_and_exported_though_kept_only_for_the_visit(visit):
    me = visit(TWO_WINNERS)
    me.run_with(*CHANGE, {"played": ["2027-01-02"], "tries": {"7": [[90_000, 1]]}})
    theirs = {"played": ["2027-01-03", "2027-01-01"], "tries": {"7": [[1, 0]], "8": [[2, 1]]}}
    file = json.dumps({"kind": "oddtrick-progress", "format": 1} | theirs)
    me.page.reload()
    keep_box(me)
    import_file(me, file.replace("01-03", "02-30").encode(), "played/1 is not a date")
    for _ in range(2):
        import_file(me, file.encode(), "Imported")
    exported = me.download("Export")
    assert exported["played"] == ["2027-01-01", "2027-01-02", "2027-01-03"]
    assert exported["tries"] == {"7": [[1, 0], [90_000, 1]], "8": [[2, 1]]}
    assert me.stored("progress") is None

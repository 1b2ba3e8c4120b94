import json

import pytest
from playwright.sync_api import expect

from oddtrick.study.lessons.catalogue import lesson_for
from tests.browser.checks import assert_accessible
from tests.browser.test_table import seven_trumps
from tests.support.paths import FIXTURES
from tests.support.positions import TWO_WINNERS

pytestmark = [pytest.mark.long, pytest.mark.both_homes]

WON = seven_trumps(1, target_score=1)
FIXTURE = FIXTURES / "browser-storage-1.json"
STORED, EXPORTED = (
    (FIXTURES / f"{name}-1.json").read_text("utf-8")
    for name in ("browser-progress", "progress-file")
)
# What progress has gained since those were written
ADDED_TO_FILES = {"drills": {}, "tries": {}, "played": []}
ADDED_TO_STORAGE = ADDED_TO_FILES | {"ownDeals": {}}
RETURNING = f"localStorage['oddtrick.progress'] ??= {json.dumps(STORED)};"
TICK = ("study/progress/totals.js", "({ mark }, name) => mark('lessons', name)")
ASLEEP = "/static/icon.svg"  # no script runs here, as in a tab that a phone has put to sleep
BAD_FILES = {
    "": "is empty",
    "<html>": "not a file of Oddtrick progress",
    EXPORTED[:200]: "damaged or cut short",
    EXPORTED.replace('"format": 1', '"format": 2'): "from a newer Oddtrick",
    EXPORTED.replace('"made": 8', '"made": "8"'): "days/2027-01-03/made is not a count",
    EXPORTED.replace('"solo"', '"__proto__"'): "an unusable name",
    json.dumps(WON.record()): "is a saved game",
}


def keep_box(me):
    me.page.get_by_role("tab", name="Progress").click()
    return me.page.get_by_label("Keep my progress")


def import_file(me, content, answer):
    with me.page.expect_file_chooser() as choosing:
        me.button("Import").press("Enter")
    choosing.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": content})
    expect(me["#progress-note"]).to_contain_text(answer)


def test_unticked_totals_last_for_the_visit_and_keeping_them_is_offered_once(visit):
    me = visit(WON)
    expect(keep_box(me)).not_to_be_checked()
    me.my_turn()
    me.button("Hint").click()
    expect(me["#hand .hinted"]).to_be_visible()
    me.finish_deal()
    for name in ("deals", "deals_won", "games", "games_won", "hints"):
        expect(me.total(name)).to_have_text("1")
    expect(me.total("tricks_won")).to_have_text("7")
    expect(me["#keep-offer"]).to_contain_text("Keep your progress")
    assert_accessible(me, "#play .result")
    me.page.reload()
    expect(me["#play .result"]).to_be_visible()
    expect(me.total("deals")).to_have_text("1")
    expect(me["#keep-offer"]).to_be_empty()

    me.go_to("/guide")  # a page that shows no progress still passes it on
    other = me.another_tab()
    expect(other.total("deals")).to_have_text("1")
    me.page.close()
    other.page.reload()
    expect(other.total("deals")).to_have_text("1")
    assert other.stored("progress") is None

    later = other.blank_tab()
    other.page.close()
    later.page.goto("/")
    expect(later["#play .result"]).to_be_visible()
    expect(later.total("deals")).to_have_text("0")


def test_tabs_that_were_out_of_touch_pool_their_ticks_and_a_reset_reaches_both(visit):
    me = visit(WON, path="/learn")
    me.run_with(*TICK, "follow-suit")
    me.page.goto(ASLEEP)
    other = me.another_tab()
    other.run_with(*TICK, "trumps")
    me.page.goto("/learn")
    expect(me["#lessons-done"]).to_contain_text("2 of")

    me.page.goto(ASLEEP)
    keep_box(other)
    other.button("Reset").click()
    me.page.goto("/learn")
    expect(me["#lessons-done"]).to_be_empty()
    other.button("Undo").click()
    expect(me["#lessons-done"]).to_contain_text("2 of")


def test_two_tabs_at_one_table_count_a_deal_once_for_the_visit(visit):
    me = visit(TWO_WINNERS)
    other = me.another_tab()
    other.my_turn()
    me.finish_deal()
    for tab in (me, other):
        expect(tab["#play .bubble"]).to_contain_text("Luck or skill")
    for tab in (me, other):
        expect(tab.total("deals")).to_have_text("1")
        expect(tab["#skill-summary"]).to_contain_text("Your one figure so far")


@pytest.mark.server_only
def test_a_tab_stops_waiting_for_a_figure_that_another_has_noted(visit):
    me = visit(path="/privacy")
    blank = me.run_with("study/progress/schema.js", "schema => schema.validProgress(null)")
    mine = blank | {"unmeasured": ["a-b-9", "c-4", "d-7", "e-2"]}
    theirs = blank | {"counted": {"a-b": 9, "c": 4, "d": 6}, "unmeasured": ["c-4"]}
    merge = "(merge, both) => { merge.mergeProgress(...both); return both[0].unmeasured }"
    waited_for = me.run_with("study/progress/merge.js", merge, [mine, theirs])
    assert waited_for == ["c-4", "d-7", "e-2"]


def test_a_visit_of_format_1_opens_whole_and_can_be_kept_for_good(visit):
    held = (FIXTURES / "browser-visit-1.json").read_text("utf-8")
    me = visit(WON, script=f"sessionStorage['oddtrick.visit'] ??= {json.dumps(held)};")
    keep_box(me).check()
    assert me.stored("progress") == json.loads(held)["progress"] | {"format": 1} | ADDED_TO_STORAGE
    assert me.page.evaluate("sessionStorage.length") == 0


def test_kept_totals_count_once_across_reloads_and_tabs_and_are_never_sent(visit):
    me = visit(WON)
    keep_box(me).check()
    other = me.another_tab()
    me.finish_deal()
    expect(other["#play .result"]).to_be_visible()
    me.page.reload()
    expect(me["#play .result"]).to_be_visible()
    for tab in (me, other):
        expect(tab.total("deals")).to_have_text("1")
    sent = {key for _, body in me.asked for key in body}
    assert sent == {"version", "move"}
    assert me.page.context.cookies() == []

    keep_box(me)
    me.button("Reset").click()
    me.page.reload()
    expect(me["#play .result"]).to_be_visible()
    expect(me.total("deals")).to_have_text("0")
    assert me.stored("progress")["games"] == {}


def test_storage_of_format_1_opens_whole_and_unticking_erases_it_until_undo(visit):
    stored = json.loads(FIXTURE.read_text("utf-8"))
    me = visit(script=f"""
      for (const [key, value] of Object.entries({json.dumps(stored)}))
        localStorage[key] = JSON.stringify(value);""")  # fmt: skip
    expect(me["#play .scoreboard"]).to_contain_text("Tricks won")
    for name, count in stored["oddtrick.progress"]["games"]["classic"]["counts"].items():
        expect(me.total(name)).to_have_text(str(count))
    expect(me.total("missed_trick")).to_have_text("2")
    keep_box(me).uncheck()
    expect(me.total("deals")).to_have_text("0")
    assert me.stored("progress") is None
    me.button("Undo").click()
    expect(keep_box(me)).to_be_checked()
    me.page.reload()
    expect(me.total("deals")).to_have_text("9")
    assert me.stored("progress") is not None


def test_a_deal_joins_the_chart_and_the_commonest_mistake_leads_to_its_lesson(visit):
    me = visit(TWO_WINNERS, script=RETURNING)
    me.my_turn()
    me.card("H2").press("Enter")  # last to play, with the ace in hand
    expect(me.card("H2")).to_have_count(0)
    me.finish_deal()
    expect(me["#play .bubble"]).to_contain_text("won 1.8 rounds on average")
    expect(me["#play .bubble"]).to_contain_text("it won 0 rounds: 1.8 worse")

    me["#tab-coach"].press("End")
    me["#skill-chart summary"].press("Enter")
    each_deal = me["#skill-chart td:last-child"]
    expect(each_deal).to_have_text(["−1.2", "0.0", "+0.7", "+1.5", "−1.8"])
    expect(me["#skill-summary"]).to_contain_text("last 5 deals: −0.2 rounds a deal")
    expect(me.total("missed_trick")).to_have_text("4")
    lesson = f"/lessons/{lesson_for('missed_trick').name}"
    me.expect_link("#suggestion a", lesson)
    assert_accessible(me, "#panel-progress")

    me.page.reload()
    expect(me["#play .bubble"]).to_contain_text("Luck or skill")
    expect(each_deal).to_have_count(5)


def test_a_deal_with_no_figure_says_why(visit):
    me = visit(TWO_WINNERS)
    me.my_turn()  # a deal that ends before the page arrives is not counted
    me.seat.change_levels(opponents="random")
    me.seat.finish_deal()
    expect(me["#play .bubble"]).to_contain_text("There is no figure, because")
    expect(me.total("deals")).to_have_text("1")
    expect(me["#skill-summary"]).to_contain_text("No figure yet.")


def test_progress_leaves_as_a_file_and_returns_once_and_a_bad_file_loses_nothing(visit):
    me = visit(WON, script=RETURNING)
    keep_box(me)
    assert me.download("Export") == json.loads(EXPORTED) | ADDED_TO_FILES
    for content, cause in BAD_FILES.items():
        import_file(me, content.encode(), cause)
    assert me.stored("progress") == json.loads(STORED) | ADDED_TO_STORAGE

    for _ in range(2):
        me.button("Reset").press("Enter")
    expect(me.total("deals")).to_have_text("0")
    me.button("Undo").press("Enter")
    assert me.download("Export") == json.loads(EXPORTED) | ADDED_TO_FILES

    keep_box(me).press("Space")
    for encoding in ("utf-8", "utf-16"):
        import_file(me, EXPORTED.encode(encoding), "Tick the box to keep it")
        assert me.download("Export") == json.loads(EXPORTED) | ADDED_TO_FILES
    expect(me.total("deals")).to_have_text("4")
    assert me.stored("progress") is None
    assert me.asked == []

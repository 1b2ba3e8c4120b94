import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.test_table import FULL

pytestmark = [pytest.mark.long, pytest.mark.both_homes]

BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no'); } });"


def test_a_reload_resumes_the_deal_and_the_coachs_log(visit):
    me = visit()
    for _ in range(2):
        me.play()
    me.my_turn()
    before = me.cards(), me.text("#play"), me.coach_log()
    me.page.reload()
    me.my_turn()
    assert (me.cards(), me.text("#play"), me.coach_log()) == before


def test_two_tabs_stay_in_step(visit):
    me = visit(FULL)
    other = me.another_tab()
    for mover, watcher, left in ((me, other, 12), (other, me, 11)):
        mover.play()
        expect(watcher["#hand button"]).to_have_count(left)
    assert me.my_turn()
    assert other.my_turn()
    assert me.text("#play") == other.text("#play")


@pytest.mark.server_only
def test_the_page_says_when_the_server_is_away_and_recovers_by_itself(visit, server):
    me = visit(FULL)
    me.play()
    me.my_turn()
    server.stop()
    me["#hand .playable"].first.click()
    expect(me.page.get_by_role("alert")).to_contain_text("cannot be reached")
    server.restart()
    expect(me["#hand button"]).to_have_count(11)
    expect(me["#trouble"]).to_be_empty()


def lose_request(route):
    route.abort()


def lose_answer(route):
    route.fetch()
    route.abort()


@pytest.mark.server_only
@pytest.mark.parametrize("lose", [lose_request, lose_answer])
def test_an_action_lands_once_though_it_is_lost_on_the_way(visit, server, lose):
    me = visit(FULL)
    me.play()
    for path, press, left in (
        ("moves", lambda: me["#hand .playable"].first.click(), 11),
        ("hint", me["#hint"].click, 11),
        ("take-back", me["#take-back"].click, 12),
    ):
        me.my_turn()
        me.page.route(f"**/{path}", lose, times=1)
        with me.page.expect_response(f"**/{path}"):
            press()
        expect(me["#hand button"]).to_have_count(left)
        expect(me["#trouble"]).to_be_empty()
    me.play()  # it goes after any request that is still to be sent
    table = server.services.tables.access(me.seat.id, me.seat.token).table
    assert [len(table.steps_by("S", kind)) for kind in ("move", "hint", "take_back")] == [3, 1, 1]


@pytest.mark.server_only
def test_a_request_that_is_not_sent_again_says_so_and_the_notice_goes(visit):
    me = visit(FULL)
    me.my_turn()
    me.page.route("**/deal", lose_request, times=1)
    me.button("Settings").click()
    me["#make-link"].click()
    expect(me["#link-note"]).to_contain_text("start it again, then try once more")
    expect(me["#trouble"]).to_be_empty()


@pytest.fixture
def watchful(monkeypatch):
    monkeypatch.setattr("oddtrick.server.presence.CHECK_SECONDS", 0.1)


@pytest.mark.server_only
def test_the_page_follows_a_database_that_was_put_back(watchful, visit, engine):
    me = visit(FULL)
    me.play()
    me.my_turn()
    with engine.begin() as db:
        db.exec_driver_sql("DELETE FROM table_events WHERE version > 1")
        db.exec_driver_sql("UPDATE tables SET version = 1")
    expect(me["#hand button"]).to_have_count(13)


@pytest.mark.server_only
def test_a_table_that_has_expired_is_replaced_with_a_word(watchful, visit, engine):
    me = visit(FULL)
    me.play()
    with engine.begin() as db:
        db.exec_driver_sql("DELETE FROM tables")
    expect(me["#play .bubble"]).to_contain_text("no longer there")
    assert len(me.cards()) == 13


def test_blocked_storage_stops_neither_play_nor_a_reload(visit):
    me = visit(script=BLOCKED)
    me.choose("Never")
    me.play()
    me.page.get_by_role("tab", name="Progress").click()
    me.page.get_by_label("Keep my progress").click()
    expect(me[".keep-box"]).to_contain_text("will not store")
    me.page.reload()
    assert len(me.cards()) == 12


@pytest.mark.parametrize(
    "junk",
    ["{", "null", "7", '{"format":1,"last":"a","games":{"a":{"id":"../x","counts":7}},"speed":[]}'],
)
def test_damaged_storage_never_stops_play(visit, junk):
    names = "['tables', 'house-rules', 'levels', 'settings', 'progress', 'learnt']"
    me = visit(script=f"for (const n of {names}) localStorage['oddtrick.' + n] = '{junk}';")
    me.play()
    expect(me.total("deals")).to_have_text("0")


@pytest.mark.server_only
def test_a_card_pressed_before_the_last_move_is_answered_is_still_played(visit):
    me, held = visit(FULL), []
    me.page.route("**/moves", lambda route: held.append((route, route.fetch())), times=1)
    me.play()
    me.my_turn()
    me["#hand .playable"].first.press("Enter")
    route, answer = held[0]
    route.fulfill(response=answer)
    expect(me["#hand button"]).to_have_count(11)


def test_a_page_whose_script_did_not_arrive_says_so_and_can_be_loaded_again(visit):
    me = visit(FULL, path="/privacy")
    me.page.route("**/pacer.js", lambda route: route.abort())
    me.page.goto("/")
    expect(me["#load-fault"]).to_be_visible()
    me.page.unroute("**/pacer.js")
    assert_accessible(me, "#load-fault")
    me.button("Load it again").click()
    assert len(me.cards()) == 13
    expect(me["#load-fault, .arriving"].filter(visible=True)).to_have_count(0)

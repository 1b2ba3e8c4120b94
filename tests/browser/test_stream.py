"""The page's reader of the pushed feed, on a poor network."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.test_table import FULL

pytestmark = pytest.mark.long

STREAM = "**/stream?*"
HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
SLEEP = "() => { const now = Date.now; Date.now = () => now() + 60_000; }"
SCRIPT = "text/javascript"
SHELL = """import { start } from "./pages/table.js";
import { beginPage, endPage } from "./lib/page-lifetime.js";
window.page = { abort: endPage };
document.documentElement.classList.add("scripted");
start(beginPage());"""


def set_hidden(visitor, hidden):
    visitor.page.evaluate(HIDE, hidden)


def is_stream(request):
    return "/stream" in request.url


def test_moves_are_pushed_and_no_address_holds_the_token(visit):
    me = visit(FULL)
    me.my_turn()
    asked = len(me.requests)
    me.seat.move()
    expect(me["#hand button"]).to_have_count(12)
    assert [r.url for r in me.requests[asked:] if not is_stream(r)] == []
    assert not any(me.seat.token in request.url for request in me.requests)


def test_a_hidden_tab_lets_go_and_catches_up_when_shown(visit):
    me = visit(FULL)
    me.play()
    me.my_turn()
    with me.page.expect_event("requestfailed", is_stream):
        set_hidden(me, True)
    me.seat.move()
    set_hidden(me, False)
    expect(me["#hand button"]).to_have_count(11)


def test_a_stream_that_has_been_silent_too_long_is_opened_again(visit):
    me = visit(FULL)
    me.play()
    me.my_turn()
    with me.page.expect_request(is_stream) as again:
        me.page.evaluate(SLEEP)
    assert again.value.url.endswith(f"since={me.seat.state['version']}")


def test_a_full_server_is_waited_for_and_the_table_is_kept(visit):
    me = visit(FULL)
    me.my_turn()
    full = {"status": 429, "headers": {"Retry-After": "1"}, "json": {"detail": "It is full."}}
    me.page.route(STREAM, lambda route: route.fulfill(**full))
    me.page.reload()
    expect(me["#trouble"]).to_have_text("It is full.")
    me.play()  # with no stream, what followed is asked for
    me.page.unroute(STREAM)
    me.seat.move()
    expect(me["#hand button"]).to_have_count(11)
    expect(me["#trouble"]).to_be_empty()


def test_a_server_that_repeats_itself_or_is_behind_shows_nothing_twice(visit):
    me = visit(FULL)
    behind = me.seat.feed
    me.play()
    me.my_turn()
    told = me.text("#spoken-log")
    body = "".join(f"data: {json.dumps(feed)}\n\n" for feed in (behind, me.seat.feed, behind))
    me.page.route(STREAM, lambda route: route.fulfill(body=body), times=1)
    with me.page.expect_response("**/feed?*"):
        me.page.evaluate("dispatchEvent(new Event('online'))")
    me.my_turn()
    assert me.text("#spoken-log") == told
    assert len(me.cards()) == 12


def test_a_table_lets_go_of_its_stream_and_the_keys_when_its_page_ends(visit):
    me = visit(FULL, path="/privacy")
    me.page.route("**/shell.js", lambda route: route.fulfill(body=SHELL, content_type=SCRIPT))
    with me.page.expect_response(is_stream):
        me.page.goto("/")
    me.my_turn()
    with me.page.expect_event("requestfailed", is_stream):
        me.page.evaluate("page.abort()")
    asked, said = len(me.requests), me.text("#play .bubble")
    me.page.keyboard.press("a")
    me.page.evaluate("dispatchEvent(new Event('online'))")
    assert me.text("#play .bubble") == said
    assert me.requests[asked:] == []

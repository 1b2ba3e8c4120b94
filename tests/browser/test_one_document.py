"""On the static site the pages take turns in one document, so that Python starts only once."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.test_table import FULL
from tests.browser.visitor import PHONE

pytestmark = pytest.mark.static_only

LISTENERS = "[window, document].map(each => Object.values(getEventListeners(each)).flat().length)"


def follow(me, name):
    me.page.get_by_role("link", name=name).filter(visible=True).first.click()


def held_back(me, name):
    """Keep a file from arriving, until the function that this returns is called."""
    held = []
    me.page.context.route(f"**/{name}", lambda route: held.append(route))

    def release():
        while not held:
            me.page.wait_for_timeout(50)
        held.pop().continue_()

    return release


def test_a_player_plays_reviews_and_learns_with_one_start_of_python(visit):
    me = visit()
    me.finish_deal()
    started = me.page.evaluate("performance.timeOrigin")
    follow(me, "Review")
    expect(me["#narration .felt"]).to_be_visible()
    me.expect_link("#to-table", "/")

    follow(me, "Learn")
    follow(me, "Start lesson 1")
    expect(me["#play .bubble"]).to_contain_text("Welcome!")

    follow(me, "Guide")
    follow(me, "German whist")
    follow(me, "Play it")
    me.button("Deal the cards").click()
    expect(me["#play .seat"]).to_have_count(2)
    assert len(me.cards()) == 13
    assert me.page.evaluate("performance.timeOrigin") == started
    assert sorted(worker.evaluate("name") for worker in me.page.workers) == ["searches", "tables"]


def test_back_and_forward_return_to_the_place_and_the_game(visit):
    me = visit(FULL)
    me.play()
    me.my_turn()
    cards = me.cards()
    me.go_to("/guide/classic")
    me.page.evaluate("scrollTo(0, 900)")
    me.go_to("/learn")
    assert me.page.evaluate("scrollY") == 0
    me.page.go_back()
    expect(me["h1"]).to_contain_text("classic whist")
    expect(me["html"]).to_have_js_property("scrollTop", 900)
    me.page.go_back()
    assert me.cards() == cards
    me.page.go_forward()
    expect(me.page).to_have_title(re.compile("classic whist", re.IGNORECASE))


def test_a_page_that_is_left_stops_listening(visit):
    me = visit(FULL, path="/guide")
    session = me.page.context.new_cdp_session(me.page)
    counts = []
    for _ in range(2):
        for path, part in (
            ("/", "#hand .playable"),
            ("/lessons/trumps", "#play .bubble"),
            ("/deals", "#opening"),
            ("/drives/new", "#names"),
            ("/guide", "h1"),
        ):
            me.go_to(path)
            expect(me[part].first).to_be_visible()
        question = {"expression": LISTENERS, "includeCommandLineAPI": True, "returnByValue": True}
        counts.append(session.send("Runtime.evaluate", question)["result"]["value"])
    assert counts[0] == counts[1]


def test_a_first_visit_has_a_quiz_which_waits_to_be_left(visit):
    me = visit(path="/privacy", size=PHONE, teach="first")
    release = held_back(me, "core.zlib")
    me.page.goto("/")
    expect(me["#start-up"]).to_contain_text("Not ready yet")
    me.expect_link("#quiz .course-offer a", "/course")
    assert_fits(me)
    me["#quiz .trick"].get_by_role("button", name="queen of hearts").click()
    expect(me["#quiz .bubble"]).to_contain_text("Yes!")
    me.button("Next question").click()
    me["#quiz .trick"].get_by_role("button", name="king of diamonds").click()
    expect(me["#quiz .bubble"]).to_contain_text("Not that one.")
    assert_accessible(me)
    release()
    me.button("Start playing").click()
    assert len(me.cards()) == 13
    expect(me["#play .course-offer"]).to_be_in_viewport()
    assert_fits(me)


def test_a_later_visit_draws_the_table_before_python_and_keeps_a_tapped_card(visit):
    me = visit(FULL)
    me.play()
    me.my_turn()
    cards, card = me.cards(), me.seat.state["legal_moves"][0]
    release = held_back(me, "core.zlib")
    me.page.reload()
    assert me.cards() == cards
    me.card(card).click(force=True)
    expect(me["#play .bubble"]).to_contain_text("will be played as soon as the table is ready")
    assert me.cards() == cards
    release()
    expect(me.card(card)).to_have_count(0)
    assert ["S", card] in me.seat.state["history"]


def test_a_copy_of_the_table_from_another_release_is_passed_over(visit):
    me = visit(FULL)
    me.my_turn()
    cards, copy = me.cards(), me.stored("scene")
    del copy["release"]  # as the first releases stored it
    for seat in copy["frames"][-1]["scene"]["seats"]:
        del seat["side"]
    me.page.evaluate("copy => { localStorage['oddtrick.scene'] = JSON.stringify(copy) }", copy)
    release = held_back(me, "core.zlib")
    me.page.reload()
    expect(me["#quiz"]).to_be_visible()
    expect(me["#play"]).to_be_hidden()
    release()
    assert me.cards() == cards

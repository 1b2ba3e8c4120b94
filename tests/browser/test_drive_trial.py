"""Trying a drive against computer players, and rehearsing one."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.keyboard import press
from tests.browser.visitor import PHONE
from tests.support.drives import Trialist, play_to_the_end

pytestmark = pytest.mark.long


def play_out(me, services):
    """The cards are played behind the page's back, which is quicker."""
    me.my_turn()
    ticket = me.page.evaluate("history.state")
    tricks = play_to_the_end(services, ticket["id"], ticket["token"])
    me.page.reload()
    expect(me["#play .result"]).to_contain_text(f"so you each score {tricks}.")
    return tricks


def test_a_trial_is_played_by_keyboard_and_leaves_my_own_game_alone(visit, services, server):
    me = visit(path="/drives/try", size=PHONE)
    assert_accessible(me)
    with me.page.expect_navigation():
        press(me, "#start button", "Enter")
    me.play()
    me.my_turn()
    expect(me["#drive-room"]).to_be_in_viewport()
    expect(me["#play .scoreboard"]).to_contain_text(re.compile(r"Hand\s*1/6"))
    expect(me["#play .seat .person"]).to_have_text([re.compile("^Robot ")] * 3)
    assert_fits(me)
    expect(me.side_panel()).to_be_visible()
    expect(me["#new-deal"]).to_be_hidden()
    me.close_more()

    me.page.goto("/drives/try")
    press(me, "#unfinished a", "Enter")
    expect(me.button("Carry on with hand 1")).to_be_focused()
    with me.page.expect_navigation():
        me.page.keyboard.press("Enter")
    assert len(me.cards()) == 12
    tricks = play_out(me, services)
    assert "in=drive" in me["#review"].get_attribute("href")
    press(me, "#drive-on", "Enter")
    won = tricks > 6
    news = f"You {'won' if won else 'lost'} hand 1, {tricks}–{13 - tricks}"
    expect(me["#news"]).to_have_text(news)
    expect(me["#outcome"]).to_contain_text("move up to table 2" if won else "stay at table 1")
    assert_accessible(me)
    assert not me.page.evaluate("document.documentElement.scrollWidth > innerWidth")

    server.stop()
    me.page.keyboard.press("Enter")
    expect(me["#trouble"]).to_contain_text("cannot be reached")
    server.restart()
    expect(me["#trouble"]).to_be_empty()
    with me.page.expect_navigation():
        me.page.keyboard.press("Enter")
    expect(me["#play .scoreboard"]).to_contain_text(re.compile(rf"Your total\s*{tricks}\b"))
    expect(me["#play .trumps"]).to_contain_text("diamonds")
    assert me.stored("tables") is None


def test_the_last_hand_leads_to_the_prizes_and_adds_nothing_to_progress(visit, client):
    trial = Trialist.starting(client, hands=1, tables=2, movement="fixed_pairs")
    table = trial.table()
    while len(table.state["hand"]) > 1:
        table.move()
    keeping = """localStorage['oddtrick.progress'] ??= '{"format": 1}'"""
    me = visit(path=f"/#table={table.id}.{trial.token}", script=keeping)
    me.finish_deal()
    me.page.get_by_role("link", name="See the prizes").click()
    expect(me["#news"]).to_have_text(re.compile(r"You came (joint )?\w+ of 4 pairs"))
    winners = [prize["winners"][0]["name"] for prize in trial.catch_up()["prizes"]]
    expect(me["#prizes strong"]).to_have_text(winners)
    expect(me["#leaders tbody tr"]).to_have_count(8)
    expect(me["#play"]).to_be_hidden()
    assert me.stored("progress") == {"format": 1}
    assert_accessible(me)

    trial.change("discard")
    me.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(me["#obstacle"]).to_contain_text("has been deleted")


def test_a_rehearsal_opens_at_the_desk_which_makes_up_the_scores(visit):
    me = visit(path="/drives/rehearse")
    assert_accessible(me)
    press(me, "#start button", "Enter")
    expect(me["#demonstration"]).to_contain_text("This is a rehearsal")
    me.button("Make up the scores").click()
    expect(me["main"]).to_contain_text("Every score is in")

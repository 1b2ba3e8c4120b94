"""Leaving the player's own game, for the first lesson, another try or the deal of the day."""

import json
import re
from datetime import date, datetime
from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect

import oddtrick
from oddtrick.app.deal_codes import read_code, write_code
from oddtrick.rules.starting import moves_of
from oddtrick.study.daily import deal_of
from tests.browser.checks import assert_accessible
from tests.browser.test_progress import RETURNING, STORED
from tests.browser.visitor import PHONE
from tests.support.positions import TWO_WINNERS, positions
from tests.support.seated import Seated

pytestmark = [pytest.mark.long, pytest.mark.both_homes]

OWN = oddtrick.new_game(seed=7)


def hurry_through(me):
    """Play one card in the page, and the rest over HTTP. Returns the tricks that our side won."""
    me.play()
    ticket = me.page.evaluate("history.state")
    tricks = Seated(me.seat.client, ticket["id"], ticket["token"]).finish_deal()["tricks"]
    me.page.reload()  # or the page would act out every card
    expect(me["#play .result"]).to_be_visible()
    return tricks["N"] + tricks["S"]


def test_another_try_at_any_seat_touches_neither_the_game_nor_progress(visit):
    start = [now for now in positions(oddtrick.new_game(seed=8)) if now.turn == "W"][-1]
    link = f"/#deal={write_code(start.record())}&for=retry&seat=W"
    me = visit(TWO_WINNERS, path=link, script=RETURNING)
    before = me.seat.state
    assert me.cards() == list(start.view("W").hand)
    expect(me["#play .bubble"]).to_contain_text("goes on from round 13")
    me.page.reload()
    me["#hand button"].press("Enter")
    expect(me["#review"]).to_be_focused()
    review = dict(parse_qsl(me["#review"].get_attribute("href").partition("#")[2]))
    assert review["seat"] == "W"
    assert moves_of(read_code(review["deal"]))[: len(moves_of(start))] == moves_of(start)

    me.button("Try again").press("Enter")
    assert me.cards() == list(start.view("W").hand)
    me.button("My game").press("Enter")
    expect(me.card("HA")).to_be_visible()
    assert (me.seat.state, me.stored("progress")) == (before, json.loads(STORED))

    me.button("Settings").press("Enter")
    saved = oddtrick.from_record(me.download("Save this game"))
    assert list(saved.view("S").hand) == before["hand"]


def test_the_deal_of_the_day_is_scored_against_the_computer_and_the_first_result_stands(visit):
    me = visit(OWN, path="/privacy", size=PHONE)
    me.page.clock.set_fixed_time(datetime(2027, 1, 31, 23, 30))
    me.go_to("/daily")
    me.page.get_by_role("link", name="Play today's deal").press("Enter")
    assert set(me.cards()) == set(deal_of(date(2027, 1, 31)).view("S").hand)

    me.my_turn()
    me.button("Hint").press("Enter")
    expect(me["#hand .hinted"]).to_be_visible()
    made = hurry_through(me)
    score = f"{made - 4.2:+.1f}".replace("-", "−")
    line = f"Oddtrick, 31 January 2027: {score} against the computer (1 hint)"
    expect(me["#share .share-line"]).to_have_text(line)
    assert_accessible(me, "#play .result")

    me.button("Try again").press("Enter")
    expect(me["#play .bubble"]).to_contain_text("attempt 2")
    hurry_through(me)
    expect(me["#share .share-line"]).to_contain_text("(attempt 2)")

    me.go_to("/daily")
    expect(me["#results tbody .small"]).to_have_text("1 hint")
    expect(me["#results td"]).to_have_text([str(made), "4.2", score])
    expect(me["#play-daily"]).to_have_text("Play it again (attempt 3)")
    assert_accessible(me)
    me.page.get_by_label("Keep my progress").press("Space")
    assert me.stored("progress")["games"] == {}


@pytest.mark.server_only
def test_the_days_score_is_asked_for_until_it_comes_even_if_the_player_leaves(visit):
    me = visit(OWN, path="/daily")
    me.page.get_by_role("link", name="Play today's deal").click()
    me.page.route("**/api/luck", lambda route: route.abort())
    hurry_through(me)
    expect(me["#share"]).to_contain_text("has not arrived yet")
    me.go_to("/daily")
    me.page.get_by_role("link", name="See my score").click()
    expect(me["#share"]).to_contain_text("has not arrived yet")
    me.page.unroute("**/api/luck")
    expect(me["#share .share-line"]).to_have_text(re.compile("against the computer$"))
    me.button("No thanks").click()
    me.go_to("/daily")
    expect(me["#results tbody tr"]).to_have_count(1)
    expect(me["#play-daily"]).to_have_text("Play it again (attempt 2)")
    assert me.stored("progress") is None


def test_of_two_tables_opened_for_the_day_only_one_is_a_first_attempt(visit):
    me = visit(OWN, path="/daily")
    link = me.page.get_by_role("link", name="Play today's deal").get_attribute("href")
    me.go_to(link)
    me.my_turn()
    other = me.another_tab(link)
    other.play()
    hurry_through(me)
    expect(me["#share .share-line"]).to_contain_text("(attempt 2)")


def test_an_attempt_stored_without_its_table_is_not_counted_again(visit):
    me = visit(OWN, path="/daily")
    me.page.get_by_label("Keep my progress").check()
    me.page.get_by_role("link", name="Play today's deal").click()
    me.play()
    me.my_turn()
    unnamed = json.dumps(me.stored("progress") | {"counted": {}})
    me.page.evaluate("text => localStorage['oddtrick.progress'] = text", unnamed)
    me.page.reload()
    hurry_through(me)
    expect(me["#share .share-line"]).to_have_text(re.compile("against the computer$"))
    assert list(me.stored("progress")["attempts"].values()) == [1]

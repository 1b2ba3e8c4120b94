"""Every unfinished game can be found again and carried on."""

import json

import pytest
from playwright.sync_api import expect

import oddtrick
from oddtrick.app.deal_codes import write_code
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.visitor import PHONE
from tests.support.paths import FIXTURES
from tests.support.positions import TWO_WINNERS

pytestmark = [pytest.mark.long, pytest.mark.both_homes]

OWN = oddtrick.new_game(seed=7)
LINK = f"/#deal={write_code(oddtrick.new_game(seed=8).record())}"
NAMES = "#unfinished h2"


def link(me, name):
    return me.page.get_by_role("link", name=name).first


def test_a_half_played_deal_of_the_day_waits_after_my_game(visit):
    me = visit(OWN, path="/daily", size=PHONE)
    link(me, "Play today's deal").click()
    me.play()
    left = me.cards()
    me.use_tool("My game")
    expect(me["#left-unfinished"]).to_contain_text("The deal of")
    me.my_turn()
    assert_fits(me)
    me.go_to("/daily")
    link(me, "Carry on with today's deal").click()
    assert me.cards() == left
    expect(me.side_panel().get_by_role("button", name="My game")).to_be_visible()


def test_an_opened_game_waits_after_learn_and_then_play(visit):
    me = visit(OWN, path=f"{LINK}&for=file")
    me.play()
    left = me.cards()
    link(me, "Learn").click()
    me["header"].get_by_role("link", name="Play", exact=True).click()
    me["#left-unfinished a"].click()
    expect(me["#hand button"]).to_have_count(12)
    assert me.cards() == left
    assert me.stored("tables")["games"]["classic"]["id"] == me.seat.id


@pytest.mark.parametrize(
    ("purpose", "name"), [("&for=retry", "Your second try"), ("", "A friend's deal")]
)
def test_a_side_table_is_listed_after_its_tab_is_closed(visit, purpose, name):
    me = visit(OWN, path=LINK + purpose)
    me.play()
    left = me.cards()
    later = me.blank_tab()
    me.page.close()
    later.page.goto("/unfinished")
    expect(later[NAMES]).to_have_text([f"{name}: Classic whist"])
    link(later, "Carry on").click()
    assert later.cards() == left
    assert later.stored("tables")["games"]["classic"]["id"] == me.seat.id


@pytest.mark.server_only
def test_the_games_page_begins_with_an_unfinished_game_and_its_score(visit):
    me = visit(OWN, path="/games", size=PHONE)
    expect(me["#carry-on-with"]).to_be_hidden()
    me.go_to("/")
    me.play()
    me.my_turn()
    left, won = me.cards(), me.seat.state["tricks"]
    me.go_to("/games")
    first = me[".tiles > li"].first
    us, them = won["N"] + won["S"], won["E"] + won["W"]
    expect(first).to_contain_text(f"Us {us}, Them {them}")
    expect(first).to_contain_text("12 cards in your hand")
    expect(first.locator(".picture svg")).to_be_in_viewport()
    link(me, "Carry on").click()
    assert me.cards() == left


def test_a_game_that_another_replaces_is_listed_until_it_is_over(visit):
    me = visit(oddtrick.new_game(seed=7, target_score=1), path="/games/classic")
    me.seat.move(me.seat.state["legal_moves"][0])  # so only its ticket is in the browser
    me.button("Deal the cards").click()
    expect(me["#hand button"]).to_have_count(13)
    me.play()
    me.go_to("/unfinished")
    expect(me[NAMES]).to_have_text(["Your game: Classic whist"] * 2)
    me["#unfinished a"].last.click()
    assert set(me.cards()) == set(me.seat.state["hand"])
    me.seat.finish_deal()
    me.page.reload()
    expect(me["#play .result"]).to_be_visible()
    me.go_to("/unfinished")
    expect(me[NAMES]).to_have_count(1)


def test_a_list_of_format_1_opens_whole_and_loses_only_what_is_removed_or_gone(visit):
    listed = (FIXTURES / "browser-unfinished-1.json").read_text("utf-8")
    script = f"localStorage['oddtrick.unfinished'] ??= {json.dumps(listed)};"
    me = visit(TWO_WINNERS, path="/unfinished", script=script)
    expect(me[NAMES]).to_have_text(["The deal of 3 January 2027", "Your game: German whist"])
    expect(me["#unfinished li"].last).to_contain_text("2 deals played, 1 card in your hand")
    assert_accessible(me)
    me["#unfinished button"].first.click()
    expect(me[NAMES]).to_have_count(1)
    me.button("Undo").click()
    assert me.stored("unfinished") == json.loads(listed)

    link(me, "Carry on").click()
    expect(me["#play .bubble"]).to_contain_text("no longer there")
    me.go_to("/unfinished")
    expect(me[NAMES]).to_have_text(["Your game: German whist"])

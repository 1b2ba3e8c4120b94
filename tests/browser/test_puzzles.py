import re

import pytest
from playwright.sync_api import expect

from oddtrick.study.puzzles.collection import all_puzzles
from oddtrick.study.puzzles.moment import Moment
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.keyboard import press
from tests.browser.visitor import PHONE

pytestmark = [pytest.mark.long, pytest.mark.both_homes]


def key_in(me, card):
    """Choose a card, and read on until the table asks again or is finished."""
    expect(me["#play"]).to_have_attribute("data-asking", "true")
    press(me, "#hand", "Home")
    for _ in range(me.cards().index(card)):
        me.page.keyboard.press("ArrowRight")
    me.page.keyboard.press("Enter")


def read_on(me, until):
    """Press Enter each time that the Coach waits."""
    waits = me["#carry-on:focus:visible"]
    while True:
        expect(waits.or_(until).first).to_be_visible()
        if until.is_visible():
            return
        me.page.keyboard.press("Enter")


def test_a_puzzle_is_found_missed_hinted_and_solved_by_keyboard_alone(visit):
    puzzle = all_puzzles()[0]
    start = Moment(puzzle.position.game())
    me = visit(path="/puzzles")
    assert_accessible(me)
    press(me, "#keep input", "Space")
    press(me, ".next-up .primary", "Enter")
    expect(me["#puzzle"]).to_contain_text("Puzzle 1")

    key_in(me, start.worse[0])
    expect(me["#coach-log [data-kind=wrong]"]).to_contain_text(f"and you need {puzzle.goal}")
    read_on(me, until=me["#play[data-asking=true] #hand .tried"])
    me.page.keyboard.press("?")
    expect(me["#play .bubble"]).to_have_attribute("data-kind", "hint")
    assert_accessible(me)

    line = start.line(lambda moment: moment.model)
    *chosen, _ = (card for moment, card in line if moment.game.turn == "S")
    for card in chosen:
        key_in(me, card)
        expect(me.card(card)).to_have_count(0)
    read_on(me, until=me["#next:focus"])
    assert me.text("#play .status") == "Solved!"
    me.page.keyboard.press("Enter")
    expect(me["#puzzle"]).to_contain_text("Puzzle 2")
    me.go_to("/puzzles")
    expect(me[".next-up .solved"]).to_have_text(f"1 of {len(all_puzzles())} solved")
    me.expect_link(".next-up .primary", "/puzzles/2")
    assert [result for _, result in me.stored("progress")["tries"]["1"]] == [0]


def test_a_famous_deal_is_played_by_keyboard_and_then_tells_its_story(visit):
    me = visit(path="/famous/deschapelles-coup", size=PHONE, theme="dark")
    expect(me["#story p"].first).to_be_hidden()
    for card in ("HK", "H2", "H3", "H4"):
        key_in(me, card)
        expect(me.card(card)).to_have_count(0)
    read_on(me, until=me["#watch-it:focus"])
    assert "Your side took 8 rounds." in me.text("#play .bubble")
    expect(me["#story p"].first).to_contain_text("The famous card is")
    assert_accessible(me)
    me.page.keyboard.press("Enter")
    expect(me["#play .bubble"]).to_contain_text("Here is the famous play")


def test_no_open_card_is_covered_on_a_phone(visit):
    crowded = max(all_puzzles(), key=lambda p: (p.position.size, len(p.position.played)))
    me = visit(path=f"/puzzles/{crowded.number}", size=PHONE)
    for path in (None, "/famous/grand-coup"):
        if path:
            me.go_to(path)
        expect(me["#play"]).to_have_attribute("data-asking", "true")
        assert me["#play .tile"].count() > 12
        assert_fits(me)


def test_the_bar_keeps_to_one_row_on_the_narrowest_phone(visit):
    me = visit(path="/famous/grand-coup", size={"width": 320, "height": 568})
    for path in (None, "/lessons/trumps", "/review"):
        if path:
            me.go_to(path)
        expect(me[".bar .button"]).to_be_visible()
        assert me[".bar"].bounding_box()["height"] < 50, path


def test_a_puzzle_names_and_follows_its_theme_only_if_it_was_chosen_by_that_theme(visit):
    number = next(puzzle.number for puzzle in all_puzzles() if puzzle.themes == ("finesse",))
    me = visit(path=f"/puzzles/{number}?theme=finesse")
    expect(me["#next"]).to_have_attribute("href", re.compile(r"/puzzles/\d+/?\?theme=finesse$"))
    expect(me[".heading"]).to_be_visible()
    assert "· The finesse" in me.text(".heading")
    me.go_to(f"/puzzles/{number}?theme=squeeze")
    expect(me["#next"]).to_have_attribute("href", re.compile(r"/puzzles/\d+/?$"))
    expect(me[".heading"]).to_be_visible()
    assert "·" not in me.text(".heading")

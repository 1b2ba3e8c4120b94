import re

import pytest
from playwright.sync_api import expect

import oddtrick
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.test_table import FULL, TRUMPED
from tests.browser.visitor import PHONE
from tests.support.stand_in import unsteady_move

pytestmark = [pytest.mark.long, pytest.mark.both_homes]


def choose_level(me, role, level):
    me.button("Settings").click()
    me.page.get_by_role("group", name=role).get_by_label(level).check()
    me.button("Done").click()


def test_levels_are_chosen_told_with_the_seats_and_remembered_for_other_games(visit):
    me = visit()
    expect(me["#play .level"]).to_have_text(["steady", "club player", "steady"])
    cards = me.cards()
    choose_level(me, "Your opponents", "Random")
    expect(me["#play .level"]).to_have_text(["random", "club player", "random"])
    assert me.cards() == cards
    me.use_tool("Watch a deal")
    expect(me["#narration .level"]).to_have_text(["club player", "random"] * 2)

    me.go_to("/games/german")
    expect(me.page.get_by_role("group", name="Your partner")).to_be_hidden()
    only_choice = me.page.get_by_role("group", name="The computer's level")
    expect(only_choice.get_by_label("Random")).to_be_checked()
    only_choice.get_by_label("Club").check()
    expect(me.page.get_by_label("My house rules")).not_to_be_checked()
    me.button("Deal the cards").click()
    expect(me["#play .level"]).to_have_text(["club player"])


@pytest.mark.server_only
def test_the_expert_puts_a_figure_on_each_legal_card_until_the_position_changes(visit):
    me, choice = visit(TRUMPED, size=PHONE), unsteady_move(TRUMPED.view("S"))
    me.my_turn()
    me.page.keyboard.press("e")
    expect(me["#hand .figure"]).to_have_text(["7.0", "6.5"] if choice == "HJ" else ["6.5", "7.0"])
    assert (
        me.card(choice)
        .get_attribute("aria-label")
        .endswith("hearts, about 7 rounds, the expert's choice")
    )
    expect(me["#play .bubble"]).to_contain_text("estimates the rounds that your side will get")
    expect(me.page.get_by_role("log")).to_contain_text("Expected rounds:")
    assert_fits(me)
    assert_accessible(me)
    me.play()
    expect(me[".figure"]).to_have_count(0)
    expect(me["#play .bubble"]).not_to_contain_text("estimates")


def test_each_call_is_given_its_expected_points(visit):
    game = oddtrick.new_game("solo", seed=3)
    me = visit(game, size=PHONE, theme="dark")
    me.my_turn()
    me.button("Ask the expert").click()
    expect(me["#choices .figure"]).to_have_count(len(me.seat.state["legal_moves"]))
    worth = re.compile(r"about [+−]?[\d.]+ points?, the expert's")
    expect(me["#choices button:has(.chosen)"]).to_contain_text(worth)
    assert_fits(me)
    assert_accessible(me, "#play")


def test_experts_play_a_deal_to_its_end(visit):
    me = visit(TRUMPED)
    me.my_turn()
    choose_level(me, "Your opponents", "Expert")
    expect(me["#play .level"]).to_have_text(["expert", "steady", "expert"])
    me.finish_deal()
    expect(me.total("deals")).to_have_text("1")


@pytest.mark.server_only
def test_a_notice_shows_while_the_expert_is_slow_to_start_and_then_it_answers(visit, search):
    me = visit(FULL, size=PHONE)
    me.my_turn()
    with search.made_to("start"):
        me.button("Ask the expert").click()
        expect(me["#expert-notice"]).to_contain_text("The expert is")
        expect(me["#trouble"]).to_be_empty()
        assert_fits(me)
    expect(me["#hand .figure"]).to_have_count(13)
    expect(me["#expert-notice"]).to_be_empty()


@pytest.mark.server_only
def test_asking_again_while_the_expert_thinks_starts_no_second_search(visit, search):
    me = visit(TRUMPED)
    me.my_turn()
    with search.made_to("think"):
        for _ in range(3):
            me.page.keyboard.press("e")
        search.wait_until_held()
    expect(me["#hand .figure"]).to_have_count(2)
    assert me.times_asked("/ask-expert") == 1


@pytest.mark.server_only
def test_a_thinking_expert_can_be_overruled_and_its_move_needs_no_slow_poll(visit, search):
    no_slow_poll = """{
      const wait = setTimeout;
      window.setTimeout = (job, ms) => ms === 1000 ? 0 : wait(job, ms);
    }"""
    me = visit(TRUMPED, script=no_slow_poll)
    choose_level(me, "Your opponents", "Expert")
    with search.made_to("think"):
        me.play("HJ")
        search.wait_until_held()
        expect(me["#play .status"]).to_have_text("West's turn.")
        me.page.keyboard.press("u")
        expect(me.card("HJ")).to_be_visible()
        me.play("H2")
    assert me.my_turn()

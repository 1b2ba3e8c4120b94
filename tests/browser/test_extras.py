import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

import oddtrick
from tests.browser.test_table import FULL, TRUMPED

pytestmark = [pytest.mark.long, pytest.mark.both_homes]

NOTE_PAUSES = """
  window.pauses = [];
  const hurried = setTimeout;
  setTimeout = (job, ms) => (pauses.push(ms), hurried(job, ms));
"""


def test_the_first_screen_is_calm_with_take_back_at_hand_and_new_deal_apart(visit):
    me = visit(TRUMPED)
    me.play("HJ")
    me.my_turn()
    buttons = me["#play .actions button:visible"].all_inner_texts()
    assert buttons == ["Take back", "Last round", "Hint", "Expert"]
    hint, new_deal = (me.button(name).bounding_box() for name in ("Hint", "New deal"))
    assert hint["y"] - new_deal["y"] > 200
    expect(me["#tracker"]).to_be_hidden()
    me.button("Last round").click()
    assert me.text("#last-trick ol") == "East You West Won North"
    me.button("Close").click()
    me.button("Take back").click()
    expect(me.card("HJ")).to_be_visible()


def test_the_tracker_shows_cards_gone_and_who_has_shown_out(visit):
    me = visit(TRUMPED, tracker=True)
    me.play("HJ")
    me.my_turn()
    assert "♥ A K Q J 10 9 8 7 6 5 4 3 0" in me.text("#tracker")
    expect(me["#tracker p"]).to_have_text("West has no hearts.")


def test_the_pack_and_theme_can_be_changed_and_are_remembered(visit):
    me = visit(TRUMPED)
    width = me.card("D2").locator(".card").bounding_box()["width"]
    for label in ("Four-colour pack", "Large cards", "Dark"):
        me.choose(label)
    me.page.reload()
    colours = {
        me.card(c).locator("svg").evaluate("s => getComputedStyle(s).color") for c in me.cards()
    }
    assert len(colours) == 3
    assert me.card("D2").locator(".card").bounding_box()["width"] > width
    expect(me["body"]).to_have_css("background-color", "rgb(16, 23, 20)")


def test_speed_sets_the_pauses(visit):
    me, longest = visit(TRUMPED, script=NOTE_PAUSES), []
    for speed in ("Fast", "Normal", "Slow"):
        me.choose(speed)
        me.play()
        me.my_turn()
        longest.append(me.page.evaluate("Math.max(...pauses.filter(ms => ms !== 1000))"))
    assert longest == [600, 1500, 2550]


@pytest.mark.server_only
def test_a_link_names_the_server_only_if_a_friend_could_reach_it(visit, server):
    me = visit(FULL)
    me.button("Settings").click()
    me.button("Copy a link to this deal").click()
    expect(me["#deal-link"]).to_have_value(re.compile("^#deal="))
    server.network.url = "https://whist.example.org"
    me.button("Copy a link to this deal").click()
    expect(me["#deal-link"]).to_have_value(re.compile("^https://whist.example.org/#deal="))


def test_a_link_gives_a_friend_the_same_deal_and_spares_their_own_game(visit, home):
    me = visit(FULL)
    mine = me.cards()
    me.play()
    me.button("Settings").click()
    me.button("Copy a link to this deal").click()
    expect(me["#deal-link"]).to_have_value(re.compile("#deal="))
    link = me["#deal-link"].input_value()
    assert visit(path=urljoin(home.url("/"), link)).cards() == mine

    friend = visit(oddtrick.new_game(seed=8))
    own = friend.cards()
    friend.button("Settings").click()
    friend["#open-link input"].fill(link[:-9])
    friend.button("Play it").click()
    expect(friend["#link-note"]).to_contain_text("damaged or cut short")
    friend["#open-link input"].fill(link)
    friend.button("Play it").click()
    expect(friend[".side .guest-note"]).to_be_visible()
    friend.page.reload()
    assert friend.cards() == mine
    friend[".side .guest-note a"].click()
    expect(friend[".side .guest-note"]).to_be_hidden()
    assert friend.cards() == own

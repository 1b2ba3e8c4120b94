"""What lies round the cards: the seats, the Coach's note, and More."""

import pytest
from playwright.sync_api import expect

import oddtrick
from tests.browser.checks import BOXES
from tests.browser.keyboard import press
from tests.browser.test_table import FULL, TRUMPED, seven_trumps
from tests.browser.visitor import LAPTOP, PHONE

pytestmark = pytest.mark.long

NOTE = "#play .bubble-text"
IS_CUT_SHORT = "text => text.scrollHeight > text.clientHeight + 2"


def styles(me, selector, name):
    script = "(all, name) => all.map(part => getComputedStyle(part)[name])"
    return me[f"#play {selector}"].evaluate_all(script, name)


def test_each_computer_player_has_a_character_of_its_own(visit):
    me = visit(oddtrick.new_game("knockout", seed=3, players=7))
    me.my_turn()
    pictures = styles(me, ".avatar[data-character]", "backgroundImage")
    assert len(set(pictures)) == 6
    assert all(me.page.request.get(picture.split('"')[1]).ok for picture in pictures)


def test_partners_share_a_colour_and_tricks_pile_up_beside_their_winner(visit):
    me = visit(seven_trumps(4))
    me.my_turn()
    north, east, south, west = (
        styles(me, f"[data-seat={seat}] .avatar", "backgroundColor") for seat in "NESW"
    )
    assert north == south != east == west
    expect(me["#play .to-move"]).to_have_attribute("data-seat", "S")
    for won in (3, 4):
        expect(me["#play .taken:visible"]).to_have_text([f"{won} won"])
        expect(me["#play [data-seat=S] .stack > .back"]).to_have_count(won)
        me.play()


def test_hint_out_of_turn_says_so_and_marks_no_card(visit):
    me = visit(TRUMPED, size=PHONE, teach="always")
    me.play("HJ")
    expect(me["#carry-on"]).to_be_visible()
    me.button("Hint").click()
    expect(me[NOTE]).to_contain_text("A hint is for when it is your turn.")
    expect(me["#hand .hinted"]).to_have_count(0)
    assert me.times_asked("/hint") == 0


def test_read_on_shows_the_whole_note_and_covers_no_card(visit):
    me = visit(FULL, size={"width": 320, "height": 568})
    me.my_turn()
    assert me[NOTE].evaluate(IS_CUT_SHORT)
    me.button("Read on").press("Enter")
    assert not me[NOTE].evaluate(IS_CUT_SHORT)
    assert me.page.evaluate(BOXES, True) == []  # the page may grow longer
    expect(me.button("Less")).to_be_focused()
    me.page.keyboard.press("Enter")
    assert me[NOTE].evaluate(IS_CUT_SHORT)
    assert me.page.evaluate(BOXES, False) == []


def test_on_a_laptop_each_of_the_coachs_sentences_is_seen_once(visit):
    me = visit(FULL)

    def assert_all_are_seen_once():
        said = me["#coach-log p"].all_text_contents()
        seen = me[NOTE].inner_text() + me["#coach-log"].inner_text()
        assert said
        assert [seen.count(words) for words in said] == [said.count(words) for words in said]

    me.my_turn()
    assert_all_are_seen_once()
    me.button("Hint").click()
    expect(me["#hand .hinted"]).to_be_visible()
    assert_all_are_seen_once()
    me.play()
    me.my_turn()
    assert_all_are_seen_once()


def test_more_holds_the_side_panel_on_a_phone_and_hands_the_focus_back(visit):
    me = visit(FULL, size=PHONE)
    more, keys = me["#open-more"], me.page.keyboard
    me.play()
    me.my_turn()
    expect(me["#new-deal"]).to_be_hidden()
    more.click()
    expect(me["#more #coach-log"]).to_be_visible()
    me.button("Close").click()
    expect(me[".side"]).to_be_hidden()
    expect(more).to_be_focused()

    keys.press("Enter")
    press(me, "#tab-coach", "ArrowRight")
    expect(me["#panel-rules"]).to_be_visible()
    keys.press("Escape")
    expect(more).to_be_focused()

    for answer, left in (("#abandon form button", 12), ("#confirm-abandon", 13)):
        keys.press("Enter")
        press(me, "#new-deal", "Enter")
        expect(me[":modal"]).to_have_id("abandon")
        press(me, answer, "Enter")
        expect(me["#hand button"]).to_have_count(left)
        expect(more).to_be_focused()

    keys.press("Enter")
    press(me, "#watch", "Enter")
    expect(me["#step-on"]).to_be_focused()
    press(me, "#stop-watching", "Enter")
    expect(me["#hand :focus"]).to_have_count(1)

    more.click()
    me.page.set_viewport_size(LAPTOP)  # as when a tablet is turned
    keys.press("Escape")
    expect(me["main > .side"]).to_be_visible()

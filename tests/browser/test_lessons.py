import pytest
from playwright.sync_api import expect

from tests.browser.checks import MISSED_TARGETS, OUT_OF_VIEW, OVERFLOWS, SCROLLED, assert_accessible
from tests.browser.visitor import PHONE

pytestmark = pytest.mark.both_homes

FOCUSED = "document.activeElement.dataset.card ?? document.activeElement.dataset.move"
BUBBLE = "#play .bubble"
WORDS = "#play .bubble-text"
SIDEWAYS = {"width": 750, "height": 342}
UNCOVERED = """controls => controls.map(control => {
  const { left, top, width, height } = control.getBoundingClientRect();
  return [top + 2, top + height - 2].every(
    y => control.contains(document.elementFromPoint(left + width / 2, y)));
})"""


def carry_on(me, after):
    expect(me[BUBBLE]).to_contain_text(after)
    expect(me["#carry-on"]).to_be_focused()
    me.page.keyboard.press("Enter")


def choose(me, answer):
    expect(me["#play[data-asking=true] .status.my-turn"]).to_be_visible()
    me.page.keyboard.press("Home")
    for _ in range(13):
        if me.page.evaluate(FOCUSED) == answer:
            return me.page.keyboard.press("Enter")
        me.page.keyboard.press("ArrowRight")
    raise AssertionError(f"The arrow keys never reached {answer}.")


def follow(me, link):
    for _ in range(15):
        if me.page.evaluate("document.activeElement.textContent") == link:
            return me.page.keyboard.press("Enter")
        me.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {link}.")


def test_a_newcomer_on_a_phone_takes_the_first_lesson_by_keyboard_alone(visit):
    me = visit(path="/learn", size=PHONE)
    expect(me[".three-cards .card"]).to_have_count(3)
    assert_accessible(me)
    follow(me, "Start lesson 1")
    carry_on(me, "Welcome!")
    choose(me, "DA")
    expect(me[BUBBLE]).to_contain_text("Try again. The ♦︎A is a fine card")
    expect(me["#show-me"]).to_be_hidden()
    choose(me, "D7")
    expect(me["#show-me"]).to_be_visible()
    expect(me["#hand .tried"]).to_have_count(2)
    assert "You followed suit" not in me.page.content()
    assert_accessible(me)
    assert me.page.evaluate(OUT_OF_VIEW, ["#hand", BUBBLE, "#show-me", "#open-settings"]) == []
    assert not me[WORDS].evaluate(OVERFLOWS)
    assert not me.page.evaluate(SCROLLED)
    assert me["#hand button"].evaluate_all(MISSED_TARGETS) == []

    me.page.get_by_role("link", name="Notes").press("Enter")
    expect(me["#coach-log li"].first).to_be_in_viewport()
    me.page.go_back()
    expect(me["#hand"]).to_be_in_viewport()
    me.card("H3").focus()

    choose(me, "H3")
    carry_on(me, "Right. You followed suit")
    choose(me, "DA")
    carry_on(me, "The ace is the highest")
    choose(me, "D7")
    carry_on(me, "You have started with a diamond")
    carry_on(me, "Your little")
    choose(me, "North")
    carry_on(me, "A club cannot win")
    choose(me, "C2")
    carry_on(me, "That costs you nothing")
    expect(me["#ending h2"]).to_be_focused()
    expect(me["#remember li"]).to_have_count(4)
    assert_accessible(me, "#ending")

    for size in (SIDEWAYS, PHONE):
        me.page.set_viewport_size(size)
        assert me["#ending .way-on :is(a, button)"].evaluate_all(UNCOVERED) == [True] * 3
    me.expect_link("#ending .next-step a", "/lessons/trumps")
    follow(me, "Keep it")
    expect(me["#keep input"]).to_be_checked()
    me.go_to("/learn")
    expect(me["#lessons-done"]).to_contain_text("1 of")
    me.expect_link("#up-next a", "/lessons/trumps")

import pytest
from playwright.sync_api import expect

from oddtrick.coach.wording import worded
from oddtrick.study.lessons.catalogue import NAMES, lesson
from tests.browser.checks import MISSED_TARGETS, OUT_OF_VIEW, OVERFLOWS, SCROLLED, assert_accessible
from tests.browser.test_table_layout import SCREENS, with_hook
from tests.browser.visitor import PHONE
from tests.support.exercises import shown_throughout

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
CUT_SHORT = """async frames => {
  const [words, cut] = [document.querySelector("#play .bubble-text"), []];
  await new Promise(requestAnimationFrame);
  for (const frame of frames) {
    await exercise.show([{ ...frame, kind: "deal" }], "");
    if (words.scrollHeight > words.clientHeight + 4) cut.push(frame.text);
  }
  return cut;
}"""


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


@pytest.mark.long
@pytest.mark.server_only
def test_the_longest_question_of_each_kind_is_whole_on_a_phone(visit):
    deals = [deal for name in NAMES for deal in lesson(name).deals]
    frames = [f for deal in deals for shown in shown_throughout(deal) for f in shown["frames"]]
    longest = {}
    for frame in sorted(
        (f for f in frames if f.get("asks")), key=lambda f: len(worded(f["text"], "plain"))
    ):
        scene = frame["scene"]
        assert scene["result"] is None  # which would hide the question
        longest[len(scene["choices"]), bool(scene["trick"]), len(scene["hand"]) > 8] = frame
    questions = list(longest.values())
    too_long = questions[0] | {"text": "Far too many words. " * 40}
    me, hook = visit(path="/privacy"), "window.exercise = this"
    with_hook(me, "study/exercise/screen.js", "this.#hand = new", hook, f"/lessons/{NAMES[0]}")
    for width, height in SCREENS[:4]:
        me.page.set_viewport_size({"width": width, "height": height})
        assert me.page.evaluate(CUT_SHORT, [*questions, too_long]) == [too_long["text"]], width

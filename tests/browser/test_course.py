"""The first course: its offer, a walk from end to end, and the crib."""

import re

import pytest
from playwright.sync_api import expect

from oddtrick.coach.wording import worded
from oddtrick.study.course import PARTS, part
from oddtrick.study.exercise import ExerciseProgress, played
from tests.browser.checks import BOXES, OVERFLOWS, SCROLLED, assert_accessible, assert_fits
from tests.browser.test_lessons import BUBBLE, UNCOVERED, WORDS, choose, follow
from tests.support.positions import TWO_WINNERS

pytestmark = [pytest.mark.long, pytest.mark.both_homes]

SMALL_PHONE = {"width": 375, "height": 553}
OFFER = "#play .course-offer"
WAITS = """() => new Promise((resolve) => {
  const ready = "#carry-on:focus, #play[data-asking=true] .my-turn, .ending h2:focus";
  const look = () => {
    const found = [...document.querySelectorAll(ready)].find((part) => part.checkVisibility());
    if (found) resolve(found.id === "carry-on");
    else requestAnimationFrame(look);
  };
  look();
})"""


def answers_in(deal):
    place = ExerciseProgress(played(deal.start, deal.opening()))
    while deal.question(place):
        yield (answer := deal.solution(place))
        line = deal.judge(place, answer).line
        place = ExerciseProgress(played(place.game, line), place.answered + 1)


def read_on(me, look):
    """Press Enter until the Coach asks, or the part ends."""
    while me.page.evaluate(WAITS):
        look()
        me.page.keyboard.press("Enter")
    look()


def play_through(me, answers, look):
    for answer in answers:
        read_on(me, look)
        choose(me, answer)
        given = f"#hand [data-card='{answer}'], #choices [data-move='{answer}']"
        expect(me[given]).to_have_count(0)
    read_on(me, look)


def test_the_offer_leaves_the_hand_playable_and_once_skipped_is_only_on_the_learn_page(visit):
    me = visit(size=SMALL_PHONE, teach="first")
    me.my_turn()
    me.expect_link(f"{OFFER} a", "/course")
    assert_fits(me)
    assert_accessible(me, OFFER)
    me["#hand button[data-card].playable"].first.click()
    expect(me["#hand button"]).to_have_count(12)
    expect(me[OFFER]).to_be_hidden()
    expect(me["#carry-on"]).to_be_visible()
    me.button("Take back").click()
    me.button("Skip the course").press("Enter")
    expect(me["#hand :focus, #hand:focus"]).to_be_visible()
    me.page.reload()
    me.cards()
    expect(me[OFFER]).to_be_hidden()
    me.go_to("/learn")
    me.expect_link("#up-next a", "/lessons/follow-suit")
    me.expect_link(".ways a:text('The first course')", "/course")


def test_a_newcomer_on_a_small_phone_takes_the_course_by_keyboard_with_a_reload(visit):
    me = visit(TWO_WINNERS, path="/learn", size=SMALL_PHONE, teach="first")
    follow(me, "Start the course")
    expect(me["#begin"]).to_be_visible()
    assert_accessible(me)
    follow(me, "Start the course")

    def look():
        if me["#play"].is_visible():
            assert not re.search(r"\bround", me.text("#play"), re.IGNORECASE)
            assert not me[WORDS].evaluate(OVERFLOWS), me.text(BUBBLE)
            assert me.page.evaluate(BOXES, False) == []
            assert not me.page.evaluate(SCROLLED)

    for number, each in enumerate(map(part, PARTS), 1):
        expect(me["#course-place"]).to_have_text(f"Part {number} of 6: {each.title}")
        answers = [answer for deal in each.deals for answer in answers_in(deal)]
        if each.kind == "guided":
            play_through(me, answers[:3], look)
            held = me.cards()
            me.page.reload()
            expect(me["#hand .hinted"]).to_have_attribute("data-card", answers[3])
            assert me.cards() == held
            assert_accessible(me)
            me.card(held[0]).focus()
            answers = answers[3:]
        play_through(me, answers, look)
        if number < len(PARTS):
            expect(me["#remember li"]).to_have_count(len(each.remember))
            me.page.keyboard.press("Tab")
            expect(me["#next-part"]).to_be_focused()
            me.page.keyboard.press("Enter")

    expect(me["#finish h2"]).to_be_focused()
    expect(me["#new-words"]).to_be_visible()
    assert me["#finish .way-on :is(a, button)"].evaluate_all(UNCOVERED) == [True] * 3
    me.expect_link("#finish .next-step a", "/")
    assert_accessible(me)
    assert {key for _, body in me.asked for key in body} == {
        "moves",
        "answered",
        "answer",
        "resume",
    }

    me.go_to("/")
    expect(me["#play .scoreboard"]).to_contain_text("Tricks won")
    expect(me[OFFER]).to_be_hidden()
    me.finish_deal()
    me.expect_link("#play .next-step a", "/lessons/leading")
    expect(me["#play .run"]).to_have_text("You have played today.")
    expect(me["#play .run"]).to_be_visible()
    assert_fits(me)


def test_a_course_that_was_left_is_offered_again_and_a_damaged_bookmark_starts_its_deal(visit):
    bookmark = '{"format": 1, "part": "guided-deal", "deal": 9, "place": {"answered": 2}}'
    me = visit(script=f"localStorage['oddtrick.course'] ??= '{bookmark}';", teach="first")
    me.cards()
    follow(me, "Carry on with the course")
    expect(me[BUBBLE]).to_contain_text("Now a whole deal")
    me.page.get_by_role("link", name="Skip course").click()
    expect(me["#open-company"]).to_be_attached()
    me.cards()
    expect(me[OFFER]).to_be_hidden()
    me.go_to("/learn")
    me.expect_link("#up-next a", "/lessons/follow-suit")


def test_the_crib_has_every_summing_up_and_prints_on_one_page(visit):
    me = visit(path="/crib")
    shown = me["main li"].all_inner_texts()
    assert shown == [worded(text, "club") for name in PARTS for text in part(name).remember]
    assert_accessible(me)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", me.page.pdf(format=paper))) == 1, paper

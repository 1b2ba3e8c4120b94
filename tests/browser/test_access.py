import pytest
from playwright.sync_api import expect

import oddtrick
from tests.browser.checks import DRAWN, SCROLLED, SETTLED, assert_accessible, assert_fits
from tests.browser.test_table import FULL, TRUMPED
from tests.browser.visitor import LAPTOP, PHONE
from tests.site.test_site import PAGES
from tests.support.positions import hands

pytestmark = [pytest.mark.long, pytest.mark.both_homes]

COUNT_MOTION = """
  window.motions = 0;
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...how) { motions++; return animate.apply(this, how); };
  addEventListener("transitionrun", () => motions++);
  addEventListener("animationend", ({ elapsedTime }) => elapsedTime && motions++);
"""


def test_a_whole_game_by_keyboard_alone_never_loses_the_focus(visit):
    ending = oddtrick.from_deal(
        "classic", hands(".32.. .54.. .A.K. .76.."), trumps="S", target_score=1
    )
    me = visit(ending, teach="first")  # nobody scores in it, so one whole deal follows
    keys, focused = me.page.keyboard, me[":focus"]
    me.my_turn()
    keys.press("Tab")
    keys.press("Enter")
    tapped = False
    while True:
        ready = me["#play .status.my-turn, #carry-on:visible, #deal-again:focus"]
        expect(ready).to_be_visible()
        expect(focused).to_have_count(1)
        if me["#carry-on"].is_visible():
            me.page.wait_for_timeout(260)
            keys.press("Enter")
            tapped = True
        elif me["#deal-again"].is_hidden():
            while "cannot be played" in focused.get_attribute("aria-label"):
                keys.press("ArrowRight")
            me.page.wait_for_timeout(700 if tapped else 0)
            tapped = False
            card = me.card(focused.get_attribute("data-card"))
            keys.press("Enter")
            expect(card).to_have_count(0)
        elif focused.inner_text() == "New deal":
            keys.press("Enter")
            expect(me["#play .result"]).to_be_hidden()
        else:
            break
    expect(me["#play .result h2"]).to_contain_text("win the game")
    expect(me.total("games")).to_have_text("1")


def test_each_play_is_announced_into_a_log_and_keys_read_the_table(visit):
    me = visit(TRUMPED)
    me.my_turn()
    for key, words in {
        "a": "2 of spades, jack of hearts, 2 of hearts, 2 of diamonds.",
        "h": "jack of hearts, 2 of hearts.",
        "c": "No clubs.",
        "t": "East: 9 of hearts.",
        "r": "Trumps: spades. Trumps played: 11 of 13.",
        "p": "Rounds won: Us 0, Them 0. Points, to 7: Us 0, Them 0.",
    }.items():
        me.page.keyboard.press(key)
        expect(me["#spoken-now"]).to_have_text(words)
    me.play("HJ")
    me.my_turn()
    heard = me.page.get_by_role("log").locator("p").all_text_contents()
    assert [line for line in heard if " play" in line and "turn" not in line][:3] == [
        "You play the jack of hearts.",
        "West plays the 3 of spades.",
        "North plays the 4 of hearts.",
    ]


@pytest.mark.parametrize(
    ("preference", "setting"), [("no-preference", True), ("no-preference", False), ("reduce", True)]
)
def test_cards_travel_unless_the_device_or_the_setting_says_not(visit, preference, setting):
    me = visit(TRUMPED, script=COUNT_MOTION, context={"reduced_motion": preference})
    me.my_turn()
    if not setting:
        me.choose("Moving cards")
        me.page.evaluate(f"{DRAWN}.then(() => {SETTLED}).then(() => motions = 0)")
    me.play("HJ")
    me.my_turn()
    if setting and preference != "reduce":
        assert me.page.evaluate("motions") >= 7
        return
    me.finish_deal()
    me["#deal-again"].click()
    expect(me["#hand button"]).to_have_count(13)
    assert me.page.evaluate(f"{DRAWN}.then(() => motions)") == 0


@pytest.mark.server_only
@pytest.mark.parametrize("everything", [False, True])
def test_all_that_matters_is_in_view_with_targets_of_40_px(visit, everything):
    me = visit(FULL, largeCards=everything, tracker=everything)

    def assert_fits_every_screen():
        for size in (PHONE, {"width": 844, "height": 390}, LAPTOP):
            me.page.set_viewport_size(size)
            assert_fits(me)

    for _ in range(2):
        me.my_turn()
        assert_fits_every_screen()
        me.button("Hint").click()
        expect(me["#hand .hinted"]).to_be_visible()
        assert_fits_every_screen()
        me.play()


@pytest.mark.parametrize(("theme", "size"), [("light", PHONE), ("dark", LAPTOP)])
def test_axe_finds_nothing_at_the_table(visit, theme, size):
    me = visit(TRUMPED, size=size, theme=theme, tracker=True, teach="always")
    me.my_turn()
    me.button("Hint").click()
    assert_accessible(me)
    me.play("HJ")
    expect(me["#carry-on"]).to_be_visible()
    me.open_tab("Rules")
    assert_accessible(me)
    me.close_more()
    for opener, closer in (
        ("Settings", "Done"),
        ("Last round", "Close"),
        ("New deal", "Keep playing"),
    ):
        if opener == "New deal":
            me.side_panel()
        me.button(opener).click()
        assert_accessible(me, "dialog[open]")
        me.button(closer).click()
    me.choose("Never")
    me.button("Continue").click()
    me.finish_deal()
    me.open_tab("Progress")
    assert_accessible(me)
    me.use_tool("Watch a deal")
    me.button("Next").click()
    assert_accessible(me)


@pytest.mark.server_only
def test_axe_finds_nothing_on_the_other_pages(visit):
    me = visit(path="/guide", size=PHONE, context={"color_scheme": "dark"})
    for path in PAGES[1:]:
        me.go_to(path)
        assert_accessible(me)
        assert not me.page.evaluate(SCROLLED), path


@pytest.mark.server_only
def test_axe_finds_nothing_on_the_page_for_a_wrong_address(visit):
    me = visit(path="/nowhere", size=PHONE, context={"color_scheme": "dark"})
    assert_accessible(me)
    assert not me.page.evaluate(SCROLLED)


@pytest.mark.server_only
def test_each_kind_of_page_is_as_good_in_the_light_on_a_laptop(visit):
    me = visit(path="/privacy")
    for path in ["/guide", "/guide/classic", "/games", "/games/classic", "/privacy"]:
        me.go_to(path)
        assert_accessible(me)
        assert not me.page.evaluate(SCROLLED), path

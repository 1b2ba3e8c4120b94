"""Back closes what is open, and whatever closes it leaves no dead step in the tab's history."""

import pytest
from playwright.sync_api import expect

from oddtrick import new_game
from oddtrick.app.deal_codes import write_code
from tests.browser.test_table import FULL

pytestmark = pytest.mark.both_homes

OPEN = ":modal, :popover-open"
# Things that no script has been told of, on a page that is long enough to scroll.
FURNISH = """link => {
  document.body.insertAdjacentHTML("beforeend", `
    <button id="opener" popovertarget="drawer">Open</button>
    <div id="drawer" popover><a href="${link}">Away</a></div>
    <dialog id="one"><button>One</button></dialog><dialog id="two"><button>Two</button></dialog>`);
  window.heard = [];
  for (const type of ["popstate", "hashchange"]) addEventListener(type, () => heard.push(type));
}"""
REACH = """index => new Promise((resolve, reject) => {
  const look = () => navigation.currentEntry.index === index && resolve();
  navigation.addEventListener("currententrychange", look);
  AbortSignal.timeout(5000).onabort = () => reject(new Error(navigation.currentEntry.index));
  look();
})"""
BACK = """new Promise(landed => {
  navigation.addEventListener("currententrychange", () => setTimeout(landed));
  history.back();
})"""
# Both writes come after the browser has been asked to go back, and before it has.
CLOSE_AND_WRITE = """async ({ replaceState, pushState }) => {
  one.close();
  await null;
  await null;
  replaceState({ seat: "late" }, "#late");
  pushState({ seat: "next" }, "#next");
  await new Promise(landed => navigation.addEventListener("currententrychange", landed));
}"""


def reach(me, index):
    """Wait until so many entries lie behind the current one."""
    me.page.evaluate(REACH, index)


def back_to(me, index):
    me.page.evaluate(BACK)
    reach(me, index)


def expect_at(me, path):
    expect(me.page).to_have_url(me.home.url(path))


def furnished_page(visit):
    me = visit(path="/privacy")
    me.go_to("/guide/classic")
    me.page.evaluate(FURNISH, me.home.url("/guide"))
    return me


def test_back_closes_only_the_topmost_thing_and_keeps_what_the_page_wrote(visit):
    me = furnished_page(visit)
    run = me.page.evaluate
    me["#opener"].click()
    reach(me, 2)
    back_to(me, 1)
    expect(me[OPEN]).to_have_count(0)
    expect(me["#opener"]).to_be_focused()

    run("two.showModal(); one.showModal(); scrollTo(0, 500)")
    me.run_with("lib/history.js", "h => h.replaceState({ seat: 'mine' }, '#mine')")
    run("scrollTo(0, 700)")
    back_to(me, 2)
    expect(me[OPEN]).to_have_id("two")
    run("two.addEventListener('cancel', event => event.preventDefault(), { once: true })")
    back_to(me, 2)
    expect(me[OPEN]).to_have_id("two")
    run("two.close(); one.showModal()")
    back_to(me, 1)
    expect(me[OPEN]).to_have_count(0)
    assert run("[history.state.seat, location.hash, scrollY, heard]") == ["mine", "#mine", 700, []]

    run("one.showModal()")
    me.run_with("lib/history.js", CLOSE_AND_WRITE)
    assert run("[history.state.seat, location.hash, heard]") == ["next", "#next", []]
    back_to(me, 1)
    assert run("[history.state.seat, location.hash]") == ["late", "#late"]


@pytest.mark.long
def test_no_dead_step_is_left_by_esc_forward_a_reload_or_a_link(visit):
    me = furnished_page(visit)
    me["#opener"].click()
    reach(me, 2)
    me.page.keyboard.press("Escape")
    reach(me, 1)
    me.page.go_forward()
    reach(me, 1)

    me["#opener"].click()
    me["#drawer a"].click()
    expect_at(me, "/guide")
    reach(me, 2)
    me.page.go_back()
    expect(me["h1"]).to_contain_text("classic whist")
    expect(me[OPEN]).to_have_count(0)

    me.page.keyboard.press("Shift")  # until a key or a tap, the page keeps to its old place
    me.page.evaluate(FURNISH, "")
    me.page.evaluate("one.showModal(); scrollTo(0, 700)")
    me.page.reload()
    reach(me, 1)
    expect(me["html"]).to_have_js_property("scrollTop", 700)
    me.page.go_back()
    expect_at(me, "/privacy")


@pytest.mark.long
@pytest.mark.server_only
def test_forward_passes_over_a_dialog_that_was_left_by_the_address_bar(visit):
    me = furnished_page(visit)
    me.page.evaluate("one.showModal()")
    me.page.goto("/guide")
    me.page.go_back()
    reach(me, 1)
    with me.page.expect_event("load"):
        me.page.evaluate("history.forward()")
    assert me.page.evaluate("location.pathname") == "/guide"


@pytest.mark.long
def test_back_ends_a_narrated_deal_and_a_table_opened_from_a_dialog_is_kept(visit):
    me = visit(FULL)
    cards = me.cards()
    me.use_tool("Watch a deal")
    expect(me["#narration"]).to_be_visible()
    me.page.go_back()
    expect(me["#narration"]).to_be_hidden()
    assert me.cards() == cards

    friends = new_game(seed=11)
    me.button("Settings").click()
    me["#open-link input"].fill(write_code(friends.record()))
    me["#open-link input"].press("Enter")
    expect(me[OPEN]).to_have_count(0)
    reach(me, 0)
    me.page.reload()
    assert set(me.cards()) == set(friends.view("S").hand) != set(cards)

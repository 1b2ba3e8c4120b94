"""An organiser at the desk's page, with a keyboard and no pointer."""

from playwright.sync_api import expect

from tests.browser.keyboard import press

# So that the page hears of a change only when a test says so.
UNHURRIED = """{
  const hurried = window.setTimeout;
  window.setTimeout = (job, ms) => (ms === 1000 ? 0 : hurried(job, ms));
}"""


def at_desk(visit, drive, **how):
    me = visit(path=f"/d/{drive.id}/desk", script=UNHURRIED, **how)
    expect(me["#undo-bar"]).to_be_visible()
    return me


def hear_news(me):
    me.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def type_in(me, *entries):
    """Each with Enter, and with no wait for the server."""
    me.page.keyboard.type("".join(f"{entry}\n" for entry in entries))


def move_on(me):
    """The last score has left the focus on the button, which rests after each press."""
    expect(me["#next"]).to_be_focused()
    expect(me["#next"]).to_be_enabled()
    before = me.text("#undo-text")
    me.page.keyboard.press("Enter")
    expect(me["#undo-text"]).not_to_have_text(before)


def scores_of(drive):
    return [result["ns_tricks"] for result in drive.view["results"]]


def choose_person(me, name, action):
    """`action` counts from the first of the choices."""
    press(me, "#people-search", "ControlOrMeta+a")
    type_in(me, name, "")
    expect(me["#person-title"]).to_contain_text(name)
    press(me, "#actions", "Space", *["ArrowDown"] * action)


def make_the_change(me):
    press(me, "#person-save", "Enter")
    expect(me["#person"]).to_be_hidden()

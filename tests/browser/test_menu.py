"""One navigation on every page, and pages that fit every screen."""

import pytest
from playwright.sync_api import expect

from oddtrick.rules.registry import GAMES
from oddtrick.site.guide import CHAPTERS
from oddtrick.site.routes import PAGES
from tests.browser.checks import assert_accessible
from tests.browser.misfits import SCREENS
from tests.browser.test_table import FULL
from tests.browser.visitor import PHONE

pytestmark = pytest.mark.long

PLACES = ["Play", "Games", "Learn", "Friends", "Drives", "Guide"]
WITH_A_TABLE = {"/", "/course", "/drills", "/review"}
WITH_A_TABLE |= {"/lessons/{name}", "/puzzles/{number}", "/famous/{name}"}
WITH_NO_BAR = {"/d/{drive_id}/display", "/d/{drive_id}/qr.svg", "/t/{table_id}/qr.svg"}
MARKED = {
    "games": "Games",
    "unfinished": "Games",
    "guide": "Guide",
    **dict.fromkeys(["learn", "crib", "puzzles", "daily", "deals"], "Learn"),
    **dict.fromkeys(["invite", "join", "t"], "Friends"),
    **dict.fromkeys(["drives", "d"], "Drives"),
}
FAULTS = """places => ["100%", "200%"].flatMap(text => {
  const [page, menu, faults] = [document.documentElement, document.querySelector("#menu"), []];
  const shown = (parts) => [...document.querySelectorAll(parts)].filter(e => e.checkVisibility());
  const box = (part) => part.getBoundingClientRect();
  const name = (part) => part.ariaLabel ?? part.textContent.trim().slice(0, 30);
  const outside = (part) => box(part).left < -0.5 || box(part).right > page.clientWidth + 0.5;
  const canTap = (part) => {
    const { x, y, width, height } = box(part);
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    return Math.min(width, height) >= 40 && !outside(part) && part.contains(hit);
  };
  page.style.fontSize = text;
  scrollTo(0, 0);
  if (page.scrollWidth > page.clientWidth) {
    faults.push(`scrolls sideways: ${shown("main *").filter(outside).slice(-2).map(name)}`);
  }
  const inBar = shown(".bar :is(a, button)");
  inBar.forEach((part, at) => {
    if (!canTap(part)) faults.push(`${name(part)} cannot be tapped`);
    const overlap = at ? box(inBar[at - 1]).right - box(part).left : 0;
    if (overlap > 0.5) faults.push(`${name(part)} overlaps`);
  });
  shown("#open-menu")[0]?.click();
  const reached = shown(".menu-places a").filter(link => {
    link.scrollIntoView({ block: "nearest" });
    return canTap(link) && link.scrollWidth <= link.clientWidth;
  }).map(link => link.querySelector("b").textContent);
  if (String(reached) !== String(places)) faults.push(`only ${reached} can be reached`);
  menu.togglePopover(false);
  return faults.map(fault => `${innerWidth}x${innerHeight} at ${text}: ${fault}`);
})"""


def test_every_page_without_a_table_has_the_menu_and_fits_every_screen(visit, organise):
    me, faults = visit(FULL, path="/privacy"), {}
    known = {"drive_id": organise(9).id, "table_id": me.seat.id, "table": 1, "game": "bid"}
    paths = [
        route.path.format(**known, name="results" if "/print/" in route.path else "glossary")
        for route in PAGES
        if route.path not in WITH_A_TABLE | WITH_NO_BAR
    ]
    screens = dict.fromkeys([*paths, "/nowhere"], SCREENS)
    # These differ from their fellows only in their words, which the narrowest screen tries hardest.
    for path in [f"/guide/{name}" for name in CHAPTERS] + [f"/games/{game}" for game in GAMES]:
        screens.setdefault(path, SCREENS[:1])
    for path, sizes in screens.items():
        me.page.goto(path)
        for width, height in sizes:
            me.page.set_viewport_size({"width": width, "height": height})
            if found := me.page.evaluate(FAULTS, PLACES):
                faults.setdefault(path, []).extend(found)
        place = MARKED.get(path.split("/")[1])
        assert me["#menu [aria-current] b"].all_text_contents() == [place] * bool(place), path
    assert not faults, "\n".join(f"{path}: {found}" for path, found in faults.items())


def test_a_tap_beside_the_drawer_only_closes_it_and_it_needs_no_script(visit):
    me = visit(path="/guide", size=PHONE, context={"java_script_enabled": False, "has_touch": True})
    tile = me[".tiles > li"].first.bounding_box()
    beside = (tile["x"] + tile["width"] - 10, tile["y"] + 40)
    me["#open-menu"].tap()
    me.page.touchscreen.tap(*beside)
    expect(me["#menu"]).to_be_hidden()
    me["#open-menu"].tap()
    expect(me["#menu [aria-current]"]).to_be_visible()
    expect(me["h1"]).to_have_text("A guide to whist")
    me.button("Close the menu").tap()
    me.page.touchscreen.tap(*beside)
    expect(me["h1"]).to_have_text("How to play classic whist")


def test_the_drawer_works_by_keyboard_and_never_hides_the_focus(visit):
    me = visit(path="/games", size=PHONE)
    me["#open-menu"].press("Enter")
    assert_accessible(me, ".bar")
    me.page.keyboard.press("Tab")
    expect(me.button("Close the menu")).to_be_focused()
    me["#menu a"].last.press("Tab")
    expect(me["#menu"]).to_be_hidden()
    expect(me[".brand"]).to_be_focused()

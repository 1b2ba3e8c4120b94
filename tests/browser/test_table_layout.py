"""Nothing at a table overlaps or is cut off, in any game or phase, on any screen."""

import json
from pathlib import Path

import pytest

from oddtrick.app.study.exercises import show_famous_deal
from oddtrick.coach.coaches import coach_of
from oddtrick.rules.registry import GAMES
from oddtrick.study.course import PARTS, part
from oddtrick.study.famous.deals import famous_deals
from oddtrick.study.lessons.catalogue import NAMES, lesson
from tests.browser import phases
from tests.support.exercises import shown_throughout
from tests.support.party import Party, as_sent

pytestmark = pytest.mark.long

SCREENS = [(320, 568), (375, 553), (390, 664), (750, 342), (820, 1180), (1280, 720)]
BOXES = Path(__file__).with_name("boxes.js").read_text("utf-8").strip().rstrip(";")
SWEEP = f"""async ([large, theme]) => {{
  const measure = {BOXES.split(chr(10), 1)[1]};
  Object.assign(document.documentElement.dataset, {{ theme }});
  document.documentElement.style.fontSize = large ? "200%" : "";
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const faults = [];
  for (const [at, moment] of moments.entries()) {{
    await show(moment, at);
    faults.push(...measure(large).map((fault) => `${{moment.title ?? at}}: ${{fault}}`));
  }}
  return faults;
}}"""


def assert_all_fit(me, moments, show):
    """Each screen has both themes, one of them with large text."""
    me.page.evaluate(f"all => {{ window.moments = all; window.show = {show} }}", moments)
    faults = []
    for at, (width, height) in enumerate(SCREENS):
        me.page.set_viewport_size({"width": width, "height": height})
        for large in (False, True):
            theme = ("light", "dark")[(at + large) % 2]
            found = me.page.evaluate(SWEEP, [large, theme])
            faults += [f"{width}×{height}{' large' * large} {fault}" for fault in found]
    assert not faults, "\n".join(faults)


def with_hook(me, module, before, hook, path):
    """Load a page, with a way into one of its modules."""

    def add_hook(route):
        source = route.fetch().text()
        assert before in source
        route.fulfill(body=source.replace(before, f"{hook}; {before}"), content_type="text/javascript")

    me.page.route(f"**/js/{module}", add_hook)
    me.page.goto(path)
    me.my_turn()


def at_table(visit, **settings):
    """A real table, which is then given other feeds."""
    me = visit(path="/privacy", **settings)
    with_hook(me, "table/table.js", "function focusHand", "window.receive = receive", "/")
    return me


def feeds(services, name, *, shared):
    for at, frame in enumerate(phases.frames(name)):
        seats = [seat["seat"] for seat in frame["scene"]["seats"]]
        fewest, most = coach_of(name).LISTING.players
        options = {"players": len(seats)} if fewest < most else None
        feed = Party(services, seats, name, options).told(seats[0], present=seats[:-1])
        feed |= {"frames": [frame], "title": f"{name} {at}"}
        for person in feed["company"]["seats"]:
            person |= {"name": "Wilhelmina Featherstone"}
        yield feed if shared else feed | {"company": None}


SHOW_FEED = """feed => {
  receive(feed, true, "");
  document.querySelector("#carry-on").hidden = !feed.frames[0].scene.winner;
}"""


def test_every_phase_of_every_game(visit, services):
    moments = [feed for name in GAMES for feed in feeds(services, name, shared=False)]
    assert_all_fit(at_table(visit), moments, SHOW_FEED)


def test_every_phase_of_a_narrated_deal(visit):
    me, pages = visit(), [page for name in GAMES for page in phases.open_pages(name)]
    pages = [page | {"trick": at} for at, page in enumerate(pages)]
    me.page.route("**/api/narrations", lambda route: route.fulfill(json={"pages": pages}))
    me.my_turn()
    me.button("Watch a deal").click()
    me["#narration"].wait_for()
    jump = """(_, at) => {
      const list = Object.assign(document.querySelector("#jump-to"), { value: at });
      list.dispatchEvent(new Event("change"));
    }"""
    assert_all_fit(me, pages, jump)

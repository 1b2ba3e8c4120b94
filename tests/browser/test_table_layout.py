"""Nothing at a table overlaps or is cut off, in any game or phase, on any screen."""

import json
from pathlib import Path

import pytest

from oddtrick.app.study.exercises import show_famous_deal
from oddtrick.coach.coaches import coach_of
from oddtrick.rules.registry import GAMES
from oddtrick.study.course import PARTS, part
from oddtrick.study.famous.deals import famous_deals
from oddtrick.study.lessons import NAMES, lesson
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
    faults.push(...measure(large).map((fault) => `${{at}}: ${{fault}}`));
  }}
  return faults;
}}"""


def faults_in(me, moments, show):
    """Each screen has both themes, one of them with large text."""
    me.page.evaluate(f"all => {{ window.moments = all; window.show = {show} }}", moments)
    faults = []
    for at, (width, height) in enumerate(SCREENS):
        me.page.set_viewport_size({"width": width, "height": height})
        for large in (False, True):
            theme = ("light", "dark")[(at + large) % 2]
            found = me.page.evaluate(SWEEP, [large, theme])
            faults += [f"{width}×{height}{' large' * large} {fault}" for fault in found]
    return faults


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
    frames = list(phases.frames(name))
    for frame in frames:
        seats = [seat["seat"] for seat in frame["scene"]["seats"]]
        fewest, most = coach_of(name).LISTING.players
        options = {"players": len(seats)} if fewest < most else None
        party = Party(services, seats, name, options)
        feed = party.told(seats[0]) | {"frames": [frame]}
        for person in feed["company"]["seats"]:
            person |= {"name": "Wilhelmina Featherstone"}
        yield feed if shared else feed | {"company": None}


SHOW_FEED = """feed => {
  receive(feed, true, "");
  document.querySelector("#carry-on").hidden = !feed.frames[0].scene.winner;
}"""


@pytest.mark.parametrize("name", GAMES)
def test_every_phase_at_the_players_table(visit, services, name):
    moments = list(feeds(services, name, shared=False))
    assert faults_in(at_table(visit), moments, SHOW_FEED) == []


@pytest.mark.parametrize("name", GAMES)
def test_every_phase_of_a_narrated_deal(visit, name):
    me, pages = visit(), list(phases.open_pages(name))
    pages = [page | {"trick": at} for at, page in enumerate(pages)]
    me.page.route("**/api/narrations", lambda route: route.fulfill(json={"pages": pages}))
    me.my_turn()
    me.button("Watch a deal").click()
    me["#narration"].wait_for()
    jump = """(_, at) => {
      const list = Object.assign(document.querySelector("#jump-to"), { value: at });
      list.dispatchEvent(new Event("change"));
    }"""
    assert faults_in(me, pages, jump) == []

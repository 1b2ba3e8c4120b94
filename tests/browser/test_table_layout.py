"""Nothing at a table overlaps or is cut off, in any game or phase, on any screen."""

import json

import pytest

import oddtrick
from oddtrick.app.deal_codes import write_code
from oddtrick.app.study.exercises import show_famous_deal
from oddtrick.coach.coaches import coach_of
from oddtrick.rules.registry import GAMES
from oddtrick.study.course import PARTS, part
from oddtrick.study.famous.deals import famous_deals
from oddtrick.study.lessons.catalogue import NAMES, lesson
from oddtrick.study.puzzles.attempt import Attempt
from oddtrick.study.puzzles.collection import all_puzzles
from tests.browser import phases
from tests.browser.checks import BOXES, DRAWN
from tests.support.exercises import shown_throughout
from tests.support.party import Party, as_sent
from tests.support.positions import play_out

pytestmark = pytest.mark.long

SCREENS = [(320, 568), (375, 553), (390, 664), (750, 342), (820, 1180), (1280, 720)]
SWEEP = f"""async ([large, theme]) => {{
  const measure = {BOXES};
  Object.assign(document.documentElement.dataset, {{ theme }});
  document.documentElement.style.fontSize = large ? "200%" : "";
  await {DRAWN};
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
        route.fulfill(
            body=source.replace(before, f"{hook}; {before}"), content_type="text/javascript"
        )

    me.page.route(f"**/js/{module}", add_hook)
    me.page.goto(path)
    me["#play"].wait_for()


def at_table(visit, **settings):
    """A real table, which is then given other feeds."""
    me = visit(path="/privacy", **settings)
    with_hook(me, "table/table.js", "function focusHand", "window.receive = receive", "/")
    me.my_turn()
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


def test_friends_with_long_names(visit, services):
    moments = [feed for name in GAMES for feed in feeds(services, name, shared=True)]
    me = at_table(visit, tracker=True)
    me["#open-company"].evaluate("button => { button.hidden = false }")
    assert_all_fit(me, moments[::4], SHOW_FEED)


def fullest_frames(responses):
    """One of each kind, with the most to say."""
    frames = sorted((f for r in responses for f in r["frames"]), key=lambda f: len(json.dumps(f)))
    kinds = {}
    for frame in frames:
        shown = frame["scene"]
        open_hands = sum(bool(seat["open"]) for seat in shown["seats"])
        parts = (shown["choices"], shown["trick"], shown["piles"], shown["result"])
        kinds[len(shown["seats"]), open_hands, len(shown["hand"]) > 8, *map(bool, parts)] = frame
    return list(kinds.values())


def test_lessons_puzzles_and_famous_deals(visit):
    taught = [*map(lesson, NAMES), *map(part, PARTS)]
    exercises = [deal for each in taught for deal in each.deals]
    exercises += [Attempt(puzzle) for puzzle in all_puzzles()[::20]]
    responses = [response for each in exercises for response in shown_throughout(each)]
    responses += [as_sent(show_famous_deal(name)) for name in famous_deals()]
    me = visit(path="/privacy")
    hook = "window.exercise = this"
    with_hook(me, "study/exercise/screen.js", "this.#hand = new", hook, f"/lessons/{NAMES[0]}")
    assert_all_fit(me, fullest_frames(responses), "frame => exercise.show([frame], '')")


def test_a_review(visit):
    game = play_out(oddtrick.new_game("classic", seed=3), steady=0.7)
    me = visit(path=f"/review#deal={write_code(game.record())}&seat=S")
    me["#to-costliest"].wait_for(timeout=60_000)
    jump = """trick => {
      const list = Object.assign(document.querySelector("#jump-to"), { value: trick });
      list.dispatchEvent(new Event("change"));
      if (trick) document.querySelector("#decision-on").click();
    }"""
    assert_all_fit(me, [0, 1, 7, 13], jump)


def test_a_newcomers_first_sight(visit):
    me = visit(teach="first", largeCards=True)
    me.my_turn()
    assert me["#play .course-offer"].is_visible()
    assert_all_fit(me, [0], "() => {}")


def test_the_felt_is_three_quarters_of_a_phone_between_its_two_bars(visit):
    me = visit(size={"width": 390, "height": 664})
    me.my_turn()
    above, felt, below = (
        me[f"#play {p}"].bounding_box() for p in (".scoreboard", ".felt", ".actions")
    )
    assert felt["height"] >= 0.75 * 664
    assert above["height"] + felt["height"] + below["height"] == pytest.approx(664, abs=1)
    assert me.page.evaluate("document.documentElement.scrollHeight") == 664


def test_the_measure_finds_faults_that_are_put_there(visit):
    me = visit(size={"width": 375, "height": 553})
    me.my_turn()
    for selector, style, fault in [
        (".slot", "top: -20px", "meets"),
        ("[data-edge=left]", "margin-left: -40px", "is cut off"),
        (".hand", "height: 400px", "too tall"),
        (".read-on", "display: none", "no way to read on"),
        ("#hint", "max-width: 30px", "is only 30 by"),
    ]:
        assert not any(fault in found for found in me.page.evaluate(BOXES, False))
        me[f"#play {selector}"].evaluate("(part, style) => { part.style.cssText += style }", style)
        assert any(fault in found for found in me.page.evaluate(BOXES, False))


@pytest.mark.parametrize("path", ["/", "/daily"])
def test_the_end_of_a_deal_with_all_that_is_offered_there(visit, path):
    me = visit(path=path)
    if path == "/daily":
        me["main a.primary"].first.click()
    me.finish_deal()
    me["#keep-offer button"].first.wait_for(timeout=60_000)
    assert_all_fit(me, [0], "() => {}")

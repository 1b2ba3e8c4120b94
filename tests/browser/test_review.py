import re

import pytest
from playwright.sync_api import expect

from oddtrick import new_game
from oddtrick.app.deal_codes import write_code
from oddtrick.app.errors import BUSY
from oddtrick.coach.wording import worded
from oddtrick.rules.starting import positions_of
from oddtrick.server.services import ServerServices
from oddtrick.server.storage.table_log import SqlTableLog
from oddtrick.study.review import review
from tests.browser.checks import OUT_OF_VIEW, SCROLLED, assert_accessible
from tests.browser.keyboard import press
from tests.browser.visitor import PHONE
from tests.support.positions import play_out
from tests.support.reviewed import DUCK, DUCKED, NearExpert

pytestmark = [pytest.mark.long, pytest.mark.both_homes]


FIRST_SCREEN = ["#strip", ".felt", ".bubble", "#step-on", "#retry"]


@pytest.fixture
def services(engine, search):
    return ServerServices(SqlTableLog(engine), expert=NearExpert(search))


def address(game):
    return f"/review#deal={write_code(game.record())}"


def test_a_deal_is_reviewed_and_tried_again_by_keyboard_alone(visit):
    me = visit(positions_of(DUCKED)[DUCK], wording="club")
    me.play("S2")
    me.finish_deal()
    before, keys = me.seat.state, me.page.keyboard
    press(me, "#review", "Enter")
    expect(me["#headline"]).to_have_text("1 mistake to learn from")
    expect(me["#luck"]).to_contain_text("your side won")
    expect(me[".open-hand .tile"]).to_have_count(12)

    press(me, "#to-costliest", "Enter")
    assert me.text(".status") == "You play the ♠2."
    expect(me[".bubble .verdict"]).to_contain_text("Mistake. Cost:")
    expect(me[".tile.better"]).to_have_count(1)
    expect(me["#moves [aria-current]"]).to_contain_text("Mistake")
    press(me, "#graph [role=slider]", "Home", "ArrowRight", "Tab", "Enter")
    assert me.text(".status") == "West plays the ♠9."
    expect(me["#graph tbody tr"]).to_have_count(13)
    press(me, "#hindsight summary", "Enter")
    assert_accessible(me)

    press(me, "#hindsight li:last-child button:last-of-type", "Enter")
    expect(me[".line-banner"]).to_be_visible()
    keys.press("ArrowRight")
    assert me.text(".status") in ("You play the ♠10.", "You play the ♠A.")
    keys.press("Escape")
    expect(me["#hindsight li:last-child button:last-of-type"]).to_be_focused()
    keys.press("Enter")
    expect(me[".line-banner"]).to_be_visible()
    me.page.go_back()
    expect(me[".line-banner"]).to_be_hidden()
    assert me.text(".status") == "West plays the ♠9."

    keys.press("Shift+ArrowRight")
    press(me, "#retry", "Enter")
    assert me.cards() == ["SA", "ST", "S2"]
    me.play("ST")
    me.finish_deal()
    assert me.seat.state == before
    press(me, "#back-to-review", "Enter")
    expect(me[".bubble .verdict"]).to_contain_text("Mistake")
    press(me, "#to-table", "Enter")
    expect(me["#play .result"]).to_be_visible()
    expect(me.total("deals")).to_have_text("1")


@pytest.mark.server_only
def test_stepping_works_while_the_expert_is_busy_and_lost_answers_are_asked_for(visit, search):
    with search.made_to("start"):
        me = visit(path="/privacy", size=PHONE)
        me.page.route("**/api/luck", lambda route: route.abort())
        me.go_to(f"{address(DUCKED)}&partner=steady&opponents=steady")
        me.page.route("**/hindsight", lambda route: route.abort(), times=1)
        expect(me[".bubble"]).to_contain_text(BUSY)
        expect(me[".bubble progress"]).to_be_visible()
        me.button("Next decision").click()
        expect(me[".bubble"]).to_contain_text("The verdict is on its way")
    expect(me["#hindsight"]).to_contain_text("cannot be reached")
    me.button("Try the analysis again").click()
    expect(me["#hindsight"]).to_contain_text("with best play by everyone")
    expect(me["#luck"]).to_contain_text("has not arrived yet")
    me.page.unroute("**/api/luck")
    expect(me["#luck"]).to_contain_text("your side won")


def test_on_a_phone_the_chart_follows_a_finger(visit):
    me = visit(path=address(DUCKED), size=PHONE, context={"color_scheme": "dark"})
    expect(me["#hindsight"]).to_contain_text("with best play by everyone")
    expect(me["#done-well"]).to_be_hidden()
    expect(me["#to-learn .figures span"].first).to_be_hidden()
    me["#to-learn summary"].click()
    expect(me["#to-learn .figures span"].first).to_be_visible()
    me["#to-learn .go"].click()
    expect(me[".bubble .verdict"]).to_contain_text("Mistake")
    assert me.page.evaluate(OUT_OF_VIEW, FIRST_SCREEN) == []
    assert not me.page.evaluate(SCROLLED)

    strip, mark = (me[part].bounding_box() for part in ("#strip", "#strip .chart-mark circle"))
    mouse, middle = me.page.mouse, strip["y"] + strip["height"] / 2
    mouse.move(strip["width"] / 2, middle)
    mouse.down()
    mouse.move(strip["width"], middle)
    mouse.up()
    assert me.text(".status") == "You play the ♠A."
    mouse.click(mark["x"], middle)
    assert me.text(".status") == "You play the ♠2."
    assert_accessible(me, "#narration")

    me.button("West").click()
    expect(me["#subject"]).to_contain_text("with you as West")
    me.page.get_by_role("link", name="Save this deal").click()
    me["#review"].click()
    me.page.get_by_role("link", name="Back to the deal").click()
    expect(me["#solve"]).to_be_visible()


def test_a_knockout_deal_steps_and_a_bad_link_is_explained(visit):
    me = visit(path=address(play_out(new_game("knockout", seed=1))))
    me.button("Next").click()
    expect(me[".trick li"]).to_have_count(1)
    me.go_to(address(DUCKED)[:-9])
    expect(me["#no-deal"]).to_contain_text("damaged or cut short")


def test_the_page_shows_the_decisions_that_the_command_does(visit):
    game = play_out(new_game("classic", seed=3))
    whole = review(game, "S")
    assert sum(bool(each.judgement.cost) for each in whole.decisions) > len(whole.costliest)
    others = [each for each in whole.costliest if each != whole.to_learn]
    shown = filter(None, [whole.done_well, whole.to_learn, *others])
    moments = [re.compile(f"^{worded(each.moment, 'club')}:") for each in shown]
    me = visit(path=address(game), wording="club")
    expect(me["#notes .go"]).to_have_text(moments, timeout=60_000)


def test_a_new_address_is_not_overwritten_before_the_page_hears_of_it(visit):
    script = """({ trackAddress }) => {
      const { keepPage } = trackAddress(new AbortController().signal);
      window.setTimeout = (rewrite) => { location.hash = "deal=other"; rewrite() };
      keepPage(3);
      return location.hash;
    }"""
    assert visit(path="/review").run_with("study/review/address.js", script) == "#deal=other"


def test_two_good_choices_are_both_and_not_all(visit):
    me, judged = visit(path="/privacy"), {"judged": True, "decisions": [{"verdict": "best"}] * 2}
    summary = me.run_with("study/review/summary.js", "(js, it) => js.summaryOf(it)", judged)
    assert summary[1].startswith("You did as well as the expert in both real choices.")

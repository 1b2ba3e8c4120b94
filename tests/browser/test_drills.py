import json
import time

import pytest
from playwright.sync_api import expect

from oddtrick.app.deal_codes import write_code
from oddtrick.rules.starting import positions_of
from oddtrick.server.services import ServerServices
from oddtrick.server.storage.table_log import SqlTableLog
from tests.browser.checks import assert_accessible
from tests.browser.test_progress import import_file, keep_box
from tests.support.reviewed import DUCK, DUCKED, NearExpert

pytestmark = [pytest.mark.long, pytest.mark.both_homes]

SLIP = write_code(positions_of(DUCKED)[DUCK + 1].record())
REVIEWED = "study/progress/reviewed.js"
COUNT = """({ noteOwnDeal, countReview }, { store, decisions }) => import(store).then((js) => {
  const played = { deal: "abc", seat: "S", game: "classic" };
  js.progressStore().change((now) => noteOwnDeal(now, played, { chosen: [0, 4, 8], faulted: [0] }));
  for (const seat of "WSS") countReview({ deal: "abc", seat }, decisions);
  countReview({ deal: "another", seat: "S" }, decisions);
  return js.progressStore().progress;
})"""


@pytest.fixture
def services(engine, search):
    return ServerServices(SqlTableLog(engine), expert=NearExpert(search))


def file_of(**drills):
    return json.dumps({"kind": "oddtrick-progress", "format": 1, "drills": drills}).encode()


def drill(deal=SLIP, made=1):
    return {"game": "classic", "deal": deal, "made": made, "due": made}


def test_a_mistake_is_counted_once_and_its_drill_returns_until_it_is_got_right(visit):
    me = visit(positions_of(DUCKED)[DUCK], wording="club")
    me.play("S2")
    me.finish_deal()
    expect(me.total("missed_trick")).to_have_text("1")
    me["#review"].click()
    expect(me["#practise"]).to_have_text("Practise: 1 drill from this deal")
    me["#practise"].click()
    me.card("S2").press("Enter")
    expect(me[".bubble"]).to_contain_text("would have beaten West's")
    me.card("ST").press("Enter")
    expect(me["#play .status"]).to_have_text("This drill comes back tomorrow.")
    me.button("Finish").click()
    expect(me["#no-drill"]).to_contain_text("1 drill will come back tomorrow")
    assert_accessible(me)
    assert {key for path, body in me.asked if "drill" in path for key in body} == {
        "deal", "moves", "answered", "answer",
    }  # fmt: skip

    me.button("Try one now").click()
    expect(me.card("S2")).to_be_visible()
    me.card("ST").press("Enter")
    expect(me["#play .status"]).to_contain_text("this drill is done")
    me.go_to("/")
    me["#review"].click()
    expect(me["#headline"]).to_have_text("1 mistake to learn from")
    expect(me["#practise"]).to_be_hidden()
    me["#to-table"].click()
    expect(me.total("missed_trick")).to_have_text("1")


def test_a_review_adds_only_the_players_own_mistakes_that_the_coach_did_not_count(visit):
    me = visit(path="/privacy")
    kinds = {0: "missed_trick", 4: "missed_ruff", 8: None, 12: "wasted_card"}
    decisions = [
        {"index": index, "verdict": "mistake", "kind": kind, "drill": f"code{index}"}
        for index, kind in kinds.items()
    ]
    store = me.home.url("/static/js/study/progress/store.js")
    progress = me.run_with(REVIEWED, COUNT, {"store": store, "decisions": decisions})
    assert progress["games"]["classic"]["mistakes"] == {"missed_ruff": 1, "other": 1}
    assert [each["deal"] for each in progress["drills"].values()] == ["code0", "code4", "code8"]


def test_drills_travel_in_a_file_and_are_bounded_and_one_removed_stays_so(visit):
    me = visit()
    keep_box(me)
    import_file(me, file_of(bad=drill("<b>")), "drills/bad/deal is not a deal's code")
    many = {f"d{made}": drill("damaged" if made == 2 else SLIP, made) for made in range(52)}
    import_file(me, file_of(**many), "Imported")
    assert me.download("Export")["drills"] == dict(list(many.items())[2:])

    me.page.get_by_role("link", name="Practise: 50 drills").click()
    expect(me["#no-drill"]).to_contain_text("damaged or cut short")
    me.button("Remove this drill").click()
    expect(me["#left"]).to_have_text("49 to do")
    me.button("Show me").click()
    me.button("Next drill").click()
    expect(me["#left"]).to_have_text("48 to do")
    me.go_to("/")
    keep_box(me)
    import_file(me, file_of(d2=many["d2"]), "Imported")
    drills = me.download("Export")["drills"]
    assert ("d2" in drills, drills["d3"]["due"] > 1000 * time.time()) == (False, True)

import json

import httpx2
import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.keyboard import press
from tests.browser.visitor import PHONE
from tests.support.drives import Organiser
from tests.support.paths import FIXTURES

pytestmark = pytest.mark.long

DRAFT = (FIXTURES / "browser-drive-draft-1.json").read_text("utf-8")
KEYS = (FIXTURES / "browser-drives-1.json").read_text("utf-8")


@pytest.fixture
def api(server):
    with httpx2.Client(base_url=server.address, verify=False) as client:
        yield client


def listed(me):
    expect(me["#setup"]).to_be_visible()
    return me["[data-field=name]"].evaluate_all("all => all.map(input => input.value)")


def started(me, api):
    """The organiser's view, by the key that the browser has kept."""
    me.page.wait_for_url("**/desk", wait_until="commit")
    drive = me.page.url.split("/")[-2]
    key = {"Authorization": f"Bearer {me.stored('drives')['keys'][drive]}"}
    view = api.get(f"/api/drives/{drive}", headers=key).json()
    assert "desk" in view
    return view


def test_a_drive_is_set_up_by_keyboard_and_a_reload_loses_nothing(visit, api):
    me = visit(path="/drives/new", size=PHONE)
    me["#names"].fill("Name\nAnn\n=1+1\n<b>\nAnn\nEd\nFlo")
    me.page.reload()
    expect(me["#names"]).to_be_visible()
    me["#add-names"].press("Enter")
    expect(me["#head-count"]).to_contain_text("6 players: 1 table, with 2 sitting out")
    expect(me[".remark"].nth(3)).to_contain_text("Ann (2)")
    assert_accessible(me, "main")
    me.button("Remove player 5").press("Enter")
    me.page.reload()
    assert listed(me) == ["Ann", "=1+1", "<b>", "Ann", "Flo"]

    me["#to-evening"].press("Enter")
    expect(me["#evening-step h2"]).to_be_focused()
    press(me, "[name=movement]", "ArrowUp", "Enter")
    expect(me["#evening-step .refusal"]).to_contain_text("Flo has none")
    assert_accessible(me, "main")
    press(me, "[name=movement]:checked", "ArrowUp", "Enter")
    expect(me["#seats-step h2"]).to_be_focused()
    press(me, "[name=seating]", "ArrowDown")
    press(me, "#groups button", "Enter")
    press(me, "#groups button:has-text('Flo')", "Enter")
    expect(me["#groups button"].first).to_have_text("North Flo")
    assert_accessible(me, "main")
    me.page.reload()
    expect(me["#start"]).to_be_visible()
    me["#start"].press("Enter")
    view = started(me, api)
    assert view["tables"] == [{"N": "Flo", "E": "=1+1", "S": "<b>", "W": "Ann"}]
    assert (view["sitting_out"], view["settings"]["movement"]) == (["Ann (2)"], "semi_partner")
    assert me.stored("drive-draft") is None


def test_a_misread_file_is_put_right_and_pairs_survive_a_removal(visit):
    def choose(content):
        me["#file"].set_input_files({"name": "list", "mimeType": "text/csv", "buffer": content})

    me = visit(path="/drives/new")
    choose(b"%PDF-1.7")
    expect(me["#unread"]).to_contain_text("That is a PDF")
    choose("Zoë;Bob\nCy;Di\nEd;Flo".encode("cp1252"))
    expect(me["#readings ul"]).to_have_text(["ZoëBobCyDiEdFlo", "Zoë BobCy DiEd Flo"])
    assert_accessible(me, "#doubt")
    me.page.keyboard.press("Escape")
    expect(me["#file"]).to_have_value("")
    assert listed(me) == []
    choose("Zoë;Bob\nCy;Di\nEd;Flo".encode("cp1252"))
    me["#readings button:has-text('add 3 players')"].click()
    expect(me["#head-count"]).to_have_text("3 players so far.")
    me["#misread summary"].click()
    me["#guess-column-1"].select_option("Partners")
    expect(me["#head-count"]).to_contain_text("Partners are listed together")
    me.button("Remove player 1").click()
    assert listed(me) == ["Cy", "Di", "Ed", "Flo", "Bob"]
    me.button("Undo").click()
    assert listed(me) == ["Zoë", "Bob", "Cy", "Di", "Ed", "Flo"]

    me.page.route("**/api/name-lists*", lambda route: route.abort(), times=1)
    me["#names"].fill("Gus & Hal")
    me["#to-evening"].click()
    expect(me["#unread"]).to_contain_text("cannot be reached")
    me["#to-evening"].click()
    expect(me["#head-count"]).to_contain_text("8 players: 2 tables")


def test_a_stored_draft_becomes_a_drive_and_its_copy_has_every_setting(visit, api):
    store = f"if (location.hash) localStorage['oddtrick.drive-draft'] = {json.dumps(DRAFT)}"
    me = visit(path="/drives/new#seats", script=store)
    me["#start"].dblclick()
    first = started(me, api)
    assert len(api.get("/api/drives").json()["drives"]) == 1
    assert first["tables"] == [{"N": "Ann", "S": "Bob", "E": "Cy", "W": "Di"}]
    assert first["settings"] == {
        "title": "Spring drive",
        "hands": 16,
        "interval": 12,
        "movement": "losers_move",
        "hands_per_round": 4,
        "trump_schedule": ["S", "NT"],
        "bye_score": "own_average",
        "prizes": ["top", "second"],
        "tie_break": "share",
        "paper": False,
        "timer": 6,
    }
    me.page.goto("/drives")
    me["text=Copy for next time"].click()
    for button in ("#to-evening", "#to-seats", "#start"):
        me[button].click()
    second = started(me, api)
    assert second["id"] != first["id"]
    assert second["settings"] == first["settings"]
    assert [(p["name"], p["category"], p["pin"]) for p in second["players"]][:2] == [
        ("Ann", "Ladies", 1),
        ("Bob", "Gentlemen", None),
    ]


def test_a_drive_is_deleted_and_brought_back_and_elsewhere_only_by_its_key(visit, api):
    mine, _ = Organiser(api, 4, title="<b>Mine"), Organiser(api, 4, title="Theirs")
    me = visit(path="/drives")
    expect(me["#evenings h3"]).to_have_count(2)
    me["li:has-text('Mine') button"].press("Enter")
    expect(me["#said"]).to_contain_text("<b>Mine was deleted.")
    assert mine.view["discarded"]
    me["#deleted summary"].click()
    assert_accessible(me, "main")

    keys = KEYS.replace("DRIVE", mine.id).replace("TOKEN", mine.token)
    me.page.evaluate("keys => { localStorage['oddtrick.drives'] = keys }", keys)
    me.page.set_extra_http_headers({"X-Forwarded-For": "192.0.2.9"})
    me.page.reload()
    me["#deleted summary"].click()
    me.button("Bring back").click()
    expect(me["#evenings h3"]).to_have_text(["<b>Mine"])
    assert not mine.view["discarded"]

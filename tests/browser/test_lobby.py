import re

import httpx2
import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.keyboard import press
from tests.browser.test_faults import lose_answer, lose_request
from tests.browser.visitor import PHONE
from tests.support.qr_codes import is_qr_code_of
from tests.support.seated import Seated

pytestmark = pytest.mark.long

NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error() } });"
ODD_NAME = "<b>[[a|b]] ♥A مريم"


@pytest.fixture
def client(server):
    with httpx2.Client(base_url=f"http://127.0.0.1:{server.port}", verify=False) as client:
        yield client


def chair(me, seat):
    return me[f"#chairs [data-seat={seat}]"]


def type_in(me, selector, text, *keys):
    expect(me[selector]).to_be_visible()
    press(me, selector)
    me.page.keyboard.insert_text(text)
    press(me, selector, *keys)


def test_two_friends_meet_by_keyboard_over_plain_http(visit, server, client):
    server.address = server.network.url = f"http://whist.test:{server.port}"
    ann = visit(path="/invite")
    assert ann.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    type_in(ann, "#name", "Ann")
    press(ann, "[name=plan]", "ArrowDown")
    press(ann, "#table-settings summary", "Enter")
    press(ann, "[name=hints]", "Space")
    assert_accessible(ann)
    press(ann, "button.deal", "Enter")

    expect(ann["#qr"]).to_be_visible()
    link = ann["#link"].input_value()
    assert link == ann.page.url
    assert is_qr_code_of(client.get(ann["#qr"].get_attribute("src")).text, link)
    expect(ann["#let-in"]).to_be_hidden()
    press(ann, "#copy", "Enter")
    expect(ann["#copied"]).to_contain_text("Copied")
    assert_accessible(ann)

    bob = visit(path="/join", size=PHONE, context={"color_scheme": "dark"})
    press(bob, "#code", "Control+v", "Enter")
    expect(bob["#refusal"]).to_contain_text("8 digits")
    expect(bob["#code"]).to_have_value(link)  # so it really was copied
    press(bob, "#code", "Control+a")
    type_in(bob, "#code", ann.text("#code"), "Enter")
    expect(chair(bob, "N")).to_contain_text("Partner: Ann")
    expect(bob["#agreed"]).to_contain_text("Hints are off")
    assert_accessible(bob)
    type_in(bob, "#name", "Bob", "Enter")
    hand = bob.cards()
    assert len({*hand, *ann.cards()}) == 26

    bob.page.goto(link)
    assert bob.cards() == hand
    ann.page.goto(f"{link}#invite")
    expect(ann["#sharing-title"]).to_have_text("Invite others to watch")
    expect(ann["#to-table"]).to_be_in_viewport()


def test_a_guest_loses_a_race_moves_is_removed_and_finds_the_table_full(visit, client):
    host = Seated.at_new_table(client, name="Ann", seats=["open", "open", "me", "open"])

    def put(seat, player):
        body = {"seat": seat, "player": player}
        client.post(
            f"/api/tables/{host.id}/seats", json=body, headers=host.headers
        ).raise_for_status()

    def get_there_first(route):
        host.join("N", ODD_NAME)
        route.continue_()

    me = visit(path=f"/t/{host.id}", size=PHONE)
    me.button("Sit here: North").click()
    expect(me["#name"]).to_be_focused()
    me["#name"].fill("Bob")
    me.page.route("**/join", get_there_first, times=1)
    me.button("Sit here: North").click()
    expect(me["#refusal"]).to_contain_text("North was taken just before you")
    expect(chair(me, "N").locator(".who")).to_have_text(ODD_NAME)

    me.page.route("**/join", lose_answer, times=1)
    me.page.route("**/seats", lose_request, times=1)
    me.button("Sit here: East").click()
    me.button("Move here: West").click()
    expect(chair(me, "W")).to_contain_text("West · you")
    expect(me["#standing"]).to_be_focused()
    assert [chair(me, seat).get_attribute("data-side") for seat in "WNES"] == list("0101")
    expect(chair(me, "W").locator(".face")).to_have_attribute("data-initial", "B")
    assert [player["name"] for player in host.state["players"].values()][1:] == ["", "Ann", "Bob"]

    put("W", "open")
    expect(me["#standing"]).to_contain_text("no longer have a seat")
    me.page.reload()
    expect(me["#standing"]).to_contain_text("This invitation has been replaced")
    expect(me["#chairs"]).to_be_hidden()
    me["#new-code"].click()
    type_in(me, "#code", host.feed["company"]["code"], "Enter")
    me.button("Sit here: West").click()
    me.page.route("**/seats", lose_answer, times=1)
    me.button("Leave: West").click()
    expect(me["#name"]).to_be_visible()
    put("E", "steady")
    put("W", "steady")
    expect(me["#standing"]).to_contain_text("This table is full")
    expect(me["[data-character=E]"]).to_have_css("background-image", re.compile("fox"))
    me["#watch-full"].click()
    expect(me["#prompt"]).to_contain_text("You are watching")


def test_a_host_with_no_storage_lets_phones_in_and_fills_a_large_table(visit, server, client):
    me = visit(path="/invite?game=knockout", size=PHONE, script=NO_STORAGE)
    me["#name"].fill("Ann")
    me["[name=players]"].select_option("6")
    me.button("Open the table").click()
    expect(me["#chairs li"]).to_have_count(6)
    expect(me.page).to_have_url(re.compile(r"/t/\w+$"))
    expect(me["#let-in"]).to_be_visible()
    expect(me["#ways-in"]).to_be_hidden()

    me.button("Let phones join").click()
    expect(me["#link"]).to_have_value(me.page.url.replace("127.0.0.1", "192.0.2.7"))
    me["#network summary"].click()
    me["#addresses"].select_option(label="198.51.100.3 (VPN)")
    expect(me["#join-at"]).to_have_text(f"http://198.51.100.3:{server.port}/join")
    expect(me["[data-when=doubtful]"]).to_be_visible()
    assert me.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    server.network.addresses = list
    expect(me["[data-when=offline]"]).to_contain_text("no network", use_inner_text=True)
    expect(me["#ways-in"]).to_be_hidden()
    me.button("Shut phones out").click()

    server.network.url = "https://whist.example.org"
    me.page.reload()
    client.post(f"/api/tables/{me.page.url[-32:]}/join", json={"seat": "P3", "name": "Bob"})
    me.button("Remove: Player 3").click()
    expect(me["#standing"]).to_contain_text("Waiting for 5")
    expect(me.page).to_have_url(re.compile(r"\?invitation=\w+$"))
    link = me.page.url.replace(server.address, server.network.url)
    expect(me["#link"]).to_have_value(link)
    assert is_qr_code_of(client.get(me["#qr"].get_attribute("src")).text, link)
    me.button("Fill the open seats and start").click()
    assert len(me.cards()) == 7

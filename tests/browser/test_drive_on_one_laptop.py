"""A whist drive on the static site, with no server."""

import httpx2
import pytest
from openpyxl import Workbook, load_workbook
from playwright.sync_api import expect

from tests.browser.desks import move_on, type_in
from tests.browser.test_drive_files import choose, save
from tests.support.drives import Organiser

pytestmark = pytest.mark.static_only

NAMES = ["Ann Lee", "Bob Ray", "Cy Dunn", "Di Ross", "Ed Hale", "Flo Kerr", "Gus Orr", "Hal Poe"]


def set_up_from_a_spreadsheet(me, file):
    book = Workbook()
    for row in ["Name", *NAMES]:
        book.active.append([row])
    book.save(file)
    me["#file"].set_input_files(file)
    expect(me["#head-count"]).to_contain_text("8 players")
    me["#to-evening"].click()
    me["[name=hands]"].press("Enter")
    me["#start"].click()


def exported(me, link):
    with me.page.expect_download() as downloading:
        me.page.get_by_role("link", name=link).click()
    return downloading.value.path()


def test_the_desk_and_the_display_share_an_evening_that_outlasts_its_tab(visit, tmp_path):
    me = visit(path="/drives/new")
    set_up_from_a_spreadsheet(me, tmp_path / "names.xlsx")
    expect(me["#score-1"]).to_be_focused()
    display = me.another_tab(me["#open-display"].get_attribute("href"))
    expect(display["main"]).to_contain_text("Ann Lee")
    me.page.bring_to_front()
    type_in(me, 9, 4)
    move_on(me)
    expect(display["main"]).to_contain_text("Hand 2")
    type_in(me, 11)
    expect(me["#progress"]).to_contain_text("Waiting for 1 table")

    desk, again = me.page.url, me.blank_tab()
    me.page.close()
    display.page.close()
    again.page.goto(desk)
    expect(again["#score-1"]).to_have_value("11")
    again.button("Standings").click()
    standings = exported(again, "Save as CSV").read_text("utf-8")
    assert all(name in standings for name in NAMES)
    with exported(again, "Save for Excel").open("rb") as file:
        cells = {cell for row in load_workbook(file).worksheets[0].values for cell in row}
    assert cells > set(NAMES)
    again.button("Print and share").click()
    again.page.goto(again["#table-cards"].get_attribute("href"))
    expect(again["#paper"]).to_contain_text("Table")


def test_a_paper_drive_moves_from_a_server_to_the_browser_and_back(visit, server, tmp_path):
    with httpx2.Client(base_url=server.address) as client:
        there = Organiser(client, NAMES, title="Friday", paper=True)
        (file := tmp_path / "friday.drive.json").write_bytes(there.ask("GET", "/file").content)
        me = visit(path="/drives")
        choose(me, file)
        expect(me["#drive-title"]).to_have_text("Friday")
        me["#next"].click()
        expect(me["#undo-text"]).to_contain_text("hand 2")
        headers = {"Authorization": f"Bearer {there.token}"}
        saved = save(me).read_bytes()
        answer = client.put(f"/api/drives/{there.id}/file", content=saved, headers=headers)
        assert (answer.json()["file"], there.view["hand"]) == ("newer", 2)

"""On the drive's pages and the lobby's, nothing overlaps, is cut off or scrolls sideways."""

import httpx2
import pytest
from playwright.sync_api import expect

from oddtrick.app.drives.tokens import token_for
from oddtrick.app.tables.players import LONGEST_NAME
from tests.browser.misfits import misfits_by_screen
from tests.browser.visitor import REAL_TIME
from tests.support.drives import StoredDrive, Trialist, long_names, play_to_the_end
from tests.support.seated import Seated

pytestmark = pytest.mark.long

# With all that folds opened, under each tab, in ordinary text and then in large.
EVERY_VIEW = """
  const found = [];
  for (const tab of tabs) {
    if (tab) document.querySelector(`#panels [data-opens=${tab}]`).click();
    for (const part of document.querySelectorAll("main details")) part.open = true;
    for (const size of ["200%", "100%"]) {
      document.documentElement.style.fontSize = size;
      found.push(...misfits().map((fault) => `${fault}, at ${size}`));
    }
  }
  return found;
"""


def assert_fits(me, once_shown, tabs=("",)):
    expect(me[once_shown].first).to_be_visible()
    assert misfits_by_screen(me.page, f"const tabs = {list(tabs)}; {EVERY_VIEW}") == {}


@pytest.fixture
def client(server):
    with httpx2.Client(base_url=server.address, verify=False) as client:
        yield client


def test_the_ways_in_to_a_drive_fit(visit, services, client):
    trial = Trialist.starting(client, tables=2)
    play_to_the_end(services, trial.table().id, trial.token)
    me = visit(path="/drives/new", script=REAL_TIME)
    me["#names"].fill("\n".join(["Ann Lee", "Ann Lee", "Bob Ray", "Cy", "Di Featherstonehaugh"]))
    me["#add-names"].click()
    me["[name=categories]"].check()
    me["[name=pins]"].check()
    assert_fits(me, "#player-list li")
    me["#to-evening"].click()
    assert_fits(me, "#evening-step")
    me["#to-seats"].click()
    me["[name=seating][value=listed]"].check()
    assert_fits(me, "#groups button")
    StoredDrive(services.drives, 8, title=long_names(1)[0])
    for path, once_shown in [
        ("/drives", "#evenings li"),
        ("/drives/try", "#start"),
        (f"/d/{trial.id}/trial#key={trial.token}", "#tables li"),
    ]:
        me.page.goto(path)
        assert_fits(me, once_shown)


def test_the_desk_and_the_phones_fit(visit, services, server):
    server.network.lan = True
    names = ["Ann Lee", "Bob Ray", "Cy Young", "Di Moss", "Ed Fox", "Flo Hart", *long_names(3)]
    drive = StoredDrive(services.drives, names, hands=4, timer=5)
    drive.play(9, 4)
    live = drive.score(8)
    me = visit(path=f"/d/{live.id}/desk", script=REAL_TIME)
    assert_fits(me, "#score-1", ["hand", "corrections", "prizes", "room", "settings", "people"])
    me["#people button"].first.click()
    assert_fits(me, "#person")
    me.page.goto(f"/d/{live.id}")
    me["#names button"].first.click()
    assert_fits(me, "#lines tr")
    me.page.goto(f"/d/{live.id}/table/2#{token_for(live, 2)}")
    assert_fits(me, "#entry")
    on_paper = StoredDrive(services.drives, names, hands=2, paper=True).play()
    me.page.goto(f"/d/{on_paper.id}/desk")
    assert_fits(me, "#at-work", ["totals"])


def test_the_lobby_fits(visit, server, client):
    server.network.lan = True
    me = visit(path="/invite?game=knockout", script=REAL_TIME)
    me["#name"].fill("W" * LONGEST_NAME)
    me["[name=players]"].select_option("7")
    assert_fits(me, "#new-game")
    me.button("Open the table").click()
    me.button("Add computer: Player 3").click()
    assert_fits(me, "#chairs [data-character]")
    host = Seated.at_new_table(client, name="Ann", seats=["open", "club", "me", "open"])
    for path, once_shown in [(f"/t/{host.id}", "#chairs button"), ("/join", "#code")]:
        me.page.goto(path)
        assert_fits(me, once_shown)

"""Nobody can scroll a projector, so all that the display says must be on its screen."""

import pytest
from playwright.sync_api import expect

from oddtrick.drive.people import LONGEST_TEXT, MOST_PLAYERS
from tests.browser.misfits import SCREENS, misfits_by_screen
from tests.browser.visitor import REAL_TIME
from tests.support.drives import StoredDrive, long_names, numbered

pytestmark = pytest.mark.long

PROJECTORS = [(1024, 768), (1920, 1080)]
# The pages of a long list are all alike, so a few stand for the rest: the last comes first.
PAGES = """
  const turn = (key) => document.dispatchEvent(new KeyboardEvent("keydown", { key }));
  const found = misfits();
  if (document.querySelector("#turn").hidden) return found;
  for (const key of ["ArrowLeft", "ArrowRight"]) {
    turn(key);
    found.push(...misfits());
  }
  return [...new Set(found)];
"""


@pytest.fixture
def check(visit, server):
    """Measures the display of a drive, once a panel has this title."""
    server.network.lan = True
    me = visit(path="/drives", script=REAL_TIME)

    def check(drive, title, screens=SCREENS + PROJECTORS):
        if drive.live.id not in me.page.url:
            me.page.goto(f"/d/{drive.live.id}/display")
            expect(me["#code img"]).to_be_visible()
        me.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(me["#panels h2"].first).to_contain_text(title)
        assert misfits_by_screen(me.page, PAGES, screens) == {}

    return check


def test_the_display_fits_with_three_long_names_sitting_out(check, services):
    title = "The Wednesday Club's Grand Midwinter Whist Drive and Supper".ljust(LONGEST_TEXT, "!")
    drive = StoredDrive(services.drives, long_names(15), title=title, hands=2, timer=5)
    check(drive, "Where to sit")
    drive.play(9, 9, 9)
    check(drive, "Scores after hand 1")
    drive.play(9, 9, 9)
    check(drive, "The prizes wait for a cut")


def test_the_display_fits_the_smallest_drive_and_one_on_paper(check, services):
    check(StoredDrive(services.drives, 4, trump_schedule=["NT"]), "Where to sit")
    pairs = StoredDrive(services.drives, long_names(6), movement="fixed_pairs", paper=True)
    pairs.play()
    check(pairs, "Move before hand 2")
    pairs.change("finish")
    check(pairs, "Score cards")


def test_the_display_fits_with_a_table_level_and_one_player_sitting_out(check, services):
    drive = StoredDrive(services.drives, long_names(9), hands_per_round=2, timer=5)
    drive.play(9, 9)
    drive.score(4)
    check(drive, "Waiting for table 2")


def test_the_display_fits_the_largest_drive(check, services):
    names = [*numbered(MOST_PLAYERS - 11), *long_names(10)]
    drive = StoredDrive(services.drives, names, timer=5)
    check(drive, "Where to sit", [SCREENS[0], *PROJECTORS])  # each takes long to lay out
    drive.score(9)
    check(drive, "Waiting for 98 tables")

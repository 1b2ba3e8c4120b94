"""What the room sees: the display, a player's phone and a table's."""

import json

import pytest
from playwright.sync_api import expect

from oddtrick.app.drives.store import DriveStore
from oddtrick.app.drives.tokens import token_for
from oddtrick.server.storage.drive_log import SqlDriveLog
from tests.browser.checks import assert_accessible
from tests.browser.keyboard import press
from tests.browser.visitor import LAPTOP, PHONE, REAL_TIME
from tests.support.drives import numbered
from tests.support.paths import FIXTURES

pytestmark = pytest.mark.long

REMEMBERED = FIXTURES / "browser-drive-player-1.json"
PROD = "document.dispatchEvent(new Event('visibilitychange'))"
COUNT_WAKE_LOCKS = "window.wakeLocks = 0; WakeLock.prototype.request = async () => wakeLocks++;"
OLD_PHONE = "delete AbortSignal.timeout; delete Array.prototype.toSorted;"
# The names that are wholly in view, on each page in turn.
PAGES = """() => {
  const [pages, frame] = [[], document.querySelector("#panels").getBoundingClientRect()];
  const folio = document.querySelector("#panels .folio"), first = folio.textContent;
  do {
    pages.push([...document.querySelectorAll("#panels .sitter")].filter(row => {
      const { left, right, bottom } = row.getBoundingClientRect();
      return left > frame.left - 2 && right < frame.right + 2 && bottom < frame.bottom + 2;
    }).map(row => row.firstChild.textContent));
    document.querySelector("#turn").click();
  } while (folio.textContent !== first);
  return pages;
}"""


def sees(me, selector, text):
    me.page.evaluate(PROD)
    expect(me[selector]).to_contain_text(text)
    expect(me[selector]).to_be_visible()


def table_link(server, drive, table):
    live = DriveStore(SqlDriveLog(server.services.log.db, server.services.log.clock)).load(drive.id)
    return f"/d/{drive.id}/table/{table}#{token_for(live, table)}"


def test_the_display_follows_an_evening_to_its_prizes_and_only_reads(visit, organise):
    drive = organise(["<b>Ann", *numbered(8)], hands=2, timer=5, trump_schedule=["H", "NT"])
    me = visit(path=f"/d/{drive.id}/display", script=REAL_TIME)
    sees(me, ".call", "Hand 1 of 2 Trumps Hearts")
    sees(me, "#panels", "<b>Ann table 1 North")
    sees(me, "#notes", "Sitting out: P8")
    sees(me, "#timer", "Time allowed 5:00")
    drive.score(9)
    sees(me, "#panels", "Waiting for table 2")
    drive.play(9, 3)
    sees(me, ".call", "Interval Next, hand 2 No trumps")
    sees(me, "#leaders", "Leaders after hand 11 P5 10")
    me.page.keyboard.press("ArrowRight")
    sees(me, "#panels .shown", "<b>Ann moves to table 2")
    assert_accessible(me)
    drive.play(13, 1)
    sees(me, "#panels", "The prizes wait for a cutBooby prize")
    drive.change("prize_cut", prize="booby")
    sees(me, "#panels", "Top score")
    expect(me["#trumps-card"]).to_be_hidden()
    expect(me["#code"]).to_be_hidden()
    drive.change("discard")
    sees(me, "#deleted", "has been deleted")
    assert {request.method for request in me.requests} == {"GET"}


def test_a_big_rooms_pages_turn_by_themselves_and_show_everybody_once(visit, organise, server):
    server.network.lan = True
    names = [name if at % 9 else name.ljust(60, "w") for at, name in enumerate(numbered(79))]
    me = visit(path=f"/d/{organise(names, timer=5).id}/display", script=COUNT_WAKE_LOCKS)
    expect(me["#code img"]).to_be_visible()
    expect(me[".panels .folio"]).not_to_contain_text("Page 1 ")
    for width, height in [(1024, 768), (1920, 1080)]:
        me.page.set_viewport_size({"width": width, "height": height})
        me.page.evaluate("new Promise(go => requestAnimationFrame(() => setTimeout(go)))")
        assert sorted(name for page in me.page.evaluate(PAGES) for name in page) == sorted(names)
        expect(me[".strip"]).to_be_in_viewport(ratio=1)
    me.page.set_viewport_size(LAPTOP)
    me.page.goto(f"/d/{organise(31, timer=5).id}/display")
    expect(me["#code img"]).to_be_visible()
    expect(me[".sitter"].last).to_be_in_viewport(ratio=0.9)
    expect(me["#turn"]).to_be_hidden()
    server.network.lan = False
    expect(me["#code"]).to_be_hidden()
    me.button("Full screen").click()
    expect(me["#full-screen"]).to_have_text("Leave full screen")
    me.page.evaluate(PROD)
    assert me.page.evaluate("wakeLocks") == 2


def test_on_paper_the_display_calls_the_movement_and_then_for_the_cards(visit, organise):
    drive = organise(9, paper=True, hands=6, interval=4, hands_per_round=2)
    drive.play()
    me = visit(path=f"/d/{drive.id}/display", script=REAL_TIME)
    sees(me, "#panels", "No move before hand 2The room moves after every 2 hands.")
    drive.play()
    sees(me, "#panels", "Move before hand 3Both winners move up one table.")
    sees(me, "#panels", f"Sitting out: {drive.view['sitting_out'][0]}. Write 6½ on your card.")
    drive.change("finish")
    sees(me, "#panels", "Please add up your card")


def test_a_player_finds_their_name_and_then_their_seats_card_and_prize(visit, organise):
    drive = organise(["Ann", "Bob", "Zoë O'Hara", *numbered(5)], hands=2, tie_break="share")
    me = visit(path=f"/d/{drive.id}", size=PHONE, script=REAL_TIME)
    sees(me, "#found", "8 names")
    press(me, "#search", *"zoe oh")
    drive.score(9)
    sees(me, "#found", "1 name.")
    me.page.keyboard.press("Enter")
    expect(me["#name"]).to_be_focused()
    sees(me, "#seat", "Table 1, SouthYour partner is Ann.")
    sees(me, "#seat .next", "Next hand: table 2")
    assert me.stored("drive-player") == json.loads(REMEMBERED.read_text()) | {"drive": drive.id}
    drive.play(9, 4)
    drive.play(6, 13)
    me.page.add_init_script(OLD_PHONE)
    me.page.reload()
    sees(me, "#name", "Zoë O'Hara")
    totals = [row.split()[-1] for row in me["#lines tr"].all_inner_texts()]
    assert totals == ["9", "9", "22", "13"]
    sees(me, "#seat", "You have won a prize: Top score")
    sees(me, "#place", "You came 1st of 8, with 22.")
    press(me, "#results summary", "Enter")
    sees(me, "#standings", "Final scores")
    assert_accessible(me)


def test_a_table_sends_its_score_and_is_told_of_a_dispute_and_a_stale_hand(visit, organise, server):
    def choose(tricks):
        me[f"[name=tricks][value='{tricks}']"].check()

    drive = organise(8)
    me = visit(path=table_link(server, drive, 1), size=PHONE, script=REAL_TIME)
    expect(me["#send"]).to_be_in_viewport(ratio=1)
    press(me, ".keypad", *["ArrowRight"] * 9)
    assert me[".sides b"].all_text_contents() == ["9 tricks", "4 tricks"]
    assert_accessible(me)
    me.page.route("**/hands/**", lambda route: route.abort(), times=1)
    press(me, "#send", "Enter")
    sees(me, "#fault", "may not have arrived")
    me.page.reload()
    sees(me, "#fault", "Your 9–4 has not been taken.")
    press(me, "#send", "Enter")
    sees(me, "#movers", "P1 to table 2P2 stays, EastP3 to table 2P4 stays, North")
    expect(me["#state"]).to_be_focused()
    me.button("That score is wrong").click()
    choose(8)
    me.button("Send 8–5").click()
    sees(me, "#state", "Different scores have been sent: 9–4 and 8–5")
    assert drive.view["desk"]["disputes"] == [{"hand": 1, "table": 1, "entries": [9, 8]}]

    drive.play(9, 4)
    sees(me, "#state", "If you have moved, scan the card at your new table.")
    me.button("I am at table 1").click()
    choose(2)
    drive.play(7, 7)
    me["#entry"].dispatch_event("submit")
    sees(me, "#fault", "This is now hand 3, so your 2–11 for hand 2 can no longer be sent.")
    assert drive.view["results"][0]["ns_tricks"] is None


def test_a_table_is_told_of_a_level_round_its_closing_and_a_wrong_code(visit, organise, server):
    drive = organise(8, hands_per_round=2)
    drive.play(9, 9)
    drive.score(5, 4)
    me = visit(path=f"/d/{drive.id}/table/2#2-abc", size=PHONE, script=REAL_TIME)
    sees(me, "#fault", "That code does not work.")
    sees(me, "#state", "The round is level. Cut")
    expect(me["#differ"]).to_be_hidden()
    me.page.goto(table_link(server, drive, 2))
    expect(me["#differ"]).to_be_visible()
    drive.change("cut", table=2, winners="EW")
    sees(me, "#state", "East and West won the cut.")
    drive.change("leave", player=7)
    drive.play(5, 4)
    sees(me, "#state", "Table 2 is closed for hand 3.")
    sees(me, "#movers", "P8 has left")
    expect(me["#entry"]).to_be_hidden()

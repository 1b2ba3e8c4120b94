"""Friends at one table, each in a browser of their own."""

import re

import httpx2
import pytest
from playwright.sync_api import expect

from tests.browser.checks import COVERED, assert_accessible, assert_fits
from tests.browser.keyboard import press
from tests.browser.test_faults import BLOCKED, lose_answer
from tests.browser.test_lobby import type_in
from tests.browser.test_stream import set_hidden
from tests.browser.visitor import LAPTOP, PHONE
from tests.support.party import Clock
from tests.support.paths import FIXTURES
from tests.support.seated import Seated
from tests.support.stand_in import eventually

pytestmark = pytest.mark.long

MARKUP = "<img src=x onerror=alert(1)> [[a|b]] ♠A"
STORED = FIXTURES / "browser-shared-1.json"
NO_PAUSE_ENDS = "() => { window.setTimeout = () => {} }"
ON_A_LEGAL_CARD = "document.activeElement.matches('.playable')"


class Party:
    """A shared table whose people play over HTTP, or open it in a browser."""

    def __init__(self, client, visit, guests, **order):
        seats = {"S": "me"} | dict.fromkeys(guests, "open")
        self._visit = visit
        self.host = Seated.at_new_table(client, seats=seats, name="Margaret", **order)
        self.seats = {"S": self.host}
        for seat, name in guests.items():
            token = self.host.join(seat, name).json()["token"]
            self.seats[seat] = Seated(client, self.host.id, token)

    def open(self, seat, **how):
        visitor = self._visit(path=f"/#table={self.host.id}.{self.seats[seat].token}", **how)
        expect(visitor["#play"]).to_be_visible()
        return visitor

    def play_until(self, seat):
        """With None, to the end of the deal."""
        turn = self.host.state["turn"]
        while turn != seat:
            turn = self.seats[turn].move()["turn"]

    def put(self, seat, player, by):
        me, change = self.seats[by], {"seat": seat, "player": player}
        answer = me.client.post(f"/api/tables/{me.id}/seats", json=change, headers=me.headers)
        assert answer.status_code == 200, answer.text


@pytest.fixture
def party(visit, server, monkeypatch):
    monkeypatch.setattr("oddtrick.server.presence.GRACE_SECONDS", 0.3)
    with httpx2.Client(base_url=server.address, verify=False) as client:
        yield lambda guests, **order: Party(client, visit, guests, **order)


def plate(visitor, seat):
    return visitor[f"#play [data-seat={seat}] .plate"]


def play_by_keyboard(me):
    me.my_turn()
    for _ in range(13):
        if me.page.evaluate(ON_A_LEGAL_CARD):
            return me.page.keyboard.press("Enter")
        me.page.keyboard.press("ArrowRight")
    raise AssertionError("The arrow keys reached no legal card.")


def gather_four(visit):
    """Through the lobby's pages. North uses only the keyboard."""
    south = visit(path="/invite")
    south["#name"].fill("Margaret")
    south.button("Open the table").click()
    expect(south["#qr"]).to_be_visible()
    players = {"S": south}
    for seat, title, name, size in (("W", "West", MARKUP, PHONE), ("E", "East", "مريم", LAPTOP)):
        players[seat] = guest = visit(path=south["#link"].input_value(), size=size)
        guest["#name"].fill(name)
        guest.button(f"Sit here: {title}").click()
        expect(south[f"#chairs [data-seat={seat}]"]).to_contain_text(name)
    players["N"] = north = visit(path="/join")
    type_in(north, "#code", south.text("#code"), "Enter")
    type_in(north, "#name", "Noor", "Enter")
    for player in players.values():  # the last to sit sends all four to the table's page
        player.page.wait_for_url(re.compile(r":\d+/(#|$)"))
    return players


def test_four_friends_play_a_deal_over_plain_http_one_by_keyboard_and_one_dropping_out(
    visit, server, monkeypatch
):
    monkeypatch.setattr("oddtrick.server.presence.GRACE_SECONDS", 0.3)
    server.address = server.network.url = f"http://whist.test:{server.port}"
    players = gather_four(visit)
    south, west, north, east = (players[seat] for seat in "SWNE")
    assert len({card for player in players.values() for card in player.cards()}) == 52
    assert not south.page.evaluate("isSecureContext")
    expect(plate(south, "W").locator("bdi")).to_have_text(MARKUP)
    expect(plate(south, "W").locator(".seat-name")).to_have_text("West")
    assert south["#play .seats :is(img, .chip, [data-plain])"].count() == 0
    assert_fits(west)
    press(north, "a.skip", "Enter")

    table_id, dropped_at = south.page.evaluate("history.state.id"), None

    def turn_after(moves):
        table = eventually(
            lambda: len((t := server.services.tables.shared_table(table_id)).moves) == moves and t
        )
        return table.turn

    for moves in range(52):
        turn = turn_after(moves)
        if moves > 16 and turn == "S" and dropped_at is None:
            dropped_at = moves
            east.page.context.set_offline(True)
            expect(east["#trouble"]).to_contain_text("Check your connection")
        if turn == "E" and dropped_at:
            expect(south["#prompt"]).to_contain_text("مريم (East) is away")
            assert_accessible(south)
            east.page.context.set_offline(False)
            expect(plate(south, "E")).not_to_contain_text("Away")
            dropped_at = 0
        if turn == "N":
            play_by_keyboard(north)
        else:
            players[turn].play()

    assert dropped_at == 0
    for seat, player in players.items():
        expect(player["#play .result"]).to_be_visible()
        assert f"seat={seat}" in player["#review"].get_attribute("href")
        plays = re.findall(r"plays? the (\w+ of \w+)\.", player.text("#spoken-log"))
        assert len(plays) == len(set(plays)) == 52
    assert_accessible(west)
    expect(north["#deal-again"]).to_be_focused()
    north.page.keyboard.press("Enter")
    for player in players.values():
        expect(player["#hand button"]).to_have_count(13)


def test_a_take_back_waits_for_the_opponent_who_may_refuse_or_allow_it(party):
    table = party({"W": "Wen"})
    table.play_until("S")
    host, guest = table.open("S"), table.open("W", size=PHONE)
    host.play()
    host.button("Take back").click()
    expect(host["#prompt"]).to_contain_text("Waiting for Wen (West).")
    expect(guest["#prompt"]).to_contain_text("Margaret (South) asks to take back")
    for width, height in ((750, 342), (320, 568)):
        guest.page.set_viewport_size({"width": width, "height": height})
        assert_fits(guest)
    assert_accessible(guest, "#play")
    guest.button("Refuse").click()
    expect(host["#prompt p"]).to_be_empty()
    expect(host.button("Take back")).to_be_disabled()

    held = guest.cards()
    guest.play()
    guest.button("Take back").click()
    expect(host.button("Allow")).to_be_visible()
    guest.button("Withdraw").click()
    expect(host["#prompt p"]).to_be_empty()
    guest.button("Take back").click()
    host.page.route("**/consent", lose_answer, times=1)
    host.button("Allow").click()
    expect(guest["#hand button"]).to_have_count(len(held))
    assert guest.cards() == held


def test_the_host_gives_an_away_seat_to_the_computer_and_its_owner_takes_it_back(party):
    table = party({"W": "Wen"})
    table.play_until("W")
    host, guest = table.open("S"), table.open("W", context={"has_touch": True, "is_mobile": True})
    expect(guest.page).to_have_title("Your turn · Classic whist · Oddtrick")
    expect(host.page).to_have_title("Classic whist · Oddtrick")
    expect(plate(host, "W")).not_to_contain_text("Away")

    set_hidden(guest, True)
    expect(host["#prompt"]).to_contain_text("Wen (West) is away, and it is their turn.")
    host.button("Let the computer play").click()
    expect(plate(host, "W")).to_contain_text("Computer")
    assert host.my_turn()

    set_hidden(guest, False)
    guest.button("Take my seat back").click()
    expect(plate(host, "W")).not_to_contain_text("Computer")
    host.play()
    assert guest.my_turn()
    assert guest.cards() != []


def test_a_guest_has_the_computer_play_for_a_host_who_left_the_page_open(
    party, services, monkeypatch
):
    monkeypatch.setattr("oddtrick.server.streams.KEEPALIVE_SECONDS", 0.1)
    services.log.clock = clock = Clock()
    table = party({"W": "Wen"})
    table.play_until("S")
    host, guest = table.open("S"), table.open("W", size=PHONE)
    expect(plate(guest, "S")).not_to_contain_text("Away")
    clock.now += 64
    expect(host["#prompt"]).to_contain_text("the table is waiting for you")
    expect(guest["#prompt"]).to_contain_text("Margaret (South) has not played for a while.")
    guest.button("Let the computer play").click()
    expect(host.button("Take my seat back")).to_be_visible()

    # Someone else's change of seat overtakes the card, which is still played.
    guest.page.route(
        "**/moves", lambda route: (table.put("S", "me", by="S"), route.continue_()), times=1
    )
    guest.play()


def test_the_settings_are_shown_to_everyone_and_the_controls_follow_them(party):
    off = {"hints": False, "tracker": False, "take_backs": False, "timer": 90}
    table = party({"N": "Noor"}, settings=off)
    table.play_until("N")
    guest = table.open("N", tracker=True, teach="always")
    expect(guest["#clock"]).to_have_text(re.compile(r"1:(30|[012]\d)"))
    for part in ("#hint", "#ask-expert", "#take-back", "#tracker", "#new-deal", "#watch"):
        expect(guest[part]).to_be_hidden()
    guest.button("Settings").click()
    for part in ("#levels", "#save-game", "#make-link"):
        expect(guest[part]).to_be_hidden()
    guest.button("Done").click()
    guest["#open-company"].click()
    expect(guest["#company dd"]).to_have_text(["Off", "Off", "Off", "90 seconds"])
    assert_accessible(guest, "#company")
    guest.button("Done").click()

    # The Coach explains the trick, and nobody waits for a tap.
    guest.play()
    table.play_until("N")
    assert guest.my_turn()


def test_a_result_stays_when_someone_else_starts_a_rematch_in_the_same_seats(party):
    table = party({"N": "Noor"}, options={"target_score": 1})
    guest = table.open("N")
    table.play_until(None)
    expect(guest["#play .result"]).to_be_visible()
    expect(guest["#deal-again"]).to_have_text("Rematch")
    expect(guest["#other-games"]).to_have_attribute("href", "/invite")
    guest.page.evaluate(NO_PAUSE_ENDS)
    table.host.post("next")
    expect(guest["#deal-again"]).to_have_text("On to the new deal")
    assert "seat=N" in guest["#review"].get_attribute("href")
    guest["#deal-again"].click()
    expect(guest["#hand button"]).to_have_count(13)
    expect(plate(guest, "S")).to_contain_text("Margaret")
    expect(guest["#previous-deal a"]).to_have_attribute("href", re.compile("seat=N"))


def test_a_deal_that_ended_while_the_page_slept_is_told_of(party):
    table = party({"N": "Noor"})
    guest = table.open("N")
    guest.page.context.set_offline(True)
    expect(guest["#trouble"]).to_contain_text("cannot be reached. Check your connection:")
    table.play_until(None)
    table.host.post("next")
    guest.page.context.set_offline(False)
    expect(guest["#play .bubble"]).to_contain_text("While you were away, the last deal ended:")


def test_the_last_deal_can_be_reviewed_after_someone_else_starts_a_rematch(party):
    table = party({"N": "Noor"}, options={"target_score": 1})
    table.play_until(None)
    table.host.post("next")
    guest = table.open("N")
    guest["#tab-score"].click()
    expect(guest["#previous-deal a"]).to_be_visible()
    assert "seat=N" in guest["#previous-deal a"].get_attribute("href")


def test_a_seat_is_kept_beside_my_own_game_until_the_host_opens_it(party):
    table = party({"N": "Noor"})
    guest = table.open("N")
    held = guest.cards()
    later = guest.another_tab()
    guest.page.close()
    own = later.cards()
    assert own != held
    later.page.get_by_role("link", name="Go back to it").click()
    expect(plate(later, "S")).to_contain_text("Margaret")
    assert later.cards() == held

    table.play_until(None)
    table.put("N", "open", by="S")
    expect(later["#play .bubble"]).to_contain_text("opened for someone else")
    assert later.cards() == own
    expect(later["#way-back a"]).to_have_attribute("href", "/join")
    assert later.stored("shared")["tickets"] == []


def test_a_ticket_stored_in_the_first_format_is_offered(party, visit):
    noor = party({"N": "Noor"}).seats["N"]
    stored = STORED.read_text(encoding="utf-8").replace("0123456789abcdef", noor.token)
    stored = stored.replace("5f0c8d1e9a7b4c3d2e1f0a9b8c7d6e5f", noor.id)
    me = visit(script=f"localStorage['oddtrick.shared'] = `{stored}`")
    expect(me["#way-back a"]).to_have_attribute("href", f"/t/{noor.id}")


def test_a_seat_opened_between_deals_takes_everyone_to_the_waiting_room_and_back(party):
    table = party({"N": "Noor"})
    host, guest = table.open("S"), table.open("N", script=BLOCKED)
    table.play_until(None)
    host["#open-company"].click()
    host["#sitters li:has(#sitter-E) button"].click()
    for player, seat in ((host, "S"), (guest, "N")):
        expect(player[f"#chairs [data-seat={seat}]"]).to_contain_text("you")
    table.host.join("E", "Eve")
    expect(plate(guest, "E")).to_contain_text("Eve")
    expect(guest["#play .result"]).to_be_visible()


def test_an_onlooker_sees_the_play_and_has_no_hand_and_no_controls(party, visit):
    table = party({"N": "Noor"})
    host = table.open("S")
    table.play_until("S")
    onlooker = visit(path=f"/#watch={table.host.id}", size=PHONE)
    expect(plate(onlooker, "N")).to_contain_text("Noor")
    expect(host["#open-company"]).to_contain_text("watched")
    buttons = onlooker["#play button:visible:not(.read-on)"]
    expect(buttons).to_have_text(["Last round", "Table watched", "More"])
    assert onlooker["#hand button"].count() == 0
    assert_accessible(onlooker)
    table.play_until(None)
    onlooker.page.reload()
    expect(onlooker["#play .result"]).to_be_visible()
    expect(onlooker["#deal-again"]).to_be_hidden()
    table.host.post("next")
    expect(onlooker["#play .result"]).to_be_hidden()
    assert onlooker.stored("tables") is None


def test_someone_who_is_reviewing_is_called_when_it_is_their_turn_in_the_next_deal(party):
    table = party({"N": "Noor"})
    table.play_until(None)
    guest = table.open("N", size=PHONE)
    guest.page.goto(guest["#review"].get_attribute("href"), referer=guest.page.url)
    expect(guest["#narration"]).to_be_visible()
    expect(guest["#your-turn"]).to_be_hidden()
    table.host.post("next")
    table.play_until("N")
    guest.button("Go and play").click()
    assert len(guest.cards()) == 13


def test_my_own_take_back_does_not_wait_for_the_moves_that_it_undoes(party):
    table = party({"N": "Noor"})
    table.play_until("S")
    host = table.open("S")
    host.page.evaluate(NO_PAUSE_ENDS)
    host.play()
    host.button("Take back").click()
    expect(host["#hand button"]).to_have_count(13)


def test_an_onlooker_s_phone_shows_all_of_an_open_hand_in_the_nearest_seat(party, visit):
    table = party({"W": "Wen", "N": "Noor", "E": "Eve"}, game="solo")
    while "pass" in (mover := table.seats[table.host.state["turn"]]).state["legal_moves"]:
        mover.move("misere_ouverte" if mover is table.seats["N"] else "pass")
    for _ in range(4):
        table.seats[table.host.state["turn"]].move()
    onlooker = visit(path=f"/#watch={table.host.id}", size=PHONE)
    tiles = onlooker["#play [data-edge=near] .tile"]
    expect(tiles).to_have_count(12)
    assert tiles.evaluate_all(COVERED) == []

"""The organiser's page, a part at a time."""

import json

import pytest
from playwright.sync_api import expect

from oddtrick.app.drives.tokens import token_for
from tests.browser.checks import assert_accessible
from tests.browser.desks import (
    UNHURRIED,
    at_desk,
    choose_person,
    hear_news,
    make_the_change,
    move_on,
    scores_of,
    type_in,
)
from tests.browser.keyboard import press
from tests.browser.visitor import PHONE
from tests.support.drives import numbered
from tests.support.paths import FIXTURES

pytestmark = pytest.mark.long

SIDEWAYS = "document.documentElement.scrollWidth > innerWidth"
TWO_PRESSES = "button => { button.click(); button.click(); }"


def enter_on(me, selector):
    """Quicker than tabbing there, as the test of a whole drive does."""
    me[selector].filter(visible=True).press("Enter")


def from_phone(server, drive, hand, table, tricks):
    token = token_for(server.app.state.services.drives.load(drive.id), table)
    drive.enter(hand, table, tricks, token=token).raise_for_status()


def test_a_hand_is_scored_through_slips_phones_cuts_and_a_lost_server(visit, server, organise):
    drive = organise(16, hands=4, hands_per_round=2, timer=5, trump_schedule=["NT"])
    drive.play(7, 7, 7, 7)
    me = at_desk(visit, drive, size=PHONE)
    expect(me["#call"]).to_have_text("No move before this hand.")
    type_in(me, 14)
    expect(me["#score-1-reason"]).to_contain_text("from 0 to 13, not 14")
    type_in(me, 6)
    me.page.keyboard.type("1")
    from_phone(server, drive, 2, 2, 9)
    from_phone(server, drive, 2, 3, 8)
    hear_news(me)
    expect(me["#score-3"]).to_have_value("8")
    type_in(me, 0)  # the rest of a 10, which the news must not have wiped
    expect(me["#score-4"]).to_be_focused()
    expect(me[".dispute button"]).to_have_text(["9 to 4", "10 to 3"])
    expect(me["#missing :visible"]).to_have_text(["4"])
    enter_on(me, "#next")
    expect(me["#next-refusal"]).to_have_text("There is no score yet for table 4.")
    assert_accessible(me)

    expect(me.button("P1 and P3")).to_be_focused()  # level, at 13 all
    enter_on(me, ".open button:has-text('P2 and P4')")
    expect(me.button("9 to 4")).to_be_focused()
    me.page.keyboard.press("Enter")
    expect(me["#score-4"]).to_be_focused()

    server.stop()
    type_in(me, 5)
    expect(me["#trouble"]).to_contain_text("cannot be reached")
    expect(me["#score-4-note"]).to_have_text("Not saved")
    server.restart()
    expect(me["#score-4-note"]).to_have_text("✓ Saved")
    assert scores_of(drive) == [6, 9, 8, 5]

    move_on(me)
    expect(me["#progress"]).to_contain_text("It is the interval. Hand 3 comes next.")
    assert {"P2", "P4"} < set(drive.view["tables"][1].values())
    move_on(me)
    enter_on(me, "#timer-switch")
    expect(me["#undo-text"]).to_have_text("The timer was paused.")
    me.page.keyboard.type("t3\n8\n")
    expect(me["#score-3-note"]).to_have_text("✓ Saved")
    expect(me["#score-finder"]).to_be_focused()

    drive.ask("PUT", "/hands/2/tables/4", {"ns_tricks": 4, "seen": None})  # from a second desk
    hear_news(me)
    enter_on(me, "#past-dispute button")
    expect(me.button("5 to 8")).to_be_focused()
    assert_accessible(me, "[data-panel=corrections]")
    me.page.keyboard.press("Enter")
    expect(me["#past-dispute"]).to_be_hidden()

    enter_on(me, "#take-back")
    expect(me["#hand-title"]).to_have_text("Hand 2 of 4")
    enter_on(me, "#undo")
    expect(me["#score-3"]).to_have_value("8")
    expect(me["#hand-title"]).to_have_text("Hand 3 of 4")
    enter_on(me, "#redo")
    expect(me["#hand-title"]).to_have_text("Hand 2 of 4")


def test_a_paper_drive_moves_once_for_a_double_press_and_checks_its_cards(visit, organise):
    drive = organise(["Ann", "Bob", "Cy", "Zoë", "Di"], hands=4, paper=True)
    me = at_desk(visit, drive, size=PHONE)
    expect(me["#first-seats td"]).to_have_text(["Ann", "Bob", "Cy", "Zoë"])
    expect(me["#skipping"]).to_be_visible()
    assert_accessible(me, "[data-panel=hand]")
    me["#next"].dblclick()
    expect(me["#next"]).to_have_text("On to the interval")
    expect(me["#next"]).to_be_enabled()
    me["#next"].evaluate(TWO_PRESSES)
    expect(me["#next"]).to_have_text("End the interval")
    assert drive.view["version"] == 3
    expect(me["#call"]).to_have_text("Call the move. Coming in, to the empty seats: Zoë.")

    enter_on(me, "#first-half-due button")
    # In the order of the alphabet, with a 41 for a 14 and a bye left off.
    byes = {row["name"]: row["byes"][0] for row in drive.view["standings"]}
    assert byes == {"Ann": 0, "Bob": 0, "Cy": 0, "Di": 1, "Zoë": 1}
    type_in(me, 12, 41, 14, 12, 13.5)
    expect(me["#total-1-1-reason"]).to_contain_text("between 0 and 26, not 41")
    expect(me["#cards-doubtful"]).to_have_text("Add these up again: Di.")
    assert_accessible(me, "[data-panel=totals]")
    me.page.keyboard.type("nbo\n14\n")
    expect(me["#verdict"]).to_have_text("The first half does not balance: ½ too many.")
    me.page.keyboard.type("ndi\n11½\n")
    expect(me["#verdict"]).to_have_text("The first half balances.")
    totals = {row["name"]: row["halves"][0] for row in drive.view["standings"]}
    assert totals == {"Ann": 12, "Bob": 14, "Cy": 14, "Di": 11.5, "Zoë": 13.5}


def test_people_and_settings_change_on_a_phone_and_names_stay_text(visit, organise):
    drive = organise([*numbered(7), "W" * 60], title="<i>Friday</i>")
    me = at_desk(visit, drive, size=PHONE, context={"color_scheme": "dark"})
    assert not me.page.evaluate(SIDEWAYS)
    enter_on(me, "#panels [data-opens=people]")
    for name, action, typed in [("P1", 1, "<b>=1+1"), ("P2", 2, "Table 2"), ("P3", 3, "P7")]:
        choose_person(me, name, action)
        me.page.keyboard.press("Tab")
        me.page.keyboard.type(typed)
        make_the_change(me)
    expect(me["#said"]).to_contain_text("P3 goes to table 2 (South)")
    choose_person(me, "P4", 0)
    enter_on(me, "#person-save")  # and comes back below
    expect(me["#people"]).to_contain_text("leaves after this hand")
    choose_person(me, "P4", 0)
    assert_accessible(me, "#person")
    make_the_change(me)
    drive.play(7, 7)
    players = {player["name"]: player for player in drive.view["players"]}
    assert [name for name, player in players.items() if not player["table"]] == ["P1"]
    assert (players["<b>=1+1"]["status"], players["P2"]["table"]) == ("playing", 2)

    enter_on(me, "#panels [data-opens=settings]")
    press(me, "[name=hands]")
    me.page.keyboard.type("1")
    hear_news(me)
    expect(me["#before-play"]).to_be_hidden()
    expect(me["#settings-save"]).to_be_in_viewport()
    enter_on(me, "#panels [data-opens=hand]")
    enter_on(me, "#other-trumps summary")
    enter_on(me, "#other-trumps button:has-text('No trumps')")
    enter_on(me, "#unsaved-settings button")
    me["[name=hands]"].press("End")
    me.page.keyboard.press("Enter")
    expect(me["#settings .refusal"]).to_have_text("The room is already at hand 2.")
    assert_accessible(me, "[data-panel=settings]")
    type_in(me, 0)
    expect(me["[name=interval]"]).to_have_value("5")
    enter_on(me, "#discard")
    expect(me["#deleted h2"]).to_be_focused()
    assert_accessible(me, "#deleted")
    enter_on(me, "#restore")
    expect(me["#hand-title"]).to_have_text("Hand 2 of 10")
    expect(me["#trumps"]).to_have_text("No trumps")
    expect(me["h1"]).to_have_text("<i>Friday</i>")
    expect(me["#score-rows"]).to_contain_text("<b>=1+1")


def test_another_device_needs_the_key_and_can_then_rehearse_to_the_end(visit, server, organise):
    drive = organise(4)
    started = drive.client.post("/api/demonstrations", json={"movement": "fixed_pairs"}).json()
    drive.id, drive.token = started["id"], started["token"]
    drive.change("settings", settings={"tie_break": "share"})  # the made-up scores may tie
    server.address = server.network.url = f"http://whist.test:{server.port}"
    desk = f"{server.address}/d/{drive.id}/desk"
    me = visit(path=f"{desk}#key={drive.token[:-1]}", size=PHONE)
    expect(me["#bad-key"]).to_be_visible()
    expect(me["#no-key"]).to_contain_text("Go to the computer that runs Oddtrick")
    assert_accessible(me, "#no-key")

    me.page.goto(f"{desk}#key={drive.token}")
    expect(me["#demonstration"]).to_be_visible()
    assert me.page.url == desk
    enter_on(me, "#panels [data-opens=prizes]")
    expect(me["#standings-title"]).to_have_text("After hand 3")
    totals = me["#standings td:last-child"].all_inner_texts()
    # Six tables and a pair sitting out, with nothing yet for the pair who sit out hand 4.
    assert sum(float(total.replace("½", ".5")) for total in totals) == 3 * (6 * 13 + 6.5)
    enter_on(me, "#panels [data-opens=hand]")
    enter_on(me, "#make-up")
    expect(me["#progress"]).to_have_text("Every score is in.")
    enter_on(me, "#panels [data-opens=room]")
    enter_on(me, "summary:has-text('another device')")
    expect(me["#private-link"]).to_have_value(f"{desk}#key={drive.token}")
    expect(me["#private-code svg"]).to_be_visible()
    expect(me["#players-link"]).to_have_value(desk.removesuffix("/desk"))
    assert_accessible(me, "[data-panel=room]")

    enter_on(me, "#panels [data-opens=prizes]")
    press(me, "#finishing summary", "Enter", "Tab", "Enter")
    expect(me["#prizes-title"]).to_have_text("Prizes")
    expect(me["#standings tbody tr"]).to_have_count(13)
    assert (drive.view["finished"], drive.view["hand"]) == (True, 4)


def lose_the_next_answer(me, pattern):
    """The server carries the request out, but the page never hears."""

    def lose(route):
        route.fetch()
        route.abort()

    me.page.route(pattern, lose, times=1)


def test_a_late_arrival_is_offered_the_categories_and_added_once(visit, organise):
    players = [{"name": name, "category": "Gents" if name > "B" else "Ladies"} for name in "ABCD"]
    drive = organise(players)
    me = at_desk(visit, drive)
    me["#panels [data-opens=people]"].click()
    me["#arrive"].click()
    me["[name=field-name]"].fill("Polly")
    category = me["[name=field-category]"]
    expect(category.locator("option")).to_have_text(
        ["Choose…", "Ladies", "Gents", "A new category…"]
    )
    category.select_option("Ladies")
    lose_the_next_answer(me, "**/changes")
    me["#person-save"].click()
    expect(me["#person .refusal"]).to_contain_text("It is safe to try again.")
    hear_news(me)
    expect(me["#people-title"]).to_have_text("People: 5 players")
    me["#person-save"].click()
    expect(me["#said"]).to_have_text("From hand 2: Polly joined.")
    assert [(p["name"], p["category"]) for p in drive.view["players"][4:]] == [("Polly", "Ladies")]


def add_player(me, name):
    me["#panels [data-opens=people]"].click()
    me["#arrive"].click()
    me["[name=field-name]"].fill(name)
    me["#person-save"].click()


def test_stored_requests_that_had_no_answer_are_sent_again_as_they_were(visit, organise):
    drive = organise(4)
    stored = json.loads((FIXTURES / "browser-drive-requests-1.json").read_text("utf-8"))
    latest, lasting = stored.values()
    for request in (latest, *lasting["requests"]):
        drive.ask("POST", request["path"], request["body"]).raise_for_status()
    me = at_desk(visit, drive)
    for key, entry in stored.items():
        me.page.evaluate("entry => sessionStorage.setItem(...entry)", [key, json.dumps(entry)])
    me.page.reload()
    for name in ("Polly", "Quentin"):
        add_player(me, name)
        expect(me["#person"]).to_be_hidden()
    assert [player["name"] for player in drive.view["players"][4:]] == ["Polly", "Quentin"]


def test_a_press_with_no_answer_is_neither_doubled_nor_swallowed_by_later_ones(visit, organise):
    drive = organise(4, paper=True)
    me = at_desk(visit, drive)

    def add_polly_unanswered():
        lose_the_next_answer(me, "**/changes")
        add_player(me, "Polly")
        expect(me["#person .refusal"]).to_contain_text("It is safe to try again.")
        me["#person-cancel"].click()

    def arrivals():
        return [player["name"] for player in drive.view["players"][4:]]

    add_polly_unanswered()
    me["#panels [data-opens=hand]"].click()
    me["#next"].click()
    expect(me["#hand-title"]).to_contain_text("Hand 2")
    me.page.reload()
    add_player(me, "Polly")
    expect(me["#person"]).to_be_hidden()
    assert arrivals() == ["Polly"]

    # Once the page has caught up, Undo names the change before, and undoes that.
    lose_the_next_answer(me, "**/changes")
    me["#undo"].click()
    expect(me.page.get_by_text("It is safe to try again.")).to_be_visible()
    hear_news(me)
    expect(me.page.get_by_text("Look before you press again.")).to_be_visible()
    me["#undo"].click()
    expect(me["#said"]).to_have_text("Undone: From hand 2: Polly joined.")
    assert arrivals() == []

    # An arrival that has been undone is meant afresh.
    add_polly_unanswered()
    hear_news(me)
    expect(me["#people-title"]).to_have_text("People: 5 players")
    me["#undo"].click()
    expect(me["#people-title"]).to_have_text("People: 4 players")
    add_player(me, "Polly")
    expect(me["#person"]).to_be_hidden()
    assert arrivals() == ["Polly"]


def test_scores_typed_while_the_server_is_lost_survive_a_reload(visit, organise):
    drive = organise(12)
    me = at_desk(visit, drive)
    me.page.on("dialog", lambda dialog: dialog.accept())
    me.page.route("**/hands/*/tables/*", lambda route: route.abort())
    type_in(me, 9, 4)
    me.page.keyboard.type("1")
    expect(me["#score-2-note"]).to_have_text("Not saved")
    me.page.goto("/privacy")
    me.page.unroute_all()
    assert scores_of(drive) == [None] * 3
    me.page.goto(f"/d/{drive.id}/desk")
    expect(me["#said"]).to_contain_text("The 4 for table 2 in hand 1, typed earlier, has reached")
    expect(me["#score-3"]).to_have_value("1")
    assert scores_of(drive) == [9, 4, None]


def test_an_organiser_far_from_the_server_replaces_their_key_though_the_answer_is_lost(
    visit, organise
):
    drive = organise(4)
    afar = {"extra_http_headers": {"X-Forwarded-For": "192.0.2.7"}}
    me = visit(path=f"/d/{drive.id}/desk#key={drive.token}", script=UNHURRIED, context=afar)
    me["#panels [data-opens=room]"].click()
    me["#replacing summary"].click()
    lose_the_next_answer(me, "**/keys")
    me["#replace-key"].click()
    expect(me["#replacing .refusal"]).to_contain_text("No answer came")
    assert drive.ask("GET").status_code == 403
    with me.page.expect_event("load"):
        hear_news(me)
    expect(me["#score-1"]).to_be_focused()
    type_in(me, 9)
    expect(me["#score-1-note"]).to_have_text("✓ Saved")

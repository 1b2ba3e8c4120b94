"""A whole whist drive by keyboard alone, beside a twin that is run with no mistake."""

from playwright.sync_api import expect

from oddtrick.app.drives.demonstration import NAMES
from tests.browser.checks import assert_accessible
from tests.browser.desks import (
    choose_person,
    make_the_change,
    move_on,
    type_in,
)
from tests.browser.keyboard import press

LATECOMER, LEAVER, CUTTER = "Polly Latecomer", "Jim Joker", "Percy Pips"
SMALL_LAPTOP = {"width": 900, "height": 440}  # each Tab draws a frame, with no graphics card
SCORES = [(7, 9, 3, 4, 8, 6), (5, 8, 10, 6, 7, 4, 9), (8, 6, 7, 2, 11, 5, 7), (6, 7, 4, 8, 5, 9)]
WITH_TABLE_3_REVERSED = (5, 8, 3, 6, 7, 4, 9)


def run_without_a_mistake(twin):
    twin.change("arrive", players=[LATECOMER]).raise_for_status()
    twin.play(*SCORES[0])
    twin.play(*SCORES[1])
    twin.change("leave", player=NAMES.index(LEAVER)).raise_for_status()
    twin.play(*SCORES[2])
    return twin.play(*SCORES[3]).json()


def set_up(me):
    press(me, "#names")
    me.page.keyboard.insert_text("\n".join(NAMES))
    press(me, "#add-names", "Enter")
    expect(me["#head-count"]).to_contain_text("27 players")
    press(me, "#to-evening", "Enter")
    press(me, "[name=hands]")
    type_in(me, 4)
    press(me, "[name=seating]", "ArrowDown")
    press(me, "#start", "Enter")


def open_panel(me, name):
    press(me, f"#panels [data-opens={name}]", "Enter", by="Shift+Tab")


def play(me, scores):
    expect(me["#score-1"]).to_be_focused()
    expect(me["#progress"]).to_have_text(f"Waiting for {len(scores)} tables:")
    type_in(me, *scores)
    expect(me["#progress"]).to_have_text("Every score is in.")
    move_on(me)


def test_a_drive_runs_from_pasted_names_to_prizes(visit, organise):
    twin = organise(list(NAMES), hands=4)
    right = run_without_a_mistake(twin)
    me = visit(path="/drives/new", size=SMALL_LAPTOP)
    set_up(me)
    expect(me["#sitting-out"]).to_contain_text("Dora Discard")

    open_panel(me, "people")
    press(me, "#arrive", "Enter")
    type_in(me, LATECOMER)
    expect(me["#people-title"]).to_have_text("People: 28 players")
    assert_accessible(me, "[data-panel=people]")
    open_panel(me, "hand")
    play(me, SCORES[0])
    expect(me["#sitting-out"]).to_be_hidden()
    expect(me["#call"]).to_contain_text("Call the move. Table 7 opens.")
    expect(me["#call"]).to_contain_text(f"{LATECOMER} to table 7, West.")
    assert me.text("#call").count(" to table ") == 4
    play(me, WITH_TABLE_3_REVERSED)
    move_on(me)  # from the interval

    open_panel(me, "people")
    choose_person(me, LEAVER, 0)
    make_the_change(me)
    expect(me["#people-title"]).to_have_text("People: 27 players")
    open_panel(me, "hand")
    play(me, SCORES[2])

    open_panel(me, "corrections")
    press(me, "#past-hand", "ArrowUp")
    expect(me["#past-3"]).to_have_value("3")
    press(me, "#past-3")
    type_in(me, 10)
    expect(me["#question-title"]).to_have_text("Where did table 3 go after hand 2?")
    expect(me["#question-title"]).to_be_focused()
    expect(me["#log li"].first).to_contain_text("Hand 2, table 3: 3–10 changed to 10–3.")
    assert_accessible(me, "#question")
    press(me, "[data-winners=NS]", "Enter")
    expect(me["#question"]).to_be_hidden()

    open_panel(me, "hand")
    expect(me["#score-rows bdi"]).to_have_text(
        [table[seat] for table in right["tables"] for seat in "NSEW"]
    )
    play(me, SCORES[3])

    expect(me["#prizes-title"]).to_be_focused()
    expect(me["#standings tbody th > bdi"]).to_have_text([r["name"] for r in right["standings"]])
    totals = me["#standings td:last-child"].all_inner_texts()
    totals = [float(total.replace("½", ".5")) for total in totals]
    assert totals == [row["total"] for row in right["standings"]]
    assert sum(totals) == 26 * 26 + 6.5 * 7  # six byes, and the hand that the latecomer missed
    assert_accessible(me, "[data-panel=prizes]")

    expect(me["#prizes .open button"]).to_have_text(
        ["Len Longsuit", CUTTER, "Let the computer cut"]
    )
    press(me, f"#prizes button:has-text('{CUTTER}')", "Enter")
    prizes = twin.change("prize_cut", prize="top", winner=NAMES.index(CUTTER)).json()["prizes"]
    winners = [winner["name"] for prize in prizes for winner in prize["winners"]]
    assert (winners[0], len(winners)) == (CUTTER, 4)
    expect(me[".winner"]).to_have_text(winners)

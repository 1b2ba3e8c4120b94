"""No page or file names a winner, or says Final, before the result is settled."""

import csv
import io
from fractions import Fraction

import pytest

from oddtrick.drive.score_cards import in_figures
from tests.support.drives import Organiser, numbered

HALVES = [(13, 12), (12, 3), (4, 11), (7, 7), (6, 6), (5, 5), (4, 6), (1, 2)]


def read(drive, path=""):
    return drive.ask("GET", path, token=None).raise_for_status().json()


def winners(prizes):
    return {(p["prize"], p["category"]): [w["name"] for w in p["winners"]] for p in prizes}


def named_anywhere(drive):
    """By the display, any phone, the print-out or the CSV."""
    room, sheet = read(drive), drive.ask("GET", "/results.csv", token=None)
    phones = [read(drive, f"/players/{row['id']}") for row in room["standings"]]
    views = [room, read(drive, "/results"), *phones]
    names = {w["name"] for view in views for p in view["prizes"] for w in p["winners"]}
    rows = list(csv.DictReader(io.StringIO(sheet.text)))
    return names | {row["Name"] for row in rows if row["Prize"] and "tied" not in row["Prize"]}


def assert_held_up(drive, why):
    assert named_anywhere(drive) == set()
    assert (read(drive, "/results")["status"], read(drive)["final"]) == (f"Not final: {why}", False)
    assert "results-so-far" in drive.ask("GET", "/results.csv").headers["Content-Disposition"]


def assert_final(drive):
    assert (read(drive, "/results")["status"], read(drive)["final"]) == ("Final", True)
    assert named_anywhere(drive)


def on_paper(client, players, hands, **body):
    drive = Organiser(client, players, hands=hands, paper=True, **body)
    for _ in range(hands):
        drive.play()
    return drive


def enter(drive, cards):
    for player, both in enumerate(cards):
        for half, total in enumerate(both, 1):
            if total is not None:
                drive.change("total", player=player, half=half, total=total).raise_for_status()


def test_a_half_that_does_not_balance_holds_up_the_prizes(client):
    drive = on_paper(client, 8, 2)
    enter(drive, [(3, 12), *HALVES[1:]])
    assert_held_up(drive, "the cards do not balance")
    assert drive.view["prizes"] == []
    assert drive.view["desk"]["doubts"][0]["text"] == "The first half does not balance: 10 too few."
    assert "does not balance" in drive.change("prize_cut", prize="top").json()["detail"]
    enter(drive, HALVES[:1])
    assert_final(drive)


def test_cards_that_add_up_but_cannot_be_right_hold_them_up_too(client):
    drive = on_paper(client, 8, 2)
    enter(drive, [(12.5, 12), (12.5, 3), *HALVES[2:]])
    assert_held_up(drive, "the cards do not balance")


def test_the_organiser_can_let_an_error_stand_but_not_a_later_one_or_a_missing_card(client):
    drive = on_paper(client, 8, 2)
    enter(drive, [(12, None), *HALVES[1:]])
    assert "1 card still to come" in drive.change("accept").json()["detail"]
    enter(drive, [(12, 12)])
    drive.change("accept").raise_for_status()
    assert_final(drive)
    enter(drive, [(2, 12)])
    assert_held_up(drive, "the cards do not balance")


def test_an_open_question_or_a_dispute_holds_up_the_prizes(client):
    drive = Organiser(client, 8, hands=2, tie_break="share")
    drive.play(9, 3)
    drive.play(8, 2)
    drive.enter(1, 1, 4)
    assert_held_up(drive, "a correction is still to be settled")
    assert drive.change("accept").status_code == 422
    drive.change("went", after=1, table=1, winners="NS")
    assert_final(drive)
    drive.ask("PUT", "/hands/2/tables/1", {"ns_tricks": 1, "seen": None})
    assert_held_up(drive, "a table has two different scores")


def test_until_the_last_cut_the_room_is_told_only_who_must_cut(client):
    drive = Organiser(client, 4, hands=1, prizes=["top", "booby"])
    drive.play(9)
    drive.change("prize_cut", prize="top", winner=0)
    assert_held_up(drive, "a tie is still to be cut for")
    assert [[tied["name"] for tied in p["tied"]] for p in read(drive)["prizes"]] == [["P2", "P4"]]
    drive.change("prize_cut", prize="booby", winner=1)
    assert_final(drive)


@pytest.mark.parametrize("late", [[""], ["Lady"], ["Lady", "lady"]])
def test_latecomers_do_not_win_a_category_of_their_own_by_a_slip(client, late):
    players = [{"name": n, "category": "Gents" if n > "P2" else "Ladies"} for n in numbered(4)]
    drive = Organiser(client, players, hands=4, prizes=["top"], tie_break="share")
    drive.change("arrive", players=[{"name": "Late", "category": typed} for typed in late])
    for _ in range(4):
        drive.play(9)
    assert_held_up(drive, "a prize category is still to be checked")
    assert "Late" in drive.view["desk"]["doubts"][0]["text"]
    for player in range(4, 4 + len(late)):
        drive.change("category", player=player, category="ladies")
    assert set(winners(read(drive)["prizes"])) == {("top", "Ladies"), ("top", "Gents")}


def test_a_category_of_one_that_is_meant_has_its_prize(client):
    players = [{"name": "Kid", "category": "Junior"}, *numbered(3)]
    drive = Organiser(client, players, hands=1, prizes=["top"])
    drive.play(9)
    prizes = drive.change("accept").json()["prizes"]
    assert winners(prizes) == {("top", "Junior"): ["Kid"], ("top", ""): ["P2"]}


@pytest.mark.parametrize(("first", "may_win"), [(8, False), (6, False), (5, True)])
def test_a_prize_or_a_place_needs_half_of_the_hands(client, first, may_win):
    drive = Organiser(client, 4, hands=8, bye_score="own_average", tie_break="share")
    for hand in range(1, 9):
        if hand == first:
            drive.change("arrive", players=[f"Late {n}" for n in "WXYZ"], now=True)
        drive.play(7, *[13] * (hand >= first))
    late = [row for row in read(drive)["standings"] if row["id"] > 3]
    assert bool(named_anywhere(drive) & {row["name"] for row in late}) == may_win
    assert {row["rank"] is not None for row in late} == {may_win}
    assert read(drive)["standings"][0]["rank"] == 1


def test_someone_who_has_played_no_hand_is_not_ranked(client):
    drive = Organiser(client, 4, hands=3)
    drive.play(9)
    drive.change("arrive", players=["Late"])
    room = read(drive)
    for rows in (room["standings"], room["leaders"]["rows"], read(drive, "/results")["rows"]):
        assert [row["rank"] for row in rows] == [1, 1, 3, 3, None]
    assert (read(drive, "/players/4")["place"], read(drive, "/players/0")["place"]["of"]) == (
        None,
        4,
    )


def test_on_paper_leaving_can_be_recorded_afterwards_whoever_really_sat_out(client):
    drive = on_paper(client, 6, 4, prizes=["top", "booby"])
    drive.change("leave", player=0, after=1).raise_for_status()
    # Not the computer's turns: in the second half P2 sat out twice, and nobody else at all.
    enter(drive, [(2, None), (24, 13), (13, 20), (6, 19), (13, 7), (13.5, 6)])
    assert winners(read(drive)["prizes"]) == {("top", ""): ["P2"], ("booby", ""): ["P6"]}
    assert_final(drive)


def test_on_paper_arriving_can_be_recorded_afterwards(client):
    drive = on_paper(client, 4, 4, prizes=["top"])
    drive.change("arrive", players=["Late"], after=1).raise_for_status()
    enter(drive, [(13, 13), (13, 13), (13, 13), (9.5, 6), (16.5, 20)])
    assert winners(read(drive)["prizes"]) == {("top", ""): ["Late"]}


def test_a_card_that_went_home_with_a_leaver_need_not_block_the_prizes(client):
    drive = on_paper(client, 9, 2)
    drive.change("leave", player=7, after=1)
    enter(drive, [*HALVES[:7], (None, None), (None, 2)])
    assert_held_up(drive, "some cards are still to be entered")
    drive.change("accept").raise_for_status()
    assert_final(drive)
    assert read(drive)["leaders"]["after"] == 2


@pytest.mark.parametrize(
    ("paper", "fields"),
    [(False, {}), (True, {"after": 2}), (True, {"after": "1"}), (True, {"now": True})],
)
def test_a_change_that_cannot_be_backdated_is_refused(client, paper, fields):
    drive = Organiser(client, 5, paper=paper)
    drive.play(*() if paper else (9,))
    assert drive.change("leave", **{"player": 0, "after": 1} | fields).status_code == 422


@pytest.mark.parametrize(
    ("total", "text"),
    [("6.125", "6.13"), ("6.375", "6.38"), ("20/3", "6.67"), ("6.5", "6½"), ("780", "780")],
)
def test_a_total_is_rounded_as_a_spreadsheet_rounds_it(total, text):
    assert in_figures(Fraction(total)) == text

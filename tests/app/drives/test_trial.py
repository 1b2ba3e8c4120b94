import json
import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from starlette.testclient import TestClient

import oddtrick
from oddtrick.app.deal_codes import write_code
from oddtrick.app.protocols import DAY
from oddtrick.app.tables.new_table import NewTable
from oddtrick.drive.movements import MOVEMENTS
from oddtrick.games.classic.coach.drive import DriveHand
from oddtrick.rules.starting import cards_dealt
from oddtrick.server.app import create_app
from oddtrick.server.services import ServerServices
from oddtrick.server.storage.drive_log import SqlDriveLog
from oddtrick.server.storage.table_log import SqlTableLog
from tests.support.drives import Organiser, Trialist, play_to_the_end
from tests.support.seated import Seated


def play(services, me):
    return play_to_the_end(services, me.table().id, me.token)


def test_a_trial_is_six_hands_at_four_tables_unless_chosen_otherwise(client):
    view = Trialist.starting(client).catch_up()
    assert (view["purpose"], view["hands"], view["table_count"]) == ("trial", 6, 4)
    assert (view["player"]["name"], view["player"]["table"], view["played"]) == ("You", 1, None)
    assert len({p["name"] for p in view["players"] if p["name"].startswith("Robot ")}) == 15


def test_a_pairs_place_is_among_the_pairs(client, services):
    me = Trialist.starting(client, movement="fixed_pairs", tables=2)
    assert me.catch_up()["place"] is None
    play(services, me)
    view = me.catch_up()
    rank, ranks = view["player"]["rank"], [row["rank"] for row in view["standings"]]
    place = view["place"]
    assert (place["rank"], place["of"], place["joint"]) == (rank, 4, ranks.count(rank) > 2)


@pytest.mark.parametrize("movement", MOVEMENTS)
def test_each_table_has_the_seat_the_dealer_and_the_trumps_that_the_room_has(
    client, services, movement
):
    me, taken = Trialist.starting(client, hands=3, tables=3, movement=movement, level="club"), []
    for trumps in "HDS":
        view, table = me.catch_up(), me.table()
        state, number, seat = table.state, view["player"]["table"], view["player"]["seat"]
        assert (state["trumps"], state["seat"]) == (trumps, seat)
        assert view["results"][number - 1]["dealer"] == (state["dealer"] if taken else None)
        assert sorted(p["kind"] for p in state["players"].values()) == [*["club"] * 3, "person"]
        told = table.feed["drive"]
        assert told["names"] | {seat: "You"} == view["tables"][number - 1]
        assert told["total"] == sum(taken)
        taken.append(play(services, me))
        moves = (taken[-1] > 6) == MOVEMENTS[movement].winners_move and trumps != "S"
        assert me.catch_up()["player"]["table"] == (number % 3 + 1 if moves else number)
    view = me.catch_up()
    assert (view["finished"], view["my_table"], view["played"]["hand"]) == (True, None, 3)
    assert [line["score"] for line in view["card"]] == taken
    assert sum(row["total"] for row in view["standings"]) == 26 * 3 * 3


def test_every_tie_for_a_prize_is_cut_for(client, services):
    me = Trialist.starting(client, hands=1, tables=7)
    play(services, me)
    prizes = me.catch_up()["prizes"]
    assert [prize["prize"] for prize in prizes] == ["top", "first_half", "booby"]
    assert len(prizes[0]["tied"]) > 1  # partners in the only hand
    assert len({winner["id"] for prize in prizes for winner in prize["winners"]}) == 3


def test_an_unfinished_hand_is_kept_as_it_is_and_scores_nothing(client):
    me = Trialist.starting(client)
    before = me.table().move()
    view = me.catch_up()
    assert (view["version"], view["my_table"]["begun"], me.table().state) == (1, True, before)


def test_two_servers_asked_at_once_deal_one_hand_and_score_it_once(client, services):
    me = Trialist.starting(client, tables=2)
    with TestClient(
        create_app(ServerServices(services.log)), base_url=str(client.base_url)
    ) as other:
        askers = [me, Trialist.of(other, me.id, me.token)] * 3
        for hand in (1, 2):
            with ThreadPoolExecutor(len(askers)) as pool:
                views = list(pool.map(Trialist.catch_up, askers))
            assert all(view == views[0] for view in views)
            assert (views[0]["hand"], views[0]["version"]) == (hand, hand)
            assert askers[0].table().state == askers[1].table().state
            play(services, me)


def test_no_answer_names_a_card_that_another_seat_still_holds(client, services):
    me = Trialist.starting(client)
    table = me.table()
    state = table.move()
    hands = cards_dealt(services.tables.access(table.id, me.token).table.game)["hands"]
    hidden = {card for seat in hands if seat != state["seat"] for card in hands[seat]}
    hidden -= {card for _, card in state["history"]}
    told = json.dumps([me.catch_up(), me.ask("GET", "/log").json(), table.feed, state])
    assert len(hidden) > 30
    assert [card for card in hidden if f'"{card}"' in told] == []
    assert "shown only once it is over" in table.get("/deal").json()["detail"]


def test_a_hand_cannot_be_dealt_again_nor_its_table_go_on_alone(client, services):
    me = Trialist.starting(client)
    table = me.table()
    answers = [table.post("abandon"), table.change_levels(opponents="random")]
    play(services, me)
    for answer in (*answers, table.post("next")):
        assert (answer.status_code, "one hand of a whist drive" in answer.text) == (422, True)
    assert table.get("/deal").status_code == 200
    assert "nothing can be taken back" in table.post("take-back").text


def test_the_browser_cannot_give_a_score_or_move_the_room(client):
    me = Trialist.starting(client)
    for answer in (me.enter(1, 1, 13), me.ask("POST", "/next"), me.change("trumps", trumps="S")):
        assert (answer.status_code, "scored as it is played" in answer.text) == (422, True)


def test_a_deleted_trial_waits_until_it_is_restored(client, services):
    me = Trialist.starting(client)
    play(services, me)
    me.change("discard").raise_for_status()
    assert (me.catch_up()["hand"], me.catch_up()["my_table"]) == (1, None)
    me.change("restore").raise_for_status()
    assert me.catch_up()["hand"] == 2


def left_after(services, days, kept_days):
    """The ids of the drives that outlast a sweep so many days from now."""
    services.log.record_openings()
    tables = SqlTableLog(services.log.db.engine, lambda: time.time() + days * DAY, kept_days)
    drives = SqlDriveLog(tables.db, tables.clock)
    tables.forget_idle_tables()
    drives.forget_idle_drives(tables)
    return {drive.id for drive in drives.latest(10)}


@pytest.mark.parametrize(
    ("kept_days", "idle_days", "left"),
    [
        (None, 29, {"unplayed", "begun", "between hands", "finished", "deleted"}),
        (None, 10_000, {"begun", "between hands", "finished"}),
        (365, 364, {"begun", "between hands", "finished"}),
        (365, 366, set()),
        (7, 8, {"deleted"}),
    ],
)
def test_a_trial_is_kept_as_a_table_is(client, services, kept_days, idle_days, left):
    trials = {
        name: Trialist.starting(client, tables=2, hands=1 if name == "finished" else 2)
        for name in ("unplayed", "begun", "between hands", "finished", "deleted")
    }
    for name in ("begun", "deleted"):
        trials[name].table().move()
    for name in ("between hands", "finished"):
        play(services, trials[name])
        trials[name].catch_up()
    trials["deleted"].change("discard").raise_for_status()
    assert left_after(services, idle_days, kept_days) == {trials[name].id for name in left}


def test_opening_a_finished_trial_starts_its_time_again(client, services):
    me = Trialist.starting(client, tables=2, hands=1)
    play(services, me)
    me.catch_up()
    services.log.record_openings()
    services.log.clock = lambda: time.time() + 300 * DAY
    me.catch_up()
    assert left_after(services, 664, kept_days=365) == {me.id}
    assert left_after(services, 666, kept_days=365) == set()


def test_the_page_says_how_long_a_trial_can_be_left(client, services):
    assert "carry on whenever you like." in client.get("/drives/try").text
    services.log.kept_days = 365
    assert "carry on within 365 days." in client.get("/drives/try").text


def test_even_all_thirteen_tricks_are_told_as_a_score_and_never_as_a_game(client, services):
    suits = dict(zip("NESW", "SHDC", strict=True))
    hands = {seat: [suit + rank for rank in "23456789TJQKA"] for seat, suit in suits.items()}
    game = oddtrick.from_deal("classic", hands, dealer="W", trumps="S")
    body = NewTable(deal=write_code(game.record()), seat="N")
    services.tables.create_for_drive("a" * 32, "token", body, DriveHand("b" * 32, 6, 6, 2, 30, {}))
    play_to_the_end(services, "a" * 32, "token")
    feed = Seated(client, "a" * 32, "token").feed
    result = feed["frames"][-1]["scene"]["result"]
    assert (result["headline"], result["match_over"]) == ("You and South win the hand", False)
    assert result["text"].endswith("so you each score 13. Your total is 43.")
    assert feed["match"]["sheet"][0]["figures"] == [["Your total", "43"]]
    assert feed["tally"]["counts"].items() >= {"deals_won": 1, "games": 0}.items()
    words = json.dumps([feed["frames"], feed["match"]["rules"], feed["match"]["sheet"]])
    assert re.findall(r"\bpoints?\b|\bgame\b|turn-up|New deal", words, re.IGNORECASE) == []


def test_only_its_own_token_plays_a_trial_and_a_real_drive_is_not_one(client):
    me, real = Trialist.starting(client), Organiser(client, 8)
    assert me.ask("POST", "/trial", token=None).status_code == 401
    assert me.ask("POST", "/trial", token=real.token).status_code == 403
    assert "not a trial drive" in real.ask("POST", "/trial").json()["detail"]


@pytest.mark.parametrize(
    "body", [{"tables": 8}, {"tables": 1}, {"hands": 0}, {"level": "expert"}, {"paper": True}]
)
def test_a_bad_choice_is_refused_by_name(client, body):
    answer = client.post("/api/trials", json=body)
    assert (answer.status_code, next(iter(body)) in answer.text) == (422, True)

"""The expert at a table, in a real worker process, with a search that the tests control."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import oddtrick
from oddtrick.app.tables import expert_turns
from oddtrick.app.tables.new_table import NewTable
from oddtrick.server import expert, periodic
from oddtrick.server.expert import RemoteExpert
from oddtrick.server.services import ServerServices
from tests.app.tables.test_api import refused
from tests.support.databases import disk_full_at
from tests.support.positions import hands, south_to_play
from tests.support.seated import Seated
from tests.support.stand_in import eventually, unsteady_move

pytestmark = pytest.mark.long

ENDING = oddtrick.from_deal("classic", hands(".AQ2.. .543.. .876.. .KJ9.."), trumps="S")
WEST_IS_EXPERT = {"S": "me", "W": "expert"}
WESTS_VIEW = ENDING.play("H6").view("W")
EXPERTS_CARD, STEADYS_CARD = (
    unsteady_move(WESTS_VIEW),
    oddtrick.hint(WESTS_VIEW, level="steady").move,
)


def waiting_for_west(client):
    me = Seated.at_new_table(client, ENDING, seats=WEST_IS_EXPERT)
    assert me.move("H6")["turn"] == "W"
    return me


def wests_card(me):
    return me.await_turn()["history"][1][1]


def is_busy(answer, words):
    return refused(answer, 429, words) and answer.headers["Retry-After"] == "1"


def test_a_slow_start_holds_up_only_those_who_need_the_expert(client, services, search):
    with search.made_to("start"):
        assert Seated.at_new_table(client, ENDING).finish_deal()["deal_over"]
        assert services.expert.worker is None
        me = waiting_for_west(client)
        search.wait_until_held()
        assert (me.feed["notice"], me.feed["bot_to_move"]) == (None, True)
        assert Seated.at_new_table(client, ENDING).finish_deal()["deal_over"]
    assert wests_card(me) == EXPERTS_CARD


@pytest.mark.parametrize("action", ["take-back", "abandon"])
def test_a_move_worked_out_for_an_earlier_position_is_dropped(client, search, caplog, action):
    with search.made_to("think"):
        me = waiting_for_west(client)
        search.wait_until_held()
        undone = me.post(action).json()
    assert wests_card(waiting_for_west(client)) == EXPERTS_CARD  # so the stale move has been tried
    assert (me.state, caplog.messages) == (undone, [])


def test_a_lower_level_takes_over_at_once_from_an_expert_that_is_not_ready(client, search):
    with search.made_to("start"):
        assert waiting_for_west(client).change_levels().json()["history"][1][1] == STEADYS_CARD


def test_a_move_owed_at_a_stop_is_made_after_the_restart_with_no_request(services, search, caplog):
    with search.made_to("think"), services.running():
        access, _ = services.tables.create(NewTable("classic", {}, {"N": "me", "S": "expert"}))
        search.wait_until_held()
    assert not services.expert.worker.is_alive
    assert (services.log.versions([access.table.id])[access.table.id], caplog.messages) == (1, [])
    with ServerServices(services.log, expert=RemoteExpert(search)).running():
        eventually(lambda: services.log.versions([access.table.id])[access.table.id] == 3)
    assert services.log.with_bot_to_move() == []


@pytest.mark.parametrize(
    ("fault", "logged"),
    [("raise", "a slip in the search"), ("die", "lost"), ("think", "no answer")],
)
def test_steady_covers_for_a_worker_that_fails_dies_or_hangs_and_the_expert_returns(
    client, search, caplog, monkeypatch, fault, logged
):
    with search.made_to(fault), monkeypatch.context() as patch:
        patch.setattr(expert, "THINKING_SECONDS", 0.3 if fault == "think" else 30)
        assert wests_card(waiting_for_west(client)) == STEADYS_CARD
    assert "The expert bot failed" in caplog.text
    assert logged in caplog.text
    assert wests_card(waiting_for_west(client)) == EXPERTS_CARD


def test_an_expert_that_cannot_start_says_so_and_is_not_waited_for_again(client, services, search):
    with search.made_to("fail to start"):
        me = waiting_for_west(client)
        assert wests_card(me) == STEADYS_CARD
    failed = services.expert.worker
    assert "Steady is playing for it" in me.feed["notice"]
    assert refused(me.post("ask-expert"), 500, "could not answer")
    assert (services.expert.worker, failed.is_alive) == (failed, False)


def test_the_experts_move_is_tried_again_after_a_failed_write(client, engine, caplog, monkeypatch):
    monkeypatch.setattr(periodic, "RETRY_SECONDS", 0.05)
    monkeypatch.setattr(expert_turns, "CLAIM_SECONDS", 0)
    with disk_full_at(3, engine):
        me = waiting_for_west(client)
        eventually(lambda: "disk is full" in caplog.text)
    assert wests_card(me) == EXPERTS_CARD


def test_asking_the_expert_weighs_every_legal_card_plays_none_and_counts_as_a_hint(
    client, services
):
    me = Seated.at_new_table(client, ENDING)
    before = me.state
    assert me.post("ask-expert").json() == before | {"version": 2}
    figures = me.feed["frames"][-1]["figures"]
    assert [figure["text"] for figure in figures] == ["7.0", "6.5", "6.0"]
    assert {figure["move"] for figure in figures} == set(before["legal_moves"])
    assert ServerServices(services.log).tables.access(me.id, me.token) == services.tables.access(
        me.id, me.token
    )
    me.finish_deal()
    assert me.feed["tally"]["counts"]["hints"] == 1
    assert refused(me.post("ask-expert"), 422, "over")


@pytest.mark.parametrize(
    ("adviser", "card", "faults"),
    [("ask-expert", "H4", 0), ("ask-expert", "H3", 1), ("hint", "H4", 1)],
)
def test_the_coach_does_not_fault_a_card_that_the_expert_advised(client, adviser, card, faults):
    game = south_to_play("HK H4 H3", "H5 H2 HT")
    assert unsteady_move(game.view("S")) == "H4"
    me = Seated.at_new_table(client, game)
    me.post(adviser).raise_for_status()
    me.move(card)
    assert len(me.remarks("mistake")) == faults
    me.finish_deal()
    assert sum(me.feed["tally"]["mistakes"].values()) == len(me.remarks("mistake"))


def test_another_person_is_not_shown_the_experts_figures(client):
    me = Seated.at_new_table(client, seats={"S": "me", "W": "open"})
    guest = Seated(client, me.id, me.join("W", "Zoë").json()["token"])
    me.post("ask-expert").raise_for_status()
    assert [frame["kind"] for frame in guest.feed["frames"]] == ["deal", "seat"]


def test_waiting_requests_are_limited_and_an_answer_that_comes_too_late_is_dropped(client, search):
    me = Seated.at_new_table(client, ENDING)
    me.post("ask-expert").raise_for_status()
    with ThreadPoolExecutor(expert.MOST_REQUESTS + 1) as pool, search.made_to("think"):
        asked = [pool.submit(me.post, "ask-expert") for _ in range(expert.MOST_REQUESTS + 1)]
        (turned_away,) = eventually(lambda: [request for request in asked if request.done()])
        assert is_busy(turned_away.result(), "busy")
        after = me.move()
    asked.remove(turned_away)
    assert {request.result().status_code for request in asked} == {409}
    assert me.state == after


def test_tables_moves_go_before_the_work_that_waits(client, services, search, monkeypatch):
    monkeypatch.setattr(expert, "COURTESY_SECONDS", 60)
    with ThreadPoolExecutor(1) as pool:
        with search.made_to("think"):
            tables = [waiting_for_west(client), waiting_for_west(client)]
            search.wait_until_held()
            work = pool.submit(services.expert.work_soon, abs, -1)
            eventually(services.expert._at_work.locked)
        assert work.result() == 1
        assert services.log.with_bot_to_move() == []
    assert [wests_card(me) for me in tables] == [EXPERTS_CARD, EXPERTS_CARD]


def test_a_request_waits_only_so_long_and_only_so_many_tables_wait(client, search, monkeypatch):
    monkeypatch.setattr(expert, "PATIENCE_SECONDS", 0.05)
    monkeypatch.setattr(expert_turns, "MOST_TABLES_WAITING", 2)
    with search.made_to("think"):
        first, _ = waiting_for_west(client), waiting_for_west(client)
        assert is_busy(client.post("/api/tables", json={"seats": WEST_IS_EXPERT}), "busy")
        assert is_busy(Seated.at_new_table(client).post("ask-expert"), "busy")
        assert first.post("take-back").status_code == 200

"""Side tables, what a finished deal offers, and the routes for luck and the deal of the day."""

import pytest

import oddtrick
from oddtrick.app.deal_codes import read_code, write_code
from oddtrick.coach.coaches import coach_of
from oddtrick.rules.registry import GAMES
from oddtrick.rules.starting import deal_record, moves_of, positions_of
from tests.support.positions import SEVEN_TRUMPS, TWO_WINNERS, play_out
from tests.support.seated import Seated
from tests.support.words import assert_well_worded

PLAYED = write_code(deal_record(play_out(TWO_WINNERS)))


@pytest.mark.parametrize("name", GAMES)
def test_any_seat_can_take_up_any_game_in_mid_deal_and_review_it(client, name):
    start = positions_of(play_out(oddtrick.new_game(name, seed=3)))[-7]
    me = Seated.at_new_table(client, start, seat=start.turn)
    assert me.state["hand"] == list(start.view(start.turn).hand)
    assert "goes on from" in me.remarks("deal")[0]
    assert me.post("take-back").status_code == 422
    me.finish_deal()
    feed = me.feed
    ending = feed["ending"]
    assert (ending["seat"], ending["measurable"]) == (start.turn, False)
    assert "you took this deal up" in ending["caveat"]
    assert moves_of(read_code(ending["deal"]))[: len(moves_of(start))] == moves_of(start)
    assert_well_worded(feed["frames"][0]["remarks"], name)

    faults = feed["match"]["faults"]
    assert {each.kind for each in coach_of(name).FAULTS} <= {fault["kind"] for fault in faults}
    for address in {f"/lessons/{fault['lesson']['name']}" for fault in faults}:
        assert client.get(address).status_code == 200, address


def test_a_seat_must_be_at_the_table(client):
    answer = client.post("/api/tables", json={"game": "german", "seat": "E"})
    assert (answer.status_code, "'E'" in answer.json()["detail"]) == (422, True)


def test_a_deal_with_a_take_back_is_measured_but_not_charted(client):
    me = Seated.at_new_table(client, TWO_WINNERS)
    assert me.feed["ending"] is None
    me.move()
    me.post("take-back")
    me.finish_deal()
    ending = me.feed["ending"]
    assert (ending["measurable"], ending["charted"]) == (True, False)
    assert ending["caveat"] == "You took a move back."


def test_a_deal_whose_levels_changed_has_no_figure_and_says_why(client):
    me = Seated.at_new_table(client, TWO_WINNERS)
    me.change_levels(opponents="random")
    me.finish_deal()
    assert (me.feed["ending"]["levels"], me.feed["ending"]["measurable"]) == (None, False)
    assert "levels changed in mid-deal" in me.feed["ending"]["caveat"]


def test_the_sheet_keeps_each_deal_with_the_levels_that_played_it(client):
    me = Seated.at_new_table(client, TWO_WINNERS, levels={"partner": "random"})
    me.finish_deal()
    first = me.feed["ending"]
    me.change_levels(partner="club")
    me.post("next")
    (line,) = me.feed["match"]["sheet"]
    assert line["levels"] == {"partner": "random", "opponents": "steady"}
    assert (line["deal"], line["seat"]) == (first["deal"], "S")


def test_a_saved_game_holds_every_deal_so_far_and_no_seed(client, services):
    me = Seated.at_new_table(client, TWO_WINNERS)
    me.finish_deal()
    me.post("next")
    record = me.get("/deal").json()["record"]
    assert (record["seed"], len(record["deals"])) == (None, 2)
    assert list(oddtrick.from_record(record).view("S").hand) == me.state["hand"]


def test_luck_names_the_company_and_leaves_the_expert_alone(client, services):
    game = play_out(oddtrick.from_deal("classic", SEVEN_TRUMPS, trumps="S"))
    body = {"deal": write_code(deal_record(game)), "seat": "W", "levels": {"opponents": "random"}}
    luck = client.post("/api/luck", json=body).json()
    assert (luck["worth"], luck["made"], luck["skill"]) == (0, 0, 0)
    assert "12 times, with partner at the Club level and opponents at Random" in luck["method"]
    assert services.expert.worker is None


def test_an_expert_at_the_table_replays_in_its_own_process(client, services):
    luck = client.post("/api/luck", json={"deal": PLAYED, "levels": {"partner": "expert"}}).json()
    assert len(luck["replays"]) == 6
    assert services.expert.worker.is_alive


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({}, "Send deal"),
        ({"deal": PLAYED[:-9]}, "damaged or cut short"),
        ({"deal": write_code(TWO_WINNERS.record())}, "only once the deal is over"),
        ({"deal": PLAYED, "seat": ["S"]}, "seat"),
        ({"deal": PLAYED, "levels": {"partner": "genius"}}, "genius"),
        ({"deal": PLAYED, "levels": "club"}, "partner and opponents"),
    ],
    ids=range(6),
)
def test_a_bad_request_for_luck_is_told_the_cause(client, body, cause):
    answer = client.post("/api/luck", json=body)
    assert (answer.status_code, cause in answer.json()["detail"]) == (422, True)


def test_the_deal_of_the_day_comes_unplayed_and_with_no_seed(client):
    today = client.get("/api/daily/2027-01-31").json()
    record = read_code(today["deal"]).record()
    assert (record["seed"], record["deals"][0]["moves"], today["seat"]) == (None, [], "S")
    assert client.get("/api/daily/2027-02-30").status_code == 422

from statistics import mean, pstdev

import pytest

from oddtrick.app.drives.demonstration import NewDemonstration, demonstration
from oddtrick.drive.movements import MOVEMENTS
from oddtrick.rules.chance import Chance
from tests.support.drives import Organiser


class Rehearser(Organiser):
    def __init__(self, client, **choices):
        ticket = client.post("/api/demonstrations", json=choices).raise_for_status().json()
        self.client, self.id, self.token = client, ticket["id"], ticket["token"]

    def make_up(self):
        return self.change("make_up").raise_for_status().json()


def test_looking_at_the_page_starts_nothing(client):
    assert "Start the rehearsal" in client.get("/drives/rehearse").text
    assert client.app.state.services.drives.log.latest(1) == []


@pytest.mark.parametrize("movement", MOVEMENTS)
def test_a_demonstration_begins_in_mid_evening_with_people_sitting_out(client, movement):
    view = Rehearser(client, movement=movement).view
    assert (view["purpose"], view["hand"], len(view["tables"])) == ("demonstration", 4, 6)
    byes = 4 * len(view["sitting_out"])
    assert byes >= 8
    assert sum(row["total"] for row in view["standings"]) == 26 * 6 * 3 + 6.5 * byes


def test_made_up_scores_fill_the_gaps_and_carry_a_rehearsal_to_its_prizes(client):
    desk = Rehearser(client)
    desk.enter(4, 2, 13)
    view = desk.make_up()
    assert (view["results"][1]["ns_tricks"], view["desk"]["obstacle"]) == (13, None)
    assert desk.make_up()["version"] == view["version"]
    while not (view := desk.ask("POST", "/next").json())["finished"]:
        desk.make_up()
    assert view["prizes"][0]["score"] == view["standings"][0]["total"]


def test_made_up_scores_are_spread_like_real_ones():
    drives = [demonstration(NewDemonstration(), Chance(seed, "test")).drive for seed in range(30)]
    scores = [score for drive in drives for hand in drive.hands for score in hand.scores.values()]
    assert mean(scores) == pytest.approx(6.5, abs=0.25)
    assert pstdev(scores) == pytest.approx(1.9, abs=0.2)


@pytest.mark.parametrize("movement", ["winners_up", "fixed_pairs"])
def test_made_up_totals_balance_the_room_around_one_that_was_typed(client, movement):
    desk = Rehearser(client, paper=True, movement=movement)
    player = next(row["id"] for row in desk.view["standings"] if not row["byes"][0])
    desk.change("total", player=player, half=1, total=50).raise_for_status()
    first, second = desk.make_up()["desk"]["paper"]
    assert (first["entered"], first["missing"], first["doubtful"]) == (first["expected"], [], [])
    assert second["entered"] == 0
    desk.change("skip", to=8)
    view = desk.make_up()
    second = view["desk"]["paper"][1]
    assert (second["entered"], second["missing"]) == (second["expected"], [])
    assert next(row for row in view["standings"] if row["id"] == player)["halves"][0] == 50


def test_totals_that_cannot_balance_are_made_up_as_nearly_as_a_card_allows(client):
    desk = Rehearser(client, paper=True)
    for row in desk.view["standings"][:20]:
        desk.change("total", player=row["id"], half=1, total=6.5 * row["byes"][0])
    first = desk.make_up()["desk"]["paper"][0]
    assert (first["missing"], first["doubtful"]) == ([], [])
    assert first["entered"] < first["expected"]


def test_no_total_is_made_up_before_the_interval(client):
    desk = Rehearser(client, paper=True)
    desk.change("take_back")
    assert desk.change("make_up").json()["detail"] == "No card is added up until hand 4."


def test_nothing_is_made_up_at_a_real_drive(client):
    answer = Organiser(client, 8).change("make_up")
    assert (answer.status_code, "only in a demonstration" in answer.text) == (422, True)


@pytest.mark.parametrize("body", [{"paper": "yes"}, {"movement": "conga"}, {"hands": 3}])
def test_a_bad_choice_is_refused(client, body):
    assert client.post("/api/demonstrations", json=body).status_code == 422

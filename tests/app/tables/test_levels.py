import pytest

import oddtrick
from oddtrick.app.levels import Levels
from oddtrick.app.tables.new_table import NewTable
from oddtrick.bots import levels
from oddtrick.bots.advice import Advice
from oddtrick.server.services import ServerServices
from tests.app.tables.test_api import refused
from tests.support.positions import hands
from tests.support.seated import Seated


def seated(me):
    return " ".join(player["kind"] for player in me.state["players"].values())


@pytest.mark.parametrize(
    ("body", "kinds"),
    [
        ({}, "club steady person steady"),
        ({"levels": {"opponents": "random"}}, "club random person random"),
        ({"game": "solo", "levels": {"partner": "random"}}, "steady steady person steady"),
        ({"game": "german", "levels": {"opponents": "club"}}, "club person"),
        ({"game": "knockout", "levels": {"opponents": "club"}}, "person club club club"),
        ({"seats": {"S": "me", "W": "club"}}, "steady steady person club"),
    ],
)
def test_levels_fill_the_seats_and_only_a_fixed_partner_is_a_partner(client, body, kinds):
    assert seated(Seated.at_new_table(client, **body)) == kinds


def test_my_partner_keeps_their_level_through_every_cut(client):
    me = Seated.at_new_table(client, options={"cut_for_partners": True, "target_score": 1})
    for _ in range(3):
        assert seated(me) == "club steady person steady"
        me.finish_deal()
        me.post("next").raise_for_status()


def test_levels_change_in_mid_deal_and_are_shown_and_stored(client, services):
    me = Seated.at_new_table(client)
    before = me.move()
    for _ in range(2):
        after = me.change_levels(partner="random", opponents="club").json()
    assert (after["history"], after["version"]) == (before["history"], before["version"] + 1)
    assert me.feed["levels"] == {"partner": "random", "opponents": "club"}
    plates = [seat["level"] for seat in me.feed["frames"][-1]["scene"]["seats"]]
    assert plates == ["", "club player", "random", "club player"]
    assert ServerServices(services.log).tables.access(me.id, me.token) == services.tables.access(
        me.id, me.token
    )


def test_a_move_made_meanwhile_does_not_stop_a_change_of_levels(services):
    access, _ = services.tables.create(NewTable("classic", {}, None))
    moved = services.tables.move(access, access.table.game.legal_moves[0]).table
    changed = services.tables.change_levels(access, Levels(partner="random")).table
    assert (changed.game, changed.players["N"].kind) == (moved.game, "random")


@pytest.mark.parametrize("route", ["/api/tables", "/api/narrations"])
@pytest.mark.parametrize(
    ("levels", "words"),
    [
        ("club", "partner and opponents"),
        ({"friend": "club"}, "partner, opponents"),
        ({"partner": "me"}, "random, steady, club, expert"),
        ({"partner": ["club"]}, "random, steady, club, expert"),
    ],
)
def test_bad_levels_name_what_is_valid(client, route, levels, words):
    assert refused(client.post(route, json={"levels": levels}), 422, words)


def test_levels_go_with_neither_named_seats_nor_other_people(client):
    seats = {"S": "me", "N": "open"}
    assert refused(client.post("/api/tables", json={"seats": seats, "levels": {}}), 422, "not both")
    assert refused(Seated.at_new_table(client, seats=seats).change_levels(), 422, "other people")


def test_the_narrated_deal_is_played_at_the_chosen_levels(client):
    body = {"levels": {"partner": "steady", "opponents": "random"}}
    pages = client.post("/api/narrations", json=body).json()["pages"]
    assert [seat["level"] for seat in pages[0]["scene"]["seats"]] == ["steady", "random"] * 2
    by_chance = {page["texts"][0].split()[0] for page in pages if "at random" in page["texts"][0]}
    assert by_chance == {"East", "West"}


class Broken:
    def __init__(self, fault):
        self.advise = fault


@pytest.mark.parametrize("fault", [lambda _: 1 / 0, lambda _: Advice("XX", None), lambda _: None])
def test_a_bot_that_fails_is_logged_and_steady_plays_its_card(client, monkeypatch, caplog, fault):
    deal = oddtrick.from_deal("classic", hands(".A2.. .43.. .65.. .87.."), trumps="S")
    monkeypatch.setitem(levels.BOTS, "club", lambda seed: Broken(fault))
    broken, steady = (
        Seated.at_new_table(client, deal, levels={"partner": level}).finish_deal()["history"]
        for level in ("club", "steady")
    )
    assert broken == steady
    assert caplog.messages == ["The club bot failed in classic, so steady moves for it."] * 2

import pytest

import oddtrick
from oddtrick.rules.registry import GAMES
from oddtrick.server.services import ServerServices
from tests.support.positions import south_to_play
from tests.support.seated import Seated


@pytest.fixture
def me(client):
    seats = {"N": "steady", "E": "random", "S": "me", "W": "steady"}
    return Seated.at_new_table(client, game="classic", options={}, seats=seats)


def refused(answer, status, words=""):
    detail = answer.json()["detail"]
    return answer.status_code == status and words in detail and detail.endswith(".")


def test_a_whole_game_is_played_and_a_new_one_starts_at_nothing(me):
    dealers = ""
    while not (end := me.finish_deal())["winners"]:
        assert (end["turn"], end["hand"], end["legal_moves"]) == (None, [], [])
        dealers += end["dealer"]
        me.post("next")
    assert "ESWNESWNESWNE".startswith(dealers)
    assert end["scores"][end["winners"][0]] >= 7
    fresh = me.post("next").json()
    assert (set(fresh["scores"].values()), fresh["dealer"]) == ({0}, "E")
    assert fresh["version"] > end["version"]


def test_bots_move_unprompted(client):
    state = Seated.at_new_table(client, seats=["steady", "me", "steady", "steady"]).state
    assert (state["seat"], state["turn"], len(state["trick"])) == ("E", "E", 3)


def test_the_token_is_checked_first_then_the_version_then_the_move(client, me):
    url, bad = f"/api/tables/{me.id}/moves", {"version": 99, "move": 7}
    stranger = Seated.at_new_table(client)
    assert refused(client.post(url, content="{"), 401)
    assert refused(client.post(url, content="{", headers=stranger.headers), 403)
    assert refused(client.post(url, json=bad, headers=me.headers), 409)
    assert refused(me.post("moves", move=7), 422, "not a card")
    assert refused(client.get("/api/tables/nowhere", headers=me.headers), 404)


def test_a_repeated_move_is_stale(me):
    before = me.state
    after = me.move(before["hand"][0])
    assert refused(me.post("moves", version=before["version"], move=before["hand"][0]), 409)
    assert me.state == after


def test_an_illegal_move_changes_nothing(client):
    me = Seated.at_new_table(client, south_to_play("HK D3", "H5"))
    before = me.state
    assert refused(me.post("moves", move="D3"), 422, "must follow suit")
    assert refused(me.post("next"), 422, "not over")
    assert me.state == before


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b"\xff\xfe\x00",
        b"[" * 50_000,
        b'{"move": "SA"}',
        b'{"version": true, "move": "SA"}',
        b'{"version": 1}',
        b'{"version": 1, "move": "\\ud800"}',
        b'{"version": 1, "move": {"a": []}}',
        b'{"version": 1, "\\ud800": 1}',
        b'{"version": ' + b"9" * 5000 + b"}",
    ],
    ids=range(12),
)
def test_a_malformed_move_changes_nothing(client, me, body):
    assert refused(client.post(f"/api/tables/{me.id}/moves", content=body, headers=me.headers), 422)
    assert me.state["version"] == 1


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"game": "bridge"}, "Choose from: classic"),
        ({"options": {"seed": 1}}, "Choose from: target_score"),
        ({"options": []}, "options must be a JSON object"),
        ({"seats": {"S": "me", "N": "genius"}}, "me, open, random, steady"),
        ({"seats": {"X": "me"}}, "N, E, S, W"),
        ({"seats": ["me"]}, "N, E, S, W"),
        ({"seats": {"S": "me", "N": "me"}}, "Exactly one"),
        ({"game": "solo", "deal": "x"}, "send neither"),
        ({"gaem": "classic"}, "game, options, seats"),
    ],
)
def test_a_bad_table_names_what_is_valid(client, body, words):
    assert refused(client.post("/api/tables", json=body), 422, words)


def test_a_take_back_undoes_my_card_and_the_replies_but_the_version_rises(me):
    assert refused(me.post("take-back"), 422, "nothing to take back")
    states = [me.state, me.move(), me.move()]
    version = states.pop()["version"]
    for earlier in reversed(states):
        version += 1
        assert me.post("take-back").json() == earlier | {"version": version}
    me.finish_deal()
    assert refused(me.post("take-back"), 422, "scored")


def test_an_abandoned_deal_keeps_the_dealer_and_the_score(me):
    me.finish_deal()
    assert refused(me.post("abandon"), 422, "finished")
    start = me.post("next").json()
    me.move()
    again = me.post("abandon").json()
    assert (again["dealer"], again["scores"]) == (start["dealer"], start["scores"])
    assert len(again["hand"]) == 13
    assert again["hand"] != start["hand"]


def test_a_hint_plays_nothing(me, services):
    before = me.state
    assert me.post("hint").json() == before | {"version": before["version"] + 1}
    view = services.tables.access(me.id, me.token).table.game.view("S")
    assert me.feed["frames"][-1]["hint"] == oddtrick.hint(view).move


def test_play_starts_once_the_open_seat_is_taken(client):
    host = Seated.at_new_table(client, seats={"S": "me", "W": "open"})
    assert (host.state["turn"], host.state["legal_moves"]) == (None, [])
    assert refused(host.post("moves", move=host.state["hand"][0]), 422, "every seat")
    assert refused(host.join("W", " "), 422, "name")
    assert refused(host.join("N", "Zoë"), 409, "taken")
    guest = Seated(client, host.id, host.join("W", "Zoë").json()["token"])
    assert refused(guest.post("moves", move=guest.state["hand"][0]), 422, "not your turn")
    assert host.move()["players"]["W"] == {"kind": "person", "name": "Zoë"}
    assert guest.state["turn"] == "W"
    assert not set(guest.state["hand"]) & set(host.state["hand"])
    for answer in (host.post("abandon"), host.get("/deal")):
        assert refused(answer, 422, "other people")


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_match_of_every_game_is_played_and_reloaded(client, services, game):
    me = Seated.at_new_table(client, game=game)
    games = 0
    while not (state := me.state)["winners"]:
        if state["deal_over"]:
            games += me.feed["tally"]["counts"]["games"]
            assert len(me.feed["match"]["sheet"]) >= 1
            me.post("next").raise_for_status()
        elif me.post("play-out").status_code != 200:
            view = services.tables.access(me.id, me.token).table.game.view(state["seat"])
            me.move(oddtrick.hint(view).move)
    assert games + me.feed["tally"]["counts"]["games"] == 1
    assert ServerServices(services.log).tables.access(me.id, me.token) == services.tables.access(
        me.id, me.token
    )
    kept = me.get("/deal").json()
    assert client.post("/api/tables", json={"deal": kept["deal"]}).status_code == 200
    assert (
        oddtrick.from_record(kept["record"]) == services.tables.access(me.id, me.token).table.game
    )


def test_a_deal_is_played_out_only_once_its_result_is_certain(me):
    assert refused(me.post("play-out"), 422, "not certain")


def test_a_table_with_an_open_seat_cannot_cut_for_partners(client):
    body = {"options": {"cut_for_partners": True}, "seats": {"S": "me", "N": "open"}}
    assert refused(client.post("/api/tables", json=body), 422, "cannot cut for partners")


@pytest.mark.parametrize(
    ("seats", "players"),
    [(["me", "steady", "random"], 3), ({"P1": "me", "P2": "random"}, 2), ({"P3": "me"}, 4)],
)
def test_a_full_list_of_seats_gives_knockouts_number_of_players(client, seats, players):
    assert (
        len(Seated.at_new_table(client, game="knockout", seats=seats).state["players"]) == players
    )

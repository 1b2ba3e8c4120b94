import pytest

from oddtrick.app.errors import StorageFailure
from oddtrick.rules.registry import GAMES
from oddtrick.rules.starting import new_game
from oddtrick.site.pages.lobby import chairs, table_sizes
from tests.support.qr_codes import is_qr_code_of
from tests.support.seated import Seated

PUBLIC = "https://whist.example.org"
WITH_A_FRIEND = {"S": "me", "N": "open"}


@pytest.mark.parametrize("game", GAMES)
def test_every_size_of_table_that_the_form_offers_opens(client, game):
    for size, options in table_sizes(game).items():
        host, *others = (chair.seat for chair in chairs(new_game(game, **options)))
        seats = {host: "me"} | dict.fromkeys(others, "open")
        me = Seated.at_new_table(client, game=game, options=options, seats=seats)
        assert client.get(f"/t/{me.id}").text.count("<li data-seat=") == size


def test_only_fixed_partners_are_shown_as_partners():
    pairs = [(chair.seat, chair.partner) for chair in chairs(new_game("bid"))]
    assert pairs == [("S", "N"), ("W", "E"), ("N", "S"), ("E", "W")]
    assert {chair.partner for chair in chairs(new_game("solo"))} == {None}


def test_friends_are_not_offered_a_cut_for_partners(client):
    assert 'data-option="cut_' in client.get("/games/classic").text
    invite = client.get("/invite").text
    assert 'data-option="cut_' not in invite
    assert "here there is no cut" in invite


def test_the_link_gives_the_rules_and_settings_without_javascript(client):
    order = {"options": {"target_score": 5}, "settings": {"hints": False, "timer": 45}}
    me = Seated.at_new_table(client, seats=WITH_A_FRIEND, **order)
    text = client.get(f"/t/{me.id}").text
    for words in ("a game: 5.", "Hints are off", "After 45 seconds", "needs JavaScript"):
        assert words in text


def test_a_practice_table_looks_the_same_as_one_that_is_gone(client):
    ids = (Seated.at_new_table(client).id, "0" * 32, "cut-short")
    (answer,) = {
        (page.status_code, page.text) for page in map(client.get, map("/t/{}".format, ids))
    }
    assert (answer[0], "This table is not here" in answer[1]) == (404, True)


def test_a_failing_database_is_not_taken_for_a_table_that_is_gone(client, services, monkeypatch):
    def fail(_):
        raise StorageFailure("The database is not answering just now.")

    monkeypatch.setattr(services.tables, "shared_table", fail)
    answer = client.get(f"/t/{'0' * 32}")
    assert (answer.status_code, "Keep this link" in answer.text) == (503, True)


def test_a_qr_code_holds_one_of_this_servers_own_links_or_nothing(client):
    def qr_code(table_id, at):
        return client.get(f"/t/{table_id}/qr.svg", params={"at": at})

    table_id = Seated.at_new_table(client, seats=WITH_A_FRIEND).id
    assert qr_code(table_id, "http://127.0.0.1:8713").status_code == 422
    client.app.state.network.url = PUBLIC
    drawing = qr_code(table_id, PUBLIC).text
    assert is_qr_code_of(drawing, f"{PUBLIC}/t/{table_id}")
    assert not is_qr_code_of(drawing, f"{PUBLIC}/t/{'0' * 32}")
    assert qr_code(table_id, "https://elsewhere.example").status_code == 422
    assert qr_code("any-words-at-all", PUBLIC).status_code == 404

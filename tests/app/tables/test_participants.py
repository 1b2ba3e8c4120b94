"""Finding a shared table and sitting down, over HTTP."""

import pytest

from oddtrick.app.protocols import DAY
from oddtrick.server.services import ServerServices
from tests.support.hidden_cards import cards_named, hidden_from
from tests.support.qr_codes import is_qr_code_of
from tests.support.seated import Seated

SEATS = {"S": "me", "N": "open"}


@pytest.fixture
def host(client):
    return Seated.at_new_table(client, seats=SEATS, name="Ann")


def guest_of(host, seat="N", name="Bo"):
    return Seated(host.client, host.id, host.join(seat, name).json()["token"])


def test_a_code_finds_its_table_however_it_is_typed_until_it_has_rested(client, services, host):
    code = host.feed["company"]["code"]
    arabic = code.translate(str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩"))

    def find(typed):
        return client.post("/api/codes", json={"code": typed})

    for typed in (code, f" {code[:4]} - {code[4:]}", arabic):
        assert find(typed).json() == {"id": host.id}
    wrong = f"{(int(code) + 1) % 10**8:08}"
    assert find(wrong).status_code == 404
    assert {find(typed).status_code for typed in (code[1:], 12345678, "²" * 8)} == {422}
    services.log.record_openings()
    tomorrow = services.log.clock() + DAY + 1
    services.log.clock = lambda: tomorrow
    assert find(code).status_code == 404
    assert host.feed["company"]["code"] == code
    assert find(code).status_code == 200  # a code that is on show works
    assert host.join("N", "Bo").status_code == 200


def test_removing_a_guest_replaces_the_link_the_qr_code_and_the_code(client, services):
    client.app.state.network.url = site = "https://whist.example.org"
    seats, options = SEATS | {"E": "open"}, {"target_score": 1}
    host = Seated.at_new_table(client, seats=seats, options=options)
    friend, stale = guest_of(host, "E"), [None, "é"]

    def qr_code(key):
        return client.get(f"/t/{host.id}/qr.svg", params={"at": site, "invitation": key})

    for _ in range(2):
        old = host.feed["company"]
        stale.append(old["invitation"])
        token = host.join("N", "Stranger", invitation=old["invitation"]).json()["token"]
        while turn := services.tables.shared_table(host.id).turn:
            {"S": host, "E": friend, "N": Seated(client, host.id, token)}[turn].move()
        assert host.put("N", "open").status_code == 200
        assert client.post("/api/codes", json={"code": old["code"]}).status_code == 404
        for key in stale:
            watch = client.get(f"/api/tables/{host.id}/watch", params={"invitation": key})
            tries = [host.join("N", "Stranger", invitation=key, token=token), watch, qr_code(key)]
            assert [answer.status_code for answer in tries] == [403] * 3

    new = friend.feed["company"]
    key = new["invitation"]
    assert is_qr_code_of(qr_code(key).text, f"{site}/t/{host.id}?invitation={key}")
    assert host.join("N", "Cy", invitation=key).status_code == 200
    assert friend.post("next").json()["winners"] == []
    assert ServerServices(services.log).tables.shared_table(host.id).invitation == key
    found = client.post("/api/codes", json={"code": new["code"]})
    assert found.json() == {"id": host.id, "invitation": key}


def test_a_new_code_is_never_another_table_s(client, monkeypatch):
    other, host = (Seated.at_new_table(client, seats=SEATS | {"E": "open"}) for _ in range(2))
    codes = iter([other.feed["company"]["code"], "00000001"])
    monkeypatch.setattr("oddtrick.app.tables.seating.new_short_code", codes.__next__)
    guest_of(host), host.put("N", "open")
    assert client.post("/api/codes", json={"code": "00000001"}).json()["id"] == host.id


def test_a_guest_who_leaves_or_a_bot_that_is_removed_changes_no_invitation(client):
    host = Seated.at_new_table(client, seats=SEATS | {"E": "open"})
    code = host.feed["company"]["code"]
    assert guest_of(host).put("N", "open").is_success
    assert host.put("W", "open").is_success
    assert client.post("/api/codes", json={"code": code}).json() == {"id": host.id}
    assert host.join("N", "Bo").is_success


def test_joining_with_a_token_of_one_s_own_is_safe_to_send_again(client, host):
    token = "c0ffee" * 8
    assert [host.join("N", "Bo", token=token).json() for _ in range(2)] == [{"token": token}] * 2
    assert Seated(client, host.id, token).state["version"] == 2
    assert {host.join("N", "Bo", token=bad).status_code for bad in ("short", 7, "")} == {422}


def test_a_program_that_polls_is_here_and_cannot_be_given_a_stand_in(client, host):
    guest = guest_of(host)
    assert host.feed["company"]["seats"][0]["away"]
    assert guest.state["seat"] == "N"
    assert not host.feed["company"]["seats"][0]["away"]
    stand_in = {"seat": "N", "player": "random"}
    answer = client.post(f"/api/tables/{host.id}/seats", json=stand_in, headers=host.headers)
    assert (answer.status_code, "is here" in answer.text) == (422, True)


@pytest.mark.parametrize("name", ["عائشة", "李雷", "👩‍👩‍👧", "<b>[[a|b]] ♠A", "é" * 40])
def test_a_name_in_any_script_is_kept_as_typed_and_is_no_markup_in_the_coach_s_words(host, name):
    guest_of(host, name=name).post("hint")
    feed = host.feed
    assert feed.pop("company")["seats"][0]["name"] == host.state["players"]["N"]["name"] == name
    assert not any(markup in str(feed) for markup in ("[[a|b]]", "]] ♠A"))


@pytest.mark.parametrize(
    "settings", [[], {"timer": 5}, {"timer": True}, {"hints": 1}, {"chat": True}, {"timer": 1e9}]
)
def test_a_bad_setting_is_refused(client, settings):
    answer = client.post("/api/tables", json={"seats": SEATS, "settings": settings})
    assert answer.status_code == 422


def test_a_token_reads_and_plays_only_its_own_seat_s_cards(services, host):
    guest = guest_of(host)
    card = host.state["legal_moves"][0]
    refused = [guest.post("moves", move=card), guest.post("hint"), guest.post("moves", seat="S")]
    assert [answer.status_code for answer in refused] == [422] * 3
    host.move(card)
    refused.append(guest.post("moves", move=host.state["hand"][0]))
    assert refused[-1].status_code == 422
    read = [guest.get(path).text for path in ("?seat=S", "/feed?since=0&seat=S")]
    assert not cards_named(
        " ".join(read), hidden_from(services.tables.shared_table(host.id).game, "N")
    )
    elsewhere = Seated(host.client, Seated.at_new_table(host.client, seats=SEATS).id, guest.token)
    assert [elsewhere.get(path).status_code for path in ("", "/feed", "/stream")] == [403] * 3


def test_no_route_gives_a_deal_away_or_ends_it_before_it_is_over(client, host):
    for stage in (lambda: None, lambda: guest_of(host), host.move):
        stage()
        refused = [host.get("/deal"), *map(host.post, ("abandon", "next", "play-out"))]
        refused.append(host.change_levels(partner="random"))
        assert [answer.status_code for answer in refused] == [422] * 5
        assert (host.feed["ending"], host.feed["match"]["sheet"]) == (None, [])
    code = Seated.at_new_table(client).get("/deal").json()["deal"]
    assert client.post("/api/tables", json={"deal": code, "seats": SEATS}).status_code == 422


def test_seats_and_take_backs_are_agreed_over_http(client):
    host = Seated.at_new_table(client, seats={"S": "me", "W": "open", "N": "open"})
    guest = guest_of(host, "W")

    def send(person, path, **body):
        return client.post(f"/api/tables/{host.id}/{path}", json=body, headers=person.headers)

    assert send(guest, "seats", seat="N", player="club").status_code == 403
    assert send(host, "seats", seat="N", player="club").json() == {"version": 3}
    host.move(), host.post("take-back")
    number = guest.feed["company"]["take_back"]["number"]
    assert [send(host, "withdraw", request=n).status_code for n in ("1", number)] == [422, 200]
    number = host.post("take-back").json()["version"]
    assert send(guest, "consent", request=number, agree="yes").status_code == 422
    assert send(guest, "consent", request=number, agree=True).json()["history"] == []
    assert send(guest, "consent", request=number, agree=True).status_code == 409

"""The pushed feed, through real servers."""

import json
import logging
import socket
from contextlib import ExitStack

import httpx2
import pytest

from oddtrick.rules.errors import OddtrickError
from oddtrick.server import limits, presence, streams
from oddtrick.server.services import ServerServices
from tests.support.party import Clock, Party
from tests.support.running import RunningServer
from tests.support.stand_in import eventually


class Stream:
    def __init__(self, client, party, seat, since):
        request = client.build_request(
            "GET",
            f"/api/tables/{party.id}/{'stream' if seat else 'watch'}",
            params={} if since is None else {"since": since},
            headers={"Authorization": f"Bearer {party.tokens[seat]}"} if seat else {},
        )
        self.answer = client.send(request, stream=True)
        lines = self.answer.iter_lines()
        self.messages = (json.loads(line[5:]) for line in lines if line.startswith("data:"))

    def until(self, wanted):
        return next(filter(wanted, self.messages))

    def until_away(self, seats):
        def away(message):
            return {seat["seat"] for seat in message["company"]["seats"] if seat["away"]}

        return self.until(lambda message: away(message) == set(seats))

    def close(self):
        self.answer.close()


class Site:
    def __init__(self, services, closing):
        self.server, self.closing = RunningServer(services), closing
        closing.callback(self.server.stop)
        client = httpx2.Client(base_url=self.server.address, verify=False, timeout=20)
        self.client = closing.enter_context(client)

    def open(self, party, seat=None, since=None):
        stream = Stream(self.client, party, seat, since)
        self.closing.callback(stream.close)
        return stream


@pytest.fixture
def serve(monkeypatch):
    for name in ("GRACE_SECONDS", "LOOK_SECONDS", "CHECK_SECONDS"):
        monkeypatch.setattr(presence, name, 0.05)
    with ExitStack() as closing:
        yield lambda services: Site(services, closing)


def test_a_move_is_pushed_to_players_and_onlookers_and_a_reader_resumes(services, serve):
    site, party = serve(services), Party(services, "SW")
    west, onlooker = site.open(party, "W"), site.open(party)
    start = west.until(lambda message: message["company"]["watched"])["version"]
    assert next(onlooker.messages)["company"]["seat"] is None
    party.move()
    for stream in (west, onlooker):
        (frame,) = stream.until(lambda message: message["version"] > start)["frames"]
        assert frame["announcement"].startswith("Ann plays")
    west.close()
    party.move(), party.move()
    missed = next(site.open(party, "W", since=start + 1).messages)["frames"]
    assert {frame["version"] for frame in missed} == set(range(start + 2, party.table.version + 1))
    assert all(frame["scene"] for frame in missed)


def test_a_reader_who_is_far_behind_gets_the_whole_deal_and_then_each_move(services, serve):
    site, party = serve(services), Party(services)
    for _ in range(streams.FEW_EVENTS):
        party.move()
    west = site.open(party, "W")
    assert next(west.messages)["frames"] == json.loads(json.dumps(party.told("W", None)["frames"]))
    party.move()
    assert len(west.until(lambda message: message["frames"])["frames"]) == 1


@pytest.mark.parametrize("servers", [1, 2])
def test_everyone_sees_who_is_away_and_who_is_back(services, serve, servers):
    here = serve(services)
    there = here if servers == 1 else serve(ServerServices(services.log))
    party = Party(services, "SN")
    host = here.open(party, "S")
    host.until_away("N")
    guest = there.open(party, "N")
    host.until_away(""), guest.until_away("")
    with pytest.raises(OddtrickError, match="That player is here"):
        party.seat("S", "N", "steady")
    party.move()
    assert guest.until(lambda message: message["company"]["turn"] == "N")["frames"]
    guest.close()
    assert "steady" in host.until_away("N")["company"]["seats"][0]["choices"]
    party.seat("S", "N", "steady")
    back = next(there.open(party, "N").messages)["company"]["seats"][0]
    assert (back["stand_in"], back["choices"][0]) == ("steady", "me")
    host.until_away("")


def test_a_stream_ends_for_someone_who_lost_their_seat(services, serve):
    site, party = serve(services), Party(services, "SN", late="E")
    guest = site.open(party, "N")
    version = next(guest.messages)["version"]
    party.seat("S", "N", "open")
    assert all(message["version"] == version for message in guest.messages)
    assert site.open(party, "N").answer.status_code == 403


def test_a_stream_ends_by_itself_and_a_practice_table_cannot_be_watched(
    services, serve, monkeypatch
):
    monkeypatch.setattr(streams, "LIFE_SECONDS", (0.2, 0.2))
    site = serve(services)
    assert len(list(site.open(Party(services), "S").messages)) == 1
    practice = site.client.post("/api/tables").json()["id"]
    assert site.client.get(f"/api/tables/{practice}/watch").status_code == 403


def test_a_stalled_reader_holds_nobody_up_and_then_catches_up(services, serve):
    site, party = serve(services), Party(services)
    west = site.open(party, "W")
    with socket.socket() as stalled:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        site.server.shrink_buffers()
        stalled.connect(("127.0.0.1", site.server.port))
        request = f"GET /api/tables/{party.id}/watch HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n"
        stalled.sendall(request.encode())
        west.until(lambda message: message["company"]["watched"])
        while party.table.turn:
            party.move()
            west.until(lambda message: message["version"] == party.table.version)
        stalled.settimeout(20)
        versions = []
        for line in stalled.makefile("rb"):
            versions += [json.loads(line[5:])["version"]] if line.startswith(b"data:") else []
            if versions[-1:] == [party.table.version]:
                break
    assert versions[-1] - versions[-2] > 1  # it did stall, and nothing was queued for it


@pytest.mark.parametrize(
    ("limit", "seat", "words"),
    [
        ("STREAMS_PER_SEAT", "S", "too many windows"),
        ("ONLOOKERS_PER_TABLE", None, "people are watching"),
        ("STREAMS_PER_ADDRESS", "S", "from your network"),
        ("STREAMS_PER_PROCESS", None, "server is full"),
    ],
)
def test_streams_are_limited_and_one_that_closes_makes_room(
    services, serve, monkeypatch, limit, seat, words
):
    monkeypatch.setattr(limits, limit, 1)
    site, party = serve(services), Party(services, "SN")
    first, second = site.open(party, seat), site.open(party, seat).answer
    assert (second.status_code, second.headers["Retry-After"]) == (429, "10")
    assert words in json.loads(second.read())["detail"]
    first.close()
    eventually(lambda: site.open(party, seat).answer.status_code == 200)


def test_no_token_is_stored_logged_or_sent_to_anyone(services, serve, caplog, capfd):
    caplog.set_level(logging.DEBUG)
    site, party = serve(services), Party(services, "SN")
    sent = [next(site.open(party, seat).messages) for seat in ("S", "N", None)]
    headers = {"Authorization": f"Bearer {party.tokens['N']}"}
    for path in (f"{party.id}/moves", f"{'0' * 32}/moves"):
        sent.append(site.client.post(f"/api/tables/{path}", headers=headers).text)
    kept = f"{services.log.read(party.id)} {caplog.text} {capfd.readouterr()}"
    assert not [token for token in party.tokens.values() if token in f"{kept} {sent}"]
    assert not [digest for digest in party.hashes("SN") if digest in str(sent)]


def test_an_onlooker_is_never_pushed_the_invitation_that_replaces_theirs(services, serve):
    site, party = serve(services), Party(services, "SN", late="E")
    onlooker, code = site.open(party), party.table.short_code
    next(onlooker.messages)
    party.seat("S", "N", "open")
    assert {message["company"]["code"] for message in onlooker.messages} <= {code}
    assert site.open(party).answer.status_code == 403


def test_the_others_are_told_when_someone_has_been_idle_for_long_enough(
    services, serve, monkeypatch
):
    monkeypatch.setattr(streams, "KEEPALIVE_SECONDS", 0.05)
    services.log.clock = clock = Clock()
    site, party = serve(services), Party(services, "SN")
    site.open(party, "S")
    north = site.open(party, "N")
    assert north.until_away("")["company"]["seats"][2]["choices"] == []
    clock.now += 64
    assert north.until(lambda message: "club" in message["company"]["seats"][2]["choices"])


def test_a_guest_who_has_sat_down_is_not_said_to_be_watching(services, serve, monkeypatch):
    monkeypatch.setattr(presence, "GRACE_SECONDS", 1000)
    site, party = serve(services), Party(services, "S", late="N")
    host, guest = site.open(party, "S"), site.open(party)
    host.until(lambda message: message["company"]["watched"])
    party.join("N"), guest.close()
    assert host.until(lambda message: not message["company"]["watched"])

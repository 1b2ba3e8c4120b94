"""Every request here goes straight to the app: its addresses are only labels."""

import pytest
from starlette.testclient import TestClient

from oddtrick.rules.errors import OddtrickError
from oddtrick.server.app import create_app
from oddtrick.server.network.access import NetworkAccess
from oddtrick.server.network.origins import parse_url
from tests.support.running import MADE_UP

PUBLIC = "https://whist.example.org"


@pytest.fixture
def ask(services, monkeypatch):
    monkeypatch.setattr("socket.gethostname", lambda: "Anns-Laptop.home")
    switches = []

    async def let_in(lan):
        switches.append(lan)

    def ask(network, headers=None, body=None, at="127.0.0.1", peer="127.0.0.1"):
        app = create_app(
            services, NetworkAccess(addresses=lambda: MADE_UP, port=8713, let_in=let_in, **network)
        )
        client = TestClient(app, f"http://{at}:8713", headers=headers, client=(peer, 5000))
        return client.request("POST" if body else "GET", "/api/network", json=body)

    ask.switches = switches
    return ask


@pytest.mark.parametrize(
    ("network", "host", "origin", "status"),
    [
        ({}, "192.0.2.7:8713", None, 400),
        ({}, "anns-laptop.local:8713", None, 400),
        ({"lan": True}, "192.0.2.7:8713", "http://192.0.2.7:8713", 200),
        ({"lan": True}, "[2001:db8::7]:8713", None, 200),
        ({"lan": True}, "Anns-Laptop.local:8713", "http://anns-laptop.local:8713", 200),
        ({"lan": True}, "another.local:8713", None, 400),
        ({"lan": True}, "192.0.2.7.elsewhere.example", None, 400),
        ({"lan": True}, "0.0.0.0:8713", None, 400),
        ({"lan": True}, "", None, 400),
        ({"lan": True}, "192.0.2.7:8713", "http://192.0.2.8:8713", 403),
        ({"url": PUBLIC}, "whist.example.org", PUBLIC, 200),
        ({"url": PUBLIC}, "whist.example.org:443", PUBLIC, 200),
        ({"url": PUBLIC}, "127.0.0.1:8713", PUBLIC, 200),
        ({"url": PUBLIC}, "whist.example.org", "http://whist.example.org", 403),
        ({"url": PUBLIC}, "whist.example.org", f"{PUBLIC}.elsewhere.example", 403),
        ({"url": PUBLIC}, "192.0.2.7:8713", None, 400),
    ],
)
def test_a_wider_reach_still_refuses_strange_names_and_pages(ask, network, host, origin, status):
    headers = {"Host": host} | ({"Origin": origin} if origin else {})
    assert ask(network, headers).status_code == status


@pytest.mark.parametrize(
    ("network", "at", "peer", "origins"),
    [
        ({}, "127.0.0.1", "127.0.0.1", []),
        ({"lan": True}, "127.0.0.1", "127.0.0.1", ["192.0.2.7", "198.51.100.3"]),
        ({"lan": True}, "192.0.2.7", "192.0.2.99", ["192.0.2.7"]),
        ({"lan": True}, "127.0.0.2", "127.0.0.1", []),
    ],
)
def test_only_the_owner_sees_every_address_and_nobody_loopback(ask, network, at, peer, origins):
    offered = ask(network, at=at, peer=peer).json()["addresses"]
    assert [offer["origin"] for offer in offered] == [f"http://{ip}:8713" for ip in origins]


def test_behind_a_proxy_only_the_public_address_is_shared(ask):
    told = ask({"url": PUBLIC, "lan": True}).json()
    assert [offer["origin"] for offer in told["addresses"]] == [PUBLIC]


@pytest.mark.parametrize(
    ("network", "how"),
    [
        ({"lan": True}, {"at": "192.0.2.7", "peer": "192.0.2.99"}),
        ({"lan": True}, {"peer": "192.0.2.99", "headers": {"Host": "localhost"}}),
        ({"lan": True}, {"headers": {"Host": "192.0.2.7"}}),
        ({}, {"headers": {"X-Forwarded-For": "127.0.0.1"}}),
        ({}, {"headers": {"Forwarded": "for=192.0.2.99"}}),
        ({"url": PUBLIC}, {}),
    ],
)
def test_phones_are_let_in_only_straight_from_this_machine(ask, network, how):
    assert ask(network, **how).json()["may_switch"] is False
    assert ask(network, body={"open": True}, **how).status_code == 403
    assert ask.switches == []


def test_the_owner_must_say_whether_to_open_or_close(ask):
    assert ask({}, body={"open": "yes"}).status_code == 422
    assert ask({}, body={"open": True}).status_code == 200
    assert ask.switches == [True]


@pytest.mark.parametrize(
    ("url", "origin"),
    [
        ("HTTPS://Whist.Example.org:443/", PUBLIC),
        ("http://whist.test:8080", "http://whist.test:8080"),
        ("https://würfel.example", "https://xn--wrfel-kva.example"),
        ("http://[2001:db8::7]:81", "http://[2001:db8::7]:81"),
    ],
)
def test_a_public_address_is_spelt_as_a_browser_spells_it(url, origin):
    assert parse_url(url) == origin


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("whist.example.org", "such as"),
        ("", "such as"),
        ("https://a.example:99999", "such as"),
        ("https://me:secret@a.example", "such as"),
        ("https://a..example", "such as"),
        ("https://a.example/whist", "no path"),
        ("http://localhost:8713", "others can open"),
        ("http://127.0.0.2", "others can open"),
    ],
)
def test_a_bad_public_address_is_refused_with_its_cause(url, cause):
    with pytest.raises(OddtrickError, match=cause):
        parse_url(url)

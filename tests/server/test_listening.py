"""127.0.0.2 stands for the network: a server that listens only on 127.0.0.1 is not there."""

import socket
import sys

import httpx2
import pytest

from oddtrick.rules.errors import OddtrickError
from oddtrick.server.listening import allow_many_connections, listen
from tests.support.running import RunningServer
from tests.support.seated import Seated

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses all of 127.0.0.0/8")


@pytest.fixture
def server(services):
    running = RunningServer(services)
    yield running
    running.stop()


def client_at(host, server):
    return httpx2.Client(base_url=f"http://{host}:{server.port}", verify=False, trust_env=False)


def test_phones_are_let_in_and_shut_out_while_a_game_goes_on(server):
    with client_at("127.0.0.1", server) as owner, client_at("127.0.0.2", server) as phone:
        me = Seated.at_new_table(owner)
        with owner.stream("GET", f"/api/tables/{me.id}/stream", headers=me.headers) as stream:
            pushed = stream.iter_lines()
            for _ in range(2):
                with pytest.raises(httpx2.ConnectError):
                    phone.get("/join")
                told = owner.post("/api/network", json={"open": True}).json()
                assert told["addresses"][0]["origin"] == f"http://192.0.2.7:{server.port}"
                assert phone.post("/api/network", json={"open": False}).status_code == 403
                with socket.create_connection(("127.0.0.2", server.port), 10) as lingering:
                    lingering.sendall(b"HEAD /api/none HTTP/1.1\r\nHost: localhost\r\n\r\n")
                    assert b"404" in lingering.recv(9999)
                    assert owner.post("/api/network", json={"open": False}).json()["open"] is False
                    assert lingering.recv(1) == b""
            version = me.move()["version"]
            assert any(f'"version":{version},' in line for line in pushed)


def test_a_port_that_is_busy_on_the_network_leaves_the_server_as_it_was(server):
    with socket.create_server(("127.0.0.2", server.port)):
        with client_at("127.0.0.1", server) as owner:
            assert "Another program" in owner.post("/api/network", json={"open": True}).text
        with client_at("127.0.0.1", server) as owner:
            assert owner.get("/api/network").json()["open"] is False


def test_a_trusted_proxy_alone_says_whose_limit_a_request_counts_against(services, monkeypatch):
    counted = []
    monkeypatch.setattr(
        "oddtrick.server.limits.Allowance.spend", lambda _, who: counted.append(who)
    )
    for url in ("https://whist.example.org", None):
        server = RunningServer(services, url)
        for peer in ("127.0.0.1", "127.0.0.3"):
            transport = httpx2.HTTPTransport(local_address=peer, verify=False)
            with httpx2.Client(base_url=server.address, transport=transport) as proxy:
                # The first is what the client claimed, and the second what the proxy saw.
                proxy.post("/api/tables", headers={"X-Forwarded-For": "192.0.2.1, 192.0.2.99"})
        server.stop()
    assert counted == ["192.0.2.99", "127.0.0.3", "127.0.0.1", "127.0.0.3"]


def test_a_busy_port_is_an_error_where_a_proxy_expects_it():
    with listen(0) as busy, pytest.raises(OddtrickError, match="busy"):
        listen(busy.getsockname()[1], exactly=True)


def test_the_limit_on_open_files_is_raised():
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(1024, hard), hard))
    allow_many_connections()
    raised = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))
    assert raised == min(65536, hard)

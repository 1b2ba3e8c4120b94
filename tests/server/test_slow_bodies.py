import socket
from contextlib import ExitStack

import httpx2
import pytest

from oddtrick.server import adapter
from oddtrick.server.limits import FILES_PER_PROCESS
from tests.support.running import RunningServer


@pytest.fixture
def server(services, monkeypatch):
    monkeypatch.setattr(adapter, "SILENCE_SECONDS", 0.5)
    running = RunningServer(services)
    yield running
    running.stop()


def begin_upload(server, path):
    upload = socket.create_connection(("127.0.0.1", server.port), 20)
    upload.sendall(
        f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9999\r\n\r\nA".encode()
    )
    return upload


@pytest.mark.parametrize(
    "path", ["/api/deal-files", "/api/name-lists", "/api/drives", "/api/deals"]
)
def test_stalled_uploads_are_cut_off_and_leave_room_for_others(server, path):
    with ExitStack() as stack:
        stalled = [
            stack.enter_context(begin_upload(server, path)) for _ in range(FILES_PER_PROCESS)
        ]
        for upload in stalled:
            assert upload.makefile("rb").read().startswith(b"HTTP/1.1 408")
    answer = httpx2.post(f"{server.address}/api/name-lists", content="Ann\nBob", verify=False)
    assert answer.status_code == 200


def test_a_trickle_is_cut_off_too(server):
    with begin_upload(server, "/api/deal-files") as upload:
        upload.settimeout(0.05)
        for _ in range(400):
            try:
                assert upload.recv(99).startswith(b"HTTP/1.1 408")
                return
            except TimeoutError:
                upload.sendall(b"A")
    pytest.fail("The upload was still being read.")

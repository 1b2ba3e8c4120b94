import io

import pytest
import segno
from rich.console import Console

from oddtrick.cli.phones import show_way_in
from oddtrick.server.network.access import OfferedAddress

WIFI, VPN = (
    OfferedAddress("http://192.0.2.7:8713", "Wi-Fi"),
    OfferedAddress("http://198.51.100.3:8713", "VPN", True),
)
SQUARES = [list(row) for row in segno.make_qr(f"{WIFI.origin}/").matrix_iter(border=2)]


def printed(offers, encoding="utf-8", **how):
    file = io.TextIOWrapper(io.BytesIO(), encoding)
    show_way_in(Console(file=file, soft_wrap=True, highlight=False, _environ={}, **how), offers)
    file.seek(0)
    return file.read()


@pytest.mark.parametrize("encoding", ["utf-8", "cp437"])
def test_the_qr_code_holds_the_best_address_and_the_others_follow(encoding):
    text = printed([WIFI, VPN], encoding)
    lines = [line for line in text.splitlines() if line.startswith("█")]
    rows = [[mark not in lit for mark in line] for line in lines for lit in ("█▀", "█▄")]
    assert rows[: len(SQUARES)] == SQUARES
    assert text.index(WIFI.origin) < text.index("firewall") < text.index(VPN.origin)


def test_without_block_characters_a_console_uses_colours_and_a_pipe_only_words():
    coloured = printed([WIFI], "cp1252", force_terminal=True, color_system="standard")
    assert coloured.count("\x1b[40m  ") == sum(map(sum, SQUARES))
    piped = printed([WIFI], "ascii")
    assert WIFI.origin in piped
    assert "\x1b" not in piped


def test_it_says_when_there_is_no_network_or_only_a_vpn():
    assert "no network" in printed([], "ascii")
    assert "may not reach" in printed([VPN], "ascii")

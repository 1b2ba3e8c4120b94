import zlib
from base64 import urlsafe_b64encode

import pytest

import oddtrick
from oddtrick.app.deal_codes import read_code, write_code
from oddtrick.rules.starting import same_cards_record
from tests.support.positions import play_out
from tests.support.seated import Seated

GAME = oddtrick.new_game(seed=7)
CODE = write_code(GAME.record())


def packed(raw):
    return urlsafe_b64encode(zlib.compress(raw)).decode()


def test_a_code_gives_a_friend_the_same_cards_from_the_start_at_no_score(client):
    me = Seated.at_new_table(client, options={"target_score": 20})
    me.finish_deal()
    start = me.post("next").json()
    me.move()
    code = me.get("/deal").json()["deal"]
    created = client.post("/api/tables", json={"deal": code}).json()
    friend = Seated(client, created["id"], created["token"]).state
    for field in ("hand", "dealer", "trumps", "history", "options"):
        assert friend[field] == start[field]
    assert set(friend["scores"].values()) == {0}
    record = read_code(code).record()
    assert (record["seed"], len(record["deals"])) == (None, 1)


def test_a_friend_starts_a_match_of_their_own():
    later = play_out(oddtrick.new_game("solo", seed=1)).next_deal()
    shared = oddtrick.from_record(same_cards_record(later))
    assert (later.counters["played"]["S"], shared.counters["played"]["S"]) == (1, 0)
    assert shared.view("S").hand == later.view("S").hand


@pytest.mark.parametrize(
    "pasted", [f" {CODE}\r\n", f"{CODE[:70]}\n> {CODE[70:]}", f"\ufeff{CODE}>."]
)
def test_a_code_survives_an_email(pasted):
    assert read_code(pasted) == GAME


@pytest.mark.parametrize(
    "code",
    ["", CODE[:-3], CODE[:90] + "AAAA" + CODE[94:], "♠", packed(b"[" * 80_000)],
    ids=range(5),
)
def test_a_damaged_code_is_refused(code):
    with pytest.raises(oddtrick.OddtrickError, match="damaged or cut short"):
        read_code(code)


def test_a_code_that_would_unpack_past_the_limit_is_refused():
    with pytest.raises(oddtrick.OddtrickError, match="too long for a link, which holds 512 KB"):
        read_code(packed(b" " * 10**6))

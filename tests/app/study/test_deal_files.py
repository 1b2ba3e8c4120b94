import asyncio
import base64
import json

import pytest

from oddtrick import from_deal, from_record, new_game, solve
from oddtrick.app.deal_codes import read_code, write_code
from oddtrick.app.study.deals import files, solutions
from oddtrick.app.study.deals.entry import enterable_games
from oddtrick.bots.simple_bots import SteadyBot
from oddtrick.notation.reading import LARGEST_FILE_BYTES
from oddtrick.rules.registry import GAMES
from oddtrick.rules.starting import cards_dealt, moves_of
from oddtrick.server import file_reader
from tests.support.paths import FIXTURES, PUBLIC_DATA, SAMPLES
from tests.support.stand_in import eventually
from tests.support.words import assert_well_worded, jargon_in, texts_in

PBN_FILES = [SAMPLES / "endplay.pbn", *sorted((PUBLIC_DATA / "pbn").glob("*.pbn"))]
HANDS = {"N": ["SA", "SQ"], "E": ["S4", "S3"], "S": ["S2", "H2"], "W": ["SK", "S5"]}
ENDING = {"hands": HANDS, "dealer": "E", "trumps": "NT"}
DEAL = '[Deal "N:AQ... 43... 2.2.. K5..."]\n'
READY = f'{DEAL}[Declarer "E"]\n[Contract "NT"]\n'


def played(name, steps, **options):
    game, bot = new_game(name, seed=3, **options), SteadyBot()
    for _ in range(steps):
        if game.turn:
            game = game.play(bot.advise(game.view(game.turn)).move)
        elif not game.winners:
            game = game.next_deal()
    return game


def code_of(game):
    return write_code(game.record())


def post(client, path, **body):
    answer = client.post(f"/api/{path}", json=body)
    assert answer.status_code == 200, answer.text
    return answer.json()


def upload(client, content, **query):
    return client.post("/api/deal-files", content=content, params=query)


def saved(client, game, kind):
    file = post(client, "deals/file", deal=code_of(game), format=kind)
    assert file["name"].endswith(f".{kind}")
    return base64.b64decode(file["base64"])


def test_the_page_has_no_jargon_and_says_that_it_needs_javascript(client):
    page = client.get("/deals").text
    assert "This page needs JavaScript" in page
    assert not jargon_in(" ".join(part.partition(">")[2] for part in page.split("<")))


def test_a_match_of_any_game_is_saved_opened_and_laid_out(client):
    for name in GAMES:
        game = played(name, 70)
        file = saved(client, game, "json")
        assert from_record(json.loads(file)) == game
        (row,) = upload(client, file).json()["deals"]
        assert read_code(row["deal"]) == game
        sheet = post(client, "deals", deal=row["deal"], number=1)
        assert_well_worded([text for text in texts_in(sheet) if " " in text], name)
        hands = {hand["seat"]: hand["cards"] for hand in sheet["hands"]}
        assert hands == game.record()["deals"][0]["hands"]
        assert read_code(sheet["as_played"]).deal_over
        assert not moves_of(read_code(sheet["from_the_start"]))
        assert bool(sheet["carry_on"]) == (not game.winners)


def test_a_saved_game_keeps_its_seat_and_its_bots_levels(client):
    seated = {"seat": "W", "levels": {"partner": "random", "opponents": "club"}}
    game = played("classic", 9)
    file = post(client, "deals/file", deal=code_of(game), format="json", **seated)
    record = json.loads(base64.b64decode(file["base64"]))
    assert (record, from_record(record)) == (game.record() | seated, game)

    content = (FIXTURES / "saved-game-with-levels.json").read_bytes()
    opened = upload(client, content).json()
    assert opened.items() >= (seated | {"problems": []}).items()
    assert read_code(opened["deals"][0]["deal"]) == from_record(json.loads(content))


def test_a_saved_game_opens_without_levels_or_with_unknown_ones(client):
    record = played("classic", 9).record()
    plain = upload(client, json.dumps(record)).json()
    odd = upload(client, json.dumps(record | {"levels": {"partner": "wizard"}})).json()
    assert (plain["problems"], "levels" in plain | odd) == ([], False)
    assert odd["deals"] == plain["deals"]
    assert "no level 'wizard'" in odd["problems"][0]


def test_a_deal_saved_as_pbn_opens_with_its_play_even_from_utf_16(client):
    game = played("classic", 9)
    text = saved(client, game, "pbn").decode("latin-1")
    (row,) = upload(client, text.encode("utf-16")).json()["deals"]
    assert moves_of(read_code(row["deal"])) == moves_of(game)


def test_carrying_on_says_where_the_match_would_be_taken_up(client):
    ways = [post(client, "deals", deal=code_of(played("classic", n))) for n in (0, 5, 52, 60)]
    assert [sheet["carry_on"] for sheet in ways] == [
        None,
        "from where it stopped",
        "to a new deal",
        "with deal 2",
    ]


def test_pbn_takes_the_deal_on_show_if_it_cannot_take_the_whole_match(client):
    game = played("minnesota", 57)  # its second deal has yet to be bid
    file = post(client, "deals/file", deal=code_of(game), format="pbn", number=1)
    assert "only deal 1" in file["note"]
    (row,) = upload(client, base64.b64decode(file["base64"])).json()["deals"]
    assert "52 cards played" in row["about"]
    assert upload(client, saved(client, played("classic", 60), "pbn")).json()["count"] == 2


def test_a_match_too_long_for_one_code_opens_deal_by_deal_at_its_score(client, monkeypatch):
    monkeypatch.setattr(files, "LONGEST_CODE", 100)
    game = played("classic", 60, target_score=20)
    answer = upload(client, json.dumps(game.record())).json()
    assert (answer["count"], answer["problems"]) == (2, [files.TOO_LONG])
    assert read_code(answer["deals"][1]["deal"]).scores == game.scores != new_game().scores


def test_a_damaged_or_incomplete_game_costs_the_others_nothing(client):
    games = [READY, '[Deal "N:AA... 43... 2.2.. K5..."]\n', '[Deal "N:A... - 2... K..."]\n', READY]
    answer = upload(client, "\n".join(games)).json()
    assert [(row["number"], "deal" in row) for row in answer["deals"]] == [
        (1, True),
        (3, False),
        (4, True),
    ]
    assert "East" in answer["deals"][1]["refusal"]
    given = answer["deals"][1]["incomplete"]
    assert ([hand["seat"] for hand in given["hands"]], given["dealer"]) == (["N", "S", "W"], "N")
    assert answer["problems"][0].startswith("Game 2, line 5: SA")


@pytest.mark.parametrize("path", PBN_FILES, ids=lambda path: path.name)
def test_each_deal_on_the_first_page_of_a_real_file_leads_somewhere(client, path, monkeypatch):
    monkeypatch.setattr(file_reader, "SMALL_FILE_BYTES", LARGEST_FILE_BYTES)
    rows = upload(client, path.read_bytes()).json()["deals"]
    assert rows
    assert all(row.keys() & {"deal", "question", "incomplete"} for row in rows)


def test_unknown_trumps_are_asked_for_and_the_answer_settles_that_game_alone(client):
    file = f"{DEAL}\n{DEAL}"
    assert upload(client, file).json()["deals"][0]["question"]["leader"] == "E"
    first, second = upload(client, file, trumps="H", leader="W").json()["deals"]
    game = read_code(first["deal"])
    assert (game.trumps, game.turn, "question" in second) == ("H", "W", True)
    assert "Trumps must be" in upload(client, file, trumps="X").json()["deals"][0]["refusal"]


def test_a_large_file_is_paged_by_a_process_that_is_not_kept_for_long(
    client, services, monkeypatch
):
    file = "\n".join([READY] * 1200)
    assert len(file) > file_reader.SMALL_FILE_BYTES
    first = upload(client, file).json()
    assert (first["count"], len(first["deals"])) == (1200, 40)
    assert (first["earlier"], first["later"]) == (None, 41)
    reader = services.file_reader
    worker = reader.worker
    with reader._reading:
        busy = upload(client, file)
        assert (busy.status_code, "Retry-After" in busy.headers) == (429, True)
        assert upload(client, READY).status_code == 200
    monkeypatch.setattr(file_reader, "KEPT_SECONDS", 0)
    last = upload(client, file, start=1199).json()
    assert ([row["number"] for row in last["deals"]], last["later"]) == ([1199, 1200], None)
    assert reader.worker is worker
    eventually(lambda: not worker.is_alive)

    monkeypatch.setattr(file_reader, "READING_SECONDS", 0)
    hung = upload(client, file)
    assert (hung.status_code, "could not be read" in hung.text) == (422, True)


@pytest.mark.parametrize(("declared", "chunks_read"), [(LARGEST_FILE_BYTES + 1, 0), (None, 21)])
def test_a_file_past_the_limit_is_refused_without_reading_on(client, declared, chunks_read):
    length = [(b"content-length", b"%d" % declared)] if declared else []
    headers = [(b"host", b"localhost"), *length]
    scope = {"type": "http", "method": "POST", "path": "/api/deal-files", "query_string": b""}
    received, sent = [], []

    async def endless():
        received.append(True)
        return {"type": "http.request", "body": bytes(2**20), "more_body": True}

    async def send(message):
        sent.append(message)

    asyncio.run(client.app(scope | {"headers": headers}, endless, send))
    assert (sent[0]["status"], len(received)) == (413, chunks_read)
    assert json.loads(sent[1]["body"]) == {"detail": files.TOO_LARGE}


def test_only_the_route_for_files_takes_a_large_body(client):
    assert client.post("/api/deals", content=b" " * 70_000).status_code == 413


def test_what_is_no_deal_file_is_refused_with_its_cause(client):
    for content, query, cause in [
        (b"", {}, "empty"),
        (b"\x89PNG\r\n\x1a\n\x00\xff", {}, "is a picture"),
        (b'{"format": 1, "game": ', {}, "cut short"),
        (b'{"format": 2, "game": "bid"}', {}, "format"),
        (READY, {"start": 0}, "no game 0"),
        (READY, {"start": 2}, "no game 2"),
        (READY, {"start": "x"}, "start must be a whole number"),
    ]:
        answer = upload(client, content, **query)
        assert (answer.status_code, cause in answer.json()["detail"]) == (422, True), cause


def test_a_bad_request_is_refused_with_its_cause(client):
    ending, auction = code_of(from_deal("classic", **ENDING)), code_of(new_game("bid", seed=1))
    for path, body, cause in [
        ("deals", {}, "Send deal"),
        ("deals", {"deal": ending[:-9]}, "damaged"),
        ("deals", {"deal": ending, "number": 2}, "from 1 to 1"),
        ("deals", {"deal": ending, "number": True}, "a whole number"),
        ("deals/file", {"deal": ending, "format": ["pbn"]}, "json, pbn"),
        ("deals/file", {"deal": ending, "format": "json", "number": "1"}, "a whole number"),
        ("deals/file", {"deal": auction, "format": "pbn"}, "Save it as JSON"),
        ("deals/solution", {"deal": auction}, "has not begun"),
        ("deals/entry", {}, "turn_up or trumps"),
        ("deals/entry", ENDING | {"game": "snap"}, "no game"),
        ("deals/entry", ENDING | {"seed": 1}, "no field"),
        ("deals/entry", ENDING | {"moves": 3}, "must be a list"),
        ("deals/entry", ENDING | {"hands": HANDS | {"N": ["SA"]}}, "must be equal"),
        ("deals/entry", ENDING | {"hands": HANDS | {"N": ["SA", "SK"]}}, "more than once"),
        ("deals/entry", ENDING | {"trumps": None, "turn_up": "SA"}, "dealer's card"),
    ]:
        answer = client.post(f"/api/{path}", json=body)
        assert (answer.status_code, cause in answer.json()["detail"]) == (422, True), cause


def test_each_game_for_four_can_be_entered_move_by_move(client):
    assert list(enterable_games()) == ["classic", "solo", "bid", "minnesota"]
    for name in enterable_games():
        game = played(name, 5)
        cards = {part: value for part, value in cards_dealt(game).items() if part != "stock"}
        moves = [move for _, move in moves_of(game)]
        entry = post(client, "deals/entry", game=name, moves=moves, **cards)
        assert moves_of(read_code(entry["deal"])) == moves_of(game)
        offered = entry["playable"] + [choice["move"] for choice in entry["choices"]]
        assert sorted(offered) == sorted(game.legal_moves)
        assert ("face down" in entry["status"]) == (name == "bid")  # it has the kitty to discard


def test_an_entry_keeps_its_legal_moves_and_says_what_is_wrong_with_the_next(client):
    for moves, accepted, why in [
        (["SA", "S2"], 0, "The ♠A is North's, and it is South's turn."),
        (["S2", "S2"], 1, "The ♠2 has been played."),
        (["S2", "D9"], 1, "The ♦9 is in no hand."),
        (["S2", "S5", "SQ", "S3", "SA", "S4", "H2", "SK", "SK"], 8, "The deal is over"),
        (["Z"], 0, "'Z' is not a card"),
    ]:
        entry = post(client, "deals/entry", moves=moves, **ENDING)
        assert (entry["accepted"], entry["refusal"][: len(why)]) == (accepted, why)
    revoke = post(client, "deals/entry", moves=["S3", "H2"], **ENDING | {"dealer": "N"})
    assert revoke["refusal"].endswith("is spades, so South must play ♠2.")
    assert_well_worded([revoke["refusal"], revoke["status"]])
    early = post(client, "deals/entry", game="solo", hands=HANDS, trumps="S", moves=["S2"])
    assert "South has a choice to make" in early["refusal"]


def test_solving_groups_the_cards_with_the_best_first(client, monkeypatch):
    finesse = from_deal("classic", **ENDING).play("S2").play("S5")
    positions = post(client, "deals", deal=code_of(finesse))["solvable"]
    assert read_code(positions["first"]).turn == "S"
    answer = post(client, "deals/solution", deal=positions["last"])
    assert answer["rows"] == [{"tricks": 2, "cards": ["SQ"]}, {"tricks": 1, "cards": ["SA"]}]
    assert_well_worded(answer)

    hands = {"N": "H3 H4", "E": "H5 D6", "S": "D2 DA", "W": "D4 D5"}
    low = from_deal("minnesota", hands, dealer="E")
    for bid in ("D2", "D4", "H3", "H5"):
        low = low.play(bid)
    answer = post(client, "deals/solution", deal=code_of(low))
    assert [row["tricks"] for row in answer["rows"]] == sorted(set(solve(low).values()))
    assert (len(answer["rows"]), "Fewer is better" in answer["note"]) == (2, True)

    german = played("german", 48)
    shown = post(client, "deals/solution", deal=code_of(german))["hands"]
    assert (answer["hands"], shown[0]["cards"]) == ([], list(german.view("N").hand))

    monkeypatch.setattr(solutions, "MOST_NODES", 10)
    hard = client.post("/api/deals/solution", json={"deal": code_of(new_game(seed=1))})
    assert (hard.status_code, hard.json()["detail"]) == (422, solutions.TOO_HARD)

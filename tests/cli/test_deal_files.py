import json
import os
import signal
import subprocess
import sys

import pytest
from typer.testing import CliRunner

import oddtrick
from oddtrick.cli import app
from oddtrick.cli.files import solving
from oddtrick.rules.registry import GAMES
from oddtrick.rules.starting import positions_of
from tests.engine.endings import slow_deal
from tests.notation.samples import BID_WHIST, ENDING, PLAYED
from tests.support.positions import hands, play, play_out
from tests.support.processes import COMMAND

# South leads through West's king. North takes both tricks with the queen, and one with the ace.
FINESSE = '[Deal "N:AQ... 43... 2.2.. K5..."][Contract "NT"][Play "S"]\nS2 S5 - -\n'


@pytest.fixture
def run(tmp_path):
    def run(command, text, options=""):
        (tmp_path / "deals").write_text(text, "utf-8")
        arguments = [command, str(tmp_path / "deals"), *options.split()]
        return CliRunner().invoke(app, arguments, catch_exceptions=False)

    return run


def data(result):
    return json.loads(result.stdout)


def prose(result):
    return " ".join(result.stdout.split())


def test_a_deal_is_solved_at_the_first_lead_and_where_its_play_stops(run):
    result = run("solve", FINESSE)
    assert (result.exit_code, result.stderr) == (0, "")
    assert "North ♠ A Q ♥ - ♦ - ♣ -" in prose(result)
    assert "Trick 1: South to lead. There are no trumps." in prose(result)
    assert "On the table: South's ♠2 and West's ♠5." in prose(result)
    assert result.stdout.endswith("     2  ♠Q\n     1  ♠A\n")
    first, last = data(run("solve", FINESSE, "--json"))["deals"][0]["positions"]
    assert (first["moves"], first["turn"]) == ([], "S")
    assert last == {
        "moves": ["S2", "S5"],
        "trumps": "NT",
        "turn": "N",
        "side": ["N", "S"],
        "goal": "most",
        "tricks": {"SA": 1, "SQ": 2},
        "best": ["SQ"],
    }


def test_unknown_trumps_are_each_tried_unless_they_are_named(run):
    def solved(options):
        (deal,) = data(run("solve", ENDING, f"--json {options}"))["deals"]
        return [(each["trumps"], each["turn"]) for each in deal["positions"]]

    assert solved("") == [(trumps, "E") for trumps in ("S", "H", "D", "C", "NT")]
    assert solved("--trumps h --seat w") == [("H", "W")]


def test_deals_that_cannot_be_read_or_solved_cost_no_other(run):
    unknown = ENDING.replace("5..K.Q", "-")
    result = run("solve", f'[Deal "x"]\n\n{unknown}\n{PLAYED}\n{unknown}', "--json")
    answer = data(result)
    assert (result.exit_code, [deal["number"] for deal in answer["deals"]]) == (0, [3])
    assert [deal["number"] for deal in answer["skipped"]] == [2, 4]
    assert result.stderr.splitlines() == [
        *answer["problems"],
        "Deals 2 and 4 are not solved. "
        "All four hands are needed, and the file gives none for East.",
    ]


def test_a_slow_deal_is_given_up_only_if_others_wait(run, monkeypatch):
    monkeypatch.setattr(solving, "MOST_NODES", 200)
    text = oddtrick.as_pbn(oddtrick.new_game(seed=1)).decode() + "\n" + FINESSE
    assert "Deal 1 is not solved. The search was given up" in run("solve", text).stderr
    assert run("solve", text, "--deal 1").exit_code == 0


def test_a_time_limit_skips_a_slow_deal_even_if_it_is_alone(run):
    low = json.dumps(slow_deal().record())
    result = run("solve", low, "--time-limit 0.01")
    assert result.exit_code == 1
    assert "Deal 1 is not solved. The time limit ran out" in result.stderr
    assert run("solve", FINESSE, "--time-limit 60").stdout == run("solve", FINESSE).stdout
    assert "seconds above 0, not 0.0" in run("solve", FINESSE, "--time-limit 0").stderr


def test_chosen_deals_come_with_their_own_problems_alone(run):
    text = f'[Deal "x"]\n\n{PLAYED}\n{PLAYED}\n{PLAYED}'
    answer = data(run("solve", text, "--json --deal 2-3"))
    assert ([deal["number"] for deal in answer["deals"]], answer["problems"]) == ([2, 3], [])
    damaged = run("solve", text, "--deal 1")
    assert (damaged.exit_code, damaged.stderr[:15]) == (1, "Game 1, line 1:")


@pytest.mark.parametrize("name", GAMES)
def test_a_saved_game_of_any_kind_is_solved_as_the_library_solves_it(run, name):
    options = {"players": 2} if name == "knockout" else {}
    positions = positions_of(play_out(oddtrick.new_game(name, seed=3, **options), steady=1))
    answer = data(run("solve", json.dumps(positions[-8].record()), "--json"))
    assert answer["deals"][0]["positions"][-1]["tricks"] == oddtrick.solve(positions[-8])


def test_where_tricks_are_unwanted_the_best_card_takes_fewest(run):
    dealt = oddtrick.from_deal("minnesota", hands(".A2.. .43.. .65.. .87.."), dealer="W")
    game = play(dealt, "H2 H3 H5 H7")
    text = json.dumps(game.record())
    (position,) = data(run("solve", text, "--json"))["deals"][0]["positions"]
    assert position["goal"] == "fewest"
    assert "Fewer is better" in prose(run("solve", text))


def test_a_review_names_a_mistake_and_shows_hindsight_apart(run):
    ending = hands("A2.A.. 9.43.. 4.65.. 3.87..")
    game = oddtrick.from_deal("classic", ending, dealer="N", trumps="NT")
    text = json.dumps(play_out(play(game, "S9 S4 S3 S2")).record())
    verdicts, hindsight = prose(run("review", text, "--seat N")).split("Hindsight: ")
    assert "You are North." in verdicts
    order = [
        "One thing to learn Trick 1, ♠2. Mistake.",
        "Trick 1 ♠2 Mistake: ♠A gains",
        "The figures",
    ]
    assert sorted(order, key=verdicts.index) == order
    assert "done well" not in verdicts
    assert "Your ♠2 moved the count from 3 to 2" in hindsight
    (deal,) = data(run("review", text, "--seat N --json"))["deals"]
    first = deal["review"]["decisions"][0]["judgement"]
    assert (first["verdict"], first["better"], deal["line"]["total"]) == ("mistake", "SA", 3)


@pytest.mark.parametrize("name", ["knockout", "german"])
def test_a_review_is_of_south_or_else_of_the_first_player(run, name):
    seats = {"knockout": ["P1", "P2"], "german": "NS"}[name]
    dealt = {"trumps": "S"} if name == "knockout" else {"stock": ["D2", "D3"]}
    game = play_out(oddtrick.from_deal(name, hands("A.2.. K.3..", seats), **dealt))
    (deal,) = data(run("review", json.dumps(game.record()), "--json"))["deals"]
    assert deal["review"]["seat"] == {"knockout": "P1", "german": "S"}[name]


def test_a_review_shows_the_stock_from_which_cards_were_played(run):
    game = play_out(oddtrick.from_deal("german", hands("A.2.. K.3..", "NS"), stock=["D2", "D3"]))
    assert "Not dealt: ♦2, ♦3" in prose(run("review", json.dumps(game.record())))


def test_a_review_passes_over_a_player_who_is_knocked_out(run):
    seeds = (oddtrick.new_game("knockout", seed=seed, players=7) for seed in range(50))
    game = next(g for g in (play_out(each).next_deal() for each in seeds) if not g.view("P1").hand)
    (deal,) = data(run("review", json.dumps(play_out(game).record()), "--json --deal 2"))["deals"]
    assert deal["review"]["seat"] != "P1"


def test_a_review_asks_for_unknown_trumps_and_goes_on_to_the_other_deals(run):
    text = f"""{PLAYED.replace('"H"', '"?"')}\n{ENDING}\n{PLAYED}"""
    answer = data(run("review", text, "--json"))
    assert answer["skipped"] == [
        {"number": 1, "reason": "The file does not say what trumps are. Name them with --trumps."},
        {"number": 2, "reason": "The file has no move by South."},
    ]
    first, last = data(run("review", text, "--json --trumps H"))["deals"]
    assert first["review"] == last["review"] == answer["deals"][0]["review"]


def test_a_trickster_record_is_solved_after_its_exchange(run):
    shown = prose(run("solve", BID_WHIST))
    assert "East bids 4 downtown." in shown
    assert "East ♠ A 2 ♥ A 10 8 4 3 2 ♦ A ♣ A 2 big joker" in shown


@pytest.mark.parametrize("command", ["solve", "review"])
def test_a_files_words_are_only_text(run, command):
    title = "[red]x[/blue] [[a|b]] :smile:"
    result = run(command, f'[Event "{title}\x1b[2J"][TurnUp "[/]\x1b"][Variant "[[a|b]]"]{PLAYED}')
    assert f"Deal 1: {title} [2J\nIt was a deal of '[[a|b]]'" in result.stdout
    assert "'[/]\\x1b'" in result.stderr
    assert "\x1b" not in result.output


@pytest.mark.parametrize(
    ("command", "text", "options", "message"),
    [
        ("solve", "", "", "The file is empty."),
        ("solve", '[Event "x"]', "", "No game in the file has a deal"),
        ("solve", PLAYED, "--deal 2", "There is no deal 2. The file's only deal is number 1."),
        ("solve", PLAYED, "--deal 3-2", "--deal takes a number"),
        ("solve", PLAYED, "--trumps X", "'X'"),
        ("solve", BID_WHIST, "--trumps S", "only in classic whist"),
        ("solve", json.dumps(oddtrick.new_game("solo", seed=1).record()), "", "has not begun"),
        ("review", PLAYED, "--seat P1", "N, E, S, W"),
        ("review", ENDING, "", "no move by South"),
    ],
    ids=range(9),
)
def test_bad_input_gets_a_sentence(run, command, text, options, message):
    result = run(command, text, options)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="uses signals")
def test_ctrl_c_stops_a_long_run_even_on_a_terminal_without_suit_symbols(tmp_path):
    (path := tmp_path / "deals").write_text(f'[Event "北"]{FINESSE}\n' * 2000, "utf-8")
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "bufsize": 0}
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    with subprocess.Popen([*COMMAND, "solve", path], env=environment, **streams) as process:
        start = [process.stdout.readline() for _ in range(3)]
        process.send_signal(signal.SIGINT)
        _, printed = process.communicate(timeout=60)
    assert start[0] == b"Deal 1: ?\n"
    assert start[2].startswith(b"  North  S A Q  H -")
    assert process.returncode == 130
    assert printed.endswith(b" of 2,000 solved.\n")

import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest

import oddtrick
from oddtrick.engine.solver import counting
from oddtrick.engine.solver.counting import Searcher
from oddtrick.engine.solver.position import Position, position_of
from oddtrick.engine.solver.solving import solve_within
from oddtrick.rules.errors import TooHard
from oddtrick.rules.starting import open_card_play
from tests.engine.endings import CONTRACTS, brute_force, ending, slow_deal
from tests.support.positions import hands, play, positions
from tests.support.solved_deals import OWN_DEALS, PUBLIC_DEALS, from_pbn, solved_deals, traced

needs_data = pytest.mark.skipif(not PUBLIC_DEALS.exists(), reason="DDS's own deals are absent")
each_file = pytest.mark.parametrize(
    "path", [OWN_DEALS, pytest.param(PUBLIC_DEALS, marks=needs_data)], ids=["own", "public"]
)


@each_file
def test_every_opening_lead_is_worth_what_dds_says(path):
    deals = list(islice(solved_deals(path), 10))
    assert len(deals) == 10
    assert [oddtrick.solve(deal.game) for deal in deals] == [deal.leads for deal in deals]


@each_file
def test_every_card_of_a_played_deal_leaves_what_dds_says(path):
    deals = list(islice(solved_deals(path), 10, 14))
    assert len(deals) == 4
    assert [traced(deal, start=6) for deal in deals] == [deal.trace[6:] for deal in deals]


@pytest.mark.parametrize("contract", CONTRACTS)
def test_small_endings_come_out_as_by_brute_force(contract):
    low = contract.startswith("misère") or contract == "minnesota low"
    size = 4 if contract in ("german", "knockout for two") else 3
    for seed in range(2):
        for game in positions(ending(contract, size, seed), seed):
            assert game.deal_over or oddtrick.solve(game) == brute_force(game, low), game.record()


def test_the_short_cuts_of_a_low_deal_save_work_and_change_no_answer():
    class Plain(Position):
        is_low = False

    quick, plain = Searcher(), Searcher()
    for seed in range(60):
        game = ending("minnesota low", 4 + seed % 5, seed)
        for _ in range(seed % 4):
            game = game.play(game.legal_moves[0])
        position = position_of(open_card_play(game))
        cards = [position.bits[card] for card in game.legal_moves]
        expected = plain.points_after(Plain(*position), cards, 0)
        assert quick.points_after(position, cards, 0) == expected, game.record()
    assert quick.nodes < plain.nodes


def test_equivalent_cards_each_get_a_real_count():
    deal = "N:T843.K4.KT853.73 J97.J763.642.KJ5 Q52.Q982.QJ.9862 AK6.AT5.A97.AQT4"
    assert oddtrick.solve(play(from_pbn(deal, "NT", "N"), "D5 D2")) == {"DQ": 4, "DJ": 4}


def test_following_the_best_cards_takes_the_tricks_promised():
    deal = "N:42.K953.Q6.96432 Q3.AT7.JT875.AQT KJ8765.J6.A43.87 AT9.Q842.K92.KJ5"
    game = from_pbn(deal, "NT", "N").play("S4")
    assert max(oddtrick.solve(game).values()) == 9
    while game.turn:
        tricks = oddtrick.solve(game)
        game = game.play(max(tricks, key=tricks.get))
    assert game.tricks["E"] + game.tricks["W"] == 9


def test_the_count_in_the_middle_of_a_trick_includes_that_trick():
    deal = "N:Q73.AQ52.762.Q83 AT54.K6.KQT43.K9 K9862.873.98.J74 J.JT94.AJ5.AT652"
    assert oddtrick.solve(from_pbn(deal, "NT", "S").play("SK")) == {"SJ": 10}


def test_a_misere_is_counted_only_until_the_declarer_wins_a_trick():
    dealt = hands("2.K.2. 3.Q.3. 5.2.4. 4.J.A.")
    game = oddtrick.from_deal("solo", dealt, dealer="W", trumps="C")
    game = play(game, "pass pass misere pass")
    assert oddtrick.solve(game) == {"S2": 0, "HK": 1, "D2": 1}
    assert oddtrick.solve(play(game, "S2 S3")) == {"S5": 1}


def test_a_table_that_keeps_filling_up_changes_no_answer():
    roomy = Searcher()
    cramped = [Searcher(shelves=16), Searcher(entries=40), Searcher(longest=2)]
    for seed, contract in enumerate(CONTRACTS):
        game = ending(contract, 6, seed)
        position = position_of(open_card_play(game))
        cards = [position.bits[card] for card in game.legal_moves]
        expected = roomy.points_after(position, cards, 0)
        assert [small.points_after(position, cards, 0) for small in cramped] == [expected] * 3
    assert all(small.nodes > roomy.nodes for small in cramped)


def test_a_search_gives_up_when_its_work_runs_out_and_spoils_no_later_one():
    game = ending("classic", 9, 1)
    expected = oddtrick.solve(game)
    with pytest.raises(TooHard):
        solve_within(game, 20)
    assert solve_within(game, 10**7) == expected


def test_several_threads_can_solve_at_once():
    games = [ending("classic", random.Random(seed).randint(7, 10), seed) for seed in range(12)]
    with ThreadPoolExecutor(6) as threads:
        assert list(threads.map(oddtrick.solve, games)) == list(map(oddtrick.solve, games))


@pytest.mark.parametrize(
    ("name", "moves", "options", "why"),
    [
        ("bid", "", {}, "the card play has not begun"),
        ("german", "", {}, "still drawing cards"),
        ("knockout", "", {"players": 3}, "3 players are each playing for themselves"),
        ("solo", "pass pass pass pass", {}, "the deal is over"),
        ("solo", "pass pass pass pass", {"all_pass": "general_misere"}, "general misère"),
        ("solo", "solo pass pass pass", {"solo_target": "exact"}, "exact number"),
    ],
)
def test_play_that_is_not_two_sided_is_refused_with_the_reason(name, moves, options, why):
    with pytest.raises(oddtrick.OddtrickError, match=f"cannot be solved: .*{why}"):
        oddtrick.solve(play(oddtrick.new_game(name, seed=1, **options), moves))


def test_a_view_is_refused():
    with pytest.raises(oddtrick.OddtrickError, match="Pass a game"):
        oddtrick.solve(oddtrick.new_game(seed=1).view("S"))


def test_a_search_that_keeps_pausing_does_the_same_work_for_the_same_answers(monkeypatch):
    def solved():
        searcher, answers = Searcher(), []
        for seed, contract in enumerate(CONTRACTS):
            game = ending(contract, 6, seed)
            position = position_of(open_card_play(game))
            cards = [position.bits[card] for card in game.legal_moves]
            answers.append((searcher.points_after(position, cards, 0), searcher.nodes))
        return answers

    expected = solved()
    monkeypatch.setattr(counting, "NODES_A_CALL", 10)
    assert solved() == expected


def test_a_solve_past_its_time_limit_says_so_and_spoils_no_later_one():
    game = ending("minnesota low", 7, 1)
    expected = oddtrick.solve(game)
    with pytest.raises(oddtrick.TooHard, match="time limit ran out"):
        oddtrick.solve(slow_deal(), time_limit=0.01)
    for limit in (60, 10**400, float("inf")):
        assert oddtrick.solve(game, time_limit=limit) == expected


def test_waiting_for_other_threads_counts_towards_the_time_limit():
    with counting._searcher(60), counting._searcher(60), pytest.raises(TooHard):
        oddtrick.solve(ending("classic", 2, 1), time_limit=0.01)


@pytest.mark.parametrize("limit", [0, -1, float("nan"), "5", True])
def test_a_time_limit_that_is_no_length_of_time_is_refused(limit):
    with pytest.raises(oddtrick.OddtrickError, match="seconds above 0"):
        oddtrick.solve(ending("classic", 2, 1), time_limit=limit)


@pytest.mark.skipif(sys.platform == "win32", reason="It sends a signal")
@pytest.mark.parametrize("back_end", ["webassembly", pytest.param("numba", marks=pytest.mark.long)])
def test_ctrl_c_stops_a_long_solve_and_spoils_no_later_one(back_end):
    """It is stopped more often than there are tables, in case one is not given back."""
    script = f"""
import os, signal, threading, oddtrick
from oddtrick.engine import back_ends
from tests.engine.endings import ending, slow_deal

signal.signal(signal.SIGINT, signal.default_int_handler)
with back_ends.running_on(back_ends.{back_end}()):
    easy, slow = ending("minnesota low", 7, 1), slow_deal()
    expected = oddtrick.solve(easy)
    for _ in range(3):
        try:
            threading.Timer(0.05, os.kill, (os.getpid(), signal.SIGINT)).start()
            oddtrick.solve(slow)
        except KeyboardInterrupt:
            print("stopped", oddtrick.solve(easy) == expected)
"""
    printed = subprocess.check_output([sys.executable, "-c", script], text=True, timeout=300)
    assert printed == "stopped True\n" * 3

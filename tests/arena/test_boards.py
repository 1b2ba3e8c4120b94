import json
from collections import Counter

import pytest

import oddtrick
from oddtrick.arena.boards import Board
from oddtrick.arena.failures import BotFailure
from oddtrick.arena.match import play_match
from oddtrick.arena.terms import MatchTerms
from oddtrick.rules.registry import GAMES
from tests.arena import entrants
from tests.arena.entrants import named


def seen_by_spy(terms):
    entrants.given.clear()
    play_match(terms)
    return list(entrants.given)


def played_out(game, seats):
    """With steady in `seats`, and the spy's way of playing in the others."""
    while game.turn:
        view = game.view(game.turn)
        steady = game.turn in seats
        game = game.play(
            oddtrick.bot("steady").advise(view).move if steady else view.legal_moves[0]
        )
    return game


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_ties_with_itself_in_every_game(game):
    result = play_match(MatchTerms("random", "random", 2, 1, game))
    assert (result.edges, result.ci95) == ((0, 0), 0)


def test_the_classic_edge_is_the_tricks_above_six_and_a_half():
    terms = MatchTerms("steady", named("spy"), 1, 3)
    tricks = [played_out(terms.deal(0), side).tricks[s] for side in ("NS", "EW") for s in side]
    assert play_match(terms).edge == sum(tricks) / 2 - 6.5 != 0


@pytest.mark.parametrize("game", ["bid", "minnesota", "german"])
def test_a_two_sided_edge_is_half_the_lead_in_points(game):
    terms = MatchTerms("steady", named("spy"), 1, 3, game)
    sides = terms.rules.scoring_sides
    ends = [
        (played_out(terms.deal(0), ours).scores, ours, theirs)
        for ours, theirs in (sides, sides[::-1])
    ]
    leads = [scores[ours[0]] - scores[theirs[0]] for scores, ours, theirs in ends]
    assert play_match(terms).edge == sum(leads) / 4 != 0


def test_the_solo_edge_is_one_players_points_over_the_four_seats():
    terms = MatchTerms("steady", named("spy"), 6, 1, "solo")
    points = [played_out(terms.deal(n), seat).scores[seat] for n in range(6) for seat in "NESW"]
    assert sum(points) != 0
    assert play_match(terms).edge == pytest.approx(sum(points) / 24)


def test_the_knockout_edge_is_the_share_of_whole_games_won_above_a_fair_share():
    terms, wins = MatchTerms("steady", named("spy"), 1, 3, "knockout", {"players": 3}), 0
    for seat in terms.rules.seats:
        game = played_out(terms.deal(0), [seat])
        while not game.winners:
            game = played_out(game.next_deal(), [seat])
        wins += seat in game.winners
    assert wins != 1
    assert play_match(terms).edge == pytest.approx((wins - 1) / 3)


def test_the_dealer_and_rotating_trumps_move_on_with_each_board():
    terms = MatchTerms("steady", "random", 5, 1, options={"trump_mode": "rotate_with_no_trump"})
    deals = [terms.deal(board) for board in range(5)]
    assert [deal.dealer for deal in deals] == [*"NESWN"]
    assert [deal.trumps for deal in deals] == [*"HDSC", None]


def test_one_bot_beside_a_partner_sits_in_every_place_relative_to_the_dealer():
    seen = seen_by_spy(MatchTerms(named("spy"), "steady", 8, 1, partner="steady"))
    places = Counter((view.dealer, view.seat) for _, view in seen)
    assert places == {(dealer, seat): 13 for dealer in "NESW" for seat in "NESW"}


def test_a_bot_is_given_only_its_own_views_and_a_seed_that_owes_nothing_to_the_cards():
    one, other = (seen_by_spy(MatchTerms(named("spy"), "steady", 2, seed)) for seed in (1, 2))
    assert all(type(view) is oddtrick.SeatView and view.seat == view.turn for _, view in one)
    assert one[0][1].hand != other[0][1].hand
    seeds = {(seed, view.dealer, view.seat) for seed, view in one}
    assert seeds == {(seed, view.dealer, view.seat) for seed, view in other}
    assert len({seed for seed, *_ in seeds}) == 8


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("crashes", r"crashed: ZeroDivisionError: division by zero \(.*entrants.py, line \d+\)"),
        ("exits", "crashed: SystemExit"),
        ("cheats", "made an illegal move, '..'. Only a card in hand can be played"),
        ("mute", "answered '..', which has no .move"),
    ],
)
def test_a_fault_stops_the_match_with_the_position_where_the_bot_was_to_move(name, fault):
    with pytest.raises(BotFailure, match=fault) as caught:
        play_match(MatchTerms("steady", named(name), 3, 1))
    game = oddtrick.from_record(json.loads(json.dumps(caught.value.record)))
    assert f"On board 1, {named(name)} in seat {game.turn}" in str(caught.value)
    assert game.turn in "EW"
    assert sum(game.tricks.values()) == (0 if name == "mute" else 2)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("json:make", "There is nothing called make in .*json"),
        ("math:pi", "must be a function or class"),
        ("builtins:str", "which has no advise"),
        ("needy:make", "could not be imported: ModuleNotFoundError: .*'its_helper'"),
    ],
)
def test_what_is_not_a_bot_is_refused_with_the_reason(name, message, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "needy.py").write_text("import its_helper", "utf-8")
    with pytest.raises(oddtrick.OddtrickError, match=message):
        play_match(MatchTerms(name, "steady", 1, 1, folder=str(tmp_path)))


def test_a_journal_of_moves_leads_through_earlier_deals_and_sittings_to_the_last_position():
    board, moves = Board(MatchTerms("random", "steady", 1, 1, "knockout"), 0), []
    board.play(moves.append)
    game = oddtrick.from_record(board.failure_after(moves[:-1], "died.").record)
    assert game.play(moves[-1]).winners


def test_a_record_never_replaces_an_earlier_one_and_is_kept_elsewhere_if_it_must(
    tmp_path, monkeypatch
):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    BotFailure("", {"n": 1}).saved(tmp_path)
    assert BotFailure("", {"n": 2}).saved(tmp_path / "gone").endswith("arena-failure-2.json")
    assert [json.loads(p.read_text("utf-8"))["n"] for p in sorted(tmp_path.iterdir())] == [1, 2]

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import oddtrick
from oddtrick.bots.advice import Advice
from oddtrick.bots.expert import player
from oddtrick.bots.expert.appraisal import POINT, TRICK, WIN, Finding, SearchRule
from oddtrick.bots.expert.choices import equal_moves
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.estimates import verdict
from oddtrick.coach.speaker import Voice
from oddtrick.coach.wording import worded
from oddtrick.rules.deal import PLAY
from oddtrick.rules.registry import GAMES
from tests.support.bid_positions import auction, ending
from tests.support.options import options_for
from tests.support.positions import hands, play, positions, south_to_play
from tests.support.words import assert_well_worded

EXPERT, CLUB = oddtrick.bot("expert"), oddtrick.bot("club")


def to_move(game):
    return game.view(game.turn)


def assert_sound(view):
    appraisal, advice, usual = player.appraise(view, 0), EXPERT.advise(view), CLUB.advise(view)
    estimates = {estimate.move: estimate for estimate in appraisal.estimates}
    assert sorted(estimate.move for estimate in appraisal.estimates) == sorted(view.legal_moves)
    assert advice.move == appraisal.estimates[0].move
    for estimate in appraisal.estimates:
        assert appraisal.unit != WIN or 0 <= estimate.worth <= 1
        if view.phase == PLAY and estimate.tricks is not None:
            won = 0 if view.game == "german" else view.tricks_of(view.side_of(view.seat))
            assert won <= estimate.tricks <= 26
    if advice.move == usual.move:
        assert advice == usual
        return
    assert advice.reason.usual == usual.move
    assert advice.reason.gain == estimates[advice.move].worth - estimates[usual.move].worth > 0
    words = coach_for(view, Voice.ME).reason(advice)
    assert_well_worded(words, view.game)
    assert not re.search(r"\byour?\b|worth 0 |about 0 ", words)


@pytest.mark.parametrize("name", GAMES)
def test_in_every_game_it_sometimes_leaves_the_usual_move_and_says_why(name):
    deals = (positions(oddtrick.new_game(name, seed=seed), steady=1) for seed in range(10))
    views = (to_move(game) for deal in deals for game in deal if game.turn)
    assert_sound(next(v for v in views if EXPERT.advise(v).move != CLUB.advise(v).move))


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=4)
@given(data=st.data(), seed=st.integers(0, 10**6))
def test_under_any_rules_and_however_oddly_they_play_it_appraises_every_move(name, data, seed):
    start = oddtrick.new_game(name, seed=seed, **data.draw(options_for(name)))
    for _ in range(3 if name == "knockout" else 1):
        for number, game in enumerate(positions(start, seed)):
            if game.turn and (number + seed) % (9 if to_move(game).phase == PLAY else 2) == 0:
                assert_sound(to_move(game))
        if game.winners:
            break
        start = game.next_deal()


def test_cards_are_equal_only_if_nothing_that_matters_lies_between():
    view = to_move(south_to_play("HA HQ HJ H9", table="HT", gone="HK"))
    assert equal_moves(view) == [("HA", "HQ", "HJ"), ("H9",)]


def test_with_no_real_choice_it_does_not_search_but_can_still_say_what_to_expect(monkeypatch):
    dealt = hands("...AK ..23. ...QJ .23..")
    view = to_move(oddtrick.from_deal("classic", dealt, dealer="W", trumps="NT"))
    assert [round(each.tricks) for each in player.appraise(view, 0).estimates] == [2, 2]
    monkeypatch.setattr(player, "search_of", None)
    assert EXPERT.advise(view) == CLUB.advise(view)


def figures_for(game):
    view = to_move(game)
    return verdict(coach_for(view), player.appraise(view, 0))


@pytest.mark.parametrize("name", GAMES)
def test_the_figure_on_the_last_card_is_what_the_scoreboard_then_shows(name):
    for seed in range(10):
        *_, last, end = positions(oddtrick.new_game(name, seed=seed), seed)
        if to_move(last).phase == PLAY:
            _, shown = coach_for(end.view(last.turn)).tricks_gauge().figures[0]
            assert figures_for(last).figures[0].text == f"{shown.partition('/')[0]}.0"


def test_before_the_german_stock_is_gone_the_figures_leave_out_tricks_that_do_not_score():
    dealt = {"N": ["H2", "H3"], "S": ["SA", "SK"]}
    said = figures_for(oddtrick.from_deal("german", dealt, stock=["SQ", "H4"]))
    assert [figure.text for figure in said.figures] == ["2.0", "2.0"]
    assert "the scoring tricks that you will get" in worded(said.summary, "club")


def test_in_a_general_misere_the_figures_are_points_as_the_number_of_tricks_means_nothing():
    game = play(oddtrick.new_game("solo", seed=1, all_pass="general_misere"), "pass " * 4)
    summary = figures_for(game).summary
    assert "the points that you will get" in summary
    assert "Fewer" not in summary


def test_once_the_german_stock_is_gone_it_plays_as_the_solver_does():
    departures = 0
    for game in positions(oddtrick.new_game("german", seed=4), 4):
        if game.turn and not (view := to_move(game)).details.left:
            solved, advice = oddtrick.solve(game), EXPERT.advise(view)
            assert solved[advice.move] == max(solved.values())
            if isinstance(advice.reason, Finding):
                departures += 1
                assert advice.reason.rule is SearchRule.BETTER_FOR_CERTAIN
                assert advice.reason.gain == solved[advice.move] - solved[advice.reason.usual]
    assert departures


@pytest.mark.parametrize(
    ("hand", "bid"),
    [("AQ97.K5.K84.J93", "4up"), ("KQ742.J63.T9.2+LJ", "4nt"), ("K532.K982.5.63+LJ", "4nt")],
)
def test_it_leaves_a_sound_bid_to_its_partner(hand, bid):
    assert EXPERT.advise(to_move(auction(hand, f"{bid} pass"))).move == "pass"


@pytest.mark.parametrize("seed", range(6))
def test_on_partners_no_trump_winner_it_throws_a_worthless_card_and_keeps_its_strength(seed):
    text = "AKQJT9.K4.K4.54 8762.T87.AQ.AK+BJ .AQJ9.8765.9876 543.65.JT9.QJT+LJ"
    kitty = "H2 H3 D2 D3 C2 C3"
    game = ending(text, "4nt uptown", f"{kitty} SA S2", kitty=".32.32.32")
    assert oddtrick.bot("expert", seed).advise(game.view("S")).move[0] in "DC"


def test_it_does_not_lead_a_joker_in_no_trump_even_where_every_other_lead_costs():
    """North's leads both run into a tenace, and the joker would put East on play."""
    game = ending("K2...+BJ AQ..2. 43..3. 65..4.", "4nt uptown")
    assert {oddtrick.bot("expert", seed).advise(game.view("N")).move[0] for seed in range(6)} == {
        "S"
    }


def test_after_a_wild_bid_it_still_imagines_hands_to_judge_by():
    appraisal = player.appraise(to_move(auction("AK2.AK2.AK2.AK2", "7up")), 0)
    assert appraisal.estimates[0].move == "pass"
    assert appraisal.estimates[0].worth > 6


@pytest.mark.parametrize(
    ("hand", "bids"),
    [
        ("AKQJT98.AK.A2.32", {"abundance", "abundance_in_trumps"}),
        ("5432.642.532.432", {"misere", "misere_ouverte"}),
        ("J98.QT9.J98.T987", {"pass"}),
    ],
)
def test_it_bids_what_a_solo_hand_is_worth(hand, bids):
    south = hands(hand, "S")["S"]
    rest = [card for card in oddtrick.new_game().view("S").pack if card not in south]
    dealt = {"S": south} | {seat: rest[n::3] for n, seat in enumerate("NEW")}
    game = oddtrick.from_deal("solo", dealt, dealer="E", trumps="S")
    assert EXPERT.advise(to_move(game)).move in bids


@pytest.mark.parametrize(("score", "unit"), [(0, POINT), (10, WIN)])
def test_near_the_end_of_a_race_it_plays_to_win_the_game(score, unit):
    dealt = {seat: oddtrick.new_game(seed=1).view(seat).hand for seat in "NESW"}
    game = oddtrick.from_deal("minnesota", dealt, scores={"N": score, "S": score})
    assert player.appraise(to_move(game), 0).unit == unit


@pytest.mark.parametrize(
    ("name", "unit", "gain", "said"),
    [
        ("classic", TRICK, 0.26, "0.3 more tricks"),
        ("classic", TRICK, 1.0, "1 more trick."),
        ("bid", POINT, 0.031, "0.03 more points"),
        ("bid", POINT, 0.00003, "worth a shade more."),
        ("german", TRICK, 2.0, "2 more scoring tricks"),
        ("knockout", WIN, 0.1, "about 10 more wins in 100 games"),
    ],
)
def test_the_coach_gives_the_gain_that_was_measured(name, unit, gain, said):
    view = to_move(oddtrick.new_game(name, seed=1))
    usual, move = view.legal_moves[:2]
    finding = Finding(SearchRule.BETTER_ON_AVERAGE, count=1200, usual=usual, gain=gain, unit=unit)
    words = worded(coach_for(view).reason(Advice(move, finding)), "club")
    assert "1,200 imagined deals" in words
    assert said in words


@pytest.mark.parametrize("effort", [0, 101, 1.5, True, "2"])
def test_a_bad_effort_is_refused(effort):
    with pytest.raises(oddtrick.OddtrickError, match="Effort must be a whole number"):
        player.appraise(to_move(oddtrick.new_game(seed=1)), 0, effort)


def test_more_effort_imagines_more_deals():
    view = to_move(oddtrick.new_game("knockout", seed=1))
    usual, more = (player.appraise(view, 0, effort).estimates[-1].deals for effort in (1, 20))
    assert more > usual

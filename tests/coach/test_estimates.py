import pytest

import oddtrick
from oddtrick.bots.expert.appraisal import POINT, TRICK, WIN, Appraisal, Estimate
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.estimates import verdict
from oddtrick.coach.wording import worded
from oddtrick.rules.cards import is_card
from oddtrick.rules.registry import GAMES
from tests.support.positions import hands, play, positions, south_to_play
from tests.support.words import assert_well_worded

TO_LEAD = south_to_play("HA H3 H2 D2")
MISERE = play(
    oddtrick.from_deal("solo", hands("AK... 32... QJ... T9..."), dealer="N", trumps="C"),
    "misere pass pass pass",
)


def said(game, unit, *rows, exact=False):
    """Each row is a move, its worth, the error in that, and its tricks."""
    appraisal = Appraisal(unit, tuple(Estimate(*row, deals=100) for row in rows), exact)
    summary, _, figures = verdict(coach_for(game.view(game.turn)), appraisal)
    return worded(summary, "club"), [figure.text for figure in figures]


def test_cards_get_tricks_called_estimates_and_a_gap_within_the_noise_is_admitted():
    rows = ("HA", 7.04, 0, 7.04), ("D2", 6, 0.1, 6), ("H3", 6.9, 0.1, 6.9)
    assert said(TO_LEAD, TRICK, *rows) == (
        "I would play the ♥A, though ♥3 may be as good. Each figure estimates the tricks that "
        "your side will get in this deal, from only what you can see.",
        ["7.0", "6.9", "6.0"],
    )


def test_a_choice_with_fewer_tricks_is_explained_by_what_it_plays_for():
    assert "points" in said(TO_LEAD, POINT, ("HA", 1, 0, 6), ("D2", 0, 0, 7))[0]
    assert "points" not in said(TO_LEAD, POINT, ("HA", 1, 0, 7), ("D2", 0, 0, 6))[0]
    assert "points" not in said(TO_LEAD, POINT, ("HA", 1, 0, 6), ("D2", 1.1, 0.2, 7))[0]


def test_in_a_misere_fewer_is_better():
    summary, _ = said(MISERE, POINT, ("S2", 1, 0, 0), ("S3", 0, 0, 1))
    assert summary.endswith("Fewer is better.")


def test_an_exact_answer_is_not_called_an_estimate():
    summary, _ = said(TO_LEAD, TRICK, ("HA", 3, 0, 3), ("D2", 3, 0, 3), exact=True)
    assert "estimate" not in summary
    assert "♦2 is as good" in summary


@pytest.mark.parametrize(
    ("unit", "worths", "texts", "meaning"),
    [
        (POINT, (1.26, -0.04, -3), ["+1.3", "0.0", "−3.0"], "the points that you will get"),
        (WIN, (0.514, 0.2, 0), ["51%", "20%", "0%"], "your chance of winning the game"),
    ],
)
def test_calls_get_what_the_search_played_for(unit, worths, texts, meaning):
    game = oddtrick.new_game("solo", seed=3)
    rows = [(move, worth, 0, None) for move, worth in zip(game.legal_moves, worths, strict=False)]
    summary, figures = said(game, unit, *rows)
    assert (figures, meaning in summary) == (texts, True)


@pytest.mark.parametrize("name", ["bid", "minnesota"])
def test_where_two_sides_race_a_figure_in_points_is_called_a_difference(name):
    game = oddtrick.new_game(name, seed=3)
    summary, _ = said(game, POINT, (game.legal_moves[0], -1, 0, None))
    assert "less the other side's" in summary


@pytest.mark.parametrize("name", GAMES)
def test_every_kind_of_move_in_every_game_is_well_worded(name):
    for game in list(positions(oddtrick.new_game(name, seed=3), steady=1))[:14]:
        estimates = [Estimate(m, 1, 1, 1 if is_card(m) else None, 9) for m in game.legal_moves]
        words = verdict(coach_for(game.view(game.turn)), Appraisal(POINT, tuple(estimates)))
        assert_well_worded(words, name)

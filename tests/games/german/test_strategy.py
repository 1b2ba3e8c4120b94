"""Each rule of German whist's steady player. Spades are trumps throughout."""

import pytest

import oddtrick
from oddtrick.games.german.strategy import GermanRule
from tests.support.german_positions import ALL_26, FREE, south_to_play


def advice(*position, **options):
    found = oddtrick.bot("steady").advise(south_to_play(*position, **options))
    return found.move, found.reason.rule


@pytest.mark.parametrize(
    ("prize", "options", "move", "rule"),
    [
        ("S3", {}, "HA", GermanRule.TRY_FOR_PRIZE),
        ("DQ", {}, "CJ", GermanRule.TRY_FOR_PRIZE),
        ("DJ", {}, "H4", GermanRule.POOR_PRIZE),
        ("D9", ALL_26, "H4", GermanRule.TRY_FOR_PRIZE),
        ("D6", ALL_26, "H4", GermanRule.POOR_PRIZE),
        ("DA", FREE, "H4", GermanRule.POOR_PRIZE),
        ("S3", FREE, "HA", GermanRule.TRY_FOR_PRIZE),
    ],
)
def test_it_leads_for_a_good_face_up_card_with_one_worth_less(prize, options, move, rule):
    assert advice("2.A4..J", ".KQ..K2", prize, **options) == (move, rule)


def test_it_tries_with_the_card_that_fewest_can_beat_rather_than_the_highest():
    assert advice("2.K..T", ".A2..3", "S3") == ("CT", GermanRule.TRY_FOR_PRIZE)


def test_it_does_not_lead_a_trump_or_a_king_for_a_queen():
    assert advice("2.AK..", ".432..", "DQ") == ("HK", GermanRule.NOTHING_TO_TRY_WITH)


@pytest.mark.parametrize(
    ("south", "prize", "options", "move", "rule"),
    [
        (".AT3..", "DK", {}, "HT", GermanRule.WIN_PRIZE),
        (".AT3..", "D4", {}, "H3", GermanRule.POOR_PRIZE),
        (".A43..", "DQ", {}, "H3", GermanRule.PRIZE_TOO_DEAR),
        (".A43..", "S3", {}, "HA", GermanRule.WIN_PRIZE),
        (".543..", "SA", {}, "H3", GermanRule.CANNOT_WIN),
        (".AQT..", "D4", {}, "HT", GermanRule.LOWEST_WINS),
        ("K5...2", "SQ", {}, "S5", GermanRule.WIN_PRIZE),
        ("K5...2", "DA", {}, "C2", GermanRule.PRIZE_TOO_DEAR),
        (".AT3..", "D4", ALL_26, "HT", GermanRule.WIN_FOR_THE_SCORE),
        ("K5...2", "DT", ALL_26, "S5", GermanRule.WIN_FOR_THE_SCORE),
        ("K5...2", "D4", ALL_26, "C2", GermanRule.POOR_PRIZE),
        ("5.43..", "SQ", FREE, "S5", GermanRule.WIN_PRIZE),
        (".A4..2", "D4", FREE, "C2", GermanRule.POOR_PRIZE),
    ],
)
def test_playing_second_it_weighs_the_face_up_card_against_the_cost(
    south, prize, options, move, rule
):
    assert advice(south, "2.92..", prize, "H9", **options) == (move, rule)


@pytest.mark.parametrize(
    ("south", "move", "rule"),
    [
        (".AT3..", "HT", GermanRule.WIN_CHEAPLY),
        (".A43..", "HA", GermanRule.WIN_CHEAPLY),
        ("K5...2", "S5", GermanRule.WIN_CHEAPLY),
        ("...AK2", "C2", GermanRule.CANNOT_WIN),
    ],
)
def test_in_phase_two_it_wins_cheaply_and_never_sits_on_an_ace(south, move, rule):
    assert advice(south, "2.92..", led="H9") == (move, rule)


@pytest.mark.parametrize(
    ("south", "north", "move", "rule"),
    [
        ("A2.A..", "K3.2..", "SA", GermanRule.DRAW_TRUMPS),
        ("2.A..3", "K.K..4", "HA", GermanRule.CASH_WINNER),
        ("2.43..", "...AKQ", "H3", GermanRule.RUN_SUIT),
        ("2.43..", "K...AK", "H3", GermanRule.FORCE_TRUMP),
        ("2.Q43..K", "3.A..A32", "HQ", GermanRule.BUILD_SUIT),
        ("32...", ".AK..", "S3", GermanRule.TOP_TRUMP),
        ("K2...", "A3...", "S2", GermanRule.LOW_TRUMP),
    ],
)
def test_in_phase_two_it_leads_by_what_the_other_hand_must_be(south, north, move, rule):
    assert advice(south, north) == (move, rule)


@pytest.mark.parametrize("north", ["KQ.A..", ".AKQ.."])
def test_it_keeps_its_last_trump_for_control_while_it_has_side_losers(north):
    assert advice("A.32..", north)[0] == "H3"


@pytest.mark.parametrize("options", [{}, ALL_26, FREE])
def test_it_clearly_beats_random_play(options):
    bots, won = {"S": oddtrick.bot("steady"), "N": oddtrick.bot("random")}, 0
    for seed in range(20):
        game = oddtrick.new_game("german", seed=seed, **options)
        while game.turn:
            game = game.play(bots[game.turn].advise(game.view(game.turn)).move)
        won += game.winners == ("S",)
    assert won >= 16

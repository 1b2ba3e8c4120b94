from dataclasses import replace

import pytest

import oddtrick
from oddtrick.bots.ducking import Duck, duck
from oddtrick.bots.tips import Tip
from oddtrick.games.minnesota.strategy import MinnesotaRule, steady
from tests.support.minnesota_positions import bidding, ending

NEAR_GAME = {"N": 10, "S": 10, "E": 0, "W": 0}
THIRTEEN, ELEVEN = "AK4.K85.K96.7532", "AK4.K85.J96.7532"


def chosen(view):
    advice = steady(view)
    return advice.move, advice.reason.rule


@pytest.mark.parametrize(
    ("hand", "options", "expected"),
    [
        (THIRTEEN, {}, ("C2", MinnesotaRule.BID_HIGH)),
        (THIRTEEN, {"set_bonus": True}, ("H5", MinnesotaRule.BID_LOW)),
        (ELEVEN, {}, ("H5", MinnesotaRule.BID_LOW)),
        (ELEVEN, {"scores": NEAR_GAME}, ("C2", MinnesotaRule.BID_HIGH_FOR_GAME)),
        (ELEVEN, {"scores": NEAR_GAME, "nullo_scoring": "award"}, ("H5", MinnesotaRule.BID_LOW)),
        ("8765432...876543", {}, ("S2", MinnesotaRule.BID_ONLY_COLOUR)),
        (".AKQJT98.AKQJT9.", {}, ("H8", MinnesotaRule.BID_ONLY_COLOUR)),
    ],
)
def test_it_bids_on_its_high_cards_and_the_score(hand, options, expected):
    assert chosen(bidding(hand, **options)) == expected


@pytest.mark.parametrize(
    ("deal", "leader", "moves", "expected"),
    [
        (".AK2.432. 2.43.AKQ. 43.5.J98. AKQJT9...", "N", "", ("HA", Tip.LEAD_SEQUENCE)),
        (".AK2.432. 2.4.AKQJ. 43.5.T98. AKQJT9...", "N", "", ("HA", MinnesotaRule.CASH_SUIT)),
        (
            ".A2.3.3 .4..AKQ .KQJ5.. 2..AKQ.",
            "S",
            "H5 S2 HA H4",
            ("H2", MinnesotaRule.RETURN_HIGHEST),
        ),
        (
            ".A432..3 .5..AKQJ .KQJ87.. .6.AKQ.2",
            "S",
            "H7 H6 HA H5",
            ("H2", MinnesotaRule.RETURN_LOWEST),
        ),
        (
            "..A4.4 ..KQ2. ...AK2 .32.3.",
            "E",
            "D2 C2 D3 DA",
            ("C4", MinnesotaRule.AVOID_PARTNERS_VOID),
        ),
        (".4.A94. .2.K76. .3.QJ3. ..T85.2", "S", "D3 D5", ("DA", Tip.TOP_CARD)),
        (
            ".4.A94. .2.K76. .3.QJ3. ..T85.2",
            "S",
            "D3 D5 DA D6",
            ("D9", MinnesotaRule.RETURN_HIGHEST),
        ),
        ("32.KJ863.. AK.AQT..32 QJ.97.2.54 T9.54.3.76", "N", "", ("H6", Tip.LEAD_FOURTH_HIGHEST)),
        ("A.A.A. .K2..9 2...AK 3.3.2.", "N", "SA", ("C9", MinnesotaRule.THROW_FROM_WEAK_SUIT)),
        ("A.A.A. .K4..A 2...K2 3.3.2.", "N", "SA", ("H4", MinnesotaRule.THROW_LOWEST_LOSER)),
        ("A..AK. .K4..A 2...K2 3.3.2.", "N", "SA", ("H4", MinnesotaRule.THROW_A_WINNER)),
    ],
)
def test_in_a_high_deal_it_plays_to_win_with_its_partner(deal, leader, moves, expected):
    assert chosen(ending("high", deal, moves, leader)) == expected


@pytest.mark.parametrize(
    ("deal", "moves", "expected"),
    [
        (".2.43. .5.AK. .6.QJ. .7.T9.", "", ("H2", Duck.LEAD_LOWEST_LEFT)),
        (".6.43. .5.AK. .2.QJ. .7.T9.", "", ("H6", Duck.LEAD_LOW)),
        (".A.43. .5.AK. .2.QJ. .7.T9.", "", ("D3", Duck.LEAD_LOWEST_LEFT)),
        (".A.A. .5.K. .2.Q. .7.T.", "", ("HA", Duck.LEAD_NO_WAY_OUT)),
        (".9.43. .K82.. .6.QJ. .7.T9.", "H9", ("H8", Duck.STAY_UNDER)),
        (".3.43. .K85.. .6.QJ. .7.T9.", "H3", ("H5", Duck.OVER_BUT_LOW)),
        (".3.43. .KQ8.. .6.QJ. .7.T9.", "H3", ("HK", Duck.WINNING_ANYWAY)),
        (".3.43. .9.AK. .6.QJ. .K72..", "H3 H9 H6", ("HK", Duck.PARTNER_WINNING_ANYWAY)),
        (".3.54.3 ..A32.K .6.76.4 .72.8.5", "H3", ("CK", Duck.THROW_DANGER)),
        (".3.5. A..2. .6.7. .7.8.", "H3", ("SA", Duck.THROW_NO_DANGER)),
    ],
)
def test_in_a_low_deal_it_ducks(deal, moves, expected):
    assert chosen(ending("low", deal, moves)) == expected


def test_a_lone_player_makes_the_safest_lead_and_stays_under_everyone():
    def alone(moves, deal):
        view = ending("low", deal, moves)
        others = tuple(seat for seat in view.seats if seat != view.seat)
        return duck(replace(view, sides=((view.seat,), others))).move

    assert alone("", ".6.43. .5.AK. .2.QJ. .7.T9.") == "D3"
    assert alone("H3 H9 H6", ".3.43. .9.AK. .6.QJ. .K72..") == "H7"


@pytest.mark.parametrize("seed", range(3))
def test_a_match_against_random_players_is_soon_won(seed):
    game = oddtrick.new_game("minnesota", seed=seed)
    for _ in range(30):
        while game.turn:
            player = oddtrick.bot("steady" if game.turn in "NS" else "random", seed)
            game = game.play(player.advise(game.view(game.turn)).move)
        if game.winners:
            break
        game = game.next_deal()
    assert game.winners == ("N", "S")

import pytest

import oddtrick
from oddtrick.rules.cards import PACK
from tests.support.positions import cards, hands, play, play_out

STEADY = oddtrick.bot("steady")
SOLO, MISERE = "solo pass pass pass", "misere pass pass pass"
EXACT = {"solo_target": "exact"}


def advice(game):
    chosen = STEADY.advise(game.view(game.turn))
    return chosen.move, chosen.reason.rule.name


@pytest.mark.parametrize(
    ("hand", "calls", "options", "move", "rule"),
    [
        ("J98.J98.J98.J987", "", {}, "pass", "TOO_WEAK"),
        ("A98.A98.A98.J987", "", {}, "pass", "TOO_WEAK"),
        ("A98.A98.A98.J987", "prop", {}, "cop", "ENOUGH_TO_ACCEPT"),
        ("A98.A98.A98.K987", "", {}, "prop", "ENOUGH_TO_PROPOSE"),
        ("AK987.A98.J98.98", "prop", {}, "solo", "ENOUGH_ALONE"),
        ("AK987.A98.J98.98", "solo", {}, "pass", "CANNOT_OUTBID"),
        ("AK987.A98.A98.A8", "prop cop", EXACT, "pass", "TOO_STRONG_FOR_EXACT"),
        ("Q642.753.9642.43", "solo", {}, "pass", "CANNOT_OUTBID"),
        ("J642.753.9642.43", "solo", {}, "misere", "LOW_IN_EVERY_SUIT"),
        ("8642.532.7432.42", "", {}, "misere_ouverte", "NOTHING_CAN_BE_FORCED"),
        ("9.AKQ9876.AK8.98", "", {}, "abundance", "ENOUGH_ALONE"),
        ("AKQ9876.9.AK8.98", "", {}, "abundance_in_trumps", "ENOUGH_ALONE"),
        ("AKQJ.AKQ.AKQ.AKQ", "", {}, "slam", "ALL_WINNERS"),
    ],
)
def test_steady_bids_what_its_hand_is_worth(hand, calls, options, move, rule):
    seat, rest = "NES"[len(calls.split())], [card for card in PACK if card not in cards(hand)]
    others = [other for other in "NESW" if other != seat]
    dealt = {seat: cards(hand)} | {other: rest[i::3] for i, other in enumerate(others)}
    game = oddtrick.from_deal("solo", dealt, dealer="W", trumps="S", **options)
    assert advice(play(game, calls)) == (move, rule)


def ending(dealt, moves, **options):
    return play(oddtrick.from_deal("solo", hands(dealt), dealer="W", trumps="S", **options), moves)


HEARTS = ".5.5.5 .K93.. .Q64.. .A72.."
OPEN = "pass pass misere_ouverte pass"


@pytest.mark.parametrize(
    ("dealt", "moves", "move", "rule"),
    [
        (HEARTS, "pass abundance pass pass", "trumps:H", "BEST_TRUMPS"),
        ("A32.2.. K.AK3.. Q.QJ4.. J.T95..", SOLO, "SA", "DRAW_WITH_TOP_TRUMP"),
        ("5432... A.AK3.. Q.QJ4.. J.T95..", SOLO, "S2", "DRAW_FROM_LENGTH"),
        ("KQ32... A.AK3.. 5.QJ4.. 4.T95..", SOLO, "SK", "DRAW_WITH_RUN"),
        ("A.AK.. KQ.2.. J.43.. .765..", SOLO, "SA", "DRAW_WITH_TOP_TRUMP"),  # the rest are winners
        (".A.432. .K.765. .Q.T98. .J.KQJ.", SOLO, "HA", "CASH_TOP_CARD"),
        (HEARTS, "pass solo pass pass H5", "H3", "LOW_BEFORE_OTHERS"),
        (HEARTS, "pass pass pass solo H5 H3", "HQ", "HIGH_BEFORE_OPPONENT"),
        (HEARTS, f"{SOLO} H5 H3", "H6", "WIN_CHEAPLY"),
        (HEARTS, f"{SOLO} H5 H9", "H4", "SAFE_WITH_ALLY"),
        (HEARTS, "pass pass solo pass H5 HK", "H4", "CANNOT_BEAT"),
        (".A2.. 2..2. .43.. .65..", "prop cop pass pass HA", "D2", "ALLY_HAS_TOP_CARD"),
        (".A2.. 2..2. .43.. .65..", "pass solo pass pass HA", "S2", "TRUMP"),
        ("..32. ..85. ..A9. ..KQ.", "prop pass cop pass D3 D5", "DA", "TOP_CARD"),
        (HEARTS, "pass misere pass pass H5", "H3", "STAY_UNDER"),
        # The bidder's six is already beaten, so the jack can go.
        ("..62. ..73. ..84. ..J5.", f"{MISERE} D6 D7 D4", "DJ", "BIDDER_ESCAPED"),
        ("..62. ..73. ..84. ..J5.", f"{MISERE} D6 D3 D4", "D5", "STAY_UNDER"),
        ("..62. ..J7. ..84. ..53.", f"{MISERE} D6", "DJ", "MUST_OVERTAKE"),
        ("..62. .K2.. ..84. ..53.", f"{MISERE} D6", "HK", "THROW_HIGH"),
        (HEARTS, "pass pass misere pass H5", "H3", "UNDER_ALLY"),
        (".32.4. .54.5. .76.6. .98.7.", "pass misere pass pass", "D4", "LEAD_LOW"),
        (
            ".3.4.A .T4..2 .2.9.3 .5.5.4",
            f"{OPEN} CA C2 C3 C4",
            "D4",
            "LEAD_UNDER_EXPOSED",
        ),
        (
            ".3.4.A ..82.2 .2.9.3 .5.5.4",
            f"{OPEN} CA C2 C3 C4 D4",
            "D8",
            "STAY_UNDER_EXPOSED",
        ),
        (".3.4.A ..82.2 .92..3 .5.5.4", f"{OPEN} CA C2 C3 C4 D4", "D8", "BIDDER_HAS_NONE"),
        ("..43.A ..82.2 .92..3 .5.5.4", f"{OPEN} CA C2 C3 C4", "D3", "LEAD_WITHOUT_HOPE"),
    ],
)
def test_steady_plays_for_the_contract(dealt, moves, move, rule):
    assert advice(ending(dealt, moves)) == (move, rule)


def test_steady_takes_its_ace_and_returns_partners_suit():
    game = ending(".2.K32. .43.85. .5.A94. .A6.Q7.", "prop pass cop pass D3 D5")
    assert advice(game)[0] == "DA"
    assert advice(play(game, "DA D7")) == ("D9", "RETURN_SUIT")


def test_steady_returns_the_bidders_suit_before_it_cashes_an_ace():
    game = ending(".2.K32. .43.85. .A.A94. .K6.Q7.", "prop pass cop pass D3 D5 DA D7")
    assert advice(game) == ("D9", "RETURN_SUIT")


def test_steady_does_not_draw_its_partners_trumps():
    game = ending("AQ.2.. .A.A.2 K2..2. .K.K.3", "prop pass cop pass SQ C2 S2 C3")
    assert advice(game)[0] == "H2"


def test_an_exact_bidder_with_enough_sure_trumps_loses_the_rest():
    dealt = "AKQJT.A2.. 32.K3.432. 54.Q4.765. 76.J5.T98."
    assert advice(ending(dealt, SOLO))[0] == "SA"
    assert advice(ending(dealt, SOLO, **EXACT)) == ("H2", "LEAD_LOWEST")
    dealt = "32.K3.432. AKQJT.A2.. 54.Q4.765. 76.J5.T98."
    calls = "pass solo pass pass"
    assert advice(ending(dealt, f"{calls} HK", **EXACT)) == ("H2", "HIGHEST_LOSER")
    assert advice(ending(dealt, f"{calls} S2", **EXACT)) == ("ST", "SPEND_SURE_TRUMP")


def test_high_cards_go_first_in_a_general_misere():
    game = ending(HEARTS, "pass pass pass pass H5", all_pass="general_misere")
    assert advice(game) == ("HK", "SHED_BEFORE_LAST_TRICK")


def test_most_deals_are_played_and_most_bids_are_made():
    games = (play_out(oddtrick.new_game("solo", seed=seed), steady=1) for seed in range(80))
    views = [view for game in games if (view := game.view("S")).details.bid]
    assert len(views) > 0.65 * 80
    assert sum(view.outcome.won_by == view.details.declarers for view in views) > 0.65 * len(views)

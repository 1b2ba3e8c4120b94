import pytest

import oddtrick
from tests.support.bid_positions import auction, ending
from tests.support.positions import play

HIGH, LOW, FAIR, POOR = (
    "AKQJ9.AK8.K9.98",
    "A2345.A28.29.98",
    "KQ98.A98.K98.98",
    "987.987.987.987",
)
NT = "4nt uptown"


def advice(game):
    found = oddtrick.bot("steady").advise(game.view(game.turn))
    return f"{found.move} {found.reason.rule.name}"


@pytest.mark.parametrize(
    ("hand", "calls", "options", "expected"),
    [
        (FAIR, "", {}, "3up BID_IN_FULL"),
        (HIGH, "", {}, "4up BID_IN_FULL"),
        (LOW, "", {}, "4down BID_IN_FULL"),
        ("AKQJ98.AK.A9.9+BJ", "", {}, "6up BID_IN_FULL"),
        ("AK9.AK9.K92.Q98", "", {}, "4nt BID_IN_FULL"),
        ("AKQ9.AKQ9.AK.98", "", {}, "4up BID_IN_FULL"),  # no stopper in clubs
        (HIGH, "pass pass pass", {}, "3up BID"),  # nobody is left to outbid the dealer
        (HIGH, "pass pass pass", {"score_bid_only": True}, "4up BID_IN_FULL"),
        (HIGH, "3down pass", {}, "pass LEAVE_TO_PARTNER"),
        (POOR, "", {}, "pass TOO_WEAK"),
        (POOR, "pass pass pass", {}, "3up FORCED"),
        (HIGH, "7down", {}, "pass NOTHING_HIGHER"),
        ("KQ987.A98.K9.98", "3down", {}, "pass TOO_WEAK"),
        ("KQ987.A98.K9.98", "3up 3down", {}, "4up BID_IN_FULL"),  # partner has high cards too
        ("KQ987.A98.K9.98", "3down", {"target_score": 3}, "4up BID_TO_SAVE_GAME"),
        (FAIR, "3down", {"target_score": 3}, "pass TOO_WEAK"),
    ],
)
def test_it_bids_by_the_strength_of_its_hand(hand, calls, options, expected):
    assert advice(auction(hand, calls, **options)) == expected


def test_it_names_its_longest_suit_or_its_better_direction():
    assert advice(play(auction(LOW), "3down pass pass pass")) == "trumps:S NAME_TRUMPS"
    assert advice(play(auction(LOW), "3nt pass pass pass")) == "downtown NAME_DIRECTION"


def test_it_discards_from_a_short_suit_and_keeps_trumps_and_winners():
    game = ending("2.A.54.4 AKQ.K.K. ..AQJ.AK .QJT.T.Q", kitty="..3.")
    assert advice(game) == "C4 LEAST_USEFUL"


def test_it_discards_a_joker_first_in_no_trump():
    assert advice(ending("2... 3... 4... 5...", NT, kitty="...+BJ")) == "BJ JOKER"


@pytest.mark.parametrize(
    ("text", "contract", "moves", "expected"),
    [
        # Jokers in no-trump
        ("...9+BJ ...AK ..23. .23..", NT, "", "C9 LONG_SUIT"),
        (".23.. A...+LJ ..23. ...23", NT, "H2", "LJ SHED_JOKER"),
        (".23.. .4..+LJ ..23. ...23", NT, "H2", "H4 ONLY_CARD"),
        # Drawing trumps
        ("2.2..+BJ AK.A.. ..234. ...234", "4up trumps:S", "", "BJ DRAW_WITH_TOP_TRUMP"),
        ("K32.2.. AQ.AK.. ..2345. ...2345", "4up trumps:S", "", "S2 DRIVE_OUT_TRUMPS"),
        ("KQ2.2.. A5.AK.. ..2345. ...2345", "4up trumps:S", "", "SK DRIVE_OUT_WITH_RUN"),
        ("A.AK.. K.32.. ..234. ...234", "4up trumps:S", "", "SA DRAW_WITH_LAST_TRUMP"),
        ("A.32.. K.AK.. ..234. ...234", "4up trumps:S", "", "H3 SEQUENCE"),  # keeps control
        ("AQ.2.. .A.A.2 K2..2. .K.K.3", "4up trumps:S", "SQ C2 S2 C3", "H2 LONG_SUIT"),
        ("AKQ.2.. .A.A.42 J32..2. .K.K.53", "4up trumps:S", "SQ C2 S2 C3", "H2 LONG_SUIT"),
        ("K2... A3... ..23. ...23", "4down trumps:S", "", "S2 ONLY_TRUMPS"),
        # No-trump leads
        ("A.K742.. .AQ..234 ..23456. 23456...", NT, "", "H2 LONG_SUIT"),
        ("A.32.. .AK..2 ..234. 234...", NT, "", "SA TOP_CARD"),
        ("..Q4.4 ..AK2. ...AK2 .32.3.", NT, "DQ D2 C2 D3", "C4 LONG_SUIT"),
        # Following
        (".5..2 .A3.. .K2.. .Q4..", NT, "H5", "HA TOP_CARD"),
        (".5..2 .K3.. .A2.. .Q4..", NT, "H5", "H3 SECOND_LOW"),
        (".5..2 .43.. .K2.. .AQ..", NT, "H5 H3", "HK THIRD_HIGH"),
        (".Q..2 .43.. .K2.. .A5..", NT, "HQ H3", "H2 NOTHING_BETWEEN"),
        (".2..2 .43.. .K5.. .Q6..", "4nt downtown", "H2 H4", "HK PARTNER_IS_SAFE"),
        (".9..2 .KQ.. .JT.. .82..", "4nt downtown", "H9 HK HJ", "H8 WIN_CHEAPLY"),
        (".A..2 .K3.. .J2.. .Q4..", "4nt downtown", "HA", "HK CANNOT_WIN"),
        (".A..2 K2... .J2.. .Q4..", "4down trumps:S", "HA", "SK TRUMP"),
    ],
)
def test_it_plays_by_the_ranks_in_force(text, contract, moves, expected):
    assert advice(ending(text, contract, moves)) == expected


def test_it_returns_partners_suit_in_no_trump():
    game = ending(".J2.3.3 .3..AKQ .AKQ5.. .4.AKQ.", NT, "H5 H4 HJ H3", bidder="S")
    assert advice(game) == "H2 RETURN_PARTNERS_SUIT"


def test_it_returns_a_trump_to_help_the_bidder():
    text = "A6.A98.JT.KJ2 K5.KQJ.987.98 Q234.T7.65.76 J7.654.432.54"
    game = ending(text, "4down trumps:S", "SQ SJ SA SK", bidder="S")
    assert advice(game) == "S6 HELP_DRAW_TRUMPS"


def test_it_takes_its_ace_and_returns_the_nine():
    game = ending("..A94. .2.76. 2..K3. .3.Q5.", moves="D3 D5", bidder="S")
    assert advice(game) == "DA TOP_CARD"
    assert advice(play(game, "DA D6")) == "D9 RETURN_PARTNERS_SUIT"


def test_it_beats_random_players():
    bots = {seat: oddtrick.bot("steady" if seat in "NS" else "random") for seat in "NESW"}
    lead = 0
    for seed in range(20):
        game = oddtrick.new_game("bid", seed=seed)
        while game.turn:
            game = game.play(bots[game.turn].advise(game.view(game.turn)).move)
        lead += game.scores["N"] > game.scores["E"]
    assert lead >= 17

"""The conventions of classic whist. Spades are trumps, and hands are South's as dealt."""

import pytest

import oddtrick
from oddtrick.games.classic.strategy.conventions import Pick
from oddtrick.games.classic.strategy.signals import Reading
from tests.support.club_positions import club_says, south_after

# West leads two rounds of clubs, and South wins the second. North plays the 6 and the 2.
CALLED = "CK C6 C3 C4 CQ C2 C5 CA"
NOT_CALLED = "CK C2 C3 C4 CQ C6 C5 CA"


def pick(game):
    advice = oddtrick.bot("club").advise(game.view("S"))
    return advice.move, advice.reason.pick


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("72.KJ863.A94.Q85", "H6 OPENING"),
        ("72.A9742.K94.Q85", "H4 OPENING"),
        ("72.KQ863.A94.Q85", "HK OPENING"),
        ("72.AK863.J94.Q85", "HK OPENING"),
        ("72.9863.KJ94.Q85", "D4 OPENING"),  # the stronger of two long suits
        ("KJ863.AK72.94.85", "S6 TRUMPS_FROM_FIVE"),
        ("AK863.Q872.94.85", "SK TRUMPS_FROM_FIVE"),
        ("KJ86.Q872.943.85", "H2 OPENING"),
    ],
)
def test_the_opening_lead(hand, expected):
    assert club_says(south_after(hand)) == expected


@pytest.mark.parametrize(
    ("hand", "moves", "expected"),
    [
        ("72.KJ863.A94.Q85", "D3 D5 DA D2", "D9 RETURN_SUIT"),
        ("72.KJ86.A974.Q85", "D3 D5 DA D2", "D4 RETURN_SUIT"),
        ("72.KJ86.AK74.Q85", "D3 D5 DK D2", "DA CASH"),
        ("A92.KJ86.974.Q85", "S3 S5 SA S4", "S9 RETURN_TRUMPS"),
        ("72.KJ863.A94.Q85", "D3 H2 DA D2", "H6 LONG_SUIT"),  # East would ruff a diamond
    ],
)
def test_it_returns_partners_suit(hand, moves, expected):
    assert club_says(south_after(hand, moves, "N")) == expected


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("Q73.AK863.J94.A4", "SQ ANSWER_CALL"),
        ("Q973.AK86.J94.A4", "S3 ANSWER_CALL"),
        ("A973.AK86.J94.A4", "SA ANSWER_CALL"),
    ],
)
def test_it_answers_a_call_for_trumps_at_once(hand, expected):
    assert club_says(south_after(hand, CALLED, "W")) == expected
    assert club_says(south_after(hand, NOT_CALLED, "W")) == "HK CASH"


def test_an_attempt_to_win_is_not_a_call():
    game = south_after("Q73.AK863.J94.A4", "C3 CJ CK C4 CQ CA C5 C2", "W")
    assert club_says(game) == "HK CASH"


def test_a_small_card_over_a_smaller_lead_is_still_a_call():
    game = south_after("Q73.AK863.J94.A4", "C3 C6 CK C4 CQ CA C5 C2", "W")
    assert club_says(game) == "SQ ANSWER_CALL"


def test_it_calls_with_five_good_trumps_and_not_with_four():
    assert pick(south_after("AQ863.K86.J9.962", "CK", "E")) == ("C6", Pick.CALL)
    assert pick(south_after("AQ863.K86.J9.962", "CK C6 C3 C4 CA", "E")) == ("C2", Pick.END_SIGNAL)
    assert pick(south_after("AQ86.K863.J9.962", "CK", "E")) == ("C2", Pick.LOWEST)


def test_it_echoes_partners_trump_lead_with_four_trumps_and_not_with_three():
    moves = "SK SA S2 S4 CK"
    assert pick(south_after("9832.K86.J94.962", moves, "N")) == ("C6", Pick.ECHO)
    assert pick(south_after("982.K863.J94.962", moves, "N")) == ("C2", Pick.LOWEST)


def test_it_reads_an_echo_as_four_trumps_and_not_as_a_call():
    hand, trumps = "KQ76.K863.J94.A4", "SK SA S2 S3"
    assert club_says(south_after(hand, f"{trumps} {CALLED}")) == "SQ TRUMPS_AFTER_ECHO"
    assert club_says(south_after(hand, f"{trumps} {NOT_CALLED}")) == "H3 LONG_SUIT"


def test_it_stops_drawing_when_the_echo_accounts_for_every_trump():
    hand, trumps = "KQJT987.K8.J9.A4", "SK SA S2 S3"
    assert club_says(south_after(hand, f"{trumps} {NOT_CALLED}")) == "SQ DRAW_TRUMPS"
    assert club_says(south_after(hand, f"{trumps} {CALLED}")) == "DJ NOTHING_TO_LOSE"


@pytest.mark.parametrize(
    ("hand", "moves", "leader", "expected"),
    [
        ("72.K83.A942.Q854", "H5", "E", "H3 SECOND_LOW"),
        ("72.A83.K942.Q854", "H5", "E", "H3 SECOND_LOW"),
        ("72.AK3.K942.Q854", "H5", "E", "HK SURE_CARD"),
        ("72.KQ3.A942.Q854", "H5", "E", "HQ SPLIT_HONOURS"),
        ("72.A83.K942.Q854", "HQ", "E", "HA COVER_WITH_ACE"),
        ("72.QT3.K942.Q854", "HJ", "E", "HQ COVER_FROM_BOTH_SIDES"),
        ("72.K83.K942.Q854", "HQ", "E", "H3 SECOND_LOW"),
        ("72.K83.A942.Q854", "H5 H2", "N", "HK THIRD_HIGH"),
        ("72.KQ3.A942.Q854", "H5 H2", "N", "HQ THIRD_HIGH"),
        ("72.KJ3.A942.Q854", "H5 HQ", "N", "HK THIRD_HIGH"),
        ("72.A83.K942.Q854", "HK H2", "N", "H3 PARTNER_HAS_IT"),
        ("72.A83.K942.Q854", "HQ H2", "N", "H3 LET_HONOUR_RUN"),
        ("72.J83.K942.Q854", "HT H2", "N", "H3 NO_BETTER_THAN_PARTNER"),
        ("72.AJ3.K942.Q854", "H5 H2 HT", "W", "HJ WIN_CHEAPLY"),
        ("72.AJ3.K942.Q854", "H5 HT H2", "W", "H3 PARTNER_HAS_IT"),
    ],
)
def test_second_hand_low_third_hand_high_and_covering(hand, moves, leader, expected):
    assert club_says(south_after(hand, moves, leader)) == expected


@pytest.mark.parametrize(
    ("hand", "moves", "leader", "expected"),
    [
        ("72.AQT83.K94.Q85", "H7", "E", "H8 RULE_OF_ELEVEN"),
        ("72.AQ83.K942.Q85", "H7", "E", "H3 SECOND_LOW"),  # one higher heart is unaccounted for
        ("72.AQT3.K942.Q85", "H7 H8", "N", "HT RULE_OF_ELEVEN"),
        ("72.AQT83.K94.Q85", "H7 H2", "N", "H3 RULE_OF_ELEVEN"),
    ],
)
def test_the_rule_of_eleven(hand, moves, leader, expected):
    assert club_says(south_after(hand, moves, leader)) == expected


@pytest.mark.parametrize(
    ("hand", "moves", "leader", "expected"),
    [
        ("972..KJ942.Q8543", "H5", "E", "S2 RUFF"),
        ("J972..KJ942.Q854", "H5", "E", "C4 KEEP_STRONG_TRUMPS"),
        ("J972..KJ942.Q854", "HA", "E", "S2 RUFF"),
        ("AK..KJ9432.Q8543", "H5", "E", "C3 KEEP_MASTER_TRUMP"),
        ("J92..KJ942.Q8543", "HA S7", "N", "S9 RUFF"),
        ("J92..KJ942.Q8543", "HA H2", "N", "C3 PARTNER_HAS_IT"),
        ("J92..KJ942.Q8543", "H5 H2", "N", "S2 RUFF_FOR_PARTNER"),
        ("J92..KJ942.Q8543", "H2 H5 H3", "W", "C3 PARTNER_HAS_IT"),
        ("A92.3.KJ94.Q8543", "HA H3 D2 H4 HK", "E", "SA RUFF_HIGH"),
    ],
)
def test_it_ruffs_but_not_a_trick_that_partner_has_or_may_win(hand, moves, leader, expected):
    assert club_says(south_after(hand, moves, leader)) == expected


@pytest.mark.parametrize(
    ("hand", "moves", "expected"),
    [
        (".8.AQ9432.J98654", "HA H8 H2 H3 HK", ("C4", Pick.THROW_WEAKEST)),
        (".K4.AQ9432.98654", "SA", ("D2", Pick.THROW_STRONGEST)),
    ],
)
def test_it_discards_from_weakness_unless_the_opponents_have_led_trumps(hand, moves, expected):
    assert pick(south_after(hand, moves, "E")) == expected


def test_it_keeps_a_guard_and_a_winner():
    assert pick(south_after("T98765.K4..AT987", "DA D2", "N")) == ("C7", Pick.THROW_WEAKEST)
    assert pick(south_after("T9876543.A..T987", "DA D2", "N")) == ("C7", Pick.THROW_WEAKEST)


def test_it_remembers_the_turn_up():
    hand, moves = "AQ3.K863.J94.962", "S5 S2"
    assert club_says(south_after(hand, moves, "N")) == "SA SURE_CARD"
    assert club_says(south_after(hand, "S5", "E", turn_up="SK")) == "SQ SURE_CARD"


def test_it_leads_for_partners_ruff_but_does_not_force_from_weak_trumps():
    shown_out = "HA H2 D2 H3"
    assert club_says(south_after("9872.A986.J94.96", shown_out)) == "H6 PARTNERS_RUFF"
    assert club_says(south_after("98.A986.J943.976", shown_out)) == "D3 LONG_SUIT"


def test_it_forces_the_opponent_who_led_trumps_and_no_other():
    hand = "A2.A986.J943.976"
    assert club_says(south_after(hand, "S5 S3 S4 SA HA D2 H2 H3", "W")) == "H6 FORCE"
    assert club_says(south_after(hand, "S5 S3 S4 SA HA H2 H3 D2", "W")) == "D3 LONG_SUIT"


def test_it_leads_a_singleton_only_with_trumps_to_spare():
    won = "C3 C4 C5 CA"
    assert club_says(south_after("872.4.J9743.A976", won, "W")) == "H4 SINGLETON"
    assert club_says(south_after("8.4.J97432.A9762", won, "W")) == "D4 LONG_SUIT"


def test_neither_club_nor_the_tips_give_a_signal_by_accident():
    club, steady, signals = oddtrick.bot("club"), oddtrick.bot("steady"), 0
    for seed in range(80):
        game, meant = oddtrick.new_game(seed=seed), set()
        while game.turn:
            advice = (steady if game.turn == "S" else club).advise(game.view(game.turn))
            if getattr(advice.reason, "pick", None) in (Pick.CALL, Pick.ECHO):
                meant.add((game.turn, advice.move))
            game = game.play(advice.move)
        seen = Reading(game.view("S"))
        read = {(seat, cards[0]) for seat in game.seats if (cards := seen.high_low(seat))}
        assert read <= meant
        signals += len(read)
    assert signals > 5


def test_it_beats_steady_on_the_same_cards():
    club, steady, tricks = oddtrick.bot("club"), oddtrick.bot("steady"), 0
    for seed in range(40):
        for side in ("NS", "EW"):
            game = oddtrick.new_game(seed=seed)
            while game.turn:
                player = club if game.turn in side else steady
                game = game.play(player.advise(game.view(game.turn)).move)
            tricks += sum(game.tricks[seat] for seat in side)
    assert tricks / 80 > 6.6

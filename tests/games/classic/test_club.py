"""The conventions of classic whist. Spades are trumps, and hands are South's as dealt."""

import pytest

import oddtrick
from oddtrick.games.classic.strategy.conventions import Pick
from oddtrick.games.classic.strategy.signals import Reading
from tests.support.club_positions import club_says, south_after
from tests.support.positions import hands

# West leads two rounds of clubs, and South wins the second. North plays the 6 and the 2.
CALLED = "CK C6 C3 C4 CQ C2 C5 CA"
NOT_CALLED = "CK C2 C3 C4 CQ C6 C5 CA"


def pick(game):
    advice = oddtrick.bot("club").advise(game.view("S"))
    return advice.move, advice.reason.pick


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("7.KJ863.A94.Q852", "H6 LONG_SUIT"),
        ("7.A9742.K94.Q852", "H4 LONG_SUIT"),
        ("72.KQ863.A94.Q85", "HK SEQUENCE"),
        ("72.AK863.J94.Q85", "HK CASH"),
        ("7.9863.KJ94.Q852", "D4 LONG_SUIT"),  # the stronger of two long suits
        ("KJ863.AK72.94.85", "S6 TRUMPS_FROM_FIVE"),
        ("AK863.Q872.94.85", "SK TRUMPS_FROM_FIVE"),
        ("KJ86.AQ72.K43.Q5", "S6 TRUMPS_TO_PROTECT"),
        ("KJ86.Q872.943.K5", "S6 TRUMPS_TO_PROTECT"),
        ("K86.Q872.J943.K5", "H2 LONG_SUIT"),
        ("K86.Q872.J943.85", "C8 DOUBLETON"),
        ("K86.KQ72.J943.85", "HK SEQUENCE"),
        ("KQ95.T7632.K97.7", "C7 SINGLETON"),
        ("Q95.T7632.J974.K", "H3 LONG_SUIT"),  # a bare king is not thrown to the ace
    ],
)
def test_the_opening_lead(hand, expected):
    assert club_says(south_after(hand)) == expected


@pytest.mark.parametrize(
    ("hand", "moves", "expected"),
    [
        ("72.KJ863.A94.Q85", "D3 D5 DA D2", "D9 RETURN_SUIT"),
        ("72.KJ86.A974.Q85", "D3 D5 DA D2", "D4 RETURN_SUIT"),
        ("72.KJ86.AK74.Q85", "D3 D5 DK D2", "DA RETURN_SUIT"),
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
    assert club_says(south_after(hand, NOT_CALLED, "W")).split()[1] != "ANSWER_CALL"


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
        ("72.A83.K942.Q854", "H5", "E", "H3 KEEP_ACE"),
        ("A72.83.K942.Q854", "S5", "E", "S2 KEEP_BEST_TRUMP"),
        ("72.AQ3.K942.Q854", "H5 H2", "N", "HQ FINESSE"),
        ("72.AJ3.K942.Q854", "H5 H2", "N", "HA SURE_CARD"),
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
        ("72.AQ83.K942.Q85", "H7", "E", "H3 KEEP_ACE"),  # one higher heart is unaccounted for
        ("72.AQT3.K942.Q85", "H7 H8", "N", "HT RULE_OF_ELEVEN"),
    ],
)
def test_the_rule_of_eleven(hand, moves, leader, expected):
    assert club_says(south_after(hand, moves, leader)) == expected


@pytest.mark.parametrize(
    ("hand", "moves", "leader", "expected"),
    [
        ("972..KJ942.Q8543", "H5", "E", "S2 RUFF"),
        ("J972..KJ942.Q854", "H5", "E", "S2 RUFF"),
        ("J972..KJ942.8754", "H5", "E", "C4 THROW_A_LOSER"),
        ("J92..KJ942.Q8543", "HK H2", "N", "C3 TRUST_PARTNERS_KING"),
        ("J972..KJ942.Q854", "HA", "E", "S2 RUFF"),
        ("AK..KJ9432.Q8543", "H5", "E", "C3 KEEP_MASTER_TRUMP"),
        ("J92..KJ942.Q8543", "HA S7", "N", "S9 RUFF"),
        ("J92..KJ942.Q8543", "HA H2", "N", "C3 PARTNER_HAS_IT"),
        ("J92..KJ942.Q8543", "H5 H2", "N", "S2 RUFF_FOR_PARTNER"),
        ("J92..KJ942.Q8543", "H2 H5 H3", "W", "C3 PARTNER_HAS_IT"),
        ("A92.3.KJ94.Q8543", "HA H3 D2 H4 HK", "E", "S2 RUFF"),
        ("Q92.3.KJ94.Q8543", "HA H3 D2 H4 H5", "E", "C3 FEAR_OVERRUFF"),
        ("Q92.3.KJ94.Q8543", "HA H2 H3 D2 H4 HK", "N", "SQ RUFF_HIGH"),
    ],
)
def test_it_ruffs_but_not_a_trick_that_partner_has_or_may_win(hand, moves, leader, expected):
    assert club_says(south_after(hand, moves, leader)) == expected


@pytest.mark.parametrize(
    ("hand", "moves", "expected"),
    [
        ("92..KJ9432.Q8543", "HA H2", ("C3", Pick.THROW_WEAKEST)),
        ("T98765..K4.AT987", "HA H2", ("C7", Pick.THROW_WEAKEST)),  # and not the king's guard
        ("T9876543..A.T987", "HA H2", ("C7", Pick.THROW_HOPELESS)),
        ("9762..KJ943.J854", "HA H2", ("C4", Pick.THROW_WEAKEST)),
        ("9762..KJ985432.J", "HA H2", ("CJ", Pick.THROW_SINGLETON)),
        (".K42.AQ9543.Q865", "SA S2", ("D3", Pick.THROW_FROM_LENGTH)),
    ],
)
def test_it_discards_what_it_will_miss_least(hand, moves, expected):
    assert pick(south_after(hand, moves, "N")) == expected


def test_it_trusts_that_a_player_who_let_a_card_win_has_nothing_higher():
    hand = "72.AQT3.K942.Q85"
    assert club_says(south_after(hand, "H9 H4 H3 H5 H6 H7", "N")) == "HT NOTHING_HIGHER_SHOWN"


def test_it_remembers_the_turn_up():
    hand, moves = "AQ3.K863.J94.962", "S5 S2"
    assert club_says(south_after(hand, moves, "N")) == "SQ FINESSE"
    assert club_says(south_after(hand, moves, "N", turn_up="SK")) == "SA SURE_CARD"
    assert club_says(south_after(hand, "S5", "E", turn_up="SK")) == "SQ SURE_CARD"


def test_it_leads_for_partners_ruff_unless_partner_wants_trumps_drawn():
    hand, shown_out = "A8.A986.J943.976", "HA H2 D2 H3"
    assert club_says(south_after(hand, shown_out)) == "H6 PARTNERS_RUFF"
    assert club_says(south_after(hand, f"S5 S3 SA S4 {shown_out}", "N")) == "S8 RETURN_TRUMPS"


def test_it_leads_a_winner_into_a_ruff_only_when_few_trumps_are_left():
    hand, shown_out = "AK.AKQ6.J943.976", "HK D2 H2 H3"
    assert club_says(south_after(hand, shown_out)) == "D3 LONG_SUIT"
    drawn = "SQ S2 S3 S4 SK S5 S6 S7 SA S8 C2 S9"
    assert club_says(south_after("AKQ.AKQ6.J943.97", f"{drawn} {shown_out}")) == "HA FORCE"


def test_it_leads_a_singleton_only_with_a_trump_to_use():
    won = "C3 C4 C5 CA"
    assert club_says(south_after("872.4.J9743.A976", won, "W")) == "H4 SINGLETON"
    assert club_says(south_after(".4.J97432.A98762", won, "W")) == "C2 FEW_LEFT"


@pytest.mark.parametrize(
    ("hand", "moves", "leader", "trumps", "card", "why"),
    [
        ("QJT.3.AKJ763.K82", "", "S", "D", "DK", "draw theirs"),
        ("Q73.AK863.J94.A4", CALLED, "W", "S", "SQ", "is a call for trumps"),
        ("72.A98763.J943.K", "HA H2 H4 D2", "S", "S", "D3", "East has no hearts, and may ruff"),
        ("72.A83.K942.Q854", "HQ H2", "N", "S", "H3", "Your partner's ♥Q is winning"),
        ("972.K83.942.AKQ2", "CK C3 C4 C5 CA C6 C7 C8 CQ C9 D3 CT", "S", "S", "C2", "able to ruff"),
        ("KQ95.T7632.K97.7", "", "S", "S", "C7", "your only club"),
    ],
)
def test_hint_says_why_it_leaves_the_first_tips(hand, moves, leader, trumps, card, why):
    hint = oddtrick.hint(south_after(hand, moves, leader, trumps).view("S"), "club")
    assert hint.move == card
    assert "this is an exception" in hint.text
    assert why in hint.text


def test_hint_plays_the_queen_from_king_and_queen_in_third_seat():
    assert oddtrick.hint(south_after("72.KQ3.A942.Q854", "H5 H2", "N").view("S")).move == "HQ"


def test_hint_draws_trumps_from_six_and_leads_a_singleton_from_four_in_an_ending():
    def hint(text, trumps):
        return oddtrick.hint(
            oddtrick.from_deal("classic", hands(text), dealer="E", trumps=trumps).view("S")
        )

    assert hint("AK2.AKQ.Q4.AQJ9 987.JT9.T98.T76 QJT..AKJ763.K82 654.8765.52.543", "D").move == "DK"
    assert hint("A32.AK2.A32.A3 J87.QJ4.QJ4.KQ KQ95.T73.K97.7 T64.986.T86.JT", "S").move == "C7"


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

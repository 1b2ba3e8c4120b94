"""One game of PBN: its hands, its contract and its play."""

import pytest

import oddtrick
from tests.notation.samples import DEAL, ENDING, HANDS, ORDER, PLAYED, ROWS, flawed, only
from tests.support.positions import cards, hands


def held(deal):
    return {seat: list(hand) for seat, hand in deal.hands.items()}


def with_rows(rows):
    return PLAYED.replace(ROWS, rows)


@pytest.mark.parametrize(
    "written",
    [
        f"N:{HANDS}",
        f"n:{HANDS.lower()}",
        f"N:{HANDS.replace('T', '10')}",
        f"N:{HANDS.replace('AKQ987', '7Q9AK8')}",
        f"N:{HANDS}.",
        f"N:.{HANDS}",
        f"N: {HANDS.replace(' ', '  ')} ",
        "W:KQT2.AT.J6542.85 .63.AKQ987.A9732 A8654.KQ5.T.QJT6 J973.J98742.3.K4",
        "S:J973.J98742.3.K4 - .63.AKQ987.A9732 A8654.KQ5.T.QJT6",
    ],
)
def test_hands_go_clockwise_from_the_seat_named_whoever_deals(written):
    assert held(only(f'[Dealer "E"][Deal "{written}"]')) == hands(HANDS)


def test_suits_may_have_their_letters():
    written = (
        "S:SA7.H864.DQJT73.CAKQ SQ2.H952.D62.CJT9742 SKT853.HT3.D954.C653 SJ964.HAKQJ7.DAK8.C8"
    )
    assert held(only(f'[Deal "{written}"]'))["S"] == cards("A7.864.QJT73.AKQ")


def test_a_hand_may_start_or_end_with_a_void():
    assert held(only('[Deal "N:...A K... .2.. ..3."]')) == hands("...A K... .2.. ..3.")


def test_unknown_hands_give_their_plays_but_no_game():
    deal = only(PLAYED.replace("5..K.Q", "-").replace("A..3.J", "-"))
    assert (deal.hands["E"], deal.hands["S"], deal.plays) == ((), ("S3", "D2", "CK"), ORDER)
    with pytest.raises(oddtrick.OddtrickError, match="gives none for East or West"):
        deal.game()


@pytest.mark.parametrize(
    ("contract", "trumps"),
    [
        ("4S", "S"),
        ("7cxx", "C"),
        ("5HX", "H"),
        ("2D", "D"),
        ("3NT", "NT"),
        ("1N", "NT"),
        ("1NX", "NT"),
        ("H", "H"),
        ("Pass", None),
        ("", None),
    ],
)
def test_the_contract_alone_gives_trumps(contract, trumps):
    assert only(f'{DEAL}[Contract "{contract}"][Auction "N"]\n1D AP').trumps == trumps


@pytest.mark.parametrize(("declarer", "leader"), [("S", "W"), ("w", "N"), ("^S", "W"), ("", "S")])
def test_the_leader_is_on_the_left_of_the_declarer_or_else_of_the_dealer(declarer, leader):
    deal = only(f'[Dealer "E"]{DEAL}[Declarer "{declarer}"][Contract "1S"]')
    assert deal.leader == deal.game().turn == leader


def test_unknown_trumps_are_asked_for():
    deal = only(f'{DEAL}[Declarer "?"][Contract "?"][Result "?"]')
    with pytest.raises(oddtrick.OddtrickError, match="Choose S, H, D, C or NT"):
        deal.game()
    assert (deal.trumps, deal.game("d").trumps, deal.game("NT").trumps) == (None, "D", None)


def test_a_play_without_trumps_stops_where_they_matter_until_they_are_given():
    deal, problem = flawed(PLAYED.replace('"H"', '"?"'))
    assert deal.plays == ORDER[:4]
    assert problem.startswith("Game 1, line 6: The order of play from here depends on trumps")
    assert deal.replay("H") == (only(PLAYED).game(), ())


def test_columns_are_fixed_and_the_winner_of_each_trick_leads():
    deal = only(PLAYED)
    assert deal.plays == ORDER
    assert dict(deal.game().tricks) == {"N": 2, "E": 0, "S": 1, "W": 0}


def test_other_trumps_or_another_leader_give_the_cards_unplayed():
    for choice in ({"trumps": "S"}, {"leader": "N"}):
        game, (note,) = only(PLAYED).replay(**choice)
        assert (game.trumps, game.turn) == (choice.get("trumps", "H"), choice.get("leader", "W"))
        assert "play is left out" in note


@pytest.mark.parametrize(
    "rows",
    [
        ROWS.replace("\n", " "),
        ROWS.replace(" ", "\n"),
        ROWS.replace("SA H6", "sa h6"),
        ROWS.replace("SA H6 S5 S3", "SA! H6?? S5 !? S3?!"),
        ROWS.replace("SA H6 S5", "SA $7 $255 =1= {a {\n\nb} H6$0 ; S9\n% S9\nS5=2="),
        ROWS + '*\n[Note "1:SA"]',
        ROWS + "- - - -\n",
    ],
)
def test_a_trick_is_four_cards_however_they_are_laid_out_or_annotated(rows):
    assert only(with_rows(rows)).plays == ORDER


def test_ten_may_be_written_in_figures():
    assert only(f'{DEAL}[Contract "1H"][Play "W"]\nS10 H3 - -').plays == ["ST", "H3"]


@pytest.mark.parametrize(
    ("rows", "count"),
    [
        ("*", 0),
        ("+", 0),
        ("- - - -\n- - - -", 0),
        ("SA H6 S5 S3\n*\nCJ C2 CQ CK", 4),
        ("SA H6 S5 S3\n-  C2 -  -\n*", 5),
        ("SA H6 S5 S3\n-  C2 CQ +", 6),
        ("SA H6 S5 S3\n+  C2 CQ CK", 7),
        ("SA H6 S5 S3\n   C2 CQ", 6),
    ],
)
def test_a_play_may_stop_early(rows, count):
    deal = only(with_rows(rows))
    assert deal.plays == ORDER[:count]
    assert deal.replay().notes == ()


def test_cards_after_an_unknown_one_are_left_out_with_a_note():
    deal = only(with_rows(ROWS.replace("CQ", "-")))
    assert deal.plays == ORDER[:5]
    assert deal.replay().notes == ("The play stops before card 6, which the file does not give.",)


@pytest.mark.parametrize("turn", [1, 2, 3])
def test_a_rotated_row_gives_each_card_to_its_holder_with_a_warning(turn):
    row = ["CJ", "C2", "CQ", "CK"]
    deal, problem = flawed(
        with_rows(ROWS.replace(" ".join(row), " ".join(row[turn:] + row[:turn])))
    )
    assert deal.plays == ORDER
    assert problem.startswith("Game 1, line 6: Cards are out of their columns")


def test_a_marked_revoke_is_kept_in_the_plays_but_stops_the_game():
    rows = "SA H6 ^R CQ S3"
    deal = only(with_rows(rows))
    assert deal.plays == ["SA", "H6", "CQ", "S3"]
    assert "East's CQ does not follow suit" in deal.replay().notes[0]
    _, problem = flawed(with_rows(rows.replace("^R", "")))
    assert problem == "Game 1, line 5: East plays CQ, but could follow spades."


def test_a_marked_lead_out_of_turn_starts_its_trick():
    deal = only(with_rows("SA H6 S5 S3\nCJ C2 CQ ^L CK"))
    assert deal.plays[4:] == ["CK", "CJ", "C2", "CQ"]
    assert "South's CK is out of turn" in deal.replay().notes[0]


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ("C9", "East plays C9, but does not hold it."),
        ("S5", "East plays S5, which has been played already."),
        ("DA", "East plays DA, which is North's card."),
        ("CZ", "'CZ' is not a card."),
    ],
)
def test_a_wrong_card_keeps_the_deal_and_the_play_before_it(word, cause):
    deal, problem = flawed(with_rows(ROWS.replace("CQ", word)))
    assert deal.plays == ORDER[:5]
    assert problem == f"Game 1, line 6: {cause} The play is kept up to there."
    assert deal.problems == (problem,)


@pytest.mark.parametrize(
    "tags", ['[Declarer "S"][Play "S"]', '[Declarer "S"][Play "N"]', '[Declarer "S"][Play "E"]']
)
def test_a_play_tag_is_outvoted_by_the_declarer_and_the_first_card(tags):
    deal, problem = flawed(f'{ENDING}[Contract "H"]{tags}\n{ROWS}')
    assert (deal.leader, deal.plays, deal.game()) == ("W", ORDER, only(PLAYED).game())
    assert problem.endswith("The cards show that West did.")


@pytest.mark.parametrize(
    "tags", ['[Declarer "N"][Play "W"]', '[Play "E"]', '[Declarer "N"][Play ""]']
)
def test_a_play_is_left_out_if_either_of_two_seats_may_have_led(tags):
    deal, problem = flawed(f'{ENDING}[Contract "H"]{tags}\n{ROWS}')
    assert (deal.plays, deal.game().view("S").played) == ([], ())
    assert "contradicts itself" in problem
    assert "play is left out" in problem


def test_a_lead_that_would_make_others_revoke_was_not_the_lead():
    deal, problem = flawed(
        f'{ENDING.replace("A..3.J", "A.3..J")}[Declarer "W"][Contract "H"][Play "W"]\nSA H6 S5 S3'
    )
    assert (deal.leader, deal.plays) == ("W", ORDER[:4])
    assert "whether West or North led" in problem


def test_the_first_card_shows_who_led_if_no_tag_does():
    deal = only(f'[Dealer "N"]{ENDING}[Contract "H"][Play "?"]\n{ROWS}')
    assert (deal.leader, deal.plays) == ("W", ORDER)


@pytest.mark.parametrize(
    "contract", ["4SR", "4s r", "4S*", "4S**", "4S Dbl", "4SRdbl", "4SX-2", "4S="]
)
def test_a_double_or_a_result_may_be_written_in_any_usual_way(contract):
    assert only(f'{DEAL}[Contract "{contract}"]').trumps == "S"


def test_no_trumps_in_another_language_is_not_taken_for_spades():
    assert flawed(f'{DEAL}[Contract "3SA"]')[0].trumps is None

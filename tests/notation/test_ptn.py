import pytest

from oddtrick.notation.reading import deals_in
from tests.notation.samples import BID_ORDER, BID_WHIST, ORDER, PLAYED, flawed, only
from tests.support.positions import cards

UNPLAYED = BID_WHIST.partition('[Play "E"]')[0]


def test_hands_are_as_dealt_with_jokers_in_a_fifth_field():
    deal = only(BID_WHIST)
    assert set(deal.hands["E"]) == set(cards("32.A43.A32.A32+BJ"))
    assert set(deal.hands["S"]) == set(cards("T98.J9.T98.987+LJ"))
    assert (deal.title, deal.trumps) == ("Thursday ± practice", "H")


def test_jokers_are_top_trumps_and_low_cards_win_downtown():
    deal = only(BID_WHIST)
    game, notes = deal.replay()
    assert (deal.plays, notes) == (BID_ORDER, ())
    assert (game.tricks["E"], game.tricks["S"], game.turn) == (3, 1, "E")


def test_high_cards_win_uptown():
    assert only(BID_WHIST.replace("↓", "↑")).game().turn == "N"


def test_a_joker_wins_nothing_without_trumps():
    text = UNPLAYED.replace("4♥↓", "4NT↑").replace("4↓", "4NT↑")
    rows = "CA C7 C4 CT\nC2 C8 C5 CJ\nH2 C9 C6 CQ\nH3 JL D5 CK"
    game, notes = only(f'{text}[Play "E"]\n{rows}').replay()
    assert (game.trumps, game.tricks["N"], notes) == (None, 3, ())


def test_the_kitty_is_added_and_then_discards_removed_in_however_many_tags():
    split = '[CardsRemoved "E:S4D4"]\n[CardsAdded "E:SAS4H2"]\n[CardsAdded "E:HTH8D4"]'
    text = UNPLAYED.replace('[CardsAdded "E:SAS4H2HTH8D4"]', split).replace("E:S4D4D3", "E:D3")
    assert set(only(text).game().view("E").hand) == set(cards("A2.AT8432.A.A2+BJ"))


def test_the_auction_starts_on_the_dealers_left_and_its_bids_need_no_suit():
    text = BID_WHIST.replace('[Dealer "N"]', '[Dealer "E"]')
    game = only(text.replace('"E"]\n4↓ Pass Pass Pass', '"S"]\nPass 3↑ Pass 4♥↓')).game()
    calls = [("S", "pass"), ("W", "3up"), ("N", "pass"), ("E", "4down"), ("E", "trumps:H")]
    assert list(game.view("N").history[:5]) == calls


def test_a_missing_auction_is_replaced_with_a_note():
    deal = only(BID_WHIST.replace('[Auction "E"]\n4↓ Pass Pass Pass\n', ""))
    game, (note,) = deal.replay()
    assert game == only(BID_WHIST).game()
    assert "no auction" in note


@pytest.mark.parametrize(
    "text",
    [
        BID_WHIST,
        BID_WHIST.replace('\\"', '"'),
        BID_WHIST.replace('}"]', '}"'),
        BID_WHIST.replace('\\"', '"').replace('}"]', '}"'),
    ],
    ids=["escaped", "bare quotes", "no bracket", "both"],
)
def test_house_rules_are_read_and_the_kitty_is_counted_not_believed(text):
    game = only(text).game()
    assert (game.options["no_trump_doubles"], game.options["jokers"]) == (True, 2)
    assert game.options["downtown_outranks_uptown"] is False
    assert len(game.record()["deals"][0]["stock"]) == 6


def test_a_pack_without_jokers_has_a_kitty_of_four():
    text = UNPLAYED.replace("32.A43.A32.A32.H", "32.AT43.A32.A32").replace("987.L", "987")
    text = text.replace("J9.", "J98.").replace("HTH8", "").replace("S3D2", "")
    game = only(text).game()
    assert (game.options["jokers"], len(game.view("E").hand), game.turn) == (0, 12, "E")


def test_a_short_row_holds_the_cards_of_the_first_to_play():
    assert only(f'{UNPLAYED}[Play "E"]\nHA JL H7 HK\n   S8 S5\n').plays == BID_ORDER[:6]


def test_a_damaged_exchange_keeps_the_deal_up_to_the_discards():
    deal, problem = flawed(UNPLAYED.replace("E:S4D4", "E:SKD4"))
    assert problem == "Game 1, line 13: CardsRemoved is skipped. East does not hold SK."
    game, (note,) = deal.replay()
    assert len(game.view("E").hand) == 18
    assert "stops before the discards" in note


def test_tricksters_classic_whist_opens_as_classic():
    deal = only('[GameCode "Whist"]\n' + PLAYED.replace('"H"', '"♥"'))
    assert (deal.variant, deal.plays) == ("classic", ORDER)


def test_another_card_game_is_skipped_by_name():
    deals = deals_in(f'[GameCode "Euchre"]\n[Deal "SW:A... K... Q..."]\n\n{BID_WHIST}')
    assert [deal.number for deal in deals] == [2]
    assert deals.problems == ["Game 1, line 1: It is skipped: 'Euchre' is not whist."]


def test_the_bidder_led_if_the_first_card_is_theirs_whatever_the_play_tag_says():
    deal, problem = flawed(BID_WHIST.replace('[Play "E"]', '[Play "S"]'))
    assert (deal.leader, deal.plays) == ("E", BID_ORDER)
    assert problem.endswith("The cards show that East did.")

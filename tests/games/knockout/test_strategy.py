"""How `steady` plays Knockout whist. Spades are trumps, and Player 1 is to move."""

import pytest

import oddtrick
from oddtrick.bots.simple_bots import CommonRule
from oddtrick.bots.tips import Tip
from oddtrick.games.knockout.strategy import KnockoutRule
from tests.support.knockout_deals import first_deal, later_deal
from tests.support.positions import play, play_out

STEADY = oddtrick.bot("steady")


def advised(game):
    assert game.turn == "P1"
    advice = STEADY.advise(game.view("P1"))
    return advice.move, advice.reason.rule


@pytest.mark.parametrize(
    ("hand", "suit", "rule"),
    [
        ("A.432..", "H", KnockoutRule.NAME_LONGEST),
        ("Q9..K2.", "D", KnockoutRule.NAME_STRONGER),
        ("K2..K9.", "D", KnockoutRule.NAME_STRONGER),
        (".K2.K2.", "H", KnockoutRule.NAME_EITHER),
    ],
)
def test_it_names_its_longest_suit_and_the_stronger_of_equals(hand, suit, rule):
    assert advised(later_deal(f"{hand} ...5432", chooser="P1")) == (f"trumps:{suit}", rule)


@pytest.mark.parametrize(
    ("hand", "card", "rule"),
    [
        ("A.A32..", "SA", KnockoutRule.LEAD_TOP_TRUMP),
        ("95.A2..", "S9", KnockoutRule.LEAD_FROM_MANY_TRUMPS),
        ("K.32.Q.", "DQ", KnockoutRule.LEAD_BEST_SIDE_CARD),
    ],
)
def test_it_leads_strong_trumps_or_else_its_best_side_card(hand, card, rule):
    assert advised(first_deal(f"{hand} ...5432")) == (card, rule)


def test_the_turn_up_is_in_nobodys_hand():
    game = first_deal("K.32.Q. ...5432", trumps=None, turn_up="SA")
    assert advised(game) == ("SK", KnockoutRule.LEAD_TOP_TRUMP)


@pytest.mark.parametrize(
    ("hand", "card", "rule"),
    [
        (".A94..", "HA", KnockoutRule.PLAY_TOP_CARD),  # it does not sit on an ace
        (".AK4..", "HK", KnockoutRule.PLAY_TOP_CARD),
        (".Q94..", "HQ", KnockoutRule.PLAY_HIGH),
        (".432..", "H2", Tip.CANNOT_BEAT),
        ("A.4.A.", "H4", CommonRule.ONLY_CARD),
        ("K3..2.", "S3", Tip.TRUMP_OPPONENT),
        ("..K92.", "D2", Tip.THROW_UNABLE_TO_WIN),
    ],
)
def test_in_the_middle_of_a_trick_it_tries_to_win(hand, card, rule):
    assert advised(play(first_deal(f"{hand} ...432 .5..65", dealer="P2"), "H5")) == (card, rule)


def test_last_to_play_it_wins_cheaply():
    game = play(first_deal(".A94.. .5..65", dealer="P1"), "H5")
    assert advised(game) == ("H9", Tip.WIN_CHEAPLY)


LEADING, SECOND, LAST = ("P3", ""), ("P2", "H9"), ("P1", "H5 H9")


@pytest.mark.parametrize(
    ("card", "place", "move", "rule"),
    [
        (".8..", SECOND, "knock", KnockoutRule.DOG_CANNOT_WIN),
        (".K..", SECOND, "HK", KnockoutRule.DOG_TAKES_CHANCE),
        (".K..", LEADING, "knock", KnockoutRule.DOG_AVOIDS_LEAD),
        ("2...", LAST, "S2", KnockoutRule.DOG_WINS_LAST),
        ("K...", SECOND, "knock", KnockoutRule.DOG_SAVES_TRUMP),
        ("A...", LEADING, "SA", KnockoutRule.DOG_TOP_TRUMP),
    ],
)
def test_a_dog_picks_its_moment(card, place, move, rule):
    dealer, table = place
    game = later_deal(f"{card} .5..2 .9..3", f"trumps:S {table}", dogs="P1", dealer=dealer)
    assert advised(game) == (move, rule)


@pytest.mark.parametrize(
    ("trumps", "place", "move", "rule"),
    [
        ("S", LEADING, "knock", KnockoutRule.BLIND_WAITS),
        ("S", SECOND, "knock", KnockoutRule.BLIND_WAITS),
        ("H", LAST, "knock", KnockoutRule.BLIND_WAITS),
        ("S", LAST, "blind", KnockoutRule.BLIND_TAKES_CHANCE),
        ("S", ("P2", "H9 knock H5 C3"), "blind", KnockoutRule.DOG_MUST_PLAY),
    ],
)
def test_a_blind_dog_waits_to_play_last_against_a_side_card(trumps, place, move, rule):
    dealer, table = place
    game = later_deal("..2. .5..2 .9..3", f"trumps:{trumps} {table}", blind="P1", dealer=dealer)
    assert advised(game) == (move, rule)


@pytest.mark.parametrize("players", range(2, 8))
def test_a_match_among_steady_players_ends_within_seven_deals(players):
    game = oddtrick.new_game("knockout", seed=players, players=players, blind_dogs_life=True)
    game = play_out(game, steady=1)
    while not game.winners:
        game = play_out(game.next_deal(), steady=1)
    assert len(game.record()["deals"]) <= 7

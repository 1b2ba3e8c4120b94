"""Knockout whist: shrinking hands, naming trumps, and the dog's life."""

import pytest

import oddtrick
from oddtrick.rules.cutting import placings
from oddtrick.rules.registry import rules_of
from oddtrick.rules.starting import cards_dealt, with_next_deal
from tests.support.knockout_deals import by_seat, finished_with, first_deal, later_deal
from tests.support.positions import cards, play, play_out


def sizes(game):
    return list(game.view("P1").hand_sizes.values())


@pytest.mark.parametrize("players", range(2, 8))
def test_the_first_deal_is_of_seven_and_an_undealt_card_shows_trumps(players):
    game = oddtrick.new_game("knockout", seed=1, players=players)
    turn_up = game.view("P1").turn_up
    assert sizes(game) == [7] * players
    assert game.trumps == turn_up[0]
    for seat in game.seats:
        assert turn_up not in game.view(seat).hand + game.view(seat).unseen


def test_four_play_with_no_dogs_by_default():
    options = oddtrick.new_game("knockout").options
    assert dict(options) == {"players": 4, "dogs_life": False, "blind_dogs_life": False}


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"players": 1}, "from 2 to 7"),
        ({"players": 8}, "from 2 to 7"),
        ({"players": 3.5}, "whole number"),
        ({"blind_dogs_life": True, "dogs_life": False}, "needs dogs_life"),
    ],
)
def test_impossible_options_are_refused(options, reason):
    with pytest.raises(oddtrick.OddtrickError, match=reason):
        oddtrick.new_game("knockout", **options)


def test_the_chooser_is_neither_dealer_nor_leader_and_the_trickless_player_is_out():
    game = finished_with(4, 0, 2, 1, dealer="P1").next_deal()
    assert (game.dealer, game.turn, sizes(game)) == ("P3", "P1", [6, 0, 6, 6])
    assert len(game.view("P1").hand) == 6
    assert game.trumps is None
    game = game.play("trumps:H")
    assert (game.trumps, game.turn) == ("H", "P4")


def test_of_players_tied_for_most_the_higher_cut_names_trumps():
    ended = finished_with(3, 3, 1, 0)
    dealt = cards_dealt(ended.next_deal()) | {"cuts": [[["P1", "H9"], ["P2", "CK"]]]}
    assert with_next_deal(ended, dealt).turn == "P2"
    assert with_next_deal(ended, dealt | {"cuts": [[["P1", "HA"], ["P2", "CK"]]]}).turn == "P1"
    with pytest.raises(oddtrick.OddtrickError, match="cut must settle"):
        with_next_deal(ended, dealt | {"cuts": [[["P1", "HK"], ["P2", "CK"]]]})


def test_equal_ranks_are_cut_again():
    games = (finished_with(1, 1, seed=seed).next_deal() for seed in range(200))
    game = next(game for game in games if len(game.view("P1").cuts) > 1)
    cuts = game.view("P1").cuts
    assert cuts[0][0].move[1] == cuts[0][1].move[1]
    assert placings(cuts)[0] == (game.turn,)


def test_the_last_survivor_wins_before_the_seventh_deal():
    assert finished_with(0, 7, 0).winners == ("P2",)


def test_all_who_first_go_trickless_are_dogs_and_nobody_later_is():
    game = finished_with(5, 2, 0, 0, dogs_life=True).next_deal()
    assert sizes(game) == [6, 6, 1, 1]
    assert game.view("P1").details.dogs == ("P3", "P4")
    hands = by_seat(map(cards, ["AKQJT9...", ".765432..", "..2.", "...2"]))
    ended = finished_with(5, 2, 0, 0, dogs_life=True)
    game = with_next_deal(ended, {"dealer": "P1", "hands": hands})
    game = play_out(game.play("trumps:S"), steady=1)
    assert game.tricks["P2"] == 0
    assert game.winners == ("P1",)


def test_a_dog_that_wins_passes_the_lead_on_is_skipped_and_gets_a_full_hand():
    game = later_deal(".K.32. .A.54. ...2 .3.76.", "trumps:C HK HA C2 H3", dogs="P3")
    assert (game.tricks["P3"], game.turn) == (1, "P4")
    game = play(game, "D7 D2 D4")
    assert game.tricks["P4"] == 1
    assert sizes(play(game, "D6 D3 D5").next_deal()) == [0, 0, 2, 2]


def test_a_dog_may_knock_though_it_could_follow_and_a_trick_may_be_one_card():
    game = later_deal(".A2.. .K..", "trumps:S HA", dogs="P2")
    assert game.legal_moves == ("HK", "knock")
    assert game.play("knock").view("P1").past_tricks[0].cards == ("HA",)


def test_a_dog_that_knocks_on_lead_passes_it_left():
    game = later_deal(".K.. ... .A2.. .43..", "trumps:S knock", dogs="P1")
    assert game.turn == "P3"
    assert play(game, "H2 H3").tricks["P4"] == 1


def test_a_dog_may_not_knock_on_the_last_trick():
    game = later_deal(".A2.. .K..", "trumps:S HA knock H2", dogs="P2")
    with pytest.raises(oddtrick.IllegalMove):
        game.play("knock")


def test_a_dogs_trick_counts_towards_naming_trumps():
    game = later_deal(".A2.. .K..", "trumps:S HA knock H2 HK", dogs="P2").next_deal()
    assert {seat for seat, _ in game.view("P1").cuts[0]} == {"P1", "P2"}


def test_no_dog_is_awarded_after_the_one_card_deal():
    assert later_deal(".A.. .K..", "trumps:S HA HK", dogs_life=True).winners == ("P1",)


def test_a_failed_dog_is_out_unless_it_may_go_blind():
    deal = (".AQ2.. .3..", "trumps:S HA H3 HQ H2")
    assert later_deal(*deal, dogs="P2").winners == ("P1",)
    view = later_deal(*deal, dogs="P2", blind_dogs_life=True).next_deal().view("P2")
    assert (view.hand, view.hand_sizes["P2"], view.details.blind) == ((), 1, ("P2",))


def test_a_blind_dog_is_restored_by_a_trick_and_is_out_without_one():
    game = later_deal(".AQ2.. .K..", "trumps:S HA", blind="P2")
    assert game.legal_moves == ("blind", "knock")
    assert play(game, "blind HQ H2").winners == ("P1",)
    assert sizes(play(game, "knock HQ blind H2").next_deal()) == [2, 2]


def test_a_deal_is_decided_once_all_are_safe_and_the_leader_cannot_be_caught():
    def decided(game):
        return rules_of(game.view("P1")).is_decided(game.view("P1"))

    game = first_deal(".AKQJ32.. .T98765..", dealer="P2")
    game = play(game, "HA H5 HK H6 HQ H7")
    assert not decided(game)
    assert not decided(play(game, "HJ H8"))  # Player 2 still needs a trick
    assert not decided(play(game, "H2 H8"))  # and here can still tie
    assert decided(play(game, "H2 H8 H9 HJ"))


def test_there_are_no_points_to_start_from():
    with pytest.raises(oddtrick.OddtrickError, match="no points"):
        first_deal("A... K...", scores={"P1": 1})

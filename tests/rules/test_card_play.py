import pytest

import oddtrick
from oddtrick.rules.card_play import Goal, Terms
from oddtrick.rules.registry import GAMES
from oddtrick.rules.starting import open_card_play, seen_card_play
from tests.support.positions import positions


def after(name, moves, **options):
    game = oddtrick.new_game(name, seed=1, **options)
    for move in moves.split():
        game = game.play(move)
    return game


@pytest.mark.parametrize("name", GAMES)
def test_a_seat_sees_the_same_card_play_but_for_the_hidden_hands(name):
    for game in positions(oddtrick.new_game(name, seed=2), 2):
        whole, view = open_card_play(game), game.view(game.seats[-1])
        seen = seen_card_play(view)
        assert seen._replace(hands={}) == whole._replace(hands={})
        assert set(seen.hands) == {view.seat, *view.exposed}
        assert all(set(whole.hands[seat]) == set(game.view(seat).hand) for seat in whole.seats)


@pytest.mark.parametrize(
    ("name", "moves", "options", "why"),
    [
        ("bid", "", {}, "has not begun"),
        ("german", "", {}, "still drawing"),
        ("knockout", "", {"players": 3}, "3 players"),
        ("solo", "pass pass pass pass", {}, "is over"),
        ("solo", "pass pass pass pass", {"all_pass": "general_misere"}, "general misère"),
        ("solo", "solo pass pass pass", {"solo_target": "exact"}, "exact number"),
    ],
)
def test_play_that_is_not_two_sided_says_why(name, moves, options, why):
    assert why in open_card_play(after(name, moves, **options)).terms.obstacle


def test_a_misere_is_played_for_the_fewest_tricks_until_the_declarer_wins_one():
    play = open_card_play(after("solo", "misere pass pass pass"))
    assert play.sides == (("S",), ("N", "E", "W"))
    assert play.terms == Terms(Goal.FEWEST_TRICKS, ends_if_won_by=("S",), declarers=("S",))


def test_knockout_for_two_is_two_sided():
    assert open_card_play(after("knockout", "", players=2)).terms == Terms()

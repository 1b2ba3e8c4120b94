"""Waste that a partner would wince at, in every game where `steady` is free to avoid it."""

import pytest

import oddtrick
from oddtrick.bots.sparing import Spare
from tests.support.positions import hands, play, positions


def hint_after(game, dealt, moves, **more):
    end = play(oddtrick.from_deal(game, hands(dealt), dealer="W", **more), moves)
    return oddtrick.hint(end.view(end.turn), level="steady")


def test_it_does_not_overtrump_an_ally_with_an_equal_card():
    hint = hint_after("solo", "..2.4 .2.3. .3.4. .9..2", "pass pass pass solo C4 H2", trumps="H")
    assert hint.move == "D4"
    assert "beating it with the ♥3 would gain nothing" in hint.text.lower()


def test_it_leaves_partners_queen_under_its_own_king():
    moves = "H5 C3 H4 C4 HQ H2"
    assert hint_after("minnesota", ".Q5.. .2..3 .K4.. .A..4", moves).move == "H4"


def test_a_misere_defender_sheds_a_high_card_under_an_allys_higher_one():
    moves = "pass pass misere pass DA"
    assert hint_after("solo", "..A.5 ..K2. ..93. ..8.6", moves, trumps="S").move == "DK"


@pytest.mark.parametrize("name", ["solo", "bid", "minnesota"])
def test_a_card_said_to_gain_nothing_would_have_beaten_no_more_opponents(name):
    rules = set()
    for seed in range(150):
        for game in positions(oddtrick.new_game(name, seed=seed), seed, steady=0.9):
            view = game.view(game.turn or "S")
            if not view.plays:
                continue
            reason = oddtrick.bot("steady").advise(view).reason
            if isinstance(reason.rule, Spare):
                rules.add(reason.rule)
                order, best = view.order, view.order.winning(view.plays)
                assert best.seat in view.side_of(view.seat)
                for seat in set(view.still_to_play) - set(view.side_of(view.seat)):
                    for card in game.view(seat).hand:
                        assert order.beats(card, best.move) == order.beats(card, reason.card)
        if len(rules) == len(Spare) and seed > 30:
            break
    assert rules == set(Spare)

"""Hindsight, and the cases in which other programs' analysis went wrong."""

import pytest

import oddtrick
from oddtrick.coach.wording import worded
from oddtrick.rules.starting import positions_of
from oddtrick.study.review import Verdict, best_line, expected_tricks, hindsight, judge, review
from tests.support.positions import hands, play, play_out
from tests.support.solved_deals import from_pbn


def test_equivalent_cards_each_get_a_real_count():
    deal = "N:T843.K4.KT853.73 J97.J763.642.KJ5 Q52.Q982.QJ.9862 AK6.AT5.A97.AQT4"
    game = play(from_pbn(deal, "NT", "N"), "D5 D2")
    for card in "DQ", "DJ":
        assert hindsight(game.play(card), "S").totals[-2:] == (4, 4)
        assert judge(game.view("S"), card).verdict == Verdict.FORCED


def test_a_count_comes_with_the_line_that_proves_it():
    deal = "N:42.K953.Q6.96432 Q3.AT7.JT875.AQT KJ8765.J6.A43.87 AT9.Q842.K92.KJ5"
    game = from_pbn(deal, "NT", "N").play("S4")
    line = best_line(game, "E")
    end = play(game, " ".join(card for _, card in line.plays))
    assert end.deal_over
    assert hindsight(game, "E").totals[-1] == line.total == end.tricks["E"] + end.tricks["W"] == 9


def test_the_count_in_the_middle_of_a_trick_includes_that_trick():
    deal = "N:Q73.AQ52.762.Q83 AT54.K6.KQT43.K9 K9862.873.98.J74 J.JT94.AJ5.AT652"
    game = from_pbn(deal, "NT", "S").play("SK")
    assert [hindsight(game, seat).totals[-1] for seat in "WS"] == [10, 3]


def test_what_only_the_open_hands_show_never_makes_a_card_a_mistake():
    """South plays the queen from ace and queen, and West's king happens to be bare."""
    dealt = hands(".52.43. .43.65. .AQ.87. .K.JT9.")
    game = oddtrick.from_deal("classic", dealt, dealer="W", trumps="NT")
    game = play_out(play(game, "H2 H3 HQ HK"), steady=1)
    found = review(game, "S")
    change = next(each for each in found.hindsight.changes if each.card == "HQ")
    assert change.after < change.before
    assert worded(change.text, "club") == (
        f"Your ♥Q moved the count from {change.before} to {change.after}. "
        f"The ♥A would have kept it at {change.before}."
    )
    assert found.decisions[0].judgement.verdict != Verdict.MISTAKE


def test_the_last_trick_is_counted_on_its_last_card_for_the_side_that_won_it():
    dealt = hands("2... 3... 4... A...")
    game = play(oddtrick.from_deal("classic", dealt, dealer="W", trumps="NT"), "S2 S3 S4 SA")
    for seat, tricks in ("W", 1), ("S", 0):
        assert expected_tricks(game, seat)[-1] == hindsight(game, seat).totals[-1] == tricks


@pytest.mark.parametrize(
    ("name", "calls"), [("german", ""), ("bid", ""), ("solo", "misere pass pass pass")]
)
def test_in_other_games_too_the_line_reaches_the_count(name, calls):
    game = play_out(play(oddtrick.new_game(name, seed=5), calls), steady=1)
    start = len(positions_of(game)) - 7
    for seat in game.seats[:2]:
        totals = hindsight(game, seat, nodes=2000).totals
        assert best_line(positions_of(game)[start], seat).total == totals[start]


def test_past_its_budget_hindsight_keeps_the_end_of_the_deal_and_says_where_it_starts():
    game = play_out(oddtrick.new_game(seed=1), steady=1)
    found = hindsight(game, "S", nodes=300)
    start = next(index for index, total in enumerate(found.totals) if total is not None)
    assert 0 < start < 48
    assert None not in found.totals[start:]
    assert f"trick {start // 4 + 1}. Before that, it would take too long" in worded(
        found.note, "club"
    )


def test_where_the_solver_does_not_apply_hindsight_says_why():
    game = play_out(oddtrick.new_game("knockout", seed=1))
    found = hindsight(game, "P1")
    assert set(found.totals) == {None}
    assert "each playing for themselves" in found.note
    with pytest.raises(oddtrick.OddtrickError, match="no line of best play"):
        best_line(positions_of(game)[0], "P1")

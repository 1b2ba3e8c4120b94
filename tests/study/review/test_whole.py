import json
import pickle

import pytest

import oddtrick
from oddtrick.rules.starting import positions_of
from oddtrick.study.review import Verdict, expected_tricks, review
from tests.support.knockout_deals import later_deal
from tests.support.positions import hands, play_out
from tests.support.words import assert_well_worded

HANDS = hands("A2.K3.4. K3.Q4.5. Q4.A5.6. J5.J6.7.")
SHORT_DEALS = {
    "classic": lambda: oddtrick.from_deal("classic", HANDS, dealer="E", trumps="S"),
    "knockout": lambda: later_deal("A2.3.. K3.4.. ..2.", blind="P3"),
    "solo": lambda: oddtrick.new_game("solo", seed=1).play("misere"),
    "german": lambda: oddtrick.from_deal(
        "german", {seat: HANDS[seat] for seat in "NS"}, stock=["C2", "CA", "C3", "CK"]
    ),
    "bid": lambda: oddtrick.new_game("bid", seed=3),
    "minnesota": lambda: oddtrick.from_deal("minnesota", HANDS, dealer="E"),
}


@pytest.mark.parametrize("name", SHORT_DEALS)
def test_a_review_of_any_game_judges_each_move_and_charts_each_position(name):
    game = play_out(SHORT_DEALS[name](), seed=1, steady=0.6)
    seat, progress = "P1" if name == "knockout" else "S", []
    found = review(game, seat, lambda *told: progress.append(told))

    own = [(index, move) for index, (by, move) in enumerate(found.moves) if by == seat]
    assert [(each.index, each.judgement.move) for each in found.decisions] == own
    assert len(found.expected) == len(found.hindsight.totals) == len(found.moves) + 1
    charted = [each for each in found.expected if each is not None]
    assert all(0 <= each <= found.measure.most for each in charted)
    assert charted[-1] in range(found.measure.most + 1)
    assert progress == [(done, len(progress) - 1) for done in range(len(progress))]
    assert pickle.loads(pickle.dumps(found)) == found
    data = json.loads(json.dumps(found.as_json("plain")))
    assert "[[" not in str(data)
    judgements = [each.judgement for each in found.decisions]
    texts = [
        (j.label, j.praise, j.advice, j.reason, j.figures, j.cost and j.cost.text)
        for j in judgements
    ]
    notes = [found.summary, found.measure, found.hindsight.note]
    assert_well_worded([texts, notes, [each.text for each in found.hindsight.changes]], name)


def test_the_three_dearest_decisions_come_first_and_the_summary_counts_the_mistakes():
    found = review(play_out(oddtrick.new_game("german", seed=1)), "S")
    judgements = [each.judgement for each in found.decisions]
    costs = sorted((each.cost.tricks for each in judgements if each.cost), reverse=True)
    assert len(costs) > 3
    assert [each.judgement.cost.tricks for each in found.costliest] == pytest.approx(costs[:3])
    mistakes = [each.cost for each in judgements if each.verdict == Verdict.MISTAKE]
    assert f"made {len(mistakes)} mistakes" in found.summary
    lesson, good = found.to_learn.judgement, found.done_well.judgement
    assert (lesson.verdict, good.verdict) == (Verdict.MISTAKE, Verdict.BEST)
    data = found.as_json()
    assert (data["to_learn"], data["done_well"]) == (found.to_learn.index, found.done_well.index)
    assert all(cost.tricks >= max(0.25, 3 * cost.noise) for cost in mistakes)


def test_the_chart_at_each_card_owes_nothing_to_the_hidden_hands_or_the_later_play():
    game = play_out(oddtrick.new_game(seed=2), steady=1)
    for index in range(20, 24):
        twin = oddtrick.sample(positions_of(game)[index].view("S"), seed=1)
        assert twin.view("W").hand != positions_of(game)[index].view("W").hand
        span = range(index, index + 1)
        assert expected_tricks(twin, "S", span) == expected_tricks(game, "S", span)


def test_a_deal_that_was_thrown_in_has_only_its_calls_to_review():
    game = oddtrick.new_game("solo", seed=2)
    while game.turn:
        game = game.play("pass")
    found = review(game, "S")
    assert (found.measure, set(found.expected), len(found.decisions)) == (None, {None}, 1)
    assert (found.done_well, found.to_learn) == (None, None)
    assert "no card was played" in found.hindsight.note


def test_a_seat_that_has_no_cards_or_does_not_exist_is_refused():
    game = later_deal("A2... K3... ...")
    with pytest.raises(oddtrick.OddtrickError, match="P3 has no cards"):
        review(game, "P3")
    with pytest.raises(oddtrick.OddtrickError, match="P1"):
        review(game, "S")

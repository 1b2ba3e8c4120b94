import random
import re

import pytest

import oddtrick
from oddtrick.coach.wording import worded
from oddtrick.rules.cards import JOKERS, PACK
from oddtrick.rules.registry import GAMES
from oddtrick.study.review import Verdict, judge
from tests.support.bid_positions import auction
from tests.support.hidden_cards import with_hidden_cards_redealt
from tests.support.positions import hands, play, positions
from tests.support.words import assert_well_worded

# South plays last to East's king, and holds the ace. Spades are trumps.
ACE_OVER_KING = "2.43.. 3.K5.. 4.A6.. 5.87.."


def ending(text, moves="", dealer="S"):
    return play(oddtrick.from_deal("classic", hands(text), dealer=dealer, trumps="S"), moves)


def verdict_on(game, move):
    return judge(game.view(game.turn), move)


def club(text):
    return worded(text, "club")


def test_a_trick_thrown_away_is_a_mistake_with_a_better_card_a_cost_and_a_reason():
    found = verdict_on(ending(ACE_OVER_KING, "H7 H3 HK"), "H6")
    assert (found.verdict, found.better, found.kind) == (Verdict.MISTAKE, "HA", "missed_trick")
    assert club(found.reason) == (
        "You played last, and the ♥A would have beaten East's ♥K and won the trick."
    )
    assert found.advice == "The expert would play the ♥A."
    assert 0.25 <= found.cost.tricks <= 1
    assert found.cost.amount > 3 * found.cost.error
    assert club(found.figures).startswith(
        f"The expert's trials gave a gap of {found.cost.amount:.2f}"
    )
    better, played = map(float, re.findall(r"(\d\.\d\d)(?: tricks)? with", club(found.figures)))
    assert better - played == pytest.approx(found.cost.tricks, abs=0.011)


def test_the_experts_own_card_is_best_and_needs_no_words():
    found = verdict_on(ending(ACE_OVER_KING, "H7 H3 HK"), "HA")
    assert (found.verdict, found.better, found.cost, found.reason) == (Verdict.BEST, None, None, "")


@pytest.mark.parametrize(
    ("south", "label"), [("4.6.2.", "No choice"), ("4.A6..", None), ("4.QJ..", "No real choice")]
)
def test_a_card_is_forced_if_it_is_the_only_one_or_all_are_equals(south, label):
    game = ending(ACE_OVER_KING.replace("4.A6..", south), "H7 H3 HK")
    found = verdict_on(game, game.legal_moves[-1])
    assert (found.label if found.verdict == Verdict.FORCED else None) == label


@pytest.mark.parametrize("level", ["club", "steady"])
def test_hints_card_shows_its_cost_and_is_neither_a_mistake_nor_called_sound(level):
    games = (
        g for seed in range(30) for g in positions(oddtrick.new_game("german", seed=seed), steady=1)
    )
    views = (game.view(game.turn) for game in games if game.turn)
    solved = (view for view in views if 6 < len(view.hand) < 13 and not view.plays)
    found = (judge(view, oddtrick.hint(view, level=level).move) for view in solved)
    dear = next(each for each in found if each.cost)
    assert (dear.verdict, dear.cost.tricks >= 1) == (Verdict.SOUND, True)
    assert re.fullmatch("Follows (Hint|the first Tips), but there was better", dear.label)
    assert "would do as you did, so this does not count against you." in dear.advice


def test_a_no_trump_bid_is_said_to_gain_what_it_does_when_played_out():
    mine = ["SA", "SK", "SJ", "S4", "HA", "H9", "H7", "DK", "DQ", "D9", "CQ", "C5"]
    rest = [card for card in (*PACK, *JOKERS) if card not in mine]
    dealt = {"S": mine, "W": rest[0:36:3], "N": rest[1:36:3], "E": rest[2:36:3]}
    found = verdict_on(oddtrick.from_deal("bid", dealt, dealer="E", stock=rest[36:]), "pass")
    assert found.better == "4nt"
    played_out = 1.84  # points, ± 0.31, by `club` on 600 deals
    assert abs(found.cost.amount - played_out) < min(2, 2 * found.cost.error)
    assert found.cost.error > 3 * found.cost.noise
    assert f"give or take {2 * found.cost.error:.2f}." in found.figures


def test_a_pass_with_a_certain_game_is_a_mistake():
    found = verdict_on(auction("AKQJ.AKQ.AKQ.AK"), "pass")
    assert (found.verdict, found.cost.rough) == (Verdict.MISTAKE, True)


def test_a_good_card_is_praised_with_a_reason_only_if_a_likely_card_was_worse():
    found = verdict_on(ending(ACE_OVER_KING, "H7 H3 HK"), "HA")
    assert found.merit > 0
    assert re.fullmatch(
        "Hint would play the ♥A too: “.+” The ♥6 would have done worse.", club(found.praise)
    )
    # Nobody would throw the king under the ace.
    obvious = verdict_on(ending("2.43.. 3.A5.. 4.K6.. 5.87..", "H7 H3 HA"), "H6")
    assert (obvious.verdict, obvious.praise, obvious.merit) == (Verdict.BEST, "", 0)


@pytest.mark.parametrize("name", GAMES)
def test_redealing_the_hidden_cards_changes_no_verdict(name):
    games = positions(oddtrick.new_game(name, seed=3), 3, steady=0.8)
    choices, chance = [game for game in games if len(game.legal_moves) > 2], random.Random(0)
    for game in choices[1], choices[-2]:
        seat, move = game.turn, game.legal_moves[1]
        redealt = with_hidden_cards_redealt(game, seat, chance)
        if game is choices[1]:
            assert any(redealt.view(s).hand != game.view(s).hand for s in game.seats)
        assert judge(redealt.view(seat), move) == judge(game.view(seat), move)


def test_a_hopeless_bid_is_a_mistake_that_is_priced_in_points():
    game = oddtrick.new_game("solo", seed=1)
    found = verdict_on(game, "slam")
    assert (found.verdict, found.cost.unit, found.cost.tricks) == (Verdict.MISTAKE, "point", None)
    assert 16 < found.cost.amount < 20  # 6 to each of three players
    assert_well_worded([found.advice, found.reason, found.figures], "solo")


def test_a_bid_ranks_with_the_cards_by_its_whole_cost():
    cost = verdict_on(oddtrick.new_game("solo", seed=1), "slam").cost
    assert cost.weight == pytest.approx(cost.amount / 1.5)  # the points that a trick is worth


def test_a_discard_is_judged_as_one_of_a_set_whose_order_is_nothing():
    deal = positions(oddtrick.new_game("bid", seed=2), steady=1)
    game = next(each for each in deal if each.view("S").phase == "discarding")
    view, later, expert = game.view(game.turn), game, oddtrick.bot("expert", seed=0)
    while later.view(view.seat).phase == "discarding":
        last = expert.advise(later.view(view.seat)).move
        later = later.play(last)
    assert judge(view, last).verdict == Verdict.BEST
    found = judge(view, view.order.of_suit(view.hand, view.trumps)[0])
    assert found.verdict == Verdict.MISTAKE
    assert "trump" in found.reason


def test_a_move_that_could_not_be_made_is_refused():
    game = ending(ACE_OVER_KING, "H7 H3 HK")
    with pytest.raises(oddtrick.IllegalMove):
        verdict_on(game, "S4")
    with pytest.raises(oddtrick.OddtrickError, match="S's turn"):
        judge(game.view("N"), "H4")

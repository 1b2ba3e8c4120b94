"""Playing for the game, and not only for the deal."""

from functools import cache

import pytest

import oddtrick
from oddtrick.bots.expert import player
from oddtrick.bots.expert.appraisal import POINT, TRICK, WIN, Finding
from oddtrick.bots.expert.choices import equal_moves
from oddtrick.bots.expert.match_chances import _usual_deals, chance_of_winning, scores_from
from oddtrick.bots.expert.stakes import unit_of, worth_of
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.estimates import verdict
from oddtrick.coach.wording import worded
from oddtrick.games.classic.expert.stakes import Stakes, _honours
from oddtrick.rules.card_play import Goal
from oddtrick.rules.frozen import FrozenDict
from oddtrick.rules.registry import rules_for, rules_of
from oddtrick.rules.standing import Tally
from oddtrick.rules.starting import cards_dealt
from oddtrick.study.review import Verdict, judge
from oddtrick.study.second_opinion import clearly_better
from tests.support.positions import cards, hands, play, positions

EXPERT = oddtrick.bot("expert")


def both(ours, theirs):
    return {"N": ours, "S": ours, "E": theirs, "W": theirs}


def at(name, scores, seed=1, **options):
    dealt = cards_dealt(oddtrick.new_game(name, seed=seed))
    return oddtrick.from_deal(name, **dealt, scores=scores, **options)


def to_cash_or_not(name, clubs, scores, calls="", **options):
    """South runs some clubs, and then holds ♠A ♥K Q. Cashing the ace makes one trick for sure.

    A heart first makes two if whoever has ♥A must return a spade, and none if he has diamonds.
    """
    spare = cards(".23456789TJ.23456789.")[: 3 * clubs]
    kept = hands("K.A.A. QJ..K. T..QJ.", "WNE")
    dealt = {seat: hand + spare[n::3] for n, (seat, hand) in enumerate(kept.items())}
    run = cards(f"...{'AKQJT9'[:clubs]}")
    dealt["S"] = cards("A.KQ..") + run
    game = oddtrick.from_deal(name, dealt, dealer="E", trumps="C", scores=scores, **options)
    tricks = (" ".join([club, *spare[3 * n : 3 * n + 3]]) for n, club in enumerate(run))
    return play(game, " ".join([calls, *tricks])).view("S")


def classic_ending(ours, theirs, **options):
    return to_cash_or_not("classic", 6, both(ours, theirs), **options)


def solo_ending(behind):
    """In the last deal, with a solo made. That gains 4 on each rival, and an overtrick 2 more."""
    scores = {"N": behind, "E": 0, "S": 0, "W": -behind}
    return to_cash_or_not("solo", 5, scores, "solo pass pass pass", deals=1, overtrick_value=0.5)


def german_draw(ours, theirs):
    """Winning the small trump makes one trick of two. Losing makes both, or neither."""
    dealt, scores = {"N": ["D5", "D2"], "S": ["D6", "D4"]}, {"S": ours, "N": theirs}
    game = oddtrick.from_deal(
        "german", dealt, dealer="S", stock=["S3", "SA"], scores=scores, match_target=50
    )
    return game.play("D5").view("S")


@pytest.mark.parametrize(
    ("view", "right", "wrong"),
    [
        (classic_ending(6, 6), "SA", "HK"),
        (classic_ending(5, 5), "HK", "SA"),
        (classic_ending(6, 6, rubber=True), "SA", "HK"),
        (solo_ending(5), "SA", "HK"),
        (solo_ending(7), "HK", "SA"),
        (german_draw(49, 48), "D6", "D4"),
        (german_draw(48, 49), "D4", "D6"),
    ],
)
def test_the_right_card_changes_with_the_score_and_the_review_agrees(view, right, wrong):
    worths = {each.move: each.worth for each in player.appraise(view, 0).estimates}
    assert any({right, next(iter(worths))} <= set(run) for run in equal_moves(view))
    assert worths[right] > worths[wrong]
    assert judge(view, right).verdict is Verdict.BEST
    assert clearly_better(view, right) is None


def test_a_choice_with_fewer_tricks_is_explained_by_the_chances_that_decided_it():
    view = classic_ending(6, 6)
    appraisal = player.appraise(view, 0)
    ace, king, _ = appraisal.estimates
    assert (appraisal.unit, ace.worth) == (WIN, pytest.approx(1))
    greedy = appraisal._replace(estimates=(ace, king._replace(tricks=ace.tricks + 0.3)))
    assert worded(verdict(coach_for(view), greedy).summary, "club").endswith(
        f"not by tricks: about 100% with ♠A, and {king.worth:.0%} with ♥K."
    )
    assert "wins in 100 games" in judge(view, "HK").cost.text


@pytest.mark.parametrize("name", ["classic", "bid", "minnesota", "solo"])
def test_at_love_all_as_in_a_drive_it_plays_for_the_deal(name):
    game = oddtrick.new_game(name, seed=1)
    assert unit_of(game.view(game.turn)) == POINT


def test_once_the_game_is_won_it_plays_for_tricks():
    for game in positions(at("classic", both(6, 6), seed=2), steady=1):
        view = game.view("S")
        is_won = max(map(view.tricks_of, view.sides)) > 6
        assert game.deal_over or Stakes(view).unit == (TRICK if is_won else WIN)


@pytest.mark.parametrize(("name", "score"), [("classic", 6), ("minnesota", 12)])
def test_where_no_card_changes_the_winner_it_still_finds_tricks_and_says_so(name, score):
    def found_for_tricks():
        for seed in range(40):
            game = at(name, both(score, score), seed)
            for now in positions(game, seed, steady=1):
                view = now.view(now.turn or "S")
                if now.turn and len(view.hand) <= 5 and player.evaluator(view, 0).unit == WIN:
                    advice = EXPERT.advise(view)
                    if isinstance(advice.reason, Finding) and advice.reason.unit == TRICK:
                        yield view, advice

    view, advice = next(found_for_tricks())
    wants_tricks = rules_of(view).terms(view).goal is Goal.MOST_TRICKS
    assert (advice.reason.gain > 0) == wants_tricks
    assert ("more trick" if wants_tricks else "fewer trick") in worded(
        coach_for(view).reason(advice), "club"
    )


def test_at_solo_a_deal_that_is_thrown_in_keeps_the_leaders_chances():
    game = at("solo", {"N": -2, "E": -2, "S": 6, "W": -2}, deals=1)
    appraisal = player.appraise(game.view("S"), 0)
    passing = next(each for each in appraisal.estimates if each.move == "pass")
    assert (appraisal.unit, passing.worth > 0.9) == (WIN, True)


def test_honours_that_are_not_seen_may_be_with_partner():
    dealt = hands("A2... K3... QJ... 54...")
    view = oddtrick.from_deal("classic", dealt, dealer="E", trumps="S", honours=True).view("S")
    assert dict(_honours(view)) == pytest.approx({(2, 2): 4 / 9, (3, 1): 4 / 9, (4, 0): 1 / 9})


@pytest.mark.parametrize(
    ("name", "options", "scores", "within"),
    [
        ("classic", {"target_score": 4}, both(3, 1), 1e-3),
        ("classic", {"target_score": 5, "honours": True}, both(4, 3), 0.01),
        ("german", {"match_target": 20}, {"N": 4, "S": 9}, 1e-3),
        ("solo", {"deals": 2}, {"N": 2, "E": 2, "S": 1, "W": -5}, 1e-9),
    ],
)
def test_the_chances_are_those_of_scoring_the_usual_deals_by_the_rules(
    name, options, scores, within
):
    rules = rules_for(name, options)
    deals = list(_usual_deals(rules))

    @cache
    def chance(standing):
        if name == "solo" and standing.deals:  # the second of its two is taken on trust
            return chance_of_winning(
                rules, rules.finish(standing), scores_from(rules, "S", standing)
            )
        if standing.deals > 4:  # only a tie lasts so long
            return 0.5
        ends = [(rules.score(tally, standing), count) for tally, count in deals]
        won = sum(n * ("S" in e.winners if e.winners else chance(e.standing)) for e, n in ends)
        return won / sum(count for _, count in deals)

    standing = rules.first_standing()._replace(scores=FrozenDict(scores))
    quick = chance_of_winning(rules, rules.finish(standing), scores_from(rules, "S", standing))
    assert quick == pytest.approx(chance(standing), abs=within)


def test_at_bid_whist_a_score_near_the_losing_one_is_worse_than_where_there_is_none():
    def chance(losing_score):
        rules = rules_for("bid", {"losing_score": losing_score})
        standing = rules.first_standing()._replace(scores=FrozenDict(both(-3, 0)))
        end = rules.score(Tally({"S": 5, "E": 7}, {"S": "3up"}), standing)
        return worth_of(rules, "S", standing, end, WIN)

    assert chance(-6) == 0 < chance(-7) < chance(None) < 0.5

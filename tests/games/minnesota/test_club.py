"""`club` at Minnesota whist, and that its reasons are true of all four hands."""

import re

import pytest

import oddtrick
from oddtrick.games.minnesota.strategy.club import Rule
from tests.support.claims import rank
from tests.support.club_reasons import CLUB, above, assert_true_and_well_worded, reasons_met
from tests.support.minnesota_positions import bidding, ending

NEAR_GAME = {"N": 10, "S": 10, "E": 10, "W": 10}
QUARTERS = {"": 0, "¼": 1, "½": 2, "¾": 3}


def chosen(view):
    advice = CLUB.advise(view)
    return advice.move, advice.reason.rule


@pytest.mark.parametrize(
    ("hand", "options", "expected"),
    [
        ("AK4.K85.Q96.7532", {}, ("C2", Rule.EXPECT_MOST)),
        ("AK4.K85.Q96.7532", {"set_bonus": True}, ("H5", Rule.EXPECT_FEWER)),
        ("AK4.K82.Q96.7532", {}, ("H2", Rule.MANY_LOW_CARDS)),
        ("AK4.K85.J96.7532", {}, ("H5", Rule.EXPECT_FEWER)),
        ("AK4.K85.J96.8765", {}, ("S4", Rule.FEW_LOW_CARDS)),
        ("AK4.K85.J96.7532", {"scores": NEAR_GAME}, ("C2", Rule.HIGH_FOR_GAME)),
    ],
)
def test_it_bids_on_expected_tricks_and_its_low_cards(hand, options, expected):
    assert chosen(bidding(hand, **options)) == expected


@pytest.mark.parametrize(
    ("aim", "deal", "moves", "expected"),
    [
        ("high", ".A73..2 .K92..3 .Q54..4 .J86..5", "", ("H3", Rule.LOW_FROM_LONGEST)),
        ("high", ".4..532 .AJ3..6 .K52..4 .Q98..7", "H4", ("H3", Rule.SAVE_TOP_CARD)),
        ("high", ".42..2 .K5..3 .AQ3.. .96..5", "H2 H5", ("HQ", Rule.FINESSE)),
        ("high", ".Q2..2 .K5..3 .A43.. .96..5", "HQ H5", ("H3", Rule.LET_IT_RUN)),
        ("high", ".8..32 ...AK4 .K72.. ...765", "H8 C4", ("HK", Rule.OVERTAKE)),
        ("high", "AK.A..KQ .K2..A54 2.3.32.2 3.4.54.3", "SA", ("C4", Rule.KEEP_GUARD)),
        ("low", ".K5.432. .A2.AK.2 .63.QJ.3 .74.T9.4", "", ("HK", Rule.CLEAR_SHORT_SUIT)),
        ("low", ".3.43. .K85.. .6.QJ. .7.T9.", "H3", ("HK", Rule.SHED_FROM_SHORT_SUIT)),
        ("low", ".9.43. .3.AK. .K72.. .Q.T9.", "H9 H3", ("HK", Rule.SHED_OVER_PARTNER)),
    ],
)
def test_it_makes_exceptions_to_the_first_tips(aim, deal, moves, expected):
    assert chosen(ending(aim, deal, moves)) == expected


def partner(t):
    return "NESW"["NESW".index(t.game.turn) - 2]


def over_par(t):
    """In quarters of a trick, by how much the stated expectation is over what a high bid needs."""
    whole, part = re.search(r"about (\d+)([¼½¾]?)", t.text).groups()
    quarters = 4 * int(whole) + QUARTERS[part]
    assert quarters == 16 + sum(max(0, rank(card) - 8) for card in t.hand)
    if needed := re.search(r"With (?:fewer than )?7(¼?)", t.text):
        assert QUARTERS[needed[1]] == t.view.options["set_bonus"]
    return quarters - 28 - t.view.options["set_bonus"]


def low_cards(t):
    held = sum(card[1] in "234" for card in t.hand)
    assert f"with {held or 'no'} card" in t.text
    return held


def higher(t, card):
    return len(above(t.held(card[0]), card))


def has_two_of_best_three(t):
    best = sorted(t.mine() + t.held(t.suit), key=rank)[-3:]
    return t.numbers == [len(t.mine())] and len(set(best) & set(t.hand)) >= 2


def partner_led(t, suit):
    return any(
        trick.plays[0].seat == partner(t) and trick.cards[0][0] == suit
        for trick in t.view.past_tricks
    )


def is_partners(t):
    return t.winner == partner(t) and t.cards[0] == t.best


def throws_lowest(t):
    return t.move == t.mine()[-1] and t.suits[-1] == t.suit


def all_would_win(t):
    mine, theirs = t.mine(t.suits[0]), [t.held(t.suits[0], seat) for seat in t.others]
    return all(not cards or rank(cards[0]) < rank(mine[: len(cards)][-1]) for cards in theirs)


def sure_card(t):
    to_come = [seat for seat in t.view.still_to_play if seat != partner(t)]
    lacking = not any(t.held(t.suit, seat) for seat in to_come)
    return lacking and t.cards == [t.best] and t.move == above(t.mine(), t.best)[-1]


CHECKS = {
    Rule.EXPECT_MOST: lambda t: over_par(t) >= 0 and t.suit in "SC",
    Rule.EXPECT_FEWER: lambda t: over_par(t) < 0 and t.suit in "HD",
    Rule.FEW_LOW_CARDS: lambda t: over_par(t) == -1 and low_cards(t) < 2 and t.suit in "SC",
    Rule.MANY_LOW_CARDS: lambda t: over_par(t) == 0 and low_cards(t) > 3 and t.suit in "HD",
    Rule.HIGH_FOR_GAME: lambda t: (
        over_par(t) >= -1 and t.suit in "SC" and t.view.options["nullo_scoring"] == "subtract"
    ),
    Rule.CASH_TOP_CARD: lambda t: not higher(t, t.move) and t.numbers == [len(t.held(t.suit))],
    Rule.OWN_SUIT_FIRST: lambda t: has_two_of_best_three(t) and partner_led(t, t.suits[1]),
    Rule.HIGH_FROM_LONGEST: lambda t: has_two_of_best_three(t) and t.move == t.mine()[0],
    Rule.LOW_FROM_LONGEST: lambda t: (
        t.numbers == [len(t.mine())] and (t.cards[0], t.move) == (t.mine()[0], t.mine()[-1])
    ),
    Rule.OVERTAKE: lambda t: (
        is_partners(t)
        and above([t.move], t.best)
        and not higher(t, t.move)
        and len(t.mine()) > 1
        and sum(t.numbers) == len(t.held(t.suit))
    ),
    Rule.UNBLOCK: lambda t: not t.held(t.suit, t.text[0]) and t.mine()[:-1] == [t.move],
    Rule.FINESSE: lambda t: (
        above([t.move], t.best) and higher(t, t.move) == 1 and t.cards == [t.best, t.mine()[0]]
    ),
    Rule.SURE_CARD: sure_card,
    Rule.SAVE_TOP_CARD: lambda t: (
        t.view.still_to_play[-1] == partner(t)
        and t.cards == [t.best, t.mine()[0]]
        and higher(t, t.best) > higher(t, t.mine()[0]) == 0
    ),
    Rule.LET_IT_RUN: lambda t: (
        is_partners(t) and t.numbers == [higher(t, t.best)] and t.move != t.cards[1] == t.mine()[0]
    ),
    Rule.KEEP_PARTNERS_SUIT: lambda t: (
        t.mine(t.suits[0]) == t.cards and partner_led(t, t.suits[0]) and throws_lowest(t)
    ),
    Rule.KEEP_GUARD: lambda t: (
        t.cards[1] == t.mine(t.suits[0])[0]
        and len(t.mine(t.suits[0])) - 1 == higher(t, t.cards[1])
        and throws_lowest(t)
    ),
    Rule.KEEP_LONG_WINNER: lambda t: all_would_win(t) and throws_lowest(t),
    Rule.CLEAR_SHORT_SUIT: lambda t: (
        t.move == t.mine()[0] and len(t.mine()) == (sum(t.numbers) or 1)
    ),
    Rule.SHED_OVER_PARTNER: lambda t: (
        is_partners(t) and len(t.view.plays) == 2 and t.move == t.mine()[0]
    ),
    Rule.SHED_FROM_SHORT_SUIT: lambda t: (
        above(t.mine(), t.best) == t.mine()
        and t.numbers == [len(t.mine())]
        and t.move == t.mine()[0]
    ),
}


def deals():
    options = [{}, {"set_bonus": True}, {"target_score": 3, "set_bonus": True}]
    for seed in range(120):
        yield oddtrick.new_game("minnesota", seed=seed, **options[seed % 3])


@pytest.fixture(scope="module")
def met():
    return reasons_met(deals(), Rule)


@pytest.mark.long
@pytest.mark.parametrize("rule", Rule)
def test_each_reason_is_true_of_all_four_hands(met, rule):
    assert_true_and_well_worded(met[rule], CHECKS[rule])

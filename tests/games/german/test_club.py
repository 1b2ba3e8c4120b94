"""`club` at German whist, and that its reasons are true. In the examples, spades are trumps."""

from functools import cache

import pytest

import oddtrick
from oddtrick.games.german.strategy import GermanRule
from oddtrick.games.german.strategy.club import GermanClubRule as Rule
from tests.support.claims import rank
from tests.support.club_reasons import CLUB, above, assert_true_and_well_worded, reasons_met
from tests.support.german_positions import ALL_26, FREE, south_to_play


def advice(*position, **options):
    found = CLUB.advise(south_to_play(*position, **options))
    return found.move, found.reason.rule


@pytest.mark.parametrize(
    ("south", "north", "prize", "options", "move", "rule"),
    [
        ("A2.Q..", "43.A..", "SK", {}, "SA", Rule.SUREST_WINNER),
        ("K92.4..", "543.A..", "DK", {}, "S9", Rule.TRUMP_FOR_PRIZE),
        ("K92.4..", "543.A..", "DK", ALL_26, "H4", GermanRule.TRY_FOR_PRIZE),
        ("KQ9432.J..", "765.A432..", "S8", {}, "S9", Rule.SWAP_TRUMPS),
        ("2.AJ..", "3.K2..", "S5", {}, "HJ", Rule.KEEP_HIGH_CARD),
        ("2.AJ..", "3.K2..", "SJ", {}, "HA", GermanRule.TRY_FOR_PRIZE),
        ("2.9..3", "3.T..2", "D4", {}, "H9", Rule.SURE_LOSER),
        ("2.9..3", "3.T..2", "D4", FREE, "C3", Rule.LIKELIEST_LOSER),
        ("K2.9..32", "3.T2..54", "D4", ALL_26, "H9", Rule.SHORTEN_SUIT),
    ],
)
def test_it_leads_by_the_face_up_card(south, north, prize, options, move, rule):
    assert advice(south, north, prize, **options) == (move, rule)


def test_it_spends_a_trump_on_a_good_card_but_not_on_a_poor_one():
    assert advice("K5...2", "2.92..", "DA", "H9") == ("S5", Rule.SPEND_TRUMP)
    assert advice("K5...2", "2.92..", "D4", "H9") == ("C2", GermanRule.POOR_PRIZE)


@pytest.mark.parametrize(
    ("south", "north", "move", "rule"),
    [
        ("AK.A..", "432...", "SA", Rule.TOP_TRUMPS),
        ("QJT2...", "K9.32..", "SQ", Rule.LONG_SUIT),
        ("2.A..432", "K3.32..A", "C4", Rule.LONG_SUIT),
        ("2.AQ..", "3.KJ..", "S2", Rule.SAFE_SUIT),
    ],
)
def test_against_a_known_hand_it_leaves_a_tenace_and_leads_from_length(south, north, move, rule):
    assert advice(south, north) == (move, rule)


def out(t, suit):
    """In the other hand, or face down in the stock."""
    face_down = t.game.record()["deals"][0]["stock"][2 * len(t.view.past_tricks) + 1 :]
    return t.held(suit) + [card for card in face_down if card[0] == suit]


def higher(t, card):
    return len(above(out(t, card[0]), card))


def side_cards(t):
    return [card for card in t.hand if card[0] != t.trumps]


def prize_is(t, ranks, *, trump):
    prize = t.view.details.face_up
    return prize in t.cards and prize[1] in ranks and (prize[0] == t.trumps) == trump


def is_poor(t):
    return prize_is(t, "23456789TJQKA" if is_free(t) else "23456789TJ", trump=False)


def is_free(t):
    return t.view.options["free_play_in_phase_one"]


def trump_must_follow(t):
    replies = t.game.play(t.move).legal_moves
    return t.suit == t.trumps and (not t.held(t.trumps) or {c[0] for c in replies} == {t.trumps})


def counts_are_right(t):
    theirs = len(t.held(t.suit))
    return t.suits[0] == t.suit and t.numbers == ([theirs, len(t.mine())] if theirs else [])


@cache
def most_won(mine, theirs, i_lead):
    """In one suit, with the best play, if the same player always leads."""
    if not mine or not theirs:
        return 0

    def after(a, b):
        return (a > b) + most_won(mine - {a}, theirs - {b}, i_lead)

    if i_lead:
        return max(min(after(a, b) for b in theirs) for a in mine)
    return min(max(after(a, b) for a in mine) for b in theirs)


def gain_by_waiting(t, suit):
    mine, theirs = (frozenset(map(rank, cards)) for cards in (t.mine(suit), t.held(suit)))
    return most_won(mine, theirs, False) - most_won(mine, theirs, True)


def safe_suit(t):
    if "win more" in t.text:
        told = gain_by_waiting(t, t.suits[1]) > 0
    else:
        told = sum(t.numbers) == len(t.held(t.suit))
    return told and t.suits[0] == t.suit and gain_by_waiting(t, t.suit) == 0


def long_suit(t):
    ruffs = t.suit != t.trumps and bool(t.held(t.trumps))
    longer = len(t.mine()) > len(t.held(t.suit))
    return counts_are_right(t) and longer and ("costs" in t.text) == ruffs


def spend_trump(t):
    winners = [c for c in t.game.legal_moves if t.view.order.beats(c, t.best)]
    cheapest = t.move == min(winners, key=rank) and t.suit == t.trumps
    return cheapest and t.cards == [t.best, t.view.details.face_up]


CHECKS = {
    Rule.SUREST_WINNER: lambda t: (
        prize_is(t, "AKQ", trump=True) and sum(t.numbers) == higher(t, t.move)
    ),
    Rule.TRUMP_FOR_PRIZE: lambda t: (
        prize_is(t, "AKQ", trump=False) and trump_must_follow(t) and t.move[1] not in "23456"
    ),
    Rule.SWAP_TRUMPS: lambda t: (
        prize_is(t, "23456789TJ", trump=True) and trump_must_follow(t) and len(t.mine()) >= 5
    ),
    Rule.KEEP_HIGH_CARD: lambda t: (
        prize_is(t, "2345678", trump=True)
        and t.move[1] not in "AK"
        and higher(t, t.move) == min(higher(t, c) for c in side_cards(t) if c[1] not in "AK")
    ),
    Rule.SURE_LOSER: lambda t: (
        is_poor(t) and not is_free(t) and 0 < higher(t, t.move) == len(out(t, t.suit))
    ),
    Rule.LIKELIEST_LOSER: lambda t: (
        is_poor(t)
        and t.numbers == [higher(t, t.move)] == [max(higher(t, c) for c in side_cards(t))]
    ),
    Rule.SHORTEN_SUIT: lambda t: (
        is_poor(t) and t.view.options["scoring"] == "all_26" and t.mine(t.trumps) and not is_free(t)
    ),
    Rule.SPEND_TRUMP: spend_trump,
    Rule.TOP_TRUMPS: lambda t: counts_are_right(t) and t.suit == t.trumps and not higher(t, t.move),
    Rule.LONG_SUIT: long_suit,
    Rule.SAFE_SUIT: safe_suit,
}


@pytest.fixture(scope="module")
def met():
    options = [{}, ALL_26, {}, FREE, {}, ALL_26 | FREE]
    return reasons_met(
        (oddtrick.new_game("german", seed=n, **options[n % 6]) for n in range(60)), Rule
    )


@pytest.mark.parametrize("rule", Rule)
def test_each_reason_is_true_of_both_hands_and_the_stock(met, rule):
    assert_true_and_well_worded(met[rule], CHECKS[rule])

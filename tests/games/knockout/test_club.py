"""`club` at Knockout whist, and that its reasons are true. In the examples, spades are trumps."""

import pytest

import oddtrick
from oddtrick.games.knockout.strategy import KnockoutRule
from oddtrick.games.knockout.strategy.club import KnockoutClubRule as Rule
from tests.support.claims import rank
from tests.support.club_reasons import CLUB, above, assert_true_and_well_worded, reasons_met
from tests.support.knockout_deals import first_deal, later_deal
from tests.support.positions import play_out


@pytest.mark.parametrize(
    ("hands", "chooser", "card", "rule"),
    [
        ("95.A2.. ...5432", "P2", "HA", Rule.KEEP_WEAK_TRUMPS),
        ("95.A2.. ...5432", "P1", "S9", KnockoutRule.LEAD_FROM_MANY_TRUMPS),
        ("Q5.A2.. ...5432", "P2", "SQ", KnockoutRule.LEAD_FROM_MANY_TRUMPS),
        ("5.K.. ...32", "P1", "HK", Rule.HIGHER_CARD_FIRST),
        ("5.4.. ...32", "P1", "S5", KnockoutRule.LEAD_FROM_MANY_TRUMPS),
        ("K.32.Q. ...5432", "P2", "H3", Rule.WEAK_SUIT_FIRST),
        (".KQ2.7. ...5432", "P2", "D7", Rule.SHORT_SUIT_FIRST),
        ("A.32.Q. ...5432", "P2", "SA", KnockoutRule.LEAD_TOP_TRUMP),
    ],
)
def test_it_saves_weak_trumps_and_its_better_suits(hands, chooser, card, rule):
    advice = CLUB.advise(later_deal(hands, "trumps:S", chooser=chooser).view("P1"))
    assert (advice.move, advice.reason.rule) == (card, rule)


def test_with_no_trumps_to_fear_it_leads_its_best_card():
    assert CLUB.advise(first_deal(".KQ2.7. ...5432", "NT").view("P1")).move == "HK"


def side_suits(t):
    return [cards for suit in "SHDC" if suit != t.trumps and (cards := t.mine(suit))]


def keeps_weak_trump(t):
    best = t.mine(t.trumps)[0]
    seen = {*t.hand, *(card for _, card in t.view.history), t.view.turn_up}
    unseen = [t.trumps + each for each in "23456789TJQKA" if t.trumps + each not in seen]
    return t.suit != t.trumps and (t.cards, t.numbers) == ([best], [len(above(unseen, best))])


def others_may_have_trumps(t):
    """Someone with cards has followed to every trump lead."""
    leads = [dict(trick.plays) for trick in t.view.past_tricks if trick.cards[0][0] == t.trumps]
    holders = [seat for seat in t.others if t.view.hand_sizes[seat]]
    return any(all(plays.get(s, t.trumps)[0] == t.trumps for plays in leads) for s in holders)


CHECKS = {
    Rule.KEEP_WEAK_TRUMPS: keeps_weak_trump,
    Rule.HIGHER_CARD_FIRST: lambda t: (
        keeps_weak_trump(t) and len(t.hand) == 2 and rank(t.move) > rank(t.cards[0])
    ),
    Rule.WEAK_SUIT_FIRST: lambda t: (
        others_may_have_trumps(t)
        and t.mine(t.trumps)
        and len(side_suits(t)) > 1
        and rank(t.move) == min(rank(cards[0]) for cards in side_suits(t))
    ),
    Rule.SHORT_SUIT_FIRST: lambda t: (
        others_may_have_trumps(t)
        and t.cards[0] in t.hand
        and len(t.mine(t.cards[0][0])) > len(t.mine()) == min(map(len, side_suits(t)))
    ),
}


def deals():
    for seed in range(36):
        game = oddtrick.new_game("knockout", seed=seed, players=2 + seed % 6, blind_dogs_life=True)
        yield game
        while not (game := play_out(game, steady=1)).winners:
            yield (game := game.next_deal())


@pytest.fixture(scope="module")
def met():
    return reasons_met(deals(), Rule)


@pytest.mark.parametrize("rule", Rule)
def test_each_reason_is_true_with_two_to_seven_players_and_dogs(met, rule):
    assert_true_and_well_worded(met[rule], CHECKS[rule])

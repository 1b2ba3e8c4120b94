"""The deals that `expert` imagines, against every deal that the rules could have made."""

from collections import Counter
from contextlib import suppress
from itertools import combinations, permutations, product
from math import prod, sqrt

import numpy as np
import pytest

import oddtrick
from oddtrick.bots.expert.imagining import dealer_for
from oddtrick.engine.playouts.coding import CODES, as_bits
from oddtrick.engine.playouts.dealing import Dealer, Holder
from oddtrick.games.german import expert
from oddtrick.rules.starting import open_card_play
from tests.support.positions import cards, hands, play, positions

DRAWS = 20_000


def assert_drawn_in_proportion(dealer, weights):
    columns = len(next(iter(weights)))
    drawn = Counter(map(tuple, dealer.deal(DRAWS, np.random.default_rng(0))[:, :columns].tolist()))
    assert len(weights) > 1
    assert set(drawn) == set(weights)
    for deal, weight in weights.items():
        expected = DRAWS * weight / sum(weights.values())
        assert abs(drawn[deal] - expected) < 4.5 * sqrt(expected)


def test_a_deal_is_as_likely_as_the_product_of_its_cards_weights():
    odds = np.ones((3, CODES))
    odds[:, :5] = [[1, 0, 2, 1, 3], [1, 1, 0.5, 0, 1], [2, 1, 1, 1, 0]]
    sizes, weights = (2, 2, 1), {}
    for owners in product(range(3), repeat=5):
        weight = prod(odds[owner, card] for card, owner in enumerate(owners))
        if weight and tuple(map(owners.count, range(3))) == sizes:
            deal = (sum(1 << c for c, owner in enumerate(owners) if owner == n) for n in range(3))
            weights[tuple(deal)] = weight
    holders = [Holder(column, size, odds[column]) for column, size in enumerate(sizes)]
    assert_drawn_in_proportion(Dealer([0, 0, 0], range(5), holders), weights)


def shares(pack, sizes):
    if not sizes:
        yield from ([[*stock]] for stock in permutations(pack))
        return
    for hand in combinations(pack, sizes[0]):
        for rest in shares([card for card in pack if card not in hand], sizes[1:]):
            yield [list(hand), *rest]


def hands_that_fit(view, games):
    """How many of `games`, each a way to make one, give the same view, by the hands now held."""
    fitting = Counter()
    for make in games:
        with suppress(oddtrick.OddtrickError):
            if (game := make()).view(view.seat) == view:
                held = open_card_play(game).hands.values()
                fitting[tuple(as_bits(hand, view.order) for hand in held)] += 1
    return fitting


@pytest.mark.parametrize(
    ("name", "text", "moves", "options"),
    [
        ("classic", "A.2.2. .A.A.2 K..3.3 .K.K.4", "SA C2 SK", {"turn_up": "C4"}),
        ("solo", "A.2.2. .A.A.2 K..3.3 .K.K.4", "solo pass pass pass SA C2", {"turn_up": "C4"}),
        ("minnesota", "A.2.2. .A.A.2 K..3.3 .K.K.4", "H2 HA D3 C4 D3", {}),
        (
            "bid",
            "A.2.2. .A.A.2 K..3.3 .K.K.+LJ",
            "4nt pass pass pass uptown SA C2",
            {"no_trump_joker_must_be_played": True},
        ),
    ],
)
def test_it_imagines_just_the_hands_that_fit_and_all_alike(name, text, moves, options):
    dealt = hands(text)

    def game_from(layout):
        return play(oddtrick.from_deal(name, layout, dealer="W", **options), moves)

    view = game_from(dealt).view("N")
    played = {seat: [card for s, card in view.played if s == seat] for seat in "ESW"}
    sizes = [view.hand_sizes[seat] for seat in played]
    layouts = (
        {"N": dealt["N"]} | {s: played[s] + hand for s, hand in zip("ESW", share, strict=False)}
        for share in shares(view.unseen, sizes)
    )
    fitting = hands_that_fit(view, (lambda each=each: game_from(each) for each in layouts))
    assert_drawn_in_proportion(dealer_for(view, view.seats, view.order), fitting)


def test_a_sported_kitty_is_with_the_bidder_or_among_the_discards():
    def game_from(north, east, west, discard):
        dealt = {"N": north, "E": east, "S": cards("K..3."), "W": west}
        game = oddtrick.from_deal("bid", dealt, dealer="W", stock=["C9"])
        return play(game, f"4up pass pass pass trumps:S {discard} SA HA")

    view = game_from(["SA", "H2"], ["HA", "DA"], ["S2", "DK"], "H2").view("S")
    games = (
        lambda n=n, e=e, w=w, out=out: game_from(["SA", *n], ["HA", *e], w, out)
        for n, e, w, _ in shares(["H2", "DA", "S2", "DK"], [1, 1, 2])
        for out in (*n, "C9")
    )
    fitting = hands_that_fit(view, games)
    assert_drawn_in_proportion(dealer_for(view, view.seats, view.order), fitting)


def test_in_german_whist_a_void_bears_only_on_the_cards_drawn_by_then():
    def game_from(north, hidden):
        stock = ["SA", hidden[0], "SK", hidden[1], "SQ", hidden[2], "SJ", hidden[3]]
        game = oddtrick.from_deal("german", {"N": north, "S": ["HA", "DA"]}, stock=stock)
        return play(game, "HA C2 DA D2 SA H2")

    view = game_from(["C2", "C3"], ["D2", "H2", "H3", "D3"]).view("S")
    games = (
        lambda held=held, hidden=hidden: game_from(["C2", *held], hidden)
        for held, hidden in shares(["C3", "D2", "H2", "H3", "D3"], [1])
    )
    fitting = dict.fromkeys(hands_that_fit(view, games), 1)  # the beliefs say which are likelier
    assert_drawn_in_proportion(expert.dealer_for(view, view.seats, view.order), fitting)


@pytest.mark.parametrize("seed", range(6))
def test_in_german_whist_it_imagines_just_the_hands_that_could_have_been_drawn(seed):
    """Late in the stock they are few, and the rules' own sampler can find them all."""
    late = list(positions(oddtrick.new_game("german", seed=seed), seed))[24 + seed % 2]
    view = late.view("N")
    other = view.seats.index("S")
    possible = {as_bits(oddtrick.sample(view, n).view("S").hand, view.order) for n in range(120)}
    dealt = expert.dealer_for(view, view.seats, view.order).deal(400, np.random.default_rng(0))
    assert set(dealt[:, other].tolist()) == possible


def test_a_holder_can_be_limited_in_what_it_has_of_the_first_cards():
    even = np.ones(CODES)
    dealer = Dealer([0, 0], range(4), [Holder(0, 2, even, most=(1, 1)), Holder(1, 2, even)])
    allowed = {(sum(1 << card for card in pair),): 1 for pair in combinations(range(4), 2)}
    del allowed[0b11,]
    assert_drawn_in_proportion(dealer, allowed)

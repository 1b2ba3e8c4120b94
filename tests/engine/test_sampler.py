"""The networks' sampler, against every deal written out."""

import itertools
import math
from collections import Counter

import numba
import numpy as np
import pytest

import oddtrick
from oddtrick.engine.networks.encoding import NUMBERS, as_set, position_of
from oddtrick.engine.networks.sampler import SAMPLER, deal_hidden, prepare
from tests.support.positions import SEATS, hands, play, positions

ENDING = hands("A2.3.. K.A.4. 3..A.2 Q.K..A")


@numba.njit
def _draw(sampler, position, deals):
    prepare(sampler, position)
    for deal in range(len(deals)):
        deal_hidden(sampler, position)
        for seat in range(4):
            deals[deal, seat] = position.hands[seat]


def weighted_sampler(spread):
    sampler, random = np.zeros(1, SAMPLER)[0], np.random.default_rng(1)
    for name in ("card_weights", "length_weights"):
        sampler[name] = np.exp(random.uniform(-spread, spread, sampler[name].shape))
    return sampler


def draw(sampler, view, count):
    deals = np.zeros((count, 4), np.int64)
    _draw(sampler, position_of(view)[0], deals)
    return [tuple(deal) for deal in deals.tolist()]


def fits(view, seat, hand):
    unplayed_turn_up = view.turn_up in view.unseen and seat == view.dealer
    return (
        len(hand) == view.hand_sizes[seat]
        and not any(card[0] in view.shown_out(seat) for card in hand)
        and (view.turn_up in hand or not unplayed_turn_up)
    )


def every_deal(view, sampler):
    others = [SEATS[(SEATS.index(view.seat) + step) % 4] for step in (1, 2, 3)]
    for holders in itertools.product(range(3), repeat=len(view.unseen)):
        placed = list(zip(view.unseen, holders, strict=True))
        held = {seat: [c for c, h in placed if others[h] == seat] for seat in others}
        if all(fits(view, seat, hand) for seat, hand in held.items()):
            weight = math.prod(
                sampler["card_weights"][NUMBERS[card] // 16, NUMBERS[card] % 16, holder]
                for card, holder in placed
            ) * math.prod(
                sampler["length_weights"][s, h, sum(card[0] == suit for card in held[seat])]
                for (s, suit), (h, seat) in itertools.product(enumerate("SHDC"), enumerate(others))
            )
            yield tuple(as_set(held.get(seat, view.hand)) for seat in SEATS), weight


@pytest.mark.parametrize("moves", ["H3", "H3 HA C2", "H3 HA C2 HK", "H3 HA C2 HK D4 DA"])
def test_each_deal_is_drawn_as_often_as_its_weight_says(moves):
    game = play(oddtrick.from_deal("classic", ENDING, dealer="W", turn_up="SQ"), moves)
    view, sampler, count = game.view(game.turn), weighted_sampler(0.5), 40_000
    weights = dict(every_deal(view, sampler))
    total, drawn = sum(weights.values()), Counter(draw(sampler, view, count))
    assert set(drawn) <= set(weights)
    expected = {deal: count * weight / total for deal, weight in weights.items()}
    chi_squared = sum((drawn[deal] - times) ** 2 / times for deal, times in expected.items())
    assert chi_squared < len(weights) + 4 * math.sqrt(2 * len(weights))


@pytest.mark.parametrize("seed", range(4))
def test_the_wildest_beliefs_and_play_still_give_possible_deals(seed):
    for game in list(positions(oddtrick.new_game(seed=seed), seed))[:-1]:
        view = game.view(game.turn)
        for deal in draw(weighted_sampler(8), view, 3):
            assert sum(deal) == as_set(view.hand + view.unseen)
            for seat, hand in zip(SEATS, deal, strict=True):
                assert fits(view, seat, [card for card, n in NUMBERS.items() if hand >> n & 1])

import itertools
from collections import Counter

import pytest

import oddtrick
from oddtrick.rules.chance import Chance
from oddtrick.rules.unseen import deal_unseen
from tests.support.positions import hands, play, positions


def test_swapping_hidden_cards_changes_no_view():
    dealt = hands("A.2.. .A.A. K..2. .K.K.")
    swapped = dealt | {"N": dealt["W"], "W": dealt["N"]}
    one, other = (oddtrick.from_deal("classic", h, turn_up="HA") for h in (dealt, swapped))
    assert one.view("S") == other.view("S")
    assert one.view("N") != other.view("N")


def test_a_view_names_no_hidden_card():
    for game in positions(oddtrick.new_game(seed=3)):
        view = game.view("S")
        hidden = {card for seat in "NEW" for card in game.view(seat).hand} - {view.turn_up}
        assert not [card for card in hidden if repr(card) in repr(view)]


def test_a_sample_keeps_voids_and_the_turn_up_and_varies_the_rest():
    dealt = hands("A.32.. Q.4.4. K.A.5. J..32.")
    view = play(oddtrick.from_deal("classic", dealt, turn_up="SQ"), "HA D2 H2 H4").view("S")
    samples = [oddtrick.sample(view, seed) for seed in range(40)]
    assert all("SQ" in game.view("E").hand and "H3" not in game.view("W").hand for game in samples)
    assert len({game.view("N").hand for game in samples}) > 5
    assert oddtrick.sample(view, 3) == samples[3]


def test_every_deal_that_fits_is_equally_likely():
    cards, barred = ["SA", "SK", "HA", "HK", "DA", "CA"], {"N": "S", "E": "HD", "W": ""}

    def may_hold(seat, card):
        return card[0] not in barred[seat]

    fitting = {
        tuple(frozenset(order[at : at + 2]) for at in (0, 2, 4))
        for order in itertools.permutations(cards)
        if all(map(may_hold, "NNEEWW", order))
    }
    draws = 300 * len(fitting)
    dealt = (
        deal_unseen(cards, dict.fromkeys("NEW", 2), may_hold, Chance(seed, "test"))
        for seed in range(draws)
    )
    seen = Counter(tuple(frozenset(deal[seat]) for seat in "NEW") for deal in dealt)
    assert set(seen) == fitting
    assert all(240 < count < 360 for count in seen.values())


def test_only_a_view_can_be_sampled():
    with pytest.raises(oddtrick.OddtrickError, match="seat's view"):
        oddtrick.sample(oddtrick.new_game())

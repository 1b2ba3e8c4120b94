"""The expert's picture of an auction, and the command that learns it."""

import random

import numpy as np
import pytest

import oddtrick
from oddtrick.bots.expert import player
from oddtrick.bots.expert.auction import Bid, in_turn
from oddtrick.bots.expert.bidders import GRAIN, Bidders, Model, deals_after, shipped
from oddtrick.bots.expert.call_search import NEUTRAL
from oddtrick.bots.expert.strength import marks_of
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.estimates import verdict
from oddtrick.engine.playouts.coding import as_bits
from oddtrick.games.bid.expert.auction import BidAuction
from oddtrick.games.minnesota.expert import MinnesotaAuction
from oddtrick.games.solo.expert.auction import SoloAuction
from oddtrick.rules.deal import BIDDING
from tests.support.bid_positions import auction
from tests.support.positions import hands


def all_holding(*texts):
    """A deal for each hand, in which every seat has it."""
    return np.array([[as_bits(hands(text, "S")["S"], NEUTRAL)] * 4 for text in texts], np.int64)


def first_calls(kind, name, *texts, model=None):
    view = oddtrick.new_game(name, seed=0).view("S")
    worths = Bidders(kind.of(view), view, all_holding(*texts), model).worths(())
    return [kind.CALLS[number] for number in worths.argmax(axis=1)]


@pytest.mark.parametrize(
    ("kind", "name", "options"),
    [
        (BidAuction, "bid", {}),
        (BidAuction, "bid", {"min_bid": 1, "dealer_may_match": True}),
        (SoloAuction, "solo", {}),
    ],
)
def test_an_auction_goes_as_the_game_does_whoever_deals(kind, name, options):
    for seed in range(40):
        game, chance, calls = oddtrick.new_game(name, seed=seed, **options), random.Random(seed), ()
        while (view := game.view(game.turn or "S")).phase == BIDDING:
            turn = kind.of(view).turn(calls)
            assert in_turn(view)[turn.place] == view.seat
            assert tuple(np.array(kind.CALLS)[turn.handicaps < np.inf]) == view.legal_moves
            calls += (chance.choice(view.legal_moves[:3]),)
            game = game.play(calls[-1])
        bid, end = kind.of(view).after(calls), view.details
        assert isinstance(bid, Bid)
        assert (bid.call, bid.declarers(view)) == (
            (end.bid, end.declarers)
            if name == "solo"
            else (f"{end.level}{end.kind}", (end.bidder,))
        )


def test_the_tables_give_what_the_marks_add_up_to():
    view = oddtrick.new_game("bid", seed=0).view("S")
    held = [as_bits(oddtrick.new_game("bid", seed=n).view("S").hand, NEUTRAL) for n in range(20)]
    dealt, kinds = np.array(held, np.int64), BidAuction.of(view).kinds(view)
    for scale, orders in zip(shipped("bid").scales, kinds.values(), strict=True):
        added = [marks_of(dealt, order) @ scale.weights for order in orders]
        assert (scale.strengths(dealt, orders) == added).all()


def test_the_bidders_bid_what_their_hands_are_worth():
    up, down = first_calls(BidAuction, "bid", "KQJT9876.KQ.K.+BJ", "23456789.23.2.+BJ")
    assert (up[1:], down[1:]) == ("up", "down")
    solo = first_calls(SoloAuction, "solo", "5432.642.532.432", "J98.QT9.J98.T987")
    assert (solo[0].startswith("misere"), solo[1]) == (True, "pass")
    high_and_low = first_calls(
        MinnesotaAuction, "minnesota", "AKQJ.AK9.KQ8.QJ9", "5432.642.532.432"
    )
    assert high_and_low == ["high", "low"]


def test_a_bid_says_which_cards_its_bidder_is_likely_to_hold():
    def kings_less_twos(call):
        view = (game := auction("987.987.987.987", call)).view(game.turn)
        deals = deals_after(BidAuction.of(view), view, np.random.default_rng(0), 1)
        held = deals[:, view.seats.index(view.details.bidder)]
        return sum(
            (held >> 16 * suit + 11 & 1) - (held >> 16 * suit & 1) for suit in range(4)
        ).mean()

    assert kings_less_twos("5up") > 0.3
    assert kings_less_twos("5down") < -0.3


def test_it_says_so_when_it_passes_up_a_bid_for_fear_of_a_set():
    games = (oddtrick.new_game("bid", seed=seed).play("5down") for seed in range(30))
    views = (game.view(game.turn) for game in games)
    view, found = next((v, a) for v in views if (a := player.appraise(v, 0)).wary)
    assert max(each.worth for each in found.estimates) > found.estimates[0].worth
    assert "I dislike being set" in verdict(coach_for(view), found).summary


@pytest.mark.long
def test_bidders_can_be_learnt_from_nothing_and_stored(tmp_path):
    from oddtrick.arena.training.bidding import learn

    learnt = learn("minnesota", scale=0.1)
    learnt.save(tmp_path / "bidding.npz")
    model = Model.load(tmp_path / "bidding.npz")
    assert model.to_calls == pytest.approx(learnt.to_calls, abs=GRAIN / 2)
    strong, weak = "AKQJ.AK9.KQ8.QJ9", "5432.642.532.432"
    assert first_calls(MinnesotaAuction, "minnesota", strong, weak, model=model) == ["high", "low"]

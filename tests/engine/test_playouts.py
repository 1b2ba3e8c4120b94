"""The compiled playouts, against the rules themselves."""

from pathlib import Path

import numpy as np
import pytest

import oddtrick
from oddtrick.bots.expert.choices import equal_moves
from oddtrick.bots.expert.reading import card_play, reading_of
from oddtrick.bots.expert.trials import as_seen, coded
from oddtrick.engine.memory import aligned
from oddtrick.engine.networks.network import BIASES, MOST_FEATURES, THOUGHT
from oddtrick.engine.playouts import running
from oddtrick.engine.playouts.coding import CODES, as_bits, codes_of
from oddtrick.rules.registry import GAMES, rules_of
from oddtrick.rules.starting import open_card_play
from tests.support.positions import hands, play, play_out


def after(name, moves, seed=1, **options):
    return play(oddtrick.new_game(name, seed=seed, **options), moves)


def with_dogs(kind):
    for seed in range(200):
        game = oddtrick.new_game(
            "knockout", seed=seed, players=5, dogs_life=True, blind_dogs_life=True
        )
        while not (game := play_out(game, seed)).winners:
            game = game.next_deal()
            if getattr(game.view("P1").details, kind):
                return game.play("trumps:H")
    raise AssertionError(f"No {kind} in 200 games.")


def minnesota(colour):
    game = oddtrick.new_game("minnesota", seed=1)
    for _ in game.seats:
        game = game.play(next(card for card in game.legal_moves if card[0] in colour))
    return game


def last_draw(**options):
    dealt = hands("A52.K3.Q.T KQ.A42.J9.", "NS")
    return oddtrick.from_deal("german", dealt, stock=["S3", "C2"], **options)


STARTS = {
    "high": lambda: minnesota("SC"),
    "low": lambda: minnesota("HD"),
    "downtown": lambda: after("bid", "4down pass pass pass trumps:H"),
    "no-trump": lambda: after("bid", "4nt pass pass pass uptown", seed=2),
    "prop": lambda: after("solo", "prop cop pass pass"),
    "exact": lambda: after("solo", "solo pass pass pass", solo_target="exact"),
    "ouverte": lambda: after("solo", "misere_ouverte pass pass pass"),
    "slam": lambda: after("solo", "slam pass pass pass"),
    "general misère": lambda: after("solo", "pass pass pass pass", all_pass="general_misere"),
    "seven players": lambda: after("knockout", "", players=7),
    "dogs": lambda: with_dogs("dogs"),
    "blind dogs": lambda: with_dogs("blind"),
    "last draw": last_draw,
    "free play": lambda: last_draw(free_play_in_phase_one=True, scoring="all_26"),
}


def reading_for(game):
    return reading_of(game.view(game.seats[0]).game)


def laid_out(game):
    """The position as its mover sees it, and the true deal."""
    view, hands = game.view(game.turn), open_card_play(game).hands
    held = {card for hand in hands.values() for card in hand}
    spare = {*view.unseen, *view.set_aside} - held - {getattr(view.details, "face_up", None)}
    columns = (*hands.values(), spare - {view.turn_up})
    deal = np.array([[as_bits(cards, view.order) for cards in columns]])
    return as_seen(view, card_play(view), reading_for(game)), deal


def thoughts(game, position):
    return running.first_thoughts(reading_for(game).networks, position, int(position["turn"][0]))


def policys_move(game):
    view, instincts = game.view(game.turn), thoughts(game, laid_out(game)[0]).instincts
    if len(game.legal_moves) == 1:
        return game.legal_moves[0]
    names = {coded(view, move): move for move in game.legal_moves}
    return names.get(max(instincts, key=instincts.get), "blind")


def foreseen(game, horizon=running.TO_THE_END):
    position, deal = laid_out(game)
    everyone, randomness = range(deal.shape[1] - 1), np.random.default_rng(0)
    networks, first = reading_for(game).networks, [running.OWN_CHOICE]
    return running.play_out(networks, position, deal, first, randomness, horizon, everyone)


def deal_by_the_policy(start):
    games = [STARTS[start]()]
    while games[-1].turn:
        games.append(games[-1].play(policys_move(games[-1])))
    return games[:-1], games[-1]


@pytest.mark.parametrize("start", STARTS)
def test_from_every_position_a_playout_foresees_the_deal_that_its_moves_really_make(start):
    """The real moves are chosen from each seat's view, so a seat that peeked would differ too."""
    games, end = deal_by_the_policy(start)
    view = games[0].view(games[0].turn)
    counted = rules_of(view).tally(end._deal).tricks
    tricks = [counted.get(seat, 0) for seat in card_play(view).seats]
    assert all(foreseen(game).scored[0, 0].tolist() == tricks for game in games)


@pytest.mark.parametrize("start", STARTS)
def test_the_hidden_cards_change_no_instinct_and_no_belief(start):
    for game in deal_by_the_policy(start)[0][::3]:
        position, deal = laid_out(game)
        if not position["blind"][0]:
            blind = thoughts(game, position)
            position["hands"][0, : deal.shape[1] - 1], position["spare"] = deal[0, :-1], deal[0, -1]
            sighted = thoughts(game, position)
            assert sighted.instincts == blind.instincts
            assert (sighted.weights == blind.weights).all()
            assert blind.weights.min() > 0


@pytest.mark.parametrize("start", STARTS)
def test_the_critic_gives_odds_for_just_the_tricks_that_are_possible(start):
    for game in deal_by_the_policy(start)[0][::3]:
        position, odds = laid_out(game)[0][0], foreseen(game, horizon=0).odds[0, 0]
        assert odds.sum(axis=1) == pytest.approx(1)
        for total, row in zip(position["totals"], odds, strict=False):
            assert (
                total
                <= np.flatnonzero(row).min()
                <= np.flatnonzero(row).max()
                <= total + position["left"]
            )


@pytest.mark.parametrize("start", ["high", "downtown", "prop", "seven players"])
def test_in_the_play_the_policy_has_one_instinct_for_each_run_of_equal_cards(start):
    for game in deal_by_the_policy(start)[0][6:]:
        view, instincts = game.view(game.turn), thoughts(game, laid_out(game)[0]).instincts
        runs = [{coded(view, move) for move in run} for run in equal_moves(view)]
        assert [len(run & set(instincts)) for run in runs] == [1] * len(instincts)


@pytest.mark.parametrize("start", ["low", "downtown", "ouverte", "seven players", "last draw"])
def test_the_features_fit_the_room_that_they_have(start):
    for game in deal_by_the_policy(start)[0][::4]:
        (position, deal), networks = laid_out(game), reading_for(game).networks
        of_seat, of_all = aligned((2,), THOUGHT)
        running._first_thoughts(
            networks, position[0], int(position["turn"][0]), of_seat, np.empty((8, CODES))
        )
        moves, watched, three = np.array([running.OWN_CHOICE]), np.array([0]), position.repeat(3)
        results = np.empty((1, 1, 7), np.int64), np.empty((1, 1, 1, 27))
        running._play_out(
            networks, three, of_all, deal, np.zeros((1, 2)), moves, 26, watched, *results
        )
        for thought in (of_seat, of_all):
            assert thought["noted"] < MOST_FEATURES
            assert thought["next_row"] <= BIASES
            assert (thought["features"][: thought["noted"]] >= 0).all()


def test_beliefs_come_from_the_calls():
    game = after("bid", "5up pass pass pass trumps:H")
    while game.view(game.turn).phase != "play" or not game.view(game.turn).plays:
        game = game.play(policys_move(game))
    view, weights = game.view(game.turn), thoughts(game, laid_out(game)[0]).weights
    trumps = [codes_of(view.order)[card] for card in view.order.of_suit(view.unseen, "H")]
    bidders, partners = (weights[(view.seats.index(view.seat) + n) % 4] for n in (-1, 2))
    twos = [codes_of(view.order)[card] for card in view.unseen if card in ("S2", "D2", "C2")]
    assert (bidders / partners)[trumps].min() > 3 * (bidders / partners)[twos].max()


def test_all_the_weights_are_small():
    package = Path(oddtrick.__file__).parent
    files = list(package.rglob("*.npz"))
    assert sum(file.name == "weights.npz" for file in files) == len(GAMES)
    assert sum(file.stat().st_size for file in files) < 10_000_000

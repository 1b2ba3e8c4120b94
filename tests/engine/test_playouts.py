"""The compiled playouts, against the rules themselves."""

import numpy as np
import pytest

import oddtrick
from oddtrick.engine.playouts import running
from oddtrick.engine.playouts.coding import as_bits, codes_of
from oddtrick.engine.playouts.features import WEIGHTS
from oddtrick.engine.playouts.policy_roles import Role
from oddtrick.engine.playouts.setting import set_up
from oddtrick.rules.cards import is_card
from oddtrick.rules.registry import rules_of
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
    "classic": lambda: after("classic", ""),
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


def played_out(game):
    """The policy's move, and the tricks that it foresees for each seat."""
    view, opened = game.view(game.turn), open_card_play(game)
    opened = opened._replace(terms=rules_of(view).terms(view))
    if opened.terms.discards:
        opened = opened._replace(still_to_play=None)
    held = {card for hand in opened.hands.values() for card in hand}
    spare = {*view.unseen, *view.set_aside} - held - {getattr(view.details, "face_up", None)}
    columns = (*opened.hands.values(), spare - {view.turn_up})
    deal = np.array([[as_bits(cards, view.order) for cards in columns]])
    ends = running.play_out(set_up(opened), deal, [running.OWN_CHOICE], np.random.default_rng(0))
    names = {code: card for card, code in codes_of(view.order).items()}
    move = names.get(int(ends.first_moves[0]), "knock")
    if is_card(move) and view.seat in opened.terms.blind:
        move = "blind"
    return move, dict(zip(opened.seats, ends.taken[0, 0].tolist(), strict=True))


@pytest.mark.parametrize("start", STARTS)
def test_from_every_position_a_playout_foresees_the_deal_that_its_moves_really_make(start):
    game, foreseen = STARTS[start](), []
    while game.turn:
        move, tricks = played_out(game)
        foreseen.append(tricks)
        game = game.play(move)
    assert all(tricks == {seat: game.tricks[seat] for seat in tricks} for tricks in foreseen)


@pytest.mark.parametrize("start", STARTS)
def test_each_seat_in_a_playout_goes_by_its_own_knowledge_alone(start):
    game, turns = STARTS[start](), 0
    while game.turn:
        move, turns = played_out(game)[0], turns + 1
        if turns % 3 == 0:
            assert played_out(oddtrick.sample(game.view(game.turn), turns))[0] == move
        game = game.play(move)


def test_every_role_has_been_trained_on_the_present_features():
    weights = running.shipped_weights()
    assert weights.shape == (len(Role), WEIGHTS)
    assert weights.any(axis=1).all()


@pytest.mark.long
def test_training_learns_to_beat_an_untrained_pair():
    from oddtrick.arena.training.playouts.__main__ import blank_weights, rounded, study
    from oddtrick.arena.training.playouts.lessons import lessons

    randomness, weights = np.random.default_rng(0), blank_weights()
    for lesson in lessons():
        study(lesson._replace(deals=0.25 if lesson.starts_from else 1), weights, randomness)
    assert weights[..., 0].any(axis=1).all()
    weights[Role.DUCKING] = 0
    contest, deals, _ = next(lessons()).batch(randomness)
    start = set_up(contest)
    start["roles"][0, [1, 3]] = Role.DUCKING
    ends = running.play_out(start, deals, [running.OWN_CHOICE], randomness, rounded(weights))
    assert ends.taken[0][:, [0, 2]].sum(axis=1).mean() > 7

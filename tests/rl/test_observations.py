import random
import re
from pathlib import Path

import numpy as np
import pytest

import oddtrick
from oddtrick.rules.cards import is_card
from oddtrick.rules.registry import GAMES
from oddtrick.rules.seats import clockwise_from, left_of
from tests.rl.episodes import as_level
from tests.support.hidden_cards import with_hidden_cards_redealt
from tests.support.positions import play_out, positions

MANUAL = (Path(__file__).parents[2] / "docs/environment.md").read_text("utf-8")


def seen(env, view):
    return env.features(env.encode(view)["observation"])


def named(env, cells):
    """The moves whose cells are not 0, with their values."""
    return {env.move_of(action): cells[action] for action in np.flatnonzero(cells)}


def same(one, other):
    return all(np.array_equal(one[key], other[key]) for key in ("observation", "action_mask"))


def some_positions(name, step=5):
    return list(positions(oddtrick.new_game(name, seed=3), seed=3, steady=0.5))[::step]


@pytest.mark.parametrize("name", GAMES)
def test_redealing_the_hidden_cards_changes_no_observation(name):
    env, chance, changed = oddtrick.env(name), random.Random(0), 0
    env.reset(seed=1)
    for count, agent in enumerate(env.agent_iter()):
        game = env.game
        if game.deal_over:
            break
        if count % 4 == 0:
            for seat in (agent, left_of(agent, game.seats)):
                for redealt in (
                    with_hidden_cards_redealt(game, seat, chance),
                    oddtrick.sample(game.view(seat), seed=1),
                ):
                    assert same(env.encode(redealt.view(seat)), env.observe(seat))
                    changed += not all(
                        same(env.encode(redealt.view(s)), env.observe(s)) for s in game.seats
                    )
        env.step(as_level(env, oddtrick.bot("steady"))())
    assert changed > 20


@pytest.mark.parametrize("name", GAMES)
def test_the_hand_the_calls_and_the_play_can_be_read_back(name):
    env = oddtrick.env(name)
    for game in some_positions(name):
        for seat in game.seats:
            view, seats = game.view(seat), clockwise_from(seat, game.seats)
            parts = seen(env, view)
            assert set(named(env, parts["hand"])) == set(view.hand)
            assert set(named(env, env.encode(view)["action_mask"])) == set(view.legal_moves)
            assert set(named(env, parts["table"])) == set(view.trick)
            played = sorted(
                (parts["played_at"][card], seats[row], env.move_of(card))
                for row, card in np.argwhere(parts["played_by"])
            )
            assert [play[1:] for play in played] == list(view.played)
            calls = sorted(
                (parts["calls"][row, call], seats[row], env.move_of(54 + call))
                for row, call in np.argwhere(parts["calls"])
            )
            assert [call[1:] for call in calls] == [p for p in view.history if not is_card(p.move)]
            assert parts["tricks"].tolist() == [game.tricks[each] for each in seats]
            assert seats[parts["dealer"].argmax()] == game.dealer


@pytest.mark.parametrize("name", GAMES)
def test_moving_every_player_one_seat_round_changes_no_observation(name):
    env = oddtrick.env(name)
    for game in some_positions(name, step=9):
        record = game.record()
        (deal,) = record["deals"]
        deal["dealer"] = left_of(deal["dealer"], game.seats)
        deal["hands"] = {left_of(seat, game.seats): hand for seat, hand in deal["hands"].items()}
        moved = oddtrick.from_record(record)
        for seat in game.seats:
            view = moved.view(left_of(seat, game.seats))
            assert same(env.encode(view), env.encode(game.view(seat)))


@pytest.mark.parametrize("name", GAMES)
def test_every_detail_is_observed_and_every_feature_documented(name):
    env, game = oddtrick.env(name), oddtrick.new_game(name, seed=1)
    view = game.view(game.turn)
    assert tuple(GAMES[name].rules.DETAILS) == getattr(view.details, "_fields", ())
    features = [part for part in seen(env, view) if not part.startswith("counters.")]
    assert [part for part in features if f"`{part.removeprefix('details.')}`" not in MANUAL] == []


@pytest.mark.parametrize("name", GAMES)
def test_the_numbering_and_the_sizes_are_those_of_the_manual(name):
    env = oddtrick.env(name)
    (row,) = re.findall(rf"^\| `{name}` \|(.*)\|$", MANUAL, re.MULTILINE)
    actions, calls, size, _ = row.split("|")
    space = env.observation_space(env.possible_agents[0])
    assert space["action_mask"].shape == (int(actions),)
    assert space["observation"].shape == (int(size.replace(",", "")),)
    numbered = re.findall(r"(\d+) `(\S+)`", calls)
    assert bool(numbered) == bool(GAMES[name].rules.CALLS)
    assert [(number, env.move_of(int(number))) for number, _ in numbered] == numbered
    assert [env.move_of(n) for n in (0, 12, 13, 51, 52, 53)] == ["SA", "S2", "HA", "C2", "BJ", "LJ"]
    assert [env.action_of(env.move_of(n)) for n in range(int(actions))] == [*range(int(actions))]


def test_a_trick_in_progress_and_the_score():
    hands = {"N": ["H4", "C2"], "E": ["H9", "C3"], "S": ["HJ", "C4"], "W": ["S3", "C5"]}
    game = oddtrick.from_deal("classic", hands, dealer="N", trumps="S", scores={"N": 2, "S": 2})
    env = oddtrick.env()
    parts = seen(env, game.play("H9").play("HJ").play("S3").view("N"))
    assert named(env, parts["winning"]) == {"S3": 1}
    assert named(env, parts["played_at"]) == {"H9": 1, "HJ": 2, "S3": 3}
    assert (parts["led"].tolist(), parts["trumps"].tolist()) == ([0, 1, 0, 0], [1, 0, 0, 0])
    assert np.argwhere(parts["shown_out"]).tolist() == [[3, 1]]
    assert (parts["side"].tolist(), parts["scores"].tolist()) == ([1, 0, 1, 0], [2, 0, 2, 0])
    assert (parts["turn"].tolist(), parts["hand_sizes"].tolist()) == ([1, 0, 0, 0], [2, 1, 1, 1])
    assert (parts["set_aside"].sum(), parts["phase"].tolist()) == (44, [0, 0, 0, 1, 0])


def test_bid_whist_shows_its_ranks_and_its_kitty_but_the_discards_only_to_the_bidder():
    env, game = oddtrick.env("bid"), oddtrick.new_game("bid", seed=1)
    for move in ("4down", "pass", "pass", "pass", "trumps:H"):
        game = game.play(move)
    discard = game.legal_moves[0]
    bidder, other = (seen(env, game.play(discard).view(seat)) for seat in "SW")
    ranks = named(env, other["rank"])
    assert [ranks[card] for card in ("SK", "S2", "SA", "LJ", "BJ")] == [1, 12, 13, 14, 15]
    assert (other["details.level"], other["details.kind"].tolist()) == (4, [0, 1, 0])
    assert other["details.bidder"].tolist() == [0, 0, 0, 1]
    assert set(named(env, other["details.kitty"])) == set(game.record()["deals"][0]["stock"])
    assert (named(env, bidder["set_aside"]), named(env, other["set_aside"])) == ({discard: 1}, {})
    assert other["phase"].tolist() == [0, 0, 1, 0, 0]


def test_an_open_misere_is_seen():
    env, game = oddtrick.env("solo"), oddtrick.new_game("solo", seed=1)
    for move in ("misere_ouverte", "pass", "pass", "pass"):
        game = game.play(move)
    while not game.view("N").past_tricks:
        game = game.play(game.legal_moves[-1])
    assert set(named(env, seen(env, game.view("N"))["exposed"][2])) == set(game.view("S").hand)


def test_german_whist_keeps_the_order_of_the_draws():
    env, view = oddtrick.env("german"), play_out(oddtrick.new_game("german", seed=1)).view("S")
    parts = seen(env, view)
    draws, prizes = named(env, parts["details.own_draws"]), parts["details.prizes"]
    assert tuple(sorted(draws, key=draws.get)) == view.details.own_draws
    places = [prizes["SN".index(seat), env.action_of(card)] for seat, card in view.details.prizes]
    assert places == list(range(1, 14))


def test_features_come_from_a_stack_too_and_another_tables_view_is_refused():
    env = oddtrick.env("knockout", players=3)
    env.reset(seed=1)
    stack = np.stack([env.observe(agent)["observation"] for agent in env.agents[:2]])
    assert env.features(stack)["played_by"].shape == (2, 3, 54)
    assert env.features(stack)["counters.cards"].tolist() == [[7] * 3] * 2
    with pytest.raises(oddtrick.OddtrickError, match="3 players, but the view is of knockout"):
        env.encode(oddtrick.new_game("knockout").view("P1"))
    with pytest.raises(oddtrick.OddtrickError, match=r'Pass an observation\'s \["observation"\]'):
        env.features(env.observe("P1"))

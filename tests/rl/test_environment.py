import copy
import json
import pickle
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import oddtrick
from oddtrick import IllegalMove, OddtrickError
from oddtrick.arena.boards import Board
from oddtrick.arena.terms import MatchTerms
from oddtrick.rules.registry import GAMES
from tests.rl.episodes import as_level, at_random, finish, rewards
from tools.site.archives import _is_used

ROOT = Path(__file__).parents[2]
CLUB = oddtrick.bot("club")


def started(game="classic", seed=1, **options):
    env = oddtrick.env(game, **options)
    env.reset(seed=seed)
    return env


@pytest.mark.parametrize("game", GAMES)
def test_the_mean_reward_of_the_sides_is_the_arenas_edge_on_the_same_cards(game, monkeypatch):
    terms = MatchTerms("club", "steady", boards=1, seed=1, game=game)
    for seed in (1, 3):
        start, gains = started(game, seed).game, []
        for side in terms.rules.scoring_sides:
            env = started(game, seed, opponents={s: "steady" for s in start.seats if s not in side})
            (gain,) = set(rewards(env, as_level(env, CLUB)).values())
            gains.append(gain)
        monkeypatch.setattr(MatchTerms, "deal", lambda *_, start=start: start)
        assert np.mean(gains) == pytest.approx(Board(terms, 0).play().edge)
        assert any(gains)


def test_a_deal_pays_the_tricks_over_six_and_a_half():
    env = started()
    ends = finish(env, at_random(env))
    gain = env.game.tricks["N"] + env.game.tricks["S"] - 6.5
    assert ends == {seat: (gain if seat in "NS" else -gain, True, False) for seat in "NESW"}


def test_a_match_pays_only_for_winning_it():
    env = started(episode="match", opponents="random")
    assert finish(env, as_level(env, CLUB)) == dict.fromkeys("NS", (0.5, True, False))
    assert len(env.game.record()["deals"]) > 1


def test_a_match_that_nobody_bids_in_is_truncated():
    env = started("solo", episode="match", max_deals=3)
    assert finish(env, lambda: env.action_of("pass")) == dict.fromkeys("NESW", (0, False, True))
    assert len(env.game.record()["deals"]) == 3


def test_knockouts_players_knock_play_blind_and_are_paid_at_the_end_though_out():
    env, offered = oddtrick.env("knockout", players=7, blind_dogs_life=True), set()
    choose = at_random(env)

    def watchfully():
        offered.update(moves := set(map(env.move_of, env.legal_actions())))
        if "blind" in moves:
            parts = env.features(env.last()[0]["observation"])
            assert (parts["hand"].sum(), parts["details.blind"][0]) == (0, 1)
        return choose()

    for seed in range(4):
        env.reset(seed=seed)
        gains = rewards(env, watchfully)
        assert gains == pytest.approx({s: (s in env.game.winners) - 1 / 7 for s in env.game.seats})
    assert {"knock", "blind"} <= offered


def test_opponents_play_on_to_the_end_once_the_agent_is_out():
    env = started("knockout", seed=2, opponents="steady", players=7)
    assert finish(env, at_random(env)) == {"P1": (pytest.approx(-1 / 7), True, False)}
    assert env.game.winners
    assert not env.game.record()["deals"][-1]["hands"].get("P1")


def test_opponents_move_first_and_the_dealer_varies_from_seed_to_seed():
    env, before = oddtrick.env(opponents=dict.fromkeys("NEW", "steady")), set()
    for seed in range(20):
        env.reset(seed=seed)
        assert (env.agents, env.agent_selection) == (["S"], "S")
        before.add(len(env.game.view("S").trick))
    assert before == {0, 1, 2, 3}


def test_a_seed_repeats_a_run_of_episodes_and_the_opponents_change_no_cards():
    def run(env, seed):
        records = []
        for each in (seed, None, None):
            env.reset(seed=each)
            finish(env, lambda: env.legal_actions()[0])
            records += env.game.record()["deals"]
        return records

    env = oddtrick.env(opponents="random")
    first, again, other = run(env, 1), run(env, np.int64(1)), run(env, 2)
    assert first == again
    assert len({str(deal["hands"]) for deal in first + other}) == 6
    assert [deal["hands"] for deal in run(oddtrick.env(), 1)] == [deal["hands"] for deal in first]


def test_an_opponent_may_be_a_name_a_factory_a_bot_or_a_policy():
    seeds = []

    def factory(seed):
        seeds.append(seed)
        return oddtrick.bot("random", seed)

    first_card = oddtrick.env("solo").as_bot(lambda seen: seen["action_mask"].argmax())
    for bot in ("oddtrick.bots.simple_bots:ClubBot", "expert", CLUB, type(CLUB)):
        env = started("solo", opponents={"e": factory, "S": bot, "W": first_card})
        assert env.agents == ["N"]
        env.step(env.legal_actions()[0])
    assert list(finish(env, at_random(env))) == ["N"]
    env.reset()
    assert (len(seeds), len(set(seeds))) == (5, 2)


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (53, r"Action 53 is LJ\. .* does not hold LJ\. The legal actions are \d+, "),
        (54, "An action is an integer from 0 to 53, not 54"),
        (-1, "not -1"),
        (1.0, r"not 1\.0"),
        (True, "not True"),
        (None, "not None"),
        (np.array([1, 2]), "not array"),
        ("SA", r"action_of\(move\)"),
    ],
)
def test_an_illegal_action_is_refused_and_loses_nothing(action, message):
    env, untroubled = started(opponents="random"), started(opponents="random")
    with pytest.raises(IllegalMove, match=message):
        env.step(action)
    assert finish(env, at_random(env)) == finish(untroubled, at_random(untroubled))
    assert env.game == untroubled.game


@pytest.mark.parametrize(
    ("answer", "message"),
    [(SimpleNamespace(move="BJ"), "made an illegal move, 'BJ'"), ("SA", "has no .move")],
)
def test_an_opponents_fault_is_named_as_its_own_and_undoes_the_step(answer, message):
    bot = SimpleNamespace(advise=CLUB.advise)
    env = started(opponents=dict.fromkeys("ESW", bot))
    before, bot.advise = env.game, lambda view: answer
    with pytest.raises(OddtrickError, match=f"The opponent in seat [ESW] .*{message}") as caught:
        env.step(env.legal_actions()[0])
    assert not isinstance(caught.value, IllegalMove)
    assert (env.game, env.agent_selection) == (before, "N")


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("bridge", {}, "There is no game 'bridge'"),
        ("classic", {"jokers": 1}, "There is no option 'jokers'"),
        ("classic", {"seed": 1}, r"reset\(seed"),
        ("classic", {"episode": "trick"}, "Choose from: deal, match"),
        ("knockout", {"episode": "deal"}, "must be a match"),
        ("classic", {"max_deals": 0}, "max_deals must be a whole number"),
        ("classic", {"render_mode": "rgb_array"}, "Choose from: ansi, human"),
        ("classic", {"opponents": "master"}, "There is no bot 'master'"),
        ("classic", {"opponents": ["club"]}, "An opponent is a bot's name"),
        ("classic", {"opponents": str}, r"has no advise\(view\)"),
        ("german", {"opponents": {"E": "club"}}, "There is no seat 'E'"),
        ("german", {"opponents": {"N": "club", "S": "club"}}, "Leave at least one"),
    ],
)
def test_a_bad_setting_is_refused_by_name(game, options, message):
    with pytest.raises(OddtrickError, match=message):
        oddtrick.env(game, **options).reset()


def test_calls_out_of_turn_say_what_to_do():
    env = oddtrick.env(opponents="steady")
    for call in (env.last, env.agent_iter, lambda: env.step(0), lambda: env.observe("N")):
        with pytest.raises(OddtrickError, match=r"Call reset\(\)"):
            call()
    env.reset(seed=1)
    with pytest.raises(OddtrickError, match=r"There is no agent 'E'\. Choose from: N, S"):
        env.observe("E")
    with pytest.raises(OddtrickError, match="There is no move 'pass'"):
        env.action_of("pass")
    while not env.game.deal_over:
        env.step(env.legal_actions()[0])
    with pytest.raises(IllegalMove, match="only action is None"):
        env.step(0)
    assert list(finish(env, None)) == ["N", "S"]
    for call in (env.last, lambda: env.step(None)):
        with pytest.raises(OddtrickError, match=r"Call reset\(\)"):
            call()


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_by_itself(copied):
    env = started("bid", opponents="random")
    twin = copied(env)
    assert np.array_equal(twin.last()[0]["observation"], env.last()[0]["observation"])
    assert finish(twin, at_random(twin)) == finish(env, at_random(env))


def test_the_text_shows_the_agents_own_cards_and_no_hidden_ones(capsys):
    env = started("bid", render_mode="ansi")
    env.step(env.action_of("4up"))
    text, agent = env.render(), env.agent_selection
    assert text.startswith(f"bid, as {agent} sees it: {agent} to move\n")
    assert all(part in text for part in (" 4up\n", "Level: 4\n", "Actions: 54=pass 65=4down"))
    assert {*text.split()} & {*env.game.view(agent).pack} == {*env.game.view(agent).hand}
    assert capsys.readouterr().out == ""
    started("bid", render_mode="human").step(env.action_of("4up"))
    assert capsys.readouterr().out.endswith(f"\n\n{text}\n\n")


def test_without_the_extra_the_call_says_what_to_install(monkeypatch):
    monkeypatch.delitem(sys.modules, "oddtrick.rl.environment", raising=False)
    monkeypatch.setitem(sys.modules, "gymnasium", None)
    with pytest.raises(OddtrickError, match=r"pip install '\.\[rl\]'"):
        oddtrick.env()


def test_the_static_site_leaves_the_environment_out():
    assert _is_used("oddtrick/rules/game.py")
    assert not _is_used("oddtrick/rl/environment.py")


@pytest.mark.long
def test_the_example_learns_to_beat_random_in_the_arena(tmp_path):
    example = shutil.copy(ROOT / "examples/train_agent.py", tmp_path)
    options = ["--rounds", "5", "--boards", "40", "--seed", "1", "--workers", "1", "--json"]
    result = json.loads(subprocess.check_output([sys.executable, example, *options]))
    assert result["edge"] > result["ci95"]

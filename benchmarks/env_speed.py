"""Steps a second of `oddtrick.env`, beside OpenSpiel's `oh_hell` driven from Python.

A step is one player's random legal move. Dealing is in the time, but is no step.
"""

import random
import statistics
import time
from collections.abc import Callable
from functools import partial

import pyspiel
from open_spiel.python import rl_environment

import oddtrick
from oddtrick.rl.environment import Environment
from oddtrick.rules.registry import GAMES

ROUNDS, STEPS = 5, 4000
OH_HELL = pyspiel.load_game("oh_hell", {"players": 4, "num_tricks_fixed": 12})  # 52 steps, as whist

Episode = Callable[[random.Random], int]  # plays one, and gives its number of steps


def oddtrick_episode(env: Environment, observe: bool, chance: random.Random) -> int:
    steps = 0
    env.reset(seed=chance.getrandbits(32))
    for _ in env.agent_iter():
        _, _, terminated, truncated, _ = env.last(observe)
        if terminated or truncated:
            env.step(None)
        else:
            env.step(chance.choice(env.legal_actions()))
            steps += 1
    return steps


def bare_state_episode(observe: bool, chance: random.Random) -> int:
    state, steps = OH_HELL.new_initial_state(), 0
    while not state.is_terminal():
        if not state.is_chance_node():  # whose outcomes, in this game, are equally likely
            steps += 1
            if observe:
                state.information_state_tensor()
                state.legal_actions_mask()
        state.apply_action(chance.choice(state.legal_actions()))
    return steps


def rl_environment_episode(env: rl_environment.Environment, chance: random.Random) -> int:
    now, steps = env.reset(), 0
    while not now.last():
        legal = now.observations["legal_actions"][now.observations["current_player"]]
        now, steps = env.step([chance.choice(legal)]), steps + 1
    return steps


def steps_a_second(episode: Episode, seed: int) -> float:
    chance, steps, start = random.Random(seed), 0, time.process_time()
    while steps < STEPS:
        steps += episode(chance)
    return steps / (time.process_time() - start)


if __name__ == "__main__":
    episodes: dict[str, Episode] = {}
    for observe, label in ((False, "without observations"), (True, "with observations")):
        for name in GAMES:
            episodes[f"{name}, {label}"] = partial(oddtrick_episode, oddtrick.env(name), observe)
        episodes[f"oh_hell's bare state, {label}"] = partial(bare_state_episode, observe)
    wrapped = rl_environment.Environment(OH_HELL)
    episodes["oh_hell's rl_environment"] = partial(rl_environment_episode, wrapped)
    rounds = [
        {label: steps_a_second(episode, seed) for label, episode in episodes.items()}
        for seed in range(ROUNDS)
    ]
    print(f"Steps a second of CPU time: the median of {ROUNDS} rounds, and their range")
    for label in episodes:
        rates = [each[label] for each in rounds]
        print(
            f"  {label}: {statistics.median(rates):,.0f} ({min(rates):,.0f} to {max(rates):,.0f})"
        )
    print(f"oh_hell's observation has {OH_HELL.information_state_tensor_size():,} numbers")

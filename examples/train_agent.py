"""Trains North and South to beat `random` at classic whist, and enters them in the arena.

    python examples/train_agent.py [--rounds 100] [any option of `oddtrick arena`]

The policy rates each legal card by a few facts, with a row of weights for each situation. It
learns by REINFORCE. Each deal is played several times, so that the luck of the cards cancels.
"""

import argparse
import subprocess
import sys
from pathlib import Path

import numpy as np

import oddtrick

HERE = Path(__file__).resolve()
WEIGHTS = HERE.with_suffix(".npy")
DEALS, REPEATS, RATE = 10, 4, 0.3  # deals in a round, plays of each deal, and the size of a step
SITUATIONS, FACTS = 8, 6
PARTNER = 2  # seats are counted clockwise from the observer's

env = oddtrick.env("classic", opponents="random")


def describe(observation):
    """The legal actions, a row of facts for each, and the number of the situation."""
    seen = env.features(observation["observation"])
    cards = np.flatnonzero(observation["action_mask"])
    suit, rank = cards // 13, seen["rank"][cards]
    trump, height = seen["trumps"][suit], (rank - 7) / 6
    length = seen["hand"][:52].reshape(4, 13).sum(axis=1)[suit] / 4
    place, best = int(seen["table"].sum()), seen["winning"].argmax()
    wins = np.where(suit == best // 13, rank > seen["rank"][best], trump) * (place > 0)
    partner_is_winning = int(seen["played_by"][PARTNER] @ seen["winning"])
    facts = np.array([height, trump, length, wins, wins * height, trump * height]).T
    return cards, facts, 2 * place + partner_is_winning


def play(weights, seed, rng):
    """One deal: the reward, and the gradient of the log of the chance of playing it that way."""
    gradient = np.zeros_like(weights)
    env.reset(seed=seed)
    for _ in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        if terminated or truncated:
            env.step(None)
            continue
        cards, facts, situation = describe(observation)
        ratings = facts @ weights[situation]
        odds = np.exp(ratings - ratings.max())
        chosen = (ratings + rng.gumbel(size=len(cards))).argmax()  # a draw with those odds
        gradient[situation] += facts[chosen] - odds @ facts / odds.sum()
        env.step(cards[chosen])
    return reward, gradient  # partners have the same reward


def train(rounds):
    rng, weights = np.random.default_rng(0), np.zeros((SITUATIONS, FACTS))
    mean_square, recent = np.zeros_like(weights), []
    for done in range(1, rounds + 1):
        step = np.zeros_like(weights)
        for seed in range(done * DEALS, (done + 1) * DEALS):
            plays = [play(weights, seed, rng) for _ in range(REPEATS)]
            recent.append(np.mean([reward for reward, _ in plays]))
            step += sum((reward - recent[-1]) * gradient for reward, gradient in plays)
        mean_square += (step**2 - mean_square) / min(done, 20)
        weights += RATE * step / (np.sqrt(mean_square) + 1e-8)
        if done % 20 == 0:
            print(f"Round {done}: {np.mean(recent):+.2f} tricks a deal", flush=True)
            recent.clear()
    return weights


def make(seed):
    """What the arena calls for each seat. This bot always plays the card that it rates best."""
    weights = np.load(WEIGHTS)

    def policy(observation):
        cards, facts, situation = describe(observation)
        return cards[(facts @ weights[situation]).argmax()]

    return env.as_bot(policy)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=100)
    ours, for_the_arena = parser.parse_known_args()
    np.save(WEIGHTS, train(ours.rounds))
    arena = [sys.executable, "-m", "oddtrick", "arena", f"{HERE.stem}:make", "random"]
    sys.exit(subprocess.run([*arena, *for_the_arena], cwd=HERE.parent).returncode)

"""Playing an environment to its end."""

import random


def at_random(env, seed=0):
    chance = random.Random(seed)
    return lambda: chance.choice(env.legal_actions())


def finish(env, choose):
    """Each agent's last reward, and whether it was terminated and truncated."""
    ends = {}
    for agent in env.agent_iter():
        _, reward, terminated, truncated, _ = env.last(observe=False)
        if terminated or truncated:
            ends[agent] = reward, terminated, truncated
            env.step(None)
        else:
            assert (agent, reward) == (env.game.turn, 0)
            env.step(choose())
    return ends


def rewards(env, choose):
    return {agent: reward for agent, (reward, _, _) in finish(env, choose).items()}


def as_level(env, bot):
    return lambda: env.action_of(bot.advise(env.game.view(env.agent_selection)).move)

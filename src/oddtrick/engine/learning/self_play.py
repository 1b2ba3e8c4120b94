"""The policy and the critic learn from each other.

The critic judges the position after every card that the policy could play, and the policy's
ratings move towards those verdicts. The policy sees one hand, so over many deals it learns what
each card is worth on average. The critic in turn learns from how the deal went on.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from oddtrick.engine.compiling import inner
from oddtrick.engine.learning.compiling import numba_compiled
from oddtrick.engine.learning.dealing import deal
from oddtrick.engine.learning.gradients import Pupil, learn, wish_for
from oddtrick.engine.memory import aligned
from oddtrick.engine.networks.critic import VERDICT, expected_tricks
from oddtrick.engine.networks.network import THOUGHT, Thought
from oddtrick.engine.networks.policy import choose_card, favourite, rate_cards, set_odds
from oddtrick.engine.networks.position import (
    CLUB,
    POLICY,
    POSITION,
    Position,
    play_on,
    top_of_run,
)
from oddtrick.engine.networks.rng import fraction, pick


class Tuning(NamedTuple):
    temperature: float  # tricks for each point of rating
    trace: float = 0.7  # how far a later surprise counts against an earlier verdict (TD's λ)
    hindsight: float = 0.3  # how far such surprises also teach the policy
    focus: float = 0.7  # below 1, unlikely cards get more of the teaching than of the play
    curiosity: float = 0.02  # the share of cards played at random, for the critic to see
    convention: float = 0.01  # tricks of credit for playing `club`'s card


_STEP = np.dtype(
    [
        ("after", POSITION),
        ("side", np.int64),  # of the mover
        ("choice", np.int64),  # -1 where another style moved
        ("curious", np.bool_),
        ("conventional", np.int64),  # the choice that `club` would make
        ("worths", np.float64, 13),  # by choice, to the mover's side
        ("before", np.float64),  # side 0's tricks, as expected before the card
        ("verdict", np.float64),  # and after it
    ],
    align=True,
)


class Notes(NamedTuple):
    """Room for one deal: each step, with the policy's thought and the critic's."""

    steps: NDArray[Any]
    plans: NDArray[Any]
    verdicts: NDArray[Any]


def blank_notes() -> Notes:
    return Notes(np.zeros(53, _STEP), aligned((53,), THOUGHT), aligned((53,), THOUGHT))


@numba_compiled
def play_and_learn(
    networks: NDArray[np.float32],
    policy: Pupil,
    critic: Pupil,
    positions: NDArray[Any],
    notes: Notes,
    tuning: Tuning,
) -> float:
    """Play a deal in each blank position. Gives the critic's mean squared surprise."""
    surprises, total_steps = 0.0, 0
    for position in positions:
        deal(position)
        count = 0
        while position.left:
            step = notes.steps[count]
            step.side, step.choice, step.curious = position.turn & 1, -1, False
            if position.styles[position.turn] == POLICY:
                card = _weigh_all(networks, critic, position, notes, count, tuning)
            else:
                card = choose_card(networks, position, notes.plans[count])
            play_on(position, card)
            step.after = position
            step.verdict = expected_tricks(critic.network, position, notes.verdicts[count], 0)
            _settle(step, notes.plans[count])
            count += 1

        surprise = 0.0  # for side 0: how much better the deal went on than the verdict said
        for number in range(count - 1, -1, -1):
            step = notes.steps[number]
            if step.after.left:
                critic.wishes[VERDICT, 0] = -surprise if step.after.turn & 1 else surprise
                learn(critic, notes.verdicts[number])
            if step.choice >= 0:
                _teach(policy, notes.plans[number], step, surprise, tuning)
            surprises += surprise**2
            carried = 0 if step.curious else tuning.trace * surprise
            surprise = step.before - notes.steps[max(number - 1, 0)].verdict + carried
        total_steps += count
    return surprises / total_steps


@inner
def _weigh_all(
    networks: NDArray[np.float32],
    critic: Pupil,
    position: Position,
    notes: Notes,
    number: int,
    tuning: Tuning,
) -> int:
    """Pick the policy's card, and get a verdict on each of the others."""
    step, plan, scratch = notes.steps[number], notes.plans[number], notes.verdicts[number]
    rate_cards(networks[POLICY], position, plan, True)
    set_odds(plan, 1.0)
    step.curious = fraction(position) < tuning.curiosity
    step.choice = pick(position, plan.odds, plan.choices)
    if step.curious:
        step.choice = int(plan.choices * fraction(position))
    for choice in range(plan.choices):
        if choice != step.choice:
            step.after = position
            play_on(step.after, plan.cards[choice])
            step.worths[choice] = expected_tricks(critic.network, step.after, scratch, step.side)
    step.conventional = -1
    if tuning.convention:
        rate_cards(networks[CLUB], position, scratch, False)
        usual = top_of_run(position, scratch.cards[favourite(scratch)])
        for choice in range(plan.choices):
            if top_of_run(position, plan.cards[choice]) == usual:
                step.conventional = choice
    return int(plan.cards[step.choice])


@inner
def _settle(step: Any, plan: Thought) -> None:
    step.before = step.verdict
    if step.choice >= 0:
        step.worths[step.choice] = 13 - step.verdict if step.side else step.verdict
        mean = 0.0
        for choice in range(plan.choices):
            mean += plan.odds[choice] * step.worths[choice]
        step.before = 13 - mean if step.side else mean


@inner
def _teach(policy: Pupil, plan: Thought, step: Any, surprise: float, tuning: Tuning) -> None:
    """At rest, a card's rating is its mean worth over the temperature, give or take a constant."""
    luck = 0 if step.curious else tuning.hindsight * (-surprise if step.side else surprise)
    for choice in range(plan.choices):
        wish_for(policy, plan, choice, luck * ((choice == step.choice) - plan.odds[choice]))
        credit = tuning.convention * (choice == step.conventional)
        step.worths[choice] += credit - tuning.temperature * plan.ratings[choice]
    set_odds(plan, tuning.focus)
    mean = 0.0
    for choice in range(plan.choices):
        mean += plan.odds[choice] * step.worths[choice]
    for choice in range(plan.choices):
        wish_for(policy, plan, choice, plan.odds[choice] * (step.worths[choice] - mean))
    learn(policy, plan)

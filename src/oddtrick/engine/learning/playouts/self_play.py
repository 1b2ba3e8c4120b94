"""A game's policy, critic and belief network learn from the same deals.

The method is that of `learning.self_play`, with the odds of each number of tricks in place of their
mean. Some seats play as `club` does, or loosely, so that all three networks meet such play. The
critic still learns what the policy would have made of each position.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from oddtrick.engine.bits import lowest
from oddtrick.engine.compiling import inner
from oddtrick.engine.learning.compiling import numba_compiled
from oddtrick.engine.learning.gradients import Pupil, learn, wish_for
from oddtrick.engine.learning.playouts.dealing import DICE, MOST_MOVES, Dice, Start, deal
from oddtrick.engine.learning.playouts.guessing import study
from oddtrick.engine.memory import aligned
from oddtrick.engine.networks.network import MOST_CHOICES, THOUGHT, Network, Thought
from oddtrick.engine.networks.policy import favourite, set_odds
from oddtrick.engine.networks.rng import fraction, pick
from oddtrick.engine.playouts.coding import CODES, Floats
from oddtrick.engine.playouts.critic import (
    BLUNTEST,
    CENTRE,
    SHARPEST,
    SHARPNESS,
    VERDICT,
    bell_for,
    forecast,
    judge,
    total_for,
    units_for,
)
from oddtrick.engine.playouts.policy import play_forced, rate_moves, top_of_run
from oddtrick.engine.playouts.position import MOST_SEATS, MOST_TRICKS, POSITION, Position, make_move

_OWN, _CLUB, _LOOSE = range(3)  # styles of play
_STYLES = np.array([0.72, 0.2, 0.08])
_LOOSENESS = 0.2  # scales the policy's ratings down
_CURIOSITY = 0.02  # the share of moves made at random
_FALSE_CARDS = 0.05  # the share of cards that are the top of their run, whatever the custom
_TRACE = 0.8  # how far a later surprise counts against an earlier verdict (TD's λ)
_HINDSIGHT = 0.3  # how far such surprises also teach the policy
_FOCUS = 0.6  # below 1, unlikely cards get more of the teaching than of the play
_LEAST_WEIGHT = 0.1  # a card with less of the teaching gets this much, now and then
_CONVENTION = 0.012  # of credit for playing `club`'s card, which keeps the policy readable
_CONSULTED = 0.4  # the share of turns at which that credit is paid, for them all
_FIRST_VERDICT = 2.0  # counts for more, since calls are chosen by it
_BYSTANDER = 0.1  # and one about a side that nobody's aim is about counts for less
_WAITING = 0.2  # the share of beliefs that are any seat's, and not the mover's

_VERDICTS = (MOST_SEATS, MOST_TRICKS + 1)  # by seat judged, and by its side's tricks
_STEP = np.dtype(
    [
        ("after", POSITION),
        ("seat", np.int64),
        ("choice", np.int64),
        ("is_own", np.bool_),  # whether the policy made it
        ("trace", np.float64),
        ("luck", np.float64),  # how much better the deal went on for the mover than it looked
        ("weights", np.float64, MOST_CHOICES),  # by choice, its share of the teaching
        ("worths", np.float64, MOST_CHOICES),  # to the mover
        ("before", np.float64, _VERDICTS),  # as expected of the policy's move
        ("verdict", np.float64, _VERDICTS),  # after the move that was made
    ],
    align=True,
)


class School(NamedTuple):
    policy: Pupil
    critic: Pupil
    belief: Pupil
    understudy: Network


class Notes(NamedTuple):
    """Room for one deal: each step, with the policy's thought and the critic's.

    The last of each is scratch space.
    """

    steps: NDArray[Any]
    plans: NDArray[Any]
    verdicts: NDArray[Any]
    styles: NDArray[np.int64]
    surprise: Floats
    places: Floats
    sums: Floats
    dice: NDArray[Any]


def blank_notes(random: np.random.Generator) -> Notes:
    dice, steps = np.zeros(1, DICE), MOST_MOVES + 2
    dice["rng"] = random.integers(2**64, dtype=np.uint64)
    return Notes(
        steps=np.zeros(steps, _STEP),
        plans=aligned((steps,), THOUGHT),
        verdicts=aligned((steps,), THOUGHT),
        styles=np.zeros(MOST_SEATS, np.int64),
        surprise=np.zeros(_VERDICTS, np.float64),
        places=np.zeros((MOST_SEATS + 1, CODES), np.float64),
        sums=np.zeros(MOST_SEATS + 1, np.float64),
        dice=dice,
    )


@numba_compiled
def play_and_learn(
    school: School, starts: NDArray[Any], notes: Notes, temperature: float, studied: float
) -> tuple[float, float]:
    """Play a deal from each start, which uses it up. Beliefs learn from a share of the positions.

    Gives the critic's mean squared surprise, and the mean log-likelihood of a card's place.
    """
    dice, steps = notes.dice[0], notes.steps
    surprises, verdicts, likelihood, beliefs = 0.0, 0, 0.0, 0
    for start in starts:
        position = start.position
        is_sensible = deal(start, position, dice)
        for seat in range(position.seats):
            notes.styles[seat] = pick(dice, _STYLES, len(_STYLES))
        steps[0].after = position
        _look_ahead(school.critic.network, start, steps[0], notes.verdicts[0])
        count = 1
        while steps[count - 1].after.left:
            _take_turn(school, start, steps[count - 1].after, notes, count)
            count += 1
        # One network at a time, since the processor's cache holds no more.
        surprises += _look_back(school.critic, start, notes, count)
        verdicts += count
        for number in range(1, count):
            _teach_policy(school.policy, notes.plans[number], steps[number], temperature)
        for number in range(count - 1 if is_sensible else 0):
            if fraction(dice) < studied:
                position, scratch = steps[number].after, notes.plans[-1]
                seat = position.turn
                if fraction(dice) < _WAITING and not position.discards:
                    seat = int(position.seats * fraction(dice))
                likelihood += study(
                    school.belief, position, seat, scratch, notes.places, notes.sums
                )
                beliefs += 1
    return surprises / verdicts, likelihood / max(beliefs, 1)


@inner
def _look_ahead(critic: Network, start: Start, step: Any, thought: Thought) -> None:
    play_forced(step.after)
    judge(critic, step.after, thought)
    for seat in range(step.after.seats):
        if start.judged >> seat & 1:
            forecast(step.after, thought, seat, step.verdict[seat])


@inner
def _worth(start: Start, seat: int, verdict: Floats) -> float:
    worth, counted = 0.0, start.counted[seat]
    for tricks in range(MOST_TRICKS + 1):
        worth += verdict[counted, tricks] * start.aims[seat, tricks]
    return worth


@inner
def _share_teaching(plan: Thought, step: Any, dice: Dice) -> int:
    """Gives the number of choices that have a share."""
    set_odds(plan, _FOCUS)
    taught = 0
    for choice in range(plan.choices):
        weight = plan.odds[choice]
        if weight < _LEAST_WEIGHT:
            weight = _LEAST_WEIGHT if fraction(dice) * _LEAST_WEIGHT < weight else 0.0
        step.weights[choice] = weight
        taught += weight > 0
    return taught


@inner
def _take_turn(school: School, start: Start, position: Position, notes: Notes, number: int) -> None:
    """Make a move, and get a verdict on each choice that has a share of the teaching."""
    step, plan, dice = notes.steps[number], notes.plans[number], notes.dice[0]
    seat, scratch = position.turn, notes.plans[-1]
    style = notes.styles[seat]
    rate_moves(school.policy.network, position, plan, True)
    usual, usual_card = -1, 0
    is_paid = _share_teaching(plan, step, dice) > 1 and fraction(dice) < _CONSULTED
    if is_paid or style == _CLUB:
        rate_moves(school.understudy, position, scratch, False)
        usual_card = scratch.cards[favourite(scratch)]
        for choice in range(plan.choices):
            if top_of_run(position, plan.cards[choice]) == top_of_run(position, usual_card):
                usual = choice

    set_odds(plan, _LOOSENESS if style == _LOOSE else 1.0)
    step.seat, step.is_own, step.choice = seat, style == _OWN, pick(dice, plan.odds, plan.choices)
    if fraction(dice) < _CURIOSITY:
        step.is_own, step.choice = False, int(plan.choices * fraction(dice))
    move = plan.cards[step.choice]
    if style == _CLUB and usual >= 0:
        step.choice, move = usual, usual_card
    if fraction(dice) < _FALSE_CARDS:
        move = top_of_run(position, move)
    set_odds(plan, 1.0)
    step.trace = _TRACE if step.is_own else _TRACE * plan.odds[step.choice]

    in_all = 0.0
    for choice in range(plan.choices):
        in_all += plan.odds[choice] if step.weights[choice] or choice == step.choice else 0.0
    for side in range(position.seats):
        for tricks in range(MOST_TRICKS + 1):
            step.before[side, tricks] = 0
    for choice in range(plan.choices):
        is_made = choice == step.choice
        if is_made or step.weights[choice]:
            tried = notes.steps[number if is_made else -1]
            tried.after = position
            make_move(tried.after, move if is_made else plan.cards[choice])
            thought = notes.verdicts[number if is_made else -1]
            _look_ahead(school.critic.network, start, tried, thought)
            credit = _CONVENTION / _CONSULTED if is_paid and choice == usual else 0.0
            step.worths[choice] = _worth(start, seat, tried.verdict) + credit
            share = plan.odds[choice] / in_all
            for side in range(position.seats):
                if start.judged >> side & 1:
                    for tricks in range(MOST_TRICKS + 1):
                        step.before[side, tricks] += share * tried.verdict[side, tricks]


@inner
def _look_back(critic: Pupil, start: Start, notes: Notes, count: int) -> float:
    """Teach the critic from one deal, and note each move's luck. Gives the sum of its squares."""
    surprise, squares = notes.surprise, 0.0  # how the deal went on, less what the verdict said
    for side in range(MOST_SEATS):
        for tricks in range(MOST_TRICKS + 1):
            surprise[side, tricks] = 0
    for number in range(count - 1, -1, -1):
        step = notes.steps[number]
        if step.after.left:
            weight = 1.0 if number else _FIRST_VERDICT
            _teach_critic(critic, start, step.after, notes.verdicts[number], surprise, weight)
        if number:
            step.luck = _worth(start, step.seat, surprise)
            squares += step.luck * step.luck
            earlier = notes.steps[number - 1]
            for side in range(step.after.seats):
                if start.judged >> side & 1:
                    for tricks in range(MOST_TRICKS + 1):
                        news = step.before[side, tricks] - earlier.verdict[side, tricks]
                        surprise[side, tricks] = news + step.trace * surprise[side, tricks]
    return squares


@inner
def _teach_critic(
    critic: Pupil,
    start: Start,
    position: Position,
    thought: Thought,
    surprise: Floats,
    weight: float,
) -> None:
    """At rest, a bell has the mean and the variance of what follows, and each weighed share."""
    wishes = critic.wishes[VERDICT]
    for seat in range(position.seats):
        if not start.judged >> seat & 1:
            continue
        bell, wider = bell_for(position, thought, seat), 0.0
        heed = weight if start.counted[seat] == seat else weight * _BYSTANDER
        for tricks in range(bell.most + 1):
            more = heed * surprise[seat, total_for(position, seat, bell, tricks)]
            wishes[bell.first_unit + CENTRE] += more * tricks
            wider += more * (tricks - bell.centre) * (tricks - bell.centre)
            units = units_for(position, bell, tricks)
            while units:
                wishes[bell.first_unit + lowest(units)] += 0.5 * more
                units &= units - 1
        power = thought.units[VERDICT, bell.first_unit + SHARPNESS]
        if bell.most > 1 and (power > BLUNTEST if wider > 0 else power < SHARPEST):
            wish = -0.2 * wider / (bell.usual_variance + 0.5)
            wishes[bell.first_unit + SHARPNESS] += min(max(wish, -2.0), 2.0)
    learn(critic, thought)


@inner
def _teach_policy(policy: Pupil, plan: Thought, step: Any, temperature: float) -> None:
    """At rest, a move's rating is its mean worth over the temperature, give or take a constant."""
    mean, in_all, taught = 0.0, 0.0, 0
    for choice in range(plan.choices):
        if step.weights[choice]:
            step.worths[choice] -= temperature * plan.ratings[choice]
            mean += step.weights[choice] * step.worths[choice]
            in_all += step.weights[choice]
            taught += 1
    if taught < 2:
        return
    for choice in range(plan.choices):
        wish = _HINDSIGHT * step.luck * step.is_own * ((choice == step.choice) - plan.odds[choice])
        if step.weights[choice]:
            wish += step.weights[choice] * (step.worths[choice] - mean / in_all)
        wish_for(policy, plan, choice, wish)
    learn(policy, plan)

"""The stages of training. Each changes the networks in place, and reports as it goes."""

from collections.abc import Callable, Iterator
from statistics import fmean
from typing import Any

import numpy as np
from numpy.typing import NDArray

from oddtrick.bots.levels import bot
from oddtrick.engine.learning.dealing import blank_positions, duplicate_edge
from oddtrick.engine.learning.gradients import new_pupil, take_step
from oddtrick.engine.learning.guessing import watch_and_learn
from oddtrick.engine.learning.imitation import imitate
from oddtrick.engine.learning.self_play import Tuning, blank_notes, play_and_learn
from oddtrick.engine.memory import aligned
from oddtrick.engine.networks.encoding import NUMBERS, position_of
from oddtrick.engine.networks.network import THOUGHT, Network
from oddtrick.engine.networks.position import CLUB, POLICY, POSITION, STEADY
from oddtrick.engine.networks.sampler import SAMPLER
from oddtrick.engine.networks.weights import BELIEF, CRITIC, TEMPERATURE
from oddtrick.rules.game import Game
from oddtrick.rules.registry import rules_for
from oddtrick.rules.starting import dealt_by

Random = np.random.Generator
Reports = Iterator[str]

UNDERSTUDIES = {"steady": STEADY, "club": CLUB}
_REPORTS = 10  # a stage
_EPOCHS = 5
_POSITIONS_A_STEP = 512
_DEALS_A_STEP = 64
_STRAY = 0.08  # the share of cards played at random, so that it meets other players' positions
_TRUMP_MODES = ("turn_up", "turn_up", "rotate_with_no_trump")


def _in_rounds(steps: int, step: Callable[[float], float]) -> Iterator[float]:
    """Take the steps, each told the share that is left, and give each round's mean result."""
    for numbers in np.array_split(np.arange(steps), min(steps, _REPORTS)):
        yield fmean(step(1 - number / steps) for number in numbers)


def understudy(networks: Network, level: str, deals: int, random: Random) -> Reports:
    positions, cards = examples(level, deals, random)
    pupil, thought = new_pupil(networks[UNDERSTUDIES[level]]), aligned((1,), THOUGHT)[0]

    def step(left: float) -> float:
        chosen = random.integers(len(cards), size=_POSITIONS_A_STEP)
        foreseen = imitate(pupil, positions[chosen], cards[chosen], thought)
        take_step(pupil, 2e-3 * left)
        return foreseen

    for foreseen in _in_rounds(1 + _EPOCHS * len(cards) // _POSITIONS_A_STEP, step):
        yield f"It foresees {foreseen:.1%} of the examples from {level}."


def self_play(networks: Network, deals: int, random: Random) -> Reports:
    policy, critic, notes = new_pupil(networks[POLICY]), new_pupil(networks[CRITIC]), blank_notes()

    def step(left: float) -> float:
        tuning = Tuning(temperature=TEMPERATURE * (1 + 1.5 * left**2))
        positions = blank_positions(_DEALS_A_STEP, random)
        surprise = play_and_learn(networks, policy, critic, positions, notes, tuning)
        for pupil in (policy, critic):
            take_step(pupil, 2e-3 * left)
        return surprise

    for surprise in _in_rounds(1 + deals // _DEALS_A_STEP, step):
        edge = edge_over(networks, (POLICY, STEADY, POLICY, STEADY), 1 + deals // 200)
        yield f"The policy's edge over steady is {edge:+.3f}; surprises are {surprise**0.5:.3f}."


def beliefs(networks: Network, deals: int, random: Random) -> Reports:
    belief = new_pupil(networks[BELIEF])
    thought, sampler = aligned((1,), THOUGHT)[0], np.zeros(1, SAMPLER)[0]

    def step(left: float) -> float:
        positions = blank_positions(_DEALS_A_STEP + 1, random)
        right = watch_and_learn(networks, belief, positions, thought, sampler)
        take_step(belief, 1e-3 * left)
        return right

    for right in _in_rounds(1 + deals // _DEALS_A_STEP, step):
        yield f"Its samples put {right:.1%} of hidden cards in the right hand."


def edge_over(networks: Network, styles: tuple[int, int, int, int], boards: int) -> float:
    """Of the first and third styles, on the same boards each time."""
    positions = blank_positions(boards, np.random.default_rng(0)).repeat(2)
    return duplicate_edge(networks, positions, np.array(styles), aligned((1,), THOUGHT)[0])


def examples(level: str, deals: int, random: np.random.Generator) -> tuple[NDArray[Any], Any]:
    """Positions in which there was a choice, and the card that the level chose in each."""
    player = bot(level)
    positions = np.zeros(48 * deals, POSITION)
    cards: list[int] = []
    for number in range(deals):
        game = _deal(number, int(random.integers(2**32, 2**62)))
        while game.turn:
            move, *others = moves = game.legal_moves
            if others:
                view = game.view(game.turn)
                move = player.advise(view).move
                positions[len(cards)] = position_of(view)[0]
                cards.append(NUMBERS[move])
                if random.random() < _STRAY:
                    move = moves[random.integers(len(moves))]
            game = game.play(move)
    return positions[: len(cards)], np.array(cards)


def _deal(number: int, seed: int) -> Game:
    rules = rules_for("classic", {"trump_mode": _TRUMP_MODES[number % 3]})
    return dealt_by(rules, "N", seed, deals=number % 5)

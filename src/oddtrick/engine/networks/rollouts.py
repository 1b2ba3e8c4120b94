"""Trying cards on imagined deals: a few tricks are played on, and then the critic judges."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from oddtrick.engine.compiling import compiled, inner
from oddtrick.engine.exponential import exp
from oddtrick.engine.networks.belief import GUESSES, believe
from oddtrick.engine.networks.critic import expected_tricks
from oddtrick.engine.networks.network import Thought
from oddtrick.engine.networks.policy import choose_card, rate_cards
from oddtrick.engine.networks.position import NONE, POLICY, Position, play_on
from oddtrick.engine.networks.rng import pick
from oddtrick.engine.networks.sampler import Sampler, deal_hidden, total_up
from oddtrick.engine.networks.seat_features import UNGUESSED
from oddtrick.engine.networks.weights import BELIEF, CRITIC

DEALS_A_GUESS = 8  # at the styles, since readying the sampler costs as much as a rollout


@compiled
def first_thoughts(
    networks: NDArray[np.float32], position: Position, thought: Thought, sampler: Sampler
) -> None:
    """Put the odds of each guess at the styles in the sampler, and ratings in the thought."""
    _weigh_guesses(networks, position, thought, sampler)
    rate_cards(networks[POLICY], position, thought, True)


@inner
def _weigh_guesses(
    networks: NDArray[np.float32], position: Position, thought: Thought, sampler: Sampler
) -> None:
    believe(networks[BELIEF], position, thought, UNGUESSED, sampler)
    total = 0.0
    for guess in range(UNGUESSED):
        sampler.guesses[guess] = np.float32(exp(np.float64(thought.units[GUESSES, guess])))
        total += sampler.guesses[guess]
    for guess in range(UNGUESSED):
        sampler.guesses[guess] /= total


@inner
def _guess_styles(
    networks: NDArray[np.float32], imagined: Position, thought: Thought, sampler: Sampler
) -> None:
    """Draw a style for partner and one for the opponents, and ready the sampler for them."""
    guess, turn = pick(sampler, sampler.guesses, len(sampler.guesses)), imagined.turn
    believe(networks[BELIEF], imagined, thought, guess, sampler)
    imagined.styles[turn ^ 2] = guess // 4
    imagined.styles[turn ^ 1] = imagined.styles[turn ^ 3] = guess % 4


@compiled
def try_cards(
    networks: NDArray[np.float32],
    positions: NDArray[Any],
    thought: Thought,
    sampler: Sampler,
    cards: NDArray[np.int64],
    horizon: int,
    tricks: NDArray[np.float64],
) -> None:
    """Fill `tricks`, by deal and card, with what the mover's side can expect in the whole deal.

    The first of the three positions is the real one, and the others are scratch space. In play,
    each seat chooses from its own view, in the style that was guessed for it.
    """
    positions[1] = positions[0]
    imagined, ahead = positions[1], positions[2]
    turn, last = imagined.turn, max(imagined.left - horizon, 0)
    for deal in range(len(tricks)):
        if deal % DEALS_A_GUESS == 0:
            _guess_styles(networks, imagined, thought, sampler)
        deal_hidden(sampler, imagined)
        for place in range(len(cards)):
            positions[2] = imagined
            play_on(ahead, cards[place])
            while ahead.left > last:
                play_on(ahead, choose_card(networks, ahead, thought))
            tricks[deal, place] = expected_tricks(networks[CRITIC], ahead, thought, turn & 1)


@compiled
def look_ahead(
    networks: NDArray[np.float32],
    positions: NDArray[Any],
    thought: Thought,
    sampler: Sampler,
    seat: int,
    horizon: int,
    tricks: NDArray[np.float64],
) -> None:
    """Fill `tricks`, by deal, with what `seat` can expect for its side, whoever is to play.

    The belief network knows only a mover's view. So a seat that is waiting reads the cards as if
    it were to lead, and the hands are then dealt to their true sizes.
    """
    positions[1] = positions[0]
    real, imagined, ahead = positions[0], positions[1], positions[2]
    if seat != real.turn:
        imagined.turn, imagined.played, imagined.led = seat, 0, NONE
    _weigh_guesses(networks, imagined, thought, sampler)
    last = max(real.left - horizon, 0)
    for deal in range(len(tricks)):
        if deal % DEALS_A_GUESS == 0:
            _guess_styles(networks, imagined, thought, sampler)
            for holder in range(3):
                place = (seat + 1 + holder - real.turn) & 3
                sampler.sizes[holder] = real.left - (place + real.played >= 4)
            total_up(sampler, imagined)
        deal_hidden(sampler, imagined)
        positions[2] = imagined
        ahead.turn, ahead.played, ahead.led = real.turn, real.played, real.led
        while ahead.left > last:
            play_on(ahead, choose_card(networks, ahead, thought))
        tricks[deal] = expected_tricks(networks[CRITIC], ahead, thought, seat & 1)

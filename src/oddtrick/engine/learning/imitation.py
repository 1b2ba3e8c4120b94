"""Teaching a network to play as a rule-based bot does, so that compiled code can play it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from oddtrick.engine.learning.compiling import numba_compiled
from oddtrick.engine.learning.gradients import Pupil, learn, wish_for
from oddtrick.engine.networks.network import Thought
from oddtrick.engine.networks.policy import favourite, rate_cards, set_odds


@numba_compiled
def imitate(
    pupil: Pupil, positions: NDArray[Any], cards: NDArray[np.int64], thought: Thought
) -> float:
    """Learn that each card was played in its position. Gives the share that it foresaw."""
    foreseen = 0
    for number in range(len(cards)):
        rate_cards(pupil.network, positions[number], thought, False)
        set_odds(thought, 1.0)
        foreseen += thought.cards[favourite(thought)] == cards[number]
        for choice in range(thought.choices):
            played = thought.cards[choice] == cards[number]
            wish_for(pupil, thought, choice, played - thought.odds[choice])
        learn(pupil, thought)
    return foreseen / len(cards)

"""What a game tells its networks, beyond the card play itself."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import numpy as np

from oddtrick.bots.expert.imagining import dealer_for
from oddtrick.bots.expert.stakes import ByTricks, by_tricks
from oddtrick.engine.networks import weights
from oddtrick.engine.networks.network import Network
from oddtrick.engine.playouts.coding import Floats
from oddtrick.engine.playouts.dealing import Dealer
from oddtrick.engine.playouts.position import MOST_TRICKS
from oddtrick.engine.playouts.setting import Clues
from oddtrick.rules.card_play import CardPlay, Goal
from oddtrick.rules.deal import PLAY
from oddtrick.rules.registry import GAMES, rules_of
from oddtrick.rules.seats import Seats
from oddtrick.rules.starting import seen_card_play
from oddtrick.rules.tricks import CardOrder
from oddtrick.rules.view import SeatView

# In an aim, a trick is worth 1 unless there is a contract. Then these hold.
_FOR_A_CONTRACT, _FOR_A_TRICK, _FOR_A_MISERE = 2.0, 0.3, 3.0


def cards_shown(view: SeatView) -> Clues:
    return Clues(shown=rules_of(view).shown(view))


def aim_by_the_terms(view: SeatView, play: CardPlay) -> ByTricks:
    """A little for each trick teaches more than a contract alone."""
    terms, tricks = play.terms, np.arange(MOST_TRICKS + 1, dtype=np.float64)
    ducks = terms.goal is Goal.FEWEST_TRICKS
    side = view.side_of(terms.declarers[0] if terms.declarers else view.seat)
    if ducks and (terms.declarers or terms.scoring_tricks == 1):
        worths = _FOR_A_MISERE * (tricks == 0)
    elif terms.exact:
        worths = _FOR_A_CONTRACT * (tricks == terms.target) - _FOR_A_TRICK * abs(
            tricks - terms.target
        )
    elif terms.target:
        worths = _FOR_A_CONTRACT * (tricks >= terms.target) + _FOR_A_TRICK * tricks
    else:
        worths = -tricks if ducks else tricks
    return by_tricks(play.seats, side, (worths if view.seat in side else -worths).tolist())


class Reading(NamedTuple):
    """A change to `clues` or `aim` calls for training the game's networks again."""

    package: str  # which holds weights.npz
    clues: Callable[[SeatView], Clues] = cards_shown  # the same from every seat's view
    # What the policy learns to play for, whatever the score. A trick should be worth about 1.
    aim: Callable[[SeatView, CardPlay], ByTricks] = aim_by_the_terms
    dealer: Callable[[SeatView, Seats, CardOrder, Floats], Dealer] = dealer_for
    horizon: int = 3  # tricks played before the critic judges, the one in progress included
    worth_a_trial: float = 1.8e-5  # the least gain to hope for from each further imagined deal

    @property
    def weights_file(self) -> Path:
        return Path(import_module(self.package).__path__[0], "weights.npz")

    @property
    def networks(self) -> Network:
        return _loaded(self.weights_file)


def reading_of(game: str) -> Reading:
    reading = GAMES[game].expert().reading
    assert reading
    return reading


@cache
def _loaded(path: Path) -> Network:
    return weights.load(path)


def card_play(view: SeatView) -> CardPlay:
    """`seen_card_play`, which here takes in any discards that come before the first lead."""
    play = seen_card_play(view)
    if view.phase == PLAY:
        return play
    return play._replace(terms=rules_of(view).terms(view), still_to_play=None)

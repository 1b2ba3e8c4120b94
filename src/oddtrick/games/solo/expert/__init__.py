"""`expert` at Solo whist: the cards here, and the auction in `auction`."""

from functools import partial

from oddtrick.bots.expert.appraisal import Appraisal
from oddtrick.bots.expert.call_search import appraise_calls
from oddtrick.bots.expert.card_search import appraise_cards
from oddtrick.bots.expert.evaluator import Evaluator
from oddtrick.bots.expert.imagining import randomness_from
from oddtrick.bots.expert.playout_evaluator import CallEvaluator, PlayoutEvaluator
from oddtrick.bots.expert.reading import Reading, cards_shown
from oddtrick.bots.expert.stakes import unit_of
from oddtrick.bots.expert.trials import SearchContext
from oddtrick.engine.playouts.setting import Clues
from oddtrick.games.solo.expert.auction import outlook_of
from oddtrick.games.solo.expert.stakes import payoff_of, swing_in_the_play, unit_in_the_play
from oddtrick.games.solo.rules import BIDS, COP, PROP
from oddtrick.rules.cards import PASS, Move
from oddtrick.rules.chance import Chance
from oddtrick.rules.deal import PLAY
from oddtrick.rules.seats import Seat
from oddtrick.rules.view import SeatView


def appraise(view: SeatView, chance: Chance, favourite: Move, effort: int) -> Appraisal:
    if view.phase != PLAY:
        randomness = randomness_from(chance)
        outlook = outlook_of(view, randomness, effort)
        return appraise_calls(outlook, unit_of(view), randomness, favourite, effort)
    appraisal = appraise_cards(view, _context(view), chance, favourite, effort)
    # In a general misère, the number of tricks means nothing.
    return appraisal if view.details.bid else appraisal.recounted(lambda _: None)


def evaluator(view: SeatView, chance: Chance) -> Evaluator:
    if view.phase != PLAY:
        return CallEvaluator(partial(outlook_of, view), unit_of(view), chance)
    return PlayoutEvaluator(view, _context(view), chance, swing_in_the_play(view))


def _context(view: SeatView) -> SearchContext:
    unit = unit_in_the_play(view)
    payoff = payoff_of(view, view.details.bid, view.details.declarers, unit)
    return SearchContext(READING, unit, payoff)


def _clues(view: SeatView) -> Clues:
    """A seat's last bid tells most. Failing that, it is what the seat first passed over."""
    calls: dict[Seat, int] = {}
    last = None
    for seat, call in view.history:
        if call in (COP, *BIDS):
            calls[seat], last = 4 + (COP, *BIDS).index(call), call
        elif call == PASS:
            calls.setdefault(seat, 1 if last is None else 2 if last == PROP else 3)
    return cards_shown(view)._replace(calls=calls)


READING = Reading("oddtrick.games.solo", _clues)

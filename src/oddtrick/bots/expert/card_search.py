"""Choosing a card, to play or to discard, by playing each one out on imagined deals."""

from collections.abc import Sequence
from typing import NamedTuple

from oddtrick.bots.counting import Count
from oddtrick.bots.expert.appraisal import Appraisal
from oddtrick.bots.expert.choices import equal_moves, looks_wrong, misleads_partner
from oddtrick.bots.expert.imagining import randomness_from
from oddtrick.bots.expert.racing import Candidate, Stage, Threshold, race
from oddtrick.bots.expert.stakes import Payoff, lean_of, tricks_of, without_lean
from oddtrick.engine.playouts.coding import Floats, codes_of
from oddtrick.engine.playouts.dealing import Dealer
from oddtrick.engine.playouts.running import ONLY_CARD, OWN_CHOICE, PASS, play_out
from oddtrick.engine.playouts.setting import set_up
from oddtrick.rules.card_play import CardPlay, Goal
from oddtrick.rules.cards import Move, is_card
from oddtrick.rules.chance import Chance
from oddtrick.rules.deal import PLAY
from oddtrick.rules.view import SeatView

STAGES = (Stage(32, 4), Stage(110, 2), Stage(320, 0))
LIKELY = Threshold(0.3, 0.005)  # the policy's own card
PLAUSIBLE = Threshold(1.2, 0.012)
SUSPECT = Threshold(3.0, 0.04)
MISLEADING = Threshold(1.4, 0.12)  # a real partner reads a lead, and a playout's does not


class SearchContext(NamedTuple):
    """What a search needs to know of one seat's position."""

    play: CardPlay
    dealer: Dealer
    unit: str
    payoff: Payoff  # the worth of each ending, in that unit


def appraise_cards(
    view: SeatView,
    context: SearchContext,
    chance: Chance,
    favourite: Move,
    effort: int,
    stages: Sequence[Stage] = STAGES,
) -> Appraisal:
    play, dealer, unit, payoff = context
    randomness, start, side = randomness_from(chance), set_up(play), view.side_of(view.seat)
    instinct = play_out(start, dealer.deal(1, randomness), [OWN_CHOICE], randomness).first_moves[0]
    candidates = _candidates(view, play, favourite, int(instinct))
    moves = [coded(view, candidate.moves[0]) for candidate in candidates]
    lean = lean_of(unit, play.terms)

    def trial(running: list[int], deals: range) -> tuple[Floats, Floats]:
        dealt = dealer.deal(len(deals), randomness)
        endings = play_out(start, dealt, [moves[number] for number in running], randomness)
        tricks = tricks_of(endings.scored, play.seats, side).astype(float)
        return payoff(endings.scored) + lean * tricks, tricks

    return without_lean(race(candidates, trial, stages, unit, effort), lean)


def coded(view: SeatView, move: Move) -> int:
    """A seat that may pass has two moves: to play its card, seen or not, and then to pass."""
    if is_card(move):
        return codes_of(view.order)[move]
    return ONLY_CARD if move == view.legal_moves[0] else PASS


def _candidates(view: SeatView, play: CardPlay, favourite: Move, instinct: int) -> list[Candidate]:
    terms, count = play.terms, Count(view)
    wants_tricks = terms.goal is Goal.MOST_TRICKS and not (terms.exact or terms.may_pass)
    is_drawing = bool(terms.drawing and terms.drawing.left)
    candidates: list[Candidate] = []
    for run in equal_moves(view):
        if favourite in run:
            candidates.insert(
                0, Candidate((favourite, *(move for move in run if move != favourite)), LIKELY)
            )
            continue
        if terms.discards:
            suspect = view.order.is_trump(run[0]) or count.is_top(run[0])
        else:
            suspect = wants_tricks and not is_drawing and looks_wrong(count, run[-1])
        if suspect:
            threshold = SUSPECT
        elif wants_tricks and view.phase == PLAY and misleads_partner(count, run[0], favourite):
            threshold = MISLEADING
        else:
            threshold = LIKELY if any(coded(view, move) == instinct for move in run) else PLAUSIBLE
        # Custom is to lead the top of a sequence, and to follow with the bottom.
        moves = run[::-1] if view.plays or terms.discards else run
        candidates.append(Candidate(moves, threshold))
    return candidates

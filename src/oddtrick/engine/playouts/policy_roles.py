"""What a seat is trying to do. Each manner has its own row of the policy's weights."""

from enum import IntEnum, auto

from oddtrick.rules.card_play import CardPlay, Goal
from oddtrick.rules.seats import Seat

# The stages of a deal: while discarding or drawing, the play, and once an exact target is reached.
PREPARING, PLAYING, AT_TARGET = range(3)


class Manner(IntEnum):
    PARTNERS = 0
    NO_TRUMPS = auto()
    DUCKING = auto()
    # After a kitty
    BIDDER = auto()
    SUPPORT = auto()
    DEFENCE = auto()
    DISCARD = auto()
    NO_TRUMP_BIDDER = auto()
    NO_TRUMP_SUPPORT = auto()
    NO_TRUMP_DEFENCE = auto()
    NO_TRUMP_DISCARD = auto()
    # Sides made by an auction
    PAIR = auto()
    AGAINST_PAIR = auto()
    ALONE = auto()
    AGAINST_ONE = auto()
    EXACT = auto()
    AGAINST_EXACT = auto()
    STOPPING = auto()
    AGAINST_STOPPING = auto()
    MISERE = auto()
    AGAINST_MISERE = auto()
    AGAINST_EXPOSED = auto()
    # Each for themselves
    LAST_TRICK = auto()
    ONE_OF_MANY = auto()
    ONE_OF_TWO = auto()
    DUEL = auto()
    DRAW = auto()
    DRAW_AND_SCORE = auto()
    DRAW_FREELY = auto()
    DRAW_FREELY_AND_SCORE = auto()


def manners_of(play: CardPlay, seat: Seat) -> tuple[Manner, Manner, Manner]:
    """By stage."""
    stopping = Manner.STOPPING if seat in play.terms.declarers else Manner.AGAINST_STOPPING
    playing = _playing(play, seat)
    return _preparing(play), playing, stopping if play.terms.exact else playing


def _preparing(play: CardPlay) -> Manner:
    if not play.terms.drawing:
        return Manner.DISCARD if play.order.trumps else Manner.NO_TRUMP_DISCARD
    scoring = play.terms.scoring_tricks is None
    if play.terms.drawing.free_play:
        return Manner.DRAW_FREELY_AND_SCORE if scoring else Manner.DRAW_FREELY
    return Manner.DRAW_AND_SCORE if scoring else Manner.DRAW


def _playing(play: CardPlay, seat: Seat) -> Manner:
    terms, alone = play.terms, len(play.sides) == len(play.seats)
    if terms.declarers:
        return _in_a_contract(play, seat)
    if terms.goal is Goal.FEWEST_TRICKS:
        return Manner.LAST_TRICK if alone else Manner.DUCKING
    if terms.drawing:
        return Manner.DUEL
    if alone:
        return Manner.ONE_OF_TWO if len(play.seats) == 2 else Manner.ONE_OF_MANY
    return Manner.PARTNERS if play.order.trumps else Manner.NO_TRUMPS


def _in_a_contract(play: CardPlay, seat: Seat) -> Manner:
    terms = play.terms
    side = next(side for side in play.sides if terms.declarers[0] in side)
    declares = seat in terms.declarers
    if terms.goal is Goal.FEWEST_TRICKS:
        against = Manner.AGAINST_EXPOSED if terms.exposes else Manner.AGAINST_MISERE
        return Manner.MISERE if declares else against
    if not play.order.trumps:
        other = Manner.NO_TRUMP_SUPPORT if seat in side else Manner.NO_TRUMP_DEFENCE
        return Manner.NO_TRUMP_BIDDER if declares else other
    if len(terms.declarers) > 1:
        return Manner.PAIR if declares else Manner.AGAINST_PAIR
    if len(side) > 1:
        return Manner.BIDDER if declares else Manner.SUPPORT if seat in side else Manner.DEFENCE
    if terms.exact:
        return Manner.EXACT if declares else Manner.AGAINST_EXACT
    return Manner.ALONE if declares else Manner.AGAINST_ONE

"""What a seat is trying to do. Each role has its own row of the policy's weights."""

from enum import IntEnum, auto

from oddtrick.rules.card_play import CardPlay, Goal
from oddtrick.rules.seats import Seat

# The stages of a deal: while discarding or drawing, the play, and once an exact target is reached.
PREPARING, PLAYING, AT_TARGET = range(3)


class Role(IntEnum):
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


def roles_of(play: CardPlay, seat: Seat) -> tuple[Role, Role, Role]:
    """By stage."""
    stopping = Role.STOPPING if seat in play.terms.declarers else Role.AGAINST_STOPPING
    playing = _playing(play, seat)
    return _preparing(play), playing, stopping if play.terms.exact else playing


def _preparing(play: CardPlay) -> Role:
    if not play.terms.drawing:
        return Role.DISCARD if play.order.trumps else Role.NO_TRUMP_DISCARD
    scoring = play.terms.scoring_tricks is None
    if play.terms.drawing.free_play:
        return Role.DRAW_FREELY_AND_SCORE if scoring else Role.DRAW_FREELY
    return Role.DRAW_AND_SCORE if scoring else Role.DRAW


def _playing(play: CardPlay, seat: Seat) -> Role:
    terms, alone = play.terms, len(play.sides) == len(play.seats)
    if terms.declarers:
        return _in_a_contract(play, seat)
    if terms.goal is Goal.FEWEST_TRICKS:
        return Role.LAST_TRICK if alone else Role.DUCKING
    if terms.drawing:
        return Role.DUEL
    if alone:
        return Role.ONE_OF_TWO if len(play.seats) == 2 else Role.ONE_OF_MANY
    return Role.PARTNERS if play.order.trumps else Role.NO_TRUMPS


def _in_a_contract(play: CardPlay, seat: Seat) -> Role:
    terms = play.terms
    side = next(side for side in play.sides if terms.declarers[0] in side)
    declares = seat in terms.declarers
    if terms.goal is Goal.FEWEST_TRICKS:
        against = Role.AGAINST_EXPOSED if terms.exposes else Role.AGAINST_MISERE
        return Role.MISERE if declares else against
    if not play.order.trumps:
        other = Role.NO_TRUMP_SUPPORT if seat in side else Role.NO_TRUMP_DEFENCE
        return Role.NO_TRUMP_BIDDER if declares else other
    if len(terms.declarers) > 1:
        return Role.PAIR if declares else Role.AGAINST_PAIR
    if len(side) > 1:
        return Role.BIDDER if declares else Role.SUPPORT if seat in side else Role.DEFENCE
    if terms.exact:
        return Role.EXACT if declares else Role.AGAINST_EXACT
    return Role.ALONE if declares else Role.AGAINST_ONE

"""The rules that `club` plays by. A reason names one, and the `Pick` that settled the card."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from oddtrick.bots.advice import Advice, Reason
from oddtrick.rules.cards import Card, Cards, Suit
from oddtrick.rules.seats import Seat


class Lead(Enum):
    ONLY_TRUMPS = auto()
    ANSWER_CALL = auto()
    DRAW_TRUMPS = auto()
    RETURN_TRUMPS = auto()
    TRUMPS_FROM_FIVE = auto()
    TRUMPS_AFTER_ECHO = auto()
    TRUMPS_TO_PROTECT = auto()
    TRUMPS_FROM_FOUR = auto()
    CASH = auto()
    CLEAR_SUIT = auto()
    PARTNERS_RUFF = auto()
    RETURN_SUIT = auto()
    SINGLETON = auto()
    FORCE = auto()
    SEQUENCE = auto()
    DOUBLETON = auto()
    FEW_LEFT = auto()
    LONG_SUIT = auto()
    NOTHING_TO_LOSE = auto()
    SHORT_HONOUR = auto()
    LEAST_HARM = auto()


class Follow(Enum):
    CANNOT_BEAT = auto()
    PARTNER_HAS_IT = auto()
    LET_HONOUR_RUN = auto()
    WIN_CHEAPLY = auto()
    SURE_CARD = auto()
    RULE_OF_ELEVEN = auto()
    NOTHING_HIGHER_SHOWN = auto()
    SECOND_LOW = auto()
    KEEP_ACE = auto()
    KEEP_BEST_TRUMP = auto()
    SPLIT_HONOURS = auto()
    COVER_WITH_ACE = auto()
    COVER_FROM_BOTH_SIDES = auto()
    THIRD_HIGH = auto()
    FINESSE = auto()
    NO_BETTER_THAN_PARTNER = auto()
    RUFF = auto()
    RUFF_FOR_PARTNER = auto()
    RUFF_HIGH = auto()
    TRUST_PARTNERS_KING = auto()
    LET_THEM_RUFF = auto()
    FEAR_OVERRUFF = auto()
    THROW_A_LOSER = auto()
    KEEP_MASTER_TRUMP = auto()
    LEAVE_RUFF_TO_PARTNER = auto()
    PARTNER_MAY_BE_VOID = auto()


class Pick(Enum):
    """Why this card, once the rule has settled what to do."""

    HIGHEST = auto()
    LOWEST = auto()
    LAST_OF_SUIT = auto()
    MASTER = auto()
    ACE = auto()
    KING_FROM_ACE = auto()
    TOP_OF_SEQUENCE = auto()
    FOURTH_BEST = auto()
    HIGHER_OF_TWO = auto()
    LOWEST_OF_MORE = auto()
    HIGHEST_OF_FEW = auto()
    LOWEST_OF_MANY = auto()
    LOWEST_OF_TOUCHING = auto()
    JUST_ENOUGH = auto()
    CALL = auto()
    ECHO = auto()
    END_SIGNAL = auto()
    THROW_SINGLETON = auto()
    THROW_WEAKEST = auto()
    THROW_HOPELESS = auto()
    THROW_FROM_LENGTH = auto()
    THROW_GUARD = auto()
    THROW_WINNER = auto()
    THROW_TRUMP = auto()


class PickedCard(NamedTuple):
    card: Card
    pick: Pick | None = None


@dataclass(frozen=True)
class Convention(Reason):
    pick: Pick | None = None


def advice(
    choice: PickedCard,
    rule: Lead | Follow,
    *,
    card: Card | None = None,
    cards: Cards = (),
    suit: Suit | None = None,
    seat: Seat | None = None,
    count: int = 0,
) -> Advice:
    return Advice(choice.card, Convention(rule, card, cards, suit, seat, count, pick=choice.pick))

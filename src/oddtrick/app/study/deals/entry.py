"""A deal from a real table: which games can be entered, and the moves as they are recorded."""

from functools import cache

from msgspec import Struct, field

from oddtrick.app.deal_codes import write_code
from oddtrick.app.decoding import JsonRequest
from oddtrick.app.study.deals.diagram import (
    DiagramTrick,
    describe_calls,
    describe_status,
    diagram_tricks,
    neutral_coach,
)
from oddtrick.coach.coaches import coach_of
from oddtrick.coach.speaker import seat_name
from oddtrick.coach.wording import SUIT_LED, face, listed, plural, sentences, the
from oddtrick.rules.cards import NO_TRUMPS, SUITS, Card, Cards, Move, is_card
from oddtrick.rules.deal import PLAY
from oddtrick.rules.errors import IllegalMove, OddtrickError
from oddtrick.rules.game import Game
from oddtrick.rules.registry import GAMES, rules_for
from oddtrick.rules.seats import COMPASS, Seat
from oddtrick.rules.starting import (
    cards_dealt,
    deal_record,
    from_deal,
    new_game,
    open_card_play,
)


class EnterableGame(Struct):
    title: str
    pack: Cards
    hand_size: int
    trumps: list[str]  # those that it can be told


class EntryRequest(JsonRequest):
    game: str = "classic"
    hands: dict[Seat, list[Card] | str] = field(default_factory=dict)
    dealer: Seat | None = None
    trumps: str | None = None
    turn_up: Card | None = None
    moves: tuple[Move, ...] = ()


class EntryChoice(Struct):
    move: Move
    label: str


class EnteredDeal(Struct):
    deal: str  # a code
    accepted: int  # how many of the moves were legal
    refusal: str | None  # why the next was not
    status: str
    held: dict[Seat, Cards]
    playable: list[Card]
    choices: list[EntryChoice]
    calls: list[str]
    tricks: list[DiagramTrick]


@cache
def enterable_games() -> dict[str, EnterableGame]:
    """The games for four, whose undealt cards need no order, and what each must be told."""
    return {
        name: EnterableGame(
            title=coach_of(name).LISTING.title,
            pack=rules.pack,
            hand_size=rules.HAND_SIZE,
            trumps=[trumps for trumps in (*SUITS, NO_TRUMPS) if _takes_trumps(name, trumps)],
        )
        for name in GAMES
        if (rules := rules_for(name, {})).seats == COMPASS
    }


def _takes_trumps(game: str, trumps: str) -> bool:
    try:
        from_deal(game, cards_dealt(new_game(game, seed=0))["hands"], trumps=trumps)
    except OddtrickError:
        return False
    return True


def enter_deal(body: EntryRequest) -> EnteredDeal:
    """The deal after as many of its moves as are legal, so that a corrected hand loses few."""
    start = from_deal(
        body.game, body.hands, dealer=body.dealer, trumps=body.trumps, turn_up=body.turn_up
    )
    positions, refusal = [start], None
    for move in body.moves:
        try:
            positions.append(positions[-1].play(move))
        except IllegalMove as error:
            refusal = _why_unplayable(positions[-1], move) or str(error)
            break
    game = positions[-1]
    coach = neutral_coach(game, game.turn)
    return EnteredDeal(
        deal=write_code(deal_record(game)),
        accepted=len(positions) - 1,
        refusal=refusal,
        status=_prompt(game),
        held=dict(open_card_play(game).hands),
        playable=[move for move in game.legal_moves if is_card(move)],
        choices=[
            EntryChoice(move, coach.choice(move).label)
            for move in game.legal_moves
            if not is_card(move)
        ],
        calls=describe_calls(positions),
        tricks=diagram_tricks(game),
    )


def _prompt(game: Game) -> str:
    if game.turn is None:
        return describe_status(game)
    coach = neutral_coach(game, game.turn)
    if coach.view.phase != PLAY and all(map(is_card, game.legal_moves)):
        step = f"tap a card that {seat_name(game.turn)} put face down"
    else:
        step = describe_status(game)
    return sentences(coach.moment(coach.view), step)


def _why_unplayable(game: Game, card: Move) -> str | None:
    """Why a card cannot be played now. With every hand known, it can say whose the card is."""
    if game.turn is None or not is_card(card):
        return None
    mover, coach = seat_name(game.turn), neutral_coach(game, game.turn)
    if not any(map(is_card, game.legal_moves)):
        return sentences(f"no card can be played yet: {mover} has a choice to make")
    holder = next((seat for seat, hand in open_card_play(game).hands.items() if card in hand), None)
    if holder is None:
        gone = any(card == played for _, played in coach.view.played)
        return sentences(f"{the(card)} {'has been played' if gone else 'is in no hand'}")
    if holder != game.turn:
        return sentences(f"{the(card)} is {seat_name(holder)}'s, and it is {mover}'s turn")
    led = coach.view.order.suit_led(coach.view.plays)
    legal = listed(map(face, game.legal_moves), "or")
    return sentences(f"the {SUIT_LED} is {plural(led)}, so {mover} must play {legal}")

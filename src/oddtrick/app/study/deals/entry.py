"""A deal from a real table: which games can be entered, and the moves as they are recorded."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from oddtrick.app.deal_codes import write_code
from oddtrick.app.scenes.scene import Json
from oddtrick.app.study.deals.sheet import course, onlooker, status
from oddtrick.coach.coaches import coach_of
from oddtrick.coach.speaker import seat_name
from oddtrick.coach.wording import SUIT_LED, face, listed, plural, sentences, the
from oddtrick.rules.cards import NO_TRUMPS, SUITS, is_card
from oddtrick.rules.deal import PLAY
from oddtrick.rules.errors import IllegalMove, OddtrickError
from oddtrick.rules.game import Game
from oddtrick.rules.record_format import as_list
from oddtrick.rules.registry import GAMES, rules_for
from oddtrick.rules.seats import COMPASS
from oddtrick.rules.starting import (
    cards_dealt,
    deal_record,
    from_deal,
    new_game,
    open_card_play,
)


@cache
def enterable_games() -> dict[str, Json]:
    """The games for four, whose undealt cards need no order, and what each must be told."""
    return {
        name: {
            "title": coach_of(name).LISTING.title,
            "pack": rules.pack,
            "hand_size": rules.HAND_SIZE,
            "trumps": [trumps for trumps in (*SUITS, NO_TRUMPS) if _takes(name, trumps)],
        }
        for name in GAMES
        if (rules := rules_for(name, {})).seats == COMPASS
    }


def _takes(game: str, trumps: str) -> bool:
    try:
        from_deal(game, cards_dealt(new_game(game, seed=0))["hands"], trumps=trumps)
    except OddtrickError:
        return False
    return True


def entered(given: Mapping[str, Any]) -> Json:
    """The deal after as many of its moves as are legal, so that a corrected hand loses few."""
    layout = {name: given.get(name) for name in ("dealer", "trumps", "turn_up")}
    positions = [from_deal(given.get("game", "classic"), given.get("hands", {}), **layout)]
    refusal = None
    for move in as_list(given.get("moves", []), "The moves"):
        try:
            positions.append(positions[-1].play(move))
        except IllegalMove as error:
            refusal = _why_not(positions[-1], move) or str(error)
            break
    game = positions[-1]
    coach = onlooker(game, game.turn)
    return {
        "deal": write_code(deal_record(game)),
        "accepted": len(positions) - 1,
        "refusal": refusal,
        "status": _prompt(game),
        "held": open_card_play(game).hands,
        "playable": [move for move in game.legal_moves if is_card(move)],
        "choices": [
            {"move": move, "label": coach.choice(move).label}
            for move in game.legal_moves
            if not is_card(move)
        ],
        **course(positions),
    }


def _prompt(game: Game) -> str:
    if game.turn is None:
        return status(game)
    coach = onlooker(game, game.turn)
    if coach.view.phase != PLAY and all(map(is_card, game.legal_moves)):
        step = f"tap a card that {seat_name(game.turn)} put face down"
    else:
        step = status(game)
    return sentences(coach.moment(coach.view), step)


def _why_not(game: Game, card: object) -> str | None:
    """Why a card cannot be played now. With every hand known, it can say whose the card is."""
    if game.turn is None or not isinstance(card, str) or not is_card(card):
        return None
    mover, coach = seat_name(game.turn), onlooker(game, game.turn)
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

"""Everything that the page draws at one moment, made from one seat's view or the public one.

Its shape is described for the page in `static/js/table/types.js`.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, TypeAlias

from oddtrick.app.levels import label
from oddtrick.app.tables.settings import Settings
from oddtrick.bots.claims import result_is_certain
from oddtrick.coach.commentary import Coach
from oddtrick.coach.labels import TRUMPS_PLAYED
from oddtrick.coach.speaker import seat_name
from oddtrick.coach.wording import sentences
from oddtrick.rules.cards import Card, Cards, is_card
from oddtrick.rules.deal import OVER, PLAY
from oddtrick.rules.seats import Seat, clockwise_from
from oddtrick.rules.tricks import CardOrder, Play
from oddtrick.rules.view import SeatView

Json: TypeAlias = dict[str, Any]

FAN = ("S", "H", "C", "D")  # black and red by turns, so that neighbouring suits stand apart


def scene(
    coach: Coach,
    levels: Mapping[Seat, str],
    *,
    held: bool = False,
    open_hands: Mapping[Seat, Cards] = {},
    settings: Settings | None = None,
) -> Json:
    """The table now or, if `held`, with the trick just finished still lying on it.

    `settings` are those of a shared table.
    """
    view = coach.view
    last = view.past_tricks[-1] if view.past_tricks else None
    shown = last if held else None
    plays = shown.plays if shown else view.plays
    turn = None if held else view.turn
    tracked = settings is None or settings.tracker
    gauges = (gauge for gauge in coach.scoreboard() if tracked or gauge.label != TRUMPS_PLAYED)
    return {
        "seats": [
            _seat(coach, seat, turn, open_hands.get(seat) or _exposed(coach, seat))
            | {
                "level": label(levels.get(seat, "")),
                "shown_out": sorted(view.shown_out(seat), key=FAN.index) if tracked else [],
            }
            for seat in clockwise_from(view.seat, view.seats)
        ],
        "hand": _hand(coach, coach.is_listener(turn)),
        "choices": [
            {"move": move, **coach.choice(move)._asdict()}
            for move in (view.legal_moves if coach.is_listener(turn) else ())
            if not is_card(move)
        ],
        "in_play": view.phase in (PLAY, OVER),
        "can_play_out": settings is None and coach.is_listener(turn) and result_is_certain(view),
        "my_turn": coach.is_listener(turn),
        "trick": _plays(plays),
        "winner": shown and shown.winner,
        "middle": coach.middle(plays),
        "status": sentences(coach.trick_won(shown)) if shown else coach.status(),
        "scoreboard": [gauge._asdict() for gauge in gauges],
        "piles": [pile._asdict() for pile in coach.piles()],
        "last_trick": last and {"plays": _plays(last.plays), "winner": last.winner},
        "tracker": _tracker(view) if tracked else [],
        "result": None if held else _result(coach),
    }


def _plays(plays: tuple[Play, ...]) -> list[Json]:
    return [{"seat": seat, "card": card} for seat, card in plays]


def _exposed(coach: Coach, seat: Seat) -> Cards:
    return () if coach.is_listener(seat) else coach.view.exposed.get(seat, ())


def _seat(coach: Coach, seat: Seat, turn: Seat | None, open_hand: Cards) -> Json:
    view = coach.view
    return {
        "seat": seat,
        "name": "You" if coach.is_listener(seat) else seat_name(seat),
        "role": coach.role(seat),
        "badges": coach.badges(seat),
        "out": coach.is_out(seat),
        "cards": view.hand_sizes[seat],
        "tricks": view.tricks[seat],
        "dealer": seat == view.dealer,
        "to_move": seat == turn,
        "open": [
            {"card": card, "trump": view.order.is_trump(card)}
            for card in open_hand and view.order.sorted(open_hand, FAN)
        ],
    }


def _hand(coach: Coach, my_turn: bool) -> list[Json]:
    view = coach.view
    choosing_a_card = my_turn and any(map(is_card, view.legal_moves))
    barred = set(view.hand).difference(view.legal_moves) if choosing_a_card else ()
    return [
        {
            "card": card,
            "suit": view.order.suit(card),
            "trump": view.order.is_trump(card),
            "playable": choosing_a_card and card not in barred,
            "refusal": coach.why_unplayable(card) if card in barred else None,
        }
        for card in view.order.sorted(view.hand, FAN)
    ]


def _tracker(view: SeatView) -> list[Json]:
    return [
        {
            "suit": suit,
            "gone": gone,
            "unseen": len(view.order.of_suit(view.unseen, suit)),
        }
        for suit, gone in zip(FAN, _by_suit(view.order, view.gone), strict=True)
    ]


@lru_cache(64)  # at a move, every seat's scene asks the same
def _by_suit(order: CardOrder, cards: frozenset[Card]) -> tuple[Cards, ...]:
    return tuple(order.sorted(order.of_suit(cards, suit)) for suit in FAN)


def _result(coach: Coach) -> Json | None:
    outcome = coach.view.outcome
    if not outcome:
        return None
    # A game of a rubber can be won on honours, by the side that lost the deal.
    won = coach.game_result(outcome)
    if won is None:
        won = coach.view.seat in outcome.won_by
    return {
        "headline": coach.headline(outcome).rstrip("."),
        "text": coach.reckoning(outcome),
        "won": won and coach.is_listener(coach.view.seat),
        "next_step": coach.next_step(outcome),
        "match_over": coach.match_over,
    }

"""`expert` at German whist. It remembers which cards the other player drew, and when."""

from collections.abc import Sequence

import numpy as np

from oddtrick.bots.expert.appraisal import TRICK, WIN, Appraisal, Estimate
from oddtrick.bots.expert.card_search import appraise_cards
from oddtrick.bots.expert.choices import equal_moves
from oddtrick.bots.expert.evaluator import Batch, Evaluator, Run
from oddtrick.bots.expert.playout_evaluator import PlayoutEvaluator
from oddtrick.bots.expert.reading import Reading
from oddtrick.bots.expert.stakes import by_tricks, swing_of, unit_of, worth_of
from oddtrick.bots.expert.trials import SearchContext
from oddtrick.engine.playouts.coding import CODES, Floats, as_bits, codes_of
from oddtrick.engine.playouts.dealing import Dealer, Holder
from oddtrick.engine.playouts.setting import Clues
from oddtrick.engine.solver.counting import tricks_after
from oddtrick.engine.solver.position import position_of
from oddtrick.games.german.rules import German, Stock
from oddtrick.rules.cards import PACK, SUITS, Card, Move, Suit
from oddtrick.rules.chance import Chance
from oddtrick.rules.seats import Seats, left_of
from oddtrick.rules.standing import Tally
from oddtrick.rules.starting import from_deal, seen_card_play
from oddtrick.rules.tricks import CardOrder
from oddtrick.rules.view import SeatView

# With more cards in the stock the result is so open that the most tricks are the best chance.
PLAYS_TO_WIN_FROM = 8


def appraise(view: SeatView, chance: Chance, favourite: Move, effort: int) -> Appraisal:
    if not view.details.left:
        return _solved(view, favourite)
    return appraise_cards(view, _context(view), chance, favourite, effort)


def evaluator(view: SeatView, chance: Chance) -> Evaluator:
    if not view.details.left:
        return SolvedEvaluator(view)
    chances = _chances(view)
    swing = swing_of(chances[_scored(view) :]) if chances else None
    return PlayoutEvaluator(view, _context(view), chance, swing)


def warm_up() -> None:
    ending = from_deal("german", {"N": ["SA", "H2"], "S": ["SK", "H3"]}, stock=["C2", "C3"])
    view = ending.play("SK").play("SA").view("N")
    _solved(view, view.legal_moves[0])


def _context(view: SeatView) -> SearchContext:
    chances = _chances(view)
    payoff = by_tricks(view.seats, (view.seat,), chances or range(len(PACK) // 2 + 1))
    return SearchContext(READING, WIN if chances else TRICK, payoff)


def _chances(view: SeatView) -> list[float]:
    """Of winning the game, by the seat's scoring tricks. There are none if it plays for tricks."""
    if view.details.left > PLAYS_TO_WIN_FROM or unit_of(view) != WIN:
        return []
    rules, seat, other = German(view.options), view.seat, left_of(view.seat, view.seats)
    tricks = max(view.hand_sizes.values()) + view.details.draws * (
        view.options["scoring"] == "all_26"
    )
    ends = (
        rules.score(Tally({seat: n, other: tricks - n}), view.opening) for n in range(tricks + 1)
    )
    chances = [worth_of(rules, seat, view.opening, end, WIN) for end in ends]
    return chances if chances[_scored(view)] < chances[-1] else []


def _to_come(view: SeatView) -> dict[Card, int]:
    """For the mover, by card. Once the stock is gone, the cards still out are the other hand."""
    play, mover = seen_card_play(view), view.turn or view.seat
    hands = {**play.hands, left_of(view.seat, view.seats): view.unseen}
    position = position_of(play._replace(hands=hands))
    following = view.order.of_suit(hands[mover], view.order.suit_led(view.plays))
    cards = view.legal_moves or following or hands[mover]
    to_come = tricks_after(position, [position.bits[card] for card in cards])
    return {card: to_come[position.bits[card]] for card in cards}


def _scored(view: SeatView) -> int:
    winners = [trick.winner for trick in view.past_tricks]
    return German(view.options).counted_tricks(winners, view.details.draws)[view.seat]


def _solved(view: SeatView, favourite: Move) -> Appraisal:
    to_come, scored = _to_come(view), _scored(view)
    estimates = [
        Estimate(card, scored + to_come[card], 0, scored + to_come[card], 1)
        for card in sorted(view.legal_moves, key=view.order.rank)
    ]
    estimates.sort(key=lambda estimate: (-estimate.worth, estimate.move != favourite))
    return Appraisal(TRICK, tuple(estimates), exact=True)


class SolvedEvaluator:
    unit, swing = TRICK, 1.0

    def __init__(self, view: SeatView) -> None:
        self._view, self._to_come = view, _to_come(view)

    def runs(self) -> Sequence[Run]:
        return equal_moves(self._view)

    def batch(self, moves: Sequence[Move], side: Seats) -> Batch:
        tricks = [float(self._to_come[move]) for move in moves]
        return Batch(0, [_scored(self._view) + each for each in tricks], tricks)

    def tricks_to_come(self, side: Seats, move: Move | None) -> float:
        view = self._view
        movers = self._to_come[move] if move else max(self._to_come.values())
        return movers if view.turn in side else max(view.hand_sizes.values()) - movers


def _clues(view: SeatView) -> Clues:
    return Clues(prizes=tuple(card for _, card in view.details.prizes))


def dealer_for(
    view: SeatView, seats: Seats, order: CardOrder, beliefs: Floats | None = None
) -> Dealer:
    """For while the stock lasts. A failure to follow suit bears only on the cards held by then."""
    stock: Stock = view.details
    codes, column = codes_of(order), seats.index(left_of(view.seat, seats))
    weights = np.ones((len(seats) + 1, CODES)) if beliefs is None else beliefs
    owners = German(view.options).known_owners(view)
    held = [as_bits((card for card in owners if owners[card] == seat), order) for seat in seats]
    lacked, room = _room_since_failures(view)
    hidden = [card for card in view.unseen if card not in owners and card != stock.face_up]
    hidden.sort(key=lambda card: -lacked[card[0]])
    most = [min(room[: lacked[card[0]] + 1]) for card in hidden]
    holders = [
        Holder(column, len(hidden) - (stock.left - 1), weights[column], most),
        Holder(len(seats), stock.left - 1, weights[-1]),
    ]
    return Dealer([*held, 0], [codes[card] for card in hidden], holders)


def _room_since_failures(view: SeatView) -> tuple[dict[Suit, int], list[int]]:
    """Of the other player: by suit, the number of the trick at which it last had none, from 1.

    And by such a number, how many hidden cards it has drawn since, less those that it must have
    played since. That is all the room that there is for the suits that it lacked then or later.
    """
    prizes = {card for _, card in view.details.prizes}
    lacked, room = dict.fromkeys(SUITS, 0), [len(PACK)] + [0] * len(view.past_tricks)
    for number, plays in enumerate((*(trick.plays for trick in view.past_tricks), view.plays), 1):
        for seat, card in plays:
            if seat != view.seat and card not in prizes:
                for since in range(1, lacked[card[0]] + 1):
                    room[since] -= 1
            led = plays[0].move[0]
            if seat != view.seat and card[0] != led and not view.options["free_play_in_phase_one"]:
                lacked[led] = number
        if len(plays) == len(view.seats) and view.past_tricks[number - 1].winner == view.seat:
            for since in range(1, number + 1):
                room[since] += 1
    return lacked, room


READING = Reading("oddtrick.games.german", _clues, dealer=dealer_for, horizon=2, worth_a_trial=8e-6)

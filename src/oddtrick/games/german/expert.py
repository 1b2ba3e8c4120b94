"""`expert` at German whist. It remembers which cards the other player drew, and when."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from oddtrick.bots.expert.appraisal import POINT, TRICK, WIN, Appraisal, Estimate
from oddtrick.bots.expert.card_search import SearchContext, appraise_cards
from oddtrick.bots.expert.choices import equal_moves
from oddtrick.bots.expert.evaluator import Batch, Evaluator, Run
from oddtrick.bots.expert.imagining import FAINTEST
from oddtrick.bots.expert.inference import ALL_RANKS, SIDE_SUITS, Inference, Sign, turns_of_others
from oddtrick.bots.expert.playout_evaluator import PlayoutEvaluator
from oddtrick.bots.expert.stakes import by_tricks, swing_of, unit_of, worth_of
from oddtrick.engine.playouts.coding import CODES, Floats, as_bits, codes_of
from oddtrick.engine.playouts.dealing import Dealer, Holder
from oddtrick.engine.solver.counting import tricks_after
from oddtrick.engine.solver.position import position_of
from oddtrick.games.german.rules import German, Stock
from oddtrick.rules.card_play import CardPlay
from oddtrick.rules.cards import PACK, Card, Move
from oddtrick.rules.chance import Chance
from oddtrick.rules.seats import Seats, left_of
from oddtrick.rules.standing import Tally
from oddtrick.rules.starting import from_deal, seen_card_play
from oddtrick.rules.view import SeatView

# With more cards in the stock the result is so open that the most tricks are the best chance.
PLAYS_TO_WIN_FROM = 8

NONE_OF_THE_SUIT = Sign(0.0)
LOWER_THAN_A_LOSER = Sign(0.05)
LOWER_THAN_A_THROW = Sign(0.5)
CHEAPER_WINNER = Sign(0.05)
WINNER_HELD_BACK_FROM_A_TRUMP = Sign(0.08)
HIGHER_THAN_A_TRY = Sign(0.65)


def appraise(view: SeatView, chance: Chance, favourite: Move, effort: int) -> Appraisal:
    if not view.details.left:
        return _solved(view, favourite)
    # The search's margins are those for points, but a player counts the tricks that score.
    appraisal = appraise_cards(view, _context(view, POINT), chance, favourite, effort)
    return appraisal if appraisal.unit == WIN else appraisal._replace(unit=TRICK)


def evaluator(view: SeatView, chance: Chance) -> Evaluator:
    if not view.details.left:
        return SolvedEvaluator(view)
    chances = _chances(view)
    swing = swing_of(chances[_scored(view) :]) if chances else None
    return PlayoutEvaluator(view, _context(view, TRICK), chance, swing)


def warm_up() -> None:
    ending = from_deal("german", {"N": ["SA", "H2"], "S": ["SK", "H3"]}, stock=["C2", "C3"])
    view = ending.play("SK").play("SA").view("N")
    _solved(view, view.legal_moves[0])


def _context(view: SeatView, unit: str) -> SearchContext:
    play, chances = seen_card_play(view), _chances(view)
    payoff = by_tricks(play.seats, (view.seat,), chances or range(len(PACK) // 2 + 1))
    return SearchContext(
        play, dealer_for(view, inferences(view, play)), WIN if chances else unit, payoff
    )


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


def inferences(view: SeatView, play: CardPlay) -> Iterator[Inference]:
    stock: Stock = view.details
    prizes = [*(card for _, card in stock.prizes), stock.face_up]
    for turn in turns_of_others(play):
        for_a_trump = view.order.is_trump(prizes[turn.trick] or "")
        if turn.led is None and for_a_trump:
            if turn.lane:
                yield Inference(
                    turn.seat, HIGHER_THAN_A_TRY, SIDE_SUITS, slice(turn.rank + 1, 13), turn.trick
                )
        elif turn.led is None or (turn.lane != turn.led and not turn.heads):
            yield Inference(
                turn.seat, LOWER_THAN_A_THROW, SIDE_SUITS, slice(0, turn.rank), turn.trick
            )
        elif turn.heads:
            floor = turn.best_rank if turn.lane == turn.led else 0
            yield turn.inference(CHEAPER_WINNER, turn.lane, floor, turn.rank)
        else:
            yield turn.inference(LOWER_THAN_A_LOSER, turn.lane, 0, turn.rank)
            if for_a_trump:
                yield turn.inference(WINNER_HELD_BACK_FROM_A_TRUMP, turn.lane, turn.best_rank, 13)


def dealer_for(view: SeatView, inferences: Iterable[Inference] = ()) -> Dealer:
    """While the stock lasts, the other hand is several holders: its deal, and each hidden draw.

    A failure to follow suit bears only on those held by then. The cards since played are dealt
    too, each to a holder in time for it, because they show which of the draws are still there.
    """
    stock: Stock = view.details
    other, codes = left_of(view.seat, view.seats), codes_of(view.order)
    owners = German(view.options).known_owners(view)
    held = [as_bits((c for c in owners if owners[c] == seat), view.order) for seat in view.seats]
    hidden = [codes[c] for c in view.unseen if c not in owners and c != stock.face_up]

    # By trick, how each card's odds of being in the hand then were changed by what was seen.
    seen, possible = _by_trick(view, inferences), _by_trick(view, _failures_to_follow(view))
    prizes = {card for _, card in stock.prizes}
    replies = [card for seat, card in view.played if seat == other]
    played = {codes[card]: trick for trick, card in enumerate(replies) if card not in prizes}
    for code, trick in played.items():
        seen[trick:, code] = possible[trick:, code] = 1
    weights = np.maximum(np.cumprod(seen[::-1], axis=0), FAINTEST)[::-1]
    weights *= np.cumprod(possible[::-1], axis=0)[::-1]
    for code, trick in played.items():
        weights[trick + 1 :, code] = 0

    column = view.seats.index(other)
    drawn_for = [trick + 1 for trick, (seat, _) in enumerate(stock.prizes) if seat != other]
    dealt = len(hidden) + len(played) - len(drawn_for) - (stock.left - 1)
    in_stock = np.ones(CODES)
    in_stock[list(played)] = 0
    holders = [
        Holder(column, dealt, weights[0]),
        *(Holder(column, 1, weights[trick]) for trick in drawn_for),
        Holder(len(view.seats), stock.left - 1, in_stock),
    ]
    return Dealer([*held, 0], [*hidden, *played], holders, sum(1 << code for code in played))


def _by_trick(view: SeatView, inferences: Iterable[Inference]) -> Floats:
    odds = np.ones((len(view.past_tricks) + 1, 4, 16))
    for _, sign, lanes, ranks, trick in inferences:
        odds[trick, lanes, ranks] *= sign.odds
    return odds.reshape(-1, CODES)


def _failures_to_follow(view: SeatView) -> Iterator[Inference]:
    for number, ((_, led), (seat, card)) in enumerate(trick.plays for trick in view.past_tricks):
        if seat != view.seat and card[0] != led[0] and not view.options["free_play_in_phase_one"]:
            yield Inference(
                seat, NONE_OF_THE_SUIT, codes_of(view.order)[led] >> 4, ALL_RANKS, number
            )

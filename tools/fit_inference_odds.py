"""Fit the odds that the expert takes from bids and play, and print them beside the shipped ones.

`steady` and `club` play each game. The expert holds a deal to be as likely as the product of the
odds that apply to it, so a logistic regression finds the odds that best tell the true deal from the
same deal with two hidden cards exchanged. The shipped odds are softer, because people vary more.
"""

import random
from collections import Counter
from collections.abc import Iterable, Iterator

import numpy as np

from oddtrick import Game, SeatView
from oddtrick.bots.expert import inference
from oddtrick.bots.expert.inference import Inference, Sign
from oddtrick.engine.playouts.coding import codes_of
from oddtrick.games.bid import expert as bid
from oddtrick.games.german import expert as german
from oddtrick.games.knockout import expert as knockout
from oddtrick.games.minnesota import expert as minnesota
from oddtrick.games.solo import expert as solo
from oddtrick.rules.cards import Card
from oddtrick.rules.deal import PLAY
from oddtrick.rules.registry import rules_of
from oddtrick.rules.seats import left_of
from oddtrick.rules.starting import seen_card_play
from tools.fitting import deals_wanted, logistic_fit, moves_made

INFERENCES = {
    "bid": bid.inferences,
    "german": german.inferences,
    "knockout": knockout.inferences,
    "minnesota": minnesota.inferences,
    "solo": solo.inferences,
}
SHARE_OF_MOVES = 0.15  # at which the hidden cards are looked at
EXCHANGES = 40  # tried at each

Row = Counter[int]  # by a sign's id, how much more often it applies to the true deal


def signs_in(value: object, name: str) -> Iterator[tuple[str, Sign]]:
    if isinstance(value, Sign):
        yield name, value
    elif isinstance(value, tuple):
        for place, item in enumerate(value):
            yield from signs_in(item, f"{name}[{place}]")


def exchanges(
    game: Game,
    view: SeatView,
    inferences: Iterable[Inference],
    skip: Iterable[Card],
    rng: random.Random,
) -> Iterator[Row]:
    rules, codes, inferences = rules_of(view), codes_of(view.order), list(inferences)
    hidden = sorted(set(view.unseen) - set(rules.known_owners(view)) - set(skip))
    holders = {card: seat for seat in game.seats for card in game.view(seat).hand}
    barred = {seat: rules.ruled_out(view, seat) for seat in game.seats}

    def applying(card: Card, like: Card) -> list[int]:
        """The signs that bear on `card`, in the hand that holds `like`."""
        lane, rank = divmod(codes[card], 16)
        return [
            id(sign)
            for seat, sign, lanes, ranks, _ in inferences
            if seat == holders.get(like)
            and rank in range(16)[ranks]
            and (lane == lanes if isinstance(lanes, int) else lane in range(4)[lanes])
        ]

    for _ in range(EXCHANGES * (len(hidden) > 1)):
        a, b = rng.sample(hidden, 2)
        if a in barred.get(holders.get(b, ""), ()) or b in barred.get(holders.get(a, ""), ()):
            continue
        row = Counter(applying(a, a) + applying(b, b))
        row.subtract(applying(a, b) + applying(b, a))
        if any(row.values()):
            yield row


def rows_of(name: str, deals: int) -> Iterator[Row]:
    rng = random.Random(name)
    for game, move, after in moves_made(name, ("steady", "club"), deals):
        if not game.turn or after.deal_over or rng.random() > SHARE_OF_MOVES:
            continue
        view = game.view(game.turn)
        if view.phase != PLAY:
            continue
        if name != "german":
            yield from exchanges(game, view, INFERENCES[name](view, seen_card_play(view)), (), rng)
        elif view.details.left:
            # Its hands are refilled, so each card is judged alone, by the hand that it came from.
            watcher = left_of(view.seat, view.seats)
            seen = after.view(watcher)
            inferences = INFERENCES[name](seen, seen_card_play(seen))
            latest = [each for each in inferences if each.trick == len(view.past_tricks)]
            led = view.plays[0].move[0] if view.plays else move[0]
            void = [card for card in seen.unseen if card[0] == led != move[0]]
            skip = [move, view.details.face_up, *void]
            yield from exchanges(game, game.view(watcher), latest, skip, rng)


def fit(deals: int) -> dict[str, tuple[float, float, int]]:
    """By name: the fitted odds, the shipped odds, and how many exchanges bore on them."""
    constants = {"inference": vars(inference)} | {
        name: each.__globals__ for name, each in INFERENCES.items()
    }
    signs = {
        id(sign): (label, sign)
        for owner, values in constants.items()
        for constant, value in values.items()
        for label, sign in signs_in(value, f"{owner}.{constant}")
        if sign.odds  # at zero it is a rule of the game
    }
    rows = [row for name in INFERENCES for row in rows_of(name, deals)]
    table = np.array([[row[key] for key in signs] for row in rows])
    odds = np.exp(logistic_fit(table, np.ones(len(table))))
    found = zip(signs.values(), odds, (table != 0).sum(axis=0), strict=True)
    return {label: (fitted, sign.odds, cases) for (label, sign), fitted, cases in found}


if __name__ == "__main__":
    results = fit(deals_wanted(__doc__, 300))
    print(f"{'':44}  fitted shipped exchanges")
    for label, (fitted, shipped, cases) in results.items():
        print(f"{label:44} {fitted if cases else np.nan:7.2f} {shipped:7.2f} {cases:9,}")

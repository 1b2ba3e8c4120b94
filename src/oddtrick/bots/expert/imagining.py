"""Imagining the hidden cards from all that one seat knows, and no more."""

import numpy as np

from oddtrick.engine.playouts.coding import CODES, Floats, as_bits, codes_of
from oddtrick.engine.playouts.dealing import Dealer, Holder
from oddtrick.rules.chance import Chance
from oddtrick.rules.registry import rules_of
from oddtrick.rules.seats import Seats
from oddtrick.rules.tricks import CardOrder
from oddtrick.rules.view import SeatView


def randomness_from(chance: Chance) -> np.random.Generator:
    return np.random.Generator(np.random.PCG64(chance.below(2**64)))


def dealer_for(
    view: SeatView, seats: Seats, order: CardOrder, beliefs: Floats | None = None
) -> Dealer:
    """For a game in which hands are not refilled. A deal has a column for each of `seats`.

    `beliefs` is by column and by code. It shifts the odds, and the rules alone rule anything out.
    """
    rules, codes = rules_of(view), codes_of(order)
    columns = {seat: column for column, seat in enumerate((*seats, None))}
    weights = np.ones((len(columns), CODES)) if beliefs is None else beliefs.copy()

    owners = rules.known_owners(view)
    hidden = [card for card in view.unseen if card not in owners]
    known = [0] * len(seats) + [as_bits((c for c in view.set_aside if c != view.turn_up), order)]
    for card, owner in owners.items():
        known[columns[owner]] |= 1 << codes[card]
    holders = []
    for column, seat in enumerate(seats):
        if size := view.hand_sizes[seat] - known[column].bit_count():
            if barred := rules.ruled_out(view, seat):
                weights[column, [codes[card] for card in barred]] = 0
            holders.append(Holder(column, size, weights[column]))
    spare = Holder(len(seats), len(hidden) - sum(holder.size for holder in holders), weights[-1])
    return Dealer(known, [codes[card] for card in hidden], [*holders, spare])

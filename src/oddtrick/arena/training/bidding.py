"""Learn how the expert pictures each game's bidders, from what hands make by its critic's account.

First each kind of contract is played, and a hand's strength is fitted to the tricks. Then every
contract is played on the same deals, and the bidders learn among themselves what each call brings.
"""

import argparse
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from oddtrick.bots.expert.auction import Auction, Bid, Calls, Turn
from oddtrick.bots.expert.bidders import GRAIN, READINGS, Bidders, Model, weights_file
from oddtrick.bots.expert.call_search import NEUTRAL, Prospect, worths_of
from oddtrick.bots.expert.racing import SWING
from oddtrick.bots.expert.stakes import by_tricks, unit_of
from oddtrick.bots.expert.strength import (
    BIDDER,
    DEFENDER,
    JOKER_MARKS,
    MARKS,
    PARTNER,
    ROLES,
    Scale,
    marks_of,
)
from oddtrick.bots.simple_bots import ClubBot
from oddtrick.engine.playouts.coding import Floats, Ints, as_bits
from oddtrick.games.bid.expert.auction import BidAuction
from oddtrick.games.minnesota.expert import MinnesotaAuction
from oddtrick.games.solo.expert.auction import SoloAuction
from oddtrick.rules.card_play import Goal
from oddtrick.rules.cards import Move
from oddtrick.rules.registry import rules_for
from oddtrick.rules.starting import dealt_by
from oddtrick.rules.view import SeatView

Random = np.random.Generator

AUCTIONS: dict[str, type[Auction]] = {
    "bid": BidAuction,
    "solo": SoloAuction,
    "minnesota": MinnesotaAuction,
}
DEALS_FOR_STRENGTH = 5000  # in each of two rounds, for each kind of contract
CHOSEN_FROM = 12  # in the second round, half of the bidder's hands are the best of so many
RIDGE = 0.5
DEALS_FOR_CALLS, DEALS_FOR_A_HOUSE_RULE = 12_000, 2000
CLUBS_DEALS = 2000
HIDDEN_UNITS, BATCHES, BATCH = 24, 600, 192
# At first and at last. Carelessness is in times the usual misjudgment.
RATES, CARELESSNESS, CURIOSITIES = (0.02, 0.002), (4, 1), (0.02, 0.002)
SLIPS = 0.03  # the share of calls that are made at random, so that every turn is met
FOR_A_RARE_HAND = 40  # times the curiosity, or a call such as misère would never be found
DECAY = 0.02
ALWAYS_TRIED = 0.04  # a call that matters less than this is tried only now and then


def views_under(name: str, options: dict[str, object]) -> list[SeatView]:
    """Of a first deal that the last seat deals, so that seats and places are in the same order."""
    rules = rules_for(name, options)
    game = dealt_by(rules, rules.seats[-1], 0, 0)
    return [game.view(seat) for seat in rules.seats]


def shuffled(view: SeatView, count: int, random: Random) -> Ints:
    """Deals of the view's shape."""
    cards = np.array([as_bits([card], NEUTRAL) for card in view.pack], np.int64)
    packs = random.permuted(np.tile(cards, (count, 1)), axis=1)
    cuts = np.cumsum([view.hand_sizes[seat] for seat in view.seats])
    return np.column_stack([hand.sum(axis=1) for hand in np.split(packs, cuts, axis=1)])


def each_worth(deals: Ints, prospects: Sequence[Prospect | None], random: Random) -> Floats:
    """By prospect and deal."""
    reached = np.indices((len(prospects), len(deals)), np.int64)[0]
    return worths_of(deals, range(len(deals)), prospects, reached, random)


def logistic_fit(marks: Floats, shares: Floats) -> Floats:
    weights, ridge = np.zeros(MARKS), RIDGE * np.eye(MARKS)
    for _ in range(6):
        expected = 1 / (1 + np.exp(-marks @ weights))
        weighted = marks * np.sqrt(expected * (1 - expected))[:, None]
        slope = marks.T @ (shares - expected) - RIDGE * weights
        weights += np.linalg.solve(weighted.T @ weighted + ridge, slope)
    return weights


def fit_scale(auction: Auction, view: SeatView, kind: Move, count: int, random: Random) -> Scale:
    """A strength is high if it is good for the bidder. Among all hands its spread is about 1."""
    orders, scale = auction.kinds(view)[kind], Scale(np.zeros((MARKS, len(ROLES))))
    for is_first in (True, False):
        pool = shuffled(view, count * (1 if is_first else CHOSEN_FROM), random)
        strengths = scale.strengths(pool[:, 0], orders)[..., BIDDER]
        best = strengths.max(axis=0).reshape(count, -1).argmax(axis=1)
        kept = np.arange(count) * (len(pool) // count) + best * (np.arange(count) % 2)
        deals, which = pool[kept], strengths.argmax(axis=0)[kept]
        course = auction.courses(view, lambda *_, which=which: which)(auction.typical(kind))
        assert course
        bidder, seats = view.seats[0], course.play.seats
        side = next(side for side in course.play.sides if bidder in side)
        counted = by_tricks(seats, side, range(len(view.hand) + 1))
        [tricks] = each_worth(deals, [Prospect(course, counted)], random)
        shares = tricks / tricks.max()
        shares = shares if course.play.terms.goal is Goal.MOST_TRICKS else 1 - shares
        players = {
            BIDDER: [bidder],
            PARTNER: [seat for seat in side if seat != bidder],
            DEFENDER: [seat for seat in seats if seat not in side],
        }
        weights = np.zeros_like(scale.weights)
        for role in [BIDDER] if is_first else filter(players.__getitem__, ROLES):
            columns = random.choice([seats.index(seat) for seat in players[role]], count)
            hands, marks = deals[np.arange(count), columns], np.empty((count, MARKS))
            for number, order in enumerate(orders):
                marks[which == number] = marks_of(hands[which == number], order)
            fitted = logistic_fit(marks, shares)
            usual = marks[::2] @ fitted
            fitted[JOKER_MARKS] -= usual.mean()
            weights[:, role] = fitted / usual.std()
        scale = Scale(np.rint(weights / GRAIN) * GRAIN)
    return scale


def every_contract(auction: Auction, calls: Calls = ()) -> Iterator[Bid]:
    state = auction.after(calls)
    if isinstance(state, Bid):
        yield state
        return
    for number in np.flatnonzero(state.handicaps < np.inf):
        yield from every_contract(auction, (*calls, auction.CALLS[number]))


class Table(NamedTuple):
    """Deals under one choice of rules, with every contract played out."""

    view: SeatView
    auction: Auction
    deals: Ints
    contracts: dict[Bid, int]
    worths: Floats  # in swings, by contract, place and deal


def play_every_contract(
    kind: type[Auction], views: Sequence[SeatView], model: Model, count: int, random: Random
) -> Table:
    auction, deals = kind.of(views[0]), shuffled(views[0], count, random)
    contracts = list(dict.fromkeys(every_contract(auction)))
    course_of = auction.courses(views[0], Bidders(auction, views[0], deals, model).best_orders)
    prospects = [
        Prospect(course, auction.appeal(view, bid) or auction.payoff(view, bid))
        if (course := course_of(bid))
        else None
        for bid in contracts
        for view in views
    ]
    worths = each_worth(deals, prospects, random) / SWING[unit_of(views[0])]
    numbers = {bid: number for number, bid in enumerate(contracts)}
    return Table(views[0], auction, deals, numbers, worths.reshape(-1, len(views), count))


def turns_met(bidders: Bidders, errors: Floats, random: Random) -> tuple[list[Calls], Ints]:
    """In one auction on each deal: the calls before each turn, and its deal's row."""
    auction, names = bidders.auction, bidders.auction.CALLS
    going: list[tuple[Calls, int]] = [((), row) for row in range(errors.shape[1])]
    met = list(going)
    while going:
        turns, rows = [auction.turn(calls) for calls, _ in going], np.array([r for _, r in going])
        slips = 1000 * random.random(errors.shape) * (random.random((*errors.shape[:2], 1)) < SLIPS)
        said = bidders.speak(turns, np.arange(len(rows)), rows, errors + slips).tolist()
        longer = [((*calls, names[n]), row) for (calls, row), n in zip(going, said, strict=True)]
        going = [each for each in longer if isinstance(auction.after(each[0]), Turn)]
        met += going
    return [calls for calls, _ in met], np.array([row for _, row in met])


def odds_of(worths: Floats, misjudgment: float) -> Floats:
    weights = np.exp((worths - worths.max(axis=1, keepdims=True)) / misjudgment)
    odds: Floats = weights / weights.sum(axis=1, keepdims=True)
    return odds


def slopes_from(
    table: Table, model: Model, carelessness: float, curiosity: float, random: Random
) -> list[Floats]:
    """Several calls are tried at each turn. The likelier one is, the more its worth matters."""
    chosen, auction = random.integers(len(table.deals), size=BATCH), table.auction
    bidders = Bidders(auction, table.view, table.deals[chosen], model)
    before, rows = turns_met(bidders, bidders.misjudgments(random, carelessness), random)
    places, cues, handicaps = map(np.array, zip(*map(auction.turn, before), strict=True))
    readings, heard = bidders.readings[places, rows], cues.astype(np.float64)
    units = model.hidden_units(readings, heard @ model.from_cues)
    worths = units @ model.to_calls
    odds = odds_of(worths - handicaps, carelessness * auction.MISJUDGMENT)
    rarity = readings[:, READINGS - 1 :: READINGS].sum(axis=1, keepdims=True)
    wonders = curiosity * (1 + FOR_A_RARE_HAND * rarity) * (handicaps < np.inf)
    cares = odds + wonders
    is_tried = cares > ALWAYS_TRIED * random.random(cares.shape)
    cares = np.maximum(cares, ALWAYS_TRIED) * is_tried

    turn, call = np.nonzero(is_tried)
    numbers: dict[Calls, int] = {}
    at = [
        numbers.setdefault((*before[t], auction.CALLS[c]), len(numbers))
        for t, c in zip(turn.tolist(), call.tolist(), strict=True)
    ]
    errors = bidders.misjudgments(random, carelessness)
    contracts, reached = bidders.finish(list(numbers), np.array(at), rows[turn], errors)
    ends = np.array([table.contracts[bid] for bid in contracts])[reached]
    misses = np.zeros_like(worths)
    misses[turn, call] = table.worths[ends, places[turn], chosen[rows[turn]]] - worths[turn, call]
    wishes = cares * (misses - np.average(misses, axis=1, weights=cares)[:, None])
    return slopes_for(model, readings, heard, units, wishes)


def slopes_for(
    model: Model, readings: Floats, heard: Floats, units: Floats, wishes: Floats
) -> list[Floats]:
    inner = wishes @ model.to_calls.T * (units > 0)
    return [readings.T @ inner, heard.T @ inner, units.T @ wishes]


def clubs_calls(auction: Auction, model: Model, deals: int) -> list[Floats]:
    """A row for each turn: the readings, the cues, the handicaps, and a 1 for the call made."""
    rows = []
    for seed in range(deals):
        game, calls = dealt_by(auction.rules, auction.rules.seats[-1], seed, 0), Calls()
        views = [game.view(seat) for seat in game.seats]
        hands = np.array([[as_bits(view.hand, NEUTRAL) for view in views]], np.int64)
        readings = Bidders(auction, views[0], hands, model).readings[:, 0]
        while isinstance(turn := auction.after(calls), Turn):
            call = ClubBot().advise(game.view(game.seats[turn.place])).move
            made = [each == call for each in auction.CALLS]
            rows.append((readings[turn.place], turn.cues, turn.handicaps, made))
            game, calls = game.play(call), (*calls, call)
    return [np.array(column, np.float64) for column in zip(*rows, strict=True)]


def slopes_to_custom(
    auction: Auction, model: Model, custom: Sequence[Floats], carelessness: float, random: Random
) -> list[Floats]:
    chosen = random.integers(len(custom[0]), size=BATCH * len(auction.rules.seats))
    readings, heard, handicaps, made = (column[chosen] for column in custom)
    units = model.hidden_units(readings, heard @ model.from_cues)
    odds = odds_of(units @ model.to_calls - handicaps, carelessness * auction.MISJUDGMENT)
    return slopes_for(model, readings, heard, units, auction.CUSTOM * (made - odds))


def learn_calls(tables: Sequence[Table], model: Model, batches: int, random: Random) -> None:
    """By Adam. The bidders start careless and curious, and settle in the first half."""
    sizes = np.array([len(table.deals) for table in tables])
    layers, auction = model[1:], tables[0].auction
    custom = clubs_calls(auction, model, CLUBS_DEALS) if auction.CUSTOM else ()
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    for batch in range(batches):
        carelessness, curiosity = (
            first * (last / first) ** min(2 * batch / batches, 1)
            for first, last in (CARELESSNESS, CURIOSITIES)
        )
        rate = np.interp(batch, (0, batches), RATES)
        table = tables[random.choice(len(tables), p=sizes / sizes.sum())]
        slopes = slopes_from(table, model, carelessness, curiosity, random)
        if custom:
            pulls = slopes_to_custom(auction, model, custom, carelessness, random)
            slopes = [slope + pull for slope, pull in zip(slopes, pulls, strict=True)]
        for layer, slope, mean, square in zip(layers, slopes, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += max(0.01, 1 / (batch + 1)) * (slope * slope - square)
            layer += rate * (mean / (np.sqrt(square) + 0.5) - DECAY * layer)


def blank_model(auction: Auction, scales: Sequence[Scale], random: Random) -> Model:
    return Model(
        scales,
        random.normal(0, 0.3, (len(scales) * READINGS, HIDDEN_UNITS)),
        np.zeros((len(auction.turn(()).cues), HIDDEN_UNITS)),
        random.normal(0, 0.05, (HIDDEN_UNITS, len(auction.CALLS))),
    )


def learn(name: str, scale: float = 1) -> Model:
    kind, views, random = AUCTIONS[name], views_under(name, {}), np.random.default_rng(0)
    auction, count = kind.of(views[0]), round(DEALS_FOR_STRENGTH * scale)
    scales = [fit_scale(auction, views[0], bid, count, random) for bid in auction.kinds(views[0])]
    model = blank_model(auction, scales, random)
    lessons = [
        (views_under(name, dict([rule])), DEALS_FOR_A_HOUSE_RULE) for rule in kind.HOUSE_RULES
    ]
    tables = [
        play_every_contract(kind, each, model, round(deals * scale), random)
        for each, deals in ((views, DEALS_FOR_CALLS), *lessons)
    ]
    learn_calls(tables, model, round(BATCHES * scale), random)
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=AUCTIONS, default=list(AUCTIONS))
    for name in parser.parse_args().games:
        path = weights_file(name)
        learn(name).save(path)
        print(f"Wrote {path}.", flush=True)


if __name__ == "__main__":
    main()

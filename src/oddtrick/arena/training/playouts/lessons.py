"""The kinds of deal that the policy learns on, in order. Later ones start from earlier habits."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

import numpy as np

from oddtrick.bots.expert.call_search import NEUTRAL
from oddtrick.engine.playouts.coding import CODES, Floats, Ints, codes_of, holdings, recoded
from oddtrick.engine.playouts.dealing import Dealer, Holder
from oddtrick.engine.playouts.policy_roles import Role
from oddtrick.games.bid.expert.auction import orders_of, plans_of, ranks_of
from oddtrick.games.bid.rules import BidWhist
from oddtrick.games.solo.expert.auction import TRUMP_ORDERS, Valuation
from oddtrick.games.solo.rules import Solo
from oddtrick.rules.card_play import CardPlay, Drawing, Goal, Terms
from oddtrick.rules.cards import JOKERS, PACK, Cards
from oddtrick.rules.registry import rules_for
from oddtrick.rules.seats import COMPASS, PARTNERSHIPS, Seat, Seats
from oddtrick.rules.tricks import CardOrder

Random = np.random.Generator
TRUMPS = CardOrder("S")
TRICKS = np.arange(27.0)
BATCH = 250


class TrainingBatch(NamedTuple):
    play: CardPlay
    deals: Ints
    rewards: Floats  # by seat, and by its side's scoring tricks


class TrainingLesson(NamedTuple):
    name: str
    batch: Callable[[Random], TrainingBatch]
    deals: int  # in thousands
    starts_from: Mapping[Role, Role] = {}


def _dealt(
    random: Random,
    count: int,
    sizes: list[int],
    pack: Cards = PACK,
    first_odds: Floats | None = None,
) -> Ints:
    codes, even = [codes_of(NEUTRAL)[card] for card in pack], np.ones(CODES)
    holders = [Holder(n, size, even) for n, size in enumerate([*sizes, len(pack) - sum(sizes)])]
    if first_odds is not None:
        holders[0] = holders[0]._replace(weights=first_odds)
    return Dealer([0] * len(holders), codes, holders).deal(count, random)


def _best(merits: Ints) -> Ints:
    return np.argsort(-merits, kind="stable")[:BATCH]


def _play(
    random: Random,
    sides: tuple[Seats, ...],
    order: CardOrder,
    terms: Terms,
    size: int = 13,
    leader: Seat | None = None,
) -> CardPlay:
    seats = tuple(seat for seat in (*COMPASS, *"567") if any(seat in side for side in sides))
    leader = leader or seats[random.integers(len(seats))]
    return CardPlay(seats, sides, order, terms, leader, (), {}, dict.fromkeys(seats, size))


def _for_all(worths: Floats, seats: int = 4) -> Floats:
    return np.tile(worths, (seats, 1))


def _partners(order: CardOrder, goal: Goal = Goal.MOST_TRICKS) -> Callable[[Random], TrainingBatch]:
    rewards = _for_all(TRICKS if goal is Goal.MOST_TRICKS else -TRICKS)
    return lambda random: TrainingBatch(
        _play(random, PARTNERSHIPS, order, Terms(goal)), _dealt(random, BATCH, [13] * 4), rewards
    )


def _with_a_kitty(order: CardOrder) -> Callable[[Random], TrainingBatch]:
    rules = rules_for("bid", {})
    assert isinstance(rules, BidWhist)
    kind, ranks = 0 if order.trumps else -1, ranks_of(rules)

    def batch(random: Random) -> TrainingBatch:
        pack = JOKERS[: random.choice([0, 2, 2, 2])] + PACK
        deals = _dealt(random, 4 * BATCH, [12] * 4, pack)
        plans = plans_of(deals[:, 0], ranks)
        kept = _best(plans.strength[kind])
        deals = recoded(deals[kept], NEUTRAL, orders_of(ranks), plans.order[kind][kept])
        terms = Terms(declarers=("N",), discards=len(pack) - 48)
        return TrainingBatch(
            _play(random, PARTNERSHIPS, order, terms, 12, "N"), deals, _for_all(TRICKS)
        )

    return batch


def _contract(*bids: str, **options: object) -> Callable[[Random], TrainingBatch]:
    rules = rules_for("solo", options)
    assert isinstance(rules, Solo)

    def batch(random: Random) -> TrainingBatch:
        bid = bids[random.integers(len(bids))]
        declarers = ("N", COMPASS[random.integers(1, 4)]) if bid == "prop" else ("N",)
        terms = rules.terms_of(bid, declarers)
        sides, is_misere = (declarers, rules.other_side(declarers)), not terms.target
        play = _play(random, sides, NEUTRAL if is_misere else TRUMPS, terms)
        made = np.sign([rules.stake(bid, tricks) for tricks in range(14)])
        # A little for each trick teaches more than the contract alone.
        worths = made + (0 if is_misere or terms.exact else TRICKS[:14] / 2)
        rewards = np.array([worths if seat in declarers else -worths[::-1] for seat in COMPASS])
        if is_misere:  # it stops early, so the defenders' own tricks are all that they can go by
            rewards[1:] = np.where(TRICKS[:14] == 13, -1, 1)
        return TrainingBatch(play, _hands_for(random, bid, declarers), rewards)

    return batch


def _hands_for(random: Random, bid: str, declarers: Seats) -> Ints:
    ranks, is_trump = np.arange(CODES) % 16, np.arange(CODES) < 16
    odds: Floats | None = None
    if bid.startswith("misere"):
        odds = np.power(0.8, ranks, dtype=np.float64)
    elif bid == "abundance":
        odds = np.where(is_trump, 5.0, 1.0) * np.where(ranks > 10, 4.0, 1.0)
    deals = _dealt(random, 5 * BATCH, [13] * 4, first_odds=odds)
    hands = [Valuation(deals[:, COMPASS.index(seat)], "S") for seat in declarers]
    if bid.startswith("misere"):
        return deals[_best(-hands[0].danger)]
    aim = {"prop": 8, "solo": 9, "abundance": 17}[bid]
    return deals[_best(-sum((abs(hand.in_turned - aim) for hand in hands), 0 * deals[:, 0]))]


def _alone(seats: Seats) -> tuple[Seats, ...]:
    return tuple((seat,) for seat in seats)


def _last_trick(random: Random) -> TrainingBatch:
    play = _play(random, _alone(COMPASS), NEUTRAL, Terms(Goal.FEWEST_TRICKS, scoring_tricks=1))
    return TrainingBatch(play, _dealt(random, BATCH, [13] * 4), _for_all(-3 * TRICKS))


def _survival(*numbers: int) -> Callable[[Random], TrainingBatch]:
    def batch(random: Random) -> TrainingBatch:
        players, size = int(random.choice(numbers)), int(random.integers(2, 8))
        deals = _dealt(random, BATCH, [size] * players)
        if size < 7:  # the first seat names its longest suit
            lengths = (holdings(deals[:, 0])[..., None] >> np.arange(13) & 1).sum(axis=-1)
            deals = recoded(deals, NEUTRAL, TRUMP_ORDERS, lengths.argmax(axis=0))
        play = _play(random, _alone((*COMPASS, *"567")[:players]), TRUMPS, Terms(), size)
        worths = (TRICKS > 0) + 0.3 * TRICKS + 0.7 * np.clip(TRICKS - size / 2 + 0.5, 0, 1)
        return TrainingBatch(play, deals, _for_all(worths, players))

    return batch


def _drawing(*, free_play: bool, scoring_tricks: int | None) -> Callable[[Random], TrainingBatch]:
    def batch(random: Random) -> TrainingBatch:
        face_up = PACK[random.integers(13)]
        terms = Terms(scoring_tricks=scoring_tricks, drawing=Drawing(26, face_up, free_play))
        deals = _dealt(random, BATCH, [13, 13], tuple(card for card in PACK if card != face_up))
        return TrainingBatch(
            _play(random, _alone(("N", "S")), TRUMPS, terms), deals, _for_all(TRICKS, 2)
        )

    return batch


def lessons() -> Iterator[TrainingLesson]:
    r = Role

    def like(source: Role, *roles: Role) -> dict[Role, Role]:
        return dict.fromkeys(roles, source)

    yield TrainingLesson("partners", _partners(TRUMPS), 120)
    yield TrainingLesson("no trumps", _partners(NEUTRAL), 200)
    yield TrainingLesson("ducking", _partners(NEUTRAL, Goal.FEWEST_TRICKS), 200)
    habits = like(r.PARTNERS, r.BIDDER, r.SUPPORT, r.DEFENCE)
    yield TrainingLesson("kitty", _with_a_kitty(TRUMPS), 250, habits)
    habits = like(r.NO_TRUMPS, r.NO_TRUMP_BIDDER, r.NO_TRUMP_SUPPORT, r.NO_TRUMP_DEFENCE)
    yield TrainingLesson("kitty, no trumps", _with_a_kitty(NEUTRAL), 120, habits)
    yield TrainingLesson("pair", _contract("prop"), 120, like(r.PARTNERS, r.PAIR, r.AGAINST_PAIR))
    lone = ("solo", "solo", "solo", "abundance")
    yield TrainingLesson("alone", _contract(*lone), 200, like(r.PARTNERS, r.ALONE, r.AGAINST_ONE))
    habits = like(r.DUCKING, r.MISERE, r.AGAINST_MISERE)
    yield TrainingLesson("misere", _contract("misere"), 150, habits)
    habits = like(r.AGAINST_MISERE, r.AGAINST_EXPOSED)
    yield TrainingLesson("exposed", _contract("misere", "misere_ouverte"), 80, habits)
    habits = {r.EXACT: r.ALONE, r.AGAINST_EXACT: r.AGAINST_ONE}
    habits |= {r.STOPPING: r.MISERE, r.AGAINST_STOPPING: r.AGAINST_MISERE}
    yield TrainingLesson("exact", _contract(*lone, solo_target="exact"), 80, habits)
    yield TrainingLesson("last trick", _last_trick, 40)
    yield TrainingLesson("survival", _survival(2, 2, 3, 3, 3, 4, 4, 4, 5, 6), 500)
    yield TrainingLesson("drawing", _drawing(free_play=False, scoring_tricks=13), 300)
    for name, free_play, scoring, role in (
        ("drawing and scoring", False, None, r.DRAW_AND_SCORE),
        ("drawing freely", True, 13, r.DRAW_FREELY),
        ("drawing freely and scoring", True, None, r.DRAW_FREELY_AND_SCORE),
    ):
        batch = _drawing(free_play=free_play, scoring_tricks=scoring)
        yield TrainingLesson(name, batch, 50, like(r.DRAW, role))

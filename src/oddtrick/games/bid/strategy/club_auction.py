"""How `club` bids at bid whist: it counts the books that its side can expect.

The count is fitted to the books that such hands took in play. The margins are those that scored
best against three kinds of opponent.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from oddtrick.bots.advice import Advice, Reason
from oddtrick.games.bid.rules import DOWN, NO_TRUMP, BidWhist, Contract
from oddtrick.games.bid.strategy.auction import HandPlan, levels_of, plans, would_win_the_game
from oddtrick.rules.base import BOOK
from oddtrick.rules.cards import PASS, SUITS
from oddtrick.rules.tricks import CardOrder
from oddtrick.rules.view import SeatView

# In books.
PARTNER_AND_KITTY = 6.5
FOR_A_POINT = 0.25  # of `steady`'s strength, with trumps
NO_TRUMP_HONOURS, FOR_A_LONG_CARD = (1, 0.5, 0.25), 0.25
FOR_A_CALL = 0.5  # for each piece of news from the auction
RISK = 0.75  # how far short a bid may be, since a pass hands the kitty to the other side
MORE_RISK = 0.5  # for each sign that their bid would cost more than usual
SHUT_OUT_LEVEL, SHUT_OUT_RISK, TO_SPARE = 4, 0.25, 1.0  # for bidding higher than is needed
FOR_DOUBLE, FOR_OUTRANKING = 2.0, 0.5  # in choosing between kinds of bid


class ClubCall(Enum):
    ENOUGH = auto()
    WORTH_THE_RISK = auto()
    SAVE_THE_GAME = auto()
    SHUT_OUT = auto()
    IN_FULL = auto()
    FORCED = auto()
    TOO_FEW = auto()
    SET_WOULD_LOSE = auto()
    NAME = auto()


class Forecast(NamedTuple):
    plan: HandPlan
    own: float  # books for the hand itself
    help: float  # and for partner and the kitty, after the calls so far

    @property
    def books(self) -> float:
        return self.own + self.help

    @property
    def is_sound(self) -> bool:
        """The first lead and the kitty make up for one unguarded suit."""
        return self.plan.unguarded <= 1


@dataclass(frozen=True, kw_only=True)
class ForecastReason(Reason):
    forecast: Forecast
    level: int
    rival: Forecast | None = None  # another kind of bid, which counts for more books


def forecasts(view: SeatView) -> list[Forecast]:
    """Every way to play the hand, the most books first."""
    side = view.side_of(view.seat)
    calls = [(seat, call) for seat, call in view.history if seat != view.seat]
    partner_passed = any(seat in side and call == PASS for seat, call in calls)
    they_bid = any(seat not in side and call != PASS for seat, call in calls)
    usual = PARTNER_AND_KITTY - FOR_A_CALL * (partner_passed + they_bid + _outbid_partner(view))
    found = [
        Forecast(plan, _own_books(view, plan), usual + FOR_A_CALL * bool(plan.partner))
        for plan in plans(view)
    ]
    return sorted(found, key=lambda forecast: -forecast.books)


def _own_books(view: SeatView, plan: HandPlan) -> float:
    if plan.trumps:
        return FOR_A_POINT * plan.own_strength
    suits = [CardOrder().of_suit(view.hand, suit) for suit in SUITS]
    best = BidWhist(view.options).ranks(plan.direction)[:-4:-1]
    worth = dict(zip(best, NO_TRUMP_HONOURS, strict=True))
    honours = sum(worth.get(card[1], 0) for cards in suits for card in cards)
    return honours + FOR_A_LONG_CARD * sum(max(len(cards) - 3, 0) for cards in suits)


def _outbid_partner(view: SeatView) -> bool:
    """Whether an opponent has bid over partner, which takes a strong hand."""
    bidders = [seat for seat, call in view.history if call != PASS and seat != view.seat]
    return any(seat in view.side_of(view.seat) for seat in bidders[:-1])


def call(view: SeatView, usual: Advice) -> Advice:
    offers = [
        (forecast, levels[0])
        for forecast in forecasts(view)
        if forecast.is_sound and (levels := levels_of(view, forecast.plan.kind))
    ]
    if not offers or view.details.bidder in view.side_of(view.seat):
        return usual
    sound = [(f, level) for f, level in offers if _short(f, level) <= _risk(view, f, level)]
    if not sound:
        forecast, level = min(offers, key=lambda offer: _short(*offer))
        if PASS not in view.legal_moves:
            reason = ForecastReason(ClubCall.FORCED, forecast=forecast, level=level)
            return Advice(f"{level}{forecast.plan.kind}", reason)
        is_close = _short(forecast, level) <= RISK
        rule = ClubCall.SET_WOULD_LOSE if is_close else ClubCall.TOO_FEW
        return Advice(PASS, ForecastReason(rule, forecast=forecast, level=level))
    forecast, cheapest = max(sound, key=lambda offer: _edge(view, offer[0]) - _short(*offer))
    level = max(
        n for n in levels_of(view, forecast.plan.kind) if n == cheapest or _pays(view, forecast, n)
    )
    if level > cheapest:
        rule = ClubCall.IN_FULL if view.options["score_bid_only"] else ClubCall.SHUT_OUT
    elif _short(forecast, level) <= 0:
        rule = ClubCall.ENOUGH
    elif PASS not in view.legal_moves:
        rule = ClubCall.FORCED
    else:
        rule = ClubCall.SAVE_THE_GAME if would_win_the_game(view) else ClubCall.WORTH_THE_RISK
    rival = next((f for f, n in sound if f.books > forecast.books and n <= cheapest), None)
    reason = ForecastReason(rule, forecast=forecast, level=level, rival=rival)
    return Advice(f"{level}{forecast.plan.kind}", reason)


def _short(forecast: Forecast, level: int) -> float:
    return BOOK + level - forecast.books


def _risk(view: SeatView, forecast: Forecast, level: int) -> float:
    """How many books short of its promise a bid may be."""
    must_save = would_win_the_game(view)
    if not must_save and _only_a_set_ends_the_game(view, forecast, level):
        return 0
    return RISK + MORE_RISK * (must_save + _outbid_partner(view))


def _edge(view: SeatView, forecast: Forecast) -> float:
    """What a kind of bid is worth, apart from its books."""
    kind, options = forecast.plan.kind, view.options
    if kind == NO_TRUMP and options["no_trump_doubles"]:
        return FOR_DOUBLE
    outranks = kind == DOWN and options["downtown_outranks_uptown"]
    return FOR_OUTRANKING * bool(outranks and view.seat != view.dealer)


def _pays(view: SeatView, forecast: Forecast, level: int) -> bool:
    """Whether to bid a level, when a lower one would do for now."""
    short = _short(forecast, level)
    if view.options["score_bid_only"]:
        return short <= (0 if level <= SHUT_OUT_LEVEL else -MORE_RISK)
    if view.seat == view.dealer:
        return False
    if level > SHUT_OUT_LEVEL:
        return short <= -TO_SPARE
    return short <= min(SHUT_OUT_RISK, _risk(view, forecast, level))


def _only_a_set_ends_the_game(view: SeatView, forecast: Forecast, level: int) -> bool:
    options, ours = view.options, view.scores[view.seat]
    stake = level * BidWhist(options).multiplier(forecast.plan.kind)
    if ours + stake >= options["target_score"]:
        return False
    if options["set_scores_for_defenders"]:
        theirs = next(view.scores[s] for s in view.seats if s not in view.side_of(view.seat))
        return bool(theirs + stake >= options["target_score"])
    return options["losing_score"] is not None and ours - stake <= options["losing_score"]


def name(view: SeatView, usual: Advice) -> Advice:
    """With trumps, the count follows `steady`'s strength, and so chooses the same suit."""
    contract: Contract = view.details
    possible = [each for each in forecasts(view) if each.plan.kind == contract.kind]
    forecast = next((each for each in possible if each.is_sound), possible[0])
    move = forecast.plan.direction if contract.kind == NO_TRUMP else usual.move
    return Advice(move, ForecastReason(ClubCall.NAME, forecast=forecast, level=contract.level))

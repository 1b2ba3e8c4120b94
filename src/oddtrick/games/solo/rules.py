"""Solo whist: an auction for the right to play alone, or with a partner for one deal."""

from typing import NamedTuple

from oddtrick.rules.base import Rules
from oddtrick.rules.card_play import Goal, Terms
from oddtrick.rules.cards import NAME_TRUMPS, NO_TRUMPS, PASS, SUITS, Cards, Move, Suit
from oddtrick.rules.chance import Chance
from oddtrick.rules.checks import check_dealers_turn_up, refuse_stock
from oddtrick.rules.deal import BIDDING, NAMING, OVER, PLAY, Deal, Layout
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.frozen import FrozenDict
from oddtrick.rules.options import Option, Options, choice, number
from oddtrick.rules.seats import Seat, Seats, clockwise_from, left_of
from oddtrick.rules.standing import Award, Finish, Outcome, Standing, Tally
from oddtrick.rules.tricks import CardOrder, Play
from oddtrick.rules.view import SeatView


class SoloContract(NamedTuple):
    tricks: int
    units: int
    trumps: str | None  # "turn_up", "named" or None


CONTRACTS = {  # the lowest bid first
    "prop": SoloContract(8, 1, "turn_up"),
    "solo": SoloContract(5, 1, "turn_up"),
    "misere": SoloContract(0, 2, None),
    "abundance": SoloContract(9, 3, "named"),
    "abundance_in_trumps": SoloContract(9, 3, "turn_up"),
    "misere_ouverte": SoloContract(0, 4, None),
    "slam": SoloContract(13, 6, None),
}
BIDS = tuple(CONTRACTS)
MISERES = ("misere", "misere_ouverte")
PROP, COP, SLAM = "prop", "cop", "slam"


def is_exact(bid: Move, options: Options) -> bool:
    """Whether a trick too many fails the bid."""
    return bid in MISERES or (options["solo_target"] == "exact" and bid not in (PROP, SLAM))


class Auction(NamedTuple):
    """The auction so far, and then the contract. All of it is public."""

    turned: Suit  # the turn-up's suit
    bid: Move | None = None  # None after the auction means that everyone passed
    declarers: Seats = ()  # the bidder, and then whoever accepted a prop
    passed: Seats = ()


class Solo(Rules):
    NAME = "solo"
    OPTIONS = (
        number("deals", 8, 1, 100),
        choice("solo_target", "at_least", "exact"),
        choice("slam_trumps", "none", "named"),
        Option("overtrick_value", 0, span=(0, 1), whole=False, needs=("solo_target", "at_least")),
        choice("all_pass", "redeal", "general_misere"),
    )
    COUNTERS = ("played",)  # deals that were not thrown in
    CALLS = (PASS, COP, *BIDS, *NAME_TRUMPS)
    DETAILS = FrozenDict(turned=SUITS, bid=BIDS, declarers="seats", passed="seats")

    @property
    def scoring_sides(self) -> tuple[Seats, ...]:
        return tuple((seat,) for seat in self.seats)

    def sides(self, deal: Deal) -> tuple[Seats, ...]:
        """The declarers and then the defenders, once there is a contract."""
        declarers = deal.state.declarers
        if deal.phase == BIDDING or not declarers:
            return self.scoring_sides
        return declarers, tuple(seat for seat in self.seats if seat not in declarers)

    def shuffle(self, dealer: Seat, standing: Standing, chance: Chance) -> Layout:
        cards = chance.shuffled(self.pack)
        return Layout(dealer, self.deal_hands(dealer, cards), turn_up=cards[-1])

    def check_layout(self, layout: Layout, standing: Standing) -> Layout:
        refuse_stock(layout)
        check_dealers_turn_up(layout)
        if layout.trumps == NO_TRUMPS:
            raise OddtrickError(
                "In Solo, trumps stands for the turn-up's suit, so it cannot be NT."
            )
        return super().check_layout(layout, standing)

    def begin(self, layout: Layout, standing: Standing) -> Deal:
        auction = Auction(layout.trump_suit or "")
        eldest = left_of(layout.dealer, self.seats)
        return Deal(layout, BIDDING, eldest, layout.hands, CardOrder(), auction)

    def legal_moves(self, deal: Deal, seat: Seat) -> tuple[Move, ...]:
        auction: Auction = deal.state
        if deal.phase != BIDDING:
            return NAME_TRUMPS if deal.phase == NAMING else super().legal_moves(deal, seat)
        if seat in auction.passed:  # eldest's second chance
            return PASS, COP
        higher = BIDS[BIDS.index(auction.bid) + 1 :] if auction.bid else BIDS
        on_offer = auction.bid == PROP and len(auction.declarers) == 1
        return (
            (PASS, COP, *higher) if on_offer and seat not in auction.declarers else (PASS, *higher)
        )

    def broken_rule(self, view: SeatView, move: Move) -> str | None:
        if view.phase != BIDDING or move not in (*BIDS, COP):
            return None
        if view.seat in view.details.passed:
            return "Having passed, eldest may only accept the prop or pass again"
        if move == COP:
            return "Cop accepts another player's prop, while it is the top bid and unaccepted"
        return f"A bid must be higher than the last, which is {view.details.bid}"

    def apply(self, deal: Deal, play: Play) -> Deal:
        if deal.phase == PLAY:
            deal = super().apply(deal, play)
            return deal._replace(phase=OVER, turn=None) if self._fails_at_once(deal) else deal
        deal = deal._replace(log=(*deal.log, play))
        if deal.phase == NAMING:
            return self._first_lead(deal, play.move[-1])
        deal = deal._replace(state=self.after_call(deal.state, *play))
        speaker = self._next_speaker(deal, play.seat)
        return deal._replace(turn=speaker) if speaker else self._close_auction(deal)

    def after_call(self, auction: Auction, seat: Seat, call: Move) -> Auction:
        if call == COP:
            return auction._replace(declarers=(*auction.declarers, seat))
        if call != PASS:
            return auction._replace(bid=call, declarers=(seat,))
        auction = auction._replace(passed=(*auction.passed, seat))
        return auction._replace(bid=None, declarers=()) if seat in auction.declarers else auction

    def _next_speaker(self, deal: Deal, last: Seat) -> Seat | None:
        auction: Auction = deal.state
        if len(deal.log) < len(self.seats):
            return left_of(last, self.seats)
        if auction.bid == PROP and len(auction.declarers) == 1:
            eldest = deal.log[0].seat
            return eldest if auction.passed.count(eldest) == 1 else auction.declarers[0]
        if auction.bid == PROP:
            return None
        done = auction.passed + auction.declarers
        return next((seat for seat in clockwise_from(last, self.seats) if seat not in done), None)

    def _close_auction(self, deal: Deal) -> Deal:
        auction: Auction = deal.state
        if auction.bid is None:
            if self.options["all_pass"] == "redeal":
                return deal._replace(phase=OVER, turn=None)
            return self._first_lead(deal, None)
        if self.names_trumps(auction.bid):
            return deal._replace(phase=NAMING, turn=auction.declarers[0])
        return self._first_lead(deal, auction.turned if CONTRACTS[auction.bid].trumps else None)

    def names_trumps(self, bid: Move) -> bool:
        named_slam = bid == SLAM and self.options["slam_trumps"] == "named"
        return CONTRACTS[bid].trumps == "named" or bool(named_slam)

    def _first_lead(self, deal: Deal, trumps: Suit | None) -> Deal:
        leader = deal.state.declarers[0] if deal.state.bid == SLAM else deal.log[0].seat
        return deal._replace(phase=PLAY, turn=leader, order=CardOrder(trumps))

    def _fails_at_once(self, deal: Deal) -> bool:
        """A misère ends at the first trick won, and a slam at the first lost."""
        if deal.trick:
            return False
        won = deal.tricks[-1].winner in deal.state.declarers
        return deal.state.bid in MISERES if won else deal.state.bid == SLAM

    def terms(self, view: SeatView) -> Terms:
        return self.terms_of(view.details.bid, view.details.declarers)

    def terms_of(self, bid: Move | None, declarers: Seats) -> Terms:
        if bid is None:
            general = "in a general misère each player is alone, and only the last trick counts"
            return Terms(Goal.FEWEST_TRICKS, obstacle=general, scoring_tricks=1)
        terms = Terms(declarers=declarers, target=CONTRACTS[bid].tricks)
        if bid in MISERES:
            exposes = bid == "misere_ouverte"
            return terms._replace(
                goal=Goal.FEWEST_TRICKS, ends_if_won_by=declarers, exposes=exposes
            )
        if bid == SLAM:
            return terms._replace(ends_if_won_by=self.other_side(declarers))
        exact = "the bid is for an exact number of tricks, not for the most or the fewest"
        return terms._replace(exact=True, obstacle=exact) if is_exact(bid, self.options) else terms

    def stake(self, bid: Move, taken: int) -> float:
        """What each defender pays; negative if the bid failed."""
        tricks, units, _ = CONTRACTS[bid]
        made = taken == tricks if is_exact(bid, self.options) else taken >= tricks
        margin = 0 if bid in (*MISERES, SLAM) else abs(taken - tricks)
        stake: float = units + margin * self.options["overtrick_value"]
        return stake if made else -stake

    def tally(self, deal: Deal) -> Tally:
        """The partner in a prop has bid `cop`. In a general misère only the last trick counts."""
        auction: Auction = deal.state
        if not auction.bid:
            return Tally({trick.winner: 1 for trick in deal.tricks[-1:]})
        bids = dict(zip(auction.declarers, (auction.bid, COP), strict=False))
        return Tally(self.tricks_won(deal), bids)

    def score(self, tally: Tally, standing: Standing) -> Outcome:
        if declarers := tuple(sorted(tally.bids, key=lambda seat: tally.bids[seat] == COP)):
            rule = tally.bids[declarers[0]]
            stake = self.stake(rule, tally.tricks_of(declarers))
        elif declarers := tuple(seat for seat, tricks in tally.tricks.items() if tricks):
            rule, stake = "general_misere", -1
        else:  # thrown in
            return Outcome((), (), standing.after(()))
        others = self.other_side(declarers)
        shares = len(others) // len(declarers)
        awards = (Award(rule, declarers, stake * shares), Award(rule, others, -stake))
        after = standing.after(awards).counting("played", self.seats, 1)
        over = not self.finish(after).deals
        best = tuple(s for s in self.seats if after.scores[s] == max(after.scores.values()))
        return Outcome(declarers if stake > 0 else others, awards, after, best if over else ())

    def finish(self, standing: Standing) -> Finish:
        return Finish(
            deals=max(self.options["deals"] - max(standing.counters["played"].values()), 0)
        )

    def is_decided(self, view: SeatView) -> bool:
        auction: Auction = view.details
        if auction.bid is None:
            return False
        taken = view.tricks_of(auction.declarers)
        possible = range(taken, taken + max(view.hand_sizes.values()) + 1)
        return len({self.stake(auction.bid, tricks) for tricks in possible}) == 1

    def exposed(self, deal: Deal) -> dict[Seat, Cards]:
        shown = deal.state.declarers if deal.state.bid == "misere_ouverte" and deal.tricks else ()
        return {seat: deal.hands[seat] for seat in shown}

    def public_details(self, deal: Deal) -> Auction:
        auction: Auction = deal.state
        return auction

"""The Coach's words for Solo whist."""

from oddtrick.bots.advice import Advice
from oddtrick.bots.ducking import Duck
from oddtrick.coach.commentary import Coach, Decider, Remark
from oddtrick.coach.duck_reasons import explain_duck
from oddtrick.coach.labels import Gauge, MoveButton, Pile, Track
from oddtrick.coach.speaker import Voice
from oddtrick.coach.wording import (
    TRICK,
    capital,
    counted,
    figure,
    listed,
    plural,
    sentences,
    suit_label,
    the,
)
from oddtrick.games.solo.coach.club_reasons import explain_club_call, explain_exception
from oddtrick.games.solo.coach.contrasts import CONTRASTS
from oddtrick.games.solo.coach.mistakes import FAULTS
from oddtrick.games.solo.coach.reasons import explain_call, explain_force, explain_shun, explain_win
from oddtrick.games.solo.coach.terms import BID_NAMES, LISTING, target
from oddtrick.games.solo.rules import CONTRACTS, COP, MISERES, PROP, SLAM, Auction, is_exact
from oddtrick.games.solo.strategy.auction import Call
from oddtrick.games.solo.strategy.club import ClubRule
from oddtrick.games.solo.strategy.club_auction import ClubCall
from oddtrick.games.solo.strategy.losing import Force, Shun
from oddtrick.games.solo.strategy.winning import Win
from oddtrick.rules.cards import PASS, SUIT_SYMBOLS, Move
from oddtrick.rules.deal import BIDDING, NAMING, PLAY
from oddtrick.rules.seats import Seat, Seats
from oddtrick.rules.standing import Outcome
from oddtrick.rules.tricks import Trick
from oddtrick.rules.view import SeatView

_EXPLAINERS = {
    Call: explain_call,
    Win: explain_win,
    Force: explain_force,
    Shun: explain_shun,
    ClubCall: explain_club_call,
    ClubRule: explain_exception,
}


class SoloCoach(Coach):
    LISTING = LISTING
    CONTRASTS = CONTRASTS
    FAULTS = FAULTS

    @property
    def auction(self) -> Auction:
        auction: Auction = self.view.details
        return auction

    @property
    def _play_began(self) -> bool:
        return self.view.phase == PLAY or bool(self.view.past_tricks)

    @property
    def _taken(self) -> int:
        return self.view.tricks_of(self.auction.declarers)

    def _needs(self, bid: Move) -> str:
        return f"{target(bid, self.view.options)} {TRICK}s"

    # The table

    def is_ours(self, seat: Seat) -> bool:
        """Where the bidder can win too many, an ally's trick is nothing to be glad of."""
        bid = self.auction.bid
        return super().is_ours(seat) and not (bid and is_exact(bid, self.view.options))

    def role(self, seat: Seat) -> str:
        view = self.view
        if self.voice is Voice.BY_NAME or seat == view.seat or len(view.sides) > 2:
            return ""
        return "partner" if seat in view.side_of(view.seat) else "opponent"

    def badges(self, seat: Seat) -> list[str]:
        calls = [move for who, move in self.view.history if who == seat and move in BID_NAMES]
        if not calls or (self.view.phase != BIDDING and seat not in self.auction.declarers):
            return []
        return [self._short_name(calls[-1])]

    def _short_name(self, call: Move) -> str:
        if call == "abundance_in_trumps":
            return f"abundance in {SUIT_SYMBOLS[self.auction.turned]}"
        return BID_NAMES[call]

    def piles(self) -> list[Pile]:
        if self.view.trumps == self.auction.turned:
            return super().piles()
        label = "Not a trump" if self._play_began else "Turned up"
        return [pile._replace(label=label) for pile in super().piles()]

    def scoreboard(self) -> list[Gauge]:
        if self._play_began:
            return super().scoreboard()
        turned = Gauge("trumps", "Turned up", (("", suit_label(self.auction.turned)),))
        return [self.points_gauge(), turned]

    def tricks_gauge(self) -> Gauge:
        view, bid = self.view, self.auction.bid
        if bid is None:
            left = max(view.hand_sizes.values())
            return Gauge("score", capital(f"{TRICK}s left"), (("", str(left)),))
        gauge = super().tricks_gauge()
        if bid in MISERES:
            return gauge
        return self.with_aim(gauge, self.auction.declarers[0], CONTRACTS[bid].tricks)

    def points_gauge(self) -> Gauge:
        view, deals = self.view, self.view.options["deals"]
        number = view.opening.counters["played"][view.seat] + 1
        track = Track(deals, (view.standing.counters["played"][view.seat],))
        return super().points_gauge()._replace(label=f"Points, deal {number}/{deals}", track=track)

    # The auction

    def prompt(self) -> str:
        view, auction = self.view, self.auction
        if view.phase != BIDDING:
            return super().prompt()
        if auction.bid is None:
            return "Your turn: bid or pass"
        bidder = auction.declarers[0]
        if bidder == view.seat:
            return "Nobody accepted your prop. Bid higher, or pass"
        bid = f"{self.whose(bidder)} {BID_NAMES[auction.bid]}"
        if view.seat in auction.passed:
            return f"Your second chance: accept {bid} with cop, or pass"
        if COP in view.legal_moves:
            return f"Your turn: accept {bid} with cop, bid higher or pass"
        if auction.bid == SLAM:
            return f"Your turn. Nothing beats {bid}, so pass"
        return f"Your turn: bid higher than {bid}, or pass"

    def choice(self, move: Move) -> MoveButton:
        if move not in BID_NAMES:
            return super().choice(move)
        exact = is_exact(move, self.view.options)
        notes = {
            PASS: "",
            PROP: "8 with partner",
            COP: "join in: win 8",
            "solo": "win exactly 5" if exact else "win 5 alone",
            "misere": "win none",
            "abundance": "exactly 9" if exact else "9, pick trumps",
            "abundance_in_trumps": "win exactly 9" if exact else "win 9 alone",
            "misere_ouverte": "none, face up",
            SLAM: "win all 13",
        }
        return MoveButton(capital(self._short_name(move)), notes[move])

    def announcement(self, before: SeatView) -> str:
        seat, move = self.view.history[-1]
        if move == COP:
            proposer = self.whose(self.auction.declarers[0])
            return sentences(f"{self.does(seat, 'say')} cop, accepting {proposer} prop")
        if move in CONTRACTS:
            return sentences(f"{self.does(seat, 'bid')} {BID_NAMES[move]}")
        return super().announcement(before)

    def suggestion(self, move: Move) -> str:
        if move in CONTRACTS:
            return f"bid {BID_NAMES[move]}"
        return "say cop" if move == COP else super().suggestion(move)

    def reason(self, advice: Advice) -> str:
        if isinstance(advice.reason.rule, Duck):
            return explain_duck(self, advice)
        if explain := _EXPLAINERS.get(type(advice.reason.rule)):
            return sentences(*explain(self, advice))
        return super().reason(advice)

    # Commentary

    def goal(self) -> str:
        return sentences(
            f"bid for how many {TRICK}s you will win, alone or with a partner",
            "make your bid and the others pay you; fail and you pay them",
            f"the top score after {counted(self.view.options['deals'], 'deal')} wins",
            self.ending_note("but a bid keeps its full target"),
        )

    def dealt(self) -> str:
        view = self.view
        trumps = f"{plural(self.auction.turned)} will be trumps in a prop or a solo"
        shows = (
            f"the [[last card dealt|turn-up]] is {the(view.turn_up)}, so " if view.turn_up else ""
        )
        return sentences(self.does(view.dealer, "deal"), shows + trumps)

    def remarks(self, before: SeatView) -> list[Remark]:
        view = self.view
        if before.phase == PLAY:
            ends_trick = len(view.past_tricks) > len(before.past_tricks)
            news = self._turning_point() if ends_trick and not view.outcome else ""
            return super().remarks(before) + ([Remark("news", news)] if news else [])
        if view.phase == PLAY:
            return [Remark("news", self._contract())]
        if view.phase == NAMING:
            wins = self.does(self.auction.declarers, "win")
            return [Remark("note", sentences(f"{wins} the bidding, and will name trumps"))]
        seat, call = view.history[-1]
        if call == PASS:
            return []
        return [Remark("bid", sentences(f"{self.does(seat, 'offer')} {self._meaning(call)}"))]

    def _meaning(self, call: Move) -> str:
        if call == COP:
            return (
                f"to win at least 8 {TRICK}s together with {self.name(self.auction.declarers[0])}"
            )
        how = {
            PROP: " with a partner, if somebody says cop",
            "misere": ", with no trumps",
            "misere_ouverte": ", with no trumps and the hand face up",
            "abundance": " alone, after naming trumps",
            SLAM: " alone",
        }.get(call, f" alone, with {plural(self.auction.turned)} as trumps")
        return f"to win {self._needs(call)}{how}"

    def _contract(self) -> str:
        bid, declarers = self.auction.bid, self.auction.declarers
        if bid is None:
            return sentences(
                "everyone has passed, so this is a general misère, with no trumps",
                f"whoever wins the last {TRICK} pays each of the others 1 point",
            )
        plays, others = self.does(declarers, "play"), self.rules.other_side(declarers)
        aim = f"lose every {TRICK}" if bid in MISERES else f"win {self._needs(bid)}"
        game = "prop and cop" if bid == PROP else BID_NAMES[bid]
        return sentences(
            f"{plays} {game}, and must {aim}{' as partners' * (bid == PROP)}",
            f"{self.names(others)} play together to stop that",
            self.trumps_are(),
        )

    def _turning_point(self) -> str:
        """What the trick just won has done to the contract, if it is worth a pause."""
        view, bid, declarers = self.view, self.auction.bid, self.auction.declarers
        if bid == "misere_ouverte" and len(view.past_tricks) == 1:
            return sentences(f"{self.whose(declarers[0])} hand now goes face up")
        if bid is None or bid in (*MISERES, SLAM):
            return ""
        short, exact = CONTRACTS[bid].tricks - self._taken, is_exact(bid, view.options)
        has = f"{self.does(declarers, 'have')} {self.tricks(self._taken)}"
        if view.past_tricks[-1].winner not in declarers:
            lost = short == max(view.hand_sizes.values()) + 1
            return sentences(f"the {BID_NAMES[bid]} can no longer be made") if lost else ""
        if short == 0:
            return sentences(f"{has}, and must win no more" if exact else f"{has}: the bid is made")
        return sentences(f"{has}: one too many") if exact and short == -1 else ""

    # The score

    def headline(self, outcome: Outcome) -> str:
        bid, declarers = self.auction.bid, self.auction.declarers
        if len(outcome.winners) > 1:
            return sentences(f"{self.does(outcome.winners, 'share')} the game!")
        if outcome.winners:
            return super().headline(outcome)
        if not outcome.awards:
            return "Everyone passed."
        if bid is None:
            return sentences(f"{self.does(outcome.awards[0].seats, 'lose')} the general misère")
        if outcome.won_by == declarers:
            return sentences(f"{self.does(declarers, 'make')} the {BID_NAMES[bid]}")
        return sentences(f"{self.does(outcome.won_by, 'defeat')} the {BID_NAMES[bid]}")

    def reckoning(self, outcome: Outcome) -> str:
        if not outcome.awards:
            return "Nobody scores, and the deal does not count. The next player deals."
        scores = (f"{self.name(s)} {figure(points)}" for s, points in self.view.scores.items())
        return sentences(
            self._result(outcome), *self._payment(outcome), f"the score is {listed(scores)}"
        )

    def _result(self, outcome: Outcome) -> str:
        bid, who = self.auction.bid, self.names(outcome.awards[0].seats)
        if bid is None:
            return f"{who} won the last {TRICK}"
        if bid in MISERES:
            if not self._taken:
                return f"{who} lost every {TRICK}, playing {BID_NAMES[bid]}"
            last = self.view.past_tricks[-1]
            winner = self.card_of(last.winner, last.winning_card)
            return f"{winner} won a {TRICK}, and a {BID_NAMES[bid]} must win none"
        needed = f"the {BID_NAMES[bid]} needed {target(bid, self.view.options)}"
        if bid == SLAM and self._taken < len(self.view.past_tricks):
            return f"{who} lost a {TRICK}, and {needed}"
        return f"{who} won {self.tricks(self._taken)}, and {needed}"

    def _payment(self, outcome: Outcome) -> tuple[str, str]:
        bid, (bidders, others) = self.auction.bid, outcome.awards
        made, stake = bidders.points > 0, abs(others.points)
        each, parts = counted(stake, "point"), ""
        if bid and (extra := stake - CONTRACTS[bid].units):
            margin = self._taken - CONTRACTS[bid].tricks
            parts = (
                f"the stake is {CONTRACTS[bid].units}, plus {figure(extra)} "
                f"for {self.tricks(abs(margin))} {'over' if made else 'short'}"
            )
        if bid == PROP:
            gain, lose = (bidders, others) if made else (others, bidders)
            return parts, (
                f"{self.names(gain.seats)} each gain {each}, "
                f"and {self.names(lose.seats)} each lose as much"
            )
        pays = self.does(bidders.seats, "collect" if made else "pay")
        return parts, f"{pays} {each} {'from' if made else 'to'} each of the others"

    def tricks_played_for(self) -> tuple[Trick, ...]:
        return () if self.auction.bid in (None, *MISERES) else self.view.past_tricks

    def shuns_tricks(self, seat: Seat) -> bool:
        bid = self.auction.bid
        return bid is None or (bid in MISERES and seat in self.auction.declarers)

    def decider(self, side: Seats) -> Decider | None:
        view, bid = self.view, self.auction.bid
        if bid is None:
            return None
        needed, name = CONTRACTS[bid].tricks, BID_NAMES[bid]
        if side == self.auction.declarers:
            exact = is_exact(bid, view.options)  # then no one trick makes it
            return None if exact else self.trick_that(f"made the {name}", side, needed)
        if bid in MISERES:
            return Decider(view.past_tricks[-1], f"defeated the {name}") if self._taken else None
        in_all = len(view.past_tricks) + max(view.hand_sizes.values())
        return self.trick_that(f"defeated the {name}", side, in_all - needed + 1)

    def tricks_counted(self, side: Seats) -> int:
        if self.auction.bid:
            return super().tricks_counted(side)
        last = self.view.past_tricks[-1:] if self.view.outcome else ()
        return sum(trick.winner in side for trick in last)

    def sheet_line(self, outcome: Outcome) -> str:
        bid, declarers = self.auction.bid, self.auction.declarers
        if bid is None:
            general = outcome.awards and f"general misère: {self._result(outcome)}"
            return sentences(general or "everyone passed")
        result = "made" if outcome.won_by == declarers else "failed"
        won = "" if bid in (*MISERES, SLAM) else f" with {self._taken}"
        return sentences(f"{self.names(declarers)}: {BID_NAMES[bid]}, {result}{won}")

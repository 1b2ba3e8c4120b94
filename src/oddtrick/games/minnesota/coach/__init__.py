"""The Coach's words for Minnesota whist."""

from oddtrick.bots.advice import Advice
from oddtrick.bots.ducking import Duck
from oddtrick.coach.commentary import Coach, Remark
from oddtrick.coach.duck_reasons import explain_duck
from oddtrick.coach.labels import Gauge, Pile
from oddtrick.coach.listing import HouseRule, Listing, Preset
from oddtrick.coach.wording import TRICK, counted, face, sentences, the
from oddtrick.games.minnesota.coach.club_reasons import explain_club_rule
from oddtrick.games.minnesota.coach.reasons import (
    FAULTS,
    bid_of,
    colour_of,
    explain_rule,
    is_high,
    is_low,
)
from oddtrick.games.minnesota.rules import Bids
from oddtrick.games.minnesota.strategy import MinnesotaRule
from oddtrick.games.minnesota.strategy.club import MinnesotaClubRule
from oddtrick.rules.base import BOOK
from oddtrick.rules.cards import Move
from oddtrick.rules.deal import BIDDING
from oddtrick.rules.seats import Seat, Seats
from oddtrick.rules.standing import Outcome
from oddtrick.rules.tricks import Trick
from oddtrick.rules.view import SeatView

WELL_BEHIND = 3

LISTING = Listing(
    title="Minnesota whist",
    summary=f"No trumps, and a secret bid: is this a deal for winning {TRICK}s, or losing them?",
    players=(4, 4),
    minutes=45,
    difficulty="medium",
    presets=(
        Preset("Minnesota", "To 13 points. Losing a low deal costs you points.", {}),
        Preset(
            "Norwegian scoring",
            "Winning a low deal earns you points, so scores only go up.",
            {"nullo_scoring": "award"},
        ),
        Preset(
            "Short and sharp",
            "To 7 points. Low deals score upwards, and beating a high bid scores double.",
            {"target_score": 7, "nullo_scoring": "award", "set_bonus": True},
        ),
    ),
    house_rules={
        "target_score": HouseRule("Points to win the game"),
        "set_bonus": HouseRule(
            "Beating the side that bid high scores double",
            otherwise="A high deal scores the same, whoever bid it",
        ),
        "nullo_scoring": HouseRule(
            f"Each {TRICK} over six in a low deal",
            {"subtract": "a point off", "award": "a point to the other side"},
        ),
        "grand_leader": HouseRule(
            "Who [[starts|leads first in]] a high deal",
            {
                "right": "the player on the bidder's right",
                "left": "the player on the bidder's left",
            },
        ),
    },
)


class MinnesotaCoach(Coach):
    LISTING = LISTING
    FAULTS = FAULTS

    @property
    def bids(self) -> Bids:
        bids: Bids = self.view.details
        return bids

    # The table

    def prompt(self) -> str:
        view = self.view
        if view.phase != BIDDING:
            return super().prompt()
        if len(set(map(colour_of, view.hand))) == 1:
            card = view.hand[0]
            return f"Your turn to bid. You have only {colour_of(card)} cards, so bid {bid_of(card)}"
        return "Your turn to bid. Lay a black card for high, or a red card for low"

    def announcement(self, before: SeatView) -> str:
        if before.phase != BIDDING or before.turn is None:
            return super().announcement(before)
        lays = self.does(before.turn, "lay")
        if before.turn == self.view.seat and (own := self.bids.own):
            return sentences(f"{lays} {the(own)} face down, to bid {bid_of(own)}")
        return sentences(f"{lays} a card face down")

    def badges(self, seat: Seat) -> list[str]:
        view, bids = self.view, self.bids
        if view.phase == BIDDING:
            return ["bid laid"] if seat in bids.laid else []
        if (card := dict(bids.revealed).get(seat)) and not view.past_tricks:
            return [f"bid {bid_of(card)} {face(card)}"]
        return ["bid high"] if seat == bids.grander else []

    def piles(self) -> list[Pile]:
        """The bids lie on the table until the first card is played."""
        view, bids = self.view, self.bids
        if view.played or not bids.laid:
            return []
        if view.phase != BIDDING:
            shown = dict(bids.revealed)
            return [Pile("The bids", tuple(map(shown.get, bids.laid)))]
        own = bids.own if self.is_listener(view.seat) else None
        others = (None,) * (len(bids.laid) - bool(own))
        piles = (
            Pile("Your bid", (own,) if own else ()),
            Pile("Other bids" if own else "Bids laid", others),
        )
        return [pile for pile in piles if pile.cards]

    def trump_gauges(self) -> list[Gauge]:
        aim = "high" if is_high(self.view) else "low" if is_low(self.view) else "not yet"
        return [
            Gauge("trumps", "High or low", (("", aim),)),
            Gauge("trumps", "Trumps", (("", "none"),)),
        ]

    # Before a move

    def suggestion(self, move: Move) -> str:
        if self.view.phase == BIDDING:
            return f"bid {bid_of(move)}: lay {the(move)}"
        return super().suggestion(move)

    def reason(self, advice: Advice) -> str:
        if isinstance(advice.reason.rule, MinnesotaRule):
            return explain_rule(self, advice)
        if isinstance(advice.reason.rule, Duck):
            return explain_duck(self, advice)
        if isinstance(advice.reason.rule, MinnesotaClubRule):
            return sentences(*explain_club_rule(self, advice))
        return super().reason(advice)

    # As the deal goes on

    def goal(self) -> str:
        view = self.view
        return sentences(
            f"{self.names(view.side_of(view.seat))} are partners",
            f"in a high deal, try to win {TRICK}s; in a low deal, try to lose them",
            self.odd_tricks_note()
            or f"the first side to {counted(view.options['target_score'], 'point')} wins",
        )

    def dealt(self) -> str:
        return sentences(
            super().dealt(), "everyone bids with a card, face down: black for high, red for low"
        )

    def remarks(self, before: SeatView) -> list[Remark]:
        if before.phase == BIDDING and self.view.phase != BIDDING:
            return [Remark("news", self._reveal())]
        return super().remarks(before)

    def _reveal(self) -> str:
        bids = self.bids
        leads = f"{self.name(self.view.turn or '')} will [[start|lead]]"
        if bids.grander is None:
            return sentences(
                "all four bids are red, so the deal is low",
                f"each side tries to lose {TRICK}s",
                leads,
            )
        black = self.card_of(*bids.revealed[-1])
        return sentences(
            f"{black} is the first black bid to be turned up, so the deal is high",
            f"each side tries to win {TRICK}s",
            leads,
        )

    def trick_remark(self, trick: Trick) -> Remark:
        remark = super().trick_remark(trick)
        if is_low(self.view) and remark.kind == "routine" and self.is_ours(trick.winner):
            against = "in a low deal, that counts against your side"
            first = self.is_first(trick, lambda other: self.is_ours(other.winner))
            return Remark(remark.kind, sentences(self.trick_won(trick), against * first))
        return remark

    def cheer(self) -> str:
        view = self.view
        ours = view.side_of(view.seat)
        # We win a high deal if we take seven tricks, and a low one if they do.
        takers = ours if is_high(view) else self.rules.other_side(ours)
        taken, left = view.tricks_of(takers), len(view.hand)
        behind, needed = len(view.past_tricks) - 2 * taken, BOOK + 1 - taken
        if not self.is_listener(view.seat) or behind < WELL_BEHIND or needed > left:
            return ""
        share = "all" if needed == left else needed
        verb = "win" if is_high(view) else "lose"
        return sentences(f"the deal can still be yours: {verb} {share} of the last {left} {TRICK}s")

    # At the end of a deal

    def _takers(self) -> Seats:
        return max(self.view.sides, key=self.view.tricks_of)

    def reckoning(self, outcome: Outcome) -> str:
        if not outcome.awards:
            return sentences(self.ending_result(), self.odd_tricks_note(), self.score_now())
        (award,), takers = outcome.awards, self._takers()
        taken, points = self.view.tricks_of(takers), counted(abs(award.points), "point")
        took = (
            f"the deal was {'high' if is_high(self.view) else 'low'}, and {self.names(takers)} "
            f"took {self.tricks(taken)}: {taken - BOOK} [[more than six|over the book of six]]"
        )
        if award.rule == "set" and self.bids.grander:
            result = f"beating {self.whose(self.bids.grander)} bid scores double: {points}"
        elif award.rule == "high":
            result = f"that scores {points}"
        elif award.points < 0:
            result = f"that costs {'your side' if self.is_ours(takers[0]) else 'them'} {points}"
        else:
            result = f"that gives {self.names(award.seats)} {points}"
        return sentences(took, result, self.score_now())

    def tricks_played_for(self) -> tuple[Trick, ...]:
        return self.view.past_tricks if self.view.details.grander else ()

    def shuns_tricks(self, seat: Seat) -> bool:
        return is_low(self.view)

    def sheet_line(self, outcome: Outcome) -> str:
        grander, takers = self.bids.grander, self._takers()
        bid = f"{self.name(grander)} bid high" if grander else "low"
        if not outcome.awards:
            return sentences(bid, "no score")
        doubled = ", for double points" if outcome.awards[0].rule == "set" else ""
        return sentences(bid, f"{self.names(takers)} took {self.view.tricks_of(takers)}{doubled}")

"""What the Coach says as a deal goes on. Each game's coach overrides what differs."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import ClassVar, NamedTuple

from oddtrick.bots.advice import Advice
from oddtrick.bots.amendments import Amend
from oddtrick.bots.contract_play import Patience
from oddtrick.bots.counting import Count
from oddtrick.bots.expert.appraisal import Finding
from oddtrick.bots.expert.choices import equal_moves
from oddtrick.bots.simple_bots import ClubBot, CommonRule, SteadyBot
from oddtrick.bots.sparing import Spare
from oddtrick.coach.club_and_expert_reasons import explain_amendment, explain_finding
from oddtrick.coach.contract_reasons import explain_patience
from oddtrick.coach.contrasts.pair import Contrast
from oddtrick.coach.labels import Labels
from oddtrick.coach.listing import Listing
from oddtrick.coach.mistakes import Fault, is_card_play
from oddtrick.coach.tip_reasons import explain_tip
from oddtrick.coach.wording import (
    SUIT_LED,
    all_of,
    counted,
    figure,
    plural,
    sentences,
    singular,
    the,
)
from oddtrick.rules.base import BOOK
from oddtrick.rules.cards import NAME_TRUMPS, Card, Move, is_card
from oddtrick.rules.seats import Seat, Seats
from oddtrick.rules.standing import Outcome
from oddtrick.rules.tricks import Trick
from oddtrick.rules.view import SeatView


@dataclass(frozen=True)
class Mistake:
    kind: str
    text: str
    better: Move


class Remark(NamedTuple):
    # The page treats some kinds specially: "routine" is for a first deal, "cause" and "custom" for
    # the first few, and play pauses on "news" and "signal" so that they can be read.
    kind: str
    text: str


class Decider(NamedTuple):
    """The trick that settled a deal for a side."""

    trick: Trick
    did: str  # "made the bid"


class Coach(Labels, ABC):
    LISTING: ClassVar[Listing]
    FAULTS: ClassVar[tuple[Fault, ...]]
    CONTRASTS: ClassVar[tuple[Contrast, ...]] = ()  # the game's own, for `comparing.py`

    # Before a move

    def suggestion(self, move: Move) -> str:
        """A move as an instruction, which opens a hint."""
        if move in NAME_TRUMPS:
            return f"make {plural(move[-1])} trumps"
        return f"play {the(move)}" if is_card(move) else move

    def reason(self, advice: Advice) -> str:
        """Why a bot chose its move, from the reason that it gave."""
        if advice.reason.rule is CommonRule.AT_RANDOM:
            return sentences(f"{self.you} chose at random")
        if advice.reason.rule is CommonRule.ONLY_CARD:
            return sentences(f"it is the only card that {self.you} may play")
        if isinstance(advice.reason, Finding):
            return explain_finding(self, advice.reason, self.suggestion(advice.reason.usual))
        if isinstance(advice.reason.rule, Amend):
            return explain_amendment(self, advice)
        if isinstance(advice.reason.rule, Patience):
            return explain_patience(self, advice)
        if isinstance(advice.reason.rule, Spare) and advice.reason.card:
            return self._why_spared(advice.reason.rule, advice.reason.card)
        return explain_tip(self, advice)

    def as_an_exception(self, advice: Advice, reason: str) -> str:
        """`club`'s reason, which says so where it departs from the first Tips."""
        usual = self.first_tips.move
        if usual in self.equals_of(advice.move):
            return reason
        exception = f"the first Tips would {self.suggestion(usual)}, but this is an exception"
        return sentences(exception, reason)

    def _why_spared(self, rule: Spare, kept: Card) -> str:
        order = self.view.order
        winner, best = order.winning(self.view.plays)
        suit = order.suit(best)
        why = f"no {singular(suit)} still out lies between the two"
        if rule is Spare.OPPONENTS_HAVE_NONE:
            trumps = " or a trump" * (order.suit(kept) != suit)
            why = f"no opponent still to play has a {singular(suit)}{trumps}"
        return sentences(
            f"{self.card_of(winner, best)} is winning for {self.your} side",
            f"beating it with {the(kept)} would gain nothing, as {why}",
        )

    def mistake(self, move: Move) -> Mistake | None:
        """What is wrong with a legal move, if anything."""
        better = self.advice.move
        for fault in () if self.is_hints(move) else self.FAULTS:
            if text := fault.find(self, move, better):
                return Mistake(fault.kind, text, better)
        return None

    def praise(self, move: Move) -> str:
        """For Hint's card, where the first Tips would have had another idea altogether."""
        view, order, usual = self.view, self.view.order, self.first_tips.move
        if not is_card_play(self, move, usual) or self.advice.move not in self.equals_of(move):
            return ""

        def idea(card: Card) -> object:
            if order.suit_led(view.plays):
                return order.beats(card, order.winning(view.plays).move)
            return order.suit(card)

        cashes = not view.plays and not order.is_trump(move) and Count(view).is_top(move)
        if cashes or idea(move) == idea(usual):
            return ""
        return sentences(
            f"well played: {the(move)} was not the obvious card", self.hints_view_of(move)
        )

    def hints_view_of(self, move: Move) -> str:
        """Hint's reason, once `move` has been made."""
        hinted = self.advice.move
        would = "agrees" if hinted == move else f"would {self.suggestion(hinted)}"
        same = ", which is no different" * (hinted != move and hinted in self.equals_of(move))
        return f"Hint {would}{same}: “{self.reason(self.advice)}”"

    @cached_property
    def advice(self) -> Advice:
        """Hint's."""
        return ClubBot().advise(self.view)

    @cached_property
    def first_tips(self) -> Advice:
        return SteadyBot().advise(self.view)

    def equals_of(self, move: Move) -> tuple[Move, ...]:
        return next(run for run in equal_moves(self.view) if move in run)

    def is_hints(self, move: Move) -> bool:
        """Whether Hint, at either level, would make this move or its equal."""
        equals = self.equals_of(move)
        return self.advice.move in equals or self.first_tips.move in equals

    # At the start of a deal

    @abstractmethod
    def goal(self) -> str:
        """How the game is won."""

    def ending_size(self) -> int:
        """The tricks in a deal that was entered with short hands, or 0. Not for games that draw."""
        view = self.view
        size = len(view.past_tricks) + min(view.hand_sizes.values())
        size += bool(view.plays)
        return size if size < self.rules.HAND_SIZE else 0

    def ending_note(self, scoring: str) -> str:
        size = self.ending_size()
        return f"this ending has only {self.tricks(size)}, {scoring}" if size else ""

    def odd_tricks_note(self) -> str:
        """Of an ending, in a game where only the tricks over six score."""
        if self.ending_size() > BOOK:
            return self.ending_note(f"and it takes {BOOK + 1} of them to earn a point")
        return self.ending_note(f"so no side can take the {BOOK + 1} that earn a point")

    def rules_in_force(self) -> list[str]:
        return self.LISTING.in_force(self.view.options)

    def opening_remarks(self) -> list[Remark]:
        goal = [] if self.view.opening.deals else [Remark("goal", self.goal())]
        return [*goal, Remark("deal", self.dealt())]

    def dealt(self) -> str:
        view = self.view
        deals = self.does(view.dealer, "deal")
        if view.turn_up:
            shows = f"the [[last card dealt|turn-up]] is {the(view.turn_up)}"
            return sentences(deals, f"{shows}, so {self.trumps_are()}")
        return sentences(deals, self.trumps_are())

    def trumps_are(self) -> str:
        trumps = self.view.trumps
        return f"{plural(trumps)} are trumps" if trumps else "there are no trumps"

    # After a move

    def remarks(self, before: SeatView) -> list[Remark]:
        """What there is to say of the move that led from `before` to this view."""
        view = self.view
        if len(view.past_tricks) == len(before.past_tricks):
            return []
        remarks = [self.trick_remark(view.past_tricks[-1])]
        if not view.outcome and (cheer := self.cheer()):
            remarks.append(Remark("cheer", cheer))
        return remarks

    def signal(self, before: SeatView) -> Remark | None:
        """What the card just played may tell the listener, if their partner played it."""
        return None

    def is_first(self, trick: Trick, shows: Callable[[Trick], bool]) -> bool:
        """Whether it is the deal's first trick to show something, which is explained only then."""
        earlier = takewhile(lambda other: other != trick, self.view.past_tricks)
        return shows(trick) and not any(map(shows, earlier))

    def was_ruffed(self, trick: Trick) -> bool:
        order = self.view.order
        return order.is_trump(trick.winning_card) and order.suit_led(trick.plays) != order.trumps

    def is_upset(self, trick: Trick) -> bool:
        """Whether a card of higher rank lost."""
        rank = self.view.order.rank
        return max(map(rank, trick.cards)) > rank(trick.winning_card)

    def is_discard_upset(self, trick: Trick) -> bool:
        return self.is_upset(trick) and not self.was_ruffed(trick)

    def trick_remark(self, trick: Trick) -> Remark:
        order, card = self.view.order, trick.winning_card
        highest, upset = max(trick.cards, key=order.rank), self.is_upset(trick)
        which, rule = f"{self.best(card)} {singular(order.suit_led(trick.plays))}", ""
        if self.was_ruffed(trick):
            several = len(order.of_suit(trick.cards, order.trumps)) > 1
            which = f"{self.best(card) if several else 'only'} trump"
            if self.is_first(trick, self.was_ruffed):
                rule = "a trump beats any card of another suit" + f", even {the(highest)}" * upset
        elif self.is_first(trick, self.is_discard_upset):
            why = f"neither of the {SUIT_LED} nor a trump"
            if not order.trumps or order.is_trump(card):
                why = "not a trump" if order.trumps else f"not of the {SUIT_LED}"
            rule = f"{the(highest)} could not win: it is {why}"
        text = sentences(f"{self.trick_won(trick)}, the {which} in it", rule)
        if rule and upset:
            return Remark("cause", text)
        shared = self.is_first(trick, self._went_to_partner)
        return Remark("routine", sentences(text, "that counts for you too" * shared))

    def _went_to_partner(self, trick: Trick) -> bool:
        return self.is_ours(trick.winner) and not self.is_listener(trick.winner)

    def best(self, card: Card) -> str:
        """The word for the card that outranks the rest of its suit."""
        return "highest"

    def cheer(self) -> str:
        """Encouragement, if the listener is well behind and can still win the deal."""
        return ""

    # At the end of a deal

    def headline(self, outcome: Outcome) -> str:
        if outcome.winners:
            return sentences(f"{self.does(outcome.winners, 'win')} the game!")
        if outcome.won_by:
            return sentences(f"{self.does(outcome.won_by, 'win')} the deal")
        return "The ending is over."

    def ending_result(self) -> str:
        """Who took most, in an ending for two sides that was too short to score."""
        side = max(self.view.sides, key=self.view.tricks_of)
        most, size = self.view.tricks_of(side), len(self.view.past_tricks)
        if 2 * most == size:
            return sentences(f"each side took {self.tricks(most)}")
        share = all_of(size, self.TRICK) if most == size else f"{most} of the {self.tricks(size)}"
        return sentences(f"{self.names(side)} took {share}")

    @abstractmethod
    def reckoning(self, outcome: Outcome) -> str:
        """How the points add up."""

    def tricks_played_for(self) -> tuple[Trick, ...]:
        """The tricks that the player wanted, and so the ones that their totals count."""
        return self.view.past_tricks

    def shuns_tricks(self, seat: Seat) -> bool:
        """Whether the seat played this deal to lose them."""
        return False

    def decider(self, side: Seats) -> Decider | None:
        return self.trick_that("won the deal", side, BOOK + 1)

    def trick_that(self, did: str, side: Seats, needed: int) -> Decider | None:
        """The one with which a side had as many as it needed, if it ever had."""
        won = [trick for trick in self.tricks_played_for() if trick.winner in side]
        return Decider(won[needed - 1], did) if 0 < needed <= len(won) else None

    def tricks_counted(self, side: Seats) -> int:
        """The tricks so far that bear on a side's result."""
        return self.view.tricks_of(side)

    def game_result(self, outcome: Outcome) -> bool | None:
        """Whether the player won a game in this deal, or None if none ended for them."""
        return self.view.seat in outcome.winners if outcome.winners else None

    def next_step(self, outcome: Outcome) -> str:
        """The label of the button that moves on from a finished deal."""
        return f"New {self.what_ended()}" if outcome.winners else "New deal"

    def sheet_line(self, outcome: Outcome) -> str:
        """The deal in a few words, for the score sheet."""
        return self.headline(outcome)

    def score_now(self) -> str:
        """For a game of two sides."""
        ours = self.view.side_of(self.view.seat)
        theirs = self.rules.other_side(ours)
        us, them = (self.view.scores[side[0]] for side in (ours, theirs))
        return (
            f"{self.does(ours, 'have')} {counted(us, 'point')}; "
            f"{self.does(theirs, 'have')} {figure(them)}"
        )

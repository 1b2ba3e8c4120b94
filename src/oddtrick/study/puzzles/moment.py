"""A position with every hand face up: what each card is worth, and which one to play."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from oddtrick.bots.levels import bot
from oddtrick.rules.card_play import CardPlay
from oddtrick.rules.cards import Card, Cards, in_pack_order
from oddtrick.rules.game import Game
from oddtrick.rules.seats import PARTNERSHIPS, Seat
from oddtrick.rules.starting import open_card_play
from oddtrick.study.puzzles.proof import solve_ending

Solver: TypeAlias = Callable[[Game], Mapping[Card, int]]

US, THEM = PARTNERSHIPS
PLAYER, PARTNER = "S", "N"


class SolutionStep(NamedTuple):
    moment: "Moment"
    card: Card


Line: TypeAlias = tuple[SolutionStep, ...]


class Moment:
    """It keeps what it has worked out, and the moments that follow from it."""

    def __init__(self, game: Game, solve: Solver = solve_ending) -> None:
        self.game = game
        self._solve = solve
        self._following: dict[Card, Moment] = {}

    def after(self, card: Card) -> "Moment":
        if card not in self._following:
            self._following[card] = Moment(self.game.play(card), self._solve)
        return self._following[card]

    @cached_property
    def play(self) -> CardPlay:
        return open_card_play(self.game)

    @cached_property
    def taken(self) -> int:
        """North and South's tricks so far."""
        return sum(trick.winner in US for trick in self.play.past_tricks)

    @cached_property
    def totals(self) -> dict[Card, int]:
        """The tricks that North and South end with, after each legal card and then best play."""
        left = len(self.play.hands[self.game.turn or ""])
        return {
            card: self.taken + (tricks if self.game.turn in US else left - tricks)
            for card, tricks in self._solve(self.game).items()
        }

    @cached_property
    def distinct(self) -> Cards:
        """The legal cards, less any that is next in rank above another and so is its equal."""
        held = (card for hand in self.play.hands.values() for card in hand)
        live = in_pack_order([*held, *(card for _, card in self.play.trick)])
        below = dict(pairwise(live))
        legal = self.game.legal_moves
        return tuple(c for c in legal if below.get(c) not in legal or below[c][0] != c[0])

    @cached_property
    def best(self) -> Cards:
        """Every card that does as well as any other for its side."""
        if len(self.distinct) == 1:
            return self.game.legal_moves
        most = (max if self.game.turn in US else min)(self.totals.values())
        return tuple(card for card, total in self.totals.items() if total == most)

    @cached_property
    def worse(self) -> Cards:
        return tuple(card for card in self.game.legal_moves if card not in self.best)

    @cached_property
    def obvious(self) -> Card:
        """The card of the Tips. They are fixed, so no gain in a bot's skill can alter a puzzle."""
        return bot("steady").advise(self.game.view(self.game.turn or "")).move

    @cached_property
    def natural(self) -> Card:
        """The obvious card if it is among the best; otherwise the cheapest of those."""
        if len(self.best) == 1:
            return self.best[0]
        if self.obvious in self.best:
            return self.obvious
        order = self.play.order
        return min(self.best, key=lambda card: (order.is_trump(card), order.rank(card)))

    @cached_property
    def testing(self) -> Card:
        """Of the best cards, the one that leaves South the smallest share of right answers."""
        cards = [card for card in self.distinct if card in self.best]
        if len(cards) == 1:
            return self.natural
        return min((self.natural, *cards), key=lambda card: self.after(card)._share_right)

    @cached_property
    def _share_right(self) -> float:
        """At South's next choice."""
        if self.game.deal_over:
            return 1
        if self.game.turn == PLAYER and len(self.distinct) > 1:
            return len(self.best) / len(self.game.legal_moves)
        return self.after(self.natural)._share_right

    @property
    def model(self) -> Card:
        """The card played in a puzzle: testing by the opponents, and natural by our side."""
        return self.testing if self.game.turn in THEM else self.natural

    def line(self, choose: Callable[["Moment"], Card], until: Seat | None = None) -> Line:
        """The play from here to the end, or to the next turn of `until`."""
        steps, moment = [], self
        while moment.game.turn not in (None, until):
            steps.append(SolutionStep(moment, choose(moment)))
            moment = moment.after(steps[-1].card)
        return tuple(steps)

    def outcome(self, card: Card) -> "Moment":
        """The end that `card` leads to, when all four then play their best."""
        moment = self.after(card)
        while not moment.game.deal_over:
            moment = moment.after(moment.natural)
        return moment

    def solutions(self) -> Iterator[Line]:
        """Every different way in which South can solve the puzzle from here."""
        if self.game.deal_over:
            yield ()
            return
        ours = self.game.turn == PLAYER
        for card in [c for c in self.distinct if c in self.best] if ours else [self.model]:
            for rest in self.after(card).solutions():
                yield (SolutionStep(self, card), *rest)

"""A turn at which South could have gone wrong, seen from the end of a solution."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from oddtrick.coach.speaker import Speaker
from oddtrick.coach.wording import the
from oddtrick.rules.cards import Card, Cards
from oddtrick.rules.seats import COMPASS, Seat, clockwise_from
from oddtrick.rules.tricks import Play, Trick
from oddtrick.study.puzzles.moment import PLAYER, THEM, US, Line, Moment, SolutionStep
from oddtrick.study.puzzles.proof import tricks_with_lead


def choices_in(line: Line) -> Iterator["PuzzleChoice"]:
    for place, (moment, _) in enumerate(line):
        if moment.game.turn == PLAYER and moment.worse:
            yield PuzzleChoice(line[place:])


class PuzzleChoice:
    def __init__(self, rest: Line) -> None:
        """`rest` runs from South's card to the end."""
        self.rest = rest
        self.moment, self.card = rest[0]
        self.order, self.hands = self.moment.play.order, self.moment.play.hands
        self.table = self.moment.play.trick
        self.number = len(self.moment.play.past_tricks)
        end = rest[-1].moment.after(rest[-1].card)
        self.goal = end.taken
        self.trick, *self.later = end.play.past_tricks[self.number :]
        self.leader, self.led = self.trick.plays[0].seat, self.trick.cards[0][0]

    @cached_property
    def say(self) -> Speaker:
        return Speaker(self.moment.game.view(PLAYER))

    @property
    def next_trick(self) -> Moment:
        return self.rest[len(COMPASS) - len(self.table)].moment

    def step_of(self, seat: Seat) -> SolutionStep:
        """The next card of `seat`."""
        return next(step for step in self.rest if step.moment.game.turn == seat)

    def above(self, card: Card, cards: Iterable[Card]) -> Cards:
        """Those of the same suit that are higher, the highest first."""
        return self.order.sorted(c for c in cards if c[0] == card[0] and self.order.beats(c, card))

    def below(self, card: Card, cards: Iterable[Card]) -> Cards:
        return self.order.sorted(c for c in cards if self.above(c, [card]))

    def is_top(self, card: Card) -> bool:
        return not any(self.above(card, hand) for hand in self.hands.values())

    def is_ruff(self, trick: Trick) -> bool:
        return self.order.is_trump(trick.winning_card) and not self.order.is_trump(trick.cards[0])

    def holds(self, card: Card, seat: Seat) -> bool:
        """Whether, if South plays `card`, `seat` is winning and no opponent can change that."""
        winner, best = self.order.winning([*self.table, Play(PLAYER, card)])
        to_come = clockwise_from(PLAYER, COMPASS)[1 : len(COMPASS) - len(self.table)]
        led = self.led if self.table else card[0]
        threats = (
            threat
            for other in to_come
            if other in THEM
            for threat in self.order.of_suit(self.hands[other], led) or self.hands[other]
        )
        return winner == seat and not any(self.order.beats(threat, best) for threat in threats)

    def wins_later(self, under: Card, seats: Iterable[Seat] = US) -> Play | None:
        """The first card lower than `under` with which one of `seats` wins a lead of its suit."""
        for trick in self.later:
            followed = trick.cards[0][0] == under[0]
            if followed and trick.winner in seats and self.below(under, [trick.winning_card]):
                return Play(trick.winner, trick.winning_card)
        return None

    def total_if_led_by(self, seat: Seat) -> int:
        """What our side would end with if `seat` started the next trick."""
        then = self.next_trick
        return then.taken + tricks_with_lead(then.play.hands, self.order.trumps, seat)

    def instead(self, card: Card, doing: str = "playing") -> str:
        total = self.moment.totals[card]
        gives = f"only {self.say.tricks(total)}" if total else "nothing"
        return f"{doing} {the(card)} instead gives {gives}"

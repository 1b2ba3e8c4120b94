"""What is worth telling of a finished deal: its best moment, and one to learn from."""

from collections.abc import Collection, Iterator
from itertools import takewhile
from typing import Literal, NamedTuple

from oddtrick.coach.commentary import Coach, Mistake
from oddtrick.coach.wording import capital, sentences, singular, the, uncapitalised
from oddtrick.rules.cards import Card, Move, is_card
from oddtrick.rules.seats import Seats
from oddtrick.rules.tricks import Play

# Places in a suit's order, so that in a downtown deal "the ace" is whichever card is best.
SEVEN, NINE, JACK, QUEEN, KING, ACE = 5, 7, 9, 10, 11, 12
LONG_RUN = 4

Fact = tuple[int, str]  # how well worth telling it is, and its words


class Moment(NamedTuple):
    kind: Literal["praise", "fact", "mistake"]
    card: Card | None  # None for a call
    when: str
    text: str


def praised(coach: Coach, card: Card) -> Moment:
    """For a card that earned `Coach.praise`. The coach has the view from before it."""
    text = f"you found {the(card)}, when {the(coach.first_tips.move)} was the obvious card"
    return Moment("praise", card, coach.moment(coach.view), sentences(text))


def to_learn(coach: Coach, move: Move, mistake: Mistake) -> Moment:
    """The coach has the view from before the move."""
    label = next(fault.label for fault in coach.FAULTS if fault.kind == mistake.kind)
    text = sentences(f"you {uncapitalised(label)}; better to {coach.suggestion(mistake.better)}")
    return Moment("mistake", move if is_card(move) else None, coach.moment(coach.view), text)


def best_fact(coach: Coach, faulted: Collection[Move] = ()) -> Moment | None:
    """From the cards played: the listener's, or else a partner's. An onlooker hears of anyone's."""
    view = coach.view
    if not coach.is_listener(view.seat):
        return _best_of(coach, view.seats, faulted)
    partners = tuple(seat for seat in view.side_of(view.seat) if seat != view.seat)
    return _best_of(coach, (view.seat,), faulted) or _best_of(coach, partners, faulted)


def _best_of(coach: Coach, seats: Seats, faulted: Collection[Move]) -> Moment | None:
    found = [
        (worth, number, play.move, text)
        for number, trick in enumerate(coach.view.past_tricks)
        for play in trick.plays
        if play.seat in seats and play.move not in faulted
        for worth, text in _PlayedCard(coach, number, play).facts()
    ]
    if not found:
        return None
    _, number, card, text = max(found)
    return Moment("fact", card, capital(f"{coach.TRICK} {number + 1}"), sentences(text))


class _PlayedCard:
    """One card, seen with all the play that came after it."""

    def __init__(self, coach: Coach, number: int, play: Play) -> None:
        view = coach.view
        self.coach, self.order = coach, view.order
        self.seat, self.card = play
        self.trick, *self.later = view.past_tricks[number:]
        self.has_won_the_last = number > 0 and view.past_tricks[number - 1].winner == self.seat
        self.side, self.named = view.side_of(self.seat), coach.card_of(*play)
        self.suit, self.rank = self.order.suit(self.card), self.order.rank(self.card)
        self.led = self.order.suit_led(self.trick.plays)
        # Only then was a card that came later already in its player's hand.
        self.hands_fixed = number >= view.hands_fixed_from

    def facts(self) -> Iterator[Fact]:
        coach, trick = self.coach, self.trick
        if trick.winner not in self.side:
            yield from self._lost()
        elif trick.winner == self.seat and trick in coach.tricks_played_for():
            if settled := self._settled():
                yield 5, f"{self.named} won the {coach.TRICK} that {settled}"
            yield from self._followed() if self.suit == self.led else self._ruffed()
            run = 1 + len(list(takewhile(lambda other: other.winner == self.seat, self.later)))
            if run >= LONG_RUN and not self.has_won_the_last:
                yield run, f"{self.named} began a run of {coach.tricks(run)} for {self._who}"

    @property
    def _who(self) -> str:
        return self.coach.name(self.seat)

    def _settled(self) -> str:
        decider = self.coach.decider(self.side)
        return decider.did if decider and decider.trick == self.trick else ""

    def _lost(self) -> Iterator[Fact]:
        coach, trick = self.coach, self.trick
        winner = coach.card_of(trick.winner, trick.winning_card)
        if self.suit == self.led and (settled := self._settled()):
            yield 8, f"{self.named} stayed under {winner}, and that {settled}"
        if coach.shuns_tricks(self.seat) and self.rank >= JACK:
            shed = f"{self._who} got rid of {the(self.card)}"
            if self.suit == self.led:
                yield self.rank - 5, f"{shed}, safely under {winner}"
            else:
                yield self.rank - 7, f"{shed}, and {winner} took the {coach.TRICK}"

    def _ruffed(self) -> Iterator[Fact]:
        """Told only if an opponent was winning."""
        earlier = self.trick.plays[: self.trick.cards.index(self.card)]
        beaten = self.order.winning(earlier)
        if beaten.seat in self.side:
            return
        theirs = self.coach.card_of(*beaten)
        if self.order.is_trump(beaten.move):
            yield 6, f"{self.named} [[out-trumped|overruffed]] {theirs}"
        else:
            worth = {ACE: 8, KING: 6}.get(self.order.rank(beaten.move), 2)
            yield worth, f"{self.named} [[trumped|ruffed]] {theirs}"

    def _followed(self) -> Iterator[Fact]:
        order, coach = self.order, self.coach
        for play in self._opponents_in_suit(self.trick.plays):
            if (rank := order.rank(play.move)) >= QUEEN:
                yield 3 if rank == QUEEN else 5, f"{self.named} captured {coach.card_of(*play)}"
        if not self.hands_fixed:
            return
        to_come = [play for trick in self.later for play in trick.plays]
        for seat, card in self._opponents_in_suit(to_come):
            if order.rank(card) > self.rank:
                yield 6, f"{self.named} won, although {coach.name(seat)} still held {the(card)}"
        if (
            self.rank <= NINE
            and not order.is_trump(self.card)
            and self._had_the_suit_alone(to_come)
        ):
            worth = 7 if self.rank <= SEVEN else 4
            yield worth, f"{self.named} won, as nobody else had a {singular(self.suit)}"

    def _opponents_in_suit(self, plays: Collection[Play]) -> list[Play]:
        return [
            p for p in plays if p.seat not in self.side and self.order.suit(p.move) == self.suit
        ]

    def _had_the_suit_alone(self, to_come: Collection[Play]) -> bool:
        """Someone who sat the trick out, as a dog may, could have had one."""
        players = {seat for seat, _ in self.trick.plays}
        alone = self.order.of_suit(self.trick.cards, self.suit) == (self.card,)
        return alone and len(players) > 1 and all(seat in players for seat, _ in to_come)

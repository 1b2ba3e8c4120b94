"""The words on the table itself: the status line, the scoreboard and the seats."""

from collections.abc import Callable, Iterable, Mapping
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import ClassVar, NamedTuple, Self

from oddtrick.coach.speaker import Speaker, Voice
from oddtrick.coach.wording import (
    SUIT_LED,
    capital,
    face,
    figure,
    plural,
    sentences,
    singular,
    suit_label,
    the,
    worded,
)
from oddtrick.rules.cards import NAME_TRUMPS, Card, Move, is_card
from oddtrick.rules.deal import BIDDING, NAMING, PLAY
from oddtrick.rules.seats import Seat, Seats, clockwise_from
from oddtrick.rules.tricks import Play, Trick
from oddtrick.rules.view import SeatView

TRUMPS_PLAYED = "Trumps played"
LONGEST_STATUS = 75  # what fits on a phone


class Track(NamedTuple):
    """How near the game is."""

    length: int
    marks: tuple[float, ...]  # one for each figure of its gauge, or one for the whole gauge


class Gauge(NamedTuple):
    """One cell of the scoreboard."""

    topic: str  # "trumps" or "score": which read-aloud key covers it
    label: str
    figures: tuple[tuple[str, str], ...]  # each a name, which may be empty, and its value
    sides: tuple[int, ...] = ()  # whose each figure is, as `side_number` counts
    track: Track | None = None


class ScoreMove(NamedTuple):
    """One side's figure, before a deal and after it."""

    seats: Seats
    before: float
    after: float
    note: str = ""

    @classmethod
    def in_points(cls, seats: Seats, before: float, after: float) -> Self:
        change = after - before
        return cls(seats, before, after, "+" * (change > 0) + figure(change) if change else "")


class ScoreMoves(NamedTuple):
    label: str
    length: int | None  # the figure that wins the game, if one does
    moves: list[ScoreMove]


class Pile(NamedTuple):
    """Cards that lie on the table, outside any trick."""

    label: str
    cards: tuple[Card | None, ...]  # None is a card face down


class MoveButton(NamedTuple):
    """The button for a move that is not a card."""

    label: str
    note: str = ""  # a few small words under the label
    group: str = ""  # buttons of one group are shown together, once that group is picked


class Labels(Speaker):
    PHASES: ClassVar[Mapping[str, str]] = {BIDDING: "The bidding", NAMING: "Naming trumps"}

    def status(self) -> str:
        """The turn, what may be played and, if there is room, the last trick's winner."""
        view = self.view
        if view.turn is None:
            return sentences(f"the {self.what_ended()} is over")
        turn = self.prompt() if self.is_listener(view.turn) else f"{self.whose(view.turn)} turn"
        if not view.past_tricks:
            return sentences(turn)
        winner = self.name(view.past_tricks[-1].winner)
        both = sentences(turn, f"{winner} won the last {self.TRICK}")
        return both if len(worded(both, "plain")) <= LONGEST_STATUS else sentences(turn)

    def before_scoring(self) -> Self:
        """As the table stands while a deal's last trick still lies on it."""
        if not self.view.outcome:
            return self
        earlier = copy(self)
        earlier.view = replace(self.view, outcome=None)
        return earlier

    @property
    def match_over(self) -> bool:
        return bool(self.view.outcome and self.view.outcome.winners)

    def what_ended(self) -> str:
        """With the deal that has just finished."""
        return "game" if self.match_over else "deal"

    def prompt(self) -> str:
        """What the listener may do, on their turn."""
        view = self.view
        if view.phase != PLAY:
            return "Your turn to name trumps" if view.phase == NAMING else "Your turn to bid"
        led = view.order.suit_led(view.plays)
        if led is None:
            return f"Your turn{'' if view.plays else ' to [[start|lead]]'}: play any card"
        if view.order.of_suit(view.hand, led):
            return f"Your turn: play a {singular(led)}"
        return f"Your turn. You have no {plural(led)}: play any card"

    def moment(self, before: SeatView) -> str:
        """The point of the deal at which a move was made from `before`."""
        return self.PHASES.get(before.phase) or capital(
            f"{self.TRICK} {len(before.past_tricks) + 1}"
        )

    def trick_won(self, trick: Trick) -> str:
        return f"{self.does(trick.winner, 'win')} the {self.TRICK} with {the(trick.winning_card)}"

    def middle(self, plays: tuple[Play, ...]) -> str:
        """Who started the trick on the table, and with which suit."""
        view = self.view
        if plays:
            seat, card = plays[0]
            suit = view.order.suit(card)
            return capital(
                f"{self.name(seat)} [[started with|led]] {plural(suit) if suit else 'a joker'}"
            )
        if view.phase == PLAY and view.turn:
            return capital(f"{self.name(view.turn)} to [[start|lead]]")
        return ""

    def why_unplayable(self, card: Card) -> str:
        """Why a card in the listener's hand may not be played, when others may."""
        led = self.view.order.suit_led(self.view.plays)
        return sentences(
            f"you cannot play {the(card)} now",
            f"the {SUIT_LED} is {plural(led)}, and you must play a {singular(led)} "
            "while you have one",
        )

    def choice(self, move: Move) -> MoveButton:
        return MoveButton(suit_label(move[-1]) if move in NAME_TRUMPS else capital(move))

    def announcement(self, before: SeatView) -> str:
        """The move that led from `before` to this view. Override it where a move is hidden."""
        seat, move = self.view.history[-1]
        if move in NAME_TRUMPS:
            return sentences(f"{self.does(seat, 'name')} {plural(move[-1])} as trumps")
        return sentences(
            f"{self.does(seat, 'play')} {the(move)}" if is_card(move) else self.does(seat, move)
        )

    def role(self, seat: Seat) -> str:
        if self.voice is Voice.BY_NAME or seat == self.view.seat:
            return ""
        return "partner" if self.is_ours(seat) else "opponent"

    def side_number(self, seat: Seat) -> int:
        """0 for the view's own side, and the others clockwise from 1."""
        return self._side_numbers[seat]

    @cached_property
    def _side_numbers(self) -> dict[Seat, int]:
        view = self.view
        sides = dict.fromkeys(map(view.side_of, clockwise_from(view.seat, view.seats)))
        return {seat: number for number, side in enumerate(sides) for seat in side}

    def badges(self, seat: Seat) -> list[str]:
        """A word or two each, on the seat's plate: its bid, say."""
        view = self.view
        drawn = [card for draw in view.cuts for player, card in draw if player == seat]
        if not drawn or any(player == view.seat for player, _ in view.history):
            return []
        return [f"cut {' '.join(map(face, drawn))}"]

    def is_out(self, seat: Seat) -> bool:
        return False

    def piles(self) -> list[Pile]:
        """The turn-up is on show until the dealer's first card, unless it is the listener's."""
        view = self.view
        dealer_played = any(seat == view.dealer for seat, _ in view.played)
        if view.turn_up is None or dealer_played or self.is_listener(view.dealer):
            return []
        return [Pile(f"{self.whose(view.dealer)} [[trump|turn-up]]", (view.turn_up,))]

    def scoreboard(self) -> list[Gauge]:
        return [self.tricks_gauge(), self.points_gauge(), *self.trump_gauges()]

    def tricks_gauge(self) -> Gauge:
        return self.by_side(capital(f"{self.TRICK}s won"), self.view.sides, self.view.tricks_of)

    @property
    def target(self) -> int | None:
        """The points that win a game."""
        target: int | None = self.view.options.get("target_score")
        return target

    def points_gauge(self) -> Gauge:
        scores, target = self.view.scores, self.target
        label = f"Points, to {target}" if target else "Points"
        return self.by_side(label, self.rules.scoring_sides, lambda side: scores[side[0]], target)

    def trump_gauges(self) -> list[Gauge]:
        view = self.view
        if view.trumps is None:
            settled = view.phase not in (BIDDING, NAMING)
            return [Gauge("trumps", "Trumps", (("", "none" if settled else "not yet"),))]
        played, in_pack = (len(view.order.of_suit(c, view.trumps)) for c in (view.gone, view.pack))
        return [
            Gauge("trumps", "Trumps", (("", suit_label(view.trumps)),)),
            Gauge("trumps", TRUMPS_PLAYED, (("", f"{played} of {in_pack}"),)),
        ]

    def score_moves(self) -> ScoreMoves:
        """What the finished deal did to the score."""
        before, after = self.view.opening.scores, self.view.scores
        sides = self.ours_first(self.rules.scoring_sides)
        moves = [ScoreMove.in_points(side, before[side[0]], after[side[0]]) for side in sides]
        return ScoreMoves(self.points_gauge().label, self.target, moves)

    def sheet_figures(self) -> tuple[tuple[str, str], ...]:
        """This deal's columns on the score sheet."""
        return self.points_gauge().figures

    def by_side(
        self,
        label: str,
        sides: Iterable[Seats],
        value: Callable[[Seats], float],
        target: int | None = None,
    ) -> Gauge:
        """A figure for each side, and their track if they are a race to `target`."""
        sides = self.ours_first(sides)
        marks = tuple(map(value, sides))
        figures = tuple(zip(map(self.side_label, sides), map(figure, marks), strict=True))
        numbers = tuple([self.side_number(side[0]) for side in sides])
        return Gauge("score", label, figures, numbers, Track(target, marks) if target else None)

    def with_aim(self, gauge: Gauge, bidder: Seat, aim: int) -> Gauge:
        """The tricks of the bidder's side as 3/5."""
        figures = tuple(
            (name, f"{value}/{aim}" if side == self.side_number(bidder) else value)
            for (name, value), side in zip(gauge.figures, gauge.sides, strict=True)
        )
        return gauge._replace(figures=figures)

    def ours_first(self, sides: Iterable[Seats]) -> list[Seats]:
        return sorted(sides, key=lambda side: self.view.seat not in side)

"""The Coach's words for one hand of a whist drive, where the score is every trick taken."""

from collections.abc import Mapping
from typing import NamedTuple

from oddtrick.coach.commentary import Decider
from oddtrick.coach.labels import Gauge, ScoreMove, ScoreMoves, Track
from oddtrick.coach.wording import TRICK, sentences
from oddtrick.games.classic.coach import LISTING, ClassicCoach
from oddtrick.rules.base import BOOK
from oddtrick.rules.seats import Seat, Seats
from oddtrick.rules.standing import Outcome
from oddtrick.rules.view import SeatView


class DriveHand(NamedTuple):
    """Where a deal stands in its drive."""

    id: str  # the drive's
    hand: int
    hands: int
    table: int
    total: int  # the player's, before this hand
    names: Mapping[Seat, str]  # of the other three


class DriveCoach(ClassicCoach):
    LISTING = LISTING._replace(title="Whist drive")

    def __init__(self, view: SeatView, drive: DriveHand) -> None:
        super().__init__(view)
        self._drive = drive
        self._ours = view.side_of(view.seat)

    def goal(self) -> str:
        drive = self._drive
        return sentences(
            f"hand {drive.hand} of {drive.hands}, at table {drive.table}",
            f"{self.names(self._ours)} score every {TRICK} that you win; 7 wins the hand",
        )

    def rules_in_force(self) -> list[str]:
        return [
            sentences(f"{self.trumps_are()} in this hand, at every table"),
            f"Each partner scores all the {TRICK}s that their side wins.",
            "Honours do not score.",
        ]

    @property
    def match_over(self) -> bool:
        return False

    def what_ended(self) -> str:
        return "hand"

    def game_result(self, outcome: Outcome) -> None:
        """Even all 13 tricks win no game."""

    @property
    def _total(self) -> int:
        return self._drive.total + self.view.tricks_of(self._ours)

    def scoreboard(self) -> list[Gauge]:
        hand, hands = self._drive.hand, self._drive.hands
        gauge = Gauge("score", "Hand", (("", f"{hand}/{hands}"),), track=Track(hands, (hand,)))
        return [gauge, *super().scoreboard()]

    def points_gauge(self) -> Gauge:
        return Gauge("score", "Your total", (("", str(self._total)),), sides=(0,))

    def score_moves(self) -> ScoreMoves:
        drive = self._drive
        move = ScoreMove.in_points((self.view.seat,), drive.total, self._total)
        return ScoreMoves(f"Total, after hand {drive.hand} of {drive.hands}", None, [move])

    def decider(self, side: Seats) -> Decider | None:
        return self.trick_that("won the hand", side, BOOK + 1)

    def sheet_figures(self) -> tuple[tuple[str, str], ...]:
        return (("Your total", str(self._total)),)

    def headline(self, outcome: Outcome) -> str:
        return sentences(f"{self.does(outcome.won_by, 'win')} the hand")

    def reckoning(self, outcome: Outcome) -> str:
        taken = self.view.tricks_of(self._ours)
        return sentences(
            f"{self.names(self._ours)} took {self.tricks(taken)}, so you each score {taken}",
            f"your total is {self._total}",
        )

    def next_step(self, outcome: Outcome) -> str:
        return "See the prizes" if self._drive.hand == self._drive.hands else "See who moves"

    def sheet_line(self, outcome: Outcome) -> str:
        return sentences(f"{self.names(self._ours)} took {self.view.tricks_of(self._ours)}")

"""A famous deal as an exercise: to play against best play, or to watch."""

from oddtrick.coach.commentary import Coach
from oddtrick.coach.labels import Gauge
from oddtrick.coach.wording import TRICK, counted, sentences, the
from oddtrick.rules.cards import Card
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.game import Game
from oddtrick.rules.seats import COMPASS, Seats
from oddtrick.rules.starting import moves_of
from oddtrick.study.exercise import (
    AnswerVerdict,
    Exercise,
    ExerciseProgress,
    Line,
    Note,
    Question,
    Reply,
    played,
)
from oddtrick.study.famous.deals import FamousDeal
from oddtrick.study.puzzles.moment import Moment, Solver
from oddtrick.study.puzzles.proof import MOST_CARDS, solve_ending


class _AtTheTable(Exercise):
    SHOWS_SCORE = False  # the story is of tricks, and belongs to no game

    def __init__(self, deal: FamousDeal, open_seats: Seats) -> None:
        super().__init__(deal.position.game(), deal.seat, open_seats)
        self.deal = deal

    def scoreboard(self, coach: Coach) -> list[Gauge]:
        return [coach.tricks_gauge(), *coach.trump_gauges()]


class FamousReplay(_AtTheTable):
    """The famous play, with every hand face up. It needs no search."""

    def __init__(self, deal: FamousDeal) -> None:
        super().__init__(deal, COMPASS)

    def opening(self) -> Line:
        end = Moment(played(self.start, self.deal.famous_play))
        return (
            Note("Here is the famous play, with every hand face up."),
            *self.deal.famous_play,
            Note(f"So the famous play ends, with {counted(end.taken, TRICK)} for your side."),
        )

    def question(self, place: ExerciseProgress) -> None:
        return None

    def judge(self, place: ExerciseProgress, answer: str) -> Reply:
        raise OddtrickError("The famous play is only to be watched.")

    def solution(self, place: ExerciseProgress) -> Card:
        raise OddtrickError("The famous play is only to be watched.")


class FamousAttempt(_AtTheTable):
    """Any legal card is played, and nothing is said of it until the end."""

    def __init__(self, deal: FamousDeal, solve_long: Solver) -> None:
        super().__init__(deal, COMPASS if deal.face_up else ())
        self._solve_long = solve_long

    def question(self, place: ExerciseProgress) -> Question | None:
        if place.game.deal_over:
            return None
        return Question(setting=self.deal.setting if place.game == self.start else "")

    def judge(self, place: ExerciseProgress, answer: str) -> Reply:
        moment = Moment(place.game, self._solve).after(answer)
        is_last = len(moment.play.hands[self.seat]) == 1
        replies = moment.line(lambda later: later.natural, until=None if is_last else self.seat)
        line: Line = (answer, *(card for _, card in replies))
        if is_last:
            line += (Note(self._reckoning(replies[-1].moment.after(replies[-1].card))),)
        elif place.game == self.start:
            words = "Play on to the end. The others see every card, and play their best."
            line = (answer, Note(words, waits=False), *line[1:])
        return Reply(AnswerVerdict.ALLOWED, line)

    def solution(self, place: ExerciseProgress) -> Card:
        return Moment(place.game, self._solve).natural

    def _solve(self, game: Game) -> dict[Card, int]:
        is_short = len(game.view(game.turn or "").hand) <= MOST_CARDS
        return solve_ending(game) if is_short else dict(self._solve_long(game))

    def _reckoning(self, end: Moment) -> str:
        """How the player did, and the first card that cost a trick."""
        moment = Moment(self.start, self._solve)
        most = max(moment.totals.values())
        took = f"your side took {counted(end.taken, TRICK)}"
        for seat, card in moves_of(end.game)[len(self.deal.position.played) :]:
            if seat == self.seat and card in moment.worse:
                return sentences(
                    f"{took}, and with every hand face up the best is {most}",
                    f"the first card to cost was {the(card)}, in {TRICK} "
                    f"{len(moment.play.past_tricks) + 1}, where {the(moment.natural)} was better",
                    "" if self.deal.face_up else "that is hindsight, for their cards were hidden",
                )
            moment = moment.after(card)
        return sentences(took, "nobody could have taken more against this defence")

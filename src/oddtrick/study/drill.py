"""A position in which the player went wrong, as an exercise: they choose the card again."""

from collections.abc import Callable

from oddtrick.coach.comparing import UNEXPLAINED, compare
from oddtrick.coach.wording import sentences, the
from oddtrick.rules.cards import Card, Move, is_card
from oddtrick.rules.deal import PLAY
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.game import Game
from oddtrick.rules.starting import moves_of, positions_of
from oddtrick.rules.view import SeatView
from oddtrick.study.exercise import AnswerVerdict, Exercise, ExerciseProgress, Note, Question, Reply
from oddtrick.study.review import Judgement, Verdict


def can_be_drilled(view: SeatView) -> bool:
    """Only a choice of card in the play is. The expert's word on a bid is too rough."""
    moves = view.legal_moves
    return view.phase == PLAY and len(moves) > 1 and all(map(is_card, moves))


class Drill(Exercise):
    """Any card is right that the review would not call a mistake."""

    SHOWS_SCORE = False

    def __init__(self, game: Game, judge: Callable[[SeatView, Move], Judgement]) -> None:
        """The last move of `game` is the one that went wrong."""
        if not moves_of(game):
            raise OddtrickError("A drill asks about a deal's last move, and this deal has none.")
        seat, self._slip = moves_of(game)[-1]
        super().__init__(positions_of(game)[-2], seat)
        self._say, self._judge = self.coach(self.start), judge
        if not can_be_drilled(self._say.view):
            raise OddtrickError("A drill asks about a choice of card, and the last move was none.")

    def question(self, place: ExerciseProgress) -> Question | None:
        if place.game != self.start:
            return None
        say = self._say
        return Question(
            setting=sentences(
                f"{say.LISTING.title}, from a deal of your own",
                say.trumps_are(),
                "which card would you play now?",
            )
        )

    def judge(self, place: ExerciseProgress, answer: Card) -> Reply:
        found = self._judge(self._say.view, answer)
        cost = f"it costs about {found.cost.text}" if found.cost else ""
        if found.verdict is Verdict.MISTAKE:
            again = "that is the card that you played in the deal" * (answer == self._slip)
            words = sentences(again, cost, _told(found.reason) or found.advice)
            return Reply(AnswerVerdict.WRONG, (Note(words),))
        why = ""
        if answer != self._slip:
            reason = _told(compare(self._say, self._slip, answer).text)
            why = sentences(f"in the deal you played {the(self._slip)}", reason)
        caveat = sentences(f"{the(answer)} will do, though {cost}", found.advice) if cost else ""
        words = sentences(why, caveat or f"the expert finds nothing better than {the(answer)}")
        return Reply(AnswerVerdict.RIGHT, (answer, Note(words)))

    def solution(self, place: ExerciseProgress) -> Card:
        return self._judge(self._say.view, self._slip).better or self._slip


def _told(reason: str) -> str:
    """A drill shows no figures to go by."""
    return "" if reason == UNEXPLAINED else reason

"""The first course: four short lessons, a guided deal and an unaided one.

It keeps to the first Tips, and so do the other three players, whose play therefore never changes.
"""

from abc import abstractmethod
from collections.abc import Mapping
from functools import cache
from typing import Literal, NamedTuple

from oddtrick.bots.expert.choices import equal_moves
from oddtrick.bots.simple_bots import SteadyBot
from oddtrick.coach.coaches import hint_in_both_wordings
from oddtrick.coach.wording import TRICK, counted, sentences
from oddtrick.rules.cards import Card
from oddtrick.rules.game import Game
from oddtrick.rules.starting import moves_of, positions_of
from oddtrick.study.exercise import (
    AnswerVerdict,
    Clue,
    Exercise,
    ExerciseProgress,
    Line,
    Note,
    Question,
    Reply,
)
from oddtrick.study.lessons.catalogue import lesson
from oddtrick.study.lessons.dealing import DEAL_FIELDS, dealt
from oddtrick.study.lessons.fields import Fields
from oddtrick.study.lessons.lesson import LessonDeal

# By name, with its heading on the crib.
LESSONS = {
    "follow-suit": "[[Rounds|Tricks]]",
    "trumps": "Trumps",
    "score": "The score",
    "first-tips": "When you follow suit",
}
PARTS = (*LESSONS, "guided-deal", "unaided-deal")


class WholeDeal(Exercise):
    """Any legal card is played, and none is faulted. The pupil has the first lead."""

    def __init__(self, hands: Mapping[str, str], turn_up: Card, *introduction: str) -> None:
        super().__init__(
            dealt("classic", Fields({"hands": hands, "turn_up": turn_up}, *DEAL_FIELDS))
        )
        self._introduction = introduction
        self.questions = len(self.start.view(self.seat).hand)

    def opening(self) -> Line:
        return tuple(map(Note, self._introduction))

    def hint(self, place: ExerciseProgress) -> Clue:
        advice = hint_in_both_wordings(place.game.view(self.seat), "steady")
        return Clue(advice.text, advice.move)

    def solution(self, place: ExerciseProgress) -> Card:
        return _by_the_tips(place.game)

    def judge(self, place: ExerciseProgress, answer: str) -> Reply:
        game, card = place.game, answer
        line: Line = ()
        while True:
            game = game.play(card)
            coach = self.coach(game)
            line += (card,)
            if not coach.view.plays:
                line += (self.trick_note(sentences(coach.trick_won(coach.view.past_tricks[-1]))),)
            if game.deal_over:
                return Reply(AnswerVerdict.ALLOWED, (*line, Note(self.last_word(game))))
            if game.turn == self.seat:
                return Reply(AnswerVerdict.ALLOWED, line)
            card = _by_the_tips(game)

    @abstractmethod
    def trick_note(self, winner: str) -> Note: ...

    @abstractmethod
    def last_word(self, game: Game) -> str: ...


class GuidedDeal(WholeDeal):
    """Each turn comes with its Tip, and each trick waits to be looked at."""

    def question(self, place: ExerciseProgress) -> Question | None:
        if place.game.deal_over:
            return None
        text, card = self.hint(place)
        return Question(setting=text, marked=card)

    def trick_note(self, winner: str) -> Note:
        return Note(winner)

    def last_word(self, game: Game) -> str:
        return f"That was the last {TRICK}. You have played a whole deal of whist."


class UnaidedDeal(WholeDeal):
    """As at a real table, nothing shows which cards may be played. Hint is there if it is asked."""

    def question(self, place: ExerciseProgress) -> Question | None:
        if place.game.deal_over:
            return None
        return Question("Your turn.", unaided=True)

    def opening(self) -> Line:
        return tuple(Note(text, waits=False) for text in self._introduction)

    def trick_note(self, winner: str) -> Note:
        return Note(winner, waits=False)

    def last_word(self, game: Game) -> str:
        agreed = [
            any({card, _by_the_tips(before)} <= {*run} for run in runs)
            for before, (seat, card) in zip(positions_of(game), moves_of(game), strict=False)
            if seat == self.seat and len(runs := equal_moves(before.view(seat))) > 1
        ]
        return sentences(
            f"you had a real choice {counted(len(agreed), 'time')}",
            f"the first Tips agree with {sum(agreed)} of your choices",
        )


def _by_the_tips(game: Game) -> Card:
    return SteadyBot().advise(game.view(game.turn or "")).move


class Part(NamedTuple):
    name: str
    title: str
    kind: Literal["lesson", "guided", "unaided"]
    topic: str  # its heading on the crib
    remember: tuple[str, ...]  # together, these are the crib
    deals: tuple[LessonDeal | WholeDeal, ...]


@cache
def part(name: str) -> Part:
    if name in LESSONS:
        heading, remember, deals = lesson(name)
        return Part(name, heading.title, "lesson", LESSONS[name], remember, deals)
    return {"guided-deal": _guided, "unaided-deal": _unaided}[name](name)


def _guided(name: str) -> Part:
    hands = {
        "N": "K8432.9.A862.A43",
        "E": "AT6.AQT3.K3.Q762",
        "S": "QJ7.J2.JT94.KJT8",
        "W": "95.K87654.Q75.95",
    }
    deal = GuidedDeal(
        hands,
        "C2",
        "Now a whole deal, and I will show you a good card at every turn. East dealt and turned "
        "up a club, so clubs are trumps.[[| Cards of the other suits are called side cards.]]",
        "The player on the dealer's left [[starts|leads]] first, and that is you. Here is one more "
        "Tip: [[start with|lead]] your longest suit that is not trumps.",
        "From four or more cards, play the fourth from the top[[|, which is called fourth best]]. "
        "From three, or with ace and king or king and queen at the top, play the highest.",
    )
    remember = (
        "[[Start with|Lead]] your longest [[suit that is not trumps|side suit (one that is not "
        "trumps)]]: from four or more cards, the fourth from the top. From three, or with ace and "
        "king or king and queen at the top, [[start with|lead]] the highest.",
        "When you cannot follow suit and an opponent is winning, [[play|ruff with]] your lowest "
        "trump that wins. If your partner is sure to win, [[throw away|discard]] a low card.",
    )
    return Part(name, "A guided deal", "guided", "When you choose the suit", remember, (deal,))


def _unaided(name: str) -> Part:
    hands = {
        "N": "A87653.T8.AK7.J7",
        "E": "2.K764.954.QT653",
        "S": "QJ.AQ95.T86.K942",
        "W": "KT94.J32.QJ32.A8",
    }
    deal = UnaidedDeal(
        hands,
        "D5",
        "This deal is all yours, and diamonds are trumps. As at a real table, nothing shows which "
        "cards you may play, so remember to follow suit. Hint is there if you are stuck. "
        "You [[start|lead]].",
    )
    remember = (
        "Deal all the cards clockwise, one at a time. The player on the dealer's left gets "
        "the first, [[starts|leads to]] the first [[round|trick]], and deals next.",
        "Look through your cards before you play another suit. Failing to follow suit when you "
        "could is called a revoke, and is penalised.",
        "Keep your cards hidden, and do not talk about them until the deal is over.",
    )
    return Part(name, "On your own", "unaided", "At a real table", remember, (deal,))

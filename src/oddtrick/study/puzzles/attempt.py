"""A puzzle as an exercise: South plays to the end, and the others play their best."""

from oddtrick.coach.commentary import Coach
from oddtrick.coach.labels import Gauge
from oddtrick.coach.wording import TRICK, counted, listed, plural, sentences, the
from oddtrick.rules.cards import Card
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.seats import COMPASS
from oddtrick.rules.starting import moves_of
from oddtrick.study.exercise import (
    AnswerVerdict,
    Clue,
    Exercise,
    ExerciseProgress,
    Note,
    Question,
    Reply,
)
from oddtrick.study.puzzles.choice import choices_in
from oddtrick.study.puzzles.collection import Puzzle
from oddtrick.study.puzzles.moment import PLAYER, THEM, Line, Moment, SolutionStep
from oddtrick.study.puzzles.themes import THEMES, account_of, themes_of


def task_of(puzzle: Puzzle) -> str:
    size = puzzle.position.size
    share = "all" if puzzle.goal == size else f"{puzzle.goal} of the last"
    return f"Take {share} {size} {TRICK}s"


class Attempt(Exercise):
    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle.position.game(), PLAYER, COMPASS)
        self.puzzle = puzzle
        self._first = Moment(self.start)

    def question(self, place: ExerciseProgress) -> Question | None:
        if place.game.deal_over:
            return None
        if place.game != self.start:
            return Question(f"Your turn. {task_of(self.puzzle)}.")
        trumps = self.start.trumps
        setting = sentences(
            f"{plural(trumps)} are trumps" if trumps else "there are no trumps",
            f"your partner's {TRICK}s count with yours",
            "you choose only your own cards",
            "the other three see every card, and play their best",
        )
        return Question(f"Your turn. {task_of(self.puzzle)}.", setting)

    def judge(self, place: ExerciseProgress, answer: str) -> Reply:
        before, moment = self._reach(place)
        if answer in moment.worse:
            return Reply(AnswerVerdict.WRONG, self._refutation(moment, answer))
        line = (SolutionStep(moment, answer), *self._replies(moment.after(answer)))
        _, *replies = (card for _, card in line)
        if moment.worse:
            verdict, words = AnswerVerdict.RIGHT, f"{the(answer)} keeps the goal in reach"
        elif len(moment.best) > 1:
            verdict, words = AnswerVerdict.ALLOWED, "any of your cards would have done there"
        else:
            verdict, words = (
                AnswerVerdict.ALLOWED,
                f"{the(answer)} was the only card you could play",
            )
        shown: tuple[Card | Note, ...] = (answer, Note(sentences(words), waits=False), *replies)
        if line[-1].moment.after(line[-1].card).game.deal_over:
            shown += (Note("\n".join(account_of(before + line, self.puzzle.themes))),)
        return Reply(verdict, shown)

    def solution(self, place: ExerciseProgress) -> Card:
        return self._reach(place)[1].natural

    def hint(self, place: ExerciseProgress) -> Clue:
        _, moment = self._reach(place)
        if not moment.worse:
            return Clue("You cannot go wrong with this card.")
        rest = moment.line(lambda later: later.model)
        choice = next(choices_in(rest))
        right = len(moment.best)
        tally = "only one of your cards works" if right == 1 else f"{right} of your cards work"
        ahead = [THEMES[name] for name in themes_of(rest, among=self.puzzle.themes)]
        if ahead:
            title, idea, shown_by = max(ahead, key=lambda theme: bool(theme.shown_by(choice)))
            when = "" if shown_by(choice) else "that comes later, so prepare for it"
            return Clue(sentences(title, idea, when, f"{tally} now"))
        return Clue(sentences(f"{tally} now", f"look at your {plural(moment.natural[0])}"))

    def scoreboard(self, coach: Coach) -> list[Gauge]:
        goal = counted(self.puzzle.goal, TRICK)
        return [Gauge("score", "Goal", (("", goal),)), *super().scoreboard(coach)]

    def _reach(self, place: ExerciseProgress) -> tuple[Line, Moment]:
        """The play so far, and where it has led."""
        steps, moment = [], self._first
        for _, card in moves_of(place.game)[len(self.puzzle.position.played) :]:
            if card in moment.worse:
                raise OddtrickError("Those moves are no part of a solution to this puzzle.")
            steps.append(SolutionStep(moment, card))
            moment = moment.after(card)
        return tuple(steps), moment

    def _replies(self, moment: Moment) -> Line:
        """Up to South's next turn. South's last card plays itself."""
        is_last = len(moment.play.hands[PLAYER]) == 1
        return moment.line(lambda later: later.model, until=None if is_last else PLAYER)

    def _refutation(self, moment: Moment, card: Card) -> tuple[Card | Note, ...]:
        """The defence, for as long as it takes to put the goal out of reach."""
        goal, total = self.puzzle.goal, moment.totals[card]
        end = moment.outcome(card)
        lost = [trick for trick in end.play.past_tricks if trick.winner in THEM]
        lost = lost[: self.puzzle.position.size - goal + 1]
        cards = [move for _, move in moves_of(end.game)]
        defence = cards[len(moves_of(moment.game)) + 1 : cards.index(lost[-1].cards[-1]) + 1]
        gives = f"only {counted(total, TRICK)}" if total else f"no {TRICK}s"
        verdict = f"{the(card)} gives your side {gives}, and you need {goal}"
        winners = listed(the(trick.winning_card) for trick in lost)
        ending = Note(sentences(verdict, f"the opponents stop you by winning with {winners}"))
        if not defence:
            return card, ending
        watch = "watch the defence, with your best cards played for you"
        return card, Note(sentences(verdict, watch), waits=False), *defence, ending

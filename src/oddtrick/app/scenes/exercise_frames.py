"""An exercise's play as frames, which the page shows at its own pace."""

from typing import Literal, TypeAlias

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from oddtrick.app.scenes.scene import ChoiceButton, Scene, scene, score_cell
from oddtrick.coach.commentary import Coach
from oddtrick.coach.wording import capital, face, sentences
from oddtrick.rules.cards import Card, Move
from oddtrick.rules.game import Game
from oddtrick.rules.tricks import Trick
from oddtrick.study.exercise import Clue, Exercise, Line, Note, Question, moves_in

WATCH, READ = "Watch the play.", "Read what the Coach says."

ExerciseFrameKind: TypeAlias = Literal["deal", "move", "words", "hint", "back", "result"]


class ExerciseFrame(Struct):
    kind: ExerciseFrameKind
    scene: Scene
    text: str  # for the bubble; if empty, what is there stays
    waits: bool  # for a tap, before the next frame
    asks: bool | UnsetType = UNSET  # the text sets a question
    announcement: str | UnsetType = UNSET
    hint: Card | UnsetType | None = UNSET  # to be marked in the hand


class FrameBuilder:
    """The frames of one response, from a game at which `question` may be waiting."""

    def __init__(self, exercise: Exercise, game: Game, question: Question | None = None) -> None:
        self.exercise, self.game, self.question = exercise, game, question
        self.frames: list[ExerciseFrame] = []
        self._held = self._keeps_trick(question)  # a finished trick is lying on the table
        self._unread = False  # some words are still owed their pause

    def open_with(self, line: Line) -> None:
        self._add("deal")
        self._play(line)

    def answer_with(self, line: Line) -> None:
        self.question = None
        if not line or isinstance(line[0], Note):
            self._add("words")
        self._play(line)

    def try_out(self, line: Line) -> None:
        """Show a wrong answer's line, and come back to the question."""
        if not moves_in(line):
            self._add("words")
            self._play(line)
            return
        asked = self.game, self.question, self._held
        self.answer_with(line)
        self.frames[-1].waits = True
        self.game, self.question, self._held = asked
        self._add("back")

    def hint(self, clue: Clue) -> None:
        frame = self._add("hint")
        frame.text, frame.hint = clue.text, clue.card

    def ask(self, question: Question) -> None:
        self.question = question
        if question.setting or self._held:
            self._pause_to_read()
        needs_own_frame = self.frames[-1].waits or self._held
        self._held = self._keeps_trick(question)
        if needs_own_frame:
            self._add("words")
        last = self.frames[-1]
        last.scene = self._scene()
        if question.setting:
            last.text, last.asks = f"{last.text} {question.setting}".lstrip(), True
        if question.marked:
            last.hint = question.marked

    def close(self) -> None:
        """A whole deal may end with its score. Otherwise the last trick stays in view."""
        is_whole = not self.game.view(self.exercise.seat).gone_before
        if self.game.deal_over and is_whole and self.exercise.SHOWS_SCORE:
            self._pause_to_read()
            self._held = False
            self._add("result")

    def _keeps_trick(self, question: Question | None) -> bool:
        """A question with buttons may well be about the trick just finished."""
        view = self.game.view(self.exercise.seat)
        return bool(question and question.choices and view.past_tricks and not view.plays)

    def _play(self, line: Line) -> None:
        for step in line:
            if isinstance(step, Note):
                self._say(step)
            else:
                self._move(step)

    def _say(self, note: Note) -> None:
        self._pause_to_read()
        if self.frames[-1].waits or self.frames[-1].text:
            self._add("words")
        last = self.frames[-1]
        last.text = note.text
        if last.scene.status == WATCH:
            last.scene.status = READ
        self._unread = note.waits
        if note.stops_play:
            self._pause_to_read()

    def _move(self, move: Move) -> None:
        if self._held:
            self._pause_to_read()
        before = self.game.view(self.exercise.seat)
        self.game = self.game.play(move)
        coach = self.exercise.coach(self.game)
        self._held = len(coach.view.past_tricks) > len(before.past_tricks)
        said = coach.announcement(before)
        self._add("move").announcement = said
        if not self._held:
            self.frames[-1].scene.status = said

    def _pause_to_read(self) -> None:
        if self._unread:
            self.frames[-1].waits = True
        self._unread = False

    def _add(self, kind: ExerciseFrameKind) -> ExerciseFrame:
        self.frames.append(ExerciseFrame(kind, self._scene(), text="", waits=False))
        return self.frames[-1]

    def _scene(self) -> Scene:
        exercise, game, question = self.exercise, self.game, self.question
        coach = exercise.coach(game)
        hands = {s: game.view(s).hand for s in exercise.open_seats if s != exercise.seat}
        shown = scene(coach, {}, held=self._held, open_hands=hands)
        gauges = exercise.scoreboard(coach.before_scoring() if self._held else coach)
        if question and question.unaided:
            gauges = [gauge for gauge in gauges if gauge not in coach.trump_gauges()[1:]]
            for seat in shown.seats:
                seat.shown_out = []
        wants_card = bool(question and not question.choices)
        if not wants_card or (question and question.unaided):
            for card in shown.hand:
                card.playable, card.refusal = wants_card, None
        labels = question.choices if question else ()
        return replace(
            shown,
            my_turn=question is not None,
            status=_status(question, shown),
            choices=[ChoiceButton(label, label, note="", group="") for label in labels],
            scoreboard=list(map(score_cell, gauges)),
            past_tricks=[_in_words(coach, trick) for trick in coach.view.past_tricks],
            can_play_out=False,
            tracker=[],
        )


def _status(question: Question | None, shown: Scene) -> str:
    if question:
        return question.prompt or shown.status
    return WATCH if shown.my_turn else shown.status


def _in_words(coach: Coach, trick: Trick) -> str:
    plays = ", ".join(f"{capital(coach.name(seat))} {face(card)}" for seat, card in trick.plays)
    return sentences(plays, f"{coach.name(trick.winner)} won")

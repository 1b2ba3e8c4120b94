"""An exercise at the table. The page says where it has got to, so the server keeps nothing.

The shapes are described for the page in `static/js/study/exercise/types.js`.
"""

from collections.abc import Mapping

from oddtrick.app.scenes.exercise_frames import Reel
from oddtrick.app.scenes.scene import Json
from oddtrick.rules.cards import parse_card
from oddtrick.rules.errors import IllegalMove, OddtrickError, one_of
from oddtrick.rules.starting import moves_of
from oddtrick.study.exercise import Exercise, Note, Place, Question, Reply, Verdict, played

FIELDS = ("moves", "answered", "answer", "help")
HINT, SHOW = HELPS = ("hint", "show")


def respond(exercise: Exercise, request: Mapping[str, object]) -> Json:
    """The opening, for an empty request; otherwise what follows an answer or a call for help."""
    if not request:
        reel = Reel(exercise, exercise.start)
        reel.open_with(exercise.opening())
        return _going_on(reel, 0, None)
    place = _place(exercise, request.get("moves"), request.get("answered"))
    question = exercise.question(place)
    if question is None or not (question.choices or place.game.turn == exercise.seat):
        raise OddtrickError("No question is waiting for an answer after those moves.")
    if ("answer" in request) == ("help" in request):
        raise OddtrickError("Send either an answer or a call for help.")
    reel = Reel(exercise, place.game, question)
    if "answer" in request:
        answer = request["answer"]
    elif one_of("help", request["help"], HELPS) == SHOW:
        answer = exercise.solution(place)
    else:
        reel.hint(exercise.hint(place))
        return _response(reel, place, None, over=False)
    verdict, line = _reply(exercise, place, question, answer)
    if verdict is Verdict.WRONG:
        reel.try_out(line)
        return _response(reel, place, verdict, over=False)
    reel.answer_with(line)
    return _going_on(reel, place.answered + 1, verdict)


def _place(exercise: Exercise, moves: object, answered: object) -> Place:
    if not isinstance(moves, list) or type(answered) is not int or answered < 0:
        raise OddtrickError("moves must be a list, and answered a count, as they were last sent.")
    try:
        return Place(played(exercise.start, moves), answered)
    except IllegalMove:  # its message would list a hidden hand's cards
        raise OddtrickError("Those moves cannot be played with these cards.") from None


def _reply(exercise: Exercise, place: Place, question: Question, answer: object) -> Reply:
    if question.choices:
        return exercise.judge(place, one_of("answer", answer, question.choices))
    card = parse_card(answer)
    if card in place.game.legal_moves:
        return exercise.judge(place, card)
    if card not in place.game.view(exercise.seat).hand:
        raise OddtrickError(f"Only a card in hand can be played, and you do not hold {card}.")
    return Reply(Verdict.WRONG, (Note(exercise.why_illegal(place, card)),))


def _going_on(reel: Reel, answered: int, verdict: Verdict | None) -> Json:
    place = Place(reel.game, answered)
    question = reel.exercise.question(place)
    if question:
        reel.ask(question)
    else:
        reel.close()
    return _response(reel, place, verdict, over=question is None)


def _response(reel: Reel, place: Place, verdict: Verdict | None, *, over: bool) -> Json:
    moves = moves_of(place.game)[len(moves_of(reel.exercise.start)) :]
    return {
        "verdict": verdict,
        "frames": reel.frames,
        "place": {"moves": [move for _, move in moves], "answered": place.answered},
        "over": over,
    }

"""An exercise, as its page talks to it."""

import msgspec

from oddtrick.app.decoding import convert
from oddtrick.app.study.exercises import ExerciseRequest, play_exercise


def respond(exercise, body):
    response = play_exercise(exercise, convert("The body", body, ExerciseRequest))
    return msgspec.json.decode(msgspec.json.encode(response))


def shown_throughout(exercise):
    """Each response, for a pupil who asks to be shown every answer."""
    yield (response := respond(exercise, {}))
    while not response["over"]:
        yield (response := respond(exercise, response["place"] | {"help": "show"}))

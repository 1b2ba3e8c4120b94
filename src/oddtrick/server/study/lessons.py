"""The lessons, and the page that leads to every way of learning."""

from fastapi import APIRouter, HTTPException

from oddtrick.app.scenes.scene import Json
from oddtrick.app.study.exercises import FIELDS, respond
from oddtrick.server.bodies import Body, fields
from oddtrick.server.dependencies import STUDYING
from oddtrick.study.lessons.catalogue import NAMES, lesson

router = APIRouter(dependencies=STUDYING)


@router.post("/api/lessons/{name}/{number}")
def play_lesson(name: str, number: str, body: Body) -> Json:
    """What to remember answers the questions, so it comes only with the last reply."""
    deals = lesson(name).deals if name in NAMES else ()
    deal = {str(count): deal for count, deal in enumerate(deals, 1)}.get(number)
    if deal is None:
        raise HTTPException(404)
    response = respond(deal, fields(body, *FIELDS))
    if response["over"] and deal is deals[-1]:
        response["remember"] = lesson(name).remember
    return response

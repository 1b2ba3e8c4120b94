"""The lessons, and the page that leads to every way of learning."""

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import HTMLResponse

from oddtrick.app.scenes.scene import Json
from oddtrick.app.study.exercises import FIELDS, respond
from oddtrick.server.bodies import Body, fields
from oddtrick.server.dependencies import STUDYING
from oddtrick.server.site import page
from oddtrick.study.lessons.catalogue import COURSE, NAMES, heading, lesson, lesson_after

router = APIRouter(dependencies=STUDYING)


@router.get("/learn")
def hub(request: Request) -> HTMLResponse:
    course = {stage: [heading(name) for name in names] for stage, names in COURSE.items()}
    return page(request, "learn.html", course=course, names=NAMES, first=heading(NAMES[0]))


@router.get("/lessons/{name}")
def lesson_page(request: Request, name: str) -> HTMLResponse:
    if name not in NAMES:
        raise HTTPException(404)
    return page(
        request,
        "lesson.html",
        heading=heading(name),
        lesson=lesson(name),
        names=NAMES,
        following=lesson_after(name),
    )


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

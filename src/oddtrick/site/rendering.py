"""From a template to a page."""

from functools import partial
from typing import Annotated, Protocol

import jinja2

from oddtrick.app.routing import Document
from oddtrick.coach.wording import WORDINGS, worded
from oddtrick.site import network_advice
from oddtrick.site.guide import picture
from oddtrick.site.markup import enrich, wording_attributes
from oddtrick.site.menu import PLACES, place_of
from oddtrick.site.syllabus import syllabus

_templates = jinja2.Environment(
    loader=jinja2.PackageLoader("oddtrick.site"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters.update(enrich=enrich, worded=worded, wording_attributes=wording_attributes)
_templates.globals.update(advice=network_advice, picture=picture, places=PLACES, syllabus=syllabus)


class Renderer(Protocol):
    def __call__(self, template: str, status: int = 200, /, **values: object) -> Document: ...


def renderer(wording: str = WORDINGS[0]) -> Renderer:
    """Without JavaScript, the address is the only place to keep the choice of wording."""
    return partial(_render, wording=wording if wording in WORDINGS else WORDINGS[0])


Render = Annotated[Renderer, renderer]


def _render(template: str, status: int = 200, /, **values: object) -> Document:
    html = _templates.get_template(template).render(values, current_place=place_of(template))
    return Document(html.encode(), "text/html", status)

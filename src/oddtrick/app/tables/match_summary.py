"""The part of the feed that changes only between deals."""

from oddtrick.app.levels import has_partners
from oddtrick.app.scenes.scene import Json
from oddtrick.app.tables.deal_summary import for_review
from oddtrick.app.tables.viewer import Viewer
from oddtrick.coach.commentary import Coach
from oddtrick.rules.starting import deals_of
from oddtrick.study.lessons.catalogue import lesson_link
from oddtrick.study.results import result_of


def match_summary(viewer: Viewer, coach: Coach) -> Json:
    previous = viewer.table.steps[0].event.get("previous")
    return {
        "title": coach.LISTING.title,
        "hand_size": coach.rules.HAND_SIZE,
        "has_partners": has_partners(coach.rules),
        "trick_word": coach.TRICK,
        "skill_unit": result_of(coach.view.game).unit(coach),
        "options": coach.view.options,
        "rules": coach.rules_in_force(),
        # A lesson is sent for every kind, so that the page need never tell which is commonest.
        "faults": [
            {"kind": fault.kind, "label": fault.label, "lesson": lesson_link(fault.kind)}
            for fault in coach.FAULTS
        ],
        "sheet": _sheet(viewer),
        "previous": {"deal": previous, "seat": viewer.seat} if previous and viewer.seat else None,
    }


def _sheet(viewer: Viewer) -> list[Json]:
    """An onlooker gets no deal's code, which shows cards that were never played."""
    table, seat = viewer.table, viewer.seat
    company = (*table.earlier_levels, table.levels_played)
    lines = []
    for deal, levels in zip(deals_of(table.game), company, strict=True):
        coach = viewer.coach(deal)
        if end := coach.view.outcome:
            line = {"text": coach.sheet_line(end), "figures": coach.sheet_figures()}
            lines.append(line | (for_review(deal, seat, levels) if seat else {"deal": None}))
    return lines

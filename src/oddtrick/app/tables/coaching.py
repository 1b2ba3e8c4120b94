"""The Coach's advice at a table: with a move, from the expert after it, and on request.

None of it is stored, so it never changes a table's version.
"""

from itertools import pairwise

from msgspec import Struct

from oddtrick.app.errors import ExpertBusy, ExpertFailure, MovedOn
from oddtrick.app.protocols import Expert
from oddtrick.app.scenes.scene import FrameRemark
from oddtrick.app.tables.seat_access import SeatAccess, require_coaching
from oddtrick.app.tables.table import Table, TableStep, appraisal_in
from oddtrick.app.tables.viewer import Viewer, view_of
from oddtrick.bots.expert.choices import has_real_choice
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.commentary import Coach, Mistake, Remark
from oddtrick.coach.comparing import UNEXPLAINED, compare
from oddtrick.coach.estimates import approved_moves
from oddtrick.coach.mistakes import is_card_play
from oddtrick.coach.moments import Moment, best_fact, praised, to_learn
from oddtrick.coach.reading import explain_card
from oddtrick.coach.wording import capital, face, sentences, the
from oddtrick.rules.cards import Card
from oddtrick.rules.seats import Seat
from oddtrick.rules.starting import positions_of
from oddtrick.study.second_opinion import clearly_better


class SecondOpinion(Struct):
    """Both are null if the expert has nothing to add, or cannot be asked just now."""

    remark: FrameRemark | None = None
    better: Card | None = None


class ExplainedCard(Struct):
    seat: Seat
    name: str
    card: Card
    when: str
    text: str


class LastCards(Struct):
    cards: list[ExplainedCard]  # the latest first


def mistake_in(access: SeatAccess, step: TableStep, coach: Coach | None = None) -> Mistake | None:
    """In one of the seat's moves. `coach` has the view from before it."""
    coach = coach or coach_for(view_of(step.before, access.seat))
    return None if _was_experts_advice(access, step) else coach.mistake(step.event["move"])


def _was_experts_advice(access: SeatAccess, step: TableStep) -> bool:
    return any(
        step.event["move"] in approved_moves(appraisal_in(asked.event))
        for asked in _earlier_at(access, step, "hint")
        if "appraisal" in asked.event
    )


def _earlier_at(access: SeatAccess, step: TableStep, kind: str) -> list[TableStep]:
    """The seat's events of one kind in the same position."""
    steps = access.table.steps_by(access.seat, kind)
    return [each for each in steps if each.version < step.version and each.before == step.before]


def word_on_move(viewer: Viewer, access: SeatAccess, step: TableStep, coach: Coach) -> list[Remark]:
    """On the viewer's own move. Praise comes once in a deal at most."""
    if mistake := mistake_in(access, step, coach):
        return [Remark("mistake", mistake.text)]
    earlier = (each for each in access.own_moves if each.version < step.version)
    if not (praise := _praise(access, step, coach)):
        return []
    given = any(_praise(access, each, viewer.coach(each.before)) for each in earlier)
    return [] if given else [Remark("praise", praise)]


def _praise(access: SeatAccess, step: TableStep, coach: Coach) -> str:
    """A card earns none after a hint, or at a second try."""
    praise = coach.praise(step.event["move"])
    helped = praise and any(_earlier_at(access, step, kind) for kind in ("hint", "move"))
    return "" if helped else praise


def moments_of(viewer: Viewer) -> list[Moment] | None:
    """The finished deal's best, and its first mistake. None if the Coach had no say in it."""
    table, access = viewer.table, viewer.access
    if not (access and table.allows.hints and table.game.deal_over):
        return None
    standing = {step.version for step in table.moves}
    best, praise_given, mistakes = None, False, {}
    for step in access.own_moves:
        coach, move = viewer.coach(step.before), step.event["move"]
        stands = step.version in standing
        if mistake := stands and mistake_in(access, step, coach):
            mistakes[move] = to_learn(coach, move, mistake)
        elif not praise_given and _praise(access, step, coach):
            best, praise_given = praised(coach, move) if stands else None, True
    best = best or best_fact(viewer.coach(table.game), faulted=mistakes)
    return [moment for moment in (best, next(iter(mistakes.values()), None)) if moment]


def card_to_check(access: SeatAccess, step: TableStep, coach: Coach) -> Card | None:
    """The card on which the expert may have something to add: Hint's, or the one just played."""
    event = step.event
    if not access.table.allows.hints or not access.did(step):
        return None
    if event["kind"] == "hint" and event.get("level") == "club":
        card = coach.advice.move
    elif event["kind"] == "move" and "brisk" not in event:
        card = event["move"]
        if coach.is_hints(card) or _was_experts_advice(access, step) or coach.mistake(card):
            return None
    else:
        return None
    return card if is_card_play(coach, card) and has_real_choice(coach.view) else None


def second_opinion(expert: Expert, access: SeatAccess, version: int) -> SecondOpinion:
    """On the seat's move or hint of that version. The expert is given only the seat's view."""
    require_coaching(access.table)
    step = _step_at(access.table, version)
    coach = Viewer.at(access.table, access.seat).coach(step.before)
    card = card_to_check(access, step, coach)
    if not card or expert.is_busy:
        return SecondOpinion()
    try:
        found = expert.work_soon(clearly_better, coach.view, card)
    except (ExpertBusy, ExpertFailure):
        return SecondOpinion()
    if not found:
        return SecondOpinion()
    if step.event["kind"] == "hint":
        text = f"but the expert prefers {the(found.card)}, by {found.cost} on average"
        return SecondOpinion(FrameRemark("expert", sentences(text)), found.card)
    why = compare(coach, card, found.card).text
    text = sentences(
        f"the expert prefers {the(found.card)} to your {face(card)}, by {found.cost} on average",
        "" if why == UNEXPLAINED else why,
    )
    return SecondOpinion(FrameRemark("mistake", text), found.card)


def last_cards(access: SeatAccess, version: int | None) -> LastCards:
    """Each player's last card as the table stood at `version`, which a page may still show."""
    table = access.table
    if not table.game.deal_over:
        require_coaching(table)
    viewer = Viewer.at(table, access.seat)
    game = table.game if version is None else _step_at(table, version).after
    cards: dict[Seat, ExplainedCard] = {}
    for before, after in reversed(list(pairwise(positions_of(game)))):
        if before.turn in cards:
            continue
        coach, later = viewer.coach(before), viewer.coach(after)
        if len(later.view.played) > len(coach.view.played):
            seat, card = later.view.played[-1]
            signal = signal_in(table, later, coach)
            text = signal.text if signal else explain_card(coach, card)
            name = capital(coach.name(seat))
            cards[seat] = ExplainedCard(seat, name, card, coach.moment(coach.view), text)
    return LastCards(list(cards.values()))


def signal_in(table: Table, after: Coach, before: Coach) -> Remark | None:
    """A partner who plays at random means nothing by it."""
    seat = before.view.turn
    return after.signal(before.view) if seat and table.players[seat].mover != "random" else None


def _step_at(table: Table, version: int) -> TableStep:
    if step := next((each for each in table.steps if each.version == version), None):
        return step
    raise MovedOn

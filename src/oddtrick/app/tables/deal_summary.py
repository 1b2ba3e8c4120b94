"""What is told of a finished deal, and of the match so far."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from msgspec import UNSET, Struct, UnsetType

from oddtrick.app.deal_codes import write_code
from oddtrick.app.levels import Levels, has_partners
from oddtrick.app.tables.coaching import mistake_in
from oddtrick.app.tables.seat_access import SeatAccess, refuse_in_a_drive
from oddtrick.app.tables.viewer import Viewer
from oddtrick.coach.commentary import Coach
from oddtrick.coach.comparing import faults_in
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.seats import Seat
from oddtrick.rules.starting import deal_record, deals_of, moves_of, same_cards_record
from oddtrick.study.lessons.catalogue import lesson_link
from oddtrick.study.luck import had_a_choice, luck_measure

TOOK_BACK = "You took a move back."
PLAYED_OUT = "The computer played your last cards."
LEVELS_CHANGED = "There is no figure, because the computer players' levels changed in mid-deal."
TAKEN_UP = "There is no figure, because you took this deal up part of the way through."


class PlayedDeal(Struct):
    deal: str  # its code
    seat: Seat
    levels: Levels | None  # the bots'


class ExportedDeal(PlayedDeal):
    record: dict[str, Any]  # the match so far


class DealEnding(PlayedDeal):
    measurable: bool  # whether luck can be told from skill
    charted: bool  # whether its skill figure compares with those of other deals
    caveat: str  # what to bear in mind about that figure, or why there is none


class DealCounts(Struct):
    deals: int
    deals_won: int
    games: int
    games_won: int
    tricks: int
    tricks_won: int
    hints: int
    take_backs: int


class DealTally(Struct):
    """What a finished deal adds to a player's totals, which only their browser keeps."""

    version: int
    counts: DealCounts
    mistakes: dict[str, int]
    # By index in the deal, so that a review can add what it alone finds
    chosen: list[int]  # the person's own moves, less any taken back
    faulted: list[int]  # those of them that `mistakes` counts


class LessonLink(Struct):
    name: str
    title: str


class MistakeKind(Struct):
    kind: str
    label: str
    lesson: LessonLink


class ScoreSheetLine(Struct):
    text: str
    figures: tuple[tuple[str, str], ...]
    deal: str | None  # an onlooker gets no code, which shows cards that were never played
    seat: Seat | UnsetType = UNSET
    levels: Levels | UnsetType | None = UNSET


class PreviousDeal(Struct):
    """The last deal before a shared table's rematch."""

    deal: str
    seat: Seat


class MatchSummary(Struct):
    title: str
    hand_size: int
    has_partners: bool  # that are fixed for the whole game
    trick_word: str
    skill_unit: str
    options: dict[str, Any]
    rules: Sequence[str]  # the options in force, in words
    faults: list[MistakeKind]
    sheet: list[ScoreSheetLine]
    previous: PreviousDeal | None


def export_deal(access: SeatAccess) -> ExportedDeal:
    """Each shows every hand, so in mid-deal they are only for someone who plays alone."""
    table = access.table
    if not table.game.deal_over:
        refuse_in_a_drive(table, "its cards are shown only once it is over")
    if not (table.is_practice or table.game.deal_over):
        raise OddtrickError("With other people at the table, wait until the deal is over.")
    code = write_code(same_cards_record(table.game))
    return ExportedDeal(code, access.seat, table.levels, table.game.record() | {"seed": None})


def ending(access: SeatAccess) -> DealEnding | None:
    """A finished deal, for its review, and how far luck can be told from skill in it."""
    table, seat = access
    if not table.game.deal_over:
        return None
    levels, took_back = table.levels_played, bool(table.steps_by(seat, "take_back"))
    whole = not moves_of(table.steps[0].after)
    played_out = any("brisk" in step.event for step in table.moves)
    unmeasured = TAKEN_UP if not whole else LEVELS_CHANGED if table.levels and not levels else ""
    help_given = TOOK_BACK if took_back else PLAYED_OUT if played_out else ""
    measurable = bool(levels) and whole and had_a_choice(table.game, seat)
    return DealEnding(
        deal=write_code(deal_record(table.game)),
        seat=seat,
        levels=levels,
        measurable=measurable,
        charted=not took_back,
        caveat=help_given if measurable else unmeasured,
    )


def tally(access: SeatAccess, coach: Coach) -> DealTally | None:
    (table, seat), view = access, coach.view
    if view.outcome is None:
        return None
    moves = access.own_moves
    played = bool(moves and view.past_tricks)  # and not thrown in, or only watched
    tricks = coach.tricks_played_for() if played else ()
    game_won = coach.game_result(view.outcome)
    mistakes = {step.version: mistake_in(access, step) for step in moves}
    standing = [step for step in table.moves if step.version in mistakes]
    return DealTally(
        version=table.moves[-1].version if table.moves else table.version,
        counts=DealCounts(
            deals=int(played),
            deals_won=int(played and seat in view.outcome.won_by),
            games=int(game_won is not None),
            games_won=int(bool(game_won)),
            tricks=len(tricks),
            tricks_won=sum(trick.winner in view.side_of(seat) for trick in tricks),
            # Asking again in the same position is not another hint.
            hints=len({step.after for step in table.steps_by(seat, "hint")}),
            take_backs=len(table.steps_by(seat, "take_back")),
        ),
        mistakes=Counter(mistake.kind for mistake in mistakes.values() if mistake),
        chosen=[len(moves_of(step.before)) for step in standing],
        faulted=[len(moves_of(step.before)) for step in standing if mistakes[step.version]],
    )


def match_summary(viewer: Viewer, coach: Coach) -> MatchSummary:
    previous = viewer.table.steps[0].event.get("previous")
    return MatchSummary(
        title=coach.LISTING.title,
        hand_size=coach.rules.HAND_SIZE,
        has_partners=has_partners(coach.rules),
        trick_word=coach.TRICK,
        skill_unit=luck_measure(coach.view.game).unit(coach),
        options=coach.view.options,
        rules=coach.rules_in_force(),
        # A lesson is sent for every kind, so that the page need never tell which is commonest.
        faults=[
            MistakeKind(kind, label, LessonLink(**lesson_link(kind)))
            for kind, label in faults_in(type(coach)).items()
        ],
        sheet=_score_sheet(viewer),
        previous=PreviousDeal(previous, viewer.seat) if previous and viewer.seat else None,
    )


def _score_sheet(viewer: Viewer) -> list[ScoreSheetLine]:
    table, seat = viewer.table, viewer.seat
    levels_by_deal = (*table.earlier_levels, table.levels_played)
    lines = []
    for deal, levels in zip(deals_of(table.game), levels_by_deal, strict=True):
        coach = viewer.coach(deal, by_name=False)  # others may have had the seats then
        if end := coach.view.outcome:
            line = ScoreSheetLine(coach.sheet_line(end), coach.sheet_figures(), None)
            if seat:
                line.deal, line.seat, line.levels = write_code(deal_record(deal)), seat, levels
            lines.append(line)
    return lines

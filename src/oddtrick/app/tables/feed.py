"""A table as one viewer may see it: its state for a program, and its feed for the page."""

from collections.abc import Collection, Mapping
from typing import Any

from msgspec import Struct, field

from oddtrick.app.levels import Levels
from oddtrick.app.protocols import ONLOOKER
from oddtrick.app.scenes.scene import Frame, scene
from oddtrick.app.tables.coaching import moments_of
from oddtrick.app.tables.deal_summary import (
    DealEnding,
    DealTally,
    MatchSummary,
    ending,
    match_summary,
    tally,
)
from oddtrick.app.tables.frames import MOMENTS, frames_of
from oddtrick.app.tables.players import PERSON
from oddtrick.app.tables.seat_access import SeatAccess
from oddtrick.app.tables.seating import choices, idle_seats
from oddtrick.app.tables.service import TableService
from oddtrick.app.tables.table import Table, TableSettings
from oddtrick.app.tables.take_backs import may_take_back, pending_request
from oddtrick.app.tables.viewer import Viewer, view_of
from oddtrick.bots.levels import BOTS
from oddtrick.coach.speaker import seat_name
from oddtrick.rules.cards import Cards, Move, Suit
from oddtrick.rules.seats import Seat, Seats


class SeatedPlayer(Struct):
    kind: str  # "person", "open" or a bot's name
    name: str  # as typed, so it is only ever shown as text


class TableState(Struct):
    version: int
    game: str
    options: dict[str, Any]
    seat: Seat
    players: dict[Seat, SeatedPlayer]
    dealer: Seat
    trumps: Suit | None
    turn: Seat | None
    hand: Cards
    legal_moves: tuple[Move, ...]
    trick: Cards
    history: tuple[tuple[Seat, Move], ...]
    tricks: dict[Seat, int]
    scores: dict[Seat, float]
    counters: Mapping[str, Mapping[Seat, int]]
    deal_over: bool
    winners: Seats


class Participant(SeatedPlayer):
    seat: Seat
    label: str  # the seat in words
    host: bool
    stand_in: str | None  # the bot that plays for them until they take the seat back
    away: bool
    idle: bool  # the table has waited so long for this seat that anyone may seat a bot
    choices: list[str]  # what the viewer may put in the seat


class PendingTakeBack(Struct):
    number: int
    seat: Seat
    awaiting: Seats


class Participants(Struct):
    """Who is at a shared table, and what they have agreed."""

    seat: Seat | None  # the viewer's; None for an onlooker
    code: str | None
    invitation: str | None  # the key that the link needs, once a guest has been removed
    settings: TableSettings
    waiting: bool  # for an open seat to be filled
    watched: bool
    seats: list[Participant]
    turn: Seat | None
    seconds_left: float | None
    take_back: PendingTakeBack | None


class TrialHand(Struct):
    """The hand of a trial drive for which a table was made."""

    id: str
    hand: int
    hands: int
    table: int
    total: int
    names: Mapping[Seat, str]


class Feed(Struct):
    version: int
    game: str
    match: MatchSummary | None  # sent when a deal starts or ends
    deal_over: bool
    has_moved: bool  # in this deal
    can_take_back: bool
    levels: Levels | None  # None if the seats were filled one by one
    bot_to_move: bool  # the expert is thinking, so more frames are on their way
    notice: str | None  # why the expert at this table is not playing
    drive: TrialHand | None
    frames: list[Frame]
    tally: DealTally | None  # sent, like the ending, with the frames of a finished deal
    ending: DealEnding | None
    participants: Participants | None = field(name="company")  # None at a practice table


def state(access: SeatAccess) -> TableState:
    table, seat = access
    view = view_of(table.game, seat)
    return TableState(
        version=table.version,
        game=view.game,
        options=view.options,
        seat=seat,
        players={s: SeatedPlayer(p.kind, p.name) for s, p in table.players.items()},
        dealer=view.dealer,
        trumps=view.trumps,
        turn=table.turn,
        hand=view.hand,
        legal_moves=() if table.waiting else view.legal_moves,
        trick=view.trick,
        history=view.history,
        tricks=view.tricks,
        scores=view.scores,
        counters=view.standing.counters,
        deal_over=table.game.deal_over,
        winners=table.game.winners,
    )


def feed(
    tables: TableService,
    table: Table,
    seat: Seat | None,
    since: int | None,
    present: Collection[str] = (),
) -> Feed:
    """The current deal's frames after version `since`, for a seat or else for an onlooker.

    Without `since` the page is catching up, so only the last frame carries a scene.
    """
    viewer = Viewer.at(table, seat)
    access, frames, coach = viewer.access, _frames(viewer, since), viewer.coach(table.game)
    deal_changed = any(frame.kind in MOMENTS for frame in frames)
    return Feed(
        version=table.version,
        game=coach.view.game,
        match=match_summary(viewer, coach) if deal_changed else None,
        deal_over=table.game.deal_over,
        has_moved=access is not None and any(map(access.did, table.steps_by(access.seat, "move"))),
        can_take_back=access is not None and may_take_back(access),
        levels=table.levels,
        bot_to_move=table.kind_to_move in BOTS,
        notice=tables.expert.notice if table.seats_expert else None,
        drive=TrialHand(*table.drive) if table.drive else None,
        frames=frames,
        tally=tally(access, coach) if access and frames else None,
        ending=ending(access) if access and frames else None,
        participants=_participants(table, seat, present, tables.log.clock()),
    )


def _frames(viewer: Viewer, since: int | None) -> list[Frame]:
    table = viewer.table
    steps = (step for step in table.steps if step.version > (since or 0))
    undrawn = [each for step in steps for each in frames_of(viewer, step)]
    levels = {seat: player.kind for seat, player in table.players.items() if player.kind in BOTS}
    shared, tracked = not table.is_practice, table.allows.tracker
    for frame, coach, held in undrawn[-1:] if since is None else undrawn:
        is_result = coach.view.outcome and not held and coach.view == viewer.view(table.game)
        moments = moments_of(viewer) if is_result else None
        frame.scene = scene(
            coach, levels, held=held, shared=shared, tracked=tracked, moments=moments
        )
    return [each.frame for each in undrawn]


def _participants(
    table: Table, seat: Seat | None, present: Collection[str], now: float
) -> Participants | None:
    if table.settings is None:
        return None
    asked, deadline, idle = pending_request(table), table.deadline, idle_seats(table, now)
    return Participants(
        seat=seat,
        code=table.short_code,
        invitation=table.invitation,
        settings=table.settings,
        waiting=table.waiting,
        watched=ONLOOKER in present,
        seats=[
            Participant(
                seat=other,
                label=seat_name(other),
                kind=player.kind,
                name=player.name,
                host=player.host,
                stand_in=player.stand_in or None,
                away=player.kind == PERSON and player.token_hash not in present,
                idle=other in idle,
                choices=choices(SeatAccess(table, seat), other, present, idle) if seat else [],
            )
            for other, player in table.players.items()
        ],
        turn=table.turn,
        seconds_left=deadline and max(0, round(deadline - now, 1)),
        take_back=PendingTakeBack(asked.number, asked.seat, asked.awaiting) if asked else None,
    )

"""Every table, and what people may do at one."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial, reduce

from oddtrick.app.errors import MovedOn, NotAllowed, NoToken, StorageFailure, WrongToken
from oddtrick.app.levels import STEADY, Levels
from oddtrick.app.protocols import Event, Expert, NewLock, Presence, TableLog
from oddtrick.app.tables import quotas, seating
from oddtrick.app.tables.bot_moves import bot_move, brisk_move, quick_move
from oddtrick.app.tables.expert_turns import ExpertTurns
from oddtrick.app.tables.new_table import NewTable, first_match, rematch
from oddtrick.app.tables.players import (
    PERSON,
    Player,
    hash_token,
    new_person,
    parse_name,
    seated_by,
)
from oddtrick.app.tables.seat_access import (
    SeatAccess,
    refuse_in_a_drive,
    require_full_table,
    require_hints,
    require_turn,
)
from oddtrick.app.tables.store import TableStore
from oddtrick.app.tables.table import Table, appraisal_field, seating_fields
from oddtrick.app.tables.take_backs import consent_events, request_event, withdrawal_events
from oddtrick.app.tables.turn_timer import TurnTimer
from oddtrick.app.tables.viewer import view_of
from oddtrick.bots.claims import result_is_certain
from oddtrick.bots.expert.player import appraise
from oddtrick.coach.coaches import HintLevel
from oddtrick.games.classic.coach.drive import DriveHand
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.legality import legal_move
from oddtrick.rules.seats import parse_seat
from oddtrick.rules.starting import cards_dealt, reshuffled

ADVISING_EFFORT = 16  # times that of its own moves, so that a figure's last digit means something


class TableService:
    """The database orders events, so several of these can share one safely."""

    def __init__(
        self,
        log: TableLog,
        expert: Expert,
        presence: Presence,
        seeds: Callable[[], int | None],
        new_lock: NewLock,
        on_work_owed: Callable[[], None],
    ) -> None:
        self.log, self.expert, self.presence, self.seeds = log, expert, presence, seeds
        self._tables = TableStore(log, presence.changed, new_lock)
        self.expert_turns = ExpertTurns(log, self._tables, expert, on_work_owed)
        self.timer = TurnTimer(log, self._tables, self.expert_turns, presence)

    def load(self, table_id: str) -> Table:
        return self._tables.load(table_id)

    def create(self, wanted: NewTable) -> tuple[SeatAccess, str]:
        """A new table, and its host's token."""
        host, token = new_person("" if wanted.name is None else parse_name(wanted.name), host=True)
        while True:
            event = first_match(
                wanted, host, self.seeds() if wanted.deal is None else None, self.bot_seed
            )
            self.expert_turns.require_queue_space(Table.start("", 1, event))
            with suppress(MovedOn):  # another table has its short code
                table = self._tables.create(event)
                self.expert_turns.wake_expert_for(table)
                return _access_at(table, host.token_hash), token

    def create_for_drive(
        self, table_id: str, token: str, wanted: NewTable, hand: DriveHand
    ) -> SeatAccess:
        """If the table is there already, it stays as it is."""
        host = Player(PERSON, token_hash=hash_token(token), host=True)
        event = first_match(wanted, host, None, self.bot_seed) | {"drive": hand._asdict()}
        with suppress(MovedOn):
            self._tables.create(event, table_id)
        return self.access(table_id, token)

    def join(
        self,
        table_id: str,
        seat: str,
        name: str,
        invitation: str | None = None,
        token: str | None = None,
    ) -> str:
        """Someone who chooses their own token can ask again, if the answer is lost."""
        person, issued = new_person(parse_name(name), token=token)

        def events(table: Table) -> list[Event]:
            if table.seat_with(person.token_hash):
                return []
            seating.require_invitation(table, invitation)
            return self._with_any_redeal(table, [seating.join_event(table, seat, person)])

        self._store_retrying(self._tables.load(table_id), events)
        return issued

    def access(self, table_id: str, token: str | None) -> SeatAccess:
        access = self.quiet_access(table_id, token)
        self.expert_turns.wake_expert_for(access.table)
        return access

    def quiet_access(self, table_id: str, token: str | None) -> SeatAccess:
        """It does not set the expert to work on a move that the table is owed."""
        if not token:
            raise NoToken("Send your seat's token, as Authorization: Bearer TOKEN.")
        return _access_at(self._tables.load(table_id), hash_token(token))

    def remembered_access(self, table_id: str, token: str | None) -> SeatAccess | None:
        """From memory alone, and so perhaps out of date: use it only through `attempt`."""
        table = self._tables.remembered(table_id)
        seat = table.seat_with(hash_token(token)) if table and token else None
        return SeatAccess(table, seat) if table and seat else None

    def attempt(self, access: SeatAccess, change: Callable[[SeatAccess], SeatAccess]) -> SeatAccess:
        """Storing a change checks its version, so only a refusal needs the table read again."""
        try:
            return change(access)
        except StorageFailure:
            raise
        except OddtrickError:
            return change(_access_at(self._tables.load(access.table.id), access.token_hash))

    def note_visit(self, access: SeatAccess) -> None:
        if not access.table.is_practice:
            self.presence.note_visit(access.table, access.token_hash)

    def shared_table(self, table_id: str) -> Table:
        table = self._tables.load(table_id)
        if table.is_practice:
            raise NotAllowed("That is someone's practice table, which cannot be watched.")
        return table

    def invited_to(self, table_id: str, invitation: str | None) -> Table:
        table = self.shared_table(table_id)
        seating.require_invitation(table, invitation)
        return table

    def change_seat(
        self, access: SeatAccess, seat: str, kind: str, version: int | None = None
    ) -> Table:
        chosen = parse_seat(seat, access.table.game.seats)

        def events(table: Table) -> list[Event]:
            me = _access_at(table, access.token_hash)
            present = self.presence.present(table) | {me.token_hash}
            if version is not None and seating.is_done(table, chosen, kind, version):
                return []
            idle = seating.idle_seats(table, self.log.clock())
            return self._with_any_redeal(
                table, seating.change_events(me, chosen, kind, present, idle)
            )

        return self._store_retrying(access.table, events)

    def change_levels(self, access: SeatAccess, levels: Levels) -> SeatAccess:
        """Seat other bots, from the next move on. A move made meanwhile is no obstacle."""
        if not access.table.is_practice:
            raise OddtrickError("The levels cannot be changed while other people are playing.")
        refuse_in_a_drive(access.table, "the computer players stay as they are")

        def events(me: SeatAccess) -> list[Event]:
            table, seat = me
            players = seated_by(levels, table.game, seat, table.players[seat])
            if table.levels == levels:
                return []
            quotas.check_levels(table)
            return [{"kind": "levels"} | seating_fields(players, levels)]

        return self._append_retrying(access, events)

    def move(self, access: SeatAccess, move: str) -> SeatAccess:
        table, seat = access
        require_turn(access)
        move = legal_move(view_of(table.game, seat), move)
        return self._append(access, {"kind": "move", "seat": seat, "move": move})

    def play_out(self, access: SeatAccess) -> SeatAccess:
        """Make the seat's remaining moves for it, once they can no longer matter."""
        require_turn(access)
        table, seat = access
        if not table.is_practice:
            raise OddtrickError("A deal is played to its end while other people are playing it.")
        if not result_is_certain(table.game.view(seat)):
            raise OddtrickError("The result is not certain yet, so the cards are yours to choose.")
        first = bot_move(table, STEADY) | {"brisk": True}
        return SeatAccess(self._store(table, [first], brisk_move), seat)

    def hint(self, access: SeatAccess, level: HintLevel = "club") -> SeatAccess:
        require_hints(access)
        return self._append(access, {"kind": "hint", "seat": access.seat, "level": level})

    def ask_expert(self, access: SeatAccess) -> SeatAccess:
        """A hint that weighs every move. It is dropped if the table moves on meanwhile."""
        require_hints(access)
        table, seat = access
        view = table.game.view(seat)
        appraisal = self.expert.work_soon(appraise, view, table.bot_seed, ADVISING_EFFORT)
        return self._append(access, {"kind": "hint", "seat": seat} | appraisal_field(appraisal))

    def take_back(self, access: SeatAccess) -> SeatAccess:
        """Or ask to, if there are people who must agree."""
        return self._append(access, request_event(access))

    def consent(self, access: SeatAccess, request: int, agrees: bool) -> SeatAccess:
        return self._append_retrying(access, lambda me: consent_events(me, request, agrees))

    def withdraw(self, access: SeatAccess, request: int) -> SeatAccess:
        return self._append_retrying(access, lambda me: withdrawal_events(me, request))

    def next_deal(self, access: SeatAccess) -> SeatAccess:
        """The next deal, or a new match once this one is won."""
        table = access.table
        refuse_in_a_drive(table, "the next is dealt once the room has moved")
        require_full_table(table)
        quotas.check_shuffle(table)
        if table.game.winners:
            return self._append(access, rematch(table, self.seeds(), self.bot_seed))
        dealt = reshuffled(table.game.next_deal(), self.seeds())
        return self._append(access, {"kind": "deal", "cards": cards_dealt(dealt)})

    def abandon(self, access: SeatAccess) -> SeatAccess:
        refuse_in_a_drive(access.table, "it must be played as it was dealt")
        if access.table.game.deal_over:
            raise OddtrickError("This deal is finished, so it cannot be abandoned.")
        if not access.table.is_practice:
            raise OddtrickError("A deal cannot be abandoned while other people are playing it.")
        quotas.check_shuffle(access.table)
        return self._append(access, self._redeal(access.table))

    def bot_seed(self) -> int:
        seed = self.seeds()
        return secrets.randbits(48) if seed is None else seed

    def _with_any_redeal(self, table: Table, changes: list[Event]) -> list[Event]:
        exposed = changes and seating.starts_with_cards_seen(reduce(Table.after, changes, table))
        return [*changes, self._redeal(table)] if exposed else changes

    def _redeal(self, table: Table) -> Event:
        return {"kind": "abandon", "cards": cards_dealt(reshuffled(table.game, self.seeds()))}

    def _append(self, access: SeatAccess, event: Event) -> SeatAccess:
        return _access_at(self._store(access.table, [event]), access.token_hash)

    def _append_retrying(
        self, access: SeatAccess, events_for: Callable[[SeatAccess], list[Event]]
    ) -> SeatAccess:
        me = partial(_access_at, token_hash=access.token_hash)
        return me(self._store_retrying(access.table, lambda table: events_for(me(table))))

    def _store_retrying(
        self, table: Table, events_for: Callable[[Table], Sequence[Event]]
    ) -> Table:
        """For a change that needs no version: if the table moves on, it is worked out again."""
        while events := events_for(table):
            try:
                return self._store(table, events)
            except MovedOn:
                table = self._tables.load(table.id)
        return table

    def _store(
        self,
        table: Table,
        events: Sequence[Event],
        reply: Callable[[Table], Event | None] = quick_move,
    ) -> Table:
        self.expert_turns.require_queue_space(table)
        table = self._tables.save(table, events, reply)
        self.expert_turns.wake_expert_for(table)
        return table


def _access_at(table: Table, token_hash: str) -> SeatAccess:
    seat = table.seat_with(token_hash)
    if seat is None:
        raise WrongToken("That token is not for any seat at this table.")
    return SeatAccess(table, seat)

"""A table, derived from its events.

Events are stored as they are, so each kind must stay readable for good:

    game       record, players, bot_seed,  a new match; needs no earlier event
               levels                      if present: the bots were seated by these
               settings, code              if present: a shared table's, and its short code
               invitation                  if present: the key that its link must hold
               previous                    if present: the code of the last match's last deal
               drive                       if present: a `DriveHand`, and this is the only deal
    deal       cards                       the next deal
    abandon    cards                       other cards for the current deal
    move       seat, move, brisk           brisk, if present: the deal is being played out
               by                          if present: "timer" or "stand_in" moved for a person
    take_back  seat                        undoes that seat's last move, and all since
    ask_back   seat                        asks the opponents to agree to a take_back
    consent    seat, agrees, refused       an opponent's answer; refused, if present: who had asked
               by                          if present: "timer" agreed for someone who had gone
    withdraw   seat                        ends that seat's ask_back
    hint       seat, appraisal             appraisal, if present: the expert was asked
               level                       whose move Hint gave; if absent, "steady"
    seat       seat, player
               invitation, code            if present: a guest was removed, and these are new
    levels     levels, players             other bots, from the next move on

An event may also have `at`: the time, in seconds since 1970, from which waits are counted.
"""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import dropwhile
from typing import Annotated, NamedTuple

from msgspec import Meta
from msgspec.structs import asdict

from oddtrick.app.decoding import JsonRequest
from oddtrick.app.levels import EXPERT, Levels
from oddtrick.app.protocols import Event
from oddtrick.app.tables.players import OPEN, PERSON, Player, stored_player
from oddtrick.bots.expert.appraisal import Appraisal, Estimate
from oddtrick.games.classic.coach.drive import DriveHand
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.game import Game
from oddtrick.rules.seats import Seat
from oddtrick.rules.starting import deals_of, from_record, with_next_deal, with_other_cards

# These leave the game and the turn timer as they were.
ASIDES = ("hint", "ask_back", "consent", "withdraw")
TIMER, STAND_IN = "timer", "stand_in"
SHOWING_SECONDS = 4  # added to the timer, because a page acts out the moves before it asks for one


class TableSettings(JsonRequest):
    """What the people at a shared table may use, and how long each has for a move."""

    hints: bool = True  # Hint, the expert, and the Coach's word on a mistake
    tracker: bool = True
    take_backs: bool = True
    timer: Annotated[int, Meta(description="a whole number of seconds, or 0 for none")] = 0


class TableStep(NamedTuple):
    """One event of the current deal, with the game on either side of it."""

    version: int
    event: Event
    before: Game
    after: Game
    levels: Levels | None  # as they were when it happened
    players: dict[Seat, Player]  # likewise


@dataclass(frozen=True)
class Table:
    id: str
    players: dict[Seat, Player]
    bot_seed: int
    levels: Levels | None  # None if the seats were filled one by one
    settings: TableSettings | None  # None at a practice table
    short_code: str | None
    steps: tuple[TableStep, ...]
    moves: tuple[TableStep, ...] = ()  # those not taken back
    earlier_levels: tuple[Levels | None, ...] = ()  # `levels_played` of the match's earlier deals
    match_began: int = 1  # the version
    invitation: str | None = None  # None until a guest is removed

    @classmethod
    def start(cls, table_id: str, version: int, event: Event) -> "Table":
        game = from_record(event["record"])
        levels = Levels(**event["levels"]) if "levels" in event else None
        players = _players(event)
        first = TableStep(version, event, game, game, levels, players)
        shared = "settings" in event or sum(p.kind in (PERSON, OPEN) for p in players.values()) > 1
        settings = TableSettings(**event.get("settings", {})) if shared else None
        code, unknown = event.get("code"), (None,) * (len(deals_of(game)) - 1)
        seed, key = event["bot_seed"], event.get("invitation")
        return cls(
            table_id, players, seed, levels, settings, code, (first,), (), unknown, version, key
        )

    @property
    def version(self) -> int:
        return self.steps[-1].version

    @property
    def game(self) -> Game:
        return self.steps[-1].after

    @cached_property
    def waiting(self) -> bool:
        """Whether play is held up by an open seat."""
        return any(player.kind == OPEN for player in self.players.values())

    @cached_property
    def turn(self) -> Seat | None:
        return None if self.waiting else self.game.turn

    @property
    def kind_to_move(self) -> str | None:
        return self.players[self.turn].mover if self.turn else None

    @property
    def seats_expert(self) -> bool:
        return any(player.mover == EXPERT for player in self.players.values())

    @property
    def is_practice(self) -> bool:
        """Whether it was made for one person."""
        return self.settings is None

    @cached_property
    def drive(self) -> DriveHand | None:
        """The hand of a trial drive for which the table was made, if it was."""
        stored = self.steps[0].event.get("drive")
        return DriveHand(**stored) if stored else None

    @property
    def levels_played(self) -> Levels | None:
        """Those at which the bots played this deal, if they played all of it at the same."""
        by_bots = (step for step in self.moves if self.players[step.event["seat"]].kind != PERSON)
        used = {step.levels for step in by_bots}
        return used.pop() if len(used) == 1 else None

    @property
    def allows(self) -> TableSettings:
        return self.settings or TableSettings()

    @property
    def changed_at(self) -> float:
        """When something last happened that everyone saw. It is 0 if no time was stored."""
        return next((step.event["at"] for step in reversed(self.steps) if "at" in step.event), 0.0)

    @property
    def deadline(self) -> float | None:
        """When the turn timer runs out, if it is running."""
        if not self.allows.timer or self.kind_to_move != PERSON:
            return None
        # A bot's reply has no time of its own: it was stored with the event before it.
        earlier = dropwhile(_leaves_the_timer, reversed(self.steps))
        began: float = next(step.event["at"] for step in earlier if "at" in step.event)
        return began + SHOWING_SECONDS + self.allows.timer

    def seat_with(self, token_hash: str) -> Seat | None:
        for seat, player in self.players.items():
            if secrets.compare_digest(player.token_hash, token_hash):
                return seat
        return None

    def steps_by(self, seat: Seat, kind: str) -> list[TableStep]:
        """A seat's events of one kind in this deal, including any moves taken back."""
        return [step for step in self.steps_of(kind) if step.event["seat"] == seat]

    def steps_of(self, kind: str) -> Sequence[TableStep]:
        return self._steps_of_kind.get(kind, ())

    @cached_property
    def _steps_of_kind(self) -> dict[str, list[TableStep]]:
        found: dict[str, list[TableStep]] = {}
        for step in self.steps:
            found.setdefault(step.event["kind"], []).append(step)
        return found

    def last_move_of(self, seat: Seat) -> TableStep | None:
        return next((step for step in reversed(self.moves) if step.event["seat"] == seat), None)

    def after(self, event: Event) -> "Table":
        def step(game: Game) -> TableStep:
            return TableStep(self.version + 1, event, self.game, game, self.levels, self.players)

        match event["kind"]:
            case "game":
                return Table.start(self.id, self.version + 1, event)
            case "deal":
                dealt = step(with_next_deal(self.game, event["cards"]))
                earlier = (*self.earlier_levels, self.levels_played)
                return replace(self, steps=(dealt,), moves=(), earlier_levels=earlier)
            case "abandon":
                dealt = step(with_other_cards(self.game, event["cards"]))
                return replace(self, steps=(dealt,), moves=())
            case "move":
                moved = step(self.game.play(event["move"]))
                return replace(self, steps=(*self.steps, moved), moves=(*self.moves, moved))
            case "take_back" if undone := self.last_move_of(event["seat"]):
                moves = tuple(move for move in self.moves if move.version < undone.version)
                return replace(self, steps=(*self.steps, step(undone.before)), moves=moves)
            case kind if kind in ASIDES:
                return replace(self, steps=(*self.steps, step(self.game)))
            case "seat":
                players = {**self.players, event["seat"]: stored_player(event["player"])}
                return replace(
                    self,
                    steps=(*self.steps, step(self.game)),
                    players=players,
                    short_code=event.get("code", self.short_code),
                    invitation=event.get("invitation", self.invitation),
                )
            case "levels":
                steps, levels = (*self.steps, step(self.game)), Levels(**event["levels"])
                return replace(self, steps=steps, players=_players(event), levels=levels)
        raise OddtrickError(f"An event of kind {event['kind']!r} makes no sense here.")


def _leaves_the_timer(step: TableStep) -> bool:
    """A change of seat wins nobody more time, unless play was waiting for it."""
    if step.event["kind"] == "seat":
        return step.players[step.event["seat"]].kind != OPEN
    return step.event["kind"] in ASIDES


def _players(event: Event) -> dict[Seat, Player]:
    return {seat: stored_player(player) for seat, player in event["players"].items()}


def seating_fields(players: dict[Seat, Player], levels: Levels | None) -> Event:
    stored = {"players": {seat: player._asdict() for seat, player in players.items()}}
    return stored | ({"levels": asdict(levels)} if levels else {})


def appraisal_field(appraisal: Appraisal) -> Event:
    estimates = [estimate._asdict() for estimate in appraisal.estimates]
    return {"appraisal": appraisal._asdict() | {"estimates": estimates}}


def appraisal_in(event: Event) -> Appraisal:
    stored = event["appraisal"]
    estimates = tuple(Estimate(**fields) for fields in stored["estimates"])
    return Appraisal(stored["unit"], estimates, stored["exact"], stored.get("wary", False))

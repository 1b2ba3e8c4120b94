"""Who sits in a seat."""

import hashlib
import re
import secrets
import unicodedata
from collections.abc import Mapping
from typing import Any, NamedTuple

from oddtrick.app.errors import TooLong
from oddtrick.app.levels import STEADY, Levels
from oddtrick.bots.levels import BOTS
from oddtrick.rules.errors import OddtrickError, one_of, quoted
from oddtrick.rules.game import Game
from oddtrick.rules.registry import rules_of
from oddtrick.rules.seats import Seat, Seats, parse_seat

PERSON, OPEN = "person", "open"
ME = "me"  # how a request names whoever makes it
LONGEST_NAME = 40


class Player(NamedTuple):
    kind: str  # PERSON, OPEN or a bot's name
    name: str = ""
    token_hash: str = ""
    host: bool = False
    stand_in: str = ""  # the bot that plays for a person until they come back

    @property
    def mover(self) -> str:
        """The kind of player that makes the seat's moves."""
        return self.stand_in or self.kind


def stored_player(fields: Mapping[str, Any]) -> Player:
    """Where `host` was not stored, the host is the one person who never gave a name."""
    player = Player(**fields)
    return player if "host" in fields else player._replace(host=player[:2] == (PERSON, ""))


def new_person(
    name: str = "", *, host: bool = False, token: str | None = None
) -> tuple[Player, str]:
    """A person, and the token that proves who they are. Only its hash is kept."""
    if token is None:
        token = secrets.token_hex(24)
    if not re.fullmatch("[0-9a-f]{48}", token):
        raise OddtrickError("token must be 48 random hexadecimal digits, in lower case.")
    return Player(PERSON, name, hash_token(token), host), token


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def parse_name(name: str, longest: int = LONGEST_NAME) -> str:
    words = " ".join(name.split())
    kinds = {unicodedata.category(letter) for letter in words}
    visible = any(kind[0] in "LNPS" for kind in kinds)
    if len(words) > longest:
        raise TooLong(f"A name may be {longest} characters at most.")
    if kinds & {"Cc", "Cs"} or not visible:
        raise OddtrickError(f"A name must be 1 to {longest} printable characters.")
    return words


def host_seat(seats: Seats, wanted: str | None = None) -> Seat:
    """Where the person sits at a practice table."""
    if wanted is not None:
        return parse_seat(wanted, seats)
    return "S" if "S" in seats else seats[0]


def seated_by(levels: Levels, game: Game, seat: Seat, person: Player) -> dict[Seat, Player]:
    """One person, with bots in the other seats."""
    bots = levels.by_seat(rules_of(game.view(seat)), seat)
    return {other: person if other == seat else Player(level) for other, level in bots.items()}


def seats_by_cut(game: Game) -> dict[Seat, Seat]:
    """Where each seat's player goes. It is empty unless the game cuts for partners."""
    view = game.view(game.dealer)
    return rules_of(view).seat_changes(view.cuts)


def after_cut(players: dict[Seat, Player], game: Game) -> dict[Seat, Player]:
    moved = seats_by_cut(game)
    return {moved.get(seat, seat): player for seat, player in players.items()}


def parse_player(kind: str) -> str:
    """What a request puts in a seat."""
    return one_of("player", kind, (ME, OPEN, *BOTS))


def parse_seating(
    seating: Mapping[str, str] | list[str], seats: Seats, host: Player
) -> dict[Seat, Player]:
    """Players from a map of seats, or a list in seat order. A seat left out gets `steady`."""
    if isinstance(seating, list) and len(seating) == len(seats):
        seating = dict(zip(seats, seating, strict=True))
    if not isinstance(seating, Mapping):
        raise OddtrickError(
            f"seats must say who sits in {', '.join(seats)}, not {quoted(seating)}."
        )
    kinds = dict.fromkeys(seats, STEADY)
    for seat, kind in seating.items():
        kinds[parse_seat(seat, seats)] = parse_player(kind)
    if list(kinds.values()).count(ME) != 1:
        raise OddtrickError('Exactly one seat must be "me".')
    return {seat: host if kind == ME else Player(kind) for seat, kind in kinds.items()}

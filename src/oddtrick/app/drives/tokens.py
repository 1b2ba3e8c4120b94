"""Who is asking. The drive's id alone lets anyone read it."""

import hmac
import re
import secrets
from typing import Final

from oddtrick.app.drives.live_drive import TRIAL, LiveDrive
from oddtrick.app.errors import NotAllowed, NoToken, WrongToken
from oddtrick.app.protocols import Event
from oddtrick.rules.errors import OddtrickError

ORGANISER: Final = "organiser"
_TABLE_TOKEN = re.compile(r"([1-9][0-9]{0,2})-[0-9a-f]+")


def organiser_token(live: LiveDrive) -> str:
    return token_for(live, None)


def token_for(live: LiveDrive, table: int | None) -> str:
    """A table's, or with None the organiser's."""
    name = _name(table)
    new = live.new_keys.get(name)
    return new.token if new else _token(table, live.signature(name))


def new_key_event(live: LiveDrive, table: int | None) -> Event:
    if live.purpose == TRIAL:
        raise OddtrickError("A trial drive's key is also its player's seat, so cannot be replaced.")
    whose = "The organiser's key" if table is None else f"Table {table}'s code"
    token = _token(table, secrets.token_hex(32))
    return {"kind": "key", "name": _name(table), "token": token, "text": f"{whose} was replaced."}


def made_organisers_key(live: LiveDrive, request: str | None) -> bool:
    """Whether the key in force is the answer to that request, whose sender may not have had it."""
    new = live.new_keys.get(ORGANISER)
    return bool(new and request and new.request == request)


def _name(table: int | None) -> str:
    return ORGANISER if table is None else f"table {table}"


def _token(table: int | None, digits: str) -> str:
    """A table's is short, so that its QR code is coarse enough for an old phone in a dim room."""
    return digits[:48] if table is None else f"{table}-{digits[:20]}"


def table_of(live: LiveDrive, token: str | None) -> int | None:
    """The table that the token is for, or None if it is the organiser's."""
    if not token:
        raise NoToken("Send the organiser's token, as Authorization: Bearer TOKEN.")
    match = _TABLE_TOKEN.fullmatch(token)
    table = int(match[1]) if match else None
    if not hmac.compare_digest(token.encode(errors="replace"), token_for(live, table).encode()):
        raise WrongToken("That token is not for this drive, or has been replaced.")
    return table


def require_organiser(live: LiveDrive, token: str | None) -> None:
    if table_of(live, token) is not None:
        raise NotAllowed("A table's code can only enter that table's score. Ask the organiser.")

"""Who is asking. The drive's id alone lets anyone read it."""

import hmac
import re

from oddtrick.halls.hall import Hall
from oddtrick.tables.errors import NotAllowed, NoToken, WrongToken

_TABLE_TOKEN = re.compile(r"([1-9][0-9]{0,2})-[0-9a-f]+")


def organiser_token(hall: Hall) -> str:
    return hall.signature("organiser")[:48]


def table_token(hall: Hall, table: int) -> str:
    """Short, so that its QR code is coarse enough for an old phone in a dim hall."""
    return f"{table}-{hall.signature(f'table {table}')[:20]}"


def table_of(hall: Hall, token: str | None) -> int | None:
    """The table that the token is for, or None if it is the organiser's."""
    if not token:
        raise NoToken("Send the organiser's token, as Authorization: Bearer TOKEN.")
    match = _TABLE_TOKEN.fullmatch(token)
    table = int(match[1]) if match else None
    right = organiser_token(hall) if table is None else table_token(hall, table)
    if not hmac.compare_digest(token.encode(errors="replace"), right.encode()):
        raise WrongToken("That token is not for this drive.")
    return table


def require_organiser(hall: Hall, token: str | None) -> None:
    if table_of(hall, token) is not None:
        raise NotAllowed("A table's code can only enter that table's score. Ask the organiser.")

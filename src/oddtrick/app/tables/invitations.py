"""The ways into a shared table: its link, and a code to read aloud.

The table's id is enough until a guest is removed. They know the id, so from then on the link
also holds a key. The code is digits: letters are misheard, and can spell things.
"""

import secrets

from oddtrick.app.errors import NotAllowed
from oddtrick.app.protocols import Event
from oddtrick.app.tables.players import hash_token
from oddtrick.app.tables.table import Table
from oddtrick.rules.errors import OddtrickError

DIGITS = 8


def new_invitation() -> Event:
    """The fields of an event that replaces the link and the code."""
    return {"invitation": secrets.token_hex(8), "code": new_short_code()}


def require_invitation(table: Table, key: object) -> None:
    if table.invitation is None:
        return
    if not isinstance(key, str) or hash_token(key) != hash_token(table.invitation):
        raise NotAllowed("This invitation has been replaced. Ask the host for the new one.")


def new_short_code() -> str:
    return f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"


def parse_short_code(typed: object) -> str:
    """Spaces and dashes are ignored, and any script's digits will do."""
    kept = [c for c in typed if not c.isspace() and c not in "-–"] if isinstance(typed, str) else []
    if len(kept) != DIGITS or not all(c.isdecimal() for c in kept):
        raise OddtrickError(f"A table's code is {DIGITS} digits, such as 1234 5678.")
    return "".join(str(int(c)) for c in kept)

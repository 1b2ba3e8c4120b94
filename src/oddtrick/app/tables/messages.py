"""All that one reader is told of a table at one time, whether they ask or it is pushed."""

from collections.abc import Collection

from oddtrick.app.protocols import ONLOOKER
from oddtrick.app.scenes.scene import Json
from oddtrick.app.tables.feed import feed
from oddtrick.app.tables.participants import company
from oddtrick.app.tables.service import TableService
from oddtrick.app.tables.table import Table
from oddtrick.app.tables.viewer import Viewer


def message_for(
    who: str, table: Table, since: int | None, present: Collection[str], room: TableService
) -> Json | None:
    """`who` is the hash of a token, or `ONLOOKER`. None if that token has lost its seat."""
    seat = table.seat_with(who)
    if seat is None and who != ONLOOKER:
        return None
    told = feed(Viewer.at(table, seat), since, room.expert)
    return told | {"company": company(table, seat, present, room.log.clock())}

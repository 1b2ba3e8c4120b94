"""What a request for a new drive would come to, shown while it is being set up."""

from collections.abc import Mapping
from typing import Any

from oddtrick.app.drives.new_drive import ordered_drive, parse_flag
from oddtrick.rules.seats import COMPASS


def plan_of(given: Mapping[str, Any]) -> dict[str, Any]:
    """It is refused just as the drive would be. Seats that are still to be drawn are not told."""
    drive = ordered_drive(given).drive
    seating = drive.current.seating
    places = {} if parse_flag(given, "draw") else seating.places
    return {
        "players": [
            {
                "name": player.name,
                "table": (place := places.get(number)) and place.table,
                "seat": place and COMPASS[place.seat],
            }
            for number, player in enumerate(drive.players)
        ],
        "table_count": len(seating.tables),
        "sit_outs": len(seating.sitting_out),
        "interval": drive.settings.interval,
    }

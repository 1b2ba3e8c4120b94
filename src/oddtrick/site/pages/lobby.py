"""The pages for inviting friends, and for joining them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from oddtrick.app.errors import DamagedTable, NoSuchTable, NotAllowed, NotFound, StorageFailure
from oddtrick.app.levels import SUMMARIES, Levels, label
from oddtrick.app.qr import qr_code
from oddtrick.app.routing import Caller, Document
from oddtrick.app.services import Services
from oddtrick.app.tables.players import LONGEST_NAME, host_seat
from oddtrick.app.tables.table import TableSettings
from oddtrick.coach.coaches import coach_of
from oddtrick.coach.speaker import seat_name
from oddtrick.rules.game import Game
from oddtrick.rules.registry import GAMES, rules_of
from oddtrick.rules.seats import Seat, clockwise_from
from oddtrick.rules.starting import new_game
from oddtrick.site.rendering import Render

CUT = "cut_for_partners"  # friends choose their seats, so nothing may move them


class Chair(NamedTuple):
    seat: Seat
    title: str
    partner: Seat | None


def chairs(game: Game) -> list[Chair]:
    """Clockwise from the host's."""
    sides = rules_of(game.view(game.dealer)).scoring_sides
    partners = {a: b for side in sides for a in side for b in side if a != b}
    seats = clockwise_from(host_seat(game.seats), game.seats)
    return [Chair(seat, seat_name(seat), partners.get(seat)) for seat in seats]


def table_sizes(game: str) -> dict[int, Mapping[str, Any]]:
    """The options that go with each number of seats, as the browser holds no rules."""
    fewest, most = coach_of(game).LISTING.players
    return {n: GAMES[game].rules.options_implied_by(range(n)) for n in range(fewest, most + 1)}


_SEAT_CHOICES = {
    "bots": {level: label(level) for level in SUMMARIES},
    "usual_bot": Levels().opponents,
    "longest_name": LONGEST_NAME,
}


def invite(render: Render, game: str = "classic") -> Document:
    if game not in GAMES:
        raise NotFound
    listing, sizes = coach_of(game).LISTING, table_sizes(game)
    largest = sizes[max(sizes)]
    options = [
        option
        for option in GAMES[game].rules.OPTIONS
        if CUT not in (option.name, listing.house_rules[option.name].only_with)
    ]
    return render(
        "lobby/invite.html",
        game=game,
        listing=listing,
        titles={name: coach_of(name).LISTING.title for name in GAMES},
        settings=TableSettings(),
        summaries=SUMMARIES,
        chairs=chairs(new_game(game, **largest)),
        sizes=sizes,
        size_options=[option for option in options if option.name in largest],
        options=[option for option in options if option.name not in largest],
        cutting=[preset.name for preset in listing.presets if preset.options.get(CUT)],
        **_SEAT_CHOICES,
    )


def join(render: Render) -> Document:
    return render("lobby/join.html")


def invitation(render: Render, services: Services, table_id: str) -> Document:
    """Names are not in it: they come with the stream, and the page adds them as text."""
    try:
        table = services.tables.shared_table(table_id)
    except (NoSuchTable, NotAllowed, DamagedTable):
        return render("lobby/fault.html", 404, gone=True)
    except StorageFailure:
        return render("lobby/fault.html", 503, gone=False)
    game = table.game.view(table.game.dealer).game
    listing = coach_of(game).LISTING
    return render(
        "lobby/invitation.html",
        table_id=table.id,
        game=game,
        listing=listing,
        rules=listing.in_force(table.game.options),
        settings=table.allows,
        chairs=chairs(table.game),
        **_SEAT_CHOICES,
    )


def invitation_qr(
    services: Services, caller: Caller, table_id: str, at: str, invitation: str | None = None
) -> Document:
    table = services.tables.invited_to(table_id, invitation)
    query = f"?invitation={table.invitation}" if table.invitation else ""
    return qr_code(caller, at, f"/t/{table.id}{query}")

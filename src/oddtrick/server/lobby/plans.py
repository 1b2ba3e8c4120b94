"""A game's seats and options, as the pages for friends offer them."""

from typing import Any, NamedTuple

from oddtrick.app.tables.players import host_seat
from oddtrick.coach.coaches import coach_of
from oddtrick.coach.speaker import seat_name
from oddtrick.rules.catalogue import GAMES, rules_of
from oddtrick.rules.game import Game
from oddtrick.rules.seats import Seat, clockwise_from
from oddtrick.rules.starting import new_game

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


def invitation_form(game: str) -> dict[str, Any]:
    """`sizes` gives the options that go with each number of seats; the browser holds no rules."""
    listing = coach_of(game).LISTING
    fewest, most = listing.players
    sizes = {n: GAMES[game].options_implied_by(range(n)) for n in range(fewest, most + 1)}
    options = [
        option
        for option in GAMES[game].OPTIONS
        if CUT not in (option.name, listing.house_rules[option.name].only_with)
    ]
    return {
        "game": game,
        "listing": listing,
        "chairs": chairs(new_game(game, **sizes[most])),
        "sizes": sizes,
        "size_options": [option for option in options if option.name in sizes[most]],
        "options": [option for option in options if option.name not in sizes[most]],
        "cutting": [preset.name for preset in listing.presets if preset.options.get(CUT)],
    }

"""What anyone with the drive's link is told. Each view is of the current hand unless it says."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from oddtrick.app.drives.live_drive import LiveDrive
from oddtrick.drive.movements import MOVEMENTS
from oddtrick.drive.prizes import PRIZES, Award
from oddtrick.drive.score_cards import ScoreCard, as_number, in_figures, lines_of
from oddtrick.drive.scoring import is_level
from oddtrick.drive.settings import HALF_THE_TRICKS
from oddtrick.drive.state import Drive
from oddtrick.rules.cards import NO_TRUMPS
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.seats import COMPASS

View = dict[str, Any]


def figures(**totals: Fraction | None) -> View:
    """Each as a number, and with `_text` after its name as a page is to write it."""
    view: View = {}
    for name, total in totals.items():
        view[name] = None if total is None else as_number(total)
        view[f"{name}_text"] = None if total is None else in_figures(total)
    return view


def card_totals(card: ScoreCard) -> View:
    return figures(total=card.total) | {
        "halves": [None if half.is_missing else as_number(half.total) for half in card.halves],
        "halves_text": [
            None if half.is_missing else in_figures(half.total) for half in card.halves
        ],
    }


def heading(live: LiveDrive, now: float) -> View:
    """The start of every view."""
    drive, movement = live.drive, MOVEMENTS[live.drive.settings.movement]
    bye = drive.settings.bye_score
    return live.summary() | {
        "id": live.id,
        "version": live.version,
        "settings": drive.settings._asdict(),
        "movement": {"title": movement.title, "summary": movement.summary},
        "trumps": _trumps(drive, drive.number),
        "table_count": len(drive.current.seating.tables),
        "at_interval": drive.at_interval,
        "has_moved": drive.number > 1 and drive.movement_follows(drive.number - 1),
        "timer": _timer(drive, now),
        "bye_text": in_figures(HALF_THE_TRICKS) if bye == HALF_THE_TRICKS else None,
        "keys_version": max((key.version for key in live.new_keys.values()), default=0),
        "checking": bool(live.result.doubts),
        "final": live.result.is_final,
    }


def room_view(live: LiveDrive, now: float) -> View:
    drive = live.drive
    return (
        heading(live, now)
        | hand_view(drive, drive.number)
        | {
            "players": [_whereabouts(drive, player) for player in range(len(drive.players))],
            "standings": [_standing(live, player) for player in live.ranks],
            "prizes": prizes_view(drive, live.result.announced),
        }
    )


def hand_view(drive: Drive, number: int) -> View:
    seating = drive.hand(number).seating
    tables = seating.numbers if _seats_are_known(drive, number) else ()
    return {
        "hand": number,
        "trumps": _trumps(drive, number),
        "tables": [_names_at(drive, number, table) for table in tables],
        "results": [_result(drive, number, table) for table in tables],
        "sitting_out": [drive.players[player].name for player in seating.sitting_out],
    }


def table_view(live: LiveDrive, table: int, now: float) -> View:
    """A table's card outlasts the table, which may close and open again."""
    drive, seats, result = live.drive, None, None
    if 1 <= table <= len(drive.current.seating.tables) and _seats_are_known(drive, drive.number):
        seats, result = _names_at(drive, drive.number, table), _result(drive, drive.number, table)
    return heading(live, now) | {"table": table, "seats": seats, "result": result}


def player_view(live: LiveDrive, given: object, now: float) -> View:
    drive = live.drive
    player = drive.parse_player(given)
    if player not in live.cards:
        raise OddtrickError(f"{drive.names([player])} left before playing, and so has no card.")
    me = _whereabouts(drive, player) | _standing(live, player)
    lines = [
        _place(drive, line.hand, player)
        | figures(score=line.score, total=None if drive.settings.paper else line.running_total)
        | {
            "hand": line.hand,
            "trumps": _trumps(drive, line.hand),
            "bye": line.is_bye,
        }
        for line in lines_of(drive, live.cards[player], live.byes)
    ]
    return table_view(live, me["table"] or 0, now) | {"player": me, "card": lines}


def _seats_are_known(drive: Drive, number: int) -> bool:
    return number == 1 or not drive.settings.paper


def _trumps(drive: Drive, number: int) -> str | None:
    return None if (trumps := drive.hand(number).trumps) == NO_TRUMPS else trumps


def _timer(drive: Drive, now: float) -> View | None:
    if not drive.settings.timer or drive.finished:
        return None
    spent = drive.clock.seconds_at(now) if drive.clock else 0
    running = drive.clock is not None and drive.clock.since is not None
    return {"left": round(max(0, drive.settings.timer * 60 - spent), 1), "running": running}


def _names_at(drive: Drive, number: int, table: int) -> dict[str, str]:
    players = drive.hand(number).seating.table(table).players
    return {seat: drive.players[p].name for seat, p in zip(COMPASS, players, strict=True)}


def _result(drive: Drive, number: int, table: int) -> View:
    hand = drive.hand(number)
    _, roles, dealer = hand.seating.table(table)
    level = number == drive.number and is_level(drive, table)
    return {
        "table": table,
        "roles": dict(zip(COMPASS, roles, strict=True)),
        "dealer": None if dealer is None else COMPASS[dealer],
        "ns_tricks": hand.scores.get(table),
        "disputes": hand.disputes.get(table, ()),
        "ruled": table in hand.ruled,
        "level": level,
        "cut": hand.cuts.get(table) if level else None,
    }


def _place(drive: Drive, number: int, player: int) -> View:
    known = number > 0 and _seats_are_known(drive, number)
    place = drive.hand(number).seating.places.get(player) if known else None
    return {"table": place and place.table, "seat": place and COMPASS[place.seat]}


def _whereabouts(drive: Drive, player: int) -> View:
    person, seating = drive.players[player], drive.current.seating
    if player in seating.present:
        status = "playing" if player in seating.places else "sitting_out"
    else:
        status = "waiting" if person.active else "left"
    return _place(drive, drive.number, player) | {
        "id": player,
        "name": person.name,
        "category": person.category,
        "pin": person.pin,
        "status": status,
        "leaving": not person.active and status != "left",
        "from_table": _place(drive, drive.number - 1, player)["table"],
        "was_out": drive.number > 1 and player not in drive.hands[-2].seating.places,
    }


def _standing(live: LiveDrive, player: int) -> View:
    card = live.cards[player]
    return card_totals(card) | {
        "id": player,
        "name": live.drive.players[player].name,
        "rank": live.ranks[player],
        "played": [half.seated for half in card.halves],
        "byes": [half.byes for half in card.halves],
    }


def prizes_view(drive: Drive, awards: Sequence[Award]) -> list[View]:
    return [award_view(drive, award) for award in awards]


def award_view(drive: Drive, award: Award) -> View:
    def named(players: tuple[int, ...]) -> list[View]:
        return [{"id": p, "name": drive.names(drive.settings.party_of(p))} for p in players]

    return figures(score=award.score) | {
        "prize": award.prize,
        "title": PRIZES[award.prize].title,
        "category": award.category,
        "tied": named(award.tied),
        "winners": named(award.winners),
    }

"""A game saved by Oddtrick: its record, as JSON."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from oddtrick.notation.deals import Deals, FileDeal, FileReplay
from oddtrick.notation.other_files import refusal_of_json
from oddtrick.notation.problems import Problems
from oddtrick.rules.cards import NO_TRUMPS
from oddtrick.rules.deal import OVER, PLAY, as_hands
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.game import Game
from oddtrick.rules.record_format import as_list
from oddtrick.rules.starting import cards_dealt, recorded_deal, recorded_match

MOST_DEALS = 2000
# PBN may also start with a brace, which opens a comment. JSON has none, but people add them.
_OPENING = re.compile(
    r'\s*+(?:(?://|#).*+\s*+)*+(?:\{\s*+(?:"[^"\n]*+"\s*+:|\}\s*+\Z)|\[\s*+[]["{\d])'
)


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class SavedDeal(FileDeal):
    _replay: FileReplay

    def _as_recorded(self, trumps: str | None) -> FileReplay:
        return self._replay


def is_json(text: str) -> bool:
    return _OPENING.match(text) is not None and '[Deal "' not in text


def saved_deals(text: str) -> Deals:
    record = _parsed(text)
    match = recorded_match(record)
    listed = as_list(record.get("deals"), "A record's deals")
    if not 1 <= len(listed) <= MOST_DEALS:
        raise OddtrickError(f"A record holds from 1 to {MOST_DEALS:,} deals, not {len(listed):,}.")
    deals: list[FileDeal] = []
    problems = Problems()
    game: Game | None = None
    notes: tuple[str, ...] = ()
    for number, data in enumerate(listed, 1):
        try:
            game = recorded_deal(match, game, data, number)
            deals.append(_entry(number, FileReplay(game, notes)))
        except OddtrickError as error:
            problems.add(str(error))
            game, match = None, match._replace(opening=match.rules.first_standing())
            notes = (f"The score starts again after deal {number}, which is damaged.",)
    if not deals:
        raise OddtrickError(problems.as_list()[0])
    return Deals(deals, problems.as_list(), None if notes else game, record)


def _parsed(text: str) -> Mapping[str, Any]:
    try:
        record = json.loads(text)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise OddtrickError(f"The JSON is damaged or cut short at {place}: {error.msg}.") from None
    except (ValueError, RecursionError):
        raise OddtrickError("The JSON has too long a number, or is nested too deeply.") from None
    if not (isinstance(record, dict) and "format" in record and record.get("game")):
        raise refusal_of_json(record)
    return record


def _entry(number: int, replay: FileReplay) -> SavedDeal:
    view = replay.game.view(replay.game.seats[0])
    settled = view.phase == PLAY or (view.phase == OVER and bool(view.played))
    first_to_play = view.played[0].seat if view.played else view.turn
    return SavedDeal(
        number=number,
        title=f"Deal {number}",
        variant=view.game,
        hands=as_hands(cards_dealt(replay.game)["hands"].items()),
        trumps=view.trumps or (NO_TRUMPS if settled else None),
        leader=first_to_play if settled else None,
        _plays=tuple(card for _, card in view.played),
        _replay=replay,
    )

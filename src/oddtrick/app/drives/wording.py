"""Scores, trumps and changes of settings, in the words that the organiser's page uses."""

from typing import Any

from oddtrick.drive.movements import MOVEMENTS
from oddtrick.drive.score_cards import in_figures
from oddtrick.drive.settings import DRAWN, OWN_AVERAGE, TRICKS, Settings
from oddtrick.drive.state import listed
from oddtrick.rules.cards import SUIT_NAMES

_LABELS = {
    "title": "the title",
    "hands": "the number of hands",
    "interval": "the interval",
    "movement": "the movement",
    "hands_per_round": "the hands between moves",
    "trump_schedule": "the order of trumps",
    "bye_score": "the score for sitting out",
    "prizes": "the prizes",
    "tie_break": "ties",
    "paper": "the scoring",
    "timer": "the timer",
}


def format_score(ns_tricks: int) -> str:
    return f"{ns_tricks}–{TRICKS - ns_tricks}"


def trumps_in_words(trumps: str) -> str:
    return SUIT_NAMES.get(trumps, "no trumps")


def change_in_words(old: Settings, new: Settings) -> str:
    changes = [
        f"{_LABELS[name]} from “{_in_words(name, before)}” to “{_in_words(name, after)}”"
        for name, before, after in zip(Settings._fields, old, new, strict=True)
        if before != after
    ]
    return f"Changed {listed(changes or ['nothing'])}."


def _in_words(name: str, value: Any) -> str:
    match name:
        case "interval":
            return f"after hand {value}"
        case "movement":
            return MOVEMENTS[value].title
        case "trump_schedule" if value != DRAWN:
            return ", ".join(map(trumps_in_words, value))
        case "bye_score":
            return "own average" if value == OWN_AVERAGE else in_figures(value)
        case "prizes":
            return ", ".join(value) or "none"
        case "tie_break":
            return "cut for" if value == "cut" else "shared"
        case "paper":
            return "on paper" if value else "on the computer"
        case "timer":
            return f"{value} minute{'s' * (value > 1)}" if value else "none"
    return str(value)

"""The two wordings, and the small grammar that every text shares.

A text is written once, with `[[plain|club]]` where the wordings differ.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from oddtrick.rules.cards import BIG_JOKER, JOKERS, SUIT_NAMES, SUIT_SYMBOLS, Card, Suit
from oddtrick.rules.errors import one_of

WORDINGS = ("plain", "club")
ALTERNATIVES = re.compile(r"\[\[([^\[\]|]*)\|([^\[\]|]*)\]\]")

TRICK = "[[round|trick]]"
SUIT_LED = "[[first suit|suit led]]"

_FRACTIONS = {round(unicodedata.numeric(glyph), 4): glyph for glyph in "⅙¼⅓½⅔¾⅚"}


def worded(text: str, wording: str) -> str:
    side = WORDINGS.index(one_of("wording", wording, WORDINGS)) + 1
    return ALTERNATIVES.sub(lambda pair: pair[side], text)


@lru_cache(1024)
def capital(text: str) -> str:
    if pair := ALTERNATIVES.match(text):
        return f"[[{capital(pair[1])}|{capital(pair[2])}]]{text[pair.end() :]}"
    return text[:1].upper() + text[1:]


def uncapitalised(text: str) -> str:
    if pair := ALTERNATIVES.match(text):
        return f"[[{uncapitalised(pair[1])}|{uncapitalised(pair[2])}]]{text[pair.end() :]}"
    return text[:1].lower() + text[1:]


def sentences(*parts: str) -> str:
    """The parts that are not empty, each with a capital and a full stop."""
    return " ".join(capital(p) + ("" if p[-1] in ".!?”" else ".") for p in parts if p)


def listed(items: Iterable[str], word: str = "and") -> str:
    *others, last = items
    return f"{', '.join(others)} {word} {last}" if others else last


@lru_cache(256)
def figure(number: float) -> str:
    """A score as people write it: −3, or 2⅙."""
    whole, part = divmod(abs(number), 1)
    glyph = _FRACTIONS.get(round(part, 4))
    text = f"{int(whole) or ''}{glyph}" if glyph else f"{round(abs(number), 2):g}"
    return "−" * (number < 0) + text


def counted(number: float, noun: str) -> str:
    return f"{figure(number)} {noun}{'' if 0 < abs(number) <= 1 else 's'}"


def averaged(number: str, noun: str) -> str:
    """An average that is already in figures: 0.6 tricks, but 1 trick."""
    short = re.sub(r"\.0+$", "", number)
    return f"{short} {noun}" if short.lstrip("+−") == "1" else f"{short} {noun}s"


def all_of(number: int, noun: str) -> str:
    return {1: f"the only {noun}", 2: f"both {noun}s"}.get(number, f"all {number} {noun}s")


def face(card: Card) -> str:
    """A card as it is printed: ♥10."""
    if card in JOKERS:
        return "big joker" if card == BIG_JOKER else "little joker"
    return SUIT_SYMBOLS[card[0]] + card[1].replace("T", "10")


def the(card: Card) -> str:
    return f"the {face(card)}"


def plural(suit: Suit | None) -> str:
    """A suit's name: hearts."""
    return SUIT_NAMES[suit] if suit else "jokers"


def suit_label(suit: Suit) -> str:
    """A suit with its symbol: ♥ hearts."""
    return f"{SUIT_SYMBOLS[suit]} {plural(suit)}"


def singular(suit: Suit | None) -> str:
    """One card of a suit: heart."""
    return plural(suit)[:-1]

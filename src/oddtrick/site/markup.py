"""Texts as HTML: both wordings kept for the switch, and cards that can be seen and spoken.

`static/js/lib/text.js` builds the same elements for texts that arrive later. Both are needed, as
the guide must read well with no script, and `tests/browser/test_markup.py` holds them equal.
"""

import re

from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from oddtrick.coach.wording import ALTERNATIVES, WORDINGS, worded
from oddtrick.rules.cards import SUIT_NAMES, SUIT_SYMBOLS

_MARKS = re.compile(rf"{ALTERNATIVES.pattern}|([♠♥♦♣])(10|[2-9JQKA](?![a-z]))?")
_SUITS = {symbol: suit for suit, symbol in SUIT_SYMBOLS.items()}
_RANK_NAMES = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}
_AS_TEXT = "\ufe0e"  # or a phone draws the suit as an emoji
# Markdown would take the brackets for links, and the bar for a table's column.
_HIDE = str.maketrans("[|]", "\ue000\ue001\ue002")
_SHOW = str.maketrans("\ue000\ue001\ue002", "[|]")

_markdown = MarkdownIt("commonmark", {"html": False}).enable("table")


def markdown(source: str) -> Markup:
    hidden = ALTERNATIVES.sub(lambda pair: pair[0].translate(_HIDE), source)
    return Markup(_markdown.render(hidden).translate(_SHOW))


def wording_attributes(text: str) -> Markup:
    """Both wordings, for an element such as `<option>` that can hold no other."""
    return Markup('data-plain="{}" data-club="{}"').format(*(worded(text, w) for w in WORDINGS))


def enrich(html: str, wording: str) -> Markup:
    """Turn the marks in some HTML's text into elements. None may be in an attribute."""

    def element(mark: re.Match[str]) -> str:
        plain, club, symbol, rank = mark.groups()
        if symbol is None:
            shown = mark[WORDINGS.index(wording) + 1]
            plain, club = (text.replace('"', "&quot;") for text in (plain, club))
            return f'<span data-plain="{plain}" data-club="{club}">{shown}</span>'
        suit = _SUITS[symbol]
        name = f"{_RANK_NAMES.get(rank, rank)} of " * bool(rank) + SUIT_NAMES[suit]
        return (
            f'<span class="chip" data-suit="{suit}" role="img" aria-label="{name}">'
            f"{symbol}{_AS_TEXT}{rank or ''}</span>"
        )

    return Markup(_MARKS.sub(element, str(escape(html))))

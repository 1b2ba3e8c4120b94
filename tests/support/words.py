"""What the two wordings promise."""

import re

from oddtrick.coach.wording import worded

JARGON = re.compile(
    r"\b(tricks?|leads?|leading|leader|led|ruff\w*|voids?|discard\w*|books?)\b", re.IGNORECASE
)
SLIPS = re.compile(
    r"\[\[|\]\]|\bNone\b|  |\.\.|(?<!\d\.)\b1 (point|card|round|trick|book)s"
    r"|\b1\.0+ (\w+ )?(point|round|trick|book)s|\b[Aa]ll (of )?(the )?(last )?[12]\b"
    r"|\b(you|I) (is|has|plays|wins)\b"
)
UNREAD = ("address", "deal")  # fields that hold a link or a deal's code


def jargon_in(text, game="classic"):
    """Bid whist keeps its players' own word for a trick."""
    found = JARGON.findall(text)
    return [word for word in found if game != "bid" or not word.lower().startswith("book")]


def texts_in(data):
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict):
        if data.get("lesson"):  # its name is part of an address, and only its title is read
            data = data | {"lesson": data["lesson"]["title"]}
        yield from texts_in([part for name, part in data.items() if name not in UNREAD])
    elif isinstance(data, list | tuple):
        for part in data:
            yield from texts_in(part)


def assert_well_worded(data, game="classic"):
    for text in set(texts_in(data)):
        plain, club = worded(text, "plain"), worded(text, "club")
        assert not jargon_in(plain, game), plain
        assert not re.search(r"\bround|first suit", club, re.IGNORECASE), club
        assert not SLIPS.search(f"{plain}/{club}"), text

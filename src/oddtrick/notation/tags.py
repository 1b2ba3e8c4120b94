"""The syntax that PBN and PTN share: games made of tags, some with rows beneath them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from oddtrick.notation.problems import Problems, kind_of, located
from oddtrick.notation.text import label
from oddtrick.rules.errors import quoted
from oddtrick.rules.seats import Seat

PLAYER_TAGS = {"W": "West", "N": "North", "E": "East", "S": "South"}
TITLE_TAGS = frozenset({"Event", "Date", "Board", "Room", "Table"})
EXCHANGE_TAGS = frozenset({"CardsAdded", "CardsRemoved"})
SECTION_TAGS = frozenset({"Auction", "Play"})
KEPT_TAGS = frozenset(
    {"Dealer", "Deal", "Declarer", "Contract", "Variant", "TurnUp"}
    | {"GameCode", "GameOptionsJson", "Undealt", *TITLE_TAGS, *EXCHANGE_TAGS, *SECTION_TAGS}
)
# Text beneath any other tag is taken for its table.
ROWLESS_TAGS = (KEPT_TAGS - SECTION_TAGS).union(
    PLAYER_TAGS.values(), ("Site", "Vulnerable", "Scoring", "Result", "Score", "Note")
)
LONGEST_VALUE = 2000  # the rest is dropped; PBN allows a line 255 characters
MOST_PER_GAME = 20  # of like problems, and of exchanges

# No part of these patterns goes over the same text more than a few times, whatever the text.
# A comment with no end, or with another's start inside it, stops where the next game begins.
COMMENT = r"\{[^{}]*+\}|\{(?s:.*?)(?:\}|(?=\n[^\S\n]*+\n[\[%])|\Z)|;.*|(?m:^)[^\S\n]*+%.*"
_TOKEN = re.compile(
    rf"""
      \[\s*+(?P<name>\w++)\s*+"(?:
          (?P<value>(?:[^"\\\n]++|\\.)*+)"\s*+\]
        | (?P<loose>.*?)"[^\S\n]*+(?:\]|(?m:$))  # with bare quotes inside, or no closing bracket
      )
    | (?P<gap>\n\s*\n)
    | (?P<comment>{COMMENT})
    | (?P<broken>\[\s*+(?:\w++\s*+["“'\u2018]|(?:Deal|Contract|Play)\b).*|\w++\ "[^"\n]*+"\])
    | (?P<text>(?=\S)\[?(?:[^\n\[{{;"]++|"[^"\n]*+"|"|\n(?![^\S\n]*+[\n%]))*+)
    """,
    re.VERBOSE,
)
_DEAL = re.compile(r"\[\s*+Deal\b")
_DEAL_OR_GAP = re.compile(rf"(?P<deal>{_DEAL.pattern})|\n[^\S\n]*+\n|\Z")
_ESCAPE = re.compile(r'\\(["\\])')


@dataclass(slots=True)
class Tag:
    name: str
    value: str
    line: int
    rows: str = ""  # beneath it, with their comments

    def line_at(self, offset: int) -> int:
        return self.line + self.rows.count("\n", 0, offset)


@dataclass(slots=True)
class Block:
    """One game's tags, and what is wrong with it."""

    number: int
    tags: dict[str, Tag] = field(default_factory=dict)
    exchanges: list[Tag] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    is_game: bool = False  # rather than a header, or a comment on its own
    heading: set[str] = field(default_factory=set)  # the names of its tags, as far as its Deal
    _alike: dict[str, int] = field(default_factory=dict)  # how many problems of each kind

    def value(self, name: str) -> str:
        """Empty if the tag is missing, unknown or not applicable."""
        tag = self.tags.get(name)
        return "" if tag is None or tag.value == "?" else tag.value

    def seat(self, name: str) -> Seat | None:
        """A caret marks a declarer who changed places with dummy."""
        if not (value := self.value(name).upper().removeprefix("^")):
            return None
        for seat, player in PLAYER_TAGS.items():
            if value in (seat, player.upper()):
                return seat
        self.refuse(name, "N, E, S or W")
        return None

    def report(self, line: int, cause: str) -> None:
        kind = kind_of(cause)
        self._alike[kind] = self._alike.get(kind, 0) + 1
        if self._alike[kind] <= MOST_PER_GAME:
            self.problems.append(located(self.number, line, cause))

    def refuse(self, name: str, what: str) -> None:
        tag = self.tags[name]
        self.report(tag.line, f"{name} should be {what}, not {quoted(tag.value)}.")

    def keep(self, tag: Tag) -> None:
        if "Deal" not in self.tags:
            self.heading.add(tag.name)
        if tag.name in EXCHANGE_TAGS:
            if len(self.exchanges) < MOST_PER_GAME:
                self.exchanges.append(tag)
        elif self.tags.setdefault(tag.name, tag) is not tag and tag.name == "Play":
            self.report(tag.line, "A second Play is ignored. Put an empty line between games.")

    def starts_again_at(self, tag: Tag) -> bool:
        """Whether it has its Deal, and `tag` is one of those that led up to it."""
        if not (tag.name in self.heading and (deal := self.tags.get("Deal"))):
            return False
        said_twice = tag.name == "Deal" and tag.value == deal.value
        return not said_twice or "Contract" in self.tags or "Play" in self.tags


def blocks_in(text: str, problems: Problems) -> Iterator[Block]:
    """Each game in turn. What belongs to no game is reported to `problems`."""
    block, line, counted = Block(1), 1, 0
    section: Tag | None = None
    section_start, rows_expected = 0, False
    first_stray = ""
    ahead: re.Match[str] | None = None
    for token in _TOKEN.finditer(text):
        kind, start = token.lastgroup, token.start()
        if kind == "text" and (rows_expected or first_stray):
            continue
        if kind == "comment" and (token[0][0] != "{" or token[0][-1] == "}"):
            continue
        if section:
            section.rows, section = text[section_start:start], None
        line, counted = line + text.count("\n", counted, start), start
        if kind == "gap":
            if block.is_game:
                yield block
                block = Block(block.number + 1)
            rows_expected = False
        elif kind == "text":
            first_stray = f"Line {line}: {quoted(_first_line(token[0]))}"
        elif kind == "comment":
            block.report(line, "A { has no } to close it, so all is skipped up to the next game.")
            block.is_game = block.is_game or '"]' in token[0]
        else:
            tag = _tag_to_keep(token, line)
            if tag and block.starts_again_at(tag):
                # Deal generators put no empty line between games.
                if ahead is None or ahead.start() < start:
                    ahead = _DEAL_OR_GAP.search(text, start)
                if ahead and ahead["deal"]:
                    yield block
                    block = Block(block.number + 1)
            block.is_game, rows_expected = True, token["name"] not in ROWLESS_TAGS
            if kind == "broken":
                shown = quoted(_first_line(token[0]))
                block.report(line, f'{shown} is skipped: a tag is written [Name "value"].')
            if tag:
                block.keep(tag)
                if tag.name in SECTION_TAGS:
                    section, section_start = tag, token.end()
    if section:
        section.rows = text[section_start:]
    if block.is_game or block.problems:
        yield block
    if first_stray:
        problems.add(f"{first_stray} is under no tag. It is skipped, with any other such lines.")


def _tag_to_keep(token: re.Match[str], line: int) -> Tag | None:
    """A damaged Deal is kept as an empty one, so that the next game does not take its place."""
    if token["name"] in KEPT_TAGS:
        return Tag(token["name"], _unescaped(token["value"] or token["loose"] or ""), line)
    return Tag("Deal", "", line) if token["broken"] and _DEAL.match(token[0]) else None


def _unescaped(value: str) -> str:
    value = value[:LONGEST_VALUE].strip()
    return _ESCAPE.sub(r"\1", value) if "\\" in value else value


def _first_line(text: str) -> str:
    return label(text.partition("\n")[0])

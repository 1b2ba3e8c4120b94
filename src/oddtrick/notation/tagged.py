"""A file of PBN or PTN, game by game."""

from oddtrick.notation.deals import Deals, FileDeal
from oddtrick.notation.hands import read_hands
from oddtrick.notation.other_files import refusal_of_text
from oddtrick.notation.pbn import pbn_deal
from oddtrick.notation.problems import Problems
from oddtrick.notation.ptn import is_bid_whist, ptn_deal
from oddtrick.notation.tags import TITLE_TAGS, Block, blocks_in
from oddtrick.notation.text import label
from oddtrick.rules.deal import Hands
from oddtrick.rules.errors import OddtrickError, quoted

BOARD_TAGS = ("Board", "Dealer", "Deal")
TABLE_TAGS = ("Contract", "Auction", "Play")


def tagged_deals(text: str) -> Deals:
    deals: list[FileDeal] = []
    problems, titles = Problems(), Titles()
    previous: Block | None = None
    hands: Hands | None = None
    has_tags = False
    for block in blocks_in(text, problems):
        if previous and hands and _is_another_table(block, previous):
            block.tags |= {
                name: previous.tags[name] for name in BOARD_TAGS if name in previous.tags
            }
        else:
            hands = _hands(block)
        title = titles.of(block)
        if hands:
            deals.append(
                (ptn_deal if is_bid_whist(block, hands) else pbn_deal)(block, title, hands)
            )
        for problem in block.problems:
            problems.add(problem, warning=hands is not None)
        previous, has_tags = block, has_tags or bool(block.tags)
    if not has_tags:
        raise refusal_of_text(text)
    if not deals:
        problems.add("No game in the file has a deal that can be read.")
    return Deals(deals, problems.as_list())


def _is_another_table(block: Block, previous: Block) -> bool:
    """Some programs give a board's cards with its first table alone."""
    return (
        "Deal" not in block.tags
        and not block.problems  # its own Deal may be what is damaged
        and any(map(block.value, TABLE_TAGS))
        and all(block.value(name) in ("", "#", previous.value(name)) for name in BOARD_TAGS)
    )


def _hands(block: Block) -> Hands | None:
    if not block.value("Deal"):
        return None
    code = block.value("GameCode")
    if code.lower() not in ("", "whist", "bridge"):
        block.report(block.tags["GameCode"].line, f"It is skipped: {quoted(code)} is not whist.")
        return None
    try:
        hands = read_hands(block.value("Deal"), bool(code or block.value("Undealt")))
    except OddtrickError as error:
        block.report(block.tags["Deal"].line, f"{error} This game is skipped.")
        return None
    return hands if any(hands.values()) else None


class Titles:
    """Give it every game of a file in order, with or without a deal."""

    def __init__(self) -> None:
        self._latest: dict[str, str] = {}  # what "#" copies
        self._standing: dict[str, str] = {}  # what "##" set, until the tag is next given

    def of(self, block: Block) -> str:
        values = dict(self._standing)
        for name in TITLE_TAGS.intersection(block.tags):
            value = block.value(name)
            self._standing.pop(name, None)
            if value == "#":
                values[name] = self._latest.get(name, "")
            elif value.startswith("##"):
                values[name] = self._standing[name] = label(value[2:])
            else:
                values[name] = label(value)
        self._latest |= values
        date = values.get("Date", "")
        parts = (
            values.get("Event"),
            "?" not in date and date,
            values.get("Board") and f"board {values['Board']}",
            values.get("Table") and f"table {values['Table']}",
            values.get("Room") and f"{values['Room'].lower()} room",
        )
        title = ", ".join(part for part in parts if part) or f"Game {block.number}"
        return title if values.get("Event") else title[0].upper() + title[1:]

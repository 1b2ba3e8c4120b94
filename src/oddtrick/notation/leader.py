"""Who led to the first trick. Three things in a file bear on that, and they may disagree."""

from itertools import islice
from typing import NamedTuple

from oddtrick.notation.play import Played, read_play
from oddtrick.notation.rows import CARDS, words_under
from oddtrick.notation.tags import PLAYER_TAGS, Block, Tag
from oddtrick.rules.deal import Hands
from oddtrick.rules.seats import COMPASS, Seat, clockwise_from
from oddtrick.rules.tricks import CardOrder


class Opening(NamedTuple):
    leader: Seat | None  # None if nothing says
    first_column: Seat | None = None
    section: Tag | None = None  # the Play; None if it has no cards, or is left out

    def play(self, hands: Hands, order: CardOrder | None) -> Played:
        if not (self.section and self.first_column and self.leader):
            return Played()
        return read_play(self.section, self.first_column, self.leader, hands, order)


def opening_of(block: Block, due: Seat | None, hands: Hands, order: CardOrder | None) -> Opening:
    """`due` is the seat that should lead, going by the declarer."""
    named, section = block.seat("Play"), block.tags.get("Play")
    row = [word.text for word in islice(words_under(section), len(COMPASS))] if section else []
    holder = _first_column(row, hands)
    if named and block.value("GameCode") and holder in (None, named):
        due = None  # Trickster's house rules may give the lead to another seat
    seats = list(dict.fromkeys(seat for seat in (named, due, holder) if seat))
    first = seats[0] if seats else None
    if section is None or len(seats) < 2 or (named and named == due):
        return Opening(first, first, section if row else None)
    if not row:
        cause = f"{PLAYER_TAGS[seats[0]]} is taken to lead, though Declarer does not agree."
        block.report(section.line, cause)
        return Opening(first)

    openings = [Opening(seat, holder or first, section) for seat in seats]
    possible = _possible(openings, hands, order)
    if len(possible) > 1 and due == holder:
        possible = [opening for opening in possible if opening.leader == due]
    rivals = " or ".join(PLAYER_TAGS[seat] for seat in seats)
    doubt = f"The file contradicts itself on whether {rivals} led."
    if len(possible) == 1 and (leader := possible[0].leader):
        block.report(section.line, f"{doubt} The cards show that {PLAYER_TAGS[leader]} did.")
        return possible[0]
    advice = "Make Declarer, Play and the first card agree."
    block.report(section.line, f"{doubt} Its play is left out. {advice}")
    return Opening(due or first)


def _first_column(row: list[str], hands: Hands) -> Seat | None:
    """Whose the first row's first card is, if the rest follow clockwise. A slip shows nothing."""
    owners = {card: seat for seat, hand in hands.items() for card in hand}
    fits = [
        first
        for first in COMPASS
        if all(
            owners.get(CARDS[text]) == (seat if hands[seat] else None)
            for seat, text in zip(clockwise_from(first, COMPASS), row, strict=False)
            if text in CARDS
        )
    ]
    return fits[0] if len(fits) == 1 else None


def _possible(openings: list[Opening], hands: Hands, order: CardOrder | None) -> list[Opening]:
    """Those in which everyone follows suit, under their real leader: a row may mark its lead."""
    by_leader = {}
    for opening in openings:
        played = opening.play(hands, order)
        if played.plays and "revoke" not in played.faults:
            by_leader[played.plays[0].seat] = opening._replace(leader=played.plays[0].seat)
    return list(by_leader.values())

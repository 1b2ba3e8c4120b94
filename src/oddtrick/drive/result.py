"""Whether a drive's result is settled, and so which of its prizes may be told."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple, TypeAlias

from oddtrick.drive import paper
from oddtrick.drive.corrections import questions
from oddtrick.drive.prizes import Award, awards, categories
from oddtrick.drive.score_cards import HALVES, ScoreCard
from oddtrick.drive.state import Drive
from oddtrick.rules.errors import OddtrickError

DoubtKind: TypeAlias = Literal["cards", "totals", "dispute", "question", "category"]

MOST_NAMED = 4


class Doubt(NamedTuple):
    """Why the cards may name the wrong winner."""

    kind: DoubtKind
    text: str  # for the organiser
    key: str | None = None  # if they may let it stand. It changes when the facts do


class FinalResult(NamedTuple):
    doubts: Sequence[Doubt] = ()
    awards: Sequence[Award] = ()  # for the organiser, who has the cuts made. None while in doubt
    announced: Sequence[Award] = ()  # for the room. Until it is final, only the ties to cut for
    is_final: bool = False


def result_of(drive: Drive, cards: Mapping[int, ScoreCard]) -> FinalResult:
    if not drive.finished:
        return FinalResult()
    awarded = awards(drive, cards)
    found = [*_in_totals(drive, cards), *_in_scores(drive), *_in_categories(drive, cards, awarded)]
    if drive.has_old_prize_rules:
        found = [doubt for doubt in found if doubt.kind == "cards"]
    if doubts := [doubt for doubt in found if doubt.key not in drive.accepted]:
        return FinalResult(doubts)
    ties = [award for award in awarded if award.tied and not award.winners]
    return FinalResult(
        (), awarded, ties if ties and not drive.has_old_prize_rules else awarded, not ties
    )


def with_doubts_accepted(drive: Drive, doubts: Sequence[Doubt]) -> Drive:
    """For when the room has gone home, and the cards cannot be put right."""
    if firm := [doubt.text for doubt in doubts if doubt.key is None]:
        raise OddtrickError(f"This must be settled first. {' '.join(firm)}")
    return replace(drive, accepted=(*drive.accepted, *(d.key for d in doubts if d.key)))


def _in_totals(drive: Drive, cards: Mapping[int, ScoreCard]) -> Iterator[Doubt]:
    for half in HALVES if drive.settings.paper else ():
        if not (check := paper.check(drive, cards, half)).balances:
            key = f"half {half}: {check.entered - check.expected} {check.missing} {check.doubtful}"
            # Only someone who left early can have taken their card with them.
            can_stand = drive.current.seating.present.isdisjoint(check.missing)
            kind: DoubtKind = "cards" if check.missing else "totals"
            text = paper.verdict(drive, check, half)
            if 0 < len(check.missing) <= MOST_NAMED:
                text += f" Ask {drive.names(check.missing)}."
            yield Doubt(kind, text, key if can_stand else None)


def _in_scores(drive: Drive) -> Iterator[Doubt]:
    if any(hand.disputes for hand in drive.hands):
        yield Doubt("dispute", "A table has two different scores.")
    if any(questions(drive)):
        yield Doubt("question", "A correction has left a question to answer.")


def _in_categories(
    drive: Drive, cards: Mapping[int, ScoreCard], awarded: Sequence[Award]
) -> Iterator[Doubt]:
    """A category of one, or of latecomers alone, is most often a slip: “Lady”, or a blank."""
    groups, at_the_start = categories(drive, cards), drive.hand(1).seating.present
    with_prizes = {award.category for award in awarded} if len(groups) > 1 else set()
    for name, group in groups.items():
        players = [card.player for card in group]
        if name in with_prizes and (len(group) == 1 or at_the_start.isdisjoint(players)):
            names = drive.names(p for first in players for p in drive.settings.party_of(first))
            why = f"is in the category “{name}”" if name else "is without a category"
            text = f"{names} would have a set of prizes alone, as nobody else {why}."
            yield Doubt("category", text, f"category {name.casefold()}: {players}")

"""Who wins what. Nobody wins twice, so each prize goes to the best of those who have none yet."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from oddtrick.drive.evening import Drive, PrizeCut
from oddtrick.drive.score_cards import ScoreCard
from oddtrick.drive.settings import SHARE
from oddtrick.rules.errors import OddtrickError


class Prize(NamedTuple):
    setting: str  # which of the settings' `prizes` offers it
    title: str
    half: int | None = None  # None for the whole evening
    best: Callable[[list[Fraction]], Fraction] = max


PRIZES = {
    "top": Prize("top", "Top score"),
    "second": Prize("second", "Second"),
    "third": Prize("third", "Third"),
    "first_half": Prize("halves", "Best first half", 0),
    "second_half": Prize("halves", "Best second half", 1),
    "booby": Prize("booby", "Booby prize", best=min),
}


class Award(NamedTuple):
    """A fixed pair appears as its first player. With no `score`, it waits for an earlier cut."""

    prize: str
    category: str
    score: Fraction | None = None
    tied: tuple[int, ...] = ()  # empty if there was no tie
    winners: tuple[int, ...] = ()  # empty until a tie is cut for


def is_final(drive: Drive, cards: Mapping[int, ScoreCard]) -> bool:
    """Whether the drive is over and every card is in."""
    return drive.finished and not any(h.is_missing for card in cards.values() for h in card.halves)


def awards(drive: Drive, cards: Mapping[int, ScoreCard]) -> list[Award]:
    """Empty until the result is final. Each category has its own prizes."""
    if not is_final(drive, cards):
        return []
    categories: dict[str, list[ScoreCard]] = {}
    spellings: dict[str, str] = {}
    for player, card in cards.items():
        if drive.settings.holds_card(player):
            typed = drive.players[player].category
            category = spellings.setdefault(typed.casefold(), typed)
            categories.setdefault(category, []).append(card)
    return [award for name, group in categories.items() for award in _awards(drive, name, group)]


def _awards(drive: Drive, category: str, cards: Sequence[ScoreCard]) -> Iterator[Award]:
    cuts = {(cut.prize, cut.tied): (cut.winner,) for cut in drive.prize_cuts}
    waiting = False
    for name, prize in PRIZES.items():
        scores = _scores(drive, prize, cards) if prize.setting in drive.settings.prizes else {}
        if not scores:
            continue
        if waiting:
            yield Award(name, category)
            continue
        best = prize.best(list(scores.values()))
        winners = leaders = tuple(player for player, score in scores.items() if score == best)
        tied = leaders if len(leaders) > 1 else ()
        if tied and drive.settings.tie_break != SHARE:
            winners = cuts.get((name, tied), ())
        yield Award(name, category, best, tied, winners)
        waiting = not winners
        cards = [card for card in cards if card.player not in winners]


def _scores(drive: Drive, prize: Prize, cards: Sequence[ScoreCard]) -> dict[int, Fraction]:
    """Byes alone win nothing, and going home early does not win the booby prize."""
    if (half := prize.half) is not None:
        return {card.player: card.halves[half].total for card in cards if card.halves[half].seated}
    return {
        card.player: card.total
        for card in cards
        if any(half.seated for half in card.halves)
        and (prize.best is max or card.player in drive.current.seating.present)
    }


def tie_for(drive: Drive, cards: Mapping[int, ScoreCard], prize: object, category: object) -> Award:
    for award in awards(drive, cards):
        if award[:2] == (prize, category) and award.tied and drive.settings.tie_break != SHARE:
            return award
    raise OddtrickError("That prize has no tie to cut for.")


def with_prize_cut(drive: Drive, tie: Award, winner: int) -> Drive:
    first = drive.settings.party_of(winner)[0]
    if first not in tie.tied:
        raise OddtrickError(f"{drive.names([winner])} is not one of those who tied.")
    others = (cut for cut in drive.prize_cuts if cut[:2] != (tie.prize, tie.tied))
    return replace(drive, prize_cuts=(*others, PrizeCut(tie.prize, tie.tied, first)))

"""Who wins what. Nobody wins twice, so each prize goes to the best of those who have none yet."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from oddtrick.drive.score_cards import ScoreCard
from oddtrick.drive.settings import PrizeSetting
from oddtrick.drive.state import Drive, PrizeCut
from oddtrick.rules.errors import OddtrickError


class Prize(NamedTuple):
    setting: PrizeSetting  # that offers it
    title: str
    half: int | None = None  # None for the whole drive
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


def categories(drive: Drive, cards: Mapping[int, ScoreCard]) -> dict[str, list[ScoreCard]]:
    """Each is spelt as its first player's is."""
    groups: dict[str, list[ScoreCard]] = {}
    spellings: dict[str, str] = {}
    for player, card in cards.items():
        if drive.settings.holds_card(player):
            typed = drive.players[player].category
            groups.setdefault(spellings.setdefault(typed.casefold(), typed), []).append(card)
    return groups


def awards(drive: Drive, cards: Mapping[int, ScoreCard]) -> list[Award]:
    """As the cards stand: `result.py` says whether they can be told. Each category has its own."""
    groups = categories(drive, cards) if drive.finished else {}
    return [award for name, group in groups.items() for award in _awards(drive, name, group)]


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
        if tied and drive.settings.tie_break == "cut":
            winners = cuts.get((name, tied), ())
        yield Award(name, category, best, tied, winners)
        waiting = not winners
        cards = [card for card in cards if card.player not in winners]


def _scores(drive: Drive, prize: Prize, cards: Sequence[ScoreCard]) -> dict[int, Fraction]:
    """Going home early does not win the booby prize."""
    cards = [card for card in cards if _is_enough(drive, card.seated, drive.number)]
    if (half := prize.half) is not None:
        hands = [drive.settings.half_of(n + 1) for n in range(drive.number)].count(half)
        halves = {card.player: card.halves[half] for card in cards}
        return {p: h.total for p, h in halves.items() if _is_enough(drive, h.seated, hands)}
    stayed = drive.current.seating.present
    return {card.player: card.total for card in cards if prize.best is max or card.player in stayed}


def _is_enough(drive: Drive, played: int, hands: int) -> bool:
    return played > 0 and (2 * played >= hands or drive.has_old_prize_rules)


def tie_for(drive: Drive, awarded: Sequence[Award], prize: str, category: str) -> Award:
    for award in awarded:
        if award[:2] == (prize, category) and award.tied and drive.settings.tie_break == "cut":
            return award
    raise OddtrickError("That prize has no tie to cut for.")


def with_prize_cut(drive: Drive, tie: Award, winner: int) -> Drive:
    first = drive.settings.party_of(winner)[0]
    if first not in tie.tied:
        raise OddtrickError(f"{drive.names([winner])} is not one of those who tied.")
    others = (cut for cut in drive.prize_cuts if cut[:2] != (tie.prize, tie.tied))
    return replace(drive, prize_cuts=(*others, PrizeCut(tie.prize, tie.tied, first)))

"""Finds puzzles among endings dealt at random."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, zip_longest
from math import ceil
from typing import NamedTuple

from oddtrick.engine.solver.solving import solve
from oddtrick.rules.cards import NO_TRUMPS, RANKS, SUITS, Card, Cards
from oddtrick.rules.chance import Chance
from oddtrick.rules.seats import COMPASS, Seat
from oddtrick.study.puzzles.collection import Puzzle, PuzzlePosition
from oddtrick.study.puzzles.grades import GRADES, grade_for, is_trap, points
from oddtrick.study.puzzles.moment import PLAYER, Moment
from oddtrick.study.puzzles.themes import THEMES, themes_of

SIZES = (3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 7)
FIRST_TRAPPED_GRADE = 3  # from here on, the obvious first card always fails
MOST_CARDS_UNTRAPPED = 5
MOST_SOLUTIONS = 24  # with more, the play is too loose to be a puzzle
PLENTY = 12  # of one size and theme
SHUFFLES = (1, 1, 4, 12)  # the most even is dealt, since short hands at random follow few leads
HONOURS = 5


class Find(NamedTuple):
    points: int
    goal: int
    position: PuzzlePosition
    themes: tuple[str, ...]


def deal_ending(chance: Chance, size: int) -> PuzzlePosition:
    """Each suit's upper half is honours, as in a book, and the rest is small cards."""
    suits = chance.shuffled(SUITS)[: chance.choice((3, 3, 4))]
    lengths = Counter(chance.shuffled(suits * len(RANKS))[: len(COMPASS) * size])
    cards: list[Card] = []
    for suit, length in lengths.items():
        high = max(min(HONOURS, ceil(length / 2)), length - len(RANKS) + HONOURS)
        small = chance.shuffled(RANKS[:-HONOURS])[: length - high]
        cards += [suit + rank for rank in (*RANKS[-high:], *small)]
    deals = (_dealt(chance.shuffled(cards)) for _ in range(chance.choice(SHUFFLES)))
    hands = max(deals, key=lambda deal: len({(s, c[0]) for s, h in deal.items() for c in h}))
    trumps = chance.choice((cards[0][0], NO_TRUMPS))
    return PuzzlePosition(trumps, hands, chance.choice((PLAYER, PLAYER, *COMPASS)))


def _dealt(cards: list[Card]) -> dict[Seat, Cards]:
    return {seat: tuple(cards[place :: len(COMPASS)]) for place, seat in enumerate(COMPASS)}


def search(endings: int, seed: int) -> Iterator[Find]:
    """Proof is dear, so it is spent only on a kind of puzzle that is still scarce."""
    tally: Counter[tuple[int, bool, str]] = Counter()
    for attempt in range(endings):
        chance = Chance(seed, f"puzzle {attempt}")
        position, start = _to_south(deal_ending(chance, chance.choice(SIZES)))
        if not _is_promising(position, start):
            continue
        kind = position.size, is_trap(start)
        glimpsed = themes_of(start.line(lambda moment: moment.natural))
        is_scarce = any(tally[*kind, theme] < PLENTY for theme in glimpsed)
        if is_scarce and (found := examine(position, start)):
            tally.update((*kind, theme) for theme in found.themes)
            yield found


def _to_south(position: PuzzlePosition) -> tuple[PuzzlePosition, Moment]:
    start = Moment(position.game(), solve)
    while start.game.turn != PLAYER:
        position = position._replace(played=(*position.played, start.natural))
        start = start.after(start.natural)
    return position, start


def _is_promising(position: PuzzlePosition, start: Moment) -> bool:
    """At least half of South's cards fail, and at least half of the tricks can be had."""
    if len(start.worse) < len(start.best) or 2 * max(start.totals.values()) < position.size:
        return False
    return position.size <= MOST_CARDS_UNTRAPPED or is_trap(start)


def examine(position: PuzzlePosition, start: Moment) -> Find | None:
    """A puzzle's themes are those that every one of its solutions shows."""
    model = start.line(lambda moment: moment.model)
    themes = themes_of(model)
    for number, line in enumerate(start.solutions()):
        themes = themes_of(line, among=themes)
        if not themes or number == MOST_SOLUTIONS:
            return None
    score = points(model, themes)
    if grade_for(score) >= FIRST_TRAPPED_GRADE and not is_trap(start):
        return None
    return Find(score, max(start.totals.values()), position, themes)


def more_puzzles(kept: Sequence[Puzzle], finds: Iterable[Find], each: int) -> list[Puzzle]:
    """Those that bring every grade up to `each`, numbered on from `kept`, the easiest first."""
    patterns = {puzzle.position.pattern() for puzzle in kept}
    graded: dict[int, list[Find]] = {grade: [] for grade in GRADES}
    for found in finds:
        if (pattern := found.position.pattern()) not in patterns:
            patterns.add(pattern)
            graded[grade_for(found.points)].append(found)
    chosen: list[Find] = []
    for grade, candidates in graded.items():
        room = max(each - sum(puzzle.grade == grade for puzzle in kept), 0)
        chosen += sorted(islice(_by_turns(candidates), room), key=lambda found: found.points)
    return [
        Puzzle(number, grade_for(found.points), found.goal, found.position, found.themes)
        for number, found in enumerate(chosen, len(kept) + 1)
    ]


def _by_turns(finds: list[Find]) -> Iterator[Find]:
    """One of each theme in turn, so that the common ones do not crowd out the rest."""
    piles = [[found for found in finds if found.themes[0] == name] for name in reversed(THEMES)]
    return (found for layer in zip_longest(*piles) for found in layer if found)

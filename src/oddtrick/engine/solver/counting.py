"""From the search's answers of yes or no to a number of tricks for each card."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import inf
from queue import Empty, LifoQueue
from time import monotonic

from oddtrick.engine.memory import resident
from oddtrick.engine.solver.frames import Contest, TrickFrame, TurnFrame, layout_of
from oddtrick.engine.solver.position import LANE, SUITLESS, Position
from oddtrick.engine.solver.search import TURNS, search
from oddtrick.engine.solver.table import (
    ENTRIES,
    LONGEST_SHELF,
    SHELVES,
    TOP_CARDS,
    UNKNOWN,
    Entry,
    Shelf,
    TableUsage,
)
from oddtrick.engine.solver.tricks import SHAPE_DIGITS
from oddtrick.rules.errors import TooHard

MOST_TRICKS = 13
NODES_A_CALL = 1 << 17  # Python hears Ctrl+C, and reads the clock, only between calls
OUT_OF_TIME = "The time limit ran out before this position was solved."


class Searcher:
    """The memory for one search at a time. The system supplies the table's pages as they fill."""

    def __init__(
        self, shelves: int = SHELVES, entries: int = ENTRIES, longest: int = LONGEST_SHELF
    ) -> None:
        counts = {Contest: 1, TrickFrame: MOST_TRICKS, TurnFrame: TURNS * MOST_TRICKS}
        counts |= {TableUsage: 1, Shelf: shelves, Entry: entries}
        self._all = resident(*(((count,), layout_of(kind)) for kind, count in counts.items()))
        self._contest, self._tricks, self._turns, self._stock, self._index = self._all[:-1]
        self._longest, self._capacity = longest, entries

    @property
    def nodes(self) -> int:
        return int(self._contest["nodes"][0])

    def points_after(
        self,
        position: Position,
        cards: Sequence[int],
        least: int,
        nodes: float = inf,
        deadline: float = inf,
    ) -> dict[int, int]:
        """The scorers' points after each card, or `least` if that is more."""
        self._set_up(position)
        most_nodes = self.nodes + nodes
        self._contest["most_nodes"] = self.nodes + min(nodes, NODES_A_CALL)
        low, high = dict.fromkeys(cards, least), dict.fromkeys(cards, position.tricks)
        guess = (position.tricks + 1) // 2
        for card in cards:
            while low[card] < high[card]:
                need = min(max(guess, low[card] + 1), high[card])
                verdict, relevant = self._ask(card, need, most_nodes, deadline)
                for other in _alike(card, cards, relevant):
                    if verdict:
                        low[other] = max(low[other], need)
                    else:
                        high[other] = min(high[other], need - 1)
            guess = low[card]
        return low

    def _set_up(self, position: Position) -> None:
        hands = (*position.hands, 0, 0)
        contest, trick = self._contest[0], self._tricks[0]
        for name in ("trumps", "scorers", "ducking", "is_low", "sudden_death", "sheds_suitless"):
            contest[name] = getattr(position, name)
        contest["last"], contest["given"] = len(position.hands) - 1, len(position.table) + 1
        trick["cards"], trick["left"] = sum(hands), position.tricks
        trick["odd"], trick["far"] = hands[1] | hands[3], hands[2] | hands[3]
        trick["shape"] = sum(
            int(SHAPE_DIGITS[64 * seat + shift]) * (hand >> shift & LANE).bit_count()
            for seat, hand in enumerate(position.hands)
            for shift in range(0, 64, 16)
        )
        self._turns["card"][: len(position.table)] = position.table
        # A short ending uses, and so clears, only a little of the index. Ducking needs more.
        slots = min(len(self._index), (512 if position.ducking else 64) << position.tricks)
        self._index[:slots].view("i8").fill(0)
        tops = TOP_CARDS if position.is_low else 0
        self._stock[0] = (slots, 0, 0, self._capacity, self._longest, tops, 0)
        if position.is_low:
            self._contest["history"].fill(0)

    def _ask(self, card: int, need: int, most_nodes: float, deadline: float) -> tuple[int, int]:
        contest = self._contest[0]
        place = contest["given"] - 1
        self._turns["card"][place], self._tricks["need"][0], contest["depth"] = card, need, 0
        while True:
            search(*self._all)
            if contest["verdict"] != UNKNOWN:
                return int(contest["verdict"]), int(contest["relevant"])
            if self.nodes > most_nodes:
                raise TooHard("This position would take too long to solve.")
            if monotonic() > deadline:
                raise TooHard(OUT_OF_TIME)
            contest["most_nodes"] = min(most_nodes, self.nodes + NODES_A_CALL)


def _alike(card: int, cards: Sequence[int], relevant: int) -> list[int]:
    """The cards that share a verdict with `card`: its run, and if it is small, all small ones."""
    if SUITLESS >> card & 1:
        return [other for other in cards if SUITLESS >> other & 1]
    suit = [other for other in cards if other >> 4 == card >> 4 and not SUITLESS >> other & 1]
    run = [o for o in suit if all(c in suit for c in range(min(o, card), max(o, card)))]
    return run if relevant >> card & 1 else run + [o for o in suit if not relevant >> o & 1]


_idle: LifoQueue[Searcher | None] = LifoQueue()
for _ in range(2):  # further threads wait their turn, which bounds the memory
    _idle.put(None)


@contextmanager
def _searcher(seconds: float) -> Iterator[Searcher]:
    try:
        searcher = _idle.get(timeout=None if seconds == inf else seconds)
    except Empty:
        raise TooHard(OUT_OF_TIME) from None
    try:
        searcher = searcher or Searcher()
        yield searcher
    finally:
        _idle.put(searcher)


def tricks_after(
    position: Position, cards: Sequence[int], nodes: float = inf, seconds: float = inf
) -> dict[int, int]:
    """The tricks for the side to move, after each of its cards."""
    deadline = monotonic() + seconds
    takes_points = position.scorer_to_move != position.ducking
    # The side whose trick stops the deal takes one or none, so it need not learn when.
    least = position.tricks - 1 if position.sudden_death and not takes_points else 0
    with _searcher(seconds) as searcher:
        points = searcher.points_after(position, cards, least, nodes, deadline)
    return points if takes_points else {card: position.tricks - points[card] for card in cards}

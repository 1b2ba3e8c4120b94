"""A duplicate match, from its terms to its result."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing

from oddtrick.arena.boards import Board, BoardResult
from oddtrick.arena.cluster import play_on_cluster
from oddtrick.arena.entrants import engine_for, load
from oddtrick.arena.results import MatchResult, add_up
from oddtrick.arena.terms import MatchTerms
from oddtrick.arena.workers import play_on_workers


def play_match(
    terms: MatchTerms,
    workers: int | str = 0,
    on_board: Callable[[], object] = lambda: None,
    notify: Callable[[str], object] = lambda _: None,
) -> MatchResult:
    """`workers` is a number of processes, or a cluster's address. With 0, this process plays."""

    def reported(boards: Iterable[BoardResult]) -> Iterator[BoardResult]:
        for board in boards:
            on_board()
            yield board

    numbers = range(terms.boards)
    with ExitStack() as stack:
        if isinstance(workers, str):
            boards = play_on_cluster(terms, workers, notify)
        elif workers:
            boards = play_on_workers(terms, numbers, workers)
        else:
            stack.enter_context(engine_for(terms.bots.values(), terms.boards))
            load(terms.bots.values(), terms.folder)
            boards = (Board(terms, number).play() for number in numbers)
        return add_up(terms, reported(stack.enter_context(closing(boards))))

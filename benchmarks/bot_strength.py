"""How the levels fare against each other, and against DDS sampling, as rows of a Markdown table."""

import argparse
from fnmatch import fnmatch
from typing import NamedTuple

from benchmarks.matches import FIRST_SEED
from benchmarks.released import COMMIT
from oddtrick.arena.match import play_match
from oddtrick.arena.results import MatchResult
from oddtrick.arena.terms import MatchTerms
from oddtrick.cli.arena import progress_bar, reported_failures
from oddtrick.cli.console import err
from oddtrick.rules.registry import GAMES

DDS = "benchmarks.dds_sampling:Sampler"
RELEASED, RELEASED_EXPERT = "benchmarks.released:steady", "benchmarks.released:expert"
REFERENCES = "benchmarks.released:todays_reference", "benchmarks.released:reference"
TITLES = {
    DDS: "DDS sampling",
    RELEASED: f"`steady` of {COMMIT}",
    RELEASED_EXPERT: f"`expert` of {COMMIT}",
    REFERENCES[0]: "the skill figure's zero",
    REFERENCES[1]: f"that of {COMMIT}",
}
HEADING = "| Game | Match | Boards | Edge, with its 95% interval | CPU time a decision |"


class Row(NamedTuple):
    a: str
    b: str
    game: str = "classic"
    partner: str | None = None
    boards: int = 2000


ROWS = {
    **{f"club-{game}": Row("club", RELEASED, game) for game in GAMES},
    **{f"expert-{game}": Row("expert", RELEASED, game) for game in GAMES},
    **{f"gain-{game}": Row("expert", RELEASED_EXPERT, game) for game in GAMES},
    "beside": Row("expert", "steady", partner="steady"),
    "dds": Row("expert", DDS, boards=600),
    **{f"steady-{game}": Row("steady", "random", game) for game in GAMES},
    **{f"zero-{game}": Row(*REFERENCES, game) for game in GAMES},
}


def table_row(result: MatchResult) -> str:
    terms = result.terms
    a, b = (TITLES.get(name, f"`{name}`") for name in (terms.a, terms.b))
    ours = f"one {a} beside `{terms.partner}`" if terms.partner else a
    digits = 2 if result.ci95 >= 0.02 else 3
    edge = f"{result.edge:+.{digits}f} ± {result.ci95:.{digits}f} {terms.measure.unit}"
    times = " v ".join(f"{result.times[role].mean_ms:,.2f} ms" for role in "ab")
    cells = terms.game, f"{ours} v {b}", f"{terms.boards:,}", edge.replace("-", "−"), times
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog=f"The rows: {', '.join(ROWS)}.")
    parser.add_argument("rows", nargs="*", default=["*"], help="names, or patterns like 'club-*'")
    parser.add_argument("--scale", type=float, default=1, help="the share of the boards to play")
    parser.add_argument("--workers", type=int, default=1, help="with more, times may be longer")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="another gives other boards")
    chosen = parser.parse_args()
    if not chosen.scale > 0 or chosen.workers < 1 or chosen.seed < FIRST_SEED:
        parser.error(f"give a scale above 0, a worker at least, and a seed from {FIRST_SEED:,}")
    names = []
    for pattern in chosen.rows:
        matching = [name for name in ROWS if fnmatch(name, pattern)]
        names += matching or parser.error(f"there is no row {pattern}; --help lists them")

    print(HEADING, "|---" * 5 + "|", sep="\n", flush=True)
    for row in (ROWS[name] for name in dict.fromkeys(names)):
        boards = max(1, round(row.boards * chosen.scale))
        terms = MatchTerms(row.a, row.b, boards, chosen.seed, row.game, partner=row.partner)
        with progress_bar(boards) as advance:
            result = play_match(terms, chosen.workers, advance, err.print)
        print(table_row(result), flush=True)


if __name__ == "__main__":
    with reported_failures():
        main()

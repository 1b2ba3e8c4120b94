"""A job done on each deal of a file. One deal's failure costs no other."""

import json
import re
from collections import defaultdict
from contextlib import nullcontext
from typing import Any

import typer

from oddtrick.cli.console import INTERRUPTED, err, out, show
from oddtrick.cli.files.report import Job
from oddtrick.cli.files.waiting import Waiting
from oddtrick.coach.wording import listed
from oddtrick.notation.deals import Deals, FileDeal
from oddtrick.notation.problems import AND_MORE
from oddtrick.notation.reading import read_deals
from oddtrick.rules.errors import OddtrickError, quoted

FORMAT = 1  # of the JSON
MOST_PROBLEMS_SHOWN = 20
MOST_NUMBERS_SHOWN = 6
MANY_DEALS = 20
_RANGE = re.compile(r"([0-9]{1,9})(?:-([0-9]{1,9}))?")
_NUMBERED = re.compile(r"(?:Game|The record fails at deal) (\d+)")


def run(job: Job, path: str, which: str | None, as_json: bool) -> None:
    numbers = None if which is None else numbers_in(which)
    with err.status("Reading") if err.file.isatty() else nullcontext():
        deals, problems = chosen(read_deals(path), numbers)
    for problem in problems[:MOST_PROBLEMS_SHOWN]:
        show(err, problem, "yellow")
    if len(problems) > MOST_PROBLEMS_SHOWN:
        show(err, "There are more problems, which --json lists.", "yellow")
    if len(deals) > MANY_DEALS and numbers is None:
        show(
            err, f"The file has {len(deals):,} deals. To choose some, use --deal, as in --deal 3-8."
        )

    results: list[dict[str, Any]] = []
    skipped: dict[int, str] = {}
    stopped = False
    try:
        _work_through(job, deals, as_json, results, skipped)
    except KeyboardInterrupt:
        stopped = True
    _explain(skipped, job.DONE)
    if as_json:
        reasons = [{"number": number, "reason": reason} for number, reason in skipped.items()]
        whole = {"format": FORMAT, "deals": results, "skipped": reasons, "problems": problems}
        typer.echo(json.dumps(whole))
    if stopped:
        show(err, f"Stopped, with {len(results):,} of {len(deals):,} {job.DONE}.")
        raise SystemExit(INTERRUPTED)
    if not results:
        raise SystemExit(1)


def _work_through(
    job: Job,
    deals: list[FileDeal],
    as_json: bool,
    results: list[dict[str, Any]],
    skipped: dict[int, str],
) -> None:
    with Waiting(job.DOING, len(deals)) as waiting:
        for deal in deals:
            try:
                report = waiting.result(job.report, deal, len(deals) == 1, waiting.advance)
            except OddtrickError as error:
                skipped[deal.number] = str(error)
                continue
            about = {"number": deal.number, "title": deal.title, "game": deal.variant}
            results.append(about | {"hands": dict(deal.hands), "notes": report.notes} | report.data)
            if not as_json:
                with waiting.paused():
                    if len(results) > 1:
                        out.print()
                    show(out, _heading(deal), "bold underline")
                    for note in report.notes:
                        show(out, note, "yellow")
                    report.print()


def _heading(deal: FileDeal) -> str:
    name = f"Deal {deal.number}"
    return name if deal.title in (name, f"Game {deal.number}") else f"{name}: {deal.title}"


def _explain(skipped: dict[int, str], done: str) -> None:
    """Each reason once, since a file may have hundreds of deals with the same."""
    by_reason = defaultdict(list)
    for number, reason in skipped.items():
        by_reason[reason].append(str(number))
    for reason, numbers in by_reason.items():
        if (more := len(numbers) - MOST_NUMBERS_SHOWN) > 1:
            numbers[MOST_NUMBERS_SHOWN:] = [f"{more:,} more"]
        deals = f"Deals {listed(numbers)} are" if len(numbers) > 1 else f"Deal {numbers[0]} is"
        show(err, f"{deals} not {done}. {reason}", "yellow")


def numbers_in(text: str) -> range:
    match = _RANGE.fullmatch(text.replace(" ", ""))
    if match and (numbers := range(int(match[1]), int(match[2] or match[1]) + 1)):
        return numbers
    raise OddtrickError(f"--deal takes a number, or a range such as 3-8, not {quoted(text)}.")


def chosen(deals: Deals, numbers: range | None) -> tuple[list[FileDeal], list[str]]:
    """The deals with those numbers, and the problems that bear on them."""
    if numbers is None or not deals:
        return list(deals), list(deals.problems)
    about = ((problem, _NUMBERED.match(problem)) for problem in deals.problems)
    problems = [problem for problem, game in about if game and int(game[1]) in numbers]
    picked = [deal for deal in deals if deal.number in numbers]
    listed = {problem.partition(AND_MORE)[0] for problem in problems}
    problems += [each for deal in picked for each in deal.problems if each not in listed]
    if picked or problems:
        return picked, problems
    first, last = deals[0].number, deals[-1].number
    known = f"only deal is number {last}" if first == last else f"deals run from {first} to {last}"
    gaps = ", but some of its games have none" * (len(deals) <= last - first)
    asked = f"{numbers[0]}" + f" to {numbers[-1]}" * (len(numbers) > 1)
    raise OddtrickError(f"There is no deal {asked}. The file's {known}{gaps}.")

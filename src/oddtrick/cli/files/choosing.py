"""Which of a file's deals a command is to work on."""

import re

from oddtrick.notation.deals import Deals, FileDeal
from oddtrick.notation.problems import AND_MORE
from oddtrick.rules.errors import OddtrickError, quoted

_RANGE = re.compile(r"([0-9]{1,9})(?:-([0-9]{1,9}))?")
_NUMBERED = re.compile(r"(?:Game|The record fails at deal) (\d+)")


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

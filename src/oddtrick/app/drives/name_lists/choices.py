"""Every choice that could go either way: made by the organiser, or guessed and put in question."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar, cast

T = TypeVar("T")


class Choices(NamedTuple):
    """The route's query. Whatever is None is guessed."""

    sheet: int | None = None  # from 1
    columns: str | None = None  # a role for each column that has anything in it, with commas
    split: bool | None = None  # whether “Ann & Bob” is two players
    turn: bool | None = None  # whether “Lee, Ann” is Ann Lee; if not, it stays as written
    comma: str | None = None  # what “X, Y” is: surname_first, forename_first or two_players
    encoding: str | None = None
    pairs: bool = False  # whether the organiser has said that people came in pairs
    hidden: bool | None = None  # whether hidden rows are players
    absent: bool | None = None  # or those listed as not coming
    reserves: bool | None = None
    odd_lines: bool | None = None  # or lines that look like a title or a note
    extras: bool | None = None  # or what follows a name in its cell


class Guesses:
    """A reading consults this at each fork, which is how the questions are known."""

    def __init__(self, choices: Choices) -> None:
        self.choices = choices
        self.questions: dict[str, tuple[str, Mapping[Any, str]]] = {}

    def choose(self, choice: str, question: str, answers: Mapping[T, str]) -> T:
        """`answers` words each value, the likeliest first. A choice holds for the whole list."""
        if (chosen := getattr(self.choices, choice)) is None:
            chosen = next(iter(self.questions.setdefault(choice, (question, answers))[1]))
        return cast(T, chosen)

    def keeps(self, choice: str, question: str, *, likely: bool = False) -> bool:
        answers = {keep: "Yes" if keep else "No" for keep in (likely, not likely)}
        return self.choose(choice, question, answers)

"""The errors that a caller can cause."""

from collections.abc import Iterable

LONGEST_QUOTE = 40


class OddtrickError(Exception):
    """Something asked of Oddtrick cannot be done. The message says why."""


class TooHard(OddtrickError):
    """A search ran out of the time or the work that it was allowed."""


class IllegalMove(OddtrickError):
    """A move breaks a rule, which the message names."""


def quoted(value: object) -> str:
    """A caller's value, short enough to repeat in a message."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):  # a huge number, or a deep nest of lists
        return "that value"
    return text if len(text) <= LONGEST_QUOTE else text[: LONGEST_QUOTE - 1] + "…"


def unknown(kind: str, value: object, valid: Iterable[str]) -> OddtrickError:
    return OddtrickError(f"There is no {kind} {quoted(value)}. Choose from: {', '.join(valid)}.")


def one_of(kind: str, value: object, valid: Iterable[str]) -> str:
    """`value` if it is among `valid`; otherwise an error that lists them."""
    names = tuple(valid)
    if isinstance(value, str) and value in names:
        return value
    raise unknown(kind, value, names)

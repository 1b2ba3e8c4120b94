"""The themes of puzzles, and the account of a solution that they give."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from oddtrick.coach.wording import TRICK, listed, sentences, the
from oddtrick.study.puzzles import motifs
from oddtrick.study.puzzles.choice import PuzzleChoice, choices_in
from oddtrick.study.puzzles.moment import Line
from oddtrick.study.puzzles.squeeze import squeeze


class Theme(NamedTuple):
    title: str
    idea: str
    shown_by: Callable[[PuzzleChoice], str | None]


# The rarest come first.
THEMES = {
    "squeeze": Theme(
        "The squeeze",
        "Play a winner when an opponent has no card to spare.",
        squeeze,
    ),
    "unblocking": Theme(
        "Unblocking",
        "Get rid of a high card that stands in your partner's way.",
        motifs.unblocking,
    ),
    "throw-in": Theme(
        "[[Making them start|The throw-in]]",
        f"Give an opponent a {TRICK} when anything they play next will help you.",
        motifs.throw_in,
    ),
    "ducking": Theme(
        "[[Holding back|Ducking and holding up]]",
        f"Lose a {TRICK} that you could win, to win more later.",
        motifs.ducking,
    ),
    "drawing-trumps": Theme(
        "Drawing trumps",
        "Take away their trumps before they can use them.",
        motifs.drawing_trumps,
    ),
    "finesse": Theme(
        "The finesse",
        "Win with a lower card, because the one that beats it must be played first.",
        motifs.finesse,
    ),
    "drop": Theme(
        "[[Catching a lone card|The drop]]",
        "Play high when an opponent has one card left in the suit, and it must fall.",
        motifs.drop,
    ),
    "cross-ruff": Theme(
        "[[Trumping in turn|The cross-ruff]]",
        "You and your partner each play a suit for the other to [[trump|ruff]].",
        motifs.cross_ruff,
    ),
    "order": Theme(
        "[[Winners in order|Cashing in order]]",
        "Take a winner now, before the play that would spoil it.",
        motifs.cashing_in_order,
    ),
    "establishing": Theme(
        "[[Setting up a winner|Establishing a suit]]",
        "Drive out a high card, so that a lower one wins later.",
        motifs.establishing,
    ),
    "entries": Theme(
        "[[Reaching the right hand|Entries]]",
        f"Win the {TRICK} in the hand that must [[start the next|lead to the next]].",
        motifs.entries,
    ),
    "economy": Theme(
        "Winning cheaply",
        "Win with a low card, and save the high one.",
        motifs.winning_cheaply,
    ),
    "discard": Theme(
        "[[What to throw away|The right discard]]",
        "When you cannot follow suit, keep the card that you will need.",
        motifs.discard,
    ),
    "ruff": Theme(
        "[[Trumping|Ruffing]]",
        "Win with a trump when you or your partner cannot follow suit.",
        motifs.ruff,
    ),
}


def themes_of(line: Line, among: Iterable[str] = THEMES) -> tuple[str, ...]:
    choices = list(choices_in(line))
    return tuple(name for name in among if any(map(THEMES[name].shown_by, choices)))


def account_of(line: Line, themes: tuple[str, ...]) -> list[str]:
    """Why a solution worked: a paragraph for each choice. The puzzle's own themes go first."""
    told: set[str] = set()
    paragraphs = []
    for choice in choices_in(line):
        found = {name: THEMES[name].shown_by(choice) for name in (*themes, *THEMES)}
        new = {name: text for name, text in found.items() if text and text not in told}
        reasons = [new[name] for name in reversed(themes) if name in new] or [*new.values()][:1]
        told.update(reasons)
        heading = f"{TRICK} {choice.number + 1}"
        paragraphs.append(sentences(heading, *(reasons or [_bare_facts(choice)])))
    return paragraphs


def _bare_facts(choice: PuzzleChoice) -> str:
    others = [the(card) for card in choice.moment.best if card != choice.card]
    if not others:
        return f"{the(choice.card)} was the only card that worked"
    return f"{the(choice.card)} worked, and so would {listed(others, 'or')}, but no other card"

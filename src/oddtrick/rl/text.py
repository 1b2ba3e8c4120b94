"""A seat's view as plain text."""

from collections.abc import Iterable

from oddtrick.rl.actions import Actions
from oddtrick.rules.cards import is_card
from oddtrick.rules.registry import rules_of
from oddtrick.rules.tricks import Play
from oddtrick.rules.view import SeatView


def as_text(view: SeatView, actions: Actions) -> str:
    lines: dict[str, object] = {
        "Dealer": view.dealer,
        "Turn-up": view.turn_up,
        "Calls": tuple(play for play in view.history if not is_card(play.move)),
        "Trumps": view.trumps or "none",
        **{_label(name): getattr(view.details, name) for name in rules_of(view).DETAILS},
        **{
            f"Trick {number}": f"{_words(trick.plays)}; won by {trick.winner}"
            for number, trick in enumerate(view.past_tricks, 1)
        },
        "Tricks": view.tricks,
        "Scores": view.scores,
        **{_label(name): c for name, c in view.standing.counters.items() if any(c.values())},
        **{f"{seat} shows": hand for seat, hand in view.exposed.items()},
        "On the table": view.plays,
        "Hand": view.hand,
        "Actions": " ".join(f"{n}={actions.moves[n]}" for n in actions.numbers(view.legal_moves)),
        "Winners": view.outcome and view.outcome.winners,
    }
    state = f"{view.turn} to move" if view.turn else "the deal is over"
    heading = f"{view.game}, as {view.seat} sees it: {state}"
    return "\n".join(
        [heading, *(f"{name}: {_words(said)}" for name, said in lines.items() if said)]
    )


def _label(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _words(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{seat} {_words(each)}" for seat, each in value.items())
    if isinstance(value, str) or not isinstance(value, Iterable):
        return f"{value:g}" if isinstance(value, float) else str(value)
    items = list(value)
    return (", " if isinstance(items[0], Play) else " ").join(map(_words, items))

"""A whole review, put together from its pieces."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, is_dataclass
from typing import Any, NamedTuple

from oddtrick.coach.coaches import coach_for
from oddtrick.coach.wording import WORDINGS, counted, sentences, worded
from oddtrick.rules.errors import OddtrickError, one_of
from oddtrick.rules.game import Game
from oddtrick.rules.seats import Seat, parse_seat
from oddtrick.rules.starting import moves_of, positions_of
from oddtrick.rules.tricks import Play
from oddtrick.study.review.expecting import expected_tricks
from oddtrick.study.review.judging import SEED, Judgement, Verdict, judge
from oddtrick.study.review.measure import Measure, measure_of
from oddtrick.study.review.open_hands import Hindsight, hindsight

FORMAT = 1  # of the JSON form
MOST_SHOWN = 3


@dataclass(frozen=True)
class Decision:
    index: int  # of the move in the deal
    moment: str  # "Trick 4", or "The bidding"
    judgement: Judgement


class Review(NamedTuple):
    game: str
    seat: Seat
    moves: tuple[Play, ...]
    decisions: tuple[Decision, ...]  # one for each of the seat's moves
    measure: Measure | None  # of the next two; None if no card was played
    expected: tuple[float | None, ...]  # by position, so one more than the moves
    hindsight: Hindsight

    @property
    def costliest(self) -> list[Decision]:
        by_index = {each.index: each for each in self.decisions}
        costs = {index: each.judgement.cost for index, each in by_index.items()}
        weights = {index: cost.weight for index, cost in costs.items() if cost}
        return [by_index[index] for index in costliest(weights)]

    @property
    def done_well(self) -> Decision | None:
        return self._highest(lambda judgement: judgement.merit)

    @property
    def to_learn(self) -> Decision | None:
        return self._highest(lambda judgement: judgement.urgency)

    def _highest(self, rank: Callable[[Judgement], float]) -> Decision | None:
        ranked = (each for each in self.decisions if rank(each.judgement))
        return max(ranked, key=lambda each: rank(each.judgement), default=None)

    @property
    def summary(self) -> str:
        return summary(decision.judgement.verdict for decision in self.decisions)

    def as_json(self, wording: str = "club") -> dict[str, Any]:
        extras = {
            "summary": self.summary,
            "costliest": [each.index for each in self.costliest],
            "done_well": self.done_well and self.done_well.index,
            "to_learn": self.to_learn and self.to_learn.index,
        }
        fields = {"format": FORMAT, **self._asdict(), **extras}
        data: dict[str, Any] = plain_data(fields, one_of("wording", wording, WORDINGS))
        return data


def review(
    game: Game,
    seat: Seat,
    on_progress: Callable[[int, int], object] | None = None,
    seed: int = SEED,
) -> Review:
    """Of the game's current deal. `on_progress` is told the pieces done, and how many there are."""
    seat, positions, moves = parse_seat(seat, game.seats), positions_of(game), moves_of(game)
    if not positions[0].view(seat).hand_sizes[seat]:
        raise OddtrickError(f"{seat} has no cards in this deal, so there is nothing to review.")
    report, pieces = on_progress or (lambda *_: None), len(positions) + 1
    own, decisions, expected = decisions_of(game, seat), [], []
    for index in range(len(positions)):
        report(index, pieces)
        expected += expected_tricks(game, seat, range(index, index + 1), seed)
        if index in own:
            view = positions[index].view(seat)
            moment = coach_for(view).moment(view)
            decisions.append(Decision(index, moment, judge(view, moves[index].move, seed)))
    report(pieces - 1, pieces)
    view, open_hands = game.view(seat), hindsight(game, seat)
    report(pieces, pieces)
    measure = measure_of(view)
    return Review(view.game, seat, moves, tuple(decisions), measure, tuple(expected), open_hands)


def decisions_of(game: Game, seat: Seat) -> list[int]:
    """The index of each of the seat's moves, forced ones included."""
    return [index for index, play in enumerate(moves_of(game)) if play.seat == seat]


def costliest(weights: Mapping[int, float]) -> list[int]:
    """Of decisions' indexes, the three whose costs weigh most. Of equals, the earlier is first."""
    return sorted(weights, key=lambda index: (-weights[index], index))[:MOST_SHOWN]


def summary(verdicts: Iterable[Verdict]) -> str:
    choices = [verdict for verdict in verdicts if verdict != Verdict.FORCED]
    if not choices:
        return "You had no real choice to make."
    mistakes = choices.count(Verdict.MISTAKE)
    return sentences(
        f"you had {counted(len(choices), 'real choice')}, "
        f"and made {counted(mistakes, 'mistake') if mistakes else 'no mistake'}",
        f"you matched the expert in {choices.count(Verdict.BEST)}" * (Verdict.BEST in choices),
    )


def plain_data(value: Any, wording: str | None = None) -> Any:
    """Any of a review's values, ready for JSON. With no wording, its texts keep both."""
    if hasattr(value, "_asdict"):
        value = value._asdict()
    elif is_dataclass(value):
        value = vars(value)
    if isinstance(value, dict):
        return {name: plain_data(part, wording) for name, part in value.items()}
    if isinstance(value, tuple | list):
        return [plain_data(part, wording) for part in value]
    if isinstance(value, str):
        return worded(str(value), wording) if wording else str(value)
    return round(value, 3) if isinstance(value, float) else value

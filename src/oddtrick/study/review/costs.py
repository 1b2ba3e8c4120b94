"""A duel's result as a cost, and in words."""

from typing import NamedTuple

from oddtrick.bots.expert.appraisal import POINT, TRICK, WIN
from oddtrick.coach.commentary import Coach
from oddtrick.coach.contrasts.calls import is_auction
from oddtrick.coach.estimates import move_name
from oddtrick.coach.wording import averaged, sentences
from oddtrick.rules.cards import Move, is_card
from oddtrick.study.review.discounting import discounted
from oddtrick.study.review.duel import Duel, Gap
from oddtrick.study.review.lines import CLEAR, CLEAR_IN_ALL
from oddtrick.study.review.measure import Measure

FEWEST_TRICKS_QUOTED = 0.05  # less would be printed as none


class Cost(NamedTuple):
    """What a move lost, on average, against the better one."""

    amount: float  # in the unit that the seat plays for, on which the verdict rests
    error: float  # its standard error, the model's own included; 0 where no card is hidden
    unit: str  # "trick", "point", or "win" for the chance of winning the game, 0 to 1
    tricks: float | None  # lost, or won unwanted; None for a call, or where one trick decides all
    weight: float  # about so many tricks' worth, by which costs in any unit can be ranked
    text: str  # "0.6 tricks", or "1.1 points (0.4 tricks)"
    rough: bool = False  # it is of a call in an auction, and so turns on how the others bid
    noise: float = 0  # the part of `error` that more imagined deals would remove

    @property
    def is_clear(self) -> bool:
        """Of the luck of the trials. A call's must be clear of its whole error too."""
        return self.amount >= max(CLEAR * self.noise, CLEAR_IN_ALL * self.error * self.rough)


def cost_of(coach: Coach, duel: Duel, unit: str, swing: float, measure: Measure | None) -> Cost:
    gap, aim = discounted(coach.view, duel, swing), measure.aim if measure else 1
    counted = _counted(duel, measure)
    tricks = aim * counted.size * gap.size / duel.worth.size if counted and aim else None
    text = _amount(coach, gap.size, unit, duel)
    if unit != TRICK and tricks is not None and tricks >= FEWEST_TRICKS_QUOTED:
        unwanted = "unwanted " * (aim < 0)
        text = f"{text} ({averaged(f'{tricks:.1f}', unwanted + coach.counted_trick)})"
    rough, noise = is_auction(coach.view), duel.worth.error
    return Cost(gap.size, gap.error, unit, tricks, gap.size / swing, text, rough, noise)


def figures_of(
    coach: Coach, moves: tuple[Move, Move], duel: Duel, cost: Cost, measure: Measure | None
) -> str:
    """First the gap and the cost that it comes to, and then what it is the gap between."""
    view, gap, unit = coach.view, duel.worth, cost.unit
    played, better = (_name(coach, move) for move in moves)
    side = view.side_of(view.seat)
    who = "your side" if len(side) > 1 else "you"

    def both(gap: Gap, unit: str, noun: str, start: float = 0) -> str:
        first, second = (_printed(start + gap.first + n, unit, duel) for n in (0, gap.size))
        return (
            f"{averaged(second, noun) if noun else second} with {better}, and {first} with {played}"
        )

    tricks = coach.counted_trick
    if not duel.deals:
        return sentences(
            f"the gap is exactly {_amount(coach, gap.size, unit, duel)}",
            "you could tell where every card was",
            f"with best play, {who} would take {both(gap, unit, tricks)}",
        )
    result = {
        TRICK: f"{who} averaged {both(gap, unit, tricks)}",
        POINT: f"{_points(coach, who)} {both(gap, unit, 'point')}",
        WIN: f"your chance of winning the game was about {both(gap, unit, '')}",
    }[unit]
    also = ""
    if unit != TRICK and measure and (counted := _counted(duel, measure)):
        also = f"{who} averaged {both(counted, TRICK, tricks, coach.tricks_counted(side))}."
    margin = max(2 * cost.error, 0.001 if unit == WIN else 0.01)
    size, amount, give = (
        f"{n:.1%}" if unit == WIN else f"{n:.2f}" for n in (gap.size, cost.amount, margin)
    )
    lead = "" if amount == size else f"real play bears out less, so the cost is put at {amount}, "
    size = size if unit == WIN else averaged(size, "point" if unit == POINT else tricks)
    return sentences(
        f"the expert's trials gave a gap of {size}",
        f"{lead}give or take {give}" if lead else f"that may be out by about {give}",
        "much depends on how the others bid" * cost.rough,
        f"over {duel.deals:,} deals that fit what you had seen, {result}.",
        also,
    )


def _counted(duel: Duel, measure: Measure | None) -> Gap | None:
    return None if measure and measure.most == 1 else duel.tricks


def _points(coach: Coach, who: str) -> str:
    if len(coach.rules.scoring_sides) == 2:
        return "your side's score, less the other side's, averaged"
    return "you averaged"


def _name(coach: Coach, move: Move) -> str:
    name = move_name(coach, move)
    return f"the {name}" if is_card(move) else f"“{name}”"


def _amount(coach: Coach, size: float, unit: str, duel: Duel) -> str:
    if unit == WIN:
        wins = max(round(100 * size), 1)
        return f"{wins} {'win' if wins == 1 else 'wins'} in 100 games"
    number = f"{size:.1f}" if duel.deals else f"{size:.0f}"
    return averaged(number, "point" if unit == POINT else coach.counted_trick)


def _printed(number: float, unit: str, duel: Duel) -> str:
    if unit == WIN:
        return f"{number:.0%}"
    number = round(number, 2)
    sign = "−" if number < 0 else "+" * (unit == POINT and number > 0)
    return f"{sign}{abs(number):.{2 if duel.deals else 0}f}"

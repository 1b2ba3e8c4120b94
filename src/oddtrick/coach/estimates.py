"""The expert's estimates in words: a figure for each move, and what the figures mean."""

from typing import NamedTuple

from oddtrick.bots.expert.appraisal import POINT, TRICK, WIN, Appraisal
from oddtrick.coach.commentary import Coach
from oddtrick.coach.wording import averaged, face, listed, sentences
from oddtrick.rules.card_play import Goal
from oddtrick.rules.cards import Move, is_card
from oddtrick.rules.starting import seen_card_play

MOST_RIVALS_NAMED = 2


class FigureInWords(NamedTuple):
    move: Move
    text: str  # short enough to lie on a card
    spoken: str


class EstimatesInWords(NamedTuple):
    summary: str
    listing: str  # every figure, for a log and a screen reader
    figures: list[FigureInWords]  # the expert's choice comes first


def approved_moves(appraisal: Appraisal) -> list[Move]:
    """The expert's choice, and then those that the search could not show to be worse."""
    choice, *others = appraisal.estimates
    rivals = [each for each in others if choice.worth - each.worth <= 2 * each.error]
    return [each.move for each in (choice, *sorted(rivals, key=lambda each: -each.worth))]


def verdict(coach: Coach, appraisal: Appraisal) -> EstimatesInWords:
    """Cards are measured in tricks, and calls in whatever the search played for."""
    view, (choice, *others) = coach.view, appraisal.estimates
    ranked = [choice, *sorted(others, key=lambda estimate: -estimate.worth)]
    tricks = {each.move: each.tricks for each in ranked if each.tricks is not None}
    in_tricks = len(tricks) == len(ranked)
    unit = TRICK if in_tricks else appraisal.unit
    numbers = tricks if in_tricks else {each.move: each.worth for each in ranked}
    noun = {TRICK: f"{coach.counted_trick}s", POINT: "points", WIN: "chance of winning"}[unit]
    texts = {move: _printed(number, unit) for move, number in numbers.items()}

    meaning = _meaning(coach, unit, noun)
    fewest = in_tricks and seen_card_play(view).terms.goal is Goal.FEWEST_TRICKS
    rivals = approved_moves(appraisal)[1:]
    seems_best = (min if fewest else max)(numbers, key=lambda move: round(numbers[move], 1))
    passed_over = unit != appraisal.unit and seems_best not in (choice.move, *rivals)
    summary = sentences(
        f"I would {coach.suggestion(choice.move)}{_doubt(coach, rivals, appraisal)}",
        f"each figure is {meaning}, if everyone plays their best"
        if appraisal.exact
        else f"each figure estimates {meaning}, from only what you can see",
        "fewer is better" * fewest,
        _aim(coach, appraisal, seems_best, noun) if passed_over else "",
        "a bolder bid scores more on average, but I dislike being set" * appraisal.wary,
    )
    items = ", ".join(
        f"{move_name(coach, move)}\N{NO-BREAK SPACE}{text}" for move, text in texts.items()
    )
    about = "" if appraisal.exact else "about "
    figures = [
        FigureInWords(
            move, text, about + (f"{text} {noun}" if unit == WIN else averaged(text, noun[:-1]))
        )
        for move, text in texts.items()
    ]
    return EstimatesInWords(summary, sentences(f"expected {noun}: {items}"), figures)


def _aim(coach: Coach, appraisal: Appraisal, passed_over: Move, noun: str) -> str:
    """Why the choice is not the card whose figure looks best."""
    if appraisal.unit == POINT:
        return f"I choose by points, not by {noun}"
    choice = appraisal.estimates[0]
    other = next(each for each in appraisal.estimates if each.move == passed_over)
    ours, theirs = (_printed(each.worth, WIN) for each in (choice, other))
    names = [move_name(coach, each.move) for each in (choice, other)]
    figures = f": about {ours} with {names[0]}, and {theirs} with {names[1]}" * (ours != theirs)
    return f"I choose by the chance of winning the game, not by {noun}{figures}"


def _meaning(coach: Coach, unit: str, noun: str) -> str:
    if unit == WIN:
        return "your chance of winning the game"
    if unit == POINT and len(coach.rules.scoring_sides) == 2:
        return "your side's points in this deal, less the other side's"
    who = "your side" if len(coach.view.side_of(coach.view.seat)) > 1 else "you"
    return f"the {noun} that {who} will get in this deal"


def _printed(number: float, unit: str) -> str:
    if unit == WIN:
        return f"{number:.0%}"
    number = round(number, 1)
    sign = "−" if number < 0 else "+" * (unit == POINT and number > 0)
    return f"{sign}{abs(number):.1f}"


def move_name(coach: Coach, move: Move) -> str:
    return face(move) if is_card(move) else coach.choice(move).label


def _doubt(coach: Coach, rivals: list[Move], appraisal: Appraisal) -> str:
    if not rivals:
        return ""
    if len(rivals) <= MOST_RIVALS_NAMED:
        names = listed((move_name(coach, move) for move in rivals), "or")
        return f", though {names} {'is' if appraisal.exact else 'may be'} as good"
    others = "the" if len(rivals) == len(appraisal.estimates) - 1 else len(rivals)
    return f", though {others} others {'are' if appraisal.exact else 'may be'} as good"

"""One deal's review: what it teaches, then the verdicts, and apart from them the hindsight."""

from contextlib import suppress
from dataclasses import dataclass
from typing import ClassVar

from oddtrick.app.study.deals.diagram import neutral_coach
from oddtrick.app.study.reviews import reviewed_seat
from oddtrick.cli.files.report import WORDING, OnProgress, Report, tally
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.commentary import Coach
from oddtrick.coach.estimates import move_name
from oddtrick.coach.speaker import seat_name
from oddtrick.coach.wording import face, sentences, worded
from oddtrick.notation.deals import FileDeal
from oddtrick.rules.errors import OddtrickError, TooHard
from oddtrick.rules.game import Game
from oddtrick.rules.seats import Seat
from oddtrick.rules.starting import cards_dealt, moves_of, positions_of
from oddtrick.study.lessons.catalogue import lesson_for
from oddtrick.study.review import (
    Decision,
    Review,
    Verdict,
    best_line,
    decisions_of,
    plain_data,
    review,
)

HINDSIGHT = "Hindsight: with all the hands open. No verdict rests on this."


@dataclass(frozen=True)
class Reviewing:
    DOING: ClassVar[str] = "Reviewing"
    DONE: ClassVar[str] = "reviewed"

    trumps: str | None
    seat: str | None

    def report(self, deal: FileDeal, alone: bool, on_progress: OnProgress) -> Report:
        game, notes = self._game(deal)
        seat = reviewed_seat(game, self.seat)
        if not decisions_of(game, seat):
            raise OddtrickError(f"The file has no move by {seat_name(seat)}.")
        result, coach = review(game, seat, on_progress), coach_for(game.view(seat))
        report = Report({"review": result.as_json(WORDING), "line": None}, notes)
        report.gap()
        report.hands(deal.hands)
        _stock(report, game)
        report.calls(game)
        report.gap()
        report.say(sentences(f"you are {seat_name(seat)}", _course(game)))
        _lessons(report, result, coach)
        _verdicts(report, result, coach)
        _figures(report, result, coach)
        _hindsight(report, result, game)
        return report

    def _game(self, deal: FileDeal) -> tuple[Game, list[str]]:
        if not deal.needs_trumps:
            game, notes = deal.replay()
            differs = self.trumps and self.trumps != deal.trumps
            return game, [
                *notes,
                *["--trumps is not used, since the file decides."] * bool(differs),
            ]
        if not self.trumps and deal.plays and all(deal.hands.values()):
            raise OddtrickError("The file does not say what trumps are. Name them with --trumps.")
        # Without any play, the trumps make no difference to the refusal that follows.
        game, notes = deal.replay(self.trumps or "NT")
        return game, list(notes)


def _stock(report: Report, game: Game) -> None:
    """A kitty or a stock is shown only if some of it came into play."""
    stock = cards_dealt(game).get("stock", [])
    if any(move in stock for _, move in moves_of(game)):
        report.say(", ".join(map(face, stock)), "  Not dealt: ")


def _course(game: Game) -> str:
    coach = neutral_coach(game)
    unfinished = "" if game.deal_over else "the file stops before the deal's end"
    if not coach.view.played:
        return unfinished
    return sentences(coach.trumps_are(), tally(coach), unfinished)


def _lessons(report: Report, result: Review, coach: Coach) -> None:
    report.gap()
    report.say(result.summary)
    if good := result.done_well:
        report.heading("One thing done well")
        report.say(sentences(_played(good, coach), good.judgement.praise), "  ")
    if lesson := result.to_learn:
        report.heading("One thing to learn")
        report.say(_finding(lesson, coach), "  ")
        if kind := lesson.judgement.kind:
            report.say(f"Lesson: {lesson_for(kind).title}", "  ")
    if others := [each for each in result.costliest if each != lesson]:
        report.heading("Also worth a look" if lesson else "Where the expert differs")
    for decision in others:
        report.say(_finding(decision, coach), "  - ")


def _played(decision: Decision, coach: Coach) -> str:
    return f"{decision.moment}, {move_name(coach, decision.judgement.move)}"


def _finding(decision: Decision, coach: Coach) -> str:
    found = decision.judgement
    cost = f"cost: {found.cost.text}" if found.cost else ""
    return sentences(_played(decision, coach), found.label, cost, found.advice, found.reason)


def _verdicts(report: Report, result: Review, coach: Coach) -> None:
    report.heading("Your decisions, each judged on what you could know then")
    names = [move_name(coach, each.judgement.move) for each in result.decisions]
    moments = [worded(each.moment, WORDING) for each in result.decisions]
    widths = max(map(len, moments)), max(map(len, names))
    for decision, moment, name in zip(result.decisions, moments, names, strict=True):
        judgement = decision.judgement
        text = judgement.label
        if judgement.better and judgement.cost:
            text += f": {move_name(coach, judgement.better)} gains {judgement.cost.text}"
        style = {Verdict.MISTAKE: "red", Verdict.FORCED: "dim"}.get(judgement.verdict, "")
        report.say(text, f"  {moment:{widths[0]}}  {name:{widths[1]}}  ", style)


def _figures(report: Report, result: Review, coach: Coach) -> None:
    """A terminal cannot fold them away, so they come late, and dimmed."""
    shown = [each for each in result.decisions if each in (result.to_learn, *result.costliest)]
    if shown:
        report.heading("The figures")
    for each in shown:
        report.say(sentences(_played(each, coach), each.judgement.figures), "  - ", "dim")


def _hindsight(report: Report, result: Review, game: Game) -> None:
    report.heading(HINDSIGHT)
    hindsight, measure, positions = result.hindsight, result.measure, positions_of(game)
    report.say(hindsight.note, "  ")
    first = next((at for at, total in enumerate(hindsight.totals) if total is not None), None)
    if first is None or measure is None:
        return
    total = f"{measure.label}, with best play by all: {hindsight.totals[first]}"
    report.say(sentences(total, measure.note), "  ")
    for change in hindsight.changes:
        view = positions[change.index].view(result.seat)
        report.say(f"{coach_for(view).moment(view)}: {change.text}", "  - ")
    with suppress(TooHard):
        _line(report, positions[first], first, result.seat)


def _line(report: Report, position: Game, index: int, seat: Seat) -> None:
    line = best_line(position, seat)
    report.data["line"] = {"index": index, **plain_data(line)}
    start = len(position.view(seat).past_tricks)
    for _, card in line.plays:
        position = position.play(card)
    report.say(f"A line of best play, which gives {line.total}:", "  ")
    for number, trick in enumerate(position.view(seat).past_tricks[start:], start + 1):
        cards = "  ".join(f"{player} {face(card):3}" for player, card in trick.plays)
        report.say(f"{cards}  won by {trick.winner}", f"{number:6}  ")

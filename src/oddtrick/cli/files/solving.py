"""One deal with all hands open: at the first lead, and where the file's play stops."""

from dataclasses import dataclass
from typing import Any, ClassVar

from oddtrick.app.study.deals.diagram import neutral_coach
from oddtrick.app.study.deals.solutions import describe_solution, ends_to_solve
from oddtrick.cli.files.report import WORDING, OnProgress, Report, tally
from oddtrick.coach.wording import face, listed, sentences, worded
from oddtrick.engine.solver.solving import solve, solve_within
from oddtrick.notation.deals import FileDeal
from oddtrick.rules.card_play import Goal
from oddtrick.rules.cards import NO_TRUMPS, SUITS
from oddtrick.rules.errors import OddtrickError, TooHard
from oddtrick.rules.game import Game
from oddtrick.rules.starting import moves_of, open_card_play, positions_of

MOST_NODES = 200_000_000  # for a position, while other deals wait; some tens of seconds
TOO_SLOW = "The search was given up as too slow. Choose it alone by --deal, or set a --time-limit."
EVERY_STRAIN = "The file does not say what trumps are, so each is tried. --trumps chooses one."


@dataclass(frozen=True)
class Solving:
    DOING: ClassVar[str] = "Solving"
    DONE: ClassVar[str] = "solved"

    trumps: str | None
    leader: str | None
    time_limit: float | None

    def report(self, deal: FileDeal, alone: bool, on_progress: OnProgress) -> Report:
        positions, notes = self._positions(deal)
        report, shown = Report({"positions": []}, notes), None
        report.calls(positions[0])
        for done, game in enumerate(positions):
            on_progress(done, len(positions))
            tricks = self._solve(game, alone)
            if (hands := open_card_play(game).hands) != shown:
                report.gap()
                report.hands(shown := hands)
            _describe(report, game, tricks)
            report.data["positions"].append(_data(game, tricks))
        return report

    def _solve(self, game: Game, alone: bool) -> dict[str, int]:
        if alone or self.time_limit:
            return solve(game, self.time_limit)
        try:
            return solve_within(game, MOST_NODES)
        except TooHard:
            raise TooHard(TOO_SLOW) from None

    def _positions(self, deal: FileDeal) -> tuple[list[Game], list[str]]:
        if deal.needs_trumps and not self.trumps:
            games = (deal.game(trumps, self.leader) for trumps in (*SUITS, NO_TRUMPS))
            return [positions_of(game)[0] for game in games], [EVERY_STRAIN]
        last, notes = deal.replay(self.trumps or None, self.leader)
        try:
            return ends_to_solve(positions_of(last)), list(notes)
        except OddtrickError as error:
            raise OddtrickError(worded(str(error), WORDING)) from None


def _describe(report: Report, game: Game, tricks: dict[str, int]) -> None:
    solution, coach = describe_solution(game, tricks), neutral_coach(game, game.turn)
    view = coach.view
    report.heading(sentences(solution.moment, coach.trumps_are()))
    if any(map(coach.tricks_counted, view.sides)):
        report.say(sentences(tally(coach)), "  ")
    if view.plays:
        report.say(f"On the table: {listed(coach.card_of(*play) for play in view.plays)}.", "  ")
    report.say(sentences(f"{solution.measure}, with best play", solution.note), "  ")
    for row in solution.rows:
        report.say(" ".join(map(face, row.cards)), f"{row.tricks:6}  ")


def _data(game: Game, tricks: dict[str, int]) -> dict[str, Any]:
    play = open_card_play(game)
    wants_most = play.terms.goal is Goal.MOST_TRICKS
    best = (max if wants_most else min)(tricks.values())
    return {
        "moves": [move for _, move in moves_of(game)],
        "trumps": game.trumps or NO_TRUMPS,
        "turn": game.turn,
        "side": next(side for side in play.sides if game.turn in side),
        "goal": "most" if wants_most else "fewest",
        "tricks": tricks,
        "best": [card for card in tricks if tricks[card] == best],
    }

"""How fair a review's verdicts are, as Markdown tables. No figure counts a forced move.

Each deal is reviewed for one seat. No player and no pricing shares a seed with the review.
"""

import random
from collections.abc import Iterator, Sequence
from statistics import fmean, stdev

import numpy as np

import oddtrick
from benchmarks.game_tables import print_tables
from benchmarks.matches import Z95, share_with_interval
from oddtrick.bots.expert import player
from oddtrick.bots.expert.choices import has_real_choice
from oddtrick.bots.expert.evaluator import Evaluator
from oddtrick.coach.comparing import UNEXPLAINED
from oddtrick.rules.cards import Move
from oddtrick.rules.deal import PLAY
from oddtrick.rules.game import Game
from oddtrick.rules.seats import Seat
from oddtrick.rules.starting import seen_card_play
from oddtrick.rules.view import SeatView
from oddtrick.study.review import SEED, Verdict, judge, measure_of
from oddtrick.study.review.duel import FEWEST_BATCHES

OTHER_SEED = SEED + 1
SLIPS = 0.3  # the share of a learner's moves that are made at random; the rest are `steady`'s
LONGER = 50  # times the trial that a review gives to a plain error
ERROR = 0.5  # tricks
WORTH_PRICING = 0.3  # tricks, in a first short trial; that is 4 standard errors or so below it


def learners_move(game: Game, learner: Seat, chance: random.Random) -> Move:
    """The next move at a table of `club` players and one learner."""
    if game.turn == learner and chance.random() < SLIPS:
        return chance.choice(game.legal_moves)
    level = "steady" if game.turn == learner else "club"
    return oddtrick.bot(level).advise(game.view(game.turn)).move


def decisions(name: str, level: str, seeds: range) -> Iterator[tuple[Game, Move]]:
    """One seat's real choices. A level other than `learner` plays all the seats."""
    for seed in seeds:
        game, chance = oddtrick.new_game(name, seed=seed), random.Random(seed)
        seat = chance.choice(game.seats)
        while mover := game.turn:
            view = game.view(mover)
            if level == "learner":
                move = learners_move(game, seat, chance)
            else:
                move = oddtrick.bot(level, seed=seed).advise(view).move
            if mover == seat and has_real_choice(view):
                yield game, move
            game = game.play(move)


def share(outcomes: Sequence[bool]) -> str:
    return f"{sum(outcomes):,}: {share_with_interval(outcomes)}" if outcomes else "none"


def expert(name: str, seeds: range) -> list[str]:
    played = decisions(name, "expert", seeds)
    verdicts = [judge(game.view(game.turn), move).verdict for game, move in played]
    choices = [verdict for verdict in verdicts if verdict != Verdict.FORCED]
    return [share([each == kind for each in choices]) for kind in (Verdict.MISTAKE, Verdict.SOUND)]


def seeds_agree(name: str, seeds: range) -> list[str]:
    pairs = [
        [judge(game.view(game.turn), move, seed).verdict for seed in (SEED, OTHER_SEED)]
        for game, move in decisions(name, "learner", seeds)
    ]
    pairs = [pair for pair in pairs if Verdict.FORCED not in pair]
    on_mistakes = [pair.count(Verdict.MISTAKE) != 1 for pair in pairs]
    return [share([first == second for first, second in pairs]), share(on_mistakes)]


def losses(
    view: SeatView, evaluator: Evaluator, moves: list[Move], batches: int
) -> dict[Move, float]:
    """The tricks that each card loses to the one that is best for what the seat plays for."""
    measure = measure_of(view)
    tried = [evaluator.batch(moves, measure.side) for _ in range(batches)]
    worths = np.mean([batch.worths for batch in tried], axis=0)
    tricks = measure.aim * np.mean([batch.tricks for batch in tried], axis=0)
    return dict(zip(moves, tricks[worths.argmax()] - tricks, strict=True))


def errors_in(view: SeatView, chance: random.Random) -> list[Move]:
    """One card at most, so that no position counts twice."""
    evaluator = player.evaluator(view, OTHER_SEED)
    rough = losses(view, evaluator, [run[0] for run in evaluator.runs()], FEWEST_BATCHES)
    if not (suspects := [move for move in rough if rough[move] >= WORTH_PRICING]):
        return []
    move, best = chance.choice(suspects), min(rough, key=lambda each: abs(rough[each]))
    price = losses(view, evaluator, [move, best], LONGER * FEWEST_BATCHES)[move]
    return [move] * bool(price >= ERROR)


def planted(name: str, seeds: range) -> list[str]:
    chance = random.Random(0)
    views = (game.view(game.turn) for game, _ in decisions(name, "club", seeds))
    verdicts = [
        judge(view, move).verdict
        for view in views
        if view.phase == PLAY
        for move in errors_in(view, chance)
    ]
    pointed_out = [verdict in (Verdict.SOUND, Verdict.MISTAKE) for verdict in verdicts]
    return [share(pointed_out), share([verdict == Verdict.MISTAKE for verdict in verdicts])]


def borne_out(name: str, seeds: range) -> list[str]:
    """The solver knows nothing of the review's search, so this checks that search itself."""
    quoted, solved = [], []
    for game, move in decisions(name, "learner", seeds):
        view = game.view(game.turn)
        if view.phase != PLAY or seen_card_play(view).terms.obstacle:
            continue
        found = judge(view, move)
        if found.verdict == Verdict.MISTAKE and found.cost.tricks is not None:
            tricks = oddtrick.solve(game)
            quoted.append(found.cost.tricks)
            solved.append(measure_of(view).aim * (tricks[found.better] - tricks[move]))
    if len(solved) < 2:
        return [str(len(solved)), "", ""]
    margin = Z95 * stdev(solved) / len(solved) ** 0.5
    return [str(len(solved)), f"{fmean(quoted):.2f}", f"{fmean(solved):.2f} ± {margin:.2f}"]


def explained(name: str, seeds: range) -> list[str]:
    found = (judge(game.view(game.turn), move) for game, move in decisions(name, "learner", seeds))
    reasons = [each.reason for each in found if each.cost]
    return [str(len(reasons)), share([reason == UNEXPLAINED for reason in reasons])]


TABLES = {
    "reasons": (explained, ["Moves with a cost", "That no rule explains"]),
    "expert": (expert, ["The expert's moves called mistakes", "Called sound, with a better move"]),
    "planted": (planted, ["Planted errors pointed out", "Called mistakes"]),
    "seeds": (seeds_agree, ["Two seeds give one verdict", "They agree on whether it is a mistake"]),
    "solver": (borne_out, ["Mistakes", "Mean cost quoted", "Mean cost with the real hands open"]),
}


if __name__ == "__main__":
    print_tables(TABLES, __doc__, deals=30)

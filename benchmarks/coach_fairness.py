"""How fair the Coach is, and how much it catches, as Markdown tables. No forced move is counted.

"By rules" is `oddtrick.mistake`. "At the table" adds the expert's second opinion.
"""

import random
from collections.abc import Iterator, Sequence
from statistics import fmean

import oddtrick
from benchmarks.game_tables import print_tables
from benchmarks.matches import share_with_interval
from oddtrick.bots.expert import player
from oddtrick.bots.expert.choices import has_real_choice
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.comparing import UNEXPLAINED, compare
from oddtrick.engine import back_ends
from oddtrick.rules.cards import Move, is_card
from oddtrick.rules.deal import PLAY
from oddtrick.rules.view import SeatView
from oddtrick.study.review import SEED, judge
from oddtrick.study.review.duel import duel
from oddtrick.study.second_opinion import clearly_better

OTHER_SEED = SEED + 1  # so that no card is priced on the deals that chose it
SLIPS = 0.3  # the share of a learner's cards that are played at random; the rest are Hint's
# In tricks, or in what a trick is about worth.
BLUNDER = 0.5
WORTH_JUDGING = 0.15  # at a quick look; a review of every card would take five times as long
WORSE = 0.05


def offered(view: SeatView, move: Move) -> tuple[Move | None, Move | None]:
    """The better move that the Coach names by rules, and at the table."""
    coach = coach_for(view)
    if mistake := coach.mistake(move):
        return mistake.better, mistake.better
    if view.phase != PLAY or not is_card(move) or coach.is_hints(move):
        return None, None
    found = clearly_better(view, move)
    return None, found and found.card


def experts_choices(name: str, seeds: range) -> Iterator[tuple[SeatView, Move]]:
    for seed in seeds:
        game, expert = oddtrick.new_game(name, seed=seed), oddtrick.bot("expert", seed=seed)
        while game.turn:
            view = game.view(game.turn)
            move = expert.advise(view).move
            if has_real_choice(view):
                yield view, move
            game = game.play(move)


def random_cards(name: str, seeds: range) -> Iterator[tuple[SeatView, Move]]:
    """One at each of a learner's choices, at a table of `club` players. Some of them are played."""
    for seed in seeds:
        game, chance = oddtrick.new_game(name, seed=seed), random.Random(seed)
        learner = chance.choice(game.seats)
        while game.turn:
            view = game.view(game.turn)
            move = oddtrick.bot("club").advise(view).move
            if game.turn == learner and view.phase == PLAY and has_real_choice(view):
                yield view, (card := chance.choice(view.legal_moves))
                move = card if chance.random() < SLIPS else move
            game = game.play(move)


def is_blunder(view: SeatView, card: Move) -> bool:
    estimates = player.appraise(view, OTHER_SEED).estimates
    best, own = estimates[0], next(each for each in estimates if each.move == card)
    swings = (best.worth - own.worth) / player.evaluator(view, OTHER_SEED).swing
    if max(swings, abs((best.tricks or 0) - (own.tricks or 0))) < WORTH_JUDGING:
        return False
    cost = judge(view, card).cost
    return bool(cost) and (cost.weight if cost.tricks is None else cost.tricks) >= BLUNDER


def gain(view: SeatView, card: Move, better: Move) -> float:
    evaluator = player.evaluator(view, OTHER_SEED)
    return duel(evaluator, (card, better), view.side_of(view.seat), ()).worth.size / evaluator.swing


def share(outcomes: Sequence[bool]) -> str:
    return share_with_interval(outcomes) if outcomes else "none"


def expert(name: str, seeds: range) -> list[str]:
    named = [offered(*choice) for choice in experts_choices(name, seeds)]
    counts = (sum(map(bool, column)) for column in zip(*named, strict=True))
    return [f"{len(named):,}", *(f"{count}: {count / len(named):.2%}" for count in counts)]


def blunders(name: str, seeds: range) -> list[str]:
    found = [(*each, *offered(*each)) for each in random_cards(name, seeds) if is_blunder(*each)]
    explained = [
        bool(by_rules) or compare(coach_for(view), card, at_table).text != UNEXPLAINED
        for view, card, by_rules, at_table in found
        if at_table
    ]
    by_rules, at_table = ([bool(each[place]) for each in found] for place in (2, 3))
    return [f"{len(found):,}", share(by_rules), share(at_table), share(explained)]


def better_cards(name: str, seeds: range) -> list[str]:
    gains = [
        gain(view, card, better)
        for view, card in random_cards(name, seeds)
        if (better := offered(view, card)[1])
    ]
    mean = f"{fmean(gains):.2f}" if gains else ""
    return [f"{len(gains):,}", mean, share([each <= -WORSE for each in gains])]


TABLES = {
    "expert": (expert, ["The expert's choices", "Faulted by rules", "At the table"]),
    "blunders": (blunders, ["Blunders", "Caught by rules", "At the table", "Of those, with a why"]),
    "better": (better_cards, ["Cards faulted", "Mean gain of the card offered", "It is worse"]),
}


if __name__ == "__main__":
    with back_ends.running_on(back_ends.numba()):
        print_tables(TABLES, __doc__, deals=50)

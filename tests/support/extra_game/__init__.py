"""The least that a game can be: one deal without trumps, and a point for each trick.

Importing it registers it, so only a process of its own may do that.
"""

from oddtrick.bots.expert.appraisal import TRICK
from oddtrick.bots.expert.card_search import appraise_cards
from oddtrick.bots.expert.playout_evaluator import PlayoutEvaluator
from oddtrick.bots.expert.reading import Reading
from oddtrick.bots.expert.stakes import by_tricks
from oddtrick.bots.expert.trials import SearchContext
from oddtrick.bots.tips import follow_the_tips
from oddtrick.coach.commentary import Coach
from oddtrick.coach.listing import Listing, Preset
from oddtrick.rules.base import Rules
from oddtrick.rules.deal import PLAY, Deal
from oddtrick.rules.registry import ArenaMeasure, ExpertSearch, GameSpec, Strategy, register
from oddtrick.rules.seats import left_of
from oddtrick.rules.standing import Award, Outcome
from oddtrick.rules.starting import seen_card_play as seen_card_play
from oddtrick.rules.tricks import CardOrder


class Tiny(Rules):
    NAME, OPTIONS = "tiny", ()

    def begin(self, layout, standing):
        return Deal(layout, PLAY, left_of(layout.dealer, self.seats), layout.hands, CardOrder())

    def score(self, tally, standing):
        awards = tuple(Award("tricks", side, tally.tricks_of(side)) for side in self.scoring_sides)
        best = max(self.scoring_sides, key=tally.tricks_of)
        return Outcome(best, awards, standing.after(awards), best)


class TinyCoach(Coach):
    LISTING = Listing("Tiny whist", "One deal.", (4, 4), 5, "easy", (Preset("Usual", "", {}),), {})
    FAULTS = ()

    def goal(self):
        return "Win the most."

    def reckoning(self, outcome):
        return "Each is worth a point."


def _context(view):
    """It borrows the networks of a game that is played in the same way."""
    payoff = by_tricks(view.seats, view.side_of(view.seat), range(14))
    return SearchContext(Reading("oddtrick.games.minnesota"), TRICK, payoff)


register(
    GameSpec(
        package=__name__,
        rules=Tiny,
        strategy=lambda: Strategy(follow_the_tips, follow_the_tips),
        coach=lambda: TinyCoach,
        expert=lambda: ExpertSearch(
            lambda view, *rest: appraise_cards(view, _context(view), *rest),
            lambda view, chance: PlayoutEvaluator(view, _context(view), chance),
        ),
        arena=ArenaMeasure("tricks", "tricks a deal", swing=1),
        luck_counts="tricks",
    )
)

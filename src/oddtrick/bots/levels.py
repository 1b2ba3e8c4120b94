"""The bots, by name."""

from collections.abc import Callable

from oddtrick.bots.advice import Bot
from oddtrick.bots.expert.player import ExpertBot
from oddtrick.bots.simple_bots import ClubBot, RandomBot, SteadyBot
from oddtrick.rules.chance import parse_seed
from oddtrick.rules.errors import one_of

BOTS: dict[str, Callable[[int | None], Bot]] = {
    "random": RandomBot,
    "steady": SteadyBot,
    "club": ClubBot,
    "expert": ExpertBot,
}


def bot(name: str, seed: int = 0) -> Bot:
    """A computer player, whose advice depends on the view and the seed alone."""
    return BOTS[one_of("bot", name, BOTS)](parse_seed(seed))

"""The bots that hold the seats which no agent has."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from oddtrick.arena.entrants import check_name, factory_of
from oddtrick.arena.terms import BOT_SEED_BITS
from oddtrick.bots.advice import Bot
from oddtrick.rules.base import Rules
from oddtrick.rules.chance import Chance
from oddtrick.rules.errors import IllegalMove, OddtrickError, quoted
from oddtrick.rules.game import Game
from oddtrick.rules.seats import Seat, parse_seat


def seated(opponents: object, rules: Rules) -> dict[Seat, Any]:
    """Each opponent's bot, or its factory. A single one holds every side but the first."""
    if opponents is None:
        return {}
    if not isinstance(opponents, Mapping):
        opponents = dict.fromkeys(rules.other_side(rules.scoring_sides[0]), opponents)
    found = {parse_seat(seat, rules.seats): _found(each) for seat, each in opponents.items()}
    if len(found) == len(rules.seats):
        raise OddtrickError("The opponents have every seat. Leave at least one for an agent.")
    return found


def _found(opponent: object) -> object:
    if isinstance(opponent, str):
        check_name(opponent)
        return factory_of(opponent, str(Path.cwd()))
    if _is_bot(opponent) or callable(opponent):
        return opponent
    raise OddtrickError(
        "An opponent is a bot's name, a bot, or a function or class that takes a seed and gives "
        f"a bot, not {quoted(opponent)}."
    )


def _is_bot(thing: object) -> bool:
    return hasattr(thing, "advise") and not isinstance(thing, type)


def bots_for_episode(opponents: Mapping[Seat, Any], seed: int) -> dict[Seat, Bot]:
    """A factory makes a new bot each time, with a seed that tells it nothing of the cards."""
    bots = {}
    for seat, opponent in opponents.items():
        own_seed = Chance(seed, f"bot {seat}").below(2**BOT_SEED_BITS)
        bots[seat] = opponent if _is_bot(opponent) else opponent(own_seed)
        if not _is_bot(bots[seat]):
            raise OddtrickError(
                f"The opponent in seat {seat} is {quoted(bots[seat])}, which has no advise(view)."
            )
    return bots


def after_move_of(bot: Bot, seat: Seat, game: Game) -> Game:
    advice = bot.advise(game.view(seat))
    if not hasattr(advice, "move"):
        raise OddtrickError(
            f"The opponent in seat {seat} answered {quoted(advice)}, which has no .move."
        )
    try:
        return game.play(advice.move)
    except IllegalMove as error:  # which a caller would take for the agent's own
        raise OddtrickError(
            f"The opponent in seat {seat} made an illegal move, {quoted(advice.move)}. {error}"
        ) from None

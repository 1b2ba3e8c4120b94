"""A bot's move at a table. Whatever goes wrong with the bot, the game goes on."""

import logging
from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from oddtrick.app.errors import ExpertBusy, ExpertStopped
from oddtrick.app.levels import EXPERT, STEADY
from oddtrick.app.protocols import Event
from oddtrick.app.tables.table import STAND_IN, Table
from oddtrick.bots.advice import Advice
from oddtrick.bots.levels import BOTS, bot
from oddtrick.bots.simple_bots import SteadyBot
from oddtrick.rules.legality import legal_move
from oddtrick.rules.view import SeatView

Adviser: TypeAlias = Callable[[SeatView, int], Advice]  # from a view and a seed

logger = logging.getLogger(__name__)


def _local_advice(level: str, view: SeatView, seed: int) -> Advice:
    return bot(level, seed).advise(view)


def advice_with_fallback(
    level: str, view: SeatView, seed: int, expert: Adviser | None = None
) -> Advice:
    """The level's advice, or else `steady`'s. Only the expert's needs `expert`."""
    advise = expert if expert and level == EXPERT else partial(_local_advice, level)
    try:
        advice = advise(view, seed)
        return Advice(legal_move(view, advice.move), advice.reason)
    except (ExpertBusy, ExpertStopped):  # it has not had its chance
        raise
    except Exception:
        logger.exception("The %s bot failed in %s, so steady moves for it.", level, view.game)
        return SteadyBot().advise(view)


def bot_move(table: Table, level: str, expert: Adviser | None = None) -> Event:
    view = table.game.view(table.turn or "")
    move = advice_with_fallback(level, view, table.bot_seed, expert).move
    event = {"kind": "move", "seat": view.seat, "move": move}
    return event | {"by": STAND_IN} if table.players[view.seat].stand_in else event


def quick_move(table: Table) -> Event | None:
    """The next move, if it belongs to a bot that answers at once."""
    level = table.kind_to_move
    return bot_move(table, level) if level in BOTS and level != EXPERT else None


def brisk_move(table: Table) -> Event | None:
    """The next move in playing out a certain result, which is worth no search."""
    if table.turn is None:
        return None
    return (quick_move(table) or bot_move(table, STEADY)) | {"brisk": True}

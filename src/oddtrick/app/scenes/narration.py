"""A demonstration: bots play a deal with open hands, and say why they make each move."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext

from oddtrick.app.levels import EXPERT, Levels
from oddtrick.app.protocols import Expert
from oddtrick.app.scenes.replay import move_told, open_page
from oddtrick.app.scenes.scene import Json
from oddtrick.app.tables.bot_moves import Adviser, sure_advice
from oddtrick.app.tables.players import host_seat
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.commentary import Coach
from oddtrick.coach.speaker import Voice
from oddtrick.coach.wording import sentences
from oddtrick.rules.game import Game
from oddtrick.rules.registry import rules_of
from oddtrick.rules.seats import Seat

MOST_REDEALS = 20


def narrate_a_played_deal(
    deal: Callable[[], Game], levels: Levels, seed: int, expert: Expert
) -> list[Json]:
    """A deal that everyone passes teaches little, so it is dealt again."""
    for _ in range(MOST_REDEALS):
        game = deal()
        nearest = host_seat(game.seats)
        seated = levels.by_seat(rules_of(game.view(nearest)), nearest)
        with expert.admitting_request() if EXPERT in seated.values() else nullcontext():
            pages = narrate(game, seated, seed, expert.advise_soon)
        if pages[-1]["trick"]:
            break
    return pages


def narrate(
    game: Game, levels: Mapping[Seat, str], seed: int = 0, expert: Adviser | None = None
) -> list[Json]:
    """One page for the deal, one for each move, and one for the score."""
    nearest = host_seat(game.seats)

    def narrator() -> Coach:
        return coach_for(game.view(nearest), Voice.BY_NAME)

    coach = narrator()
    opening = " ".join(remark.text for remark in coach.opening_remarks())
    pages = [open_page(game, coach, [opening, "You see every hand; each player sees one."], levels)]
    while game.turn:
        view, before = game.view(game.turn), coach.view
        advice = sure_advice(levels[view.seat], view, seed, expert)
        earlier, game = game, game.play(advice.move)
        coach = narrator()
        reason = coach_for(view, Voice.ME).reason(advice)
        said = f"{move_told(earlier, game, Voice.BY_NAME)} “{reason}”"
        remarks = [remark.text for remark in coach.remarks(before)]
        pages.append(open_page(game, coach, [said, *remarks], levels, before))
    if outcome := coach.view.outcome:
        pages.append(open_page(game, coach, [sentences(coach.reckoning(outcome))], levels))
    return pages

"""A demonstration: bots play a deal with open hands, and say why they make each move."""

from collections.abc import Mapping
from typing import Any

from oddtrick.app.decoding import JsonRequest
from oddtrick.app.levels import ChosenLevels, Levels
from oddtrick.app.scenes.replay import Replay, ReplayPage, describe_move, page_of
from oddtrick.app.services import Services
from oddtrick.app.tables.bot_moves import Adviser, advice_with_fallback
from oddtrick.app.tables.players import host_seat
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.commentary import Coach
from oddtrick.coach.speaker import Voice
from oddtrick.coach.wording import sentences
from oddtrick.rules.game import Game
from oddtrick.rules.registry import rules_of
from oddtrick.rules.seats import Seat
from oddtrick.rules.starting import shuffled_game

MOST_REDEALS = 20


class NarrationRequest(JsonRequest):
    game: str | None = None
    options: dict[str, Any] | None = None
    levels: ChosenLevels = None


def narrate_deal(services: Services, body: NarrationRequest) -> Replay:
    """A deal that everyone passes teaches little, so it is dealt again."""
    name, levels = "classic" if body.game is None else body.game, body.levels or Levels()
    seed = services.tables.bot_seed()
    for _ in range(MOST_REDEALS):
        game = shuffled_game(name, body.options or {}, services.tables.seeds())
        nearest = host_seat(game.seats)
        seated = levels.by_seat(rules_of(game.view(nearest)), nearest)
        pages = narrate(game, seated, seed, services.expert.advise_soon)
        if pages[-1].trick:
            break
    return Replay(pages)


def narrate(
    game: Game, levels: Mapping[Seat, str], seed: int = 0, expert: Adviser | None = None
) -> list[ReplayPage]:
    """One page for the deal, one for each move, and one for the score."""
    nearest = host_seat(game.seats)

    def narrator() -> Coach:
        return coach_for(game.view(nearest), Voice.BY_NAME)

    coach = narrator()
    opening = " ".join(remark.text for remark in coach.opening_remarks())
    pages = [page_of(game, coach, [opening, "You see every hand; each player sees one."], levels)]
    while game.turn:
        view, before = game.view(game.turn), coach.view
        advice = advice_with_fallback(levels[view.seat], view, seed, expert)
        earlier, game = game, game.play(advice.move)
        coach = narrator()
        reason = coach_for(view, Voice.ME).reason(advice)
        said = f"{describe_move(earlier, game, Voice.BY_NAME)} “{reason}”"
        remarks = [remark.text for remark in coach.remarks(before)]
        pages.append(page_of(game, coach, [said, *remarks], levels, before))
    if outcome := coach.view.outcome:
        pages.append(page_of(game, coach, [sentences(coach.reckoning(outcome))], levels))
    return pages

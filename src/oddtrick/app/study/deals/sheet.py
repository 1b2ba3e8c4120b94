"""One deal laid open, as a book would print it, and the codes that lead on from it."""

from itertools import pairwise

from oddtrick.app.deal_codes import write_code
from oddtrick.app.scenes.replay import move_told
from oddtrick.app.scenes.scene import Json
from oddtrick.app.study.deals.diagram import hands
from oddtrick.app.study.deals.solutions import solvable
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.commentary import Coach
from oddtrick.coach.speaker import Voice
from oddtrick.coach.wording import sentences
from oddtrick.rules.deal import PLAY
from oddtrick.rules.errors import OddtrickError, quoted
from oddtrick.rules.game import Game
from oddtrick.rules.seats import Seat
from oddtrick.rules.starting import (
    cards_dealt,
    deal_record,
    deals_of,
    moves_of,
    positions_of,
    same_cards_record,
)


def onlooker(game: Game, behind: Seat | None = None) -> Coach:
    """Sees what one seat sees, but calls every seat by its name."""
    return coach_for(game.view(behind or game.seats[0]), Voice.BY_NAME)


def numbered_deal(match: Game, number: object) -> tuple[int, Game]:
    """Deal `number` of the match, counting from 1, or else its latest."""
    deals = deals_of(match)
    number = len(deals) if number is None else number
    if type(number) is not int or not 1 <= number <= len(deals):
        raise OddtrickError(f"number must be from 1 to {len(deals)}, not {quoted(number)}.")
    return number, deals[number - 1]


def sheet(match: Game, number: object = None) -> Json:
    (number, game), deals = numbered_deal(match, number), len(deals_of(match))
    positions, layout = positions_of(game), cards_dealt(game)
    coach, at_first = onlooker(game), onlooker(positions[0])
    fresh, played = same_cards_record(game), deal_record(game)
    under_way = deals > 1 or played != fresh
    return {
        "title": coach.LISTING.title,
        "number": number,
        "deals": deals,
        "dealt": at_first.dealt(),
        "status": status(game),
        "hands": hands(layout["hands"], game.dealer),
        "turn_up": at_first.view.turn_up,
        "undealt": layout.get("stock", []),
        "gauges": [
            gauge._asdict() for gauge in coach.scoreboard() if under_way and gauge.topic == "score"
        ],
        "rules": coach.LISTING.in_force(game.options),
        **course(positions),
        "from_the_start": write_code(fresh),
        "as_played": write_code(played) if moves_of(game) else None,
        "finished": game.deal_over,
        "carry_on": _carrying_on(match, deals) if under_way else None,
        "solvable": solvable(positions),
    }


def _carrying_on(match: Game, deals: int) -> str | None:
    """Where the match would be taken up, whichever of its deals is on show."""
    if match.winners:
        return None
    if match.deal_over:
        return "to a new deal"
    return f"with deal {deals}" if deals > 1 else "from where it stopped"


def status(game: Game) -> str:
    coach = onlooker(game)
    outcome = coach.view.outcome
    return sentences(coach.reckoning(outcome)) if outcome else coach.status()


def course(positions: list[Game]) -> Json:
    """What was said before the first card, and then each trick, finished or not."""
    calls = []
    for before, after in pairwise(positions):
        if onlooker(before).view.phase == PLAY:
            break
        calls.append(move_told(before, after, Voice.BY_NAME))
    end = onlooker(positions[-1]).view
    tricks = [*end.past_tricks, (end.plays, None)]
    return {
        "calls": calls,
        "tricks": [
            {"plays": [{"seat": seat, "card": card} for seat, card in plays], "winner": winner}
            for plays, winner in tricks
            if plays
        ],
    }

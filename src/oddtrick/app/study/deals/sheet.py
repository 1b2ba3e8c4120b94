"""One deal laid open, as a book would print it, and the codes that lead on from it."""

from msgspec import Struct

from oddtrick.app.deal_codes import DealRequest, read_code, write_code
from oddtrick.app.scenes.scene import ScoreCell, score_cell
from oddtrick.app.study.deals.diagram import (
    DiagramHand,
    DiagramTrick,
    describe_calls,
    describe_status,
    diagram_hands,
    diagram_tricks,
    neutral_coach,
)
from oddtrick.app.study.deals.solutions import SolvablePositions, solvable_positions
from oddtrick.rules.cards import Card
from oddtrick.rules.errors import OddtrickError, quoted
from oddtrick.rules.game import Game
from oddtrick.rules.starting import (
    cards_dealt,
    deal_record,
    deals_of,
    moves_of,
    positions_of,
    same_cards_record,
)


class SheetRequest(DealRequest):
    number: int | None = None


class DealSheet(Struct):
    title: str  # the game's
    number: int  # which deal of the match this is, from 1
    deals: int
    dealt: str
    status: str
    hands: list[DiagramHand]  # as dealt
    turn_up: Card | None
    undealt: list[Card]
    gauges: list[ScoreCell]
    rules: list[str]
    calls: list[str]
    tricks: list[DiagramTrick]
    from_the_start: str  # a code
    as_played: str | None  # a code, if there are moves
    finished: bool
    carry_on: str | None
    solvable: SolvablePositions


def numbered_deal(match: Game, number: int | None) -> tuple[int, Game]:
    """Deal `number` of the match, counting from 1, or else its latest."""
    deals = deals_of(match)
    number = len(deals) if number is None else number
    if not 1 <= number <= len(deals):
        raise OddtrickError(f"number must be from 1 to {len(deals)}, not {quoted(number)}.")
    return number, deals[number - 1]


def show_deal(body: SheetRequest) -> DealSheet:
    match = read_code(body.deal)
    (number, game), deals = numbered_deal(match, body.number), len(deals_of(match))
    positions, layout = positions_of(game), cards_dealt(game)
    coach, at_first = neutral_coach(game), neutral_coach(positions[0])
    fresh, played = same_cards_record(game), deal_record(game)
    under_way = deals > 1 or played != fresh
    return DealSheet(
        title=coach.LISTING.title,
        number=number,
        deals=deals,
        dealt=at_first.dealt(),
        status=describe_status(game),
        hands=diagram_hands(layout["hands"], game.dealer),
        turn_up=at_first.view.turn_up,
        undealt=layout.get("stock", []),
        gauges=[
            score_cell(each) for each in coach.scoreboard() if under_way and each.topic == "score"
        ],
        rules=coach.LISTING.in_force(game.options),
        calls=describe_calls(positions),
        tricks=diagram_tricks(game),
        from_the_start=write_code(fresh),
        as_played=write_code(played) if moves_of(game) else None,
        finished=game.deal_over,
        carry_on=_resume_point(match, deals) if under_way else None,
        solvable=solvable_positions(positions),
    )


def _resume_point(match: Game, deals: int) -> str | None:
    """Where the match would be taken up, whichever of its deals is on show."""
    if match.winners:
        return None
    if match.deal_over:
        return "to a new deal"
    return f"with deal {deals}" if deals > 1 else "from where it stopped"

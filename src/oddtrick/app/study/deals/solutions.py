"""What each card is worth with all hands open."""

from msgspec import Struct

from oddtrick.app.deal_codes import DealRequest, read_code, write_code
from oddtrick.app.services import Services
from oddtrick.app.study.deals.diagram import DiagramHand, diagram_hands, neutral_coach
from oddtrick.coach.wording import TRICK, capital, listed, sentences
from oddtrick.engine.solver.solving import solve_within
from oddtrick.rules.card_play import Goal
from oddtrick.rules.cards import Card
from oddtrick.rules.errors import OddtrickError, TooHard
from oddtrick.rules.game import Game
from oddtrick.rules.starting import cards_dealt, deal_record, open_card_play

MOST_NODES = 7_000_000  # under a second, as the expert's turns wait behind a search
TOO_HARD = (
    "This position would take too long to solve here. Save it, and give the file to the command "
    "“oddtrick solve”, on a computer where Oddtrick is installed."
)


class SolvablePositions(Struct):
    """Their codes, or why there is none."""

    first: str | None
    last: str | None
    why_not: str | None


class SolutionRow(Struct):
    tricks: int
    cards: list[Card]


class Solution(Struct):
    hands: list[DiagramHand]  # as they now are, if cards were drawn since the deal
    moment: str
    measure: str
    note: str
    rows: list[SolutionRow]


def ends_to_solve(positions: list[Game]) -> list[Game]:
    """The first position that can be solved, and the last if that can be too."""
    first, last = next((game for game in positions if not _obstacle(game)), None), positions[-1]
    if first is None:
        unfinished = next(game for game in reversed(positions) if game.turn)
        raise OddtrickError(sentences(f"this deal cannot be solved: {_obstacle(unfinished)}"))
    return [first] if last is first or _obstacle(last) else [first, last]


def solvable_positions(positions: list[Game]) -> SolvablePositions:
    try:
        first, *later = (write_code(deal_record(game)) for game in ends_to_solve(positions))
    except OddtrickError as error:
        return SolvablePositions(None, None, str(error))
    return SolvablePositions(first, later[0] if later else None, None)


def _obstacle(game: Game) -> str | None:
    """The rules give it in the club's words alone."""
    obstacle = open_card_play(game).terms.obstacle
    return obstacle and obstacle.replace("trick", TRICK)


def solve_deal(services: Services, body: DealRequest) -> Solution:
    game = read_code(body.deal)
    if obstacle := _obstacle(game):
        raise OddtrickError(sentences(f"this position cannot be solved: {obstacle}"))
    try:
        tricks = services.expert.work_soon(solve_within, game, MOST_NODES)
    except TooHard:
        raise TooHard(TOO_HARD) from None
    return describe_solution(game, tricks)


def describe_solution(game: Game, tricks: dict[str, int]) -> Solution:
    """The mover's cards, grouped by the tricks that their side then takes, the best first."""
    play = open_card_play(game)
    assert play.turn is not None
    coach = neutral_coach(game, play.turn)
    view, trick = coach.view, coach.TRICK
    wants_most = play.terms.goal is Goal.MOST_TRICKS
    stoppers = [coach.name(seat) for seat in play.terms.ends_if_won_by]
    verb = "play" if view.plays else "[[start|lead]]"
    dealt = cards_dealt(game)["hands"]
    drew_cards = any(set(hand) - set(dealt[seat]) for seat, hand in play.hands.items())
    left = f"the count is of the {len(view.hand)} left, this one included"
    if len(view.hand) == 1:
        left = f"the count is of this last {trick} alone"
    return Solution(
        hands=diagram_hands(play.hands, None) if drew_cards else [],
        moment=f"{capital(trick)} {len(view.past_tricks) + 1}: {coach.name(view.seat)} to {verb}",
        measure=f"{capital(trick)}s for {coach.names(view.side_of(view.seat))}",
        note=sentences(
            left if view.played or drew_cards else "",  # a kitty may count in the score
            f"the deal stops once {listed(stoppers, 'or')} wins a {trick}" if stoppers else "",
            "" if wants_most else "fewer is better here",
        ),
        rows=[
            SolutionRow(count, [card for card in view.hand if tricks.get(card) == count])
            for count in sorted(set(tricks.values()), reverse=wants_most)
        ],
    )

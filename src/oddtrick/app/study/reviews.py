"""A review as its page asks for it: the pages at once, and then the analysis in short pieces.

Position n is the deal after n moves, and page n shows it. So the move with index n is made from
position n, and is on the table on page n + 1.
"""

from collections.abc import Callable, Hashable
from typing import Literal, TypeVar, cast

from msgspec import Struct, convert

from oddtrick.app.deal_codes import DealRequest, read_code, write_code
from oddtrick.app.decoding import JsonRequest
from oddtrick.app.protocols import Expert
from oddtrick.app.scenes.replay import Replay, ReplayPage, first_page, pages_between, replay
from oddtrick.app.services import Services
from oddtrick.app.study.review_work import analyse, remembered
from oddtrick.app.tables.deal_summary import LessonLink
from oddtrick.app.tables.players import host_seat
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.speaker import seat_name
from oddtrick.coach.wording import sentences
from oddtrick.rules.cards import Card, Cards, Move
from oddtrick.rules.errors import OddtrickError, quoted
from oddtrick.rules.game import Game
from oddtrick.rules.seats import Seat, Seats, parse_seat
from oddtrick.rules.starting import deal_record, moves_of, positions_of
from oddtrick.study import review
from oddtrick.study.drill import can_be_drilled
from oddtrick.study.lessons.catalogue import lesson_link

T = TypeVar("T")

LONGEST_PIECE = 8  # positions; and it holds one decision at most, since that is the slow part
CLEARED = (
    "It goes against one of the Coach's rules of thumb, but here the expert finds no harm in it."
)


class ReviewRequest(DealRequest):
    seat: Seat | None = None


class PositionRequest(ReviewRequest, kw_only=True):
    start: int  # the number of moves made


class CostlyDecision(JsonRequest):
    index: int
    weight: float


class PieceRequest(PositionRequest, kw_only=True):
    costliest: tuple[CostlyDecision, ...] = ()  # as the piece before gave them


class ReviewMeasure(Struct):
    """What the chart counts."""

    side: Seats
    most: int
    aim: int
    label: str
    note: str


class ReviewOpening(Struct):
    title: str
    trick_word: str
    seat: Seat
    seats: dict[Seat, str]  # the name of each that was dealt cards
    moves: int
    deal_over: bool
    measure: ReviewMeasure | None  # None if the seat had no part in any card play
    pages: list[ReplayPage]


class DecisionCost(Struct):
    amount: float
    error: float
    unit: str
    tricks: float | None
    weight: float
    text: str
    rough: bool


class ReviewDecision(Struct):
    index: int
    move: Move
    verdict: Literal["forced", "best", "sound", "mistake"]
    label: str
    better: Move | None
    advice: str
    cost: DecisionCost | None
    reason: str
    figures: str
    kind: str | None
    praise: str
    merit: float
    urgency: float
    drill: str | None  # for a mistake in the card play, the code of the deal as far as that card
    lesson: LessonLink | None
    aside: str  # why a move that the Coach faults is cleared, if it is


class ReviewPiece(Struct):
    expected: list[float | None]
    decision: ReviewDecision | None
    costliest: list[CostlyDecision]  # so far, the dearest first


class HindsightChange(Struct):
    """A card after which best play gives another total."""

    index: int
    seat: Seat
    card: Card
    before: int
    after: int
    keeping: Cards
    text: str


class ReviewHindsight(Struct):
    totals: list[int | None]
    changes: list[HindsightChange]
    note: str


def reviewed_seat(game: Game, seat: str | None) -> Seat:
    return host_seat(_dealt_in(game)) if seat is None else parse_seat(seat, game.seats)


def open_review(body: ReviewRequest) -> ReviewOpening:
    """All that needs no search."""
    game, seat = _game_and_seat(body)
    view = game.view(seat)
    coach, measure = coach_for(view), review.measure_of(view)
    return ReviewOpening(
        title=coach.LISTING.title,
        trick_word=coach.TRICK,
        seat=seat,
        seats={other: seat_name(other) for other in _dealt_in(game)},
        moves=len(moves_of(game)),
        deal_over=game.deal_over,
        measure=ReviewMeasure(*measure) if measure else None,
        pages=replay(game, seat),
    )


def analyse_piece(services: Services, body: PieceRequest) -> ReviewPiece:
    """The expected tricks from position `start` to the seat's next move, and its verdict."""
    game, seat = _game_and_seat(body)
    first, last = _position(game, body.start), len(moves_of(game))
    longest = range(first, min(first + LONGEST_PIECE, last + 1))
    index = next((index for index in review.decisions_of(game, seat) if index in longest), None)
    span = longest if index is None else range(first, index + 1)
    expected, judgement = _search(services.expert, analyse, game, seat, span, index)
    weights, decision = {each.index: each.weight for each in body.costliest}, None
    if index is not None and judgement:
        decision = _decision(game, index, seat, judgement)
        if judgement.cost:
            weights[index] = judgement.cost.weight
    costliest = [CostlyDecision(each, weights[each]) for each in review.costliest(weights)]
    return ReviewPiece(expected, decision, costliest)


def analyse_hindsight(services: Services, body: ReviewRequest) -> ReviewHindsight:
    found = _search(services.expert, review.hindsight, *_game_and_seat(body))
    return convert(review.plain_data(found), ReviewHindsight)


def show_best_line(services: Services, body: PositionRequest) -> Replay:
    game, seat = _game_and_seat(body)
    positions = [positions_of(game)[_position(game, body.start)]]
    best = _search(services.expert, review.best_line, positions[0], seat)
    for _, card in best.plays:
        positions.append(positions[-1].play(card))
    measure = review.measure_of(positions[0].view(seat))
    assert measure
    rule = "From here everyone sees every card, and plays perfectly. Press Next to follow it."
    pages = [first_page(positions[0], seat, "Best play starts here.", rule)]
    pages += pages_between(positions, seat)
    for page in pages[:-1]:
        page.texts.append(f"{measure.label}, by the end: {best.total}.")
    pages[-1].texts.append(sentences("that is the end", f"{measure.label}: {best.total}"))
    return Replay(pages)


def _game_and_seat(body: ReviewRequest) -> tuple[Game, Seat]:
    game = read_code(body.deal)
    return game, reviewed_seat(game, body.seat)


def _decision(game: Game, index: int, seat: Seat, judgement: review.Judgement) -> ReviewDecision:
    """At the table the Coach goes by rules of thumb, and so may have faulted a good move."""
    before, after = positions_of(game)[index : index + 2]
    view = before.view(seat)
    is_drilled = judgement.verdict is review.Verdict.MISTAKE and can_be_drilled(view)
    cleared = judgement.verdict is review.Verdict.BEST and coach_for(view).mistake(judgement.move)
    extras = {
        "index": index,
        "lesson": lesson_link(judgement.kind) if judgement.kind else None,
        "drill": write_code(deal_record(after)) if is_drilled else None,
        "aside": CLEARED if cleared else "",
    }
    return convert(review.plain_data(judgement) | extras, ReviewDecision, from_attributes=True)


def _search(expert: Expert, function: Callable[..., T], *arguments: Hashable) -> T:
    return cast(T, expert.work_soon(remembered, function, *arguments))


def _dealt_in(game: Game) -> Seats:
    sizes = positions_of(game)[0].view(game.dealer).hand_sizes
    return tuple(seat for seat in game.seats if sizes[seat])


def _position(game: Game, start: int) -> int:
    last = len(moves_of(game))
    if not 0 <= start <= last:
        raise OddtrickError(
            f"start counts the moves made, so it must be a whole number from 0 to {last}, "
            f"not {quoted(start)}."
        )
    return start

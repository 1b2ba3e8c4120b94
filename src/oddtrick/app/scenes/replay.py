"""A deal as pages to step through, with every hand open."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from oddtrick.app.deal_codes import write_code
from oddtrick.app.scenes.scene import Scene, scene
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.commentary import Coach
from oddtrick.coach.estimates import move_name
from oddtrick.coach.speaker import Voice, seat_name
from oddtrick.coach.wording import sentences
from oddtrick.rules.deal import PLAY
from oddtrick.rules.game import Game
from oddtrick.rules.seats import Seat
from oddtrick.rules.starting import deal_record, moves_of, open_card_play, positions_of
from oddtrick.rules.view import SeatView

STOPS_HERE = "The record stops here, before the end of the deal."


class ReplayPage(Struct):
    trick: int
    texts: list[str]
    scene: Scene
    when: str | UnsetType = UNSET  # the point of the deal at which the page's move was made
    chosen: str | UnsetType = UNSET  # the move's name, if it was the seat's own and it had another
    retry: str | UnsetType = UNSET  # the code of the deal before such a move


class Replay(Struct):
    pages: list[ReplayPage]


def page_of(
    game: Game,
    coach: Coach,
    texts: Sequence[str],
    levels: Mapping[Seat, str],
    before: SeatView | None = None,
) -> ReplayPage:
    """`game` from the coach's seat. A trick finished since `before` is counted, and still shown."""
    finished = len(coach.view.past_tricks)
    held = before is not None and finished > len(before.past_tricks)
    begun = before is not None and before.phase == PLAY and not held
    shown = scene(coach, levels, held=held, open_hands=open_card_play(game).hands)
    return ReplayPage(finished + begun, list(texts), shown)


def replay(game: Game, seat: Seat) -> list[ReplayPage]:
    """Page n shows the deal after n moves. One more, if the deal is over, shows the score."""
    positions = positions_of(game)
    dealt = coach_for(positions[0].view(seat)).dealt()
    pages = [first_page(positions[0], seat, f"The deal, with you as {seat_name(seat)}.", dealt)]
    pages += pages_between(positions, seat)
    for before, play, page in zip(positions, moves_of(game), pages[1:], strict=False):
        if play.seat == seat and len(before.legal_moves) > 1:
            page.chosen = move_name(coach_for(before.view(seat)), play.move)
            page.retry = write_code(deal_record(before))
    if not game.deal_over:
        pages[-1].texts.append(STOPS_HERE)
        return pages
    last = page_of(game, coach_for(game.view(seat)), [], {})
    return [*pages, _with_status(last, "The deal is over.")]


def first_page(game: Game, seat: Seat, status: str, text: str) -> ReplayPage:
    """Wherever in the deal `game` stands, the pages that follow start from it."""
    page = page_of(game, coach_for(game.view(seat)), [text], {})
    return _with_status(replace(page, trick=0), status)


def pages_between(positions: Sequence[Game], seat: Seat) -> list[ReplayPage]:
    """A page for each move that leads from one position to the next."""
    pages = []
    for earlier, game in pairwise(positions):
        before, coach = earlier.view(seat), coach_for(game.view(seat))
        remarks = [remark.text for remark in coach.remarks(before) if remark.kind != "cheer"]
        if game.turn and not remarks:
            remarks = [sentences(f"{coach.whose(game.turn)} turn is next")]
        page = replace(page_of(game, coach, remarks, {}, before), when=coach.moment(before))
        voice = Voice.YOU if earlier.turn == seat else Voice.BY_NAME
        pages.append(_with_status(page, describe_move(earlier, game, voice)))
    return pages


def describe_move(before: Game, after: Game, voice: Voice) -> str:
    """With every hand open, even a face-down move is told as its maker saw it."""
    assert before.turn
    return coach_for(after.view(before.turn), voice).announcement(before.view(before.turn))


def _with_status(page: ReplayPage, status: str) -> ReplayPage:
    """The status line says what has just happened, since nobody here is waited for."""
    page.scene.status, page.scene.my_turn = status, False
    return page

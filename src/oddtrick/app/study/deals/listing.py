"""A file's deals, a page at a time. Only those on the page are made into games."""

from bisect import bisect_left
from typing import NamedTuple

from oddtrick.app.deal_codes import write_code
from oddtrick.app.scenes.scene import Json
from oddtrick.app.study.deals.diagram import hands
from oddtrick.app.study.deals.entry import enterable_games
from oddtrick.app.study.deals.saving import seating
from oddtrick.app.study.deals.sheet import onlooker
from oddtrick.coach.wording import counted, plural, sentences
from oddtrick.notation.deals import right_of
from oddtrick.notation.reading import Deals, FileDeal
from oddtrick.rules.cards import NO_TRUMPS
from oddtrick.rules.errors import OddtrickError, quoted
from oddtrick.rules.game import Game
from oddtrick.rules.starting import deal_record, deals_of

PAGE_SIZE = 40
LONGEST_CODE = 60_000  # it has to fit in a request's body
TOO_LONG = "This game is too long to open whole. Each deal opens by itself, with the score so far."


class Page(NamedTuple):
    start: int = 1  # games are numbered as the file's problems number them
    trumps: str | None = None  # for game `start`, in place of the file's
    leader: str | None = None  # likewise


def listing(deals: Deals, page: Page) -> Json:
    saved = deals.saved_game
    whole = saved and _saved_game(saved)
    numbers = [1] if whole else [deal.number for deal in deals]
    first, last = bisect_left(numbers, page.start), max(numbers, default=1)
    if not 1 <= page.start <= last:
        choice = f"choose from 1 to {last}" if last > 1 else "the file has only one"
        raise OddtrickError(f"There is no game {quoted(page.start)}: {choice}.")
    end = first + PAGE_SIZE
    problems = [TOO_LONG] if saved and not whole else list(deals.problems)
    try:
        seated = seating(
            tuple(deals[0].hands) if deals else (), deals.saved_seat, deals.saved_levels
        )
    except OddtrickError as error:
        seated = {}
        problems.append(f"The saved seat and levels are not used. {error}")
    return {
        "count": len(numbers),
        "earlier": numbers[max(first - PAGE_SIZE, 0)] if first else None,
        "later": numbers[end] if end < len(numbers) else None,
        "last": last,
        "saved": saved is not None,
        "deals": [whole] if whole else [_row(deal, page) for deal in deals[first:end]],
        "problems": problems,
        **seated,
    }


def _saved_game(match: Game) -> Json | None:
    code, title = write_code(match.record()), onlooker(match).LISTING.title
    about = sentences(f"a saved game of {counted(len(deals_of(match)), 'deal')}")
    row = {"number": 1, "title": title, "about": about, "notes": [], "deal": code}
    return row if len(code) <= LONGEST_CODE else None


def _row(deal: FileDeal, page: Page) -> Json:
    row = {"number": deal.number, "title": deal.title, "about": _about(deal), "notes": []}
    trumps, leader = (page.trumps, page.leader) if deal.number == page.start else (None, None)
    if deal.needs_trumps and trumps is None and all(deal.hands.values()):
        return row | {"question": {"hands": hands(deal.hands, None), "leader": deal.leader}}
    try:
        game, notes = deal.replay(trumps, leader)
    except OddtrickError as error:
        return row | {"refusal": str(error)} | _to_complete(deal)
    return row | {"deal": write_code(deal_record(game)), "notes": [*deal.problems, *notes]}


def _to_complete(deal: FileDeal) -> Json:
    """What the player can finish by entering the hands that the file leaves out."""
    entry = enterable_games().get(deal.variant)
    # A game whose trumps come from its auction would lose that too.
    if all(deal.hands.values()) or not (entry and entry["trumps"] and deal.leader):
        return {}
    dealer = right_of(deal.leader)
    given = {"game": deal.variant, "dealer": dealer, "trumps": deal.trumps or ""}
    return {"incomplete": given | {"hands": hands(deal.hands, dealer), "played": len(deal.plays)}}


def _about(deal: FileDeal) -> str:
    trumps = "no trumps" if deal.trumps == NO_TRUMPS else f"{plural(deal.trumps)} are trumps"
    known = sum(map(bool, deal.hands.values()))
    return sentences(
        f"only {counted(known, 'hand')} given" if known < len(deal.hands) else "",
        trumps if deal.trumps else "trumps are not given",
        f"{counted(len(deal.plays), 'card')} played" if deal.plays else "",
    )

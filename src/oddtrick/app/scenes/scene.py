"""Everything that the page draws at one moment, made from one seat's view or the public one.

Any text may hold `[[plain|club]]` wordings.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Literal, TypeAlias

from msgspec import UNSET, Struct, UnsetType

from oddtrick.app.levels import label
from oddtrick.app.scenes.result import DealResult, deal_result
from oddtrick.bots.claims import result_is_certain
from oddtrick.coach.commentary import Coach
from oddtrick.coach.labels import TRUMPS_PLAYED, Gauge
from oddtrick.coach.moments import Moment
from oddtrick.coach.speaker import seat_name
from oddtrick.coach.wording import sentences
from oddtrick.rules.cards import Card, Cards, Move, Suit, is_card
from oddtrick.rules.deal import OVER, PLAY
from oddtrick.rules.seats import Seat, clockwise_from
from oddtrick.rules.tricks import CardOrder, Play
from oddtrick.rules.view import SeatView

FAN = ("S", "H", "C", "D")  # black and red by turns, so that neighbouring suits stand apart


class OpenCard(Struct):
    card: Card
    suit: Suit | None
    trump: bool


class HandCard(OpenCard):
    playable: bool
    refusal: str | None  # why it cannot be played


class PlayedCard(Struct):
    seat: Seat
    card: Card


class SceneSeat(Struct):
    seat: Seat
    side: int  # 0 for the viewer's, and the others clockwise from 1
    name: str
    role: str
    badges: list[str]
    out: bool
    cards: int
    tricks: int
    dealer: bool
    to_move: bool
    open: list[OpenCard]
    level: str  # a bot's, or empty
    shown_out: list[Suit]


class ChoiceButton(Struct):
    """For a move that is not a card."""

    move: Move
    label: str
    note: str
    group: str


class ScoreTrack(Struct):
    """How near the game is. A mark may lie beyond either end."""

    length: int
    marks: list[float]  # one for each figure of its cell, or one for the whole cell


class ScoreCell(Struct):
    topic: str
    label: str
    figures: tuple[tuple[str, str], ...]
    sides: list[int]  # whose each figure is; empty if they are nobody's
    track: ScoreTrack | None


class CardPile(Struct):
    label: str
    cards: tuple[Card | None, ...]  # None is a card face down


class LastTrick(Struct):
    plays: list[PlayedCard]
    winner: Seat


class TrackedSuit(Struct):
    suit: Suit
    gone: Cards
    unseen: int


class Scene(Struct):
    seats: list[SceneSeat]  # clockwise, from the viewer's own
    hand: list[HandCard]
    choices: list[ChoiceButton]
    in_play: bool  # false during whatever comes before the tricks
    can_play_out: bool
    my_turn: bool
    trick: list[PlayedCard]
    winner: Seat | None  # set while a finished trick lies on the table
    middle: str
    status: str
    scoreboard: list[ScoreCell]
    piles: list[CardPile]
    last_trick: LastTrick | None
    tracker: list[TrackedSuit]  # empty if the table allows none
    result: DealResult | None
    past_tricks: list[str] | UnsetType = UNSET  # in words, in an exercise


class FrameRemark(Struct):
    kind: str
    text: str


class MoveFigure(Struct):
    """The expert's estimate for a move."""

    move: Move
    text: str
    spoken: str


FrameKind: TypeAlias = Literal[
    "deal", "move", "gather", "result", "take_back", "seat", "hint", "expert"
]


class Frame(Struct):
    """One step of a table's play, which the page shows at its own pace."""

    version: int
    kind: FrameKind
    mine: bool
    when: str
    remarks: list[FrameRemark]
    scene: Scene | None  # a page that is catching up gets only the last
    announcement: str | UnsetType = UNSET
    winner: str | UnsetType | None = UNSET  # who won the trick that this move finished, in words
    regrettable: bool | UnsetType = UNSET  # the player may well want this move back
    checkable: bool | UnsetType = UNSET  # the expert may have a second opinion on it
    brisk: bool | UnsetType = UNSET  # nothing hangs on it for this player
    hint: Move | UnsetType = UNSET
    figures: list[MoveFigure] | UnsetType = UNSET  # with the expert's choice first


def scene(
    coach: Coach,
    levels: Mapping[Seat, str],
    *,
    held: bool = False,
    open_hands: Mapping[Seat, Cards] = {},
    shared: bool = False,
    tracked: bool = True,
    moments: Sequence[Moment] | None = None,
) -> Scene:
    """The table now or, if `held`, with the trick just finished still lying on it.

    `tracked` is whether the table allows the cards that have gone to be counted.
    """
    view = coach.view
    last = view.past_tricks[-1] if view.past_tricks else None
    shown = last if held else None
    plays = shown.plays if shown else view.plays
    turn = None if held else view.turn
    my_turn = coach.is_listener(turn)
    scorer = coach.before_scoring() if held else coach
    gauges = (gauge for gauge in scorer.scoreboard() if tracked or gauge.label != TRUMPS_PLAYED)
    return Scene(
        seats=[
            SceneSeat(
                seat=seat,
                side=coach.side_number(seat),
                name="You" if coach.is_listener(seat) else seat_name(seat),
                role=coach.role(seat),
                badges=scorer.badges(seat),
                out=scorer.is_out(seat),
                cards=view.hand_sizes[seat],
                tricks=view.tricks[seat],
                dealer=seat == view.dealer,
                to_move=seat == turn,
                open=_open_cards(view.order, open_hands.get(seat) or _exposed(coach, seat)),
                level=label(levels.get(seat, "")),
                shown_out=sorted(view.shown_out(seat), key=FAN.index) if tracked else [],
            )
            for seat in clockwise_from(view.seat, view.seats)
        ],
        hand=_hand(coach, my_turn),
        choices=[
            ChoiceButton(move, *coach.choice(move))
            for move in (view.legal_moves if my_turn else ())
            if not is_card(move)
        ],
        in_play=view.phase in (PLAY, OVER),
        can_play_out=not shared and my_turn and result_is_certain(view),
        my_turn=my_turn,
        trick=_played(plays),
        winner=shown.winner if shown else None,
        middle=coach.middle(plays),
        status=sentences(coach.trick_won(shown)) if shown else coach.status(),
        scoreboard=list(map(score_cell, gauges)),
        piles=[CardPile(*pile) for pile in coach.piles()],
        last_trick=LastTrick(_played(last.plays), last.winner) if last else None,
        tracker=_tracker(view) if tracked else [],
        result=None if held else deal_result(coach, moments),
    )


def score_cell(gauge: Gauge) -> ScoreCell:
    track = ScoreTrack(gauge.track.length, list(gauge.track.marks)) if gauge.track else None
    return ScoreCell(gauge.topic, gauge.label, gauge.figures, list(gauge.sides), track)


def _played(plays: tuple[Play, ...]) -> list[PlayedCard]:
    return [PlayedCard(*play) for play in plays]


def _exposed(coach: Coach, seat: Seat) -> Cards:
    return () if coach.is_listener(seat) else coach.view.exposed.get(seat, ())


def _open_cards(order: CardOrder, cards: Cards) -> list[OpenCard]:
    in_order = cards and order.sorted(cards, FAN)
    return [OpenCard(card, order.suit(card), order.is_trump(card)) for card in in_order]


def _hand(coach: Coach, my_turn: bool) -> list[HandCard]:
    view = coach.view
    choosing_a_card = my_turn and any(map(is_card, view.legal_moves))
    barred = set(view.hand).difference(view.legal_moves) if choosing_a_card else ()
    return [
        HandCard(
            card=card,
            suit=view.order.suit(card),
            trump=view.order.is_trump(card),
            playable=choosing_a_card and card not in barred,
            refusal=coach.why_unplayable(card) if card in barred else None,
        )
        for card in view.order.sorted(view.hand, FAN)
    ]


def _tracker(view: SeatView) -> list[TrackedSuit]:
    return [
        TrackedSuit(suit, gone, len(view.order.of_suit(view.unseen, suit)))
        for suit, gone in zip(FAN, _by_suit(view.order, view.gone), strict=True)
    ]


@lru_cache(64)  # at a move, every seat's scene asks the same
def _by_suit(order: CardOrder, cards: frozenset[Card]) -> tuple[Cards, ...]:
    return tuple(order.sorted(order.of_suit(cards, suit)) for suit in FAN)

"""Every way to come by a `Game`. With `game.py`, this alone handles a game's hidden parts."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from oddtrick.rules.base import Rules
from oddtrick.rules.card_play import CardPlay, Terms
from oddtrick.rules.cards import Card
from oddtrick.rules.chance import Chance, parse_seed
from oddtrick.rules.deal import OVER, PLAY
from oddtrick.rules.errors import OddtrickError, quoted
from oddtrick.rules.game import Game, Match
from oddtrick.rules.record_format import (
    FORMAT,
    as_list,
    as_mapping,
    read_layout,
    read_standing,
    write_layout,
    write_record,
)
from oddtrick.rules.registry import game_named, rules_for, rules_of
from oddtrick.rules.seats import Seat
from oddtrick.rules.standing import Tally
from oddtrick.rules.tricks import Play
from oddtrick.rules.view import SeatView, checked_view


def new_game(game: str = "classic", *, seed: int | None = None, **options: Any) -> Game:
    """A match with its first deal dealt. The same seed always gives the same deals."""
    return shuffled_game(game, options, seed)


def shuffled_game(game: object, options: object, seed: object) -> Game:
    """`new_game`, for options from outside, where `seed` is not one of them."""
    rules = rules_for(game, options)
    match = Match(rules, parse_seed(seed), rules.first_standing())
    cuts = match.cut()
    return match.shuffle(rules.first_dealer(cuts), cuts)


def dealt_by(rules: Rules, dealer: Seat, seed: int, deals: int) -> Game:
    """A match at no score, with a chosen dealer and no cut, as if `deals` had gone before."""
    return Match(rules, seed, rules.first_standing()._replace(deals=deals)).shuffle(dealer, ())


def from_deal(
    game: str,
    hands: Mapping[Seat, Iterable[Card]],
    *,
    dealer: Seat | None = None,
    turn_up: Card | None = None,
    trumps: str | None = None,
    stock: Iterable[Card] | None = None,
    scores: Mapping[Seat, float] | None = None,
    seed: int | None = None,
    **options: Any,
) -> Game:
    """A match that starts with chosen cards. Short, equal hands make an ending."""
    implied = game_named(game).options_implied_by(as_mapping(hands, "hands"))
    rules = rules_for(game, implied | options)
    standing = read_standing(rules, {} if scores is None else {"scores": scores})
    cards = {
        "dealer": rules.first_dealer() if dealer is None else dealer,
        "hands": hands,
        "stock": stock,
        "turn_up": turn_up,
        "trumps": trumps,
    }
    return Match(rules, parse_seed(seed), standing).deal(read_layout(rules, standing, cards))


def from_record(record: Mapping[str, Any]) -> Game:
    """The game that `Game.record` wrote, with every move checked."""
    match, game = recorded_match(record), None
    for number, deal in enumerate(as_list(record.get("deals"), "A record's deals"), 1):
        game = recorded_deal(match, game, deal, number)
    if game is None:
        raise OddtrickError("A record must hold at least one deal.")
    return game


def recorded_match(record: object) -> Match:
    """A record's match, before its first deal."""
    fields = as_mapping(record, "A record")
    if type(fields.get("format")) is not int or fields["format"] != FORMAT:
        raise OddtrickError(
            f"This Oddtrick reads records of format {FORMAT}, "
            f"but this one's format is {quoted(fields.get('format'))}."
        )
    if fields.get("game") is None:
        raise OddtrickError('This is not the record of a game: it has no "game".')
    rules = rules_for(fields["game"], fields.get("options", {}))
    standing = read_standing(rules, fields.get("start", {}))
    return Match(rules, parse_seed(fields.get("seed")), standing)


def recorded_deal(match: Match, previous: Game | None, deal: Any, number: int) -> Game:
    """One of a record's deals, played after `previous` or else at the start of `match`."""
    with _located(f"deal {number}"):
        if previous is None:
            game = match.deal(read_layout(match.rules, match.opening, deal))
        else:
            game = with_next_deal(previous, deal)
        moves = as_list(deal.get("moves", []), "The moves")
    for count, move in enumerate(moves, 1):
        with _located(f"deal {number}, move {count} ({quoted(move)})"):
            game = game.play(move)
    return game


@contextmanager
def _located(place: str) -> Iterator[None]:
    try:
        yield
    except OddtrickError as error:
        raise type(error)(f"The record fails at {place}: {error}") from None


def sample(view: SeatView, seed: int | None = None) -> Game:
    """A game that the view's seat cannot tell from the real one."""
    view, seed = checked_view(view), parse_seed(seed)
    rules = rules_of(view)
    layout, moves = rules.imagine(view, Chance(seed, "sample"))
    game = Match(rules, seed, view.opening).deal(layout)
    for move in moves:
        game = game.play(move)
    return game


def public_view(game: Game) -> SeatView:
    """What an onlooker may know. Its `seat` says only from which side the table is seen."""
    rules, deal = game._match.rules, game._deal
    return game._view(
        rules.seats[0],
        hand=(),
        legal_moves=(),
        set_aside=rules.public_set_aside(deal),
        history=rules.public_history(deal),
        details=rules.public_details(deal),
    )


def seen_card_play(view: SeatView) -> CardPlay:
    """The card play as one seat knows it."""
    played = {seat for seat, _ in view.played}
    seats = tuple(seat for seat in view.seats if view.hand_sizes[seat] or seat in played)
    sides = tuple(side for side in view.sides if side[0] in seats)
    if view.phase != PLAY:
        stage = "the deal is over" if view.phase == OVER else "the card play has not begun"
        terms = Terms(obstacle=stage)
    else:
        terms = rules_of(view).terms(view)
    if len(sides) > 2 and not terms.obstacle:
        terms = terms._replace(obstacle=f"{len(sides)} players are each playing for themselves")
    seen = {view.seat: view.hand, **view.exposed}
    hands = {seat: hand for seat, hand in seen.items() if len(hand) == view.hand_sizes[seat]}
    play = CardPlay(seats, sides, view.order, terms, view.turn, view.plays, hands, view.hand_sizes)
    return play._replace(past_tricks=view.past_tricks, still_to_play=view.still_to_play)


def open_card_play(game: Game) -> CardPlay:
    """The card play with every hand face up."""
    play = seen_card_play(game.view(game.seats[0]))
    return play._replace(hands={seat: game._deal.hands[seat] for seat in play.seats})


def cards_dealt(game: Game) -> dict[str, Any]:
    """The current deal's layout, as a record spells it."""
    return write_layout(game._deal.layout)


def tally_of(game: Game) -> Tally:
    """What a finished deal was scored from."""
    return game._match.rules.tally(game._deal)


def with_next_deal(game: Game, cards: object) -> Game:
    """`next_deal`, with cards that are already known."""
    match, dealer = game._following()
    layout = read_layout(match.rules, match.opening, cards)
    if layout.dealer != dealer:
        raise OddtrickError(f"It is {dealer}'s turn to deal, not {layout.dealer}'s.")
    return match.deal(layout)


def with_other_cards(game: Game, cards: object) -> Game:
    """The current deal abandoned for one whose cards are already known."""
    return game._match.deal(read_layout(game._match.rules, game._match.opening, cards))


def reshuffled(game: Game, seed: int | None) -> Game:
    """The current deal abandoned, and dealt afresh by the same dealer at the same score."""
    return game._match._replace(seed=seed).shuffle(game.dealer, game._deal.layout.cuts)


def same_cards_record(game: Game) -> dict[str, Any]:
    """A record of the current deal alone: unplayed, at no score, and with no seed."""
    rules, _, opening, _ = game._match
    return write_record(
        rules, None, rules.standing_to_share(opening), [game._deal._replace(log=())]
    )


def deal_record(game: Game) -> dict[str, Any]:
    """A record of the current deal alone: as played so far, at its real score, with no seed."""
    rules, _, opening, _ = game._match
    return write_record(rules, None, opening, [game._deal])


def deals_of(game: Game) -> list[Game]:
    """Each deal of the match, as far as it was played."""
    return [*game._match.earlier, game]


def positions_of(game: Game) -> list[Game]:
    """The current deal before each of its moves, and then as it stands."""
    positions = [game._match.deal(game._deal.layout)]
    for _, move in game._deal.log:
        positions.append(positions[-1].play(move))
    return positions


def moves_of(game: Game) -> tuple[Play, ...]:
    """Every move of the current deal, face-down ones included."""
    return game._deal.log

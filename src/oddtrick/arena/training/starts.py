"""The positions from which a game's networks learn: those that real auctions lead to."""

from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import count, islice
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from oddtrick.arena.training.recipes import Recipe
from oddtrick.bots.expert.reading import Reading, card_play
from oddtrick.bots.expert.trials import coded
from oddtrick.bots.simple_bots import ClubBot, SteadyBot
from oddtrick.engine.learning.playouts.dealing import CALLED, PASSED, SILENT, START, Start
from oddtrick.engine.playouts.coding import Floats, as_bits, codes_of
from oddtrick.engine.playouts.position import MOST_TRICKS
from oddtrick.engine.playouts.setting import set_up
from oddtrick.rules.card_play import CardPlay
from oddtrick.rules.cards import PASS, is_card
from oddtrick.rules.deal import BIDDING, NAMING
from oddtrick.rules.game import Game
from oddtrick.rules.starting import cards_dealt, new_game, public_view
from oddtrick.rules.view import SeatView

Random = np.random.Generator

_STEADY_CALLS, _BOLDER_CALLS = 0.3, 0.12  # shares; the other calls are `club`'s
_EVENNESS = 0.4  # at 0 a kind of contract is met as often as it is bid, and at 1 all are alike


class Pool(NamedTuple):
    starts: NDArray[Any]  # of START; the first `played` have `club`'s moves
    played: int
    shares: Floats  # running totals of how often each is to be met

    def draw(self, number: int, random: Random) -> NDArray[Any]:
        tickets = random.random(number) * self.shares[-1]
        drawn: NDArray[Any] = self.starts[self.shares.searchsorted(tickets)]
        return drawn


def pool_of(game: str, recipe: Recipe, reading: Reading, scale: float, random: Random) -> Pool:
    played, unplayed = (int(np.ceil(usual * scale)) for usual in (recipe.played, recipe.auctions))
    starts, kinds = np.zeros(played + unplayed, START), list[Hashable]()
    for is_played, number in ((True, played), (False, unplayed)):
        for start, moves in islice(_deals(game, recipe, is_played, random), number):
            record = starts[len(kinds)]
            record["moves"][: len(moves)] = moves
            play = _fill(record, start, reading)
            terms = play.terms
            kinds.append((not start.trumps, terms.goal, terms.target, terms.exact, terms.exposes))
    counts = Counter(kinds)
    return Pool(starts, played, np.cumsum([counts[kind] ** -_EVENNESS for kind in kinds]))


def _deals(
    name: str, recipe: Recipe, is_played: bool, random: Random
) -> Iterator[tuple[Game, list[int]]]:
    """Each deal once its calls are made, and `club`'s moves from there if it is to be played."""
    club = ClubBot()
    for number in count():
        options = recipe.options[number % len(recipe.options)]
        game = new_game(name, seed=int(random.integers(2**32, 2**62)), **options)
        for _ in range(recipe.deals_a_game if is_played else 1):
            start = game = _after_calls(game, recipe, random)
            moves = []
            while is_played and game.turn:
                view = game.view(game.turn)
                move = club.advise(view).move
                moves.append(coded(view, move))
                game = game.play(move)
            if start.turn:
                yield start, moves
            if game.turn or game.winners:
                break
            game = game.next_deal()


def _after_calls(game: Game, recipe: Recipe, random: Random) -> Game:
    while game.turn and (view := game.view(game.turn)).phase in (BIDDING, NAMING):
        call = (SteadyBot() if random.random() < _STEADY_CALLS else ClubBot()).advise(view).move
        bolder = [each for each in recipe.bolder.get(call, ()) if each in view.legal_moves]
        if bolder and random.random() < _BOLDER_CALLS:
            call = bolder[random.integers(len(bolder))]
        game = game.play(call)
    return game


def _fill(start: Start, game: Game, reading: Reading) -> CardPlay:
    assert game.turn
    view, dealt = game.view(game.turn), cards_dealt(game)
    play, position = card_play(view), start["position"]
    start["position"] = set_up(play, reading.clues(view))[0]
    spare = [card for card in dealt.get("stock", ()) if card != view.turn_up]
    if play.terms.drawing:
        _, *spare = spare
        position["stock"][: len(spare)] = [codes_of(play.order)[card] for card in spare[::-1]]
    holdings = (*(dealt["hands"][seat] for seat in play.seats), spare)
    start["deal"][: len(holdings)] = [as_bits(cards, play.order) for cards in holdings]
    start["said"] = SILENT
    for seat, call in public_view(game).history:
        place, said = play.seats.index(seat), PASSED if call == PASS or is_card(call) else CALLED
        start["said"][place] = max(start["said"][place], said)
    for side in play.sides:
        _set_aim(start, game.view(side[0]), play, reading)
    return play


def _set_aim(start: Start, view: SeatView, play: CardPlay, reading: Reading) -> None:
    """For the view's side. Where one takes what the other does not, one verdict serves both."""
    aim, position = reading.aim(view, play), start["position"]
    counted, worths = min(map(play.seats.index, aim.side)), aim.worths
    if position["zero_sum"] and counted:
        counted, worths = 0, worths[position["scoring_from"] :: -1]
    own = [play.seats.index(seat) for seat in view.side_of(view.seat)]
    start["counted"][own] = counted
    start["aims"][own, : min(len(worths), MOST_TRICKS + 1)] = worths
    start["judged"] |= 1 << (0 if position["zero_sum"] else min(own))

"""Small random endings of every two-sided game and contract, and a plain search of them."""

import random

import oddtrick
from oddtrick.rules.cards import JOKERS, PACK
from oddtrick.rules.starting import open_card_play
from tests.support.positions import play

# The game, its options, and the moves that lead to the card play. A star is a random move.
CONTRACTS = {
    "classic": ("classic", {"trumps": "H"}, ""),
    "classic no-trump": ("classic", {"trumps": "NT"}, ""),
    "german": ("german", {}, "* *"),
    "knockout for two": ("knockout", {"trumps": "D"}, ""),
    "prop and cop, opposite": ("solo", {"trumps": "S"}, "prop pass cop pass"),
    "prop and cop, side by side": ("solo", {"trumps": "S"}, "prop cop pass pass"),
    "solo": ("solo", {"trumps": "C"}, "pass solo pass pass"),
    "abundance": ("solo", {"trumps": "C"}, "abundance pass pass pass trumps:H"),
    "misère": ("solo", {"trumps": "C"}, "pass pass misere pass"),
    "misère ouverte": ("solo", {"trumps": "C"}, "misere_ouverte pass pass pass"),
    "slam": ("solo", {"trumps": "C"}, "slam pass pass pass"),
    "slam in trumps": (
        "solo",
        {"trumps": "C", "slam_trumps": "named"},
        "slam pass pass pass trumps:S",
    ),
    "uptown": ("bid", {}, "4up pass pass pass *"),
    "downtown": ("bid", {}, "4down pass pass pass *"),
    "downtown, ace low": ("bid", {"downtown_ace_high": False}, "4down pass pass pass *"),
    "no-trump with jokers": ("bid", {}, "4nt pass pass pass *"),
    "jokers must be shed": ("bid", {"no_trump_joker_must_be_played": True}, "4nt pass pass pass *"),
    "minnesota high": ("minnesota", {}, "black * * *"),
    "minnesota low": ("minnesota", {}, "red red red red"),
}
SEATS = {"german": ("N", "S"), "knockout": ("P1", "P2")}
COLOURS = {"black": "SC", "red": "HD"}


def ending(contract, size, seed):
    """The first lead of an ending with `size` cards in each hand."""
    name, options, moves = CONTRACTS[contract]
    chance, seats = random.Random(seed), SEATS.get(name, "NESW")
    while True:
        jokers = list(JOKERS) if name == "bid" else []
        pack = chance.sample(PACK, len(PACK))
        count = size * len(seats)
        dealt = chance.sample(jokers + pack[: count - len(jokers)], count)
        hands = {seat: dealt[at :: len(seats)] for at, seat in enumerate(seats)}
        stock = {"stock": pack[-2:]} if name == "german" else {}
        game = oddtrick.from_deal(name, hands, dealer=chance.choice(seats), **stock | options)
        for move in moves.split():
            if move == "*" or move in COLOURS:
                fitting = [m for m in game.legal_moves if move == "*" or m[0] in COLOURS[move]]
                if not fitting:
                    break
                move = chance.choice(fitting)
            game = play(game, move)
        else:
            return game


def slow_deal():
    """A low deal of Minnesota whist that takes millions of nodes to solve."""
    game = oddtrick.new_game("minnesota", seed=1_000_003)
    for _ in game.seats:
        game = game.play(next(card for card in game.legal_moves if card[0] in COLOURS["red"]))
    return game


def brute_force(game, low):
    """What `solve` should give, by trying every card. With `low`, both sides want few tricks."""
    sides, known = open_card_play(game).sides, {}

    def after(game, card):
        """Each side's tricks from here on."""
        later = game.play(card)
        won = [sum(later.tricks[seat] - game.tricks[seat] for seat in side) for side in sides]
        return [now + then for now, then in zip(won, best(later), strict=True)]

    def best(game):
        if game.deal_over:
            return [0, 0]
        view = game.view(game.turn)
        key = (game.turn, view.trick, frozenset(card for _, card in view.played))
        if key not in known:
            us = game.turn in sides[1]
            outcomes = [after(game, card) for card in game.legal_moves]
            known[key] = (min if low else max)(outcomes, key=lambda won: won[us] - won[not us])
        return known[key]

    return {card: after(game, card)[game.turn in sides[1]] for card in game.legal_moves}

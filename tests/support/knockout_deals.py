"""Deals of Knockout whist with chosen cards. Player 1 is the seat under test."""

import oddtrick
from oddtrick.games.knockout.rules import BLIND_DOG, DOG
from oddtrick.rules.cards import RANKS
from tests.support.positions import cards, play


def by_seat(values):
    return {f"P{number}": value for number, value in enumerate(values, 1)}


def first_deal(text, trumps="S", **settings):
    return oddtrick.from_deal(
        "knockout", by_seat(map(cards, text.split())), trumps=trumps, **settings
    )


def later_deal(text, moves="", *, dogs="", blind="", dealer=None, chooser=None, **options):
    """A second deal, in which the last full hand names trumps unless a `chooser` is given."""
    hands = by_seat(map(cards, text.split()))
    dog = dict.fromkeys(dogs.split(), DOG) | dict.fromkeys(blind.split(), BLIND_DOG)
    chooser = chooser or [seat for seat in hands if hands[seat] and seat not in dog][-1]
    counters = {
        "cards": {seat: len(hand) for seat, hand in hands.items()},
        "dog": dog,
        "last_tricks": {chooser: 3},
        "dogs_lives": dict.fromkeys(dog, 1),
    }
    lives = {"dogs_life": bool(dog), "blind_dogs_life": bool(blind)}
    record = {
        "format": 1,
        "game": "knockout",
        "seed": 0,
        "options": {"players": len(hands)} | lives | options,
        "start": {"deals": 1, "counters": counters},
        "deals": [{"dealer": dealer or list(hands)[-1], "hands": hands}],
    }
    return play(oddtrick.from_record(record), moves)


def finished_with(*tricks, dealer=None, seed=0, **options):
    """A first deal, played out so that each of up to four seats wins the given number."""
    winners = [seat for seat, won in by_seat(tricks).items() for _ in range(won)]
    # Trick by trick, the winner plays the highest card of a suit that everyone follows.
    packs = {suit: list(RANKS) for suit in "SHDC"}
    hands = by_seat([] for _ in tricks)
    for number, winner in enumerate(winners):
        suit = "SHDC"[number % 4]
        for seat, hand in hands.items():
            hand.append(suit + packs[suit].pop(-1 if seat == winner else 0))
    game = oddtrick.from_deal("knockout", hands, trumps="S", dealer=dealer, seed=seed, **options)
    while not game.deal_over:
        game = game.play(hands[game.turn][sum(game.tricks.values())])
    return game

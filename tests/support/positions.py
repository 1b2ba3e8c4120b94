"""Positions written as text, and games played out, for every test to share."""

import random

import oddtrick
from oddtrick.rules.cards import PACK

SEATS = "NESW"


def cards(dotted):
    """`AK.2..` is ♠A ♠K ♥2. Jokers follow a plus: `AK.2..+BJ`."""
    suits, *jokers = dotted.split("+")
    held = zip("SHDC", suits.split("."), strict=True)
    return [suit + rank for suit, ranks in held for rank in ranks.strip("-")] + jokers


def hands(text, seats=SEATS):
    return dict(zip(seats, map(cards, text.split()), strict=True))


# South holds every trump, when they are spades.
SEVEN_TRUMPS = hands(".AKQJT98.. ..AKQJT98. AKQJT98... ...AKQJT98")
# After a low heart to East's queen, South wins both tricks with the ace, or neither by ducking.
TWO_WINNERS = oddtrick.from_deal(
    "classic", hands(".43.. .Q.2. .A2.. .5.3."), dealer="S", trumps="S"
)


def play(game, moves):
    for move in moves.split():
        game = game.play(move)
    return game


def south_to_play(hand, table="", gone="", trumps="S"):
    """A classic ending in which South holds `hand`, and `table` has been played to the trick.

    Every card above South's or the table's lowest of a suit is dealt, unless it is `gone`,
    as far as the three other hands have room for them, highest first.
    """
    hand, table, gone = hand.split(), table.split(), gone.split()
    others = "WNE"
    earlier = others[len(others) - len(table) :]
    dealt = {"S": hand} | {seat: [] for seat in others}
    for seat, card in zip(earlier, table, strict=True):
        dealt[seat].append(card)
    main_suit = (table or hand)[0][0]
    spare = [card for card in PACK if card not in hand + table + gone]
    spare.sort(key=lambda card: (card[0] != main_suit, PACK.index(card) % 13))
    for seat in others:
        void = table and dealt[seat] and dealt[seat][0][0] != main_suit
        while len(dealt[seat]) < len(hand):
            card = next(card for card in spare if not (void and card[0] == main_suit))
            spare.remove(card)
            dealt[seat].append(card)
    dealer = SEATS[SEATS.index((earlier + "S")[0]) - 1]
    return play(oddtrick.from_deal("classic", dealt, dealer=dealer, trumps=trumps), " ".join(table))


def positions(game, seed=0, steady=0.0):
    """Each position of a deal, with moves at random or, for the share `steady`, by that bot."""
    chance = random.Random(seed)
    yield game
    while not game.deal_over:
        if chance.random() < steady:
            game = game.play(oddtrick.bot("steady").advise(game.view(game.turn)).move)
        else:
            game = game.play(chance.choice(game.legal_moves))
        yield game


def play_out(game, seed=0, steady=0.0):
    *_, last = positions(game, seed, steady)
    return last

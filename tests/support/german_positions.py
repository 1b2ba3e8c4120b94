"""German whist positions in which spades are trumps."""

import oddtrick
from tests.support.positions import cards, play

ALL_26, FREE = {"scoring": "all_26"}, {"free_play_in_phase_one": True}


def south_to_play(south, north, prize=None, led="", **options):
    """South's view, with these hands and `prize` face up, or else no stock.

    A first trick goes to the leader, whose first card is the trump that was turned up.
    """
    held = {"S": cards(south), "N": cards(north)}
    leader, other = "NS" if led else "SN"
    stock = [held[leader].pop(0), held[other].pop(0), *([prize, "C7"] if prize else [])]
    dealt = {leader: [*held[leader], "D8"], other: [*held[other], "D7"]}
    game = oddtrick.from_deal("german", dealt, dealer=other, stock=stock, **options)
    assert game.trumps == "S"
    return play(game, f"D8 D7 {led}").view("S")

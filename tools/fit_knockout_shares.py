"""Measure what naming trumps is worth in Knockout whist, and print it beside the shipped numbers.

In games between four `steady` players, it is how often the one who names trumps goes on to win the
game, as a multiple of how often each other player in that deal does.
"""

from collections import defaultdict

from oddtrick.games.knockout.expert import CHOOSERS_SHARE
from oddtrick.games.knockout.rules import Field
from tools.fitting import deals_wanted, moves_made

if __name__ == "__main__":
    wins: dict[int, float] = defaultdict(float)  # by the cards in a hand
    rivals_wins: dict[int, float] = defaultdict(float)
    fields: dict[int, Field] = {}  # of the game in progress
    for game, _, after in moves_made("knockout", ("steady",), deals_wanted(__doc__, 5000)):
        field: Field = game.view(game.turn or game.dealer).details
        if field.chooser:
            fields[field.size] = field
        if after.winners:
            for size, field in fields.items():
                if field.chooser in after.winners:
                    wins[size] += 1
                else:
                    rivals_wins[size] += 1 / (len(field.players) - 1)
            fields.clear()
    for size, rivals in sorted(rivals_wins.items()):
        fitted, shipped = wins[size] / rivals, CHOOSERS_SHARE[size]
        print(f"CHOOSERS_SHARE[{size}]: fitted {fitted:.1f}, shipped {shipped}")

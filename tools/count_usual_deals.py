"""Count how deals between `club` players come out, and write each game's usual_deals.json.

From these, the expert works out its chance of winning a game from any score.
"""

import json
from collections import Counter
from importlib.resources import files
from pathlib import Path
from typing import Any

import oddtrick
from oddtrick.bots.expert.match_chances import USUAL_DEALS
from oddtrick.rules.registry import GAMES, rules_of
from oddtrick.rules.seats import clockwise_from
from oddtrick.rules.starting import tally_of
from tools.fitting import deals_wanted

# The options under which deals are tallied differently. The last that fits a table is used.
VARIANTS: dict[str, list[dict[str, Any]]] = {
    "classic": [{}, {"honours": True}],
    "solo": [{}],
    "german": [{}, {"scoring": "all_26"}],
    "bid": [{}],
    "minnesota": [{}],
}


def tallied(name: str, options: dict[str, Any], seed: int) -> str | None:
    """As JSON, by side, and turned so that the bidder sits first. None if it was thrown in."""
    game, club = oddtrick.new_game(name, seed=seed, **options), oddtrick.bot("club")
    while game.turn:
        game = game.play(club.advise(game.view(game.turn)).move)
    view, tally = game.view(game.dealer), tally_of(game)
    if not view.past_tricks:
        return None
    first = next(iter(tally.bids), max(view.sides, key=tally.tricks_of)[0])
    in_turn = clockwise_from(first, view.seats)
    moved = dict(zip(in_turn, rules_of(view).seats, strict=True))
    leaders = {min(side, key=in_turn.index): side for side in view.sides}
    tricks = {moved[seat]: tally.tricks_of(side) for seat, side in leaders.items()}
    honours = {
        moved[seat]: sum(tally.honours[each] for each in side)
        for seat, side in leaders.items()
        if options.get("honours")
    }
    bids = {moved[seat]: bid for seat, bid in tally.bids.items()}
    return json.dumps([tricks, bids, honours], sort_keys=True)


def text_for(name: str, deals: int) -> str:
    """For each variant its options, and a line for each tally: its count, and then its fields."""
    variants = []
    for options in VARIANTS[name]:
        counts = Counter(filter(None, (tallied(name, options, seed) for seed in range(deals))))
        lines = ",\n".join(f"  [{count}, {tally[1:]}" for tally, count in counts.most_common())
        variants.append(f"[{json.dumps(options)}, [\n{lines}\n]]")
    return f"[{', '.join(variants)}]\n"


if __name__ == "__main__":
    wanted = deals_wanted(__doc__, 600)
    for game_name in VARIANTS:
        file = Path(str(files(GAMES[game_name].package)), USUAL_DEALS)
        file.write_text(text_for(game_name, wanted), "utf-8", newline="\n")
        print(file)

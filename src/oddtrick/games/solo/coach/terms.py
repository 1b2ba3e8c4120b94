"""Solo's bids and house rules, by name."""

from oddtrick.coach.listing import HouseRule, Listing, Preset
from oddtrick.coach.wording import TRICK
from oddtrick.games.solo.rules import CONTRACTS, MISERES, SLAM, is_exact
from oddtrick.rules.cards import Move
from oddtrick.rules.options import Options

BID_NAMES = {
    "pass": "pass",
    "prop": "prop",
    "cop": "cop",
    "solo": "solo",
    "misere": "misère",
    "abundance": "abundance",
    "abundance_in_trumps": "abundance in trumps",
    "misere_ouverte": "misère ouverte",
    "slam": "slam",
}

LISTING = Listing(
    title="Solo whist",
    summary="Bid to play alone or with a partner for one deal, or even to win nothing at all.",
    players=(4, 4),
    minutes=30,
    difficulty="hard",
    presets=(
        Preset("Standard", "Eight deals. If everyone passes, the next player deals.", {}),
        Preset("Quick game", "Four deals, with the standard rules.", {"deals": 4}),
        Preset(
            "Old style",
            f"A slam has trumps, and each {TRICK} over or short is worth a sixth of a point.",
            {"slam_trumps": "named", "overtrick_value": 1 / 6},
        ),
        Preset(
            "Play every deal",
            f"If everyone passes, whoever wins the last {TRICK} pays.",
            {"all_pass": "general_misere"},
        ),
    ),
    house_rules={
        "deals": HouseRule("Deals to play (a house rule)"),
        "solo_target": HouseRule(
            "Solo and abundance need",
            {"at_least": "at least 5 and 9", "exact": "exactly 5 and 9"},
        ),
        "slam_trumps": HouseRule(
            "Trumps in a slam", {"none": "none", "named": "the bidder names them"}
        ),
        "overtrick_value": HouseRule(
            f"Points for each {TRICK} over or short",
            {0: "none", 1 / 6: "a sixth", 0.25: "a quarter", 0.5: "a half", 1: "one"},
        ),
        "all_pass": HouseRule(
            "If everyone passes",
            {
                "redeal": "the next player deals",
                "general_misere": f"whoever wins the last {TRICK} pays",
            },
        ),
    },
)


def target(bid: Move, options: Options) -> str:
    """How many tricks the bid needs: at least 5."""
    tricks = CONTRACTS[bid].tricks
    if bid in MISERES:
        return "no"
    if bid == SLAM:
        return f"all {tricks}"
    return f"{'exactly' if is_exact(bid, options) else 'at least'} {tricks}"

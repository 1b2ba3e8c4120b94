"""What each game's networks are trained on, and for how long. Classic whist has its own stages."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from oddtrick.rules.cards import Move

USUAL: dict[str, Any] = {}


class Recipe(NamedTuple):
    deals: int  # of self-play
    played: int  # deals that `club` plays out, for its understudy
    auctions: int  # more deals for self-play to start from
    options: Sequence[Mapping[str, Any]]  # met in turn: the house rules that change the play
    bolder: Mapping[Move, Sequence[Move]] = {}  # calls that are sometimes made in place of another
    deals_a_game: int = 1  # that are played, where later deals differ from the first
    starts_from: str | None = (
        None  # a game whose shipped networks have learnt much that is the same
    )


_DOGS = {"dogs_life": True, "blind_dogs_life": True}

RECIPES = {
    "bid": Recipe(
        deals=250_000,
        played=800,
        auctions=11_000,
        options=[
            *[USUAL] * 6,
            {"jokers": 0},
            {"jokers": 1},
            {"sport_kitty": "never"},
            {"sport_kitty": "always"},
        ],
        bolder={
            "pass": ("4up", "4down", "4nt", "5up", "5down"),
            **{
                f"{level}{kind}": (f"{level}nt", f"{level + 1}{kind}")
                for level in (3, 4, 5)
                for kind in ("up", "down")
            },
        },
    ),
    "german": Recipe(
        deals=260_000,
        played=700,
        auctions=0,
        options=[
            *[USUAL] * 13,
            {"scoring": "all_26"},
            {"free_play_in_phase_one": True},
            {"scoring": "all_26"},
            {"scoring": "all_26", "free_play_in_phase_one": True},
        ],
    ),
    "minnesota": Recipe(
        deals=130_000,
        played=700,
        auctions=6_000,
        options=[*[USUAL] * 6, {"grand_leader": "left"}],
        starts_from="bid",
    ),
    "solo": Recipe(
        deals=170_000,
        played=900,
        auctions=8_000,
        options=[
            *[USUAL] * 8,
            {"solo_target": "exact"},
            {"all_pass": "general_misere", "slam_trumps": "named"},
        ],
        bolder={
            "prop": ("solo",),
            "solo": ("solo", "solo", "abundance"),
            "misere": ("misere_ouverte",),
            "abundance": ("slam",),
            "abundance_in_trumps": ("slam",),
        },
        starts_from="bid",
    ),
    "knockout": Recipe(
        deals=200_000,
        played=3_000,
        auctions=0,
        options=[
            *({"players": players} for players in (4, 4, 4, 4, 2, 3, 5, 6, 7)),
            _DOGS,
            {"dogs_life": True},
            {"players": 6, **_DOGS},
        ],
        deals_a_game=7,
    ),
}

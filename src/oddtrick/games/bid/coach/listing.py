"""Bid whist as the new-game screen offers it."""

from oddtrick.coach.listing import HouseRule, Listing, Preset

LISTING = Listing(
    title="Bid whist",
    summary="Partners bid to name trumps, with jokers, a kitty, and high or low cards winning.",
    players=(4, 4),
    minutes=15,
    difficulty="medium",
    presets=(
        Preset("Standard", "Two jokers and a kitty of six. Win at 7 points, or lose at −7.", {}),
        Preset(
            "Score what you bid",
            "Extra books earn nothing, so bid your hand in full.",
            {"score_bid_only": True},
        ),
        Preset(
            "No jokers",
            "A plain pack and a kitty of four, with bids from 1.",
            {"jokers": 0, "min_bid": 1},
        ),
    ),
    house_rules={
        "jokers": HouseRule(
            "Jokers",
            {
                2: "two, with a kitty of six",
                1: "one, with a kitty of five",
                0: "none, with a kitty of four",
            },
        ),
        "min_bid": HouseRule("Lowest bid", {1: "1", 2: "2", 3: "3", 4: "4"}),
        "target_score": HouseRule("Points to win the game"),
        "losing_score": HouseRule("Losing score", {-5: "−5", -7: "−7", -11: "−11", None: "none"}),
        "set_scores_for_defenders": HouseRule(
            "A failed bid gives its points to the other side",
            otherwise="A failed bid costs the bidders its points",
        ),
        "downtown_outranks_uptown": HouseRule(
            "A downtown bid beats an uptown bid of the same level",
            otherwise="Uptown and downtown bids of the same level are equal",
        ),
        "downtown_ace_high": HouseRule(
            "In downtown the ace is still the best card of its suit",
            otherwise="In downtown the ace is the worst card of its suit",
        ),
        "dealer_may_match": HouseRule("The dealer may take the bid by matching it"),
        "sport_kitty": HouseRule(
            "The kitty is shown to everyone",
            {
                "trump_only": "except in no-trump (a house rule)",
                "always": "always",
                "never": "never",
            },
        ),
        "no_trump_joker_must_be_played": HouseRule(
            "In no-trump, a player who cannot follow suit and holds a joker must play it"
        ),
        "score_bid_only": HouseRule(
            "A made bid scores only its level",
            otherwise="A made bid scores a point for each book over six",
        ),
        "defenders_score": HouseRule("Defenders score a point for each book over six"),
        "no_trump_doubles": HouseRule(
            "A no-trump bid counts double, made or failed",
            otherwise="A no-trump bid counts the same as any other",
        ),
        "boston_wins_game": HouseRule("A Boston, all 13 books for the bidders, wins the game"),
    },
)

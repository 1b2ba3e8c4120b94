import pytest

import oddtrick
from oddtrick import IllegalMove, OddtrickError
from tests.support.bid_positions import ending, finished
from tests.support.positions import play


def new(calls="", **options):
    return play(oddtrick.new_game("bid", seed=1, **options), calls)


def winning_card(game):
    return game.view("S").past_tricks[-1].winning_card


@pytest.mark.parametrize(("jokers", "kitty"), [(2, 6), (1, 5), (0, 4)])
def test_everyone_has_twelve_cards_and_the_jokers_swell_the_kitty(jokers, kitty):
    view = new(jokers=jokers).view("S")
    assert set(view.hand_sizes.values()) == {12}
    assert view.details.kitty_size == kitty
    assert view.legal_moves[:2] == ("pass", "3up")


@pytest.mark.parametrize(("ace_high", "winner"), [(True, "HA"), (False, "H2")])
def test_downtown_reverses_side_suits_too_but_the_ace_may_stay_on_top(ace_high, winner):
    game = ending(".K.. .2.. .A.. .5..", "4down trumps:S", downtown_ace_high=ace_high)
    assert winning_card(play(game, "HK H2 HA H5")) == winner


def test_jokers_head_the_trumps_in_downtown_and_must_follow_to_them():
    game = ending("A.2.. .3..+LJ 2.4.. .5..+BJ", "4down trumps:S", "SA")
    assert game.legal_moves == ("LJ",)
    assert winning_card(play(game, "LJ S2 BJ")) == "BJ"


def test_a_joker_led_calls_for_trumps():
    assert ending(".2..+LJ 3.3.. 2.4.. .56..", moves="LJ").legal_moves == ("S3",)


@pytest.mark.parametrize(("direction", "winner"), [("uptown", "D9"), ("downtown", "D4")])
def test_after_a_joker_lead_in_no_trump_the_next_card_sets_the_suit(direction, winner):
    game = ending(".2..+BJ .3.4. .4.9. .5..A", f"4nt {direction}", "BJ")
    assert set(game.legal_moves) == {"H3", "D4"}
    assert game.play("D4").legal_moves == ("D9",)
    assert winning_card(play(game, "D4 D9 CA")) == winner


def test_a_joker_cannot_be_played_in_no_trump_by_a_player_who_can_follow():
    assert ending(".23.. .4..+LJ ..23. ...23", "4nt uptown", "H2").legal_moves == ("H4",)


@pytest.mark.parametrize(("forced", "legal"), [(False, {"SA", "LJ"}), (True, {"LJ"})])
def test_a_void_player_may_have_to_play_a_joker_in_no_trump(forced, legal):
    rule = {"no_trump_joker_must_be_played": forced}
    game = ending(".23.. A...+LJ ..23. ...23", "4nt uptown", "H2", **rule)
    assert set(game.legal_moves) == legal


def test_over_four_downtown_uptown_must_go_to_five():
    assert new("4down").legal_moves[:3] == ("pass", "4nt", "5up")
    with pytest.raises(IllegalMove, match="higher"):
        new("4down 4up")


def test_uptown_and_downtown_can_be_equal():
    assert new("4up").legal_moves[1] == "4down"
    assert new("4up", downtown_outranks_uptown=False).legal_moves[1] == "4nt"


def test_the_dealer_must_bid_after_three_passes():
    assert "pass" not in new("pass pass pass").legal_moves


def test_only_the_dealer_may_match_and_only_by_house_rule():
    assert "4up" not in new("4up pass pass").legal_moves
    assert "4up" not in new("4up pass", dealer_may_match=True).legal_moves
    assert new("4up pass pass 4up", dealer_may_match=True).turn == "E"


@pytest.mark.parametrize("lowest", [1, 2, 3, 4])
def test_bids_run_from_the_minimum_to_seven(lowest):
    moves = new(min_bid=lowest).legal_moves
    assert (moves[1], moves[-1]) == (f"{lowest}up", "7nt")


def test_the_bidder_names_trumps_unseen_then_takes_the_kitty_discards_and_leads():
    game = new("pass 3up pass pass")
    assert (len(game.view("W").hand), game.view("W").details.kitty) == (12, ())
    game = game.play("trumps:H")
    assert len(game.view("W").hand) == 18
    discards = game.legal_moves[:6]
    game = play(game, " ".join(discards))
    assert (game.turn, game.view("W").phase, len(game.view("W").hand)) == ("W", "play", 12)
    assert game.view("E").details.discards == ()
    assert not set(discards) & {move for _, move in game.view("E").history}


@pytest.mark.parametrize(
    ("sport", "shown"), [("trump_only", [6, 0]), ("always", [6, 6]), ("never", [0, 0])]
)
def test_the_kitty_is_sported_as_the_table_chooses(sport, shown):
    auctions = ("3up pass pass pass trumps:S", "3nt pass pass pass uptown")
    games = [new(calls, sport_kitty=sport) for calls in auctions]
    assert [len(game.view("N").details.kitty) for game in games] == shown
    assert [len(game.view("S").details.kitty) for game in games] == [6, 6]


@pytest.mark.parametrize(
    ("bid", "won", "options", "scores", "winners"),
    [
        ("4up", 9, {}, (4, 0), ""),
        ("4up", 10, {}, (5, 0), ""),
        ("4up", 8, {}, (-4, 0), ""),
        ("4nt", 9, {}, (8, 0), "NS"),
        ("4nt", 8, {}, (-8, 0), "EW"),
        ("4up", 12, {}, (7, 0), "NS"),
        ("4nt", 12, {}, (14, 0), "NS"),
        ("4up", 12, {"score": -1}, (6, 0), ""),
        ("4up", 12, {"score": -1, "boston_wins_game": True}, (6, 0), "NS"),
        ("4up", 8, {"score": -3}, (-7, 0), "EW"),
        ("4up", 9, {"target_score": 4}, (4, 0), "NS"),
        ("4nt", 8, {"losing_score": None}, (-8, 0), ""),
        ("4nt", 8, {"set_scores_for_defenders": True}, (0, 8), "EW"),
        ("4up", 11, {"score_bid_only": True}, (4, 0), ""),
        ("4nt", 4, {"defenders_score": True, "losing_score": -9}, (-8, 2), ""),
        ("4nt", 6, {"defenders_score": True, "losing_score": -9}, (-8, 0), ""),
        ("4nt", 9, {"no_trump_doubles": False}, (4, 0), ""),
    ],
)
def test_the_score_counts_the_kitty_as_a_book(bid, won, options, scores, winners):
    game = finished(bid, won, **options)
    assert game.tricks["N"] + game.tricks["S"] == won
    assert (game.scores["N"], game.scores["E"]) == scores
    assert set(game.winners) == set(winners)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("jokers", 3),
        ("min_bid", 0),
        ("min_bid", 5),
        ("target_score", 0),
        ("losing_score", 0),
        ("sport_kitty", "sometimes"),
        ("dealer_may_match", "yes"),
    ],
)
def test_an_option_out_of_range_is_refused_by_name(name, value):
    with pytest.raises(OddtrickError, match=name):
        new(**{name: value})


def test_a_deal_cannot_fix_trumps_or_hold_a_joker_that_is_not_in_the_pack():
    with pytest.raises(OddtrickError, match="auction"):
        ending("A... K... Q... J...", trumps="S")
    with pytest.raises(OddtrickError, match="LJ"):
        ending("A... K... Q... ...+LJ", jokers=1)

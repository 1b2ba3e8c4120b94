"""German whist: the stock, the two phases and the ways to score."""

import pytest

import oddtrick
from oddtrick.bots.claims import result_is_certain
from tests.support.positions import hands, play, play_out, positions


def ending(north_south, stock, **options):
    return oddtrick.from_deal("german", hands(north_south, "NS"), stock=stock.split(), **options)


def south_takes(first, last, **options):
    """A whole deal in which South takes so many tricks in each phase."""
    seed = SEEDS[first, last]
    game = play_out(oddtrick.new_game("german", seed=seed, **options), seed)
    winners = [trick.winner for trick in game.view("S").past_tricks]
    assert (winners[:13].count("S"), winners[13:].count("S")) == (first, last)
    return game


SEEDS = {(9, 6): 25, (5, 8): 74}


def test_each_is_dealt_13_the_top_of_the_stock_shows_trumps_and_the_non_dealer_leads():
    game = oddtrick.new_game("german", seed=1)
    view = game.view("S")
    assert dict(view.hand_sizes) == {"N": 13, "S": 13}
    assert (view.details.left, view.details.face_up[0]) == (26, game.trumps)
    assert (game.dealer, game.turn) == ("N", "S")


def test_an_ace_of_another_suit_loses_to_the_card_led():
    assert play(ending("..A. .5..", "S9 C3"), "H5 DA").tricks == {"N": 0, "S": 1}


def test_the_lowest_trump_beats_an_ace():
    assert play(ending("2... .A..", "S9 C3"), "HA S2").tricks == {"N": 1, "S": 0}


def test_the_winner_takes_the_face_up_card_the_loser_the_next_and_trumps_stay():
    game = play(ending(".32.. .AK..", "S9 C2 DK C3 H9 C4"), "HA H2")
    assert game.view("S").details.face_up == "DK"
    game = play(game, "HK H3")
    assert (game.view("S").hand, game.view("N").hand) == (("S9", "DK"), ("C3", "C2"))
    assert (game.view("N").details.face_up, game.trumps) == ("H9", "S")


def test_both_hold_13_after_every_draw_the_13th_too_and_its_winner_leads_phase_two():
    games = list(positions(oddtrick.new_game("german", seed=2)))
    views = [game.view("S") for game in games[::2]]
    assert [set(v.hand_sizes.values()) for v in views] == [
        {size} for size in [13] * 14 + list(range(12, -1, -1))
    ]
    assert [view.details.left for view in views[12:15]] == [2, 0, 0]
    assert views[13].turn == views[13].past_tricks[-1].winner
    assert len({game.trumps for game in games}) == 1


def test_suit_must_be_followed_in_both_phases():
    game = play(ending("2.3.. .AK..", "S9 H4"), "HA")
    assert game.legal_moves == ("H3",)
    with pytest.raises(oddtrick.IllegalMove, match="must follow suit"):
        game.play("S2")
    assert play(game, "H3 HK").legal_moves == ("H4",)


def test_free_play_lifts_that_in_phase_one_only():
    game = play(ending("2.3.. .AK..", "S9 H4", free_play_in_phase_one=True), "HA")
    assert game.legal_moves == ("S2", "H3")
    assert play(game, "S2 H3").legal_moves == ("HK", "H4")
    assert play(game, "H3 HK").legal_moves == ("H4",)


@pytest.mark.parametrize(
    ("taken", "scoring", "scores", "winners"),
    [
        ((9, 6), "last_13", {"N": 7, "S": 6}, ("N",)),
        ((9, 6), "all_26", {"N": 11, "S": 15}, ("S",)),
        ((5, 8), "last_13", {"N": 5, "S": 8}, ("S",)),
        ((5, 8), "all_26", {"N": 13, "S": 13}, ()),
    ],
)
def test_the_scoring_decides_which_tricks_count(taken, scoring, scores, winners):
    game = south_takes(*taken, scoring=scoring)
    assert (game.scores, game.winners) == (scores, winners)


def test_a_draw_is_followed_by_a_fresh_deal_from_the_other_dealer():
    game = south_takes(5, 8, scoring="all_26").next_deal()
    assert (game.dealer, game.turn, game.scores) == ("S", "N", {"N": 0, "S": 0})


def test_a_match_carries_a_point_for_each_counted_trick():
    game = south_takes(9, 6, match_target=50)
    assert not game.winners
    assert game.next_deal().scores == {"N": 7, "S": 6}


@pytest.mark.parametrize(
    ("north", "south", "winners"), [(0, 47, ()), (0, 49, ("S",)), (49, 49, ())]
)
def test_a_match_is_won_by_the_higher_score_at_the_target(north, south, winners):
    game = ending(".3.2. .A.3.", "S9 DA", match_target=50, scores={"N": north, "S": south})
    assert play(game, "HA H3 D3 DA D2 S9").winners == winners


@pytest.mark.parametrize(
    "options",
    [
        {"scoring": "first_13"},
        {"match_target": 0},
        {"match_target": 501},
        {"match_target": 2.5},
        {"free_play_in_phase_one": "yes"},
    ],
)
def test_an_option_out_of_range_is_refused_by_name(options):
    with pytest.raises(oddtrick.OddtrickError, match=next(iter(options))):
        oddtrick.new_game("german", **options)


@pytest.mark.parametrize(
    ("stock", "more", "why"),
    [
        ("", {}, "needs a stock"),
        ("S9", {}, "even number"),
        ("S9 C3", {"trumps": "H"}, "top card shows trumps"),
        ("S9 C3", {"scores": {"N": 3, "S": 0}}, "at most 0"),
    ],
)
def test_a_deal_that_could_not_happen_is_refused(stock, more, why):
    with pytest.raises(oddtrick.OddtrickError, match=why):
        ending("..A. .5..", stock, **more)


def test_the_opponents_hidden_draws_change_no_view():
    one, other = (
        ending(".432.. .AKQ..", stock) for stock in ("S9 C2 D5 DA D6 C7", "S9 DA D5 C7 D6 C2")
    )
    for move in ["HA", "H2", "HK", "H3", "HQ", "H4"]:
        one, other = one.play(move), other.play(move)
        assert one.view("S") == other.view("S")
        assert (one.view("N") == other.view("N")) == (move == "HA")


def test_in_phase_two_the_unseen_cards_are_the_other_hand():
    for game in list(positions(oddtrick.new_game("german", seed=3)))[26:]:
        assert set(game.view("S").unseen) == set(game.view("N").hand)


def north_shows_out_of_hearts(**options):
    game = ending("..432. .AK.A.", "S9 H2 C5 H3 C6 C7", **options)
    return play(game, "HA D2").view("S")


def test_a_sample_gives_a_suit_shown_out_of_only_by_a_later_draw():
    view = north_shows_out_of_hearts()
    assert not view.shown_out("N")
    hearts_held = set()
    for seed in range(30):
        game = oddtrick.sample(view, seed)
        assert game.view("S") == view
        assert not [card for card in game.record()["deals"][0]["hands"]["N"] if card[0] == "H"]
        hearts_held.add(sum(card[0] == "H" for card in game.view("N").hand))
    assert hearts_held == {0, 1}


def test_under_free_play_not_following_suit_tells_a_sample_nothing():
    view = north_shows_out_of_hearts(free_play_in_phase_one=True)
    samples = (oddtrick.sample(view, seed).view("N").hand for seed in range(40))
    assert any({"H2", "H3"} <= set(hand) for hand in samples)


def test_a_sample_leaves_the_opponent_the_face_up_cards_it_took():
    game = list(positions(oddtrick.new_game("german", seed=4)))[16]
    view = game.view("S")
    kept = {card for seat, card in view.details.prizes if seat == "N"} - view.gone
    assert kept
    for seed in range(5):
        assert kept <= set(oddtrick.sample(view, seed).view("N").hand)


def test_the_result_is_never_certain_while_there_is_a_stock():
    assert not result_is_certain(ending(".32.. AK...", "S9 C3").view("S"))

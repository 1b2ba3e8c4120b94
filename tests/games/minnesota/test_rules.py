import pytest

import oddtrick
from oddtrick.bots.claims import result_is_certain
from tests.support.positions import hands, play, play_out

# North and South take one trick for each of North's spades, and then East takes the rest.
NINE_TO_NS = "AKQJT9876.5432.. 5.AKQJT9876.2.32 432..AKQJT98.654 ..76543.AKQJT987"
EIGHT_TO_NS = "AKQJT987.65432.. 65.AKQJT987.2.32 432..AKQJT98.654 ..76543.AKQJT987"
ALL_RED, EAST_GRANDS, NORTH_GRANDS = "H2 D2 D8 D3", "H2 C2 C4 D3", "SA D2 D8 C7"


def bid(bids, deal=NINE_TO_NS, **options):
    return play(oddtrick.from_deal("minnesota", hands(deal), dealer="W", **options), bids)


def from_the_top(game, tricks=13):
    while game.turn and sum(game.tricks.values()) < tricks:
        game = game.play(game.legal_moves[0])
    return game


def score(game):
    game = from_the_top(game)
    return game.tricks["N"] + game.tricks["S"], game.scores["N"], game.scores["E"]


def test_all_four_bid_in_turn_from_eldest_with_any_card_even_after_a_black_one():
    game = bid("")
    for seat, card in zip("NESW", NORTH_GRANDS.split(), strict=True):
        assert (game.turn, game.legal_moves) == (seat, game.view(seat).hand)
        game = game.play(card)


def test_the_first_black_card_stops_the_reveal_and_the_granders_right_leads():
    game = bid(EAST_GRANDS)
    assert game.view("N").details.revealed == (("N", "H2"), ("E", "C2"))
    assert (game.view("N").details.grander, game.turn, game.trumps) == ("E", "N", None)


def test_the_granders_left_may_lead_instead():
    assert bid(EAST_GRANDS, grand_leader="left").turn == "S"
    assert bid(ALL_RED, grand_leader="left").turn == "N"


def test_north_grands_west_leads_and_nine_tricks_score_three():
    deal = "AKQJT9876.5432.. 5.AKQJT9876.2.32 43..AKQJT98.7654 2..76543.AKQJT98"
    game = bid("SA D2 D8 C8", deal)
    assert game.turn == "W"
    assert score(game) == (9, 3, 0)


@pytest.mark.parametrize(("set_bonus", "points"), [(False, 2), (True, 4)])
def test_eight_tricks_against_a_grand_score_two_or_double(set_bonus, points):
    assert score(bid(EAST_GRANDS, EIGHT_TO_NS, set_bonus=set_bonus)) == (8, points, 0)


def test_a_grand_that_succeeds_is_never_doubled():
    game = bid("H2 D2 C4 D3", set_bonus=True)
    assert score(game.play("S5")) == (9, 3, 0)


@pytest.mark.parametrize(("scoring", "points"), [("subtract", (-3, 0)), ("award", (0, 3))])
def test_four_reds_are_low_eldest_leads_and_nine_tricks_cost_three(scoring, points):
    game = bid(ALL_RED, nullo_scoring=scoring, set_bonus=True)
    assert game.turn == "N"
    assert score(game) == (9, *points)
    assert from_the_top(game).view("N").outcome.won_by == ("E", "W")


def test_bid_cards_return_to_hand():
    assert all(len(bid(ALL_RED).view(seat).hand) == 13 for seat in "NESW")


def test_no_bid_is_shown_until_all_four_are_laid():
    assert bid("SA D2 D8").view("W") == bid("H2 C2 C4").view("W")


def test_unrevealed_bids_stay_secret_to_the_end():
    one, other = (from_the_top(bid(f"H2 C2 {rest}")) for rest in ("C4 D3", "D8 C7"))
    assert one.view("N") == other.view("N")


def test_the_ace_still_wins_in_a_low_deal():
    assert play(bid(ALL_RED), "SA S5 S2 D3").tricks["N"] == 1


def test_a_hand_of_one_colour_has_a_forced_bid():
    game = bid("", "A...2 .A.2. .K.3. .Q.4.")
    assert set(game.legal_moves) == {"SA", "C2"}
    with pytest.raises(oddtrick.IllegalMove, match="does not hold"):
        game.play("H2")


def test_the_first_side_to_thirteen_or_to_a_chosen_target_wins():
    def winners(start, **options):
        scores = {"N": start, "S": start, "E": -4, "W": -4}
        return from_the_top(bid(EAST_GRANDS, scores=scores, **options)).winners

    assert (winners(9), winners(10), winners(0, target_score=3)) == ((), ("N", "S"), ("N", "S"))


def test_players_who_never_grand_never_finish():
    game = oddtrick.new_game("minnesota", seed=1, target_score=1)
    for _ in range(5):
        for _ in range(4):
            game = game.play(next(card for card in game.legal_moves if card[0] in "HD"))
        game = play_out(game).next_deal()
    assert max(game.scores.values()) <= 0


@pytest.mark.parametrize(
    ("bids", "options", "certain"),
    [
        (EAST_GRANDS, {"target_score": 1}, True),
        (EAST_GRANDS, {"target_score": 2}, False),
        (EAST_GRANDS, {"target_score": 2, "set_bonus": True}, True),
        (ALL_RED, {"target_score": 1}, False),
        (ALL_RED, {"target_score": 1, "nullo_scoring": "award"}, True),
    ],
)
def test_the_result_is_certain_once_the_tricks_taken_settle_the_game(bids, options, certain):
    assert result_is_certain(from_the_top(bid(bids, **options), 7).view("N")) is certain


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("target_score", 0),
        ("target_score", 101),
        ("set_bonus", "yes"),
        ("nullo_scoring", "add"),
        ("grand_leader", "eldest"),
        ("trumps", "S"),
        ("scores", dict.fromkeys("NESW", 13)),
    ],
)
def test_what_the_game_cannot_have_is_refused(name, value):
    with pytest.raises(oddtrick.OddtrickError, match=name.rstrip("s")):
        bid("", **{name: value})

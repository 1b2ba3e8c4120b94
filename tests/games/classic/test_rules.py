import pytest

import oddtrick
from oddtrick import IllegalMove, OddtrickError
from tests.support.positions import hands, play, play_out, south_to_play

ENDING = hands("A.2.. .A.A. K..2. .K.K.")


def one_sided(tricks, **more):
    """A deal of that many tricks, every one of them South's."""
    ranks = "AKQJT98765432"[:tricks]
    dealt = hands(f".{ranks}.. ..{ranks}. {ranks}... ...{ranks}")
    return play_out(oddtrick.from_deal("classic", dealt, trumps="S", **more))


def test_east_deals_first_and_south_leads():
    game = oddtrick.new_game("classic", seed=1)
    assert (game.dealer, game.turn, len(game.legal_moves)) == ("E", "S", 13)


def test_the_deal_passes_clockwise():
    game, dealers = oddtrick.new_game(seed=1, target_score=100), ""
    for _ in range(5):
        dealers += game.dealer
        game = play_out(game).next_deal()
    assert dealers == "ESWNE"


def test_the_turn_up_is_the_dealers_and_fixes_trumps():
    for seed in range(20):
        game = oddtrick.new_game(seed=seed)
        turn_up = game.view("S").turn_up
        assert turn_up in game.view("E").hand
        assert game.trumps == turn_up[0]


def test_the_dealer_need_not_play_the_turn_up_first():
    game = oddtrick.from_deal("classic", hands("32... 54... 76... 98..."), turn_up="S5")
    assert play(game, "S7 S9 S3").legal_moves == ("S5", "S4")


@pytest.mark.parametrize(
    ("hand", "table", "legal"),
    [
        ("HA H2 S3 D4", "H5", {"HA", "H2"}),
        ("HA S3 S2 D4", "S5", {"S3", "S2"}),
        ("S3 D4 C5", "H5", {"S3", "D4", "C5"}),
    ],
)
def test_follow_suit_if_you_can_and_otherwise_play_anything(hand, table, legal):
    assert set(south_to_play(hand, table).legal_moves) == legal


@pytest.mark.parametrize(
    ("dealt", "trumps", "winner"),
    [
        (".4.. .9.. .J.. 3...", "S", "W"),
        (".4.. .9.. .J.. 3...", "D", "S"),
        (".4.. .9.. .J.. A...", "NT", "S"),
        ("4... .9.. .A.. 3...", "S", "N"),
        (".K.. .2.. .A.. .Q..", "S", "S"),
    ],
)
def test_the_highest_trump_wins_or_else_the_highest_of_the_suit_led(dealt, trumps, winner):
    game = play_out(oddtrick.from_deal("classic", hands(dealt), dealer="N", trumps=trumps))
    assert game.tricks[winner] == 1


def test_the_winner_leads_next():
    game = oddtrick.from_deal("classic", ENDING, dealer="W", trumps="S")
    assert play(game, "H2 HA D2 HK").turn == "E"


@pytest.mark.parametrize(("tricks", "points"), [(6, 0), (7, 1), (9, 3), (13, 7)])
def test_a_side_scores_its_tricks_over_six(tricks, points):
    game = one_sided(tricks)
    assert game.scores == {"N": points, "S": points, "E": 0, "W": 0}
    assert (game.turn, game.legal_moves, game.deal_over) == (None, (), True)


def test_the_first_side_to_the_target_wins():
    assert one_sided(9, scores={"N": 3, "S": 3}).winners == ()
    assert one_sided(9, scores={"N": 4}).winners == ("N", "S")
    assert one_sided(9, scores={"S": 2}, target_score=5).winners == ("N", "S")


def test_a_move_makes_a_new_game():
    game = oddtrick.new_game(seed=1)
    assert game.play(game.legal_moves[0]) != game
    assert game == oddtrick.new_game(seed=1)
    with pytest.raises(TypeError):
        game.options["target_score"] = 1


@pytest.mark.parametrize("spelling", ["HT", "H10", "ht", "h10", "♥10", "♥\ufe0fT", " ♡t "])
def test_a_card_may_be_spelt_in_several_ways(spelling):
    assert south_to_play("HT H2").play(spelling).view("N").trick == ("HT",)


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("D4", "must follow suit: hearts were led"),
        ("CA", "S does not hold CA"),
        ("H1", "not a card"),
        ("pass", "not a card"),
        (None, "not a card"),
        (["HA"], "not a card"),
    ],
)
def test_an_illegal_move_names_the_rule(move, rule):
    with pytest.raises(IllegalMove, match=rule):
        south_to_play("HA D4", "H5").play(move)


def test_a_seat_is_spelt_the_same_ways_as_a_key():
    game = one_sided(7)
    assert game.tricks["s"] == 7
    with pytest.raises(OddtrickError, match="N, E, S, W"):
        game.scores["X"]


def test_nothing_happens_out_of_its_time():
    with pytest.raises(IllegalMove, match="deal is over"):
        one_sided(7).play("SA")
    with pytest.raises(OddtrickError, match="not over"):
        oddtrick.new_game().next_deal()
    with pytest.raises(OddtrickError, match="match is over"):
        one_sided(13).next_deal()


@pytest.mark.parametrize(
    ("game", "given", "message"),
    [
        ("bridge", {}, "no game 'bridge'. Choose from: classic"),
        ("classic", {"target": 5}, "no option 'target'. Choose from: target_score"),
        ("classic", {"target_score": 0}, "from 1 to 100, not 0"),
        ("classic", {"target_score": True}, "not True"),
        ("classic", {"target_score": "7"}, "not '7'"),
        ("classic", {"seed": 1.5}, "whole number"),
        ("classic", {"seed": 10**5000}, "256 bits"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_game_or_option_names_what_is_valid(game, given, message):
    with pytest.raises(OddtrickError, match=message):
        oddtrick.new_game(game, **given)


@pytest.mark.parametrize(
    ("dealt", "given", "message"),
    [
        (ENDING | {"N": ["SA"]}, {"trumps": "S"}, "N has 1, E has 2"),
        (ENDING | {"N": ["SK", "H2"]}, {"trumps": "S"}, "SK is dealt more than once"),
        (ENDING | {"N": ["BJ", "H2"]}, {"trumps": "S"}, "not in this game's pack"),
        (ENDING | {"N": 5}, {"trumps": "S"}, "list of cards"),
        (ENDING | {"X": []}, {"trumps": "S"}, "no seat 'X'"),
        (ENDING | {"n": []}, {"trumps": "S"}, "names a seat twice"),
        (None, {"trumps": "S"}, "must be a mapping"),
        (ENDING, {}, "either turn_up or trumps"),
        (ENDING, {"trumps": "H", "turn_up": "HA"}, "either turn_up or trumps"),
        (ENDING, {"trumps": "X"}, "S, H, D, C or NT"),
        (ENDING, {"turn_up": "SA"}, "E does not hold SA"),
        (ENDING, {"trumps": "S", "stock": ["C2"]}, "no stock"),
        (ENDING, {"trumps": "S", "scores": {"N": 1, "S": 2}}, "share one score"),
        (ENDING, {"trumps": "S", "scores": {"N": 7}}, "at most 6, not 7"),
        (ENDING, {"trumps": "S", "scores": {"N": float("nan")}}, "not nan"),
    ],
)
def test_cards_that_could_not_be_dealt_are_refused(dealt, given, message):
    with pytest.raises(OddtrickError, match=message):
        oddtrick.from_deal("classic", dealt, **given)

import pytest

import oddtrick
from tests.support.positions import hands, play, play_out

ONE_SUIT_EACH = "AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"


def solo(dealt=ONE_SUIT_EACH, calls="", trumps="H", **options):
    game = oddtrick.from_deal("solo", hands(dealt), dealer="W", trumps=trumps, **options)
    return play(game, calls)


def scores(game):
    return [game.scores[seat] for seat in "NESW"]


def taking(seat, tricks, calls, **options):
    """A finished ending in which `seat` holds every trump, and so takes all its `tricks`."""
    suits = iter("SDC")
    dealt = {
        s: [suit + r for r in "AKQJT98765432"[:tricks]]
        for s in "NESW"
        for suit in ["H" if s == seat else next(suits)]
    }
    game = oddtrick.from_deal("solo", dealt, dealer="W", trumps="H", **options)
    return play_out(play(game, calls))


def test_the_dealers_last_card_is_turned_up_and_there_are_no_trumps_yet():
    game = oddtrick.new_game("solo", seed=1)
    view = game.view(game.dealer)
    assert view.turn_up in view.hand
    assert (view.trumps, view.details.turned, len(view.hand)) == (None, view.turn_up[0], 13)


def test_eldest_may_cop_after_passing_and_partners_may_be_adjacent():
    game = solo(calls="pass prop pass pass")
    assert (game.turn, game.legal_moves) == ("N", ("pass", "cop"))
    assert set(game.play("cop").view("N").side_of("N")) == {"N", "E"}
    assert scores(taking("E", 8, "pass prop pass pass cop")) == [1, 1, -1, -1]
    assert scores(taking("E", 7, "pass prop pass pass cop")) == [-1, -1, 1, 1]


def test_a_solo_dissolves_a_prop_and_cop_and_eldest_leads():
    game = solo(calls="prop cop solo pass pass")
    assert game.turn == "E"
    assert game.legal_moves[:2] == ("pass", "misere")
    assert (game.play("pass").turn, game.play("pass").trumps) == ("N", "H")
    assert scores(taking("S", 5, "prop cop solo pass pass pass")) == [-1, -1, 3, -1]


def test_a_prop_and_cop_stands_after_four_calls_and_cannot_be_copped_twice():
    assert "cop" not in solo(calls="prop cop").legal_moves
    assert solo(calls="prop cop pass pass").view("N").phase == "play"


def test_a_pass_is_otherwise_final():
    assert solo(calls="pass solo misere pass").turn == "E"


def test_an_unaccepted_proposer_converts_or_withdraws():
    game = solo(calls="pass prop pass pass pass")
    assert (game.turn, game.legal_moves[:2]) == ("E", ("pass", "solo"))
    assert game.play("solo").view("E").phase == "play"
    assert game.play("pass").deal_over


def test_a_passed_deal_scores_nothing_and_does_not_count():
    game = solo(calls="pass pass pass pass", deals=1)
    assert (scores(game), game.winners, game.next_deal().dealer) == ([0] * 4, (), "N")


def test_the_highest_total_wins_after_the_last_played_deal():
    assert taking("S", 5, "pass pass solo pass", deals=1).winners == ("S",)
    assert taking("S", 5, "pass pass solo pass", deals=2).winners == ()


@pytest.mark.parametrize(
    ("bid", "tricks", "options", "score"),
    [
        ("solo", 6, {}, 3),
        ("solo", 4, {}, -3),
        ("solo", 6, {"solo_target": "exact"}, -3),
        ("solo", 5, {"solo_target": "exact"}, 3),
        ("abundance_in_trumps", 10, {}, 9),
        ("abundance_in_trumps", 10, {"solo_target": "exact"}, -9),
        ("solo", 7, {"overtrick_value": 1 / 6}, 4),
        ("solo", 3, {"overtrick_value": 1 / 6}, -4),
    ],
)
def test_a_lone_bidder_settles_with_each_opponent(bid, tricks, options, score):
    game = taking("N", tricks, f"{bid} pass pass pass", **options)
    assert scores(game) == pytest.approx([score, *[-score / 3] * 3])


def test_a_prop_is_never_exact():
    assert taking("N", 9, "prop cop pass pass", solo_target="exact").scores["N"] == 1


def test_abundance_names_trumps_before_eldest_leads():
    game = solo(calls="pass pass abundance pass")
    assert (game.turn, game.trumps) == ("S", None)
    game = game.play("trumps:D")
    assert (game.turn, game.trumps) == ("N", "D")
    assert scores(play_out(game)) == [-3, -3, 9, -3]


def test_the_turn_up_is_no_trump_in_a_misere_which_fails_at_once():
    game = solo("2...4 3...3 .AK.. 4...2", "misere pass pass pass C4 C3 HA C2")
    assert game.deal_over
    assert scores(game) == [-6, 2, 2, 2]


def test_misere_ouverte_is_exposed_after_the_first_trick():
    game = solo("A.2.. 2.A.. 3.3.. 4.4..", "pass misere_ouverte pass pass SA S2 S3")
    assert not game.view("S").exposed
    assert game.play("S4").view("S").exposed == {"E": ("HA",)}
    assert scores(play_out(game)) == [4, -12, 4, 4]


def test_the_slam_bidder_leads_with_no_trumps():
    game = solo(calls="pass pass slam pass")
    assert (game.turn, game.trumps) == ("S", None)
    assert scores(play_out(game)) == [-6, -6, 18, -6]


def test_a_slam_with_named_trumps_fails_at_the_first_trick_lost():
    game = solo(calls="slam pass pass pass trumps:H SA H2 D2 C2", slam_trumps="named")
    assert game.deal_over
    assert scores(game) == [-18, 6, 6, 6]


def test_the_last_trick_of_a_general_misere_pays():
    game = solo("A.2.. 2.A.. 3.3.. 4.4..", "pass pass pass pass", all_pass="general_misere")
    assert game.trumps is None
    assert scores(play(game, "SA S2 S3 S4 H2 HA H3 H4")) == [1, -3, 1, 1]


@pytest.mark.parametrize(
    "options",
    [
        {"deals": 0},
        {"deals": 101},
        {"solo_target": "most"},
        {"slam_trumps": "turn_up"},
        {"all_pass": "grand"},
        {"overtrick_value": -1},
        {"overtrick_value": 0.5, "solo_target": "exact"},
    ],
)
def test_bad_options_are_refused_by_name(options):
    with pytest.raises(oddtrick.OddtrickError, match=next(iter(options))):
        oddtrick.new_game("solo", **options)

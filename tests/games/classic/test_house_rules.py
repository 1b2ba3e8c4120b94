"""Classic whist's options."""

import random

import pytest

import oddtrick
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.wording import worded
from oddtrick.rules.cards import RANKS
from oddtrick.rules.cutting import tied_for_partners
from oddtrick.rules.registry import rules_for
from oddtrick.rules.starting import with_next_deal
from oddtrick.rules.tricks import Play
from tests.support.positions import play_out
from tests.support.seated import Seated

SHORT = {"target_score": 5, "honours": True}


def rigged(ns_tricks, ns_honours=2):
    """Hands, with spades as trumps, that give North-South these honours and about these tricks."""
    honours, small = ["SA", "SK", "SQ", "SJ"], [f"S{rank}" for rank in "T98765432"]
    ours = honours[:ns_honours] + small[: max(0, min(9, ns_tricks - ns_honours))]
    theirs = [card for card in honours + small if card not in ours]
    rest = [suit + rank for rank in reversed(RANKS) for suit in "HDC"]
    random.Random(0).shuffle(rest)
    ours += rest[: 26 - len(ours)]
    theirs += [card for card in rest if card not in ours]
    return {"N": ours[::2], "S": ours[1::2], "E": theirs[::2], "W": theirs[1::2]}


def take(game, ns_tricks):
    ends = (play_out(game, seed) for seed in range(2000))
    return next(end for end in ends if end.tricks["N"] + end.tricks["S"] == ns_tricks)


def deal(score, ns_tricks, ns_honours, **options):
    scores = dict(zip("NE", score, strict=True))
    start = oddtrick.from_deal(
        "classic", rigged(ns_tricks, ns_honours), trumps="S", scores=scores, **options
    )
    return take(start, ns_tricks)


def then(game, ns_tricks):
    dealer = game.next_deal().dealer
    cards = {"dealer": dealer, "hands": rigged(ns_tricks), "trumps": "S"}
    return take(with_next_deal(game, cards), ns_tricks)


def reckoning(game):
    view = game.view("S")
    return worded(coach_for(view).reckoning(view.outcome), "club")


@pytest.mark.parametrize(
    ("before", "tricks", "honours", "after", "winner", "value"),
    [
        ((3, 0), 4, 3, (5, 3), "N", 1),  # the side that loses on tricks still scores them
        ((3, 0), 8, 0, (5, 0), "N", 3),  # tricks come first
        ((4, 2), 6, 4, (4, 3), None, 0),  # barred at game point
        ((2, 0), 8, 3, (6, 0), "N", 3),  # but not by reaching it in this deal
        ((0, 0), 7, 0, (1, 4), None, 0),
        ((0, 1), 7, 0, (1, 5), "E", 2),
        ((0, 0), 7, 2, (1, 0), None, 0),
    ],
)
def test_honours_as_dealt_score_after_tricks(before, tricks, honours, after, winner, value):
    game = deal(before, tricks, honours, **SHORT, rubber_points=True)
    assert (game.scores["N"], game.scores["E"]) == after
    assert game.winners[:1] == ((winner,) if winner else ())
    assert game.counters["rubber_points"][winner or "N"] == value


def test_honours_options():
    assert deal((0, 0), 7, 4).scores["N"] == 1
    assert deal((4, 2), 6, 4, **SHORT, honours_barred_at_game_point=False).winners == ("N", "S")
    assert deal((9, 0), 6, 4, target_score=10, honours=True).scores["N"] == 9
    capped = deal((2, 0), 7, 4, **SHORT, honours_cannot_win=True)
    assert (capped.scores["N"], capped.winners) == (4, ())
    assert "dealt 4 honours, which stop one short of game: 1 point" in reckoning(capped)


def test_the_turn_up_counts_as_an_honour_and_no_trumps_has_none():
    hands = rigged(7, 3)
    turned = oddtrick.from_deal("classic", hands, dealer="N", turn_up="SA", honours=True)
    assert take(turned, 7).scores["N"] == 3
    no_trumps = play_out(oddtrick.from_deal("classic", hands, trumps="NT", honours=True))
    assert no_trumps.scores["N"] == max(0, no_trumps.tricks["N"] + no_trumps.tricks["S"] - 6)


def test_a_treble_and_a_single_against_a_double_make_a_rubber_of_four():
    game = deal((4, 0), 9, 2, target_score=5, rubber=True, rubber_points=True)
    assert (game.scores["N"], game.winners) == (7, ())
    assert set(game.next_deal().scores.values()) == {0}
    for ns_tricks in (7, 4, 5, 4, 9, 8):  # lost 1-5, then won 5-3
        game = then(game, ns_tricks)
    assert game.winners == ("N", "S")
    assert game.counters["games"] == {"N": 2, "E": 1, "S": 2, "W": 1}
    assert reckoning(game).endswith(
        "Beating a score of 3 or 4 is a single, worth 1. "
        "The rubber is worth 4: 4 for the games won, plus 2, less 2 for the game lost."
    )


@pytest.mark.parametrize(
    ("mode", "trumps"), [("rotate", "HDSCHD"), ("rotate_with_no_trump", "HDSC-H")]
)
def test_trumps_rotate_across_games_and_expose_no_card(mode, trumps):
    game = oddtrick.new_game(seed=2, trump_mode=mode, rubber=True, target_score=6)
    for suit in trumps:
        assert (game.trumps or "-", game.view("S").turn_up) == (suit, None)
        game = play_out(game, steady=1).next_deal()
    assert any(game.counters["games"].values())


def draws(*texts):
    return tuple(tuple(Play(c[0], "S" + c[1]) for c in text.split()) for text in texts)


@pytest.mark.parametrize(
    ("ace_low", "partner", "dealer"), [(False, "SK", "S5"), (True, "S5", "SA")]
)
def test_the_two_highest_cut_are_partners_and_the_lowest_deals(ace_low, partner, dealer):
    rules = rules_for("classic", {"cut_for_partners": True, "cut_ace_low": ace_low})
    seated = rules.seated(draws("SA W9 N5 EK"))
    cards = dict(seated[0])
    assert (cards["S"], cards["N"], cards[rules.first_dealer(seated)]) == ("SA", partner, dealer)


@pytest.mark.parametrize(
    ("cuts", "again"),
    [
        (["NK EK S5 W3"], ""),
        (["NK E9 S9 W3"], "ES"),
        (["NK EK S3 W3"], "SW"),
        (["NK EK SK W3"], "NES"),
        (["NK EK SK W3", "N9 E9 S2"], ""),
        (["NK E9 S9 W3", "EA S2"], ""),
    ],
)
def test_tied_players_cut_again_unless_they_are_the_two_highest(cuts, again):
    assert "".join(tied_for_partners(draws(*cuts), RANKS)) == again


def test_a_redraw_orders_only_those_who_tied():
    rules = rules_for("classic", {"cut_for_partners": True})
    seated = rules.seated(draws("NK E9 S9 W3", "EA S2"))
    assert dict(seated[0])["N"] == dict(seated[0])[rules.first_dealer(seated)] == "S3"


def test_a_cut_moves_the_players_but_leaves_the_host_south(client):
    places = set()
    for _ in range(12):
        me = Seated.at_new_table(
            client, options={"cut_for_partners": True}, seats={"S": "me", "N": "random"}
        )
        assert me.state["seat"] == "S"
        places |= {seat for seat, who in me.state["players"].items() if who["kind"] == "random"}
    assert len(places) > 1
    dealer = me.state["dealer"]
    assert me.post("abandon").json()["dealer"] == dealer


def test_options_that_contradict_each_other_are_refused():
    with pytest.raises(oddtrick.OddtrickError, match="needs target_score to be 5, but it is 7"):
        oddtrick.new_game(rubber=True, rubber_points=True)
    with pytest.raises(oddtrick.OddtrickError, match="needs honours to be True"):
        oddtrick.new_game(honours=False, honours_cannot_win=True)
    assert oddtrick.new_game(honours_cannot_win=True).options["honours"]

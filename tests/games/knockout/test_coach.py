"""What the Coach says at Knockout whist. Player 1 is the listener."""

import re

import pytest

import oddtrick
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.speaker import Voice
from oddtrick.coach.wording import face, worded
from oddtrick.rules.cards import PACK, SUIT_NAMES
from tests.support.knockout_deals import finished_with, first_deal, later_deal
from tests.support.positions import play, positions

CARDS = {face(card): card for card in PACK}


def coach(game, voice=Voice.YOU):
    return coach_for(game.view("P1"), voice)


def kind(game, move):
    found = oddtrick.mistake(game.view("P1"), move)
    return found and found.kind


def result(game):
    said = coach(game)
    outcome = said.view.outcome
    return worded(said.headline(outcome), "club"), worded(said.reckoning(outcome), "club")


def test_a_shorter_suit_is_a_weak_choice_of_trumps_unless_it_is_higher():
    game = later_deal("A.K32.9. ...65432", chooser="P1")
    assert [kind(game, f"trumps:{suit}") for suit in "SHDC"] == [None, None, *["weak_trumps"] * 2]


def test_failing_to_win_when_last_is_a_missed_trick_but_winning_dearly_is_not():
    game = play(first_deal(".A94.. .5..65", dealer="P1"), "H5")
    assert (kind(game, "H4"), kind(game, "HA")) == ("missed_trick", None)


def test_a_dog_misses_a_trick_by_knocking_unless_its_card_will_keep():
    def dog(card):
        return later_deal(f"{card} .5..2", "trumps:S H5", dogs="P1", dealer="P1")

    assert (kind(dog(".9.."), "knock"), kind(dog("A..."), "knock")) == ("missed_trick", None)
    assert kind(dog(".4.."), "H4") == "wasted_life"


def test_a_high_card_that_cannot_win_is_wasted_unless_it_equals_the_lowest():
    assert kind(play(first_deal(".K4.. .A..2", dealer="P1"), "HA"), "HK") == "wasted_card"
    assert kind(play(first_deal(".KQ.. .A..2", dealer="P1"), "HA"), "HK") is None


def test_a_trump_under_a_higher_one_is_wasted():
    game = play(first_deal("2..2. .A..2 9...3", dealer="P1"), "HA S9")
    assert kind(game, "S2") == "wasted_card"


def test_the_result_says_who_is_out_and_who_names_trumps():
    assert result(finished_with(4, 0, 2, 1)) == (
        "Player 2 is out. You name trumps next.",
        "You are through. Player 2 won no trick. You won most: 4 tricks. Next deal: 6 cards.",
    )
    assert result(finished_with(3, 3, 1))[0] == (
        "Nobody is knocked out. You and Player 2 cut to name trumps."
    )
    assert result(finished_with(0, 7)) == (
        "Player 2 wins the game!",
        "Only Player 2 won a trick, so everyone else is out.",
    )


def test_the_result_explains_a_dogs_life_and_why_there_is_no_second():
    headline, reckoning = result(finished_with(5, 2, 0, 0, dogs_life=True))
    assert headline == "Players 3 and 4 get a dog's life. You name trumps next."
    assert "another chance, with one card" in reckoning
    game = later_deal(".AK.. .32.. 2...", "trumps:S HA H2 S2 HK H3", dogs="P3")
    assert "only once in a game" in result(game)[1]


def test_a_listener_who_is_out_is_told_so_and_what_they_may_do():
    ended = finished_with(0, 4, 3)
    assert "watch, or start a new game" in result(ended)[1]
    said = coach(ended.next_deal())
    assert said.status().startswith("You are out")
    assert said.opening_remarks()[-1].text.startswith("You are out")
    assert (said.is_out("P1"), said.badges("P1")) == (True, ["out"])
    assert said.sheet_figures()[0] == ("You", "–")
    assert "out" not in coach(ended.next_deal(), Voice.BY_NAME).status()


def test_a_trick_that_ends_on_a_knock_is_explained():
    before = later_deal(".A2.. .K..", "trumps:S HA", dogs="P2")
    said = coach(before.play("knock"))
    assert said.announcement(before.view("P1")) == "Player 2 knocks."
    assert [worded(remark.text, "club") for remark in said.remarks(before.view("P1"))] == [
        "You win the trick with the ♥A, the only card played.",
        "You are safe for this deal.",
    ]


def every_position(seed):
    game = oddtrick.new_game("knockout", seed=seed, players=2 + seed % 6, blind_dogs_life=True)
    while True:
        for position in positions(game, seed, steady=0.6):
            yield position
        if position.winners:
            return
        game = position.next_deal()


def check_hint(game):
    view = game.view(game.turn)
    hint, order = oddtrick.hint(view, "club", level="steady"), view.order
    text, move = hint.text, hint.move
    held = [card for seat in game.seats if seat != view.seat for card in game.view(seat).hand]
    side = [card for card in view.hand if not order.is_trump(card)]
    best = order.winning(view.plays).move if view.plays else None
    assert "still out" not in text
    if named := re.search(r"beats? Player (\d)'s (\S+?)[.,]?( |$)", text):
        assert order.winning(view.plays) == (f"P{named[1]}", CARDS[named[2]])
    if re.search(r"[Ii]t beats|lowest that beats", text):
        assert order.beats(move, best)
    if "certain to win" in text:
        assert not any(order.beats(card, move) for card in held)
        assert best is None or order.beats(move, best)
    if "only a trump can beat it" in text:
        assert all(order.is_trump(card) for card in held if order.beats(card, move))
    if "has not been seen" in text:
        mine = view.hand[0] if move == "knock" else move
        assert any(card[0] == mine[0] and order.beats(card, mine) for card in view.unseen)
    if "You play last" in text:
        assert len(game.play(move).view("P1").past_tricks) == len(view.past_tricks) + 1
    if re.search(r"does not beat|Nothing in your hand beats", text):
        assert not any(order.beats(card, best) for card in view.hand)
    if "no higher card" in text:
        assert order.rank(move) == max(map(order.rank, side))
    if "at least half" in text:
        assert 2 * len(side) <= len(view.hand)
    if "need to stay in" in text:
        assert not game.tricks[view.seat]
    if text.startswith("Make"):
        lengths = {suit: len(order.of_suit(view.hand, suit)) for suit in SUIT_NAMES}
        longest = lengths.pop(move[-1])
        assert longest >= max(lengths.values()) + ("more than of any other" in text)


@pytest.mark.parametrize("seed", range(18))
def test_hints_are_true_of_the_whole_deal_and_the_table_fits_a_phone(seed):
    for game in every_position(seed):
        if game.turn:
            check_hint(game)
        said = coach(game)
        assert len(worded(said.status(), "plain")) <= 95
        for badges in map(said.badges, game.seats):
            assert len(badges) <= 2
            assert all(len(badge) <= 9 for badge in badges)


@pytest.mark.parametrize("trumps", ["S", "NT"])
def test_short_endings_have_true_hints_with_or_without_trumps(trumps):
    for seed in range(10):
        for game in positions(first_deal("A.AK.. 2.Q.3. .42.K.", trumps), seed):
            if game.turn:
                check_hint(game)

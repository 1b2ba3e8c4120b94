"""What the Coach says in German whist, and that it is true."""

import re
from itertools import pairwise

import pytest

import oddtrick
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.speaker import Voice
from oddtrick.coach.wording import face, singular, worded
from oddtrick.games.german.strategy import GermanRule
from tests.support.positions import hands, play, positions
from tests.support.words import assert_well_worded

ALL_26, FREE = {"scoring": "all_26"}, {"free_play_in_phase_one": True}
ROOM = 240  # characters beside the cards on a phone


def ending(north_south, stock, moves="", **options):
    game = oddtrick.from_deal("german", hands(north_south, "NS"), stock=stock.split(), **options)
    return play(game, moves)


def said(game, move, seat="S", voice=Voice.YOU):
    remarks = coach_for(game.play(move).view(seat), voice).remarks(game.view(seat))
    return {kind: worded(text, "plain") for kind, text in remarks}


def fault(game, move):
    found = oddtrick.mistake(game.view(game.turn), move)
    return found and (found.kind, found.text)


def test_a_draw_is_told_to_each_player_as_they_saw_it():
    game = ending(".32.. .AK..", "S9 C2 DK C3", "HA")
    assert said(game, "H2")["draw"] == (
        "You take the ♠9; North draws face down. The ♦K is turned up."
    )
    assert said(game, "H2", "N")["draw"].startswith("South takes the ♠9; you draw the ♣2.")
    assert "♣2" not in said(game, "H2", "N", Voice.BY_NAME)["draw"]


def test_the_change_of_phase_is_news_once():
    games = list(positions(oddtrick.new_game("german", seed=1)))
    news = [said(a, b.view("S").history[-1].move).get("news") for a, b in pairwise(games)]
    assert news[25] == "The stock is empty: now the rounds count."
    assert news.count(None) == 51


def test_an_upset_is_given_its_cause():
    assert said(ending("..A. .5..", "S9 C3", "H5"), "DA")["cause"].endswith(
        "the ♦A is not a heart or a trump."
    )
    assert said(ending("2... .A..", "S9 C3", "HA"), "S2")["cause"].endswith(
        "a trump beats even the ♥A."
    )


def test_the_stock_is_two_piles_until_it_is_empty():
    games = list(positions(oddtrick.new_game("german", seed=1)))
    view = games[0].view("S")
    assert coach_for(view).piles() == [
        ("To be won", (view.details.face_up,)),
        ("25 face down", (None,)),
    ]
    assert coach_for(games[26].view("S")).piles() == []


@pytest.mark.parametrize(("options", "ours"), [({}, "1"), (ALL_26, "2")])
def test_the_scoreboard_counts_only_the_tricks_that_score(options, ours):
    game = ending(".32.. .AK..", "S9 C2", "HA H2 HK H3", **options)
    assert coach_for(game.view("S")).scoreboard()[0].figures == (("You", ours), ("N", "0"))


def test_under_free_play_the_prompt_does_not_ask_for_the_suit_led():
    game = ending("2.3.. .AK..", "S9 H4", "HA", **FREE)
    assert "need not follow suit" in coach_for(game.view("N")).status()


def test_letting_a_face_up_trump_go_is_a_mistake():
    assert fault(ending(".K3.. .92..", "S9 C2", "H9"), "H3") == (
        "missed_prize",
        "The ♥K would have won you the face-up ♠9, a trump.",
    )


def test_spending_an_ace_on_a_small_card_is_a_mistake_unless_the_trick_scores():
    deal = (".543.. .AK..3", "S9 C2 D4 D5", "HK H3")
    assert fault(ending(*deal), "HA") == (
        "overpaid",
        "The face-up ♦4 was not worth your ♥A. The ♣3 was cheaper.",
    )
    assert fault(ending(*deal, **ALL_26), "HA") is None


def test_an_ace_is_not_overpaid_when_the_small_card_is_just_as_good():
    assert fault(ending(".543.. .AK9..", "S9 C2 D4 D5", "HK H3"), "HA") is None


def test_winning_too_dearly_is_a_mistake_only_if_a_card_between_is_still_out():
    assert fault(ending(".AT.. .K9..", "S9 C2", "H9"), "HA") == (
        "won_too_dearly",
        "The ♥10 would have won too, and saved your ♥A.",
    )
    assert fault(ending(".AT.. .92..", "S9 C2", "H9"), "HA") is None


def test_a_missed_trick_is_a_mistake_only_once_the_stock_is_gone():
    deal, moves = ".K3..2 .92..A", "CA C2 H9"
    kind, text = fault(ending(deal, "S9 C3", moves), "H3")
    assert (kind, "♥K" in text) == ("missed_trick", True)
    assert fault(ending(deal, "S9 C3 D4 D5", moves, **ALL_26), "H3") is None


@pytest.mark.parametrize(
    ("options", "headline", "reckoning"),
    [
        (
            {},
            "The deal is drawn.",
            "Of the last 2 rounds, you took 1 and North 1. "
            "A draw has no winner, so there is another deal.",
        ),
        (ALL_26, "You win the game!", "Of all 3 rounds, you took 2 and North 1."),
        (
            {"match_target": 50, "scores": {"N": 49, "S": 49}},
            "The deal is drawn.",
            "Of the last 2 rounds, you took 1 and North 1, at a point each. "
            "You have 50 points; North has 50. The scores are level, so there is another deal.",
        ),
        (
            {"match_target": 50, "scores": {"N": 49, "S": 40}},
            "North wins the game!",
            "Of the last 2 rounds, you took 1 and North 1, at a point each. "
            "You have 41 points; North has 50. The game is to 50 points.",
        ),
    ],
)
def test_the_score_is_explained(options, headline, reckoning):
    view = ending(".3.2. .A.3.", "S9 DA", "HA H3 D3 DA D2 S9", **options).view("S")
    assert coach_for(view).headline(view.outcome) == headline
    assert worded(coach_for(view).reckoning(view.outcome), "plain") == reckoning


def assert_hint_is_true(game):
    view = game.view(game.turn)
    order, prize = view.order, view.details.face_up
    theirs = game.view("N" if game.turn == "S" else "S").hand
    face_down = game.record()["deals"][0]["stock"][2 * len(view.past_tricks) + 1 :]
    hint = oddtrick.hint(view, level="steady")
    card, text, rank = hint.move, hint.text, order.rank
    suit, their_trumps = order.of_suit(theirs, card[0]), order.of_suit(theirs, view.trumps)
    higher = [c for c in order.of_suit([*theirs, *face_down], card[0]) if rank(c) > rank(card)]
    winners = [c for c in view.legal_moves if view.plays and order.beats(c, view.trick[0])]
    after = game.play(card)
    beaten = not view.plays and any(order.beats(reply, card) for reply in after.legal_moves)
    sides = [c for c in view.hand if not order.is_trump(c)]

    def lowest_of(cards):
        return card in cards and rank(card) == min(map(rank, cards))

    claims = {
        r"is a trump, and": lambda: order.is_trump(prize),
        r"is not a trump": lambda: not order.is_trump(prize),
        r"below a queen": lambda: prize[1] not in "AKQ",
        r"below a 9": lambda: prize[1] in "2345678",
        r"does not score": lambda: prize and view.options["scoring"] == "last_13",
        r"round scores": lambda: not prize or view.options["scoring"] == "all_26",
        r"face-up (\S\w+)": lambda named: named == face(prize),
        r"(\d+) higher \w+ (?:is|are) in": lambda n: int(n) == len(higher),
        r"No higher \w+ is in": lambda: not higher,
        r"no non-trump to try": lambda: not sides,
        r"no lower non-trump to try": lambda: all(rank(c) >= rank(prize) for c in sides),
        r"only your lowest card": lambda: lowest_of(view.legal_moves),
        r"only your lowest non-trump": lambda: lowest_of(sides),
        rf"only your lowest {singular(card[0])}": lambda: lowest_of(
            order.of_suit(view.hand, card[0])
        ),
        r"lowest \w+ that beats": lambda: lowest_of(order.of_suit(winners, card[0])),
        r"No card that you may play beats": lambda: not winners,
        r"even that wins": lambda: card in winners,
        r"would cost your (\S\w+)": lambda cost: cost in map(face, winners) and card not in winners,
        r"sure to win|nothing to beat": lambda: not beaten,
        r"can beat this card|higher than any of them": lambda: beaten and higher,
        r"has (\d+) trump": lambda n: int(n) == len(their_trumps) <= len(view.hand) - len(sides),
        r"has (\d+) \w+ to your (\d+)": lambda n, ours: (
            (int(n), int(ours)) == (len(suit), len(order.of_suit(view.hand, card[0])))
        ),
        r"has no \w+s\b": lambda: not suit,
        r"and no trumps": lambda: not their_trumps,
        r"must spend a trump": lambda: their_trumps,
        r"have only trumps": lambda: not sides,
        r"only card": lambda: len(view.legal_moves) == 1,
    }
    found = [(match, holds) for words, holds in claims.items() if (match := re.search(words, text))]
    assert found, text
    for match, holds in found:
        assert holds(*match.groups()), (match[0], text)
    assert len(text) <= ROOM


def test_every_hint_is_true_of_the_full_deal_and_what_is_said_fits_a_phone():
    rules = set()
    for seed in range(28):
        options = [{}, ALL_26, FREE, ALL_26 | FREE][seed % 4]
        for game in positions(oddtrick.new_game("german", seed=seed, **options), seed, 0.5):
            if not game.turn:
                break
            assert_hint_is_true(game)
            view, move = game.view(game.turn), game.legal_moves[0]
            rules.add(oddtrick.bot("steady").advise(view).reason.rule)
            texts = [*said(game, move, game.turn).values(), *(fault(game, move) or ())[1:]]
            assert len(" ".join(texts)) <= ROOM, texts
            assert_well_worded(coach_for(view).status())
    assert rules >= set(GermanRule) - {GermanRule.NOTHING_TO_TRY_WITH}

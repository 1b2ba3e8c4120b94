import re
from importlib.resources import files

import pytest

import oddtrick
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.wording import face, plural, singular, worded
from tests.support.bid_positions import auction, ending, finished
from tests.support.positions import play, positions
from tests.support.words import assert_well_worded

NT = "4nt uptown"


def fault(game, move):
    found = oddtrick.mistake(game.view(game.turn), move)
    return found and found.kind


def said_of(game, move, seat="S"):
    remarks = coach_for(game.play(move).view(seat)).remarks(game.view(seat))
    return worded(" ".join(remark.text for remark in remarks), "plain")


def test_outbidding_partner_is_a_mistake_only_on_too_weak_a_hand():
    assert fault(auction("987.987.987.987", "3up pass"), "4up") == "overbid_partner"
    assert fault(auction("AKQJ9.AK8.K9.98", "3up pass"), "4up") is None
    assert fault(auction("987.987.987.987", "3up"), "4up") is None


def test_discarding_a_trump_is_a_mistake_while_there_are_losers():
    game = ending("2.2.. A.A.. K.K.. Q.Q..", kitty=".3..")
    assert (fault(game, "S2"), fault(game, "H3")) == ("poor_discard", None)


def test_keeping_a_joker_in_no_trump_is_a_mistake_only_at_the_last_chance():
    game = ending("2... 3... 4... 5...", NT, kitty=".2..+BJ")
    assert fault(game, "H2") is None
    assert fault(game.play("H2"), "S2") == "poor_discard"


def test_trumping_partners_downtown_winner_is_a_mistake():
    game = ending(".2..3 .K9.. 5...2 .Q4..", "4down trumps:S", "H2 HK")
    assert fault(game, "S5") == "needless_trump"


def test_playing_high_and_missing_a_downtown_book_is_a_mistake():
    game = ending(".9..2 .QJ.. .T7.. .K2..", "4nt downtown", "H9 HQ HT")
    assert fault(game, "HK") == "missed_trick"


@pytest.mark.parametrize(
    ("bid", "won", "options", "words"),
    [
        ("4up", 10, {}, "needed 10 books for 4 uptown, and took 11, counting the kitty"),
        ("4up", 10, {}, "Each book over 6 scores 1: 5 points"),
        ("4up", 8, {}, "Being set costs the level of the bid: 4 points"),
        ("4nt", 8, {}, "doubled for no-trump: 8 points"),
        ("4nt", 8, {}, "A side that falls to −7 loses"),
        ("4up", 12, {"boston_wins_game": True}, "that is a Boston, and wins the game"),
        ("4up", 10, {"score_bid_only": True}, "scores its level: 4 points"),
        ("4up", 8, {"set_scores_for_defenders": True}, "gives East and West the level"),
        ("4nt", 4, {"defenders_score": True}, "took 8 in defence, and score 2 points"),
    ],
)
def test_the_score_is_explained(bid, won, options, words):
    view = finished(bid, won, **options).view("S")
    assert words in coach_for(view).reckoning(view.outcome)


def test_the_books_gauge_counts_the_kitty():
    gauge = coach_for(finished("4up", 9).view("S")).tricks_gauge()
    assert gauge.figures == (("Us", "10/10"), ("Them", "3"))


def test_bids_are_grouped_by_level_and_pass_stands_alone():
    coach = coach_for(oddtrick.new_game("bid", seed=1).view("S"))
    assert [coach.choice(move).group for move in ("pass", "4up", "4nt")] == ["", "4", "4"]


def test_the_kitty_is_face_down_until_it_is_sported_and_discards_stay_hidden():
    game = play(oddtrick.new_game("bid", seed=1), "3up pass pass pass")
    assert coach_for(game.view("N")).piles()[0].cards == (None,) * 6
    taken = game.play("trumps:S")
    kitty = taken.view("S").details.kitty
    assert coach_for(taken.view("N")).piles()[0].cards == kitty
    assert all(face(card) in said_of(game, "trumps:S") for card in kitty)
    text = coach_for(taken.play(kitty[0]).view("N")).announcement(taken.view("N"))
    assert worded(text, "club") == "South discards a card, face down."


@pytest.mark.parametrize(
    ("text", "contract", "words"),
    [
        (".K.. .2.. .9.. .5..", "4down trumps:S", "In downtown, the ♥2 beats the ♥K"),
        ("A... ...+LJ 2... ...+BJ", "4down trumps:S", "the one card that beats the little joker"),
        ("...+BJ ..4. ..9. ...A", NT, "A joker never wins in no-trump"),
    ],
)
def test_a_surprising_winner_is_explained(text, contract, words):
    game = ending(text, contract)
    for _ in range(3):
        game = game.play(game.legal_moves[0])
    assert words in said_of(game, game.legal_moves[0])


@pytest.mark.parametrize("page", ["guide", "rules-tab"])
def test_the_pages_keep_to_both_wordings(page):
    text = (files("oddtrick.games.bid") / f"{page}.md").read_text(encoding="utf-8")
    assert_well_worded(text, "bid")


def check_claims(game, view, hint):
    order, card, text = view.order, hint.move, hint.text
    suit = order.suit(card)
    others = [c for seat in game.seats if seat != view.seat for c in game.view(seat).hand]
    own = order.of_suit(view.hand, suit)
    best = order.winning(view.plays) if view.plays else None

    def stronger(than):
        return [c for c in order.of_suit(others, order.suit(than)) if order.beats(c, than)]

    assert not re.search(r"highest|lowest|higher|lower", text)
    if re.search(r"[Nn]o stronger \w+ is still out", text):
        assert not stronger(best.move if "is winning, and no" in text else card)
    if "stronger than any in your hand is still out" in text:
        assert stronger(own[0])
    if "t most two stronger trumps" in text:
        assert len(stronger(card)) <= 2
    if "as good as each other" in text:
        assert stronger(card) == stronger(own[1])
    if found := re.search(r"(no|only one) card that may lose", text):
        assert sum(bool(stronger(c)) for c in view.hand) <= (found[1] != "no")
    if re.search(r"(your|the) weakest(?! that| card that)", text):
        assert card == own[-1]
    if re.search(r"(your|the) strongest", text):
        assert card == own[0]
    if "othing that you may play beats" in text:
        assert not any(order.beats(c, best.move) for c in view.legal_moves)
    if re.search(r"It beats|weakest (card )?that", text):
        assert order.beats(card, best.move)
    if re.search(r"partner's [^.]* is winning", text):
        assert best.seat in view.side_of(view.seat)
    if "You play last" in text:
        assert len(view.plays) == 3
    if "ou have no suit longer than" in text:
        sides = {order.suit(c) for c in view.hand} - {view.trumps, None}
        assert all(len(order.of_suit(view.hand, side)) <= len(own) for side in sides)
    if f"your last {singular(suit)}" in text:
        assert len(own) == 1
    if "only trumps" in text:
        assert all(map(order.is_trump, view.hand))
    for who, name in re.findall(r"(\w+) ha(?:s|ve) no (spades|hearts|diamonds|clubs)", text):
        hand = game.view(view.seat if who == "You" else who[0]).hand
        assert name not in {plural(order.suit(c)) for c in hand}


@pytest.mark.parametrize("seed", range(40))
def test_every_claim_in_a_hint_is_true_of_the_full_deal(seed):
    options = {"downtown_ace_high": seed % 3 > 0, "no_trump_joker_must_be_played": seed % 5 == 0}
    start = oddtrick.new_game("bid", seed=seed, **options)
    start = play(start, f"4{('up', 'down', 'nt', 'nt')[seed % 4]} pass pass pass")
    for game in positions(start, seed, steady=0.6):
        if game.turn and (view := game.view(game.turn)).details.direction:
            check_claims(game, view, oddtrick.hint(view, level="steady"))

"""What `club` adds in the other games: each reason's words, checked against every hand."""

import re

import pytest

import oddtrick
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.speaker import Voice
from oddtrick.coach.wording import face, plural, worded
from tests.support.bid_positions import auction, ending
from tests.support.positions import hands, play, positions
from tests.support.words import assert_well_worded


class Table:
    def __init__(self, game, advice):
        self.game, self.view, self.move = game, game.view(game.turn), advice.move
        self.order, self.reason = self.view.order, advice.reason
        self.side = self.view.side_of(game.turn)
        self.opponents = [seat for seat in game.seats if seat not in self.side]
        self.allies = [seat for seat in self.side if seat != game.turn]

    def held(self, seats, *suits):
        cards = (card for seat in seats for card in self.game.view(seat).hand)
        return [card for card in cards if self.order.suit(card) in filter(None, suits)]


def sure_card(t, text):
    best, suit = t.order.winning(t.view.plays).move, t.order.suit(t.move)
    rivals = t.held(set(t.opponents) & set(t.view.still_to_play), suit)
    return face(best) in text and all(t.order.beats(t.move, card) for card in (best, *rivals))


def partners_ruff(t, text):
    suit = t.order.suit(t.move)
    could = t.view.trumps not in t.view.shown_out(t.reason.seat) and t.reason.seat in t.allies
    return could and f"has no {plural(suit)}" in text and not t.held([t.reason.seat], suit)


def return_trumps(t, text):
    leads = [trick.plays[0] for trick in t.view.past_tricks]
    led = any(seat == t.reason.seat and t.order.is_trump(card) for seat, card in leads)
    return led and t.reason.seat in t.allies and t.move == t.held([t.view.seat], t.view.trumps)[0]


def thrown_by(t, seat):
    return [card for _, card in t.view.failures_to_follow(seat) if card[0] in "SHDC"]


def give_signal(t, text):
    suit = t.order.suit(t.move)
    best = t.held([t.view.seat], suit)[0]
    beatable = any(card[0] == suit and t.order.beats(card, best) for card in t.view.unseen)
    return beatable and all(map(t.order.is_trump, thrown_by(t, t.view.seat)))


def heed_signal(t, text):
    first = next(card for card in thrown_by(t, *t.allies) if not t.order.is_trump(card))
    return face(first) in text and first[0] != t.move[0]


def short_by(text):
    strength, needed = re.search(r"strength is (\d+), .* needs (\d+)", text).groups()
    return int(needed) - int(strength)


CHECKS = {
    "Amend.SURE_CARD": sure_card,
    "Amend.CASH_UNOPPOSED": lambda t, _: not t.held(t.opponents, t.move[0], t.view.trumps),
    "Amend.PARTNERS_RUFF": partners_ruff,
    "Amend.AVOID_PARTNERS_VOID": lambda t, _: not t.held(t.allies, t.reason.suit, t.view.trumps),
    "Amend.RETURN_TRUMPS": return_trumps,
    "Amend.KEEP_CONTROL": lambda t, _: t.held([t.view.seat], t.view.trumps) == [t.reason.card],
    "ClubRule.GIVE_SIGNAL": give_signal,
    "ClubRule.HEED_SIGNAL": heed_signal,
    "ClubRule.COMPETE": lambda t, text: short_by(text) < 3 and t.view.details.bidder in t.opponents,
    "ClubRule.LAST_DITCH": lambda t, _: t.view.details.level >= t.view.options["target_score"],
    "ClubRule.SET_WOULD_LOSE": lambda t, _: -t.reason.level <= t.view.options["losing_score"],
}


def solo(text, moves=""):
    game = oddtrick.from_deal("solo", hands(text), dealer="W", trumps="S")
    return play(game, f"prop pass cop pass {moves}")


def many_positions():
    for name in ("bid", "solo", "minnesota"):
        for seed in range(15):
            yield from positions(oddtrick.new_game(name, seed=seed), seed, steady=0.9)
    yield solo("A.32.. K.AK.. .54..4 .76..3")
    yield solo(".Q54..4 .AK2..5 ..5432. .763..3", "HQ H2 D2 H3")
    yield solo("Q2.32.. K5.AK.. A6.54.. J7.76..", "S2 S5 SA S7")
    yield ending(".A3..432 ..AKT.AK .K54..65 ..QJ9.QJ", "4nt uptown", "HA DK H4 DJ")
    yield auction("KQ987.A98.K9.98", "3down", losing_score=-4)
    yield auction("KQ98.A98.K98.98", "3down", target_score=3)


@pytest.fixture(scope="module")
def said():
    club, found = oddtrick.bot("club"), {rule: [] for rule in CHECKS}
    for game in many_positions():
        if game.turn:
            advice = club.advise(game.view(game.turn))
            if (rule := str(advice.reason.rule)).startswith(("Amend.", "ClubRule.")):
                found[rule].append((game, advice))
    return found


@pytest.mark.parametrize("rule", CHECKS)
def test_each_reason_is_true_and_well_worded(said, rule):
    assert said[rule]
    for game, advice in said[rule]:
        view = game.view(game.turn)
        text = coach_for(view, Voice.ME).reason(advice)
        assert advice.move in game.legal_moves
        assert CHECKS[rule](Table(game, advice), worded(text, "plain")), (text, view)
        assert_well_worded(text, view.game)
        assert not re.search(r"\byour?\b", text, re.IGNORECASE)

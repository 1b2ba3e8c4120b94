"""Checks every claim that a contrast makes of two cards against all four hands.

Words that no pattern accounts for fail the test, and so does a pattern that is never met.
"""

import random
import re
from collections import Counter
from itertools import permutations

import pytest

import oddtrick
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.comparing import UNEXPLAINED, compare, fault_labels
from oddtrick.coach.contrasts import CONTRASTS
from oddtrick.coach.wording import worded
from oddtrick.rules.registry import GAMES
from tests.support.claims import Facts, compiled, rank
from tests.support.positions import hands, play, positions, south_to_play
from tests.support.words import assert_well_worded

SEATS = r"((?:north|east|south|west)(?: and \w+)?)"


class Table(Facts):
    def __init__(self, game, move, better):
        super().__init__(game, move)
        me, left, self.partner, right = ("NESW" * 2)["NESW".index(game.turn) :][:4]
        self.better, self.opponents = better, {left, right}
        self.to_come = [left, self.partner, right][: 3 - len(self.trick)]
        self.leads = [(seat, card[0]) for seat, card in game.view(me).played[::4]]

    def read(self, words):
        if re.fullmatch(SEATS, words):
            return {name[0].upper() for name in words.split(" and ")}
        return 0 if words == "none" else super().read(words)

    def held(self, seats, suit):
        return [card for seat in seats for card in self.game.view(seat).hand if card[0] == suit]

    def above(self, card):
        return [c for c in self.others if c[0] == card[0] and rank(c) > rank(card)]

    def heads(self, card):
        return self.beats(card, self.best)


def saved(f, better, card):
    return (card, better) == (f.move, f.better)


CLAIMS = {  # the longer first, where one holds another
    "OWNED was already winning for your side": lambda f, c: (
        c == f.best and f.owners[c] == f.partner
    ),
    "you played last": lambda f: not f.to_come,
    "CARD would have beaten OWNED too, and saved the CARD": lambda f, better, top, card: (
        top == f.best and f.heads(better) and saved(f, better, card)
    ),
    "CARD would have won the trick too, and saved the CARD": lambda f, better, card: (
        not f.to_come and f.heads(better) and f.heads(card)
    ),
    "CARD would have beaten OWNED and won the trick": lambda f, c, top: (
        top == f.best and f.heads(c) and not f.to_come
    ),
    "you had no SUIT, and the CARD, a trump, would have beaten OWNED": lambda f, s, c, top: (
        not f.mine(s) and c[0] == f.trumps and top == f.best and f.heads(c)
    ),
    "CARD would have beaten OWNED, and no higher SUIT was still out": lambda f, c, top, s: (
        top == f.best and f.heads(c) and c[0] == s and not f.above(c)
    ),
    f"you played third, and the CARD would have given {SEATS} more to beat": lambda f, c, who: (
        who == set(f.to_come) and f.heads(c) and f.beats(c, f.move)
    ),
    "third hand usually plays high": lambda f: len(f.trick) == 2,
    "you played second, with a partner still to come": lambda f: len(f.trick) == 1,
    f"of the SUIT still out, only the CARD could beat the CARD, and only {SEATS} had yet to play": (
        lambda f, s, king, c, who: f.above(c) == [king] and f.heads(c) and who == set(f.to_come)
    ),
    "a finesse would have saved the CARD": lambda f, c: c == f.move and not f.above(c),
    f"{SEATS} had yet to play for your side": lambda f, who: who == {f.partner} <= set(f.to_come),
    f"{SEATS} had yet to play": lambda f, who: who == f.opponents & set(f.to_come),
    "discarding the CARD would have saved your trump": lambda f, c: c[0] != f.trumps == f.move[0],
    r"CARD could be beaten by (\d+) SUIT still out, and the CARD by (?:only )?(\d+|none)": (
        lambda f, c, many, s, better, few: len(f.above(c)) == many > few == len(f.above(better))
    ),
    "neither card could beat OWNED": lambda f, top: (
        top == f.best and not f.heads(f.move) and not f.heads(f.better)
    ),
    ", which no SUIT still out could beat": lambda f, s: f.move[0] == s and not f.above(f.move),
    ", a trump": lambda f: f.move[0] == f.trumps,
    ", the stronger card": lambda f: rank(f.move) > rank(f.better),
    "CARD would have saved the CARD": saved,
    r"CARD needed (\d+) other SUIT beside it, to outlast the (\d+) higher ones? still out": (
        lambda f, c, guards, s, above: c in f.hand and len(f.above(c)) == guards == above
    ),
    r"discarding the CARD left it (\d+|none)": lambda f, c, left: len(f.mine(c[0])) - 2 == left,
    f"you could tell that {SEATS} had no SUIT, and so might ruff the CARD for your side": (
        lambda f, who, s, c: who == {f.partner} and not f.held(who, s) and c[0] == s != f.trumps
    ),
    f"you could tell that {SEATS} had no SUIT, and so might ruff the CARD": lambda f, who, s, c: (
        who <= f.opponents and not f.held(who, s) and c[0] == s != f.trumps
    ),
    "you could tell that no opponent had a trump left": lambda f: not f.held(f.opponents, f.trumps),
    "CARD could use up only your own side's": lambda f, c: c[0] == f.trumps,
    r"you held (\d+) trumps?, with (\d+) still out": lambda f, held, out: (
        (held, out) == (len(f.mine(f.trumps)), sum(c[0] == f.trumps for c in f.others))
    ),
    "CARD would have drawn a trump from everyone who had one": lambda f, c: c[0] == f.trumps,
    r"no SUIT still out could beat the CARD, but (\d+) SUIT could beat the CARD": (
        lambda f, s, better, many, t, c: not f.above(better) and len(f.above(c)) == many > 0
    ),
    "your partner had led SUIT, and the CARD would have returned them": lambda f, s, c: (
        (f.partner, s) in f.leads and c[0] == s
    ),
    "a higher SUIT than the CARD was still out": lambda f, s, c: c[0] == s and f.above(c),
    r"you led SUIT, holding only (\d+) of them": lambda f, s, held: len(f.mine(s)) == held,
    r"a longer suit usually does better: the CARD, from your (\d+) SUIT": lambda f, c, held, s: (
        len(f.mine(s)) == held > len(f.mine(f.move[0]))
    ),
    "CARD was your only SUIT": lambda f, c, s: f.mine(s) == [c],
    "with it gone, you could have used a trump on the next SUIT led": lambda f, s: (
        s != f.trumps and f.mine(f.trumps)
    ),
}


def pairs_in(name, deals):
    """Positions, each with a few pairs of its legal moves."""
    chance = random.Random(0)
    for seed in range(deals):
        for game in positions(oddtrick.new_game(name, seed=seed), seed, steady=0.7):
            pairs = list(permutations(game.legal_moves, 2))
            for pair in chance.sample(pairs, min(len(pairs), 4)):
                yield game, *pair


def test_what_a_contrast_says_of_two_cards_is_true_in_over_a_thousand_cases():
    patterns = {compiled(claim): check for claim, check in CLAIMS.items()}
    used = Counter()
    drawn = oddtrick.from_deal(
        "classic", hands("A2.2.. .A3.2. K3..3. .K4.4."), dealer="W", trumps="S"
    )
    rare = play(drawn, "SA D2 S3 D4"), "S2", "H2"
    for game, move, better in rare, *pairs_in("classic", 10):
        coach, facts = coach_for(game.view(game.turn)), Table(game, move, better)
        for text in filter(None, (each.find(coach, move, better) for each in CONTRASTS)):
            left = worded(text, "club").lower()
            for pattern, check in patterns.items():
                if found := pattern.search(left):
                    assert check(facts, *map(facts.read, found.groups())), (found[0], text)
                    left = left.replace(found[0], "")
                    used[pattern] += 1
            assert not re.sub(r"\b(so|and|the)\b|[ .,]", "", left), text
    assert [each.pattern for each in patterns if each not in used] == []


@pytest.mark.parametrize("name", GAMES)
def test_any_two_moves_are_compared_in_good_words_and_with_a_known_kind(name):
    found = {
        compare(coach_for(game.view(game.turn)), move, better)
        for game, move, better in pairs_in(name, 1)
    }
    assert_well_worded([text for _, text in found], name)
    assert {None} < {kind for kind, _ in found} <= {None, *fault_labels()}


def reason(game, move, better):
    return worded(compare(coach_for(game.view(game.turn)), move, better).text, "club")


def test_where_no_rule_explains_the_difference_it_says_so():
    assert reason(south_to_play("H9 H5 D9 D5 C9 C5"), "H9", "C9") == UNEXPLAINED


def test_the_face_up_card_is_not_counted_among_those_that_could_beat_a_lead():
    dealt = hands("2.43.2. K.2.43.", "NS")
    game = oddtrick.from_deal("german", dealt, dealer="N", stock=["SA", "C2"])
    facts = [each.find(coach_for(game.view("S")), "H2", "SK") for each in CONTRASTS]
    assert [worded(fact, "club") for fact in facts if fact] == [
        "This trick was for the face-up ♠A, a trump. "
        "Your opponent could hold no trump to beat the ♠K."
    ]


def test_a_seat_that_wants_no_tricks_is_not_told_to_win_one():
    deals = (oddtrick.new_game("minnesota", seed=seed) for seed in range(3))
    games = (game for deal in deals for game in positions(deal, steady=1) if game.turn)
    kinds = {
        contrast.kind
        for game in games
        if (view := game.view(game.turn)).plays and not view.details.grander
        for pair in permutations(game.legal_moves[:3], 2)
        for contrast in CONTRASTS
        if contrast.find(coach_for(view), *pair)
    }
    assert kinds == {"missed_duck", "kept_danger"}

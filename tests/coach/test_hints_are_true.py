"""Reads each hint as a player would, and checks every claim against all four hands.

The checks share no code with the bots. Words that no pattern accounts for fail the test.
"""

import re
from collections import Counter

import pytest

import oddtrick
from tests.support.claims import PARTS, Facts, compiled, highest, lowest, rank
from tests.support.positions import positions
from tests.support.words import JARGON

CLAIMS = {
    "^play the CARD": lambda f, c: c == f.move,
    "it is the only card that you may play": lambda f: len(f.game.legal_moves) == 1,
    r"apart from trumps, no suit of yours is longer than your (\d+) SUIT": lambda f, n, s: (
        n == len(f.mine(s)) == f.longest_side() and s == f.move[0] != f.trumps
    ),
    "with the CARD and CARD together at the top, start with the higher": lambda f, a, b: (
        f.mine(a[0])[:2] == [a, b] and rank(a) == rank(b) + 1 and a == f.move
    ),
    "start with the fourth highest: a long suit can win rounds later, when the others have run "
    "out of it": lambda f: not f.trick and f.mine(f.move[0])[3] == f.move,
    "from three cards, start with the highest": lambda f: (
        len(f.mine(f.move[0])) == 3 and highest(f, f.mine(f.move[0]))
    ),
    "apart from trumps, you have no suit of three cards, and no higher card than this": lambda f: (
        f.longest_side() < 3 and highest(f, f.side)
    ),
    "you have only trumps left, so start with the highest": lambda f: (
        not f.side and highest(f, f.hand)
    ),
    "you have only trumps, so play the lowest": lambda f: not f.side and lowest(f, f.hand),
    "no SUIT in your hand beats OWNED": lambda f, s, c: not any(f.beats(m, c) for m in f.mine(s)),
    "nothing in your hand beats OWNED": lambda f, c: not any(f.beats(m, c) for m in f.hand),
    "use a trump: it is your lowest trump that beats OWNED": lambda f, c: (
        c == f.best and lowest(f, [m for m in f.mine(f.trumps) if f.beats(m, c)])
    ),
    "it beats OWNED": lambda f, c: c == f.best and f.beats(f.move, c),
    "no higher SUIT is still out, so only a trump can beat the CARD": lambda f, s, c: (
        s == c[0] != f.trumps and not f.higher_out(c)
    ),
    "no higher SUIT is still out, so nobody else can beat the CARD": lambda f, s, c: (
        s == c[0] and not any(f.beats(other, c) for other in f.others)
    ),
    "a SUIT higher than any in your hand is still out": lambda f, s: f.higher_out(f.mine(s)[0]),
    "OWNED is winning, but a higher SUIT is still out": lambda f, c, s: (
        c == f.best and s == c[0] and f.higher_out(c)
    ),
    "OWNED is winning": lambda f, c: c == f.best,
    "the second player usually plays low": lambda f: len(f.trick) == 1,
    "the third player should try hard": lambda f: len(f.trick) == 2,
    "you play last": lambda f: len(f.trick) == 3,
    "it is your lowest card that wins the round": lambda f: lowest(
        f, [m for m in f.game.legal_moves if f.beats(m, f.best)]
    ),
    "play your lowest SUIT(?: and save the rest)?": lambda f, s: lowest(f, f.mine(s)),
    "play your highest SUIT": lambda f, s: highest(f, f.mine(s)),
    "you have no SUIT": lambda f, s: s == f.trick[0][0] and not f.mine(s),
    "throw away your lowest card that is not a trump": lambda f: lowest(f, f.side),
    "it is your last SUIT, so you can trump SUIT next time": lambda f, s, t: (
        s == t and f.mine(s) == [f.move] and bool(f.mine(f.trumps))
    ),
}


def test_what_a_hint_says_is_true_in_thousands_of_positions():
    patterns = {compiled(claim): check for claim, check in CLAIMS.items()}
    used = Counter()
    for seed in range(120):
        for game in positions(oddtrick.new_game(seed=seed), seed, steady=0.6):
            if game.deal_over:
                continue
            view = game.view(game.turn)
            hint = oddtrick.hint(view, level="steady")
            facts, left = Facts(game, hint.move), hint.text.lower()
            for pattern, check in patterns.items():
                if found := pattern.search(left):
                    assert check(facts, *map(facts.read, found.groups())), (hint.text, view)
                    left = left.replace(found[0], "")
                    used[pattern] += 1
            assert not re.sub(r"\b(so|and|but)\b|[ .,]", "", left), hint.text
            assert not JARGON.search(hint.text)
            assert oddtrick.mistake(view, hint.move) is None
            club = oddtrick.hint(view, "club", level="steady")
            assert club.move == hint.move
            assert re.findall(PARTS["CARD"], club.text) == re.findall(PARTS["CARD"], hint.text)
            assert "round" not in club.text
    assert set(used) == set(patterns)


def test_an_unknown_wording_names_the_two():
    with pytest.raises(oddtrick.OddtrickError, match="plain, club"):
        oddtrick.hint(oddtrick.new_game().view("S"), "pirate")

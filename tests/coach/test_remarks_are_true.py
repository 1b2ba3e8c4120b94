"""Checks every claim that the Coach makes of a card against all four hands.

Words that no pattern accounts for fail the test, and so does a pattern that is never met.
"""

import re
from collections import Counter

import oddtrick
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.wording import worded
from tests.support.claims import Facts, compiled, rank
from tests.support.positions import hands, positions


class Table(Facts):
    """As it is before `move`."""

    def __init__(self, game, move):
        super().__init__(game, move)
        _, left, self.partner, right = ("NESW" * 2)["NESW".index(game.turn) :][:4]
        self.opponents = left, right
        self.to_come = [left, self.partner, right][: 3 - len(self.trick)]

    def read(self, words):
        return words[0].upper() if words in SEATS else super().read(words)

    def held(self, seats, suit):
        return [card for seat in seats for card in self.game.view(seat).hand if card[0] == suit]

    def would_beat(self, card, best):
        return best == self.best and card in self.game.legal_moves and self.beats(card, best)


TRUMPS_GONE = oddtrick.from_deal(
    "classic", hands(".32.2. .KQ.3. .4.A5. .AJ.4."), dealer="E", trumps="S"
)
SEATS = ("north", "east", "south", "west")
MISTAKES = {  # the longer first, where one holds another
    "OWNED was winning for your side": lambda f, c: c == f.best and f.owners[c] == f.partner,
    "you played last": lambda f: not f.to_come,
    "no SUIT still out could beat OWNED, but your CARD would have": lambda f, s, best, c: (
        best[0] == s and not f.higher_out(best) and f.would_beat(c, best)
    ),
    "CARD was a sure trick: no SUIT still out could beat it": lambda f, c, s: (
        c in f.mine(s) and not f.higher_out(c) and not f.held(f.opponents, f.trumps)
    ),
    "no opponent had a trump": lambda f: not f.held(f.opponents, f.trumps),
    "cash your winners while it is your lead": lambda f: not f.trick,
    "it was a winner: no SUIT still out could beat it": lambda f, s: (
        f.move[0] == s and not f.higher_out(f.move)
    ),
    "no SUIT still out could beat it": lambda f, s: f.best[0] == s and not f.higher_out(f.best),
    "no SUIT still out could beat the CARD, so it was worth keeping": lambda f, s, c: (
        c == f.move and c[0] == s and not f.higher_out(c)
    ),
    "discarding the CARD would have saved your trump": lambda f, c: (
        c in f.game.legal_moves and c[0] != f.trumps == f.move[0]
    ),
    "CARD would have beaten OWNED and won the trick": lambda f, c, best: (
        f.would_beat(c, best) and not f.to_come and not f.beats(f.move, best)
    ),
    "CARD would have beaten OWNED, and given WHO more to beat": lambda f, c, best, who: (
        f.would_beat(c, best) and f.to_come == [who] and rank(c) > rank(f.move)
    ),
    "you had no SUIT, so this was a chance to ruff: the CARD would have beaten OWNED": (
        lambda f, s, c, best: not f.mine(s) and c[0] == f.trumps and f.would_beat(c, best)
    ),
    "third hand plays high": lambda f: len(f.trick) == 2,
    "CARD would have won too": lambda f, c: f.would_beat(c, f.best) and f.beats(f.move, c),
    "CARD (?:fell under|could not beat) OWNED": lambda f, c, best: (
        c == f.move and best == f.best and not f.beats(c, best)
    ),
    "you discarded the CARD": lambda f, c: c == f.move and c[0] not in (f.trumps, f.trick[0][0]),
    "CARD would have saved it": lambda f, c: c in f.game.legal_moves and c != f.move,
    r"you led SUIT, holding only (\d+) of them": lambda f, s, held: len(f.mine(s)) == held,
    r"a longer suit usually does better: the CARD, from your (\d+) SUIT": lambda f, c, held, s: (
        c in f.mine(s) and len(f.mine(s)) == held > len(f.mine(f.move[0]))
    ),
}


def assert_all_true(claims, said):
    patterns = {compiled(claim): check for claim, check in claims.items()}
    used = Counter()
    for facts, text in said:
        left = worded(text, "club").lower()
        for pattern, check in patterns.items():
            if found := pattern.search(left):
                assert check(facts, *map(facts.read, found.groups())), (found[0], text)
                left = left.replace(found[0], "")
                used[pattern] += 1
        assert not re.sub(r"\b(so|and|the)\b|[ .,:]", "", left), text
    assert [each.pattern for each in patterns if each not in used] == []


def turns(deals):
    starts = [oddtrick.new_game(seed=seed) for seed in range(deals)]
    for seed, start in enumerate([*starts, TRUMPS_GONE]):
        games = positions(start, seed, steady=0.6)
        yield from (game for game in games if game.turn)


def test_what_the_coach_says_of_a_mistake_is_true():
    said = [
        (Table(game, move), found.text)
        for game in turns(25)
        for coach in [coach_for(game.view(game.turn))]
        for move in game.legal_moves
        if (found := coach.mistake(move))
    ]
    assert_all_true(MISTAKES, said)

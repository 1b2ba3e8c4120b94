"""Checks every claim that the Coach makes of a card against all four hands.

Words that no pattern accounts for fail the test, and so does a pattern that is never met.
"""

import oddtrick
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.reading import explain_card
from tests.support.claims import Facts, assert_all_true, rank
from tests.support.club_positions import south_after
from tests.support.positions import hands, positions


class Table(Facts):
    """As it is before `move`."""

    def __init__(self, game, move):
        super().__init__(game, move)
        _, left, self.partner, right = ("NESW" * 2)["NESW".index(game.turn) :][:4]
        self.opponents = left, right
        self.to_come = [left, self.partner, right][: 3 - len(self.trick)]

    def read(self, words):
        return words and (words[0].upper() if words in SEATS else super().read(words))

    def leaders(self):
        """Who had led the move's suit."""
        leads = self.game.view("S").played[::4]
        return [seat for seat, card in leads if card[0] == self.move[0]]

    def held(self, seats, suit):
        return [card for seat in seats for card in self.game.view(seat).hand if card[0] == suit]

    def would_beat(self, card, best):
        return best == self.best and card in self.game.legal_moves and self.beats(card, best)


ENDINGS = [  # for what seldom comes up
    oddtrick.from_deal("classic", hands(dealt), dealer="E", trumps="S")
    for dealt in (".32.2. .KQ.3. .4.A5. .AJ.4.", ".32.2. Q.K.3. K2..5. .AJ.4.")
]
RARE = (
    south_after("A93..QJ854.87643", "H5 HK", leader="N"),
    south_after(".94.KQJ85.876432"),
    south_after("Q93..AJ854.87643", "H5 H2 S7", leader="W"),
    south_after("Q93..AJ854.87643", "H5 S7", leader="N"),
)
SEATS = ("north", "east", "south", "west")
MISTAKES = {  # the longer first, where one holds another
    "OWNED was winning for your side": lambda f, c: c == f.best and f.owners[c] == f.partner,
    "CARD was the only trump still out, and it beats the CARD": lambda f, last, c: (
        [each for each in f.others if each[0] == f.trumps] == [last] and f.higher_out(c)
    ),
    "CARD would have drawn it": lambda f, c: c in f.mine(f.trumps) and not f.higher_out(c),
    "CARD could not beat OWNED, but your CARD could": lambda f, c, best, better: (
        c == f.move and not f.beats(c, best) and f.would_beat(better, best)
    ),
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
    "CARD would have beaten OWNED too": lambda f, c, best: (
        f.would_beat(c, best) and f.beats(f.move, c)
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
USUAL_MEANINGS = {  # each is hedged, so only its occasion can be checked
    "that draws out the others' trumps, and usually shows strength in them": lambda f: (
        not f.trick and f.move[0] == f.trumps
    ),
    "going on with a suit may drive out the cards that beat it": lambda f: f.leaders(),
    "a strong card in a new suit is often the top of a run, or of a short suit": lambda f: (
        not f.leaders() and f.move[1] in "TJQKA"
    ),
    "a weak card in a new suit is usually from a long suit, or else a lone card": lambda f: (
        not f.leaders() and f.move[1] not in "TJQKA"
    ),
    "a player who has run out may ruff": lambda f: f.move[0] == f.trumps != f.trick[0][0],
    "the last player usually wins as cheaply as possible": lambda f: not f.to_come,
    "third hand usually tries to win": lambda f: len(f.trick) == 2,
    "it may win, or drive out a stronger card": lambda f: f.beats(f.move, f.best),
    "a card that cannot win is usually the one that is easiest to spare": lambda f: (
        not f.beats(f.move, f.best)
    ),
    "with a partner still to play, it is usual to keep strong cards back": lambda f: (
        f.partner in f.to_come
    ),
    "WHO may have had no SUIT that could": lambda f, who, s: (who, s) == (f.game.turn, f.move[0]),
}
EXPLANATIONS = USUAL_MEANINGS | {
    "(?:WHO|you) had led them first, and it is usual to return a partner's suit": lambda f, who: (
        f.leaders()[0] == f.partner == (who or "S")
    ),
    "(?:WHO|you) had none, so this may be for a partner to ruff": lambda f, who: (
        f.partner == (who or "S") and not f.held(f.partner, f.move[0])
    ),
    "WHO led (?:a )?SUIT": lambda f, who, s: not f.trick and (who, s) == (f.game.turn, f.move[0]),
    "it was the best SUIT left": lambda f, s: (
        not f.higher_out(f.move) and rank(f.move) == max(map(rank, f.mine(s)))
    ),
    "only a trump could beat it": lambda f: not f.higher_out(f.move),
    "WHO had no SUIT": lambda f, who, s: who == f.game.turn and not f.mine(s),
    "CARD did not beat (?:OWNED|your CARD)": lambda f, c, best, mine: (
        c == f.move and f.best == (best or mine) and not f.beats(c, f.best)
    ),
    "CARD beat (?:OWNED|your CARD)": lambda f, c, best, mine: (
        c == f.move and f.best == (best or mine) and f.beats(c, f.best)
    ),
    "(?:OWNED|your CARD) was already winning for that side": lambda f, best, mine: (
        f.best == (best or mine) and f.owners[f.best] == f.partner
    ),
    "no SUIT could, and WHO had to follow suit": lambda f, s, who: f.best[0] == f.trumps != s,
}
SIGNALS = {
    "north played the CARD and then the CARD": lambda f, high, low: (
        f.owners[high] == "N" and low == f.move and high[0] == low[0] and rank(high) > rank(low)
    ),
    "high, then low, may be a call for trumps": lambda f: f.move[0] != f.trumps,
    "high, then low, may be an echo, which shows four trumps or more": lambda f: (
        f.move[0] != f.trumps
    ),
    "if so, lead a trump when you are next on lead": lambda f: f.held("S", f.trumps),
    "north led trumps, which usually shows strength in them": lambda f: (
        not f.trick and f.move[0] == f.trumps
    ),
    "north led SUIT, which may be your partner's best suit": lambda f, s: (
        not f.trick and f.move[0] == s and not f.leaders()
    ),
    "think of returning them later": lambda f: len(f.held("S", f.move[0])) > 1,
}


def turns(deals):
    starts = [oddtrick.new_game(seed=seed) for seed in range(deals)]
    for seed, start in enumerate([*starts, *ENDINGS]):
        games = positions(start, seed, steady=0.6)
        yield from (game for game in games if game.turn)


def test_what_the_coach_says_of_a_mistake_is_true():
    said = [
        (Table(game, move), found.text)
        for game in (*turns(15), *RARE)
        for coach in [coach_for(game.view(game.turn))]
        for move in game.legal_moves
        if (found := coach.mistake(move))
    ]
    assert_all_true(MISTAKES, said, marks=".,:")


def test_what_the_coach_says_of_another_players_card_is_true():
    said = [
        (Table(game, card), explain_card(coach_for(game.view("S")), card))
        for game in turns(4)
        if game.turn != "S"
        for card in game.legal_moves
    ]
    assert_all_true(EXPLANATIONS, said, marks=".,:")


def test_what_the_coach_says_of_partners_signals_is_true():
    said = [
        (Table(game, card), signal.text)
        for game in turns(20)
        if game.turn == "N"
        for card in game.legal_moves
        if (signal := coach_for(game.play(card).view("S")).signal(game.view("S")))
    ]
    assert_all_true(SIGNALS, said, marks=".,:")

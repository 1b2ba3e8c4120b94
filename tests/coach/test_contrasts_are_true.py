"""Checks every claim that a contrast makes of two cards against all four hands.

Words that no pattern accounts for fail the test, and so does a pattern that is never met.
"""

import random
import re
from itertools import permutations

import pytest

import oddtrick
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.comparing import UNEXPLAINED, compare, contrasts_for, fault_labels
from oddtrick.coach.contrasts import CONTRASTS
from oddtrick.coach.wording import the, worded
from oddtrick.rules.cards import PACK
from oddtrick.rules.registry import GAMES
from tests.support.claims import Facts, assert_all_true, rank
from tests.support.positions import hands, play, positions
from tests.support.words import assert_well_worded

SEATS = r"((?:north|east|south|west)(?:, \w+)?(?: and (?:north|east|south|west))?)"
SOME = r"(\d+|no) SUIT"


class Table(Facts):
    def __init__(self, game, move, better):
        super().__init__(game, move)
        me, left, self.partner, right = ("NESW" * 2)["NESW".index(game.turn) :][:4]
        self.better, self.opponents = better, {left, right}
        self.to_come = [left, self.partner, right][: 3 - len(self.trick)]
        self.leads = [(seat, card[0]) for seat, card in game.view(me).played[:: len(game.seats)]]

        self.view = game.view(me)
        if len(game.seats) == 2:  # the stock's hidden cards are out too
            self.opponents, self.prize = set(game.seats) - {me}, self.view.details.face_up
            self.to_come = [] if self.trick else list(self.opponents)
            seen = (*self.hand, *self.owners, self.prize)
            self.others = [card for card in PACK if card not in seen]

    def read(self, words):
        if re.fullmatch(SEATS, words):
            return {name[0].upper() for name in re.split(" and |, ", words)}
        return 0 if words in ("none", "no") else super().read(words)

    def out(self, suit):
        return [card for card in self.others if card[0] == suit]

    def below(self, card):
        return len(self.out(card[0])) - len(self.above(card))

    def longer_by(self):
        """The better card's suit, than that of the card played."""
        return len(self.mine(self.better[0])) - len(self.mine(self.move[0]))

    def held(self, seats, suit):
        return [card for seat in seats for card in self.game.view(seat).hand if card[0] == suit]

    def above(self, card):
        return [c for c in self.others if c[0] == card[0] and rank(c) > rank(card)]

    def heads(self, card):
        return self.beats(card, self.best)


def saved(f, better, card):
    return (card, better) == (f.move, f.better)


def called_for_trumps(f, high, low):
    partners = [card for seat, card in f.view.played if seat == f.partner and card[0] == high[0]]
    return partners[:2] == [high, low] and rank(high) > rank(low) and high[0] != f.trumps


CLAIMS = {  # the longer first, where one holds another
    "your partner had played the CARD and then the CARD, which is a call for trumps": (
        called_for_trumps
    ),
    "CARD would have answered it": lambda f, c: c == f.better and c[0] == f.trumps != f.move[0],
    f"CARD could be beaten by {SOME} still out, and the CARD by {SOME}": (
        lambda f, c, many, s, better, few, t: (
            (len(f.above(c)), c[0], len(f.above(better)), better[0]) == (many, s, few, t)
        )
    ),
    f"CARD could beat {SOME} still out, and the CARD {SOME}": (
        lambda f, better, many, s, c, few, t: (
            (f.below(better), better[0], f.below(c), c[0]) == (many, s, few, t)
        )
    ),
    "CARD was the more dangerous to keep": lambda f, c: f.below(c) > f.below(f.move),
    "CARD was the more likely to win later": lambda f, c: len(f.above(c)) < len(f.above(f.better)),
    f"you held {SOME} and {SOME}": lambda f, n, s, m, t: (len(f.mine(s)), len(f.mine(t))) == (n, m),
    "a long suit's weak cards can win once the others have run out of it": lambda f: (
        len(f.mine((f.move if f.trick else f.better)[0])) >= 4
    ),
    "a longer suit can better spare a card": lambda f: f.longer_by() > 0,
    "a longer suit is worth keeping for later": lambda f: f.longer_by() < 0,
    "once a suit is gone, you can ruff it": lambda f: (
        f.longer_by() < 0 and f.mine(f.trumps) and f.better[0] != f.trumps
    ),
    "once a suit is gone, you can discard high cards on it": lambda f: f.longer_by() < 0,
    f"your CARD and CARD were as good as each other, and only {SOME} still out could beat them": (
        lambda f, c, d, n, s: d in f.hand and f.above(c) == f.above(d) and len(f.above(c)) == n
    ),
    "one may drive out a card that could beat the other": lambda f: f.above(f.better),
    "your CARD could lose only to a trump": lambda f, c: c in f.side and not f.above(c),
    "to ruff the CARD would have cost a trump": lambda f, c: c == f.better and c[0] != f.trumps,
    ", your last trump": lambda f: f.mine(f.trumps) == [f.move],
    "a trump that is kept can ruff later": lambda f: f.move[0] == f.trumps != f.better[0],
    f"still out were {SOME} and {SOME}": lambda f, many, s, few, t: (
        len(f.out(s)) == many > few == len(f.out(t))
    ),
    "CARD was the more likely to be ruffed": lambda f, c: c == f.move and f.out(f.trumps),
    "a winner that is kept can regain the lead when you need it": lambda f: not f.above(f.move),
    "your CARD had a better chance if someone else was to lead SUIT": lambda f, c, s: (
        c in f.mine(s) and f.above(c) and f.move[0] == s
    ),
    "CARD would have left that suit alone": lambda f, c: c == f.better and c[0] != f.move[0],
    f"{SEATS} was the first to lead SUIT, and so might well be strong in them": lambda f, who, s: (
        who == {next(seat for seat, suit in f.leads if suit == s)} <= f.opponents
    ),
    "CARD would have been harder to beat": lambda f, c: f.heads(c) and not f.heads(f.move),
    "it might have done more later": lambda f: f.heads(f.move) and not f.heads(f.better),
    "keeping the CARD alone might block them: if it wins, you have no more to play back": (
        lambda f, c: set(f.mine(c[0])) == {c, f.move} and rank(c) > rank(f.move)
    ),
    "CARD beat OWNED, and the CARD would have stayed under it": lambda f, c, top, better: (
        top == f.best and f.heads(c) and not f.heads(better)
    ),
    "either card would win the trick": lambda f: (
        not f.to_come and f.heads(f.move) and f.heads(f.better)
    ),
    "either card would beat OWNED": lambda f, top: f.heads(f.move) and f.heads(f.better),
    "this was a chance to be rid of the higher, the CARD": lambda f, c: rank(c) > rank(f.move),
    f"{SEATS} had still to play. the CARD might have been covered, and the CARD kept for later": (
        lambda f, who, better, c: who == set(f.to_come) and f.heads(better) and f.above(better)
    ),
    "you wanted to lose the trick": lambda f: not f.view.details.grander,
    "this trick was (?:only )?for the face-up CARD, a trump": lambda f, c: (
        c == f.prize and c[0] == f.trumps
    ),
    "this trick was (?:only )?for the face-up CARD": lambda f, c: c == f.prize,
    "CARD would have beaten OWNED, and won you the face-up CARD(?:, a trump)?": (
        lambda f, c, top, prize: f.heads(c) and not f.heads(f.move) and prize == f.prize
    ),
    "its loser would draw the hidden card": lambda f: f.prize,
    "did not score": lambda f: f.prize and f.view.options["scoring"] == "last_13",
    "for the tricks that do": lambda f: f.prize,
    "your opponent could hold no SUIT to beat the CARD": lambda f, s, c: not f.above(c),
    r"only (\d+) trumps? still out could beat the CARD": lambda f, n, c: (
        c[0] == f.trumps and len(f.above(c)) == n
    ),
    "nothing still out could beat the CARD": lambda f, c: c[0] == f.trumps and not f.above(c),
    r"you held (\d+) trumps. the CARD would have cost your opponent one too, if they had any": (
        lambda f, n, c: len(f.mine(f.trumps)) == n and c[0] == f.trumps
    ),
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
    f"you could tell that {SEATS} had no SUIT": lambda f, who, s: (
        who <= f.opponents and not f.held(who, s)
    ),
    "your partner had led SUIT": lambda f, s: f.leads[-1] == (f.partner, s),
    "CARD would have beaten OWNED": lambda f, c, top: top == f.best and f.heads(c),
}


# Spades are trumps. North has played high and then low under South's two winners.
CALLED = play(
    oddtrick.from_deal("classic", hands("AK.72.. 3.43.5. 2.AK.2. 4.65.6."), dealer="E", trumps="S"),
    "HK H5 H7 H3 HA H6 H2 H4",
)


def played_low(game):
    while (view := game.view(game.turn)).phase != "play":
        game = game.play(next(card for card in view.hand if card[0] in "HD"))
    return game


def pairs_in(name, deals, begin=lambda game: game):
    """Positions, each with a few pairs of its legal moves."""
    chance = random.Random(0)
    for seed in range(deals):
        for game in positions(begin(oddtrick.new_game(name, seed=seed)), seed, steady=0.7):
            pairs = list(permutations(game.legal_moves, 2))
            for pair in chance.sample(pairs, min(len(pairs), 4)):
                yield game, *pair


def test_what_a_contrast_says_of_two_cards_is_true_in_over_a_thousand_cases():
    drawn = oddtrick.from_deal(
        "classic", hands("A2.2.. .A3.2. K3..3. .K4.4."), dealer="W", trumps="S"
    )
    rare = play(drawn, "SA D2 S3 D4"), "S2", "H2"
    others = (*pairs_in("german", 3), *pairs_in("minnesota", 2, played_low))
    said = []
    for game, move, better in rare, (CALLED, "D2", "S2"), *pairs_in("classic", 10), *others:
        coach, facts = coach_for(game.view(game.turn)), Table(game, move, better)
        contrasts = contrasts_for(coach, move, better)
        said += [(facts, text) for each in contrasts if (text := each.find(coach, move, better))]
    assert_all_true(CLAIMS, said)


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


def test_a_call_for_trumps_that_went_unanswered_is_the_reason_given():
    assert reason(CALLED, "D2", "S2") == (
        "Your partner had played the ♥7 and then the ♥2, which is a call for trumps. "
        "The ♠2 would have answered it."
    )


@pytest.mark.parametrize("name", GAMES)
def test_hint_is_quoted_only_for_what_it_would_do(name):
    quoted = 0
    for game, move, better in pairs_in(name, 2):
        view = game.view(game.turn)
        coach, text = coach_for(view), reason(game, move, better)
        for who, level in ("Hint would", "club"), ("The first Tips would", "steady"):
            if text.startswith(who):
                claim, words = text.removesuffix("”").split(": “", 1)
                hint = oddtrick.hint(view, "club", level)
                assert hint.move != move, text
                assert hint.text.endswith(words), text
                said = worded(coach.suggestion(hint.move), "club")
                assert said in claim or claim.endswith(the(hint.move)), text
                quoted += 1
    assert quoted


@pytest.mark.parametrize(
    ("name", "call", "better", "words"),
    [
        ("bid", "6up", "pass", "6 uptown needs 12 books. A bid that fails costs points."),
        ("bid", "5up", "3nt", "5 uptown needs 11 books, and 3 no-trump needs 9 books."),
        ("bid", "3up", "3nt", "3 no-trump is harder to outbid than 3 uptown. With no trumps, the "
         "points won or lost are doubled."),
        ("solo", "pass", "misere", "Misère is a bid to lose every trick alone, for a stake of 2 "
         "points."),
    ],
)  # fmt: skip
def test_two_calls_are_set_apart_by_what_the_rules_ask_of_each(name, call, better, words):
    game = oddtrick.new_game(name, seed=1)
    coach = coach_for(game.view(game.turn))
    facts = (each.find(coach, call, better) for each in contrasts_for(coach, call, better))
    assert [worded(fact, "club") for fact in facts if fact] == [words]


def test_where_no_rule_explains_the_difference_it_says_so():
    dealt = hands(".2.2.2 .3.3.3 .9.9.9 .K.K.K")
    alike = oddtrick.from_deal("classic", dealt, dealer="E", trumps="S")
    assert reason(alike, "C9", "D9") == UNEXPLAINED


def test_the_face_up_card_is_not_counted_among_those_that_could_beat_a_lead():
    dealt = hands("2.43.2. K.2.43.", "NS")
    game = oddtrick.from_deal("german", dealt, dealer="N", stock=["SA", "C2"])
    facts = [each.find(coach_for(game.view("S")), "H2", "SK") for each in CONTRASTS]
    assert [worded(fact, "club") for fact in facts if fact] == [
        "This trick was for the face-up ♠A, a trump. "
        "Your opponent could hold no trump to beat the ♠K.",
        "This trick was for the face-up ♠A, a trump. Nothing still out could beat the ♠K.",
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
    assert kinds == {"missed_duck", "kept_danger", None}

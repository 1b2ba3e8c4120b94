"""Checks every claim in `club`'s reasons against all four hands, and against what was played.

Words that no pattern accounts for fail the test, and so does a pattern that is never met.
"""

import random
import re
from collections import Counter

import oddtrick
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.speaker import Voice
from oddtrick.coach.wording import worded
from tests.support.claims import Facts, compiled, highest, lowest, rank
from tests.support.club_positions import south_after
from tests.support.words import assert_well_worded

LONGEST_REASON = 260


class Table(Facts):
    def __init__(self, game, move):
        super().__init__(game, move)
        view = game.view(game.turn)
        self.me, self.next, self.partner, self.last = ("NESW" * 2)["NESW".index(game.turn) :][:4]
        self.played, self.suit = view.played, move[0]
        self.led = self.trick[0][0] if self.trick else None
        self.same, self.my_trumps = self.mine(self.suit), self.mine(self.trumps)
        self.theirs = self.held(self.next) + self.held(self.last)
        self.leads = [(seat, card[0]) for seat, card in self.played[::4]]
        self.suits_led = [suit for _, suit in self.leads]
        self.their_trumps = [card for card in self.theirs if card[0] == self.trumps]
        self.dealt = len(self.my_trumps) + len(self.played_by(self.me, self.trumps))

    def held(self, seat, suit=None):
        return [card for card in self.game.view(seat).hand if suit in (None, card[0])]

    def played_by(self, seat, suit):
        return [card for by, card in self.played if by == seat and card[0] == suit]

    def out(self, suit):
        return [card for card in self.others if card[0] == suit]

    def high_low(self, seat, high, low):
        return self.played_by(seat, high[0])[:2] == [high, low] and rank(high) > rank(low)

    def may_ruff(self, seat):
        """Whether, for all that the play shows, `seat` has a trump."""
        firsts = [(self.played[n - n % 4].move[0], *play) for n, play in enumerate(self.played)]
        lacks = any(by == seat and led == self.trumps != card[0] for led, by, card in firsts)
        return bool(self.out(self.trumps)) and not lacks

    def opponent_may_ruff(self):
        return self.may_ruff(self.next) or self.may_ruff(self.last)

    def is_long_and_safe(self, suit):
        return len(self.mine(suit)) >= 4 and all(self.held(seat, suit) for seat in "NESW")

    def trick_of(self, card):
        start = [move for _, move in self.played].index(card) // 4 * 4
        return self.played[start : start + 4]

    def let_win(self, seat, card):
        """Whether the next player, as third or last, followed suit below an opponent's card."""
        self.ceiling, theirs = card, dict(self.trick_of(card)[2:])[seat]
        is_ours = self.owners[card] in (self.me, self.partner)
        return seat == self.next and is_ours and above([card], theirs) == [card]

    def tried_as_third(self, seat, card):
        self.ceiling, (*before, third, _) = card, self.trick_of(card)
        return (
            third == (seat, card) and seat == self.next and not above(dict(before).values(), card)
        )

    def tops_what_was_shown(self, card):
        return all(above([other], self.ceiling) for other in above(self.held(self.next), card))

    def read(self, words):
        if words == "your partner":
            return self.partner
        if words in ("north", "east", "south", "west"):
            return words[0].upper()
        return super().read(words)


def above(cards, card):
    return [other for other in cards if other[0] == card[0] and rank(other) > rank(card)]


def equals(cards, rivals):
    return len({len(above(rivals, card)) for card in cards}) == 1


def discards(f):
    return f.suit not in (f.led, f.trumps) and lowest(f, f.same)


def spare_suits(f):
    """The side suits that hold a loser, and no honour that needs every card beside it."""
    suits = [f.mine(suit) for suit in "SHDC" if suit != f.trumps and f.mine(suit)]
    losers = [cards for cards in suits if above(f.theirs, cards[-1])]
    return [c for c in losers if len(above(f.out(c[0][0]), c[0])) not in {1, 2} & {len(c) - 1}]


def strength(cards):
    return len(cards) + 2 * sum(card[1] in "AKQJ" for card in cards)


PLAY = "(?:start with|play)"
ASIDE = "(?: apart from trumps)?"
CLAIMS = {
    "it is the only card that you may play": lambda f: len(f.game.legal_moves) == 1,
    "^you have no SUIT(?=\\.)": lambda f, s: s == f.led and not f.mine(s),
    # Trumps, and the signals about them
    "you have only trumps(?: left)?": lambda f: not f.side,
    "your partner played the CARD and then the CARD, which asks for trumps": lambda f, a, b: (
        f.high_low(f.partner, a, b) and f.suit == f.trumps
    ),
    "your partner played the CARD and then the CARD: an answer that shows four trumps": (
        lambda f, a, b: f.high_low(f.partner, a, b)
    ),
    r"no opponent can beat this trump, and they have at most (\d+), so use theirs up": (
        lambda f, n: not above(f.theirs, f.move) and 0 < n >= len(f.their_trumps)
    ),
    r"you began with (\d+) trumps": lambda f, n: n == f.dealt >= 5,
    r"you hold (\d+) trumps, and high cards in other suits to protect": lambda f, n: (
        n == len(f.my_trumps) and sum(card[1] in "AKQ" for card in f.side) >= 2
    ),
    r"you hold (\d+) trumps, and no other suit is promising": lambda f, n: (
        n == len(f.my_trumps) and not any(f.is_long_and_safe(card[0]) for card in f.side)
    ),
    "use up the opponents' trumps": lambda f: f.suit == f.trumps and f.opponent_may_ruff(),
    "before they can trump your side's winners": lambda f: f.opponent_may_ruff(),
    "an opponent may beat your best": lambda f: f.higher_out(f.same[0]),
    "you hold five trumps or more, so play this before the CARD: high then low asks for trumps": (
        lambda f, c: len(f.my_trumps) >= 5 and f.same[-2:] == [f.move, c]
    ),
    "your partner seems to want trumps played, so play this before the CARD: "
    "high then low shows that you began with four or more": lambda f, c: (
        f.dealt >= 4 and f.same[-2:] == [f.move, c]
    ),
    "your lowest SUIT completes your signal about trumps: high, then low": lambda f, s: (
        lowest(f, f.mine(s)) and len(above(f.played_by(f.me, s), f.move)) == 1
    ),
    # Other leads
    "your partner has started with SUIT, "
    "(?:which usually shows plenty of them|and probably wants them played again), "
    "so go back to them": lambda f, s: (f.partner, s) in f.leads and s == f.suit,
    "play a winner before SUIT can be trumped": lambda f, s: (
        not above(f.theirs, f.move) and f.opponent_may_ruff()
    ),
    "play a winner while you have the chance": lambda f: (
        not above(f.theirs, f.move) and not f.their_trumps
    ),
    r"the opponents have one SUIT at most, so once it has gone your others are winners\. "
    "keep the CARD to get back in": lambda f, s, c: (
        len(f.held(f.next, s) + f.held(f.last, s)) <= 1 < len(f.mine(s))
        and c in f.hand
        and not above(f.theirs, c) + f.their_trumps
    ),
    r"only a trump can beat this card\. the opponents have at most (\d+), so make them spend one": (
        lambda f, n: not above(f.theirs, f.move) and len(f.their_trumps) <= n
    ),
    "WHO has no SUIT, and may (?:be able to trump|trump them)": lambda f, w, s: (
        not f.held(w, s) and f.may_ruff(w)
    ),
    "WHO has no SUIT(?=[,.])": lambda f, w, s: not f.held(w, s),
    f"you have no safer suit{ASIDE}": lambda f: all(
        not all(f.held(seat, card[0]) for seat in "NESW") for card in f.side
    ),
    "risk little": lambda f: lowest(f, f.same),
    r"with only (\d+) SUIT still out, your partner may have none, and be able to trump": (
        lambda f, n, s: n == len(f.out(s)) and s == f.suit and f.may_ruff(f.partner)
    ),
    "it is your only SUIT, and nobody has started with trumps, so you may be able to trump SUIT "
    "next time": lambda f, s, t: (
        f.mine(s) == [f.move] and s == t and f.my_trumps and f.trumps not in f.suits_led
    ),
    r"you hold only 2 SUIT, both weak, and (\d+) trumps, so you may be able to trump SUIT "
    "once these have gone": lambda f, s, n, t: (
        len(f.mine(s)) == 2 and s == t and n == len(f.my_trumps) and f.same[0][1] not in "AKQ"
    ),
    "build a winner": lambda f: equals(f.same[:2], f.others),
    "try to drive out the one higher SUIT still out": lambda f, s: (
        len(above(f.others, f.move)) == 1
    ),
    "try to drive out the two higher SUIT still out": lambda f, s: (
        len(above(f.others, f.move)) == 2
    ),
    r"you hold (\d+) SUIT, and a long suit can win rounds later": lambda f, n, s: (
        n == len(f.mine(s)) >= 4
    ),
    r"with (\d+) higher SUIT still out, you have little to lose in SUIT": lambda f, n, s, t: (
        n == len(above(f.others, f.mine(s)[0])) and s == t == f.suit
    ),
    "your CARD can be beaten now, but may win later if you keep it": lambda f, c: (
        c == f.same[0] != f.move and 0 < len(above(f.others, c)) < len(f.same)
    ),
    # Following
    "you cannot beat OWNED": lambda f, c: (
        c == f.best and not any(f.beats(m, c) for m in f.game.legal_moves)
    ),
    "OWNED is winning, and your partner may well have the ace": lambda f, c: (
        c == f.best == f.led + "K" and f.led + "A" in f.others
    ),
    r"OWNED is winning\. WHO has none either, but must spend a trump to beat it": lambda f, c, w: (
        c == f.best and w == f.next and not f.held(w, f.led) and f.may_ruff(w)
    ),
    "OWNED is winning, and WHO has no higher SUIT": lambda f, c, w, s: (
        c == f.best and w == f.next and not above(f.held(w), c)
    ),
    "OWNED is winning, and WHO has no SUIT between it and your best": lambda f, c, w, s: (
        c == f.best and equals([c, f.same[0]], f.held(w))
    ),
    "OWNED is winning, and it takes a high card to beat it, "
    "so save your best for another round": lambda f, c: (
        c == f.best and c[1] in "TJQK" and above(f.same, f.move)
    ),
    "OWNED is winning, but WHO may hold a higher SUIT": lambda f, c, w, s: (
        c == f.best and w == f.next and f.higher_out(c)
    ),
    "OWNED is winning": lambda f, c: c == f.best,
    "you play last": lambda f: len(f.trick) == 3,
    "it is your lowest card that wins the round": lambda f: lowest(
        f, [m for m in f.game.legal_moves if f.beats(m, f.best)]
    ),
    "it is your lowest card that is sure to beat OWNED and any SUIT that WHO holds": (
        lambda f, c, s, w: c == f.best and f.beats(f.move, c) and not above(f.held(w), f.move)
    ),
    r"if OWNED is their fourth highest, the rule of eleven leaves (\d+) higher SUIT for the other "
    r"three players\. you can see them all, so WHO would have none": lambda f, c, n, s, w: (
        c == f.trick[0] and n == 11 - int(c[1]) == len(above(f.hand + f.trick, c)) and w == f.next
    ),
    "this beats OWNED, and WHO has no SUIT to beat it with": lambda f, c, w, s: (
        c == f.best and f.beats(f.move, c) and w == f.next and not f.held(w, s)
    ),
    "WHO did not beat the CARD earlier": lambda f, w, c: f.let_win(w, c),
    "WHO tried to win with the CARD earlier": lambda f, w, c: f.tried_as_third(w, c),
    "probably has no SUIT higher than this": lambda f, s: (
        f.beats(f.move, f.best) and f.tops_what_was_shown(f.move)
    ),
    "probably has no SUIT higher than OWNED": lambda f, s, c: (
        c == f.best and f.tops_what_was_shown(c)
    ),
    "nobody has started with SUIT before, so your ace can probably wait to catch a high card": (
        lambda f, s: f.suits_led.count(s) == 1 and f.move != s + "A" in f.hand
    ),
    "your best trump can wait to catch a higher card than OWNED": lambda f, c: (
        c == f.best and f.move != f.my_trumps[0] and f.higher_out(c)
    ),
    "your partner plays last, and may yet beat OWNED": lambda f, c: (
        len(f.trick) == 1 and f.higher_out(c)
    ),
    "your partner plays last": lambda f: len(f.trick) == 1,
    "unless WHO has the king, no SUIT will beat this, and you keep the ace for another round"
    r"\. that is called a finesse": lambda f, w, s: (
        w == f.next and above(f.others, f.move) == [s + "K"] and s + "A" in f.hand
    ),
    "the second player usually plays low": lambda f: len(f.trick) == 1,
    "only one SUIT still out beats this, so it wins or drives that card out": lambda f, s: (
        len(above(f.others, f.move)) == 1 and f.beats(f.move, f.best)
    ),
    "OWNED is a high card, so cover it with the ace": lambda f, c: (
        c[1] in "TJQK" and f.move == c[0] + "A"
    ),
    "your CARD and CARD lie on both sides of OWNED, so cover it": lambda f, a, b, c: (
        a == f.move and b in f.hand and rank(a) - 1 == rank(c) == rank(b) + 1
    ),
    "WHO may hold a higher SUIT, but the third player should try hard": lambda f, w, s: (
        len(f.trick) == 2 and w == f.next and f.higher_out(f.move) and f.beats(f.move, f.best)
    ),
    # With none of the suit
    "use a trump: it is your lowest trump that beats OWNED": lambda f, c: (
        c == f.best and lowest(f, [m for m in f.my_trumps if f.beats(m, c)])
    ),
    "WHO has none either, plays last, and may be able to trump": lambda f, w: (
        len(f.trick) == 1 and not f.held(w, f.led) and f.may_ruff(w)
    ),
    "WHO has none either, and may beat a low trump": lambda f, w: (
        not f.held(w, f.led) and f.may_ruff(w) and f.higher_out(f.my_trumps[-1])
    ),
    "only one SUIT is still out, so your partner may be able to trump instead": lambda f, s: (
        len(f.out(s)) == 1 and f.may_ruff(f.partner)
    ),
    "your partner may yet beat OWNED": lambda f, c: len(f.trick) == 1 and f.higher_out(c),
    "keep your trumps": lambda f: f.my_trumps and f.suit != f.trumps,
    "your trumps will win later anyway": lambda f: not above(f.theirs, f.my_trumps[-1]),
    "the CARD must stay to protect your CARD": lambda f, low, high: (
        f.mine(low[0])[:: len(f.mine(low[0])) - 1] == [high, low]
        and len(above(f.others, high)) >= len(f.mine(low[0])) - 1
        and f.suit != low[0]
    ),
    "throw away a SUIT, as your SUIT are unlikely to win": lambda f, s, t: (
        discards(f) and s == t == f.suit and len(above(f.others, f.same[0])) >= len(f.same)
    ),
    "the opponents may trump your longest suit before it is played out, "
    "so throw away low from that": (
        lambda f: discards(f) and len(f.same) == f.longest_side() and f.opponent_may_ruff()
    ),
    "throw away your only SUIT, to be free to trump that suit": lambda f, s: (
        f.mine(s) == [f.move] and bool(f.my_trumps)
    ),
    f"throw away low from your weakest suit{ASIDE} that can spare a card": lambda f: (
        discards(f) and all(strength(f.same) <= strength(cards) for cards in spare_suits(f))
    ),
    f"no suit{ASIDE} can well spare a card, so throw away a low one that may not win": lambda f: (
        discards(f) and not spare_suits(f) and f.higher_out(f.move)
    ),
    "throw away a winner, as you have nothing else to spare": lambda f: (
        not any(above(f.theirs, card) for card in f.side)
    ),
    # Which card
    f"{PLAY} your highest SUIT": lambda f, s: highest(f, f.mine(s)),
    f"{PLAY} your lowest SUIT": lambda f, s: lowest(f, f.mine(s)),
    "it is your only SUIT": lambda f, s: f.mine(s) == [f.move],
    "no opponent has a higher SUIT": lambda f, s: s == f.suit and not above(f.theirs, f.move),
    "holding the ace, start with it": lambda f: f.move[1] == "A",
    "from ace and king, start with the king": lambda f: f.same[1] == f.move == f.suit + "K",
    "your CARD and CARD are as good as each other, so start with the higher": lambda f, a, b: (
        f.same[:2] == [f.move, b] and equals([a, b], f.others)
    ),
    "your (?:[♠♥♦♣]\\w+, )*CARD and CARD are as good as each other here, so play the CARD": (
        lambda f, a, b, c: b == c == f.move and equals([f.same[0], a, b], f.held(f.next))
    ),
    "start with the fourth highest": lambda f: f.same[3] == f.move,
    "from two cards, start with the higher": lambda f: len(f.same) == 2 and highest(f, f.same),
    "from three or more, start with the lowest": lambda f: len(f.same) > 2 and lowest(f, f.same),
    "from three or fewer, start with the highest": lambda f: len(f.same) < 4 and highest(f, f.same),
    "from four or more, start with the lowest": lambda f: len(f.same) > 3 and lowest(f, f.same),
    "play just high enough": lambda f: lowest(f, above(f.same, f.best)),
    "play the lowest": lambda f: lowest(f, f.hand),
}


def reasoned_positions():
    """Deals that `club` plays with a few cards at random, and positions too rare to wait for."""
    club = oddtrick.bot("club")
    for seed in range(90):
        game, chance = oddtrick.new_game(seed=seed), random.Random(seed)
        if seed % 9 == 0:
            hands = {seat: game.view(seat).hand for seat in game.seats}
            game = oddtrick.from_deal("classic", hands, dealer="E", trumps="NT")
        while game.turn:
            advice = club.advise(game.view(game.turn))
            yield game, advice
            odd = seed % 2 and chance.random() < 0.2
            game = game.play(chance.choice(game.legal_moves) if odd else advice.move)
    called = "CK C6 C3 C4 CQ C2 C5 CA"
    for game in (
        south_after("72.AQT83.K94.Q85", "H7", "E"),
        south_after("72.QT3.K942.Q854", "HJ", "E"),
        south_after("72.Q32.K942.Q854", "H4 H2 H9 HK HT H5", "E"),
        south_after("9832.K86.J94.962", "SK SA S2 S4 CK", "N"),
        south_after("A973.AK86.J94.A4", called, "W"),
        south_after("Q973.AK86.J94.A4", called, "W"),
        south_after("KQ76.K863.J94.A4", f"SK SA S2 S3 {called}"),
    ):
        yield game, club.advise(game.view("S"))


def test_what_club_says_of_its_cards_is_true_in_thousands_of_positions():
    patterns = {compiled(claim): check for claim, check in CLAIMS.items()}
    used, rules = Counter(), set()
    for game, advice in reasoned_positions():
        view, facts = game.view(game.turn), Table(game, advice.move)
        text = worded(coach_for(view).reason(advice), "plain")
        assert len(text) <= LONGEST_REASON
        left = text.lower()
        for pattern, check in patterns.items():
            if found := pattern.search(left):
                assert check(facts, *map(facts.read, found.groups())), (found[0], text, view)
                left = left.replace(found[0], "")
                used[pattern] += 1
        assert not re.sub(r"\b(so|and|but)\b|[ .,]", "", left), text
        if (kind := (advice.reason.rule, getattr(advice.reason, "pick", None))) not in rules:
            rules.add(kind)
            as_bot = coach_for(view, Voice.ME).reason(advice)
            assert_well_worded(as_bot)
            assert not re.search(r"\byour?\b", as_bot, re.IGNORECASE)
    assert not set(patterns) - set(used)

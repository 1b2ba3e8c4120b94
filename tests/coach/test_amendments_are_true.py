"""What `club` adds in the other games: each reason's words, checked against every hand."""

import re

import pytest

import oddtrick
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.speaker import Voice
from oddtrick.coach.wording import face, plural, worded
from oddtrick.rules.cards import PACK, RANKS
from tests.games.test_every_coach import LONGEST_HINT
from tests.support.bid_positions import auction, ending
from tests.support.positions import cards, hands, play, positions
from tests.support.words import assert_well_worded

STEADY, CLUB = oddtrick.bot("steady"), oddtrick.bot("club")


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

    def mine(self, suit):
        return list(self.order.sorted(self.held([self.view.seat], suit)))

    def stronger(self, card):
        """In the other three hands."""
        others = self.held(self.allies + self.opponents, self.order.suit(card))
        return [other for other in others if self.order.beats(other, card)]

    def is_top(self, card):
        return not self.stronger(card)

    def is_top_unseen(self, card):
        """As far as the seat can tell, since the bidder's discards are hidden."""
        unseen = self.order.of_suit(self.view.unseen, self.order.suit(card))
        return not any(self.order.beats(other, card) for other in unseen)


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


def number(words):
    whole = words.rstrip("¼½¾")
    return int(whole or 0) + {"¼": 0.25, "½": 0.5, "¾": 0.75}.get(words[len(whole) :], 0)


def expected(text):
    """The tricks expected, which must be the sum of any parts that are named."""
    total = re.search(r"expect about (\S+)", text)
    parts = list(map(number, re.findall(r"([\d¼½¾]+) for (?:high|long|short)", text)))
    assert not parts or sum(parts) == number(total[1])
    return number(total[1]) if total else 0


def short_by(t, text):
    needed = int(re.search(r"needs (\d+)", text)[1])
    assert needed == 6 + int(
        t.move[0] if t.move != "pass" else re.search(r"(\d) \S+ needs", text)[1]
    )
    return needed - expected(text)


def too_few(t, text):
    if t.view.game == "bid":
        return t.move == "pass" and short_by(t, text) > 0.75
    return t.move == "pass" and expected(text) < number(re.search(r"would want (\S+)", text)[1])


def over_the_safe_ranks(t, text):
    suits = [[RANKS.index(card[1]) for card in t.mine(suit)[::-1]] for suit in "SHDC"]
    steps = sum(max(rank - 2 * n - 1, 0) for ranks in suits for n, rank in enumerate(ranks))
    steps = max(steps - 2 * suits.count([]), 0)
    return f"counts {steps} step" in text and (steps <= 7) == (t.move == "misere")


def ally_is_last(t, text):
    return t.view.still_to_play[-1] in t.allies and face(t.reason.card) in text


def wait_second(t, text):
    return (
        ally_is_last(t, text)
        and t.order.suit(t.move) == t.order.suit_led(t.view.plays)
        and t.is_top(t.reason.card)
    )


def ally_may_win(t, text):
    best = t.order.winning(t.view.plays).move
    return ally_is_last(t, text) and t.order.is_trump(t.reason.card) and not t.is_top_unseen(best)


def has_led(t, seats, suit):
    leads = (next(p for p in trick.plays if t.order.suit(p.move)) for trick in t.view.past_tricks)
    return any(seat in seats and t.order.suit(card) == suit for seat, card in leads)


def no_new_suit(t, _):
    return has_led(t, "NESW", t.move[0]) and not has_led(t, "NESW", t.reason.card[0])


def force_the_bidder(t, _):
    bidder = t.view.details.bidder
    return bidder == t.reason.seat and bidder in t.opponents and not t.held([bidder], t.move[0])


def knock_out(t, _):
    twin = t.reason.cards[1]
    return not t.view.trumps and twin in t.view.hand and len(t.stronger(twin)) <= 1


def is_weakest(t, _=None):
    return t.move == t.mine(t.order.suit(t.move))[-1] and not t.is_top_unseen(t.move)


def spare_in_no_trump(t, _):
    main = t.mine(t.reason.cards[0][0])
    is_longest = all(len(t.mine(suit)) <= len(main) for suit in "SHDC")
    return is_weakest(t) and is_longest and t.move not in main and not t.view.trumps


def clears_a_suit(t, _):
    weak = [card for card in t.mine(t.move[0]) if not t.is_top_unseen(card)]
    return is_weakest(t) and len(weak) <= t.view.details.kitty_size - t.view.details.discarded


def common_claims_hold(t, text):
    """Those that many reasons share."""
    if t.view.phase != "play":
        return True
    own, best = t.mine(t.order.suit(t.move)), t.view.plays and t.order.winning(t.view.plays)
    claims = {
        r"No stronger \w+ is still out": lambda: t.is_top(t.move),
        r"as good as each other": lambda: t.stronger(t.move) == t.stronger(own[1]),
        r"play my weakest": lambda: t.move == own[-1],
        r"play (my highest|the higher)": lambda: t.move == own[0],
        r"I have no (spade|heart|diamond|club)s, and": lambda: (
            not t.mine(t.order.suit_led(t.view.plays))
        ),
        r"partner's [^.]* is winning": lambda: best.seat in t.allies,
        r"nothing in my hand beats": lambda: (
            not any(t.order.beats(card, best.move) for card in t.view.hand)
        ),
    }
    return all(holds() for words, holds in claims.items() if re.search(words, text))


CHECKS = {
    "Amend.SURE_CARD": sure_card,
    "Amend.CASH_UNOPPOSED": lambda t, _: not t.held(t.opponents, t.move[0], t.view.trumps),
    "Amend.PARTNERS_RUFF": partners_ruff,
    "Amend.AVOID_PARTNERS_VOID": lambda t, _: not t.held(t.allies, t.reason.suit, t.view.trumps),
    "Amend.RETURN_TRUMPS": return_trumps,
    "Amend.KEEP_CONTROL": lambda t, _: t.held([t.view.seat], t.view.trumps) == [t.reason.card],
    "Patience.WAIT_SECOND": wait_second,
    "Patience.ALLY_MAY_WIN": ally_may_win,
    "Patience.KEEP_THE_TOP_CARD": lambda t, _: t.is_top(t.reason.card) and t.move != t.reason.card,
    "Patience.NO_NEW_SUIT": no_new_suit,
    # Bid whist
    "LetGo.GIVE_SIGNAL": give_signal,
    "LetGo.CLEAR_A_SUIT": clears_a_suit,
    "LetGo.POOREST_SUIT": is_weakest,
    "LetGo.NEITHER_LONG_NOR_GUARD": spare_in_no_trump,
    "LetGo.FROM_LENGTH": lambda t, _: is_weakest(t) and not t.mine(t.view.trumps),
    "ClubRule.HEED_SIGNAL": heed_signal,
    "ClubRule.KNOCK_OUT": knock_out,
    "ClubRule.BUILD": lambda t, _: not t.view.trumps and len(t.mine(t.move[0])) > 2,
    "ClubRule.GIVE_ONE_UP": lambda t, _: is_weakest(t) and t.is_top(t.reason.card),
    "ClubRule.FORCE_THE_BIDDER": force_the_bidder,
    "ClubRule.NOT_THE_BIDDERS_SUIT": lambda t, _: (
        has_led(t, t.view.details.bidder, t.reason.card[0]) and t.move[0] != t.reason.card[0]
    ),
    "ClubCall.ENOUGH": lambda t, text: short_by(t, text) <= 0,
    "ClubCall.WORTH_THE_RISK": lambda t, text: 0 < short_by(t, text) <= 1.25,
    "ClubCall.SAVE_THE_GAME": lambda t, _: (
        t.view.details.level * (1 + (t.view.details.kind == "nt")) >= t.view.options["target_score"]
    ),
    "ClubCall.SHUT_OUT": lambda t, _: f"{int(t.move[0]) - 1}{t.move[1:]}" in t.view.legal_moves,
    "ClubCall.IN_FULL": lambda t, text: t.view.options["score_bid_only"] and short_by(t, text) <= 0,
    "ClubCall.FORCED": lambda t, text: "pass" not in t.view.legal_moves and short_by(t, text) > 0,
    "ClubCall.SET_WOULD_LOSE": lambda t, _: -t.reason.level <= t.view.options["losing_score"],
    "ClubCall.NAME": lambda t, text: (
        expected(text) and (plural(t.move[-1]) if ":" in t.move else t.move) in text.lower()
    ),
    "ClubCall.TOO_FEW": too_few,
    # Solo
    "ClubCall.ALONE": lambda t, text: expected(text) >= (5 if t.move == "solo" else 8.25),
    "ClubCall.SOLO_OR_NOTHING": lambda t, _: t.view.details.declarers == (t.view.seat,),
    "ClubCall.WITH_A_PARTNER": lambda t, text: (
        expected(text) >= number(re.search(r"so (\S+) is enough", text)[1])
    ),
    "ClubCall.TOO_MANY": lambda t, text: expected(text) > 5 and t.move == "pass",
    "ClubCall.MISERE": over_the_safe_ranks,
    "ClubCall.MISERE_TOO_RISKY": over_the_safe_ranks,
    "ClubRule.MAKE_A_VOID": lambda t, _: t.mine(t.move[0]) == [t.move] and t.mine(t.view.trumps),
    "ClubRule.DRAW_TOGETHER": lambda t, _: (
        t.order.is_trump(t.move) and {*t.view.details.declarers} == {t.view.seat, *t.allies}
    ),
    "ClubRule.WINNER_CAN_WAIT": lambda t, _: t.is_top(t.reason.card) and t.mine(t.view.trumps),
    "ClubRule.BETTER_CARD": lambda t, _: t.move[0] == STEADY.advise(t.view).move[0],
    "ClubRule.COVER_ALONE": lambda t, _: (
        not t.allies
        and t.move == [c for c in t.mine(t.move[0]) if t.order.beats(c, t.view.trick[0])][-1]
    ),
    "ClubRule.HIGH_BEFORE_LAST_OPPONENT": lambda t, _: (
        t.view.still_to_play[-1] == t.reason.seat and t.reason.seat in t.opponents
    ),
}


def solo(text, moves=""):
    game = oddtrick.from_deal("solo", hands(text), dealer="W", trumps="S")
    return play(game, f"prop pass cop pass {moves}")


def solo_auction(hand, calls="", **options):
    """North holds `hand`, and speaks first."""
    rest = [card for card in PACK if card not in cards(hand)]
    dealt = {"N": cards(hand)} | {seat: rest[n::3] for n, seat in enumerate("ESW")}
    return play(oddtrick.from_deal("solo", dealt, dealer="W", trumps="S", **options), calls)


def played_by_club(game):
    while game.turn:
        yield game
        game = game.play(CLUB.advise(game.view(game.turn)).move)


def many_positions():
    for seed in range(12):
        yield from played_by_club(oddtrick.new_game("solo", seed=100 + seed))
        game = oddtrick.new_game("bid", seed=100 + seed, downtown_ace_high=seed % 3 > 0)
        yield from played_by_club(play(game, "4nt pass pass pass" * (seed % 2)))
    for name in ("bid", "solo", "minnesota"):
        for seed in range(15):
            yield from positions(oddtrick.new_game(name, seed=seed), seed, steady=0.9)
    yield solo("A.32.. K.AK.. .54..4 .76..3")
    yield solo(".Q54..4 .AK2..5 ..5432. .763..3", "HQ H2 D2 H3")
    yield solo("Q2.32.. K5.AK.. A6.54.. J7.76..", "S2 S5 SA S7")
    yield ending(".A3..432 ..AKT.AK .K54..65 ..QJ9.QJ", "4nt uptown", "HA DK H4 DJ")
    yield auction("KQ987.A98.K9.98", "3down", losing_score=-4)
    yield auction("KQ98.A98.K98.98", "3down", target_score=3)
    yield auction("AKQ98.A98.K9.98", score_bid_only=True)
    yield auction("987.987.987.987", "pass pass pass")
    yield solo_auction("AK987.A98.A98.A8", "prop pass pass pass", solo_target="exact")
    yield solo_auction("AK98.A98.K98.987", "prop pass pass pass")
    yield solo_auction("9653.753.J742.43")
    yield solo_auction("J974.974.974.974")
    yield play(
        oddtrick.from_deal("solo", hands(".Q5.. .K3.. .A2.. .76.."), dealer="W", trumps="S"),
        "pass solo pass pass H5",
    )


@pytest.fixture(scope="module")
def said():
    found = {rule: [] for rule in CHECKS}
    shared, own = ("Amend.",), ("Patience.", "LetGo.", "ClubCall.", "ClubRule.")
    for game in many_positions():
        if game.turn:
            advice = CLUB.advise(view := game.view(game.turn))
            checked = shared if view.game == "minnesota" else shared + own
            if (rule := str(advice.reason.rule)).startswith(checked):
                found[rule].append((game, advice))
    return found


@pytest.mark.parametrize("rule", CHECKS)
def test_each_reason_is_true_and_well_worded(said, rule):
    assert said[rule]
    for game, advice in said[rule]:
        view = game.view(game.turn)
        text = coach_for(view, Voice.ME).reason(advice)
        assert advice.move in game.legal_moves
        table, plain = Table(game, advice), worded(text, "plain")
        assert CHECKS[rule](table, plain), (text, view)
        assert len(oddtrick.hint(view).text) <= LONGEST_HINT
        assert common_claims_hold(table, plain), (text, view)
        assert_well_worded(text, view.game)
        assert not re.search(r"\byour?\b", text, re.IGNORECASE)

import re

import pytest

import oddtrick
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.speaker import SEAT_NAMES
from oddtrick.coach.wording import face, singular, worded
from oddtrick.games.solo.rules import BIDS
from tests.support.positions import hands, play, play_out, positions
from tests.support.words import assert_well_worded

SOLO, MISERE = "solo pass pass pass", "misere pass pass pass"
HEARTS = ".85.. .93.. .Q4.. .A2.."
ALL_TRUMPS = "AKQJT9... .AKQJT9.. ..AKQJT9. ...AKQJT9"


def ending(dealt, moves, **options):
    return play(oddtrick.from_deal("solo", hands(dealt), dealer="W", trumps="S", **options), moves)


@pytest.mark.parametrize(
    ("moves", "card", "kind", "better"),
    [
        ("pass pass pass misere H5 H3 H4", "HA", "missed_duck", "♥2"),
        (f"{MISERE} H8", "H9", "rescued_bidder", "♥3"),
    ],
)
def test_a_mistake_in_a_misere_names_the_better_card(moves, card, kind, better):
    game = ending(HEARTS, moves)
    mistake = oddtrick.mistake(game.view(game.turn), card)
    assert mistake.kind == kind
    assert better in mistake.text


def test_wasting_or_missing_a_trick_is_a_mistake_only_when_tricks_are_wanted():
    dealt = ".85.432. .93.765. .Q4.T98. 2...5432"
    for moves, card, kind in (
        ("H8 H9 H4", "S2", "needless_trump"),
        ("H8 H3 H4", "C2", "missed_trick"),
    ):
        assert oddtrick.mistake(ending(dealt, f"{SOLO} {moves}").view("W"), card).kind == kind
        exact = ending(dealt, f"{SOLO} {moves}", solo_target="exact")
        assert oddtrick.mistake(exact.view("W"), card) is None
    assert oddtrick.mistake(ending(HEARTS, f"{MISERE} H8 H3 H4").view("W"), "H2") is None


@pytest.mark.parametrize(
    ("calls", "options", "words"),
    [
        (SOLO, {}, "needed at least 5. North collects 1 point from each"),
        (SOLO, {"solo_target": "exact"}, "needed exactly 5. North pays 1 point to each"),
        (SOLO, {"overtrick_value": 0.5}, "The stake is 1, plus ½ for 1 trick over"),
        ("prop cop pass pass", {}, "You and West each gain 1 point"),
        (MISERE, {}, "North's ♠J won a trick, and a misère must win none. North pays 2 points"),
        ("pass misere pass pass", {}, "East lost every trick, playing misère. East collects 2"),
        ("pass pass slam pass", {}, "You won 6 tricks, and the slam needed all 13. You pay 6"),
        ("pass pass pass pass", {}, "Nobody scores"),
        ("pass pass pass pass", {"all_pass": "general_misere"}, "North won the last trick"),
    ],
)
def test_the_score_is_explained(calls, options, words):
    view = play_out(ending(ALL_TRUMPS, calls, **options)).view("S")
    assert words in worded(coach_for(view).reckoning(view.outcome), "club")


def test_the_turn_up_is_called_a_trump_only_when_it_is_one():
    def label(calls):
        (pile,) = coach_for(play(oddtrick.new_game("solo", seed=1), calls).view("S")).piles()
        return worded(pile.label, "plain")

    assert list(map(label, ("", SOLO, MISERE))) == ["Turned up", "East's trump", "Not a trump"]


def test_every_button_and_badge_fits_a_phone():
    for bid in BIDS:
        coach = coach_for(ending(HEARTS, bid).view("E"))
        assert len(coach.badges("N")[0]) <= 14
        assert all(len(text) <= 14 for move in (bid, "cop") for text in coach.choice(move))


def claims(game, view, move):
    """Each pattern that a hint may use, with a test of it against all four hands."""
    order, rank = view.order, view.order.rank
    held = {SEAT_NAMES[seat]: game.view(seat).hand for seat in game.seats}
    out = [card for hand in held.values() for card in hand if card not in view.hand]
    cards = {face(card): card for card in view.pack}
    suits = {singular(suit): suit for suit in "SHDC"} | {"trump": view.trumps}
    ours = [SEAT_NAMES[seat] for seat in view.side_of(view.seat)]
    winner, best = order.winning(view.plays) if view.plays else (None, None)
    suit, card = r"(spade|heart|diamond|club|trump)", r"(.(?:10|\w))"

    def of(hand, name):
        return sorted(order.of_suit(hand, suits[name]), key=rank)

    def none_higher(name):
        top = best if "winning for your side" in oddtrick.hint(view, level="steady").text else move
        return all(rank(other) < rank(top) for other in of(out, name))

    return {
        rf"[Nn]o higher {suit} is still out": none_higher,
        rf"A {suit} higher than any": lambda s: rank(of(out, s)[-1]) > rank(of(view.hand, s)[-1]),
        rf"You have no {suit}s": lambda s: not of(view.hand, s),
        rf"([A-Z]\w+) has no {suit}s": lambda who, s: not of(held[who], s),
        r"(\w+) has none of your": lambda who: (
            not {c[0] for c in held[who]} & {c[0] for c in view.hand}
        ),
        rf"(?:Play|lead) your lowest {suit}(?! that)": lambda s: move == of(view.hand, s)[0],
        rf"(?:Play|rid of) your highest {suit}(?! below)": lambda s: move == of(view.hand, s)[-1],
        rf"your highest {suit} below it": lambda s: (
            move == [c for c in of(view.hand, s) if not order.beats(c, best)][-1]
        ),
        rf"An opponent has no {suit}s": lambda s: any(
            not of(held[w], s) for w in held if w not in ours
        ),
        rf"(\w+)'s lowest {suit} is the {card}": lambda w, s, c: of(held[w], s)[0] == cards[c],
        r"(\w+)'s \S+ is winning for your side": lambda w: w == SEAT_NAMES[winner] and w in ours,
        r"(\w+) is on your side": lambda who: who in ours,
        r"[Nn]o opponent plays after": lambda: (
            {SEAT_NAMES[s] for s in view.still_to_play} <= {*ours}
        ),
        r"Only (\w+), an opponent": lambda who: who not in ours and len(view.plays) == 2,
        r"No \w+ in your hand beats": lambda: (
            not any(order.beats(c, best) for c in view.legal_moves)
        ),
        r"that (?:leaves|loses to)": lambda: not order.beats(move, best),
        r"that beats|It beats": lambda: order.beats(move, best),
        rf"the {card} and {card} are as good": lambda a, b: (
            not any(order.beats(c, cards[b]) and order.beats(cards[a], c) for c in out)
        ),
        rf"with the highest {suit} left": none_higher,
        r"You have (\d+) trumps": lambda n: len(of(view.hand, "trump")) == int(n),
    }


def test_what_hints_claim_is_true_of_the_whole_deal():
    checked = set()
    for seed in range(42):
        options = {"solo_target": ("at_least", "exact")[seed % 2]}
        calls = f"{BIDS[seed % 7]} {'pass' if seed % 7 else 'cop'} pass pass"
        for game in positions(
            play(oddtrick.new_game("solo", seed=seed, **options), calls), seed, 0.8
        ):
            if game.deal_over:
                continue
            view = game.view(game.turn)
            hint = oddtrick.hint(view, "club", level="steady")
            assert_well_worded(coach_for(view).reason(oddtrick.bot("steady").advise(view)))
            for pattern, holds in claims(game, view, hint.move).items():
                if found := re.search(pattern, hint.text):
                    assert holds(*found.groups()), hint.text
                    checked.add(pattern)
    assert len(checked) >= 14

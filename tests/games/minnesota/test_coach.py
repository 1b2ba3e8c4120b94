import re
from importlib.resources import files

import pytest

import oddtrick
from oddtrick.bots.ducking import Duck
from oddtrick.coach.coaches import coach_for, hint, mistake
from oddtrick.coach.wording import worded
from oddtrick.games.minnesota.strategy import MinnesotaRule, steady
from oddtrick.rules.cards import RANKS
from tests.support.minnesota_positions import bidding, ending
from tests.support.positions import hands, play, positions
from tests.support.words import assert_well_worded

NINE_TO_NS = "AKQJT9876.5432.. 5.AKQJT9876.2.32 432..AKQJT98.654 ..76543.AKQJT987"
ALL_RED, EAST_GRANDS = "H2 D2 D8 D3", "H2 C2 C4 D3"


def bid(bids, **options):
    return play(oddtrick.from_deal("minnesota", hands(NINE_TO_NS), dealer="W", **options), bids)


def kind(view, move):
    found = mistake(view, move)
    return found and found.kind


def test_only_a_bid_that_is_clearly_against_the_hand_is_a_mistake():
    strong, weak = bidding("AK4.AK5.K96.7532"), bidding("K94.985.K96.7532")
    assert (kind(strong, "H5"), kind(weak, "C2")) == ("wrong_colour", "wrong_colour")
    assert "♣2" in mistake(strong, "H5").text
    assert kind(strong, "SA") is kind(bidding("AK4.K85.K96.7532"), "H5") is None
    assert kind(bidding("8765432...876543"), "S8") is None


@pytest.mark.parametrize(
    ("aim", "card", "expected"),
    [
        ("high", "H2", "missed_trick"),
        ("high", "HK", None),
        ("low", "HK", "missed_duck"),
        ("low", "H2", None),
    ],
)
def test_the_last_player_should_win_in_high_and_duck_in_low(aim, card, expected):
    assert kind(ending(aim, ".9.4.2 .3.A.3 .6.Q.4 .K72..", "H9 H3 H6"), card) == expected


def test_keeping_an_ace_to_throw_a_two_is_a_mistake_only_in_low():
    deal = ".3.5.3 ..2.AK .6.7.4 .7.8.5"
    assert kind(ending("low", deal, "H3"), "D2") == "kept_danger"
    assert kind(ending("low", deal, "H3"), "CK") is kind(ending("high", deal, "H3"), "D2") is None


def test_a_bid_is_face_down_to_everyone_but_its_maker():
    before, after = bid("H2"), bid("H2 C2")
    north, east = coach_for(after.view("N")), coach_for(after.view("E"))
    assert north.announcement(before.view("N")) == "East lays a card face down."
    assert east.announcement(before.view("E")) == "You lay the ♣2 face down, to bid high."
    assert [north.badges(seat) for seat in "NESW"] == [["bid laid"], ["bid laid"], [], []]
    assert north.piles() == [("Your bid", ("H2",)), ("Other bids", (None,))]


def test_the_reveal_is_news_and_stops_at_the_first_black_card():
    coach = coach_for(bid(EAST_GRANDS).view("S"))
    (news,) = coach.remarks(bid("H2 C2 C4").view("S"))
    assert news.kind == "news"
    assert "East's ♣2 is the first black bid" in news.text
    assert [coach.badges(seat) for seat in "NESW"] == [["bid low ♥2"], ["bid high ♣2"], [], []]
    assert coach.piles() == [("The bids", ("H2", "C2", None, None))]


def test_partners_trick_is_no_good_news_in_a_low_deal():
    before = play(bid(ALL_RED), "SA S5 S2")
    (remark,) = coach_for(before.play("D3").view("S")).remarks(before.view("S"))
    assert "counts against your side" in remark.text


@pytest.mark.parametrize(
    ("bids", "options", "said"),
    [
        (EAST_GRANDS, {}, "That scores 3 points. You and North have 3 points;"),
        (EAST_GRANDS, {"set_bonus": True}, "Beating East's bid scores double: 6 points."),
        (ALL_RED, {}, "That costs your side 3 points. You and North have −3 points;"),
        (ALL_RED, {"nullo_scoring": "award"}, "That gives East and West 3 points."),
    ],
)
def test_the_score_is_explained(bids, options, said):
    game = bid(bids, **options)
    while game.turn:
        game = game.play(game.legal_moves[0])
    view = game.view("S")
    text = worded(coach_for(view).reckoning(view.outcome), "plain")
    assert f"you and North took 9 rounds: 3 more than six. {said}" in text


@pytest.mark.parametrize("page", ["guide", "rules-tab"])
def test_the_pages_keep_to_both_wordings(page):
    text = (files("oddtrick.games.minnesota") / f"{page}.md").read_text(encoding="utf-8")
    assert_well_worded(text)


def rank(card):
    return RANKS.index(card[1])


def assert_hint_is_true(game):
    view = game.view(game.turn)
    advice, text = steady(view), hint(view, level="steady").text
    card, rule = advice.move, advice.reason.rule
    others = {seat: game.view(seat).hand for seat in game.seats if seat != view.seat}
    (partner,) = set(view.side_of(view.seat)) - {view.seat}

    def held(suit, seats=others):
        return [rank(c) for seat in seats for c in others[seat] if c[0] == suit]

    mine, out = [rank(c) for c in view.hand if c[0] == card[0]], held(card[0])
    best = max((rank(c) for c in view.trick if c[0] == view.trick[0][0]), default=-1)
    opponents = set(others) - {partner}
    to_come = held(card[0], opponents.intersection(view.still_to_play))
    numbers = {
        r"comes to (\d+)": sum(max(0, rank(c) - 8) for c in view.hand),
        r"(\d+) lower": sum(other < rank(card) for other in out),
        r"(\d+) higher": sum(other > max(mine) for other in out),
        r"(?:lowest of your|all) (\d+)": len(mine),
    }
    for pattern, number in numbers.items():
        assert set(re.findall(pattern, text)) <= {str(number)}, text
    if re.search(r"\b[Aa] higher \w+ is still out", text) and isinstance(rule, Duck):
        assert max(out) > rank(card)
    if "You have no" in text and view.plays:
        assert all(c[0] != view.trick[0][0] for c in view.hand)
    match rule:
        case MinnesotaRule.CASH_SUIT:
            for seat in others:
                theirs = held(card[0], [seat])
                assert not theirs or max(theirs) < mine[: len(theirs)][-1]
        case MinnesotaRule.RETURN_HIGHEST | MinnesotaRule.RETURN_LOWEST:
            assert (partner, card[0]) in {(t.plays[0][0], t.cards[0][0]) for t in view.past_tricks}
        case MinnesotaRule.AVOID_PARTNERS_VOID:
            assert not held(advice.reason.suit, [partner])
        case MinnesotaRule.THROW_LOWEST_LOSER | MinnesotaRule.THROW_A_WINNER:
            losers = [rank(c) for c in view.hand if max(held(c[0]), default=-1) > rank(c)]
            assert bool(losers) == (rule is MinnesotaRule.THROW_LOWEST_LOSER)
            assert rank(card) == min(losers or map(rank, view.hand))
        case Duck.LEAD_LOWEST_LEFT:
            assert min(out) > rank(card) == min(mine)
        case Duck.LEAD_NO_WAY_OUT:
            assert all(rank(c) > max(held(c[0], opponents), default=-1) for c in view.hand)
        case Duck.STAY_UNDER:
            assert rank(card) == max(own for own in mine if own < best)
        case Duck.OVER_BUT_LOW:
            assert rank(card) == min(mine) > best
        case Duck.WINNING_ANYWAY:
            assert min(mine) > max([best, *to_come])
        case Duck.PARTNER_WINNING_ANYWAY:
            assert best > max(to_come, default=-1)
        case Duck.THROW_NO_DANGER:
            assert all(rank(c) < min(held(c[0]), default=13) for c in view.hand)
    return rule


@pytest.mark.long
def test_every_hint_is_true_of_the_full_deal():
    rules = set()
    for seed in range(100):
        start = oddtrick.new_game("minnesota", seed=seed)
        for _ in range(4 * (seed % 2)):
            start = start.play(max(start.legal_moves, key=lambda card: card[0] in "HD"))
        rules |= {assert_hint_is_true(game) for game in positions(start, seed, 0.7) if game.turn}
    assert rules >= {*Duck, *MinnesotaRule} - {
        MinnesotaRule.BID_ONLY_COLOUR,
        MinnesotaRule.BID_HIGH_FOR_GAME,
    }

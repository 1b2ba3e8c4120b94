import pytest

import oddtrick
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.wording import worded
from tests.support.positions import hands, play_out, positions


def last_trick_remark(dealt, trumps):
    view = play_out(oddtrick.from_deal("classic", hands(dealt), dealer="N", trumps=trumps)).view(
        "S"
    )
    kind, text = coach_for(view).trick_remark(view.past_tricks[-1])
    return kind, worded(text, "plain")


@pytest.mark.parametrize(
    ("dealt", "trumps", "kind", "text"),
    [
        (
            ".4.. .9.. .J.. 3...",
            "S",
            "cause",
            "West wins the round with the ♠3, the only trump in it. "
            "A trump beats any card of another suit, even the ♥J.",
        ),
        (
            ".4.. .9.. .J.. A...",
            "D",
            "cause",
            "You win the round with the ♥J, the highest heart in it. "
            "The ♠A could not win: it is neither of the first suit nor a trump.",
        ),
        (
            ".4.. .9.. .J.. A...",
            "H",
            "cause",
            "You win the round with the ♥J, the highest heart in it. "
            "The ♠A could not win: it is not a trump.",
        ),
        (
            ".K.. .9.. .J.. .2..",
            "S",
            "routine",
            "North wins the round with the ♥K, the highest heart in it. That counts for you too.",
        ),
    ],
)
def test_the_coach_says_why_a_trick_was_won(dealt, trumps, kind, text):
    assert last_trick_remark(dealt, trumps) == (kind, text)


def test_a_cause_is_given_only_when_a_lower_card_wins_and_for_the_first_such_discard():
    for seed in range(30):
        view, discards = play_out(oddtrick.new_game(seed=seed), seed).view("S"), 0
        for trick in view.past_tricks:
            upset = view.order.rank(trick.winning_card) < max(map(view.order.rank, trick.cards))
            has_cause = coach_for(view).trick_remark(trick).kind == "cause"
            assert upset or not has_cause
            if upset and trick.winning_card[0] == trick.cards[0][0]:
                assert has_cause == (not discards)
                discards += 1


def test_the_coach_cheers_only_when_three_behind_with_seven_in_reach():
    cheered = 0
    for seed in range(30):
        for game in positions(oddtrick.new_game(seed=seed), seed):
            us, them = (game.tricks[a] + game.tricks[b] for a, b in ("NS", "EW"))
            if not game.view("S").trick:
                cheer = coach_for(game.view("S")).cheer()
                assert bool(cheer) == (them - us >= 3 and them < 7)
                cheered += bool(cheer)
    assert cheered


def test_the_coach_adds_up_the_points():
    dealt = hands(".AKQJT9876.. ..AKQJT9876. AKQJT9876... ...AKQJT9876")
    view = play_out(oddtrick.from_deal("classic", dealt, trumps="S", scores={"E": 2})).view("S")
    assert worded(coach_for(view).reckoning(view.outcome), "club") == (
        "You and North took 9 tricks. 6 are the book, so that is 3 points. "
        "You and North have 3 points; East and West have 2."
    )

import pytest

from oddtrick.coach.wording import worded
from oddtrick.study.puzzles.collection import PuzzlePosition, read_hands
from oddtrick.study.puzzles.grades import grade_for, points
from oddtrick.study.puzzles.moment import Moment, SolutionStep
from oddtrick.study.puzzles.themes import THEMES, account_of, themes_of
from tests.support.words import assert_well_worded

# Trumps, the hands of N E S W, the leader, and the cards played up to and including South's.
EXAMPLES = {
    "squeeze": ("NT AJ.K.-.- 43.3.-.- 2.2.-.A KQ.A.-.- S CA", "On your ♣A, West had no card to"),
    "unblocking": ("NT AQ2.-.-.- 4.AK.-.- K3.2.-.- 5.QJ.-.- N SA S4 SK", "got rid of the ♠K"),
    "throw-in": ("NT 42.3.-.- 65.4.-.- AQ.2.-.- K3.A.-.- S H2", "West won and had to lead"),
    "ducking": ("NT 654.-.-.- 987.-.-.- AJ2.-.-.- KQ3.-.-.- W SK S4 S7 S2", "let West win"),
    "drawing-trumps": ("S -.2.3.- -.3.4.- A.A.-.- 2.-.2.- S SA", "lets West ruff with the ♠2"),
    "finesse": ("NT 42.-.-.- K3.-.-.- AQ.-.-.- 65.-.-.- N S2 S3 SQ", "East held the ♠K"),
    "drop": ("NT 42.-.-.- 53.-.-.- AQ.-.-.- K.2.-.- N S2 S3 SA", "West's ♠K was alone"),
    "cross-ruff": ("S K.-.2.- -.3.3.- A.2.-.- -.4.4.- S H2", "later you ruffed North's ♦2"),
    "order": ("NT -.A.2.- -.3.A.- A.2.-.- 2.4.-.- S SA", "♠A first, and left the ♥2"),
    "establishing": ("NT 32.2.-.- 54.3.-.- KQ.A.-.- A.KQ.-.- S SK", "your ♠Q won later"),
    "entries": ("NT A.-.A.- 3.A.-.- 2.2.-.- 4.K.-.- S S2", "across to North's ♠A"),
    "economy": ("NT 52.-.-.- 63.-.-.- AQ.-.-.- KJ.-.-.- W SJ S2 S3 SQ", "you kept the ♠A"),
    "discard": ("NT 2.-.A.- 3.-.2.- A.2.-.- 4.-.3.- N DA D2 H2", "♠A instead gives only 1 trick"),
    "ruff": ("S -.3.3.- 3.A.-.- 2.-.2.- -.2.A.- E HA S2", "ruffed with the ♠2"),
}
NEAR_MISSES = {
    # West's discard costs nothing, for the tricks were there already.
    "squeeze": "NT Q.A.-.A 94.Q.-.- K.6.A.- A.K4.-.- S DA",
    # The high card goes in to force out the ace, and is in nobody's way.
    "unblocking": "C -.A5.-.5 -.-.A3.Q -.-.-.K97 -.-.K8.A N H5 CQ CK",
    # West is put in, but East has the king, so North could have led through it.
    "throw-in": "NT 42.3.-.- K5.4.-.- AQ.2.-.- 63.A.-.- S H2",
    # The ace would do as well.
    "ducking": "NT 654.-.-.- 987.-.-.- AQ2.-.-.- KJ3.-.-.- W SK S4 S7 S2",
    # East still ruffs with the king.
    "drawing-trumps": "H -.A.3.A -.K9.-.K -.Q.2.4 -.3.AK.- S HQ",
    # The king is on the wrong side, and falls under the ace.
    "finesse": "NT 42.-.-.- 53.-.-.- AQ.-.-.- K.2.-.- N S2 S3 SA",
    # The king is alone, but the ace only captures it after it has been played.
    "drop": "NT 42.-.-.- K.2.-.- AQ.-.-.- 53.-.-.- N S2 SK SA",
    # Only North ruffs.
    "cross-ruff": "S K.-.2.- A.3.-.- -.2.3.- -.4.4.- S H2",
    # The card that is left until later loses.
    "order": "NT -.3.2.- -.A.A.- A.2.-.- 2.4.-.- S SA",
    # The king drives out the ace, but there is no lower club to gain by it.
    "establishing": "NT AK2.-.-.- -.-.AK.5 -.-.43.K Q8.-.-.A S CK",
    # North wins, but South's hand would have served as well.
    "entries": "NT -.A.6.8 -.-.7.A5 -.8.K.Q -.-.A.K6 S H8",
    # The low card is right, but it does not win.
    "economy": "NT A2.-.-.- 63.-.-.- Q5.-.-.- KJ.-.-.- W SJ S2 S3 SQ",
    # There is only one suit to throw from.
    "discard": "NT 4.-.A.K K7.-.-.7 -.-.-.AQ4 A.-.8.8 N DA C7 C4",
    # Discarding the ♥K would do as well.
    "ruff": "S A.A.-.2 2.6.K.- K.K.8.- -.9.A.A W CA C2 H6 SK",
}


def solution(text):
    trumps, north, east, south, west, leader, *played, card = text.split()
    hands = read_hands((north, east, south, west))
    start = Moment(PuzzlePosition(trumps, hands, leader, tuple(played)).game())
    assert card in start.best
    assert start.worse
    return (SolutionStep(start, card), *start.after(card).line(lambda moment: moment.model))


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_is_found_in_its_example_and_told(theme):
    text, words = EXAMPLES[theme]
    line = solution(text)
    assert theme in themes_of(line)
    account = account_of(line, (theme,))
    assert words in worded(account[0], "club")
    assert_well_worded([account, THEMES[theme].title, THEMES[theme].idea])


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_is_not_found_in_its_near_miss(theme):
    assert theme not in themes_of(solution(NEAR_MISSES[theme]))


def test_a_choice_that_no_theme_explains_is_given_as_a_bare_fact():
    account = account_of(solution(NEAR_MISSES["drop"]), ())
    assert [worded(text, "club") for text in account] == [
        "Trick 1. The ♠A was the only card that worked."
    ]


def test_a_card_that_fools_the_tips_makes_a_puzzle_harder():
    obvious, trap = (solution(EXAMPLES[theme][0]) for theme in ("discard", "finesse"))
    assert (points(obvious, ()), points(trap, ())) == (3, 6)
    assert points(trap, ("squeeze",)) == 8
    assert [grade_for(score) for score in (5, 6, 8, 9, 11, 12, 15, 16)] == [1, 2, 2, 3, 3, 4, 4, 5]

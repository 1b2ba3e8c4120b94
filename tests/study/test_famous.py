import pytest

import oddtrick
from oddtrick.coach.wording import worded
from oddtrick.rules.cards import PACK
from oddtrick.study.exercise import moves_in, played
from oddtrick.study.famous.deals import famous_deals
from oddtrick.study.famous.playing import FamousAttempt, FamousReplay
from oddtrick.study.puzzles.moment import Moment
from tests.support.exercises import respond
from tests.support.words import assert_well_worded

DEALS = famous_deals()
# The player's seat, what the famous play takes, and what first cards give with best play.
FIGURES = {
    "duke-of-cumberland": ("S", 0, {0: "C7 C9 CJ CK", 1: "DA DK", 6: "SA SK SQ HA HK HQ HJ"}),
    "vienna-coup": ("S", 13, {13: "CA"}),
    "mississippi-heart-hand": ("S", 6, {6: "SA SK SQ HA HK HQ HJ HT H9 CA CK CQ CJ"}),
    "deschapelles-coup": ("N", 8, {8: "HK", 7: "H5 H4 H3 H2"}),
    "grand-coup": ("N", 9, {9: "C4", 8: "SA SK"}),
    "bath-coup": ("S", 11, {11: "H2", 10: "HA"}),
}


def start_of(name):
    return Moment(DEALS[name].position.game(), oddtrick.solve)


def play_through(exercise, *cards):
    """The last words, after those cards and then the best ones."""
    response, cards = respond(exercise, {}), list(cards)
    while not response["over"]:
        choice = {"answer": cards.pop(0)} if cards else {"help": "show"}
        response = respond(exercise, response["place"] | choice)
    assert not any(frame["scene"]["result"] for frame in response["frames"])  # no game is won
    return worded([frame["text"] for frame in response["frames"] if frame["text"]][-1], "club")


@pytest.mark.parametrize("name", DEALS)
def test_a_deal_is_whole_well_told_and_can_be_watched_without_the_engine(name):
    deal, (seat, taken, _) = DEALS[name], FIGURES[name]
    assert sorted(card for hand in deal.position.hands.values() for card in hand) == sorted(PACK)
    assert deal.seat == seat
    end = played(deal.position.game(), deal.famous_play)
    assert (end.deal_over, end.tricks["N"] + end.tricks["S"]) == (True, taken)
    assert play_through(FamousReplay(deal)).endswith(f"with {taken} tricks for your side.")
    assert_well_worded([deal.teaser, deal.setting, deal.story, deal.famous_play])


@pytest.mark.parametrize("name", DEALS)
def test_the_solver_bears_out_the_story(name):
    moment = start_of(name)
    for total, cards in FIGURES[name][2].items():
        assert {moment.totals[card] for card in cards.split()} == {total}
    slips = []
    for card in moves_in(DEALS[name].famous_play):
        slips += [card] * (card in moment.worse)
        moment = moment.after(card)
    assert slips == (["C7"] if name == "duke-of-cumberland" else [])


def test_best_play_from_the_first_trick_of_the_deschapelles_deal_gives_ten():
    dealt = DEALS["deschapelles-coup"].position._replace(played=()).game()
    assert max(oddtrick.solve(dealt).values()) == 10


def test_the_vienna_coup_needs_its_ace_and_survives_either_discard():
    line = moves_in(DEALS["vienna-coup"].famous_play)
    game = start_of("vienna-coup").game
    assert oddtrick.solve(played(game, line[: line.index("SA")]))["H2"] < 9
    squeezed = Moment(played(game, line[: line.index("D8")]), oddtrick.solve)
    assert (squeezed.totals["SK"], squeezed.totals["D8"]) == (13, 13)


@pytest.mark.parametrize(("name", "so_far"), [("deschapelles-coup", 6), ("grand-coup", 4)])
def test_an_endings_setting_gives_the_tricks_already_won(name, so_far):
    assert f"Your side has {so_far} tricks" in worded(DEALS[name].setting, "club")
    assert Moment(DEALS[name].position.game()).taken == so_far


def test_without_the_grand_coup_west_wins_with_two_trumps():
    end = Moment(DEALS["grand-coup"].position.game()).outcome("SK")
    lost = [trick for trick in end.play.past_tricks[7:] if trick.winner in "EW"]
    assert [(trick.winner, trick.winning_card[0]) for trick in lost] == [("W", "C")] * 2


def test_winning_the_first_trick_of_the_bath_deal_lets_east_lead_through_the_jack():
    line = "HA CA C3 C6 C2 CQ C7 C8 C5 DK D2 D4 DA"
    game = played(start_of("bath-coup").game, line.split())
    totals = Moment(game, oddtrick.solve).totals
    assert {card[0] for card in totals if totals[card] == 10} == {"H"}


def test_the_duke_plays_blind_and_is_told_afterwards_what_cost():
    duke = FamousAttempt(DEALS["duke-of-cumberland"], oddtrick.solve)
    seats = respond(duke, {})["frames"][-1]["scene"]["seats"]
    assert not any(seat["open"] for seat in seats)
    reckoning = play_through(duke, "C7")
    assert reckoning.endswith("That is hindsight, for their cards were hidden.")
    assert reckoning.startswith(
        "Your side took 0 tricks, and with every hand face up the best is 6. "
        "The first card to cost was the ♣7, in trick 1,"
    )


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("HK", "Your side took 8 tricks. Nobody could have taken more against this defence."),
        ("H2", "was the ♥2, in trick 9, where the ♥K was better."),
    ],
)
def test_a_short_ending_is_played_out_whatever_is_chosen_and_needs_no_engine(card, words):
    assert play_through(FamousAttempt(DEALS["deschapelles-coup"], None), card).endswith(words)

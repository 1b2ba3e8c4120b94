"""What must hold of every game's words, under any options, however it is played."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import to_builtins

import oddtrick
from oddtrick.app.scenes.scene import scene
from oddtrick.app.study.narration import narrate
from oddtrick.coach.coaches import coach_for, coach_of, hint_in_both_wordings
from oddtrick.coach.speaker import Voice
from oddtrick.coach.wording import averaged, worded
from oddtrick.rules.registry import GAMES
from oddtrick.rules.starting import cards_dealt
from tests.support.hidden_cards import cards_named, hidden_from
from tests.support.options import options_for
from tests.support.positions import positions
from tests.support.words import assert_well_worded

LONGEST_HINT = 260  # what fits beside the cards on a phone


def all_said(before, view, move):
    """Every text that a seat could be shown at one position."""
    coach = coach_for(view)
    said = [to_builtins(scene(coach, dict.fromkeys(view.seats, "club")))]
    if before is None:
        said += [remark.text for remark in coach.opening_remarks()]
    else:
        said += [coach.announcement(before), coach.moment(before)]
        said += [remark.text for remark in coach.remarks(before)]
    if view.outcome:
        said += [coach.sheet_line(view.outcome), coach.sheet_figures()]
    if view.legal_moves:
        hint, mistake = hint_in_both_wordings(view), coach.mistake(move)
        assert hint.move in view.legal_moves
        assert len(worded(hint.text, "plain")) <= LONGEST_HINT, hint.text
        assert coach.mistake(hint.move) is None
        as_bot = coach_for(view, Voice.ME).reason(oddtrick.bot("steady").advise(view))
        assert not re.search(r"\byour?\b", as_bot, re.IGNORECASE)
        said += [hint.text, as_bot, mistake and mistake.text]
    return said


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=12)
@given(data=st.data(), seed=st.integers(0, 10**6), steady=st.sampled_from([0.5, 0.95]))
def test_every_text_is_well_worded_and_names_no_hidden_card(name, data, seed, steady):
    game = oddtrick.new_game(name, seed=seed, **data.draw(options_for(name)))
    seat = data.draw(st.sampled_from(game.seats))
    for _ in range(7 if name == "knockout" else 2):
        before, start = None, game
        for game in positions(start, seed, steady):
            view = game.view(seat)
            said = all_said(before, view, view.legal_moves and view.legal_moves[-1])
            assert_well_worded(said, name)
            assert not cards_named(json.dumps(said, ensure_ascii=False), hidden_from(game, seat))
            before = view
        if game.winners:
            break
        game = game.next_deal()


@pytest.mark.parametrize("name", GAMES)
def test_a_narrated_deal_is_well_worded_and_speaks_to_no_player(name):
    for seed, level in enumerate(("steady", "club", "club")):
        game = oddtrick.new_game(name, seed=seed)
        pages = to_builtins(narrate(game, dict.fromkeys(game.seats, level)))
        assert_well_worded(pages, name)
        for page in pages[1:]:
            assert not re.search(r"\byour?\b", json.dumps(page), re.IGNORECASE), page["texts"]


@pytest.mark.parametrize("name", GAMES)
def test_every_option_is_put_in_words_and_every_preset_can_be_played(name):
    listing = coach_of(name).LISTING
    assert set(listing.house_rules) == {option.name for option in GAMES[name].rules.OPTIONS}
    for option in GAMES[name].rules.OPTIONS:
        offered = listing.house_rules[option.name].choices
        assert [option.parse(value) for value in offered] == list(offered)
        assert isinstance(option.default, bool) or set(option.choices) <= set(offered)
        assert not offered or option.default in offered
    assert listing.presets[0].options == {}
    for preset in listing.presets:
        in_force = listing.in_force(oddtrick.new_game(name, **preset.options).options)
        assert_well_worded([in_force, preset.summary, listing.summary], name)
    assert_well_worded([fault.label for fault in coach_of(name).FAULTS], name)


@pytest.mark.parametrize("name", ["classic", "minnesota", "solo", "bid"])
@pytest.mark.parametrize("size", [1, 2, 8])
def test_an_ending_is_not_spoken_of_as_a_whole_deal(name, size):
    dealt = cards_dealt(oddtrick.new_game(name, seed=size))["hands"]
    hands = {seat: hand[-size:] for seat, hand in dealt.items()}
    start = oddtrick.from_deal(
        name, hands, **({"trumps": "H"} if name in ("classic", "solo") else {})
    )
    before, said = None, []
    for game in positions(start, 1, 1):
        view = game.view("S")
        said += all_said(before, view, view.legal_moves and view.legal_moves[-1])
        before = view
    assert_well_worded(said, name)
    assert f"This ending has only {size} " in json.dumps(said)
    assert not re.search("of the 13|either side took 7|Nobody wins", json.dumps(said))


@pytest.mark.parametrize(
    ("south", "east", "result"),
    [
        (["SA", "SK"], ["S4", "S5"], "You and North took both tricks."),
        (["SA", "S4"], ["SK", "SQ"], "Each side took 1 trick."),
    ],
)
def test_a_short_ending_finishes_with_who_took_what(south, east, result):
    hands = {"N": ["H2", "H3"], "E": east, "S": south, "W": ["D2", "D3"]}
    *_, game = positions(oddtrick.from_deal("classic", hands, dealer="E", trumps="NT"), 1, 1)
    text = worded(scene(coach_for(game.view("S")), {}).result.text, "club")
    assert text.startswith(f"{result} This ending has only 2 tricks, so no side can take the 7")


def test_a_rubber_and_its_games_end_under_their_own_names():
    game, ends = oddtrick.new_game(seed=2, rubber=True, target_score=1), []
    while not game.winners:
        *_, game = positions(game.next_deal() if game.deal_over else game, 1, 1)
        shown = scene(coach_for(game.view("S")), {})
        ends.append((shown.status, shown.result.next_step))
    assert set(ends[:-1]) == {("The game is over.", "Next game")}
    assert ends[-1] == ("The rubber is over.", "New rubber")


def test_a_game_of_a_rubber_that_is_won_on_honours_is_shown_as_won():
    hands = {"N": ["SA", "SQ"], "E": ["H2", "H4"], "S": ["SK", "D2"], "W": ["H3", "H5"]}
    rules = {"rubber": True, "honours": True, "target_score": 2}
    *_, game = positions(oddtrick.from_deal("classic", hands, trumps="S", **rules), 1, 1)
    result = scene(coach_for(game.view("S")), {}).result
    assert (result.headline, result.won) == ("You and North win the game!", True)


@pytest.mark.parametrize(
    ("number", "said"),
    [("1.0", "1 trick"), ("+1.00", "+1 trick"), ("0.6", "0.6 tricks"), ("10.0", "10 tricks")],
)
def test_an_average_of_exactly_one_is_singular(number, said):
    assert averaged(number, "trick") == said

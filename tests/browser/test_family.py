import pytest
from playwright.sync_api import expect

import oddtrick
from oddtrick.coach.coaches import coach_of
from oddtrick.rules.registry import GAMES
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.test_faults import BLOCKED
from tests.browser.test_table import seven_trumps
from tests.browser.visitor import LAPTOP, PHONE
from tests.support.positions import hands, play

pytestmark = pytest.mark.both_homes

# The busiest table that each game can show.
OPTIONS = {"knockout": {"players": 7, "dogs_life": True}, "solo": {"all_pass": "general_misere"}}


def take_the_hint_by_keyboard(me):
    keys = me.page.keyboard
    keys.press("?")
    hinted = me["#play .hinted"]
    expect(hinted).to_have_count(1)
    for _ in range(20):
        if hinted.evaluate("button => button === document.activeElement"):
            break
        elsewhere = me["#choices .hinted"].count() and me["#hand :focus"].count()
        keys.press("Shift+Tab" if elsewhere else "ArrowRight")
    expect(hinted).to_be_focused()
    keys.press("Enter")
    expect(hinted).to_have_count(0)


def reach_the_cards_by_keyboard(me):
    me.my_turn()
    me.page.keyboard.press("Tab")
    me.page.keyboard.press("Enter")


def skip_to_the_last_card(me):
    """Make Hint's moves with the page away, since drawing them is what takes time."""
    me.go_to("/privacy")
    while len((state := me.seat.state)["hand"]) > 1:
        game = oddtrick.from_record(me.seat.get("/deal").json()["record"])
        me.seat.move(oddtrick.hint(game.view(state["seat"])).move)
    me.go_to("/")


@pytest.mark.parametrize("name", [name for name in GAMES if name != "classic"])
def test_a_deal_is_played_on_a_phone_by_keyboard_with_hints(visit, name):
    me = visit(oddtrick.new_game(name, seed=3, **OPTIONS.get(name, {})), size=PHONE)
    reach_the_cards_by_keyboard(me)
    moves = 0
    while me.my_turn():
        assert_fits(me)
        if moves in (0, 2):
            assert_accessible(me, "#play")
        take_the_hint_by_keyboard(me)
        moves += 1
        if moves == 3:
            skip_to_the_last_card(me)
            reach_the_cards_by_keyboard(me)
    expect(me["#deal-again"]).to_be_focused()
    expect(me.total("deals")).to_have_text("1")
    expect(me.total("hints")).to_have_text(str(moves))
    expect(me["#sheet li"]).to_have_count(1)
    assert set(me["[data-mistake]"].all_text_contents()) == {"0"}


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_started_from_the_list_and_has_its_rules_and_narrated_deal(visit, name):
    listing = coach_of(name).LISTING
    me = visit(path="/games", size=LAPTOP, theme="dark")
    me.page.get_by_role("link", name=f"Play {listing.title}").click()
    me.page.get_by_label(listing.presets[-1].name).first.check()
    me.button("Deal the cards").click()
    expect(me["#play"]).to_be_visible()
    expect(me.page).to_have_title(f"{listing.title} · Oddtrick")
    me.my_turn()
    assert_fits(me)
    me.page.get_by_role("tab", name="Rules").click()
    options = oddtrick.new_game(name, **listing.presets[-1].options).options
    expect(me["#in-force li"]).to_have_count(len(listing.in_force(options)))
    expect(me["#panel-rules [data-game]:visible"]).to_have_attribute("data-game", name)
    assert_accessible(me)
    me.use_tool("Watch a deal")
    me.button("Next").click()
    expect(me["#narration .bubble"]).to_contain_text("“")


def test_the_bidder_picks_a_level_names_trumps_and_discards_from_a_hand_sorted_downtown(visit):
    me = visit(oddtrick.new_game("bid", seed=3), size=PHONE)
    me.my_turn()
    me.button("7").click()
    me["[data-move='7down']"].click()
    me["[data-move='trumps:S']"].click()
    expect(me["#hand button"]).to_have_count(18)
    assert_fits(me)
    hearts = [card[1] for card in me.cards() if card[0] == "H"]
    assert hearts == sorted(hearts, key="A23456789TJQK".index)
    for _ in range(6):
        me.play()
    expect(me["#play .status"]).to_contain_text("Your turn to start")


def test_an_open_misere_hand_is_laid_on_the_table(visit):
    dealt = hands("AK.4.. 32.2.. QJ.A.. T9.K..")
    game = play(oddtrick.from_deal("solo", dealt, dealer="N", trumps="C"), "misere_ouverte")
    me = visit(play(game, "pass pass pass S3"), size=PHONE)
    me.my_turn()
    expect(me["#play .tile"]).to_have_count(0)
    me.play()
    expect(me["#play [data-seat=E] .tile"]).to_have_count(2)


def test_the_rest_is_played_out_once_the_result_is_certain(visit):
    me = visit(seven_trumps(2))
    me.button("Play out the rest").click()
    expect(me["#play .result"]).to_contain_text("took 7 rounds")
    me["#deal-again"].click()
    expect(me["#hand button"]).to_have_count(13)
    me.my_turn()
    expect(me["#play-out"]).to_be_hidden()


def test_the_list_of_games_narrows_by_players_time_and_difficulty(visit):
    me, titles = visit(path="/games"), "#games > li:visible h3"
    me[".filters summary"].click()
    me.page.get_by_label("2", exact=True).check()
    expect(me[titles]).to_have_text(["Knockout whist", "German whist"])
    me.page.get_by_label("Hard").check()
    expect(me["#matches"]).to_contain_text("No game fits")
    me.page.get_by_label("Any").first.check()
    me.page.get_by_label("Easy").check()
    expect(me[titles].first).to_have_text("Classic whist")
    me.page.get_by_label("15 min").check()
    expect(me[titles].first).not_to_have_text("Classic whist")


@pytest.mark.long
def test_house_rules_are_checked_remembered_and_stated_at_the_table(visit):
    me = visit(path="/games/classic")
    me.page.get_by_label("English short whist").check()
    me["#options summary"].click()
    assert_accessible(me)
    me.page.get_by_label("Points to win a game").fill("9")
    me.button("Deal the cards").click()
    expect(me["#refusal"]).to_contain_text("needs “Points to win a game” to be 5")
    me.page.get_by_label("Value each game").uncheck()
    me.button("Deal the cards").click()
    expect(me["#in-force"]).to_contain_text("Points to win a game: 9.")
    expect(me["#play .scoreboard"]).to_contain_text("Games")
    expect(me["#play [data-seat=S] .plate"]).to_contain_text("cut")
    mine = me.cards()

    me.go_to("/games/german")
    me.button("Deal the cards").click()
    expect(me["#play .seat"]).to_have_count(2)
    me.go_to("/games/classic")
    expect(me.page.get_by_label("My house rules")).to_be_checked()
    expect(me.page.get_by_label("Points to win a game")).to_have_value("9")
    me.page.get_by_role("link", name="Back to my table").click()
    assert me.cards() == mine


def test_a_choice_made_while_the_page_is_still_loading_stands(visit):
    me, held = visit(path="/games"), []
    me.page.route("**/icon.svg", lambda route: held.append(route))
    me.page.goto("/games/classic", wait_until="domcontentloaded")
    me.page.get_by_label("Long whist").first.check()
    assert me.page.evaluate("document.readyState") == "interactive"
    for route in held:
        route.continue_()
    me.page.wait_for_load_state()
    expect(me.page.get_by_label("Long whist").first).to_be_checked()


def test_a_game_can_be_chosen_where_storage_is_blocked(visit):
    me = visit(path="/games/german", script=BLOCKED)
    me.button("Deal the cards").click()
    expect(me["#play .seat"]).to_have_count(2)
    assert "#" not in me.page.url


def test_a_player_who_is_knocked_out_has_lost_a_game_and_can_watch_on_or_start_again(visit):
    dealt = hands("..32. ..K.3 .AK.. ..A.2", ["P1", "P2", "P3", "P4"])
    me = visit(oddtrick.from_deal("knockout", dealt, trumps="S"))
    me.finish_deal()
    expect(me.total("games")).to_have_text("1")
    expect(me.button("Watch on")).to_be_visible()
    me["#start-afresh"].click()
    expect(me["#hand button"]).to_have_count(7)
    expect(me.total("games_won")).to_have_text("0")


def test_a_bid_can_be_taken_back_at_once(visit):
    me = visit(oddtrick.new_game("bid", seed=3))
    me.button("7").click()
    me["[data-move='7nt']"].click()
    expect(me["[data-move=uptown]"]).to_be_visible()
    me["#take-back.offered"].click()
    expect(me["[data-move=pass]"]).to_be_visible()

import re

import pytest
from playwright.sync_api import expect

import oddtrick
from tests.browser.visitor import LAPTOP, PHONE, REAL_TIME
from tests.support.positions import SEVEN_TRUMPS, hands, positions, south_to_play
from tests.support.words import JARGON

pytestmark = pytest.mark.both_homes

FULL = oddtrick.new_game(seed=7)
# East leads the ♥9; West, with no hearts, trumps it.
TRUMPED = oddtrick.from_deal(
    "classic", hands(".4.3.32 .9.4.54 2.J2.2. 3..765."), dealer="N", trumps="S"
)
TRUMPED = TRUMPED.play("H9")


def seven_trumps(tricks_left, **options):
    """The end of a deal in which South wins all seven tricks."""
    game = oddtrick.from_deal("classic", SEVEN_TRUMPS, trumps="S", **options)
    return next(now for now in positions(game) if now.tricks["S"] == 7 - tricks_left)


def test_the_player_sits_south_with_north_as_partner(visit):
    me = visit(FULL)
    me.my_turn()
    box = {seat: me[f"#play [data-seat={seat}]"].bounding_box() for seat in "NESW"}
    assert box["N"]["y"] < box["W"]["y"] < box["S"]["y"] < me["#hand"].bounding_box()["y"]
    assert box["W"]["x"] < box["N"]["x"] < box["E"]["x"]
    assert [me.text(f"#play [data-seat={s}] .role") for s in "NE"] == ["partner", "opponent"]


def test_only_my_hand_is_face_up_sorted_with_trumps_edged_in_gold(visit):
    me, view = visit(FULL), FULL.view("S")
    assert me.cards() == [card for suit in "SHCD" for card in view.hand if card[0] == suit]
    expect(me["#play .face[data-suit]"]).to_have_count(14)  # with the turn-up
    expect(me["#hand .trump"]).to_have_count(sum(card[0] == FULL.trumps for card in view.hand))
    edges = "cards => cards.map(card => getComputedStyle(card, '::before').borderTopColor)"
    is_gold = [edge == "rgb(224, 173, 46)" for edge in me["#hand .card"].evaluate_all(edges)]
    assert is_gold == [card[0] == FULL.trumps for card in me.cards()]


def test_seats_count_their_cards_and_the_dealer_is_marked(visit):
    me = visit(FULL)
    for size in (LAPTOP, PHONE):
        me.page.set_viewport_size(size)
        expect(me["#play [data-seat=E] .dealer"]).to_be_visible()
        expect(me["#play [data-seat=W] .count"]).to_have_text("13 cards")
        expect(me["#play [data-seat=W] .count"]).to_be_visible()


def test_the_turn_up_shows_until_the_dealer_plays_and_is_not_counted_as_played(visit):
    me = visit(FULL)
    expect(me["#play .pile"]).to_contain_text("East's trump")
    expect(me["#play .trumps"]).to_contain_text("0 of 13")
    me.play()
    me.my_turn()
    expect(me["#play .pile"]).to_have_count(0)


def test_my_own_turn_up_is_named_and_not_laid_out(visit):
    me = visit(oddtrick.from_deal("classic", SEVEN_TRUMPS, dealer="S", turn_up="S9"))
    me.my_turn()
    assert "You deal. The last card dealt is the ♠9" in me.text("#play .bubble")
    expect(me["#play .pile"]).to_have_count(0)


def test_the_middle_the_status_and_the_scoreboard_follow_the_play(visit):
    me = visit(TRUMPED)
    me.my_turn()
    assert me.text("#play .middle") == "East started with hearts"
    assert me.text("#play .status") == "Your turn: play a heart."
    me.play("HJ")
    me.my_turn()
    expect(me["#play [data-seat=W] .fan > .back"]).to_have_count(2)
    assert me.text("#play .status").endswith("West won the last round.")
    assert me.text("#play .scoreboard") == "Rounds won Us 0 Them 1 Points, to 7 Us 0 Them 0"
    assert me.text("#play .trumps") == "Trumps ♠ spades Trumps played 12 of 13"


def test_playable_cards_are_lifted_and_the_others_are_dim_and_say_why(visit):
    me = visit(TRUMPED)
    expect(me.card("D2")).to_have_accessible_name("2 of diamonds, cannot be played")
    looks = """cards => Object.fromEntries(cards.map(({ dataset, firstChild: card }) => [
      dataset.card, [card.getBoundingClientRect().top, +getComputedStyle(card, "::after").opacity],
    ]))"""
    now = me["#hand button"].evaluate_all(looks)
    assert [card for card, (_, shade) in now.items() if shade > 0.3] == ["S2", "D2"]
    me.card("D2").click()
    expect(me["#play .bubble"]).to_contain_text("you must play a heart")
    assert len(me.cards()) == 4
    me["#hand .playable"].evaluate_all("all => all.map(c => c.classList.remove('playable'))")
    resting = me["#hand button"].evaluate_all(looks)
    assert [card for card in now if now[card][0] < resting[card][0] - 8] == ["HJ", "H2"]


def test_a_double_click_plays_one_card(visit):
    me = visit(FULL, script=REAL_TIME)
    me.card(me.cards()[3]).dblclick()
    expect(me["#hand button"]).to_have_count(12)
    me.my_turn()
    assert me.times_asked("/moves") == 1


def test_a_finished_trick_stays_with_its_winner_marked_and_is_then_set_aside(visit):
    me = visit(
        TRUMPED, script=REAL_TIME, speed="normal", context={"reduced_motion": "no-preference"}
    )
    # The page is watched from inside, since a busy machine could look too late.
    me.page.evaluate("""() => { window.wonTrick = new Promise(seen => {
      const trick = document.querySelector("#play .trick");
      new MutationObserver(() => {
        const won = trick.querySelector("li:has(.wins)");
        if (won) seen({ cards: trick.children.length, winner: won.dataset.card });
      }).observe(trick, { subtree: true, childList: true });
      AbortSignal.timeout(20_000).onabort = () => seen(null);
    }) }""")
    me.play("HJ")
    assert me.page.evaluate("wonTrick") == {"cards": 4, "winner": "S3"}
    expect(me["#play .trick [data-card=S3]"]).to_have_count(0)
    assert "A trump beats any card of another suit" in me.coach_log()


def test_the_first_deal_explains_every_trick_and_waits_but_the_second_does_not(visit):
    dealt = hands(".32.. .54.. .AK.. .76..")
    me = visit(oddtrick.from_deal("classic", dealt, trumps="S"), teach="first")
    expect(me["#play .bubble"]).to_contain_text("This ending has only 2 rounds")
    for _ in range(2):
        me.play()
        expect(me["#play .bubble"]).to_contain_text("the highest heart")
        me.page.wait_for_timeout(300)
        expect(me["#play .trick li"]).to_have_count(4)
        me.button("Continue").click()
    me["#deal-again"].click()
    expect(me["#hand button"]).to_have_count(13)
    me.play()
    assert me.my_turn()  # with no tap


def test_a_mistake_is_pointed_out_and_can_be_taken_back(visit):
    me = visit(south_to_play("HK H3 D2", "H5 H2 HT"), teach="always")
    me.play("H3")
    assert "the ♥K would have beaten East's ♥10" in me.text("#play .bubble")
    expect(me["#play .bubble"]).to_contain_text("East wins the round")
    me["#take-back.offered"].press("Enter")
    expect(me.card("H3")).to_be_visible()
    expect(me["#take-back"]).to_be_focused()
    me.button("New deal").click()
    me.button("Keep playing").click()
    me.choose("Never")
    me.play("HK")
    me.finish_deal()
    expect(me.total("take_backs")).to_have_text("1")
    expect(me.total("missed_trick")).to_have_text("1")


def test_the_offer_to_take_a_mistake_back_ends_with_the_next_move(visit):
    me = visit(south_to_play("H9 D8 D5 D2"), teach="always")
    me.play("H9")
    expect(me["#take-back.offered"]).to_be_visible()
    me.choose("Never")
    me.button("Continue").click()
    me.my_turn()
    expect(me["#take-back.offered"]).to_be_hidden()


def test_a_tap_too_many_to_continue_plays_no_card(visit):
    me = visit(oddtrick.from_deal("classic", SEVEN_TRUMPS, trumps="S"), teach="always")
    me.play()
    expect(me["#carry-on"]).to_be_visible()
    me.page.wait_for_timeout(300)
    me.card("S8").evaluate("""card => new Promise(done => {
      const tapped = performance.now();
      performance.now = () => tapped;  // however long a busy machine takes
      card.click();
      const again = () => card.matches('.playable') ? done(card.click()) : setTimeout(again, 20);
      again();
    })""")
    me.page.wait_for_timeout(300)
    assert len(me.cards()) == 6


def test_hint_marks_one_card_with_its_reason_and_plays_nothing(visit):
    me, hint = visit(FULL), oddtrick.hint(FULL.view("S"))
    me.my_turn()
    me.button("Hint").click()
    expect(me["#hand .hinted"]).to_have_attribute("data-card", hint.move)
    assert me.text("#play .bubble") == f"Hint {hint.text}"
    assert len(me.cards()) == 13
    me.play()
    expect(me["#play .bubble"]).not_to_contain_text("Hint")


def test_new_deal_abandons_an_unfinished_deal_after_asking(visit):
    me = visit(FULL)
    me.play()
    me.my_turn()
    me.button("New deal").click()
    me.button("Keep playing").click()
    assert len(me.cards()) == 12
    me.button("New deal").click()
    me.button("Deal again").click()
    expect(me["#hand button"]).to_have_count(13)
    expect(me["#play [data-seat=E] .dealer"]).to_be_visible()
    expect(me.total("deals")).to_have_text("0")


def test_new_deal_passes_the_deal_on_and_new_game_starts_again(visit):
    me = visit(seven_trumps(1))
    me.finish_deal()
    expect(me["#play .result"]).to_contain_text("so that is 1 point")
    me["#new-deal"].dblclick()
    expect(me["#play [data-seat=S] .dealer"]).to_be_visible()
    assert "Points, to 7 Us 1 Them 0" in me.text("#play .scoreboard")

    me = visit(seven_trumps(1, target_score=1))
    me.finish_deal()
    expect(me["#play .result.won h2"]).to_have_text("You and North win the game!")
    expect(me["#new-deal"]).to_have_text("New game")
    me.button("New game").click()
    expect(me["#hand button"]).to_have_count(13)
    assert "Points, to 1 Us 0 Them 0" in me.text("#play .scoreboard")


def test_the_switch_changes_every_text(visit):
    me = visit(TRUMPED)
    me.play("HJ")
    me.my_turn()
    me.page.evaluate(
        "for (const other of document.querySelectorAll('[data-game][hidden]')) other.remove()"
    )
    assert not JARGON.findall(me["body"].text_content())
    me.choose("Club words")
    assert not re.findall(r"\brounds?\b|first suit", me["main"].text_content(), re.IGNORECASE)
    assert "West wins the trick" in me.coach_log()
    me.go_to("/guide/classic")
    expect(me["main"]).to_contain_text("suit led")


def test_the_page_introduces_itself_and_points_to_the_rules(visit):
    me = visit(size=PHONE)
    me.my_turn()
    me.button("More").click()
    expect(me.page.get_by_role("heading", name="What just happened")).to_be_in_viewport()
    me[".intro"].get_by_role("link", name="Rules").click()
    for words in (
        "goal",
        "in order",
        "worked",
        "ends",
        "use this page",
        "details",
        "Tips",
        "mistakes",
    ):
        expect(me["#panel-rules h3:visible"].filter(has_text=words)).to_be_visible()
    me.close_more()
    me.button("Menu").click()
    for name in ("Guide", "Games", "Privacy"):
        expect(me["#menu"].get_by_role("link", name=re.compile(f"^{name}"))).to_be_visible()


def test_without_javascript_the_page_says_so_and_links_to_the_rules(visit):
    me = visit(context={"java_script_enabled": False})
    expect(me[".no-script h2"]).to_be_visible()
    me[".no-script a[href*=real-pack]"].click()
    expect(me["h1"]).to_contain_text("real pack")

"""The Coach's late words, its explanations, and how it says less as the player learns."""

import pytest
from playwright.sync_api import expect

import oddtrick
from tests.browser.checks import assert_accessible
from tests.browser.visitor import PHONE
from tests.support.positions import hands
from tests.support.reviewed import NearExpert
from tests.support.second_opinions import FORCING, SLIP, beyond_hint

pytestmark = [pytest.mark.long, pytest.mark.both_homes]

BUBBLE = "#play .bubble"
# Holds back the answer, until the test calls `release`.
HOLD = """{
  const send = fetch, held = new Promise((resolve) => (window.release = resolve));
  window.fetch = async (url, how) => {
    const answer = await send(url, how);
    if (!String(url).endsWith("/second-opinion")) return answer;
    const body = await answer.json();
    window.answered = body;
    await held;
    return { ok: true, json: async () => body };
  };
}"""


@pytest.fixture
def near_expert(services, search):
    services.expert = NearExpert(search)


@pytest.mark.server_only
@pytest.mark.usefixtures("near_expert")
def test_the_experts_word_on_a_card_stays_until_it_is_taken_back(visit):
    me = visit(FORCING, opinions=True)
    me.play(SLIP)
    me.my_turn()
    expect(me[BUBBLE]).to_contain_text("The expert prefers")
    me["#take-back.offered"].click()
    expect(me.card(SLIP)).to_be_visible()
    expect(me[BUBBLE]).not_to_contain_text("The expert prefers")


@pytest.mark.server_only
@pytest.mark.usefixtures("near_expert")
def test_a_word_that_comes_after_the_card_was_taken_back_is_dropped(visit):
    me = visit(FORCING, opinions=True, script=HOLD)
    me.play(SLIP)
    me.my_turn()
    me.page.keyboard.press("u")
    expect(me.card(SLIP)).to_be_visible()
    answered = "async () => { while (!window.answered) await new Promise(requestAnimationFrame) }"
    me.page.evaluate(answered)
    assert me.page.evaluate("release(), answered.better")
    me.play("HQ")
    assert "The expert prefers" not in me.coach_log()


@pytest.mark.server_only
@pytest.mark.usefixtures("near_expert")
def test_hint_says_when_the_expert_prefers_another_card(visit):
    me = visit(beyond_hint()[0], opinions=True)
    me.my_turn()
    me.button("Hint").click()
    expect(me[BUBBLE]).to_contain_text("But the expert prefers")
    expect(me[BUBBLE]).to_contain_text("Hint Play the")


@pytest.mark.static_only
def test_the_expert_is_not_started_for_a_second_opinion_but_gives_one_once_it_runs(visit):
    me = visit(FORCING, opinions=True)
    me.play(SLIP)
    me.my_turn()
    assert len(me.page.workers) == 1
    me.page.keyboard.press("u")
    expect(me.card(SLIP)).to_be_visible()
    me.page.keyboard.press("e")
    expect(me["#hand .figure"]).to_have_count(4)
    me.play("HQ")
    me.my_turn()
    me.page.keyboard.press("u")
    expect(me.card("HQ")).to_be_visible()
    me.play(SLIP)
    expect(me[BUBBLE]).to_contain_text("The expert prefers")


def test_each_players_last_card_is_explained_by_touch_or_by_key(visit):
    me = visit(FORCING, size=PHONE)
    me.my_turn()
    expect(me["#why"]).to_be_hidden()
    me.play(SLIP)
    me.my_turn()
    me["#why"].click()
    expect(me["#last-cards li"]).to_have_count(4)
    assert_accessible(me, "#last-cards")
    me.button("Close").click()
    me.page.keyboard.press("w")
    expect(me["#last-cards li"].last).to_contain_text("Hint would play")


@pytest.mark.parametrize(("deals", "times"), [(2, 1), (3, 0)])
def test_why_a_trump_won_is_no_longer_said_after_three_deals(visit, deals, times):
    learnt = f'{{"format": 1, "games": ["classic"], "deals": {{"classic": {deals}}}}}'
    game = oddtrick.from_deal("classic", hands(".32.. .54.. .AK.. 32..."), dealer="E", trumps="S")
    me = visit(game, script=f"localStorage['oddtrick.learnt'] ??= '{learnt}'")
    me.finish_deal()
    assert me.coach_log().count("A trump beats") == times
    assert me.stored("learnt")["deals"] == {"classic": deals + 1}

import pytest
from playwright.sync_api import expect

from tests.browser.test_table import FULL

pytestmark = pytest.mark.both_homes


def test_a_narrated_deal_has_open_hands_and_controls_and_leaves_my_deal_untouched(visit):
    me = visit(FULL)
    me.play()
    me.my_turn()
    before = me.text("#play"), me.cards(), me.coach_log()
    held, on_table = me["#narration .tile"], me["#narration .trick li"]

    me.use_tool("Watch a deal")
    expect(held).to_have_count(52)
    expect(me["#play"]).to_be_hidden()
    expect(me["#coach-log"]).to_be_hidden()
    expect(me["#narration .bubble"]).to_contain_text("Win 7 or more")
    me.button("Next").click()
    expect(me["#narration .bubble"]).to_contain_text("South plays the")
    me.page.keyboard.press("ArrowRight")
    expect(on_table).to_have_count(2)
    me.page.keyboard.press("ArrowLeft")
    me.button("Back").click()
    expect(on_table).to_have_count(0)

    me.page.get_by_label("Jump to").select_option(label="Round 12")
    expect(held).to_have_count(7)
    assert me["#autoplay-speed option"].all_inner_texts() == ["Slow", "Normal", "Fast"]
    me["#autoplay-speed"].select_option("fast")
    me.button("Play").click()
    expect(me["#narration .result"]).to_be_visible()
    expect(me["#autoplay"]).to_have_text("Play")

    me.button("Back to playing").click()
    assert (me.text("#play"), me.cards(), me.coach_log()) == before
    expect(me.total("deals")).to_have_text("0")

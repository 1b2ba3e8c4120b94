"""The form for a game's rules forgets nothing, and hides no fault."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.support.paths import FIXTURES

pytestmark = [pytest.mark.long, pytest.mark.both_homes]

POINTS = "Points to win a game"


def test_a_changed_rule_survives_a_reload_and_a_changed_preset_spares_the_house_rules(visit):
    me = visit(path="/games/classic")
    field = me.page.get_by_label
    me["#options summary"].click()
    field(POINTS).fill("9")
    me.page.reload()
    expect(field("My house rules")).to_be_checked()
    expect(field(POINTS)).to_have_value("9")

    field("Long whist").check()
    field(POINTS).fill("12")
    me.page.reload()
    expect(field("Changed rules")).to_be_checked()
    expect(field(POINTS)).to_have_value("12")
    assert_accessible(me)
    field("My house rules").check()
    expect(field(POINTS)).to_have_value("9")

    field("Changed rules").check()
    me.button("Replace my house rules with these").click()
    me.page.reload()
    expect(field("My house rules")).to_be_checked()
    expect(field(POINTS)).to_have_value("12")
    expect(field("Changed rules")).to_be_hidden()


def test_changed_rules_of_format_1_are_dealt(visit):
    stored = (FIXTURES / "browser-house-rules-1.json").read_text("utf-8")
    script = f"localStorage['oddtrick.house-rules'] ??= {json.dumps(stored)};"
    me = visit(path="/games/classic", script=script)
    me.button("Deal the cards").click()
    expect(me["#in-force"]).to_contain_text(f"{POINTS}: 6.")
    assert me.stored("house-rules") == json.loads(stored)


def test_a_wrong_number_that_is_folded_away_is_shown(visit):
    me = visit(path="/games/classic")
    me["#options summary"].click()
    me.page.get_by_label(POINTS).fill("0")
    me["#options summary"].click()
    me.button("Deal the cards").click()
    expect(me.page.get_by_label(POINTS)).to_be_focused()

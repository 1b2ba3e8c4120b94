import json
import re
from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from oddtrick import from_record, new_game
from oddtrick.app.deal_codes import read_code, write_code
from oddtrick.notation.reading import LARGEST_FILE_BYTES
from oddtrick.rules.starting import cards_dealt, moves_of
from tests.browser.checks import MISSED_TARGETS, assert_accessible
from tests.browser.keyboard import press
from tests.browser.visitor import PHONE
from tests.support.paths import FIXTURES

pytestmark = [pytest.mark.long, pytest.mark.both_homes]

MARKUP = "<img src=x onerror=alert(1)> [[a|b]] ♠A"
FILE = f"""[Event "{MARKUP}"]
[Deal "N:AQ... 43... 2.2.. K5..."]
[Dealer "<b>[[a|b]]"]

[Deal "N:AA... 43... 2.2.. K5..."]
"""
DRAFT = (FIXTURES / "browser-entry-1.json").read_text("utf-8")
KEPT = (FIXTURES / "browser-file-1.json").read_text("utf-8")
TAP = """cards => {
  for (const card of cards) document.querySelector(`#entry [data-card=${card}]`).click();
}"""
DROP = """parts => {
  const dataTransfer = new DataTransfer();
  const content = parts.map((part) => (typeof part === "number" ? new Uint8Array(part) : part));
  dataTransfer.items.add(new File(content, "dropped.json"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def linked(me, selector):
    fields = parse_qs(me[selector].get_attribute("href").partition("#")[2])
    return read_code(fields["deal"][0]), fields["seat"][0]


def test_a_pasted_file_is_opened_and_saved_by_keyboard_and_its_text_stays_text(visit):
    me = visit(path="/deals")
    press(me, "summary", "Enter", "Tab")
    me.page.keyboard.insert_text(FILE)
    press(me, "#paste button", "Enter")
    expect(me["#problems li"]).to_contain_text(["<b>[[a|b]]", "Game 2, line 5"])
    expect(me[".file-deals button"]).to_contain_text(MARKUP)
    assert_accessible(me)

    press(me, ".file-deals button", "Enter")
    expect(me["#question h1"]).to_have_text(MARKUP)
    press(me, "#question [name=trumps]", "ArrowRight", "Enter")
    expect(me["#sheet h1"]).to_have_text(MARKUP)
    expect(me["#sheet h1"]).to_be_focused()
    expect(me["#notes"]).to_contain_text("<b>[[a|b]]")
    press(me, "#my-seat :checked", "ArrowRight")
    game, seat = linked(me, "#play-it")
    assert (game.trumps, seat) == ("H", "W")
    with me.page.expect_download() as download:
        press(me, "[data-format=json]", "Enter")
    assert from_record(json.loads(download.value.path().read_text("utf-8"))) == game
    assert_accessible(me)

    press(me, "#play-it", "Enter")
    assert me.cards() == ["SK", "S5"]
    me.page.go_back()
    expect(me["#my-seat :checked"]).to_have_value("W")
    press(me, "#sheet .view-head a", "Enter")
    press(me, ".file-deals button", "Enter")
    me.page.go_back()
    expect(me[".file-deals button"]).to_be_focused()


def test_a_game_saved_at_the_table_is_carried_on_against_the_same_bots(visit):
    code = write_code(new_game(seed=5).play(new_game(seed=5).legal_moves[0]).record())
    me = visit(path=f"/#deal={code}&seat=W&partner=random&opponents=club")
    me.my_turn()
    me.button("Settings").press("Enter")
    file = json.dumps(me.download("Save this game")).encode()

    me = visit(path="/deals")
    me["#file"].set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": file})
    me["#carry-on"].click()
    me.my_turn()
    me.button("Settings").press("Enter")
    assert me.download("Save this game") == json.loads(file)
    expect(me["#levels [name=partner]:checked"]).to_have_value("random")
    expect(me["#levels [name=opponents]:checked"]).to_have_value("club")


def test_a_deal_is_entered_by_keyboard_on_a_phone_and_survives_a_reload(visit):
    hands = cards_dealt(new_game(seed=5))["hands"]
    me = visit(path="/deals#enter", size=PHONE)
    me.page.locator("#entry .card-grid button").first.wait_for()
    me.page.evaluate(TAP, hands["N"] + hands["E"][1:])
    press(me, "#entry [data-card=SA]")
    assert me["#entry .card-grid button"].evaluate_all(MISSED_TARGETS) == []
    me.page.keyboard.type(hands["E"][0])
    me.page.reload()
    expect(me["#entry .prompt"]).to_contain_text("South's cards: 13 to go")
    assert_accessible(me, "#entry")
    me.page.evaluate(TAP, hands["S"][1:])
    press(me, "#entry [data-card=SA]")
    me.page.keyboard.type(hands["S"][0])
    expect(me["#entry .prompt"]).to_contain_text("West has the rest")
    press(me, "#clear", "Enter", "Shift+Tab", "Enter")
    press(me, "[value=record]", "Enter")
    expect(me["#entry .refusal"]).to_have_text("Choose trumps first.")
    me.page.keyboard.press("Shift+Tab")
    me.page.keyboard.press("Shift+Tab")
    me.page.keyboard.press("Space")
    press(me, "[value=record]", "Enter")

    lead, not_wests = hands["S"][0], hands["N"][0]
    press(me, "#recording [data-card=SA]")
    me.page.keyboard.type(lead + not_wests)
    expect(me["#recording .prompt"]).to_contain_text("is North's, and it is West's turn")
    press(me, "#finish", "Enter")
    expect(me["#review"]).to_be_visible()
    game, _ = linked(me, "#review")
    assert (cards_dealt(game)["hands"], moves_of(game)) == (hands, (("S", lead),))


def test_a_kept_entry_resumes_and_dropped_files_are_refused_completed_or_covered(visit):
    kept = f"localStorage['oddtrick.entry'] = `{DRAFT}`; sessionStorage['oddtrick.file'] = `{KEPT}`"
    me = visit(path="/deals#record", script=kept)
    expect(me["#recording .prompt"]).to_contain_text("North's turn")
    assert_accessible(me, "#recording")

    me.page.evaluate("location.hash = ''")
    expect(me[".file-deals button"]).to_contain_text(["Board 2"])

    me.page.evaluate(DROP, [LARGEST_FILE_BYTES + 1])
    expect(me["#opening .refusal"]).to_contain_text("20 MB at most")
    assert me.times_asked("deal-files") == 1

    me.page.evaluate(DROP, ['[Deal "N:AQ... - 2.2.. -"] [Contract "H"]'])
    expect(me["#draft-at-stake"]).to_be_visible()
    me.button("Fill in the rest").click()
    me.button("Deal the rest").click()
    me["#entry [value=open]"].click()
    expect(me["#sheet [data-seat=N]"]).to_contain_text("AQ")
    assert linked(me, "#play-it")[0].trumps == "H"
    me.page.go_back()
    me["#undo"].click(click_count=2)
    assert me.stored("entry") == json.loads(DRAFT)

    game = new_game(seed=2)
    game = game.play(game.legal_moves[0])
    me.page.evaluate(DROP, [json.dumps(game.record())])
    expect(me["#carry-on"]).to_have_attribute("href", re.compile("for=file"))
    assert linked(me, "#carry-on") == (game, "S")
    expect(me["#sheet .diagram"]).to_be_hidden()
    me.button("Show every hand").click()
    expect(me["#sheet .printed-hand"].filter(visible=True)).to_have_count(4)

"""The static site in Firefox, and in WebKit, which is Safari's engine."""

from urllib.parse import parse_qs, urlsplit

import pytest

from oddtrick import new_game
from oddtrick.app.deal_codes import read_code, write_code
from oddtrick.coach.wording import worded
from oddtrick.study.review import review
from tests.browser.engines import firefox, webkit

pytestmark = [pytest.mark.static_only, pytest.mark.timeout(600)]

DEAL = new_game(seed=7)
SETTINGS = '{"format": 1, "teach": "never", "speed": "fast", "wording": "club"}'
MY_TURN = "#play .status.my-turn"
EACH = "return [...document.querySelectorAll(arguments[0])].map(part => part[arguments[1]])"


def hand(window):
    window.wait_for(MY_TURN)
    return window.run(
        "return [...document.querySelectorAll('#hand button')].map(card => card.dataset.card)"
    )


def play(window, cards):
    for _ in range(cards):
        held = len(hand(window))
        window.click("#hand .playable")
        window.wait_for(f"#play:not(:has(#hand button:nth-of-type({held})))")


def play_a_deal_with_a_reload(window):
    assert set(hand(window)) == set(DEAL.view("S").hand)
    play(window, 3)
    left = hand(window)
    window.go_to()
    assert hand(window) == left
    play(window, 10)
    window.wait_for("#play .result")


def review_it(window):
    """The browser's engine must find the same faults as the one here."""
    [link] = window.run(EACH, "#review", "href")
    whole = review(read_code(parse_qs(urlsplit(link).fragment)["deal"][0]), "S")
    window.click("#review")
    window.wait_for("#hindsight", "with best play by everyone")
    moments = [text.partition(":")[0] for text in window.run(EACH, "#notes .go", "textContent")]
    others = [each for each in whole.costliest if each != whole.to_learn]
    shown = filter(None, [whole.done_well, whole.to_learn, *others])
    assert moments == [worded(each.moment, "club") for each in shown] != []


def take_the_first_lesson(window):
    window.click("header a", "Learn")
    window.click("a", "Your first cards")
    for said, answer in [
        ("Welcome!", "[data-card=H3]"),
        ("You followed suit", "[data-card=DA]"),
        ("The ace is the highest", "[data-card=D7]"),
        ("You have led a diamond", None),
        ("Your little", "[data-move=North]"),
        ("A club cannot win", "[data-card=C2]"),
        ("That costs you nothing", None),
    ]:
        window.wait_for("#play .bubble", said)
        window.click("#carry-on")
        if answer:
            window.click(f"#play[data-asking=true]:has(.my-turn) button{answer}")
    window.wait_for("#ending h2")


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_deal_a_review_and_a_lesson(engine, static_host, tmp_path):
    with engine(tmp_path) as window:
        window.driver.set_window_rect(width=1280, height=850)
        window.go_to(f"{static_host.address}/privacy/")
        window.run("localStorage['oddtrick.settings'] = arguments[0]", SETTINGS)
        window.go_to(f"{static_host.address}/#deal={write_code(DEAL.record())}")
        play_a_deal_with_a_reload(window)
        review_it(window)
        take_the_first_lesson(window)
        window.assert_no_faults()

"""Nothing on the felt hides anything else, where there is least room."""

import pytest

import oddtrick
from tests.browser.visitor import PHONE
from tests.support.positions import play

pytestmark = [pytest.mark.long, pytest.mark.both_homes]

SMALLEST = {"width": 320, "height": 568}
OVERLAPS = """() => {
  const parts = [...document.querySelectorAll("#play :is(.plate, .pile, .middle, .trick .card)")];
  const meet = (one, other) => {
    const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    return across > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  };
  return parts.flatMap((one, at) => parts.slice(at + 1).filter(other => meet(one, other))
    .map(other => [one.textContent, other.textContent]));
}"""


def test_the_turn_up_keeps_clear_of_the_dealer_while_the_course_is_offered(visit):
    me = visit(size=SMALLEST, teach="first")
    me.my_turn()
    assert me["#play .course-offer"].is_visible()
    assert me.page.evaluate(OVERLAPS) == []


def test_the_led_card_keeps_clear_of_the_caption_with_two_players(visit):
    game = oddtrick.new_game("german", seed=1)
    while game.turn == "S" or len(game.view("N").hand) != len(game.view("S").hand):
        game = play(game, game.legal_moves[0])
    me = visit(play(game, game.legal_moves[0]), size=PHONE)
    me.my_turn()
    assert me["#play .trick li"].count() == 1
    assert me.page.evaluate(OVERLAPS) == []

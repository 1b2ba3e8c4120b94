"""The player's cards: how they are fanned, and how they are dragged."""

import itertools
import json
import random

import pytest
from playwright.sync_api import expect

import oddtrick
from oddtrick.rules.cards import PACK
from tests.browser.checks import DRAWN, SETTLED
from tests.browser.test_table import FULL, TRUMPED
from tests.browser.visitor import PHONE
from tests.support.positions import cards

NARROW = {"width": 320, "height": 568}
WIDTHS = [312, 352, 367, 382, 532, 780, 960]
# Each hand as its cards are played: the rows, and where each card of them shows.
FAN = """({ rowsFor, spread }, cases) => JSON.stringify(cases.map(([width, hand, order]) => {
  let rows = [];
  return order.map((_, played) => {
    const held = hand.filter(card => order.includes(card, played));
    const suitOf = card => "SHCD".includes(card[0]) ? card[0] : null;
    rows = rowsFor(held.map(card => ({ card, suit: suitOf(card) })), width, rows);
    const { slots } = spread(rows, width, 90);
    return rows.map(row => row.map(({ card }) => [card, slots[0].left, slots.shift().width]));
  });
}))"""


def suit_of(card):
    return card[0] if card[0] in "SHCD" else "jokers"


def room_for(count, width):
    """How much of each card can show, of the 40 px that are wanted, when the last needs 52."""
    return min(40, (width - 52) / max(1, count - 1))


def best_room(hand, width):
    """In two rows that break between suits."""
    suits = {suit_of(card) for card in hand}
    shares = (some for n in range(len(suits)) for some in itertools.combinations(suits, n))
    backs = (sum(suit_of(card) in some for card in hand) for some in shares)
    return max(room_for(max(back, len(hand) - back), width) for back in backs)


def fanned_hands(me):
    chance, pack = random.Random(1), [*PACK, "BJ", "LJ"]
    hands = [chance.sample(pack, size) for size in (7, 12, 13, 13, 18) * 8]
    hands += [cards("AKQJT98765432..."), cards("AKQJT987654.2..2"), cards("AKQJT.A.AKQJT.A")]
    hands = [sorted(hand, key=suit_of) for hand in hands]
    cases = [(w, hand, chance.sample(hand, len(hand))) for hand in hands for w in WIDTHS]
    return zip(cases, json.loads(me.run_with("table/stage/fan.js", FAN, cases)), strict=True)


def test_a_hand_is_one_fan_if_it_can_be_tapped_surely_and_else_breaks_between_suits(visit):
    kinds = set()
    for (width, hand, order), states in fanned_hands(visit(path="/privacy")):
        before = []
        for played, state in enumerate(states):
            held = [card for card in hand if card in order[played:]]
            rows = [[card for card, *_ in row] for row in state]
            assert sorted(itertools.chain(*rows)) == sorted(held)
            assert len(rows) == (1 if room_for(len(held), width) == 40 else 2)
            for row, slots in zip(rows, state, strict=True):
                assert row == sorted(row, key=hand.index)
                edges = [round(x, 3) for _, left, wide in slots for x in (left, left + wide)]
                edges = [0, *edges, width]
                assert all(a <= b + 0.01 for a, b in itertools.pairwise(edges))
                assert min(wide for *_, wide in slots) >= room_for(len(row), width) - 0.01 > 27.9

            kept = [[card for card in row if card in held] for row in before]
            before = rows
            if len(rows) == 1:
                kinds.add("one fan")
                continue
            best = best_room(held, width)
            if kept and all(kept) and room_for(max(map(len, kept)), width) >= max(best, 28):
                kinds.add("as before")
                assert rows == kept
            elif best >= 28 and rows != kept:
                kinds.add("between suits")
                assert not {*map(suit_of, rows[0])} & {*map(suit_of, rows[1])}
                assert room_for(max(map(len, rows)), width) == best
            else:
                kinds.add("a freak")
                assert best < 28
    assert kinds == {"one fan", "as before", "between suits", "a freak"}


@pytest.mark.long
def test_the_arrow_keys_follow_the_order_that_is_seen(visit):
    # The two long suits cannot share a row, so the suits are out of their usual order.
    mine = cards("AKQJT.AKQJT.A.AK")
    rest = [card for card in PACK if card not in mine]
    dealt = {"S": mine, "W": rest[::3], "N": rest[1::3], "E": rest[2::3]}
    me = visit(oddtrick.from_deal("classic", dealt, dealer="E", trumps="S"), size=NARROW)
    me.my_turn()
    me.card("SA").focus()
    visited = []
    for _ in mine:
        place = "card => [card.offsetTop, card.getBoundingClientRect().left, card.dataset.card]"
        visited.append(me["#hand :focus"].evaluate(place))
        me.page.keyboard.press("ArrowRight")
    assert visited == sorted(visited)
    assert "".join(card[0] for *_, card in visited) == "SSSSSCCHHHHHD"


@pytest.mark.long
def test_cards_are_dealt_straight_to_their_places_and_fly_over_the_note(visit):
    note_slides = """window.slid = [];
      addEventListener("transitionrun", ({ target }) => slid.push(target.dataset.card));"""
    me = visit(FULL, size=PHONE, script=note_slides, context={"reduced_motion": "no-preference"})
    me.my_turn()
    assert me.page.evaluate(f"{DRAWN}.then(() => slid.filter(Boolean))") == []
    me.choose("Always")
    me.play()
    expect(me["#carry-on"]).to_be_visible()
    is_over_the_note = """card => {
      for (const motion of document.getAnimations()) motion.finish();
      const [note, box] = [document.querySelector(".bubble"), card].map(
        part => part.getBoundingClientRect(),
      );
      card.style.cssText = `transform: translateY(${note.y - box.y}px); pointer-events: auto`;
      return card.contains(document.elementFromPoint(box.x + box.width / 2, note.y + 20));
    }"""
    for place in ("#hand", "#play .trick"):
        assert me[f"{place} .card"].first.evaluate(is_over_the_note), place


class Mouse:
    def __init__(self, me):
        self.mouse = me.page.mouse

    def drag(self, start, *path):
        self.mouse.move(*start)
        self.mouse.down()
        for point in path:
            self.mouse.move(*point, steps=2)

    def let_go(self):
        self.mouse.up()


class Finger:
    def __init__(self, me):
        self.session = me.page.context.new_cdp_session(me.page)

    def touch(self, kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def drag(self, start, *path):
        self.touch("touchStart", start)
        for point in path:
            self.touch("touchMove", point)

    def let_go(self):
        self.touch("touchEnd")


def drag(me, pointer, card, *steps):
    box = me.card(card).bounding_box()
    x, y = box["x"] + 20, box["y"] + 40
    pointer.drag((x, y), *((x + across, y + down) for across, down in steps))
    expect(me["#hand .dragged"]).to_have_attribute("data-card", card)


def picture_of(me, card):
    me.page.evaluate(f"{DRAWN}.then(() => {SETTLED})")
    return me.card(card).locator(".card").bounding_box()


@pytest.mark.long
@pytest.mark.parametrize("pointing_with", [Mouse, Finger])
def test_only_a_playable_card_that_is_dragged_well_out_is_played_and_only_once(
    visit, pointing_with
):
    me = visit(TRUMPED, size=PHONE, context={"has_touch": True})
    me.my_turn()
    pointer, at_rest = pointing_with(me), picture_of(me, "D2")
    for steps in ([(0, -30)], [(90, -10)], [(0, -150), (0, 0)]):  # short, sideways, and put back
        drag(me, pointer, "HJ", *steps)
        pointer.let_go()
        expect(me["#hand .dragged"]).to_have_count(0)
    if pointing_with is Finger:
        drag(me, pointer, "HJ", (0, -150))
        pointer.touch("touchCancel")
        expect(me["#hand .dragged"]).to_have_count(0)

    drag(me, pointer, "D2", (0, -60), (0, -200))
    held = picture_of(me, "D2")
    assert held["y"] == pytest.approx(at_rest["y"] - 200, abs=6)
    assert held["x"] == pytest.approx(at_rest["x"], abs=6)
    pointer.let_go()
    expect(me["#play .bubble"]).to_contain_text("you must play a heart")
    expect(me["#hand .dragged"]).to_have_count(0)
    assert picture_of(me, "D2") == at_rest
    assert me.times_asked("/moves") == 0

    drag(me, pointer, "HJ", (10, -60), (20, -150))
    pointer.let_go()
    expect(me.card("HJ")).to_have_count(0)
    me.my_turn()
    assert (me.times_asked("/moves"), len(me.cards())) == (1, 3)
    playable = me["#hand .playable"].first
    playable.tap() if pointing_with is Finger else playable.click()
    expect(me["#hand button"]).to_have_count(2)

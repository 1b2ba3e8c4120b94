"""Standards that every table must meet."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

SETTLED = "Promise.allSettled(document.getAnimations().map(motion => motion.finished))"
BOXES = Path(__file__).with_name("boxes.js").read_text("utf-8").strip().rstrip(";")
# A page answers a change of size in the next frame, and only then starts to move.
DRAWN = "new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)))"
# Where a finger really lands: each corner of a 40 px square must reach the card's own button.
MISSED_TARGETS = """cards => cards.filter(card => {
  const { left, top, width, height } = card.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  return [[-19, -19], [19, -19], [-19, 19], [19, 19]].some(
    ([dx, dy]) => !card.contains(document.elementFromPoint(x + dx, y + dy)),
  ) || width < 40 || height < 40;
}).map(card => card.dataset.card)"""
OUT_OF_VIEW = """parts => parts.filter(part => {
  const { left, top, right, bottom, height } = document.querySelector(part).getBoundingClientRect();
  return !height || Math.min(left, top, innerWidth - right, innerHeight - bottom) < -0.5;
})"""
# Each open card that is off the screen, or that overlaps anything else.
COVERED = """tiles => tiles.filter(tile => {
  const { left, top, right, bottom } = tile.getBoundingClientRect();
  const others = document.querySelectorAll("main :is(.tile, .plate, .trick .card, #hand button)");
  return left < 0 || right > innerWidth || [...others].some(other => {
    const box = other.getBoundingClientRect();
    const across = Math.min(right, box.right) - Math.max(left, box.left);
    const down = Math.min(bottom, box.bottom) - Math.max(top, box.top);
    return other !== tile && across > 1 && down > 1;
  });
}).map(tile => tile.ariaLabel)"""
# Each card that a finger would miss at a corner of its button. `BOXES` measures their sizes.
HIDDEN_CARDS = """cards => cards.filter(card => {
  const { left, top, right, bottom } = card.getBoundingClientRect();
  return [left + 2, right - 2].some(x => [top + 8, bottom - 8].some(
    y => !card.contains(document.elementFromPoint(x, y)),
  ));
}).map(card => card.dataset.card)"""
OVERFLOWS = "box => box.scrollHeight > box.clientHeight + 1"
SCROLLED = "scrollY !== 0 || document.documentElement.scrollWidth > innerWidth"


def assert_accessible(me, part=None):
    """axe finds nothing in the page, or in a part of it."""
    me.page.evaluate(SETTLED)
    axe = Axe(axe_script="") if me.page.evaluate("'axe' in window") else Axe()
    results = axe.run(me.page, part)
    assert results.violations_count == 0, results.generate_report()


def assert_fits(me):
    """The table on show is whole on the screen, and each card of the hand can be tapped."""
    me.page.evaluate(f"{DRAWN}.then(() => {SETTLED})")
    assert me.page.evaluate(BOXES, False) == []
    assert not me.page.evaluate(SCROLLED)
    assert me["#hand button:visible"].evaluate_all(HIDDEN_CARDS) == []

"""The card that ends a deal, drawn on a panel of its own."""

import pytest
from msgspec import to_builtins

import oddtrick
from oddtrick.app.scenes.scene import scene
from oddtrick.coach.coaches import coach_for
from tests.support.positions import play_out

# Returns each state of the first side's row, as its figure and its filled pegs.
WATCH = """async ({ drawResult }, scene) => {
  const panel = document.body.appendChild(document.createElement("div"));
  panel.innerHTML = "<h2></h2><p id=sum></p><div class=standing></div><ul class=moments></ul>";
  drawResult(panel, scene, true);
  const row = panel.querySelector(".standing li");
  const state = () => [row.querySelector("b").textContent, row.querySelectorAll(".gained").length];
  const seen = [state()];
  drawResult(panel, structuredClone(scene), true);
  while (row.isConnected && seen.at(-1)[0] !== scene.result.standing.sides[0].figures[1]) {
    const changes = { childList: true, subtree: true };
    await new Promise((resolve) => new MutationObserver(resolve).observe(row, changes));
    seen.push(state());
  }
  return seen;
}"""


@pytest.mark.long
@pytest.mark.parametrize(("motion", "points"), [("no-preference", [0, 1, 2, 3]), ("reduce", [3])])
def test_the_pegs_fill_one_by_one_unless_motion_is_unwanted(visit, motion, points):
    deals = (play_out(oddtrick.new_game(seed=seed), seed).view("S") for seed in range(50))
    view = next(view for view in deals if view.scores["S"] == 3)
    me = visit(path="/guide", context={"reduced_motion": motion})
    seen = me.run_with("table/stage/result.js", WATCH, to_builtins(scene(coach_for(view), {})))
    assert seen == [[str(count), count] for count in points]

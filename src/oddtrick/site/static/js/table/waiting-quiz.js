/** “Which card wins?”, in place of the table while Python arrives. `waiting_quiz.py` wrote it. */

import { find, findAll, make, onPress } from "../lib/dom.js";
import { answer } from "../lib/speech.js";
import { Board } from "./stage/board.js";

/** @import {Table} from "./table.js" */
/** @import {Scene} from "../transport/types.js" */

const HOW =
  "The highest card of the [[first suit|suit led]] wins, unless there is a trump: then the highest trump does. The ace is high. Tap the winner.";

/**
 * It gives way to the table at once, unless the player has begun it. Then it waits to be left.
 * @param {Table} table
 */
export function showWaitingQuiz(table) {
  const stage = find("#quiz");
  const [board, next, start] = [new Board(stage), find("#next-question"), find("#start-playing")];
  /** @type {{scene: Scene, winner: string, reason: string}[]} */
  const questions = JSON.parse(find("script", stage).textContent ?? "");
  let [asked, begun] = [0, false];

  /**
   * @param {string} heading
   * @param {string} text
   */
  function say(heading, text) {
    board.note.say(heading, text, "aside");
    if (begun) answer(`${heading} ${text}`);
  }

  function ask() {
    const { scene, winner, reason } = questions[asked++ % questions.length];
    find(".trick", stage).replaceChildren();
    board.draw(scene, null);
    say("Coach", HOW);
    const items = findAll(".trick li", stage);
    for (const [order, item] of items.entries()) {
      const button = make("button", { type: "button" }, find(".card", item));
      item.append(button);
      onPress(button, () => {
        begun = true;
        stage.querySelector(".wins")?.remove();
        const winning = items[scene.trick.findIndex(({ seat }) => seat === winner)];
        winning.append(make("span", { class: "wins" }, "Wins"));
        say(scene.trick[order].seat === winner ? "Yes!" : "Not that one.", reason);
      });
    }
  }

  // A finger that is down has begun, though its tap has not yet ended.
  for (const type of ["pointerdown", "focusin"]) {
    stage.addEventListener(type, ({ target }) => {
      begun ||= Boolean(
        /** @type {Element} */ (target).closest(".trick button, .desk button, .bubble, a"),
      );
    });
  }
  onPress(next, () => {
    ask();
    find(".trick button", stage).focus({ preventScroll: true });
  });
  stage.hidden = false;
  ask();

  table.connection.holdFirstFeed(async () => {
    if (begun) {
      find("#table-ready").textContent = "Your table is ready when you are.";
      start.hidden = false;
      await new Promise((resolve) => onPress(start, () => resolve(null)));
      table.onFirstFeed(table.focusHand);
    }
    stage.remove();
  });
}

/** After a correction that changes who won: where did people really go? */

import { find, make, redraw } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { asApiError } from "../../transport/api.js";
import { bdi, SEAT_NAMES } from "../format.js";
import { button, restoreFocus, say, show } from "./controls.js";

/** @import {DriveWay, DriveWays} from "../../transport/types.js" */
/** @import {Side} from "../format.js" */
/** @import {DeskPage} from "./desk.js" */

const SEATS_NAMED = 4;

/** @param {DriveWays} asked */
function story({ went, won, ways }) {
  /** @param {Side} side */
  const pair = (side) => ways.find(({ winners }) => winners === side)?.names;
  const now = won ? `The score now says that ${pair(won)} won.` : "The round is now level.";
  return `${now} But Oddtrick had moved the room on as if ${pair(went)} had won.`;
}

/** @param {DeskPage} page */
export function setUpQuestions(page) {
  /** @type {Promise<void>} */
  let drawn = Promise.resolve();

  /**
   * Take the organiser to the question, if there is one about this hand or a later one.
   * @param {number} hand
   */
  async function askAbout(hand) {
    await drawn;
    if (page.view.desk.questions.some((question) => question.hand >= hand)) {
      find("#question-title").focus();
      find("#question").scrollIntoView({ block: "nearest" });
    }
  }

  /**
   * @param {DriveWays} asked
   * @param {DriveWay} way
   */
  function answer({ hand, table, went }, { winners, names, seats_now: seats }) {
    /** @param {HTMLElement} pressed */
    async function choose(pressed) {
      const answered = await page.change(pressed, { kind: "went", after: hand, table, winners });
      if (answered) say(answered.desk.undo ?? "");
      await drawn;
      restoreFocus();
    }
    const places = seats
      .slice(0, SEATS_NAMED)
      .map(({ name, table, seat }) =>
        make("li", {}, bdi(name), `: table ${table}, ${SEAT_NAMES[seat]}`),
      );
    const outcome = winners === went ? "No seat changes." : "Later seats and totals are put right.";
    return make(
      "div",
      { class: "way" },
      button(bdi(names), choose, { class: "primary", "data-winners": winners }),
      places.length > 0 && make("p", {}, `Then in hand ${page.view.hand} you will find:`),
      places.length > 0 && make("ul", {}, ...places),
      make("p", { class: "small" }, outcome),
    );
  }

  /** One at a time, the earliest first: its answer changes who sat at the later tables. */
  async function drawQuestion() {
    const { version, desk, movement, discarded } = page.view;
    const [first, ...later] = desk.questions;
    if (!first || discarded) return show({ "#question": false });
    /** @type {DriveWays | null} */
    const asked = await page
      .read(`/hands/${first.hand}/tables/${first.table}/ways`)
      .catch((error) => asApiError(error) && null);
    if (!asked || version !== page.view.version) return;
    const ways = asked.ways.map((way) => ({ way, about: [first, asked.went, page.view.hand] }));
    redraw(find("#ways"), ways, ({ way }) => answer(asked, way));
    show({
      "#question": true,
      "#question-title": `Where did table ${first.table} go after hand ${first.hand}?`,
      "#question-story": story(asked),
      "#question-rule": movement.summary,
      "#more-questions": later.length > 0 && `Then ${counted(later.length, "more question")}.`,
    });
  }

  page.onView(() => {
    drawn = drawQuestion();
  });

  return askAbout;
}

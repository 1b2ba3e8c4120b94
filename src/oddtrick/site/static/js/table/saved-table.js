/**
 * A copy of what the table last showed, to draw while Python starts. It goes to the stage alone,
 * never to the feed's listeners, so nothing in it is counted.
 */

import { find } from "../lib/dom.js";
import { load, save } from "../lib/storage.js";
import { face } from "../lib/text.js";
import { addressHasDeal } from "./side-tables.js";

/** @import {Table} from "./table.js" */
/** @import {Feed, Frame, Scene} from "../transport/types.js" */

/** This address names the release. Another's scenes may have other fields, so its copy is passed over. */
const RELEASE = import.meta.url;
/** Whatever acts on the position. */
const ACTIONS =
  ":is(#hand, .actions, .turn) button:not(#open-more, .start-up *), #why, #choices [data-move], .next-steps > *";

/** @param {Table} table */
export function keepCopyOfTable(table) {
  /** @type {Frame[]} as a page that catches up gets them: this deal's, with a scene in the last */
  let frames = [];
  table.onFeed((feed, catchingUp) => {
    if (!feed.frames.length || feed.company || feed.drive) return;
    const all = [...(catchingUp ? [] : frames), ...feed.frames];
    const dealt = all.findLastIndex(({ kind }) => kind === "deal");
    frames = all
      .slice(dealt)
      .map((each) => (each === all.at(-1) ? each : { ...each, scene: null }));
    const { version, game } = feed;
    const id = table.connection.credentials?.id;
    save("scene", { release: RELEASE, id, version, game, match: table.match, frames });
  });
}

/**
 * Returns whether there was a copy of the table that the page is about to open.
 * @param {Table} table
 */
export function showCopyOfTable(table) {
  const [copy, { credentials }] = [load("scene"), table.connection];
  if (copy?.release !== RELEASE || copy.id !== credentials?.id || addressHasDeal()) return false;
  try {
    const last = copy.frames.at(-1);
    /** @type {Scene} */
    const scene = last.scene;
    const hand = scene.hand.map((held) => ({ ...held, playable: false }));
    last.scene = { ...scene, hand, my_turn: false };
    table.preview(/** @type {Feed} */ (copy));
    holdPresses(table, scene, copy.id, copy.version);
    return true;
  } catch {
    // It is damaged.
    find("#play").hidden = true;
    return false;
  }
}

/**
 * Keep the latest press until the real table comes, and make it then if the position is the same.
 * @param {Table} table
 * @param {Scene} scene
 * @param {string} id
 * @param {number} version
 */
function holdPresses(table, scene, id, version) {
  const [stage, { coach, connection }] = [find("#play"), table];
  /** @type {HTMLElement | null} */
  let held = null;

  /** @param {Event} click */
  function hold(click) {
    /** @type {HTMLElement | null} */
    const pressed = /** @type {Element} */ (click.target).closest(ACTIONS);
    if (!pressed) return;
    click.preventDefault();
    click.stopPropagation();
    if (/** @type {MouseEvent} */ (click).detail > 1) return;
    const card = scene.hand.find(({ card }) => card === pressed.dataset.card);
    if (card && !card.playable) return coach.reply(card.refusal ?? scene.status);
    held?.classList.remove("held");
    held = held === pressed ? null : pressed;
    held?.classList.add("held");
    const what = card ? `The ${face(card.card)} will be played` : "That will be done";
    coach.reply(
      held
        ? `${what} as soon as the table is ready. Tap it again to change your mind.`
        : "Nothing is chosen now.",
    );
  }

  function release() {
    if (!held) return;
    held.classList.remove("held");
    const isSame = connection.credentials?.id === id;
    if (isSame && table.feed?.version === version) {
      // The buttons for choices are made afresh with each scene.
      (held.dataset.move ? find(`#choices [data-move="${held.dataset.move}"]`) : held).click();
    } else if (isSame) coach.reply("The table had moved on, so choose again.");
  }

  stage.classList.add("not-ready");
  stage.addEventListener("click", hold, { capture: true });
  table.onFirstFeed(() => {
    stage.classList.remove("not-ready");
    stage.removeEventListener("click", hold, { capture: true });
    release();
  });
}

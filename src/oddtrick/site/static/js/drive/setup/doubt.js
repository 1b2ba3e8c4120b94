/** Asking which of a list's readings is meant. */

import { find, make, onPress } from "../../lib/dom.js";
import { counted } from "../../lib/numbers.js";
import { named } from "../words.js";

/** @import {Alternative, Reading} from "./reading.js" */

const MOST_SHOWN = 6;

/** @type {HTMLDialogElement} */
const dialog = find("#doubt");
onPress(find("#doubt-cancel"), () => dialog.close());

/**
 * @param {Reading} reading
 * @returns {Promise<Alternative | undefined>} undefined if none is chosen
 */
export function chooseReading({ question, readings }) {
  find("#doubt-title").textContent = question;
  find("#readings").replaceChildren(...readings.map(card));
  dialog.returnValue = "";
  dialog.showModal();
  dialog.scrollTop = 0;
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(readings[Number.parseInt(dialog.returnValue, 10)]);
  });
}

/**
 * The names that set this reading apart come first, since a long list is cut short.
 * @param {Alternative} reading
 * @param {number} place
 * @param {Alternative[]} all
 */
function card({ answer, players }, place, all) {
  /** @param {string} name */
  const isShared = (name) => all.every((other) => other.players.some((p) => p.name === name));
  const names = players.map(({ name }) => name);
  const items = [
    ...names.filter((name) => !isShared(name)).map((name) => make("mark", {}, named(name))),
    ...names.filter(isShared).map(named),
  ].slice(0, MOST_SHOWN);
  const more = names.length - items.length;
  const button = make(
    "button",
    {
      type: "button",
      class: place ? "" : "primary",
      "aria-describedby": `answer-${place} reading-${place}`,
    },
    `Add ${counted(names.length, "player")}`,
  );
  onPress(button, () => dialog.close(String(place)));
  const list = make("ul", { id: `reading-${place}` }, ...items.map((item) => make("li", {}, item)));
  if (more) list.append(make("li", {}, `and ${more} more`));
  return make("div", {}, make("strong", { id: `answer-${place}` }, named(answer)), list, button);
}

/** Finding one's own name in the list, and the phone's memory of it. */

import { find, findAll, make, redraw, write } from "../../lib/dom.js";
import { counted } from "../../lib/numbers.js";
import { load, save } from "../../lib/storage.js";
import { driveId } from "../live.js";
import { byName, matching } from "../names.js";
import { named } from "../words.js";

/** @import {Room} from "../types.js" */

/** Any more would bury what is below them. */
const MOST_LISTED = 48;

/** @returns {number | null} */
export function rememberedPlayer() {
  const kept = load("drive-player");
  return kept?.drive === driveId() && Number.isInteger(kept.player) ? kept.player : null;
}

/** @param {number | null} player */
export function rememberPlayer(player) {
  save("drive-player", player === null ? null : { drive: driveId(), player });
}

export class Finder {
  /** @type {{id: number, name: string}[]} */
  #people = [];
  /** @type {HTMLInputElement} */
  #search = find("#search");
  #onFound;

  /** @param {(player: number) => void} onFound */
  constructor(onFound) {
    this.#onFound = onFound;
    this.#search.addEventListener("input", () => this.#draw());
    this.#search.addEventListener("keydown", ({ key }) => {
      const buttons = findAll("#names button");
      if (key === "Enter" && buttons.length === 1) buttons[0].click();
    });
  }

  /** @param {Room} room */
  show({ standings }) {
    this.#people = byName(standings.map(({ id, name }) => ({ id, name })));
    this.#draw();
  }

  #draw() {
    const found = matching(this.#people, this.#search.value);
    const more = found.length - MOST_LISTED;
    const none = "No name has those letters. If you have just come, see the organiser.";
    const count = counted(found.length, "name") + (more > 0 ? ": type to see the rest." : ".");
    write("#found", found.length ? count : none);
    redraw(find("#names"), found.slice(0, MOST_LISTED), ({ id, name }) => {
      const button = make("button", { type: "button" }, named(name));
      button.addEventListener("click", () => this.#onFound(id));
      return make("li", {}, button);
    });
  }
}

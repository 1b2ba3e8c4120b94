/** Changes to the list of players. Each is announced, and can be undone. */

import { find, onPress } from "../../lib/dom.js";
import { draft, isInPairs } from "./draft.js";

/** @import {Entrant} from "./draft.js" */

/** @type {{players: Entrant[], text: string, alsoUndo?: () => void}[]} */
const earlier = [];
const undoButton = find("#undo");

/**
 * @param {string} text
 * @param {boolean} [offerUndo]
 */
export function announce(text, offerUndo = true) {
  find("#last-change p").textContent = text;
  undoButton.hidden = !offerUndo || earlier.length === 0;
}

/** The page redraws at this, as it does when a control is changed. */
export function changed() {
  find("#setup").dispatchEvent(new Event("input"));
}

/**
 * @param {Entrant[]} players
 * @param {string} text what was done
 * @param {() => void} [alsoUndo]
 */
export function setPlayers(players, text, alsoUndo) {
  earlier.push({ players: draft.players, text, alsoUndo });
  draft.players = players;
  announce(text);
  changed();
}

/**
 * Partners are next to each other, so one left alone goes to the end and parts no other pair.
 * @param {Entrant} player
 */
export function remove(player) {
  const place = draft.players.indexOf(player);
  const partner = isInPairs() && draft.players[place + (place % 2 ? -1 : 1)];
  const others = draft.players.filter((other) => other !== player && other !== partner);
  const text = `Removed ${player.name || "an empty line"}.`;
  if (partner) setPlayers([...others, partner], `${text} ${partner.name} is now last in the list.`);
  else setPlayers(others, text);
}

/**
 * @param {Entrant} one
 * @param {Entrant} other
 */
export function swap(one, other) {
  const swapped = draft.players.map((p) => (p === one ? other : p === other ? one : p));
  setPlayers(swapped, `${one.name} and ${other.name} changed places.`);
}

onPress(undoButton, () => {
  const last = earlier.pop();
  if (!last) return;
  draft.players = last.players;
  last.alsoUndo?.();
  announce(`Undone: ${last.text}`);
  changed();
  if (undoButton.hidden) find(".step:not([hidden]) h2").focus();
});

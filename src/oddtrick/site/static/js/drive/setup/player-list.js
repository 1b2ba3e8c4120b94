/** The list of players, in which each can be corrected or removed. */

import { find, findAll, onPress } from "../../lib/dom.js";
import { chosen, isInPairs } from "./form.js";

/** @import {DrivePlan} from "../../transport/types.js" */
/** @import {Draft, DraftPlayer} from "./draft.js" */

/**
 * @param {HTMLElement} row
 * @param {string} field
 * @returns {HTMLInputElement}
 */
const control = (row, field) => find(`[data-field=${field}]`, row);

/**
 * @param {DraftPlayer} player
 * @param {string} given the name that the drive would give them
 */
export const isDuplicateName = ({ name }, given) =>
  given !== name.normalize().trim().replace(/\s+/g, " ");

/**
 * @param {DraftPlayer} player
 * @param {string} given
 * @param {number} tables
 */
function remarkOn(player, given, tables) {
  if (isDuplicateName(player, given)) {
    return `Someone above has this name, so this will be “${given}”. You could add a village or an initial.`;
  }
  const closed = Number(player.pin) > tables && chosen("pins");
  return closed ? `There is no table ${player.pin} yet, so they will move like the rest.` : "";
}

/** @param {Draft} draft */
export function createPlayerList(draft) {
  const list = find("#player-list");
  /** @type {WeakMap<DraftPlayer, HTMLElement>} a row outlasts redrawing, with what is being typed */
  const rows = new WeakMap();
  let drawnFrom = { players: /** @type {DraftPlayer[]} */ ([]), look: "" };

  /** Those named in the box, and any other that a player has. */
  function categories() {
    const typed = chosen("category_names").split(",");
    const all = [...typed.map((name) => name.trim()), ...draft.players.map((p) => p.category)];
    return [...new Set(all)].filter(Boolean);
  }

  /** @param {DraftPlayer} player */
  function rowOf(player) {
    const known = rows.get(player);
    if (known) return known;
    const template = /** @type {HTMLTemplateElement} */ (find("#player-row"));
    const row = /** @type {HTMLElement} */ (find("li", template.content).cloneNode(true));
    for (const field of /** @type {const} */ (["name", "category", "pin"])) {
      const input = control(row, field);
      input.value = player[field];
      input.addEventListener("input", () => {
        player[field] = input.value;
      });
      input.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" || field === "category") return;
        event.preventDefault();
        const next = /** @type {HTMLElement | null} */ (row.nextElementSibling);
        (next ? control(next, field) : find("#names")).focus();
      });
    }
    onPress(find("button", row), () => {
      const place = draft.players.indexOf(player);
      draft.remove(player);
      const buttons = findAll("button", list);
      (buttons[place] ?? buttons.at(-1) ?? find("#names")).focus();
    });
    rows.set(player, row);
    return row;
  }

  /** Rows that stay are left where they are, since laying out 400 afresh is slow. */
  function placeRows() {
    const wanted = new Set(draft.players.map(rowOf));
    for (const row of findAll("li", list)) if (!wanted.has(row)) row.remove();
    let next = list.firstElementChild;
    for (const row of wanted) {
      if (row === next) next = row.nextElementSibling;
      else list.insertBefore(row, next);
    }
  }

  function drawList() {
    const [offered, pins] = [chosen("categories") ? categories() : null, Boolean(chosen("pins"))];
    const look = JSON.stringify([offered, pins, isInPairs()]);
    if (draft.players === drawnFrom.players && look === drawnFrom.look) return;
    if (draft.players !== drawnFrom.players) placeRows();
    drawnFrom = { players: draft.players, look };
    list.classList.toggle("in-pairs", isInPairs());
    list.classList.toggle("plain", !offered && !pins && !isInPairs());
    draft.players.forEach((player, place) => {
      const [row, who] = [rowOf(player), `player ${place + 1}`];
      const [category, pin] = [control(row, "category"), control(row, "pin")];
      find(".place", row).textContent = String(place + 1);
      control(row, "name").ariaLabel = `Name of ${who}`;
      find("button", row).ariaLabel = `Remove ${who}`;
      category.ariaLabel = `Prize category of ${who}`;
      pin.ariaLabel = `Table at which ${who} stays`;
      if (row.dataset.look === look) return;
      row.dataset.look = look;
      category.hidden = !offered;
      const options = ["", ...(offered ?? [])].map((name) => new Option(name || "None", name));
      category.replaceChildren(...options);
      category.value = player.category;
      pin.disabled = find(".pin", row).hidden = !pins;
    });
  }

  /** @param {DrivePlan | null} plan */
  function drawRemarks(plan) {
    draft.players.forEach((player, place) => {
      const remark = find(".remark", rowOf(player));
      const text = plan ? remarkOn(player, plan.players[place].name, plan.table_count) : "";
      if (remark.textContent !== text) remark.textContent = text;
    });
  }

  return { categories, drawList, drawRemarks };
}

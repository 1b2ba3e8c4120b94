/** The first step: who is playing, in a list where each can be corrected or removed. */

import { find, findAll, onPress, write } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { chosen, isInPairs, roomInWords } from "./form.js";
import { hideReading } from "./import-report.js";
import { createNameImport } from "./name-import.js";

/** @import {DrivePlan, PlannedPlayer} from "../../transport/types.js" */
/** @import {Draft, DraftPlayer} from "./draft.js" */
/** @import {Step} from "./main.js" */

/**
 * @param {Draft} draft
 * @param {AbortSignal} signal
 * @returns {Step}
 */
export function createPlayersStep(draft, signal) {
  const { hasTypedNames, addTypedNames } = createNameImport(draft, signal);
  const { categories, drawList, drawRemarks } = createPlayerList(draft);

  onPress(find("#remove-all"), () => {
    hideReading();
    draft.setPlayers([], "Removed everybody.");
    find("#names").focus();
  });

  function categoriesInWords() {
    const counts = [...categories(), ""].flatMap((name) => {
      const count = draft.players.filter(({ category }) => category === name).length;
      return count ? [`${name || "No category"}: ${count}`] : [];
    });
    return `${counts.join(". ")}.`;
  }

  return {
    request: () => (draft.players.length ? draft.playersRequest() : null),

    draw() {
      const some = draft.players.length > 0;
      find("#listed").hidden = !some && find("#reading").hidden;
      find("#players-end").hidden = !some;
      find("#add-names").classList.toggle("primary", !some);
      find("#names-label").textContent = some ? "Anybody else?" : "";
      find("#categories").hidden = !chosen("categories");
      find("#category-counts").textContent = categoriesInWords();
      find("#pins").hidden = !chosen("pins");
      drawList();
    },

    drawPreview(plan) {
      drawRemarks(plan);
      const repeats = plan?.players.filter(({ numbered }) => numbered).length;
      const text = [
        plan ? roomInWords(plan) : `${counted(draft.players.length, "player")} so far.`,
        isInPairs() && draft.players.length > 1 && "Partners are listed together.",
        repeats && `${repeats === 1 ? "One name is" : `${repeats} names are`} repeated: see below.`,
      ];
      write("#head-count", text.filter(Boolean).join(" "));
    },

    // Names left in the box would otherwise be left out.
    isReady() {
      if (!hasTypedNames() && draft.players.length) return true;
      addTypedNames();
      return false;
    },
  };
}

/**
 * @param {HTMLElement} row
 * @param {string} field
 * @returns {HTMLInputElement}
 */
const control = (row, field) => find(`[data-field=${field}]`, row);

/**
 * @param {DraftPlayer} player
 * @param {PlannedPlayer} planned
 * @param {number} tables
 */
function remarkOn(player, { name, numbered }, tables) {
  if (numbered) {
    return `Someone above has this name, so this will be “${name}”. You could add a village or an initial.`;
  }
  const closed = Number(player.pin) > tables && chosen("pins");
  return closed ? `There is no table ${player.pin} yet, so they will move like the rest.` : "";
}

/** @param {Draft} draft */
function createPlayerList(draft) {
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
      const text = plan ? remarkOn(player, plan.players[place], plan.table_count) : "";
      write(find(".remark", rowOf(player)), text);
    });
  }

  return { categories, drawList, drawRemarks };
}

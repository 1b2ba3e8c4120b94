/** Everybody on the list, where each one is, and a search for them. */

import { find, make, redraw } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { bdi, hasFixedPairs, matching, SEAT_NAMES } from "../format.js";
import { button, show, whenPressed } from "./controls.js";
import { listed, parties } from "./parties.js";
import { createPersonDialog } from "./person-dialog.js";

/** @import {DrivePlayer, OrganiserRoom} from "../../transport/types.js" */
/** @import {DeskPage} from "./desk.js" */

/**
 * @param {OrganiserRoom} view
 * @param {DrivePlayer} player
 */
function whereabouts(view, { status, table, seat, leaving, pin, category }) {
  const seated =
    seat && !hasFixedPairs(view) ? `Table ${table}, ${SEAT_NAMES[seat]}` : `Table ${table}`;
  const places = {
    playing: table ? seated : "Playing",
    sitting_out: "Sitting out",
    waiting: "Joins at the next hand",
    left: "Left",
  };
  const closed = pin !== null && pin > view.table_count ? ", which has closed" : "";
  const stays = pin !== null && status !== "left" && `stays at table ${pin}${closed}`;
  const facts = [places[status], leaving && "leaves after this hand", stays, category];
  return facts.filter(Boolean).join(" · ");
}

/** @param {DeskPage} page */
export function setUpPeople(page) {
  /** @type {HTMLInputElement} */
  const search = find("#people-search");
  const { changePerson, addLateArrival } = createPersonDialog(page);
  const list = find("#people");

  /** @param {{id: number, name: string, status: string, where: string}} person */
  function line({ id, name, status, where }) {
    const label = make("span", {}, make("b", {}, bdi(name)), " ", make("span", {}, bdi(where)));
    const opener = button(label, () => changePerson(id), { "data-player": String(id) });
    return make("li", { "data-status": status }, opener);
  }

  /** @param {OrganiserRoom} view */
  function drawPeople(view) {
    const found = matching(parties(view), search.value).map((player) => {
      const { id, name, status } = player;
      return { id, name, status, where: whereabouts(view, player) };
    });
    const focused = list.querySelector(":focus")?.getAttribute("data-player");
    redraw(list, found, line);
    /** @type {HTMLElement | null} */ (list.querySelector(`[data-player="${focused}"]`))?.focus();
    show({
      "#people-title": `People: ${counted(view.player_count, "player")}`,
      "#arrive":
        (!view.finished || view.settings.paper) &&
        (hasFixedPairs(view) ? "Add a late pair" : "Add a late arrival"),
      "#nobody-found": found.length === 0,
    });
  }

  page.onPanel("people", drawPeople);
  search.addEventListener("input", () => drawPeople(page.view));
  search.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    list.querySelector("button")?.focus();
  });
  whenPressed("#arrive", addLateArrival);

  page.onView((view) => {
    const stranded = view.players
      .filter(({ pin, status }) => pin !== null && pin > view.table_count && status === "playing")
      .map(({ name, pin }) => `${name} (table ${pin})`);
    show({
      "#stranded": stranded.length > 0 && !view.finished && !view.settings.paper,
      "#stranded bdi": listed(stranded),
    });
  });
}

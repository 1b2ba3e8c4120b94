/** Everybody on the list, where each one is, and a search for them. */

import { find, make, redraw } from "../../lib/dom.js";
import { counted } from "../../lib/numbers.js";
import { matching } from "../names.js";
import { inPairs, named, SEAT_NAMES } from "../words.js";
import { button, onRoom, room, show, whenPressed } from "./desk.js";
import { onPanel } from "./panels.js";
import { listed, parties } from "./parties.js";
import { changePerson, welcome } from "./person.js";

/** @import {OrganisersRoom, Player} from "../types.js" */

/** @type {HTMLInputElement} */
const search = find("#people-search");
const list = find("#people");

/**
 * @param {OrganisersRoom} latest
 * @param {Player} player
 */
function whereabouts(latest, { status, table, seat, leaving, pin, category }) {
  const seated =
    seat && !inPairs(latest) ? `Table ${table}, ${SEAT_NAMES[seat]}` : `Table ${table}`;
  const places = {
    playing: table ? seated : "Playing",
    sitting_out: "Sitting out",
    waiting: "Joins at the next hand",
    left: "Left",
  };
  const closed = pin !== null && pin > latest.table_count ? ", which has closed" : "";
  const stays = pin !== null && status !== "left" && `stays at table ${pin}${closed}`;
  const facts = [places[status], leaving && "leaves after this hand", stays, category];
  return facts.filter(Boolean).join(" · ");
}

/** @param {{id: number, name: string, status: string, where: string}} person */
function line({ id, name, status, where }) {
  const label = make("span", {}, make("b", {}, named(name)), " ", make("span", {}, named(where)));
  const opener = button(label, () => changePerson(id), { "data-player": String(id) });
  return make("li", { "data-status": status }, opener);
}

/** @param {OrganisersRoom} latest */
function drawPeople(latest) {
  const found = matching(parties(latest), search.value).map((player) => {
    const { id, name, status } = player;
    return { id, name, status, where: whereabouts(latest, player) };
  });
  const focused = list.querySelector(":focus")?.getAttribute("data-player");
  redraw(list, found, line);
  /** @type {HTMLElement | null} */ (list.querySelector(`[data-player="${focused}"]`))?.focus();
  show({
    "#people-title": `People: ${counted(latest.player_count, "player")}`,
    "#arrive":
      (!latest.finished || latest.settings.paper) &&
      (inPairs(latest) ? "Add a late pair" : "Add a late arrival"),
    "#nobody-found": found.length === 0,
  });
}

onPanel("people", drawPeople);
search.addEventListener("input", () => drawPeople(room()));
search.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  list.querySelector("button")?.focus();
});
whenPressed("#arrive", welcome);

onRoom((latest) => {
  const stranded = latest.players
    .filter(({ pin, status }) => pin !== null && pin > latest.table_count && status === "playing")
    .map(({ name, pin }) => `${name} (table ${pin})`);
  show({
    "#stranded": stranded.length > 0 && !latest.finished && !latest.settings.paper,
    "#stranded bdi": listed(stranded),
  });
});

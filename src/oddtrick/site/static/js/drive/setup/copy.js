/** A saved drive as the draft of next week's. */

import { findAll } from "../../lib/dom.js";
import { ask } from "../../transport/api.js";
import { draft, entrant, fill } from "./draft.js";
import { planOf } from "./order.js";

/**
 * Throws a `ApiError`.
 * @param {string} id
 */
export async function copy(id) {
  /** @type {import("../types.js").Room} */
  const { settings, players, standings } = await ask(`drives/${encodeURIComponent(id)}`);
  const { interval, ...others } = settings;
  // An interval that was simply halfway should follow a change in the number of hands.
  const usual = await planOf({ ...others, players: ["N", "E", "S", "W"] });
  const withCards = new Set(standings.map((row) => row.id));
  const came = players.filter((player) => player.status !== "left" || withCards.has(player.id));
  draft.players = came.map(entrant);
  const trumps = [settings.trump_schedule].flat().join(" ");
  const isOffered = findAll("[name=trumps]").some((one) => one.getAttribute("value") === trumps);
  const categories = [...new Set(came.map(({ category }) => category).filter(Boolean))];
  fill({
    ...Object.fromEntries(
      Object.entries(others).map(([name, v]) => [name, [v].flat().map(String)]),
    ),
    interval: interval === usual.interval ? [] : [String(interval)],
    timer: settings.timer ? [String(settings.timer)] : [],
    scoring: [settings.paper ? "paper" : "laptop"],
    trumps: [isOffered ? trumps : "own"],
    own_trumps: isOffered ? [] : [trumps],
    categories: categories.length ? ["on"] : [],
    pins: came.some(({ pin }) => pin) ? ["on"] : [],
  });
}

/** The log of every change, the latest first. */

import { find, make, redraw } from "../../lib/dom.js";
import { asApiError } from "../../transport/api.js";
import { named } from "../words.js";
import { read, rescueFocus, show, whenPressed } from "./desk.js";
import { onPanel } from "./panels.js";

/** @typedef {{version: number, at: number, text: string, table: number | null}} Logged */

const TIME = new Intl.DateTimeFormat("en-GB", { timeStyle: "medium" });
const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short" });

/** @type {Logged[]} with no gaps */
let entries = [];

/** @param {Logged} entry */
function line({ at, text, table }) {
  const when = new Date(at * 1000);
  const day = when.toDateString() === new Date().toDateString() ? "" : `${DAY.format(when)} `;
  const from = table !== null && make("span", { class: "small" }, " From the table's phone.");
  const time = make("time", { datetime: when.toJSON() }, day + TIME.format(when));
  return make("li", {}, time, make("span", {}, named(text), from));
}

/** @param {number} [before] a version */
async function fetchPage(before) {
  /** @type {Logged[]} */
  const page = await read(`/log${before ? `?before=${before}` : ""}`).then(
    (answer) => answer.entries,
    (error) => asApiError(error) && [],
  );
  const byVersion = new Map([...entries, ...page].map((entry) => [entry.version, entry]));
  entries = [...byVersion.values()]
    .sort((one, other) => other.version - one.version)
    .filter(({ version }, at, all) => version === all[0].version - at);
  redraw(find("#log"), entries, line);
  show({ "#earlier": (entries.at(-1)?.version ?? 1) > 1 });
}

onPanel("corrections", () => fetchPage());
whenPressed("#earlier", () => fetchPage(entries.at(-1)?.version).then(rescueFocus));

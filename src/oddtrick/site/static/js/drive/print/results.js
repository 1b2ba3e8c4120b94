/** The prizes and the standings, for the notice board. */

import { find, make } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { bdi, HALF_NAMES, rankInFigures, UNRANKED } from "../format.js";
import { DrivePoller } from "../polling.js";
import { setUpPrintButton, showDrive, tableHead, together } from "./paper.js";

/** @import {DriveResultPrize, DriveResultRow, DriveResults} from "../../transport/types.js" */

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "long" });

/** @param {AbortSignal} signal */
export function start(signal) {
  setUpPrintButton();
  new DrivePoller("/results", draw, signal);
}

/** @param {DriveResults} drive */
function draw(drive) {
  showDrive(drive);
  const parts = [top(drive), ...prizes(drive), ...standings(drive)];
  find("#paper").replaceChildren(make("div", { class: "results" }, ...parts));
}

/** @param {DriveResults} drive */
function top(drive) {
  const facts = [
    counted(drive.rows.flatMap((row) => row.names).length || drive.player_count, "player"),
    counted(drive.finished ? drive.hand : drive.hands, "hand"),
    drive.movement.title,
    `Set up on ${DAY.format(drive.began * 1000)}`,
  ];
  return make(
    "header",
    {},
    make("h2", {}, bdi(drive.title)),
    make("p", { class: "standing" }, `Results · ${drive.status}`),
    make("p", {}, facts.join(" · ")),
  );
}

/** @param {DriveResults} drive */
function prizes(drive) {
  const categories = [...new Set(drive.prizes.map((prize) => prize.category))];
  return categories.flatMap((category) => {
    const awards = drive.prizes.filter((prize) => prize.category === category);
    const who = awards.some(({ winners }) => winners.length) ? "Winner" : "Tied";
    const rows = awards.map(prizeRow);
    const among = category ? bdi(category) : categories.length > 1 && "no category";
    const table = [tableHead(["Prize", who, "Score"]), make("tbody", {}, ...rows)];
    return [
      make("h3", {}, "Prizes", among && ": ", among),
      make("table", { class: "prizes" }, ...table),
    ];
  });
}

/** @param {DriveResultPrize} award */
function prizeRow({ title, winners, tied, note, score_text }) {
  const people = (winners.length ? winners : tied).map(({ name }) => make("p", {}, bdi(name)));
  return make(
    "tr",
    {},
    make("th", { scope: "row" }, title, " ", note !== "" && make("small", {}, note)),
    make("td", {}, ...people),
    make("td", {}, score_text ?? ""),
  );
}

/** @param {DriveResults} drive */
function standings(drive) {
  if (!drive.after) return [make("h3", {}, "There are no standings yet")];
  const halves = drive.after > drive.settings.interval ? HALF_NAMES : [];
  const rows = drive.rows.map((card) => {
    const totals = [...card.halves_text.slice(0, halves.length), card.total_text];
    return make(
      "tr",
      {},
      make("td", {}, rankInFigures(card.rank, card.joint)),
      make("th", { scope: "row" }, ...together(card.names), " ", remarks(card)),
      ...totals.map((total) => make("td", {}, total ?? "–")),
    );
  });
  const head = tableHead(["Place", "Name", ...halves, "Total"]);
  const table = make("table", { class: "standings" }, head, make("tbody", {}, ...rows));
  return [
    make(
      "h3",
      {},
      drive.finished
        ? `Standings${drive.checking ? " so far" : ""}`
        : `Standings after hand ${drive.after}`,
    ),
    table,
  ];
}

/** @param {DriveResultRow} card */
function remarks({ category, has_left, halves_text, rank }) {
  const notes = [
    has_left && "left early",
    rank === null && UNRANKED,
    halves_text.includes(null) && "card not all entered",
  ];
  const all = [category !== "" && bdi(category), ...notes].filter((note) => note !== false);
  const listed = all.flatMap((note) => [", ", note]).slice(1);
  return all.length > 0 && make("small", {}, "(", ...listed, ")");
}

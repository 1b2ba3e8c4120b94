/** What the display has to show at each stage of the evening. */

import { make, unseen } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { bdi, byName, SEAT_NAMES, withCommas } from "../format.js";
import {
  CHECKING,
  leaderRow,
  line,
  namesListed,
  paragraph,
  prizeRow,
  prizesTitle,
  scoreInWords,
  standingsTitle,
  tableState,
} from "./common.js";

/** @import {DisplayRoom, DrivePlayer, DriveTableResult} from "../../transport/types.js" */
/** @import {DriveHeading} from "../polling.js" */
/** @import {Line} from "./common.js" */
/** @import {Panel} from "./pager.js" */

const LEADERS = 5;
const LEADERS_AT_THE_END = 10;
const TABLES_NAMED = 6;

/**
 * @param {DisplayRoom} view
 * @returns {Panel[]}
 */
export function mainPanels(view) {
  const { leaders, prizes } = view;
  const title = standingsTitle(view);
  const scores = { kind: "standings", title, rows: leaders.rows, draw: leaderRow };
  if (view.finished) {
    if (leaders.after < view.hand) return [cardsDuePanel("your card")];
    if (view.checking) return [textPanel("Please wait", [line("", `${CHECKING}.`)], "cards")];
    const awards = { kind: "prizes", title: prizesTitle(view), rows: prizes, draw: prizeRow };
    return [prizes.length ? awards : scores];
  }
  const now = !view.tables.length
    ? movementPanel(view)
    : isScoring(view)
      ? tablesPanel(view)
      : seatsPanel(view);
  if (!view.at_interval) return [now];
  return [leaders.after ? scores : cardsDuePanel("the first half of your card"), now];
}

/**
 * Those who are level are shown together or not at all.
 * @param {DisplayRoom} view
 * @returns {Panel[]}
 */
export function leaderPanels({ finished, checking, leaders: { after, rows } }) {
  const firstLeftOut = rows[finished ? LEADERS_AT_THE_END : LEADERS]?.rank ?? Infinity;
  const top = rows.filter(({ rank }) => rank !== null && (rank < firstLeftOut || rank === 1));
  const title = finished ? "Highest scores" : `Leaders after hand ${after}`;
  return after && !checking ? [{ kind: "leaders", title, rows: top, draw: leaderRow }] : [];
}

/**
 * The lines along the foot.
 * @param {DisplayRoom} view
 */
export function notes(view) {
  if (view.finished) return [];
  const out = view.sitting_out.length > 0 && view.tables.length > 0 && sittingOut(view);
  if (isScoring(view)) return [...disputesAndCuts(view.results), out];
  const first = view.hand === 1;
  const rule = [
    first && "North and East are A.",
    !view.has_moved && view.settings.hands_per_round > 1 && inRounds(view),
    (first || view.has_moved) && view.movement.summary,
  ];
  return [out, view.tables.length > 0 && line("rule", rule.filter(Boolean).join(" "))];
}

/** @param {DisplayRoom} view */
const isScoring = ({ results }) => results.some(({ ns_tricks }) => ns_tricks !== null);

/** @param {DriveHeading} view */
const inRounds = ({ settings }) => `The room moves after every ${settings.hands_per_round} hands.`;

/** @param {DisplayRoom} view */
function sittingOut({ at_interval, hand, sitting_out }) {
  const when = at_interval ? ` hand ${hand}` : "";
  return line("out", `Sitting out${when}: `, ...namesListed(sitting_out));
}

/**
 * @param {string} title
 * @param {(Line | false)[]} lines
 */
const textPanel = (title, lines, kind = "words") => ({
  kind,
  title,
  rows: lines.filter(Boolean),
  draw: paragraph,
});

/** @param {string} what */
const cardsDuePanel = (what) =>
  textPanel(
    "Score cards",
    [line("", `Please add up ${what}, and take it to the organiser.`)],
    "cards",
  );

/** @param {DisplayRoom} view */
function seatsPanel(view) {
  const here = view.players.filter(
    ({ status }) => status === "playing" || status === "sitting_out",
  );
  const rows = byName(here).map(({ name, table, seat, from_table }) => {
    const moves = view.hand > 1 && table !== null && table !== from_table;
    return { name, table, seat, moves };
  });
  const title = rows.some(({ moves }) => moves) ? "Who moves where" : "Where to sit";
  const when = view.at_interval ? " after the interval" : ": table and seat";
  return { kind: "seats", title: title + when, rows, draw: seatRow };
}

/** @param {Pick<DrivePlayer, "name" | "table" | "seat"> & {moves: boolean}} row */
function seatRow({ name, table, seat, moves }) {
  if (!seat) return make("p", { class: "sitter" }, bdi(name), " ", make("i", {}, "sits out"));
  const number = make("b", {}, unseen(moves ? " moves to table " : " table "), `${table} `);
  const kind = moves ? "sitter moves" : "sitter";
  return make("p", { class: kind }, bdi(name), number, make("span", {}, SEAT_NAMES[seat]));
}

/** @param {string} text */
const sentences = (text) => text.replaceAll(". ", ".\n").split("\n");

/**
 * On paper the seats are not known, so the rule is called instead.
 * @param {DisplayRoom} view
 */
function movementPanel(view) {
  const playing = view.players.filter(({ status }) => status === "playing");
  const back = playing.filter(({ was_out }) => was_out).map(({ name }) => name);
  const pinned = playing.filter(({ pin }) => view.has_moved && pin && pin <= view.table_count);
  const rule = view.has_moved ? sentences(view.movement.summary) : [inRounds(view)];
  const bye = `. Write ${view.bye_text} on your card.`;
  const title = view.has_moved ? "Move" : "No move";
  return textPanel(`${title} before hand ${view.hand}`, [
    ...rule.map((sentence) => line("", sentence)),
    view.sitting_out.length > 0 && line("aside out", ...sittingOut(view).text, bye),
    back.length > 0 && line("aside", "Coming in, to the empty seats: ", ...namesListed(back), "."),
    ...pinned.map(({ name, pin }) => line("aside", { name }, ` plays at table ${pin}.`)),
    line("aside", `${counted(view.table_count, "table")} in play.`),
  ]);
}

/** @param {DisplayRoom} view */
function tablesPanel({ results }) {
  const awaited = numbersOf(results, "waiting");
  const title =
    awaited.length > TABLES_NAMED
      ? `Waiting for ${awaited.length} tables`
      : awaited.length
        ? `Waiting for ${tablesNamed(awaited)}`
        : results.every((result) => tableState(result) === "in")
          ? "Every score is in"
          : "Waiting for the organiser";
  return { kind: "tables", title, rows: results, draw: tile };
}

/** @param {DriveTableResult} result */
function tile(result) {
  const [state, tricks] = [tableState(result), result.ns_tricks ?? 0];
  const under = make("span", {}, state === "in" ? scoreInWords(tricks) : state);
  const number = make("b", {}, unseen("Table "), `${result.table} `);
  return make("p", { class: "table-tile", "data-state": state }, number, under);
}

/** @param {DriveTableResult[]} results */
function disputesAndCuts(results) {
  const [check, cut] = [numbersOf(results, "check"), numbersOf(results, "cut")];
  return [
    check.length > 0 && line("out", `Scores differ at ${tablesNamed(check)}: see the organiser.`),
    cut.length > 0 && line("out", `Level at ${tablesNamed(cut)}: cut, and tell the organiser.`),
  ];
}

/**
 * @param {DriveTableResult[]} results
 * @param {string} state
 */
function numbersOf(results, state) {
  return results.filter((result) => tableState(result) === state).map(({ table }) => String(table));
}

/** @param {string[]} numbers */
function tablesNamed(numbers) {
  if (numbers.length > TABLES_NAMED) return `${numbers.length} tables`;
  return `table${numbers.length > 1 ? "s" : ""} ${withCommas(numbers).join("")}`;
}

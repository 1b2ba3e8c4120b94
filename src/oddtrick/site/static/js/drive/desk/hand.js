/** The hand in play: its trumps and scores, and the one thing to do next. */

import { enable, find, make, redraw } from "../../lib/dom.js";
import { counted } from "../../lib/numbers.js";
import { named, SEAT_NAMES, trumpsLabel } from "../words.js";
import { act, button, onRoom, refuse, room, show, whenPressed } from "./desk.js";
import { open, whenOpened } from "./panels.js";
import { headsParty, listed, partyName } from "./parties.js";
import { ScoreSheet } from "./score-sheet.js";

/** @import {Names, OrganisersRoom, Result, Seat} from "../types.js" */

/** Two presses closer than this are one, however slow the fingers. No hand is so short. */
const REST_MS = 1500;

const next = find("#next");
const sheet = new ScoreSheet(
  { name: "score", isCurrent: true, afterSave() {}, afterChoice: toWhatIsWanted },
  toWhatIsWanted,
);

/** A box on its way to the server wants nothing more. */
function toWhatIsWanted() {
  const row = sheet.rows.find(({ wanting, box }) => wanting && box.state !== "saving");
  (row?.wanting ?? next).focus();
}

/**
 * The panel where the evening's work now is.
 * @param {OrganisersRoom} latest
 */
export function panelAtWork({ finished, desk }) {
  if (!finished) return "hand";
  return desk.doubts.some(({ kind }) => kind === "cards") ? "totals" : "prizes";
}

/** Put the cursor where the next figure goes. */
export function beginEntry() {
  const { finished, at_interval: atInterval, desk } = room();
  if (finished) open(panelAtWork(room()));
  else if (desk.obstacle && !atInterval) sheet.run.begin();
  else next.focus();
}

/**
 * @param {HTMLElement} pressed
 * @param {() => Promise<unknown>} move gives null if it was refused
 */
async function moveOnce(pressed, move) {
  enable(pressed, false);
  const moved = await move();
  if (moved) setTimeout(() => enable(pressed, true), REST_MS);
  else enable(pressed, true);
  if (moved) beginEntry();
}

async function moveOn() {
  const { hand, at_interval: atInterval } = room();
  if (atInterval) return act(next, { kind: "timer", action: "start", hand });
  const [unsaved] = await sheet.run.saveAll();
  if (unsaved) {
    const { table } = sheet.rows.find(({ box }) => box === unsaved) ?? {};
    refuse(next, `What is typed for table ${table} has not been saved.`);
    unsaved.input.focus();
    return null;
  }
  const moved = await act(next, { hand }, "/next");
  if (!moved && room().hand === hand) toWhatIsWanted();
  return moved;
}

/** @param {HTMLElement} pressed */
async function skipToEnd(pressed) {
  const { hand, hands } = room();
  const skipped = await act(pressed, { kind: "skip", hand, to: hands });
  return skipped && act(pressed, { hand: hands }, "/next");
}

whenOpened("hand", { begin: () => sheet.run.begin() });
whenPressed("#next", () => moveOnce(next, moveOn));
whenPressed("#skip-to-end", (pressed) => moveOnce(pressed, () => skipToEnd(pressed)));
whenPressed("#skip-to-interval", (pressed) => {
  const { hand, settings } = room();
  moveOnce(next, () => act(pressed, { kind: "skip", hand, to: settings.interval + 1 }));
});
whenPressed("#make-up", async (pressed) => {
  const filled = await act(pressed, { kind: "make_up" });
  if (filled && !filled.finished && next.offsetParent) toWhatIsWanted();
});

/** @param {OrganisersRoom} latest */
function nextStep({ hand, hands, at_interval: atInterval, settings }) {
  if (atInterval) return "End the interval";
  if (hand === hands) return "Finish the drive";
  return hand === settings.interval ? "On to the interval" : "Next hand";
}

/** @param {OrganisersRoom} latest */
function progress({ hand, results, at_interval: atInterval, settings, desk }) {
  const phones = settings.paper ? "" : " Phones cannot send its scores until you end the interval.";
  if (atInterval) return `It is the interval. Hand ${hand} comes next.${phones}`;
  if (settings.paper) return "Press when the room has played this hand.";
  const missing = results.filter(({ ns_tricks: tricks }) => tricks === null).length;
  if (missing) return `Waiting for ${counted(missing, "table")}:`;
  return desk.obstacle ?? "Every score is in.";
}

/** @param {Result[]} results */
function drawMissing(results) {
  const missing = find("#missing");
  const tables = results.map(({ table }) => table);
  redraw(missing, tables, (table) =>
    button(String(table), () => sheet.rows[table - 1].box.input.focus(), {
      tabindex: "-1", // the finder is the keyboard's way there, without a hundred stops
      "aria-label": `Go to table ${table}`,
    }),
  );
  for (const [at, { ns_tricks: tricks }] of results.entries()) {
    missing.children[at].toggleAttribute("hidden", tricks !== null);
  }
}

/** @param {OrganisersRoom} latest */
function drawSittingOut(latest) {
  const names = latest.players
    .filter(({ id, status }) => status === "sitting_out" && headsParty(latest, id))
    .map(({ id }) => partyName(latest, id));
  show({ "#sitting-out": names.length > 0, "#sitting-out bdi": listed(names) });
}

/**
 * @param {Names} names
 * @param {number} table
 */
function firstSeats(names, table) {
  const seats = Object.entries(names).map(([seat, name]) =>
    make("td", { "data-seat": SEAT_NAMES[/** @type {Seat} */ (seat)] }, named(name)),
  );
  return make("tr", {}, make("th", { scope: "row" }, String(table)), ...seats);
}

/** @param {OrganisersRoom} latest */
function drawPaper({ hand, hands, settings, tables, sitting_out: out, desk }) {
  const seats = settings.paper ? tables.map((names, at) => ({ names, table: at + 1 })) : [];
  redraw(find("#first-seats tbody"), seats, ({ names, table }) => firstSeats(names, table));
  show({
    "#calling": settings.paper,
    "#first-seats": seats.length > 0,
    "#skip-to-interval": hand < settings.interval && settings.interval < hands,
    "#skip-to-end": hand < hands,
    "#skipping": hand < hands && out.length > 0,
    "#first-half-due": hand > settings.interval && Boolean(desk.paper?.[0].missing.length),
  });
}

onRoom((latest) => {
  const { hand, hands, trumps, finished, settings, results, desk } = latest;
  const scored = !settings.paper && !finished;
  sheet.show(scored ? latest : { ...latest, tables: [] });
  drawMissing(scored && !latest.at_interval ? results : []);
  redraw(find("#trumps"), [trumps], trumpsLabel);
  drawSittingOut(latest);
  drawPaper(latest);
  next.classList.toggle("primary", latest.at_interval || !desk.obstacle);
  find("#next-refusal").textContent = "";
  show({
    "#hand-title": finished ? "The drive has finished" : `Hand ${hand} of ${hands}`,
    "#in-play": !finished,
    "#hand-work": !finished,
    "#when-finished": finished,
    "#trumps-are": trumps !== null,
    "#scores": scored,
    "#next": nextStep(latest),
    "#progress": progress(latest),
    "#getting-ready": hand === 1, // not just until the first score, or the rows would jump
  });
});

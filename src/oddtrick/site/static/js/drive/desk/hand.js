/** The hand in play: its call, trumps, timer and scores, and the one thing to do next. */

import { isPrerendered } from "../../lib/addresses.js";
import { enable, find, make, redraw } from "../../lib/dom.js";
import { counted, formatClock } from "../../lib/format.js";
import { later } from "../../lib/page-lifetime.js";
import {
  bdi,
  hasFixedPairs,
  placeInWords,
  SEAT_NAMES,
  TRUMPS,
  trumpsLabel,
  withCommas,
} from "../format.js";
import { button, refuse, show, whenPressed } from "./controls.js";
import { isFirstOfParty, listed, partyName, partyNames } from "./parties.js";
import { ScoreSheet } from "./score-sheet.js";

/** @import {DriveSeats, DriveTableResult, OrganiserRoom} from "../../transport/types.js" */
/** @import {DeskPage} from "./desk.js" */

/** Two presses closer than this are one, however slow the fingers. No hand is so short. */
const REST_MS = 1500;

/**
 * The panel where the evening's work now is.
 * @param {OrganiserRoom} view
 */
export function activePanel({ finished, desk }) {
  if (!finished) return "hand";
  return desk.doubts.some(({ kind }) => kind === "cards") ? "totals" : "prizes";
}

/** @param {OrganiserRoom} view */
function nextStep({ hand, hands, at_interval: atInterval, settings }) {
  if (atInterval) return "End the interval";
  if (hand === hands) return "Finish the drive";
  return hand === settings.interval ? "On to the interval" : "Next hand";
}

/** @param {OrganiserRoom} view */
function progress({ hand, results, at_interval: atInterval, settings, desk }) {
  const hasPhones = !settings.paper && !isPrerendered();
  const phones = hasPhones ? " Phones cannot send its scores until you end the interval." : "";
  if (atInterval) return `It is the interval. Hand ${hand} comes next.${phones}`;
  if (settings.paper) return "Press when the room has played this hand.";
  const missing = results.filter(({ ns_tricks: tricks }) => tricks === null).length;
  if (missing) return `Waiting for ${counted(missing, "table")}:`;
  return desk.obstacle ?? "Every score is in.";
}

/**
 * @param {DriveSeats} names
 * @param {number} table
 */
function firstSeats(names, table) {
  const seats = Object.entries(names).map(([seat, name]) =>
    make("td", { "data-seat": SEAT_NAMES[seat] }, bdi(name)),
  );
  return make("tr", {}, make("th", { scope: "row" }, String(table)), ...seats);
}

/** @param {OrganiserRoom} view */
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

/**
 * Gives the function that puts the cursor where the next figure goes.
 * @param {DeskPage} page
 */
export function setUpHand(page) {
  const next = find("#next");
  const sheet = new ScoreSheet(
    page,
    { name: "score", isCurrent: true, afterSave() {}, afterChoice: focusPending },
    focusPending,
  );

  /** A box on its way to the server wants nothing more. */
  function focusPending() {
    const row = sheet.rows.find(
      ({ pendingControl, box }) => pendingControl && box.state !== "saving",
    );
    (row?.pendingControl ?? next).focus();
  }

  function beginEntry() {
    const { finished, at_interval: atInterval, desk } = page.view;
    if (finished) page.open(activePanel(page.view));
    else if (desk.obstacle && !atInterval) sheet.navigation.begin();
    else next.focus();
  }

  /**
   * @param {HTMLElement} pressed
   * @param {() => Promise<unknown>} move gives null if it was refused
   */
  async function moveOnce(pressed, move) {
    enable(pressed, false);
    const moved = await move();
    if (moved) later(REST_MS, () => enable(pressed, true));
    else enable(pressed, true);
    if (moved) beginEntry();
  }

  async function moveOn() {
    const { hand, at_interval: atInterval } = page.view;
    if (atInterval) return page.change(next, { kind: "timer", action: "start", hand });
    const [unsaved] = await sheet.navigation.saveAll();
    if (unsaved) {
      const { table } = sheet.rows.find(({ box }) => box === unsaved) ?? {};
      refuse(next, `What is typed for table ${table} has not been saved.`);
      unsaved.input.focus();
      return null;
    }
    const moved = await page.change(next, { hand }, { path: "/next" });
    if (!moved && page.view.hand === hand) focusPending();
    return moved;
  }

  /** @param {HTMLElement} pressed */
  async function skipToEnd(pressed) {
    const { hand, hands } = page.view;
    const skipped = await page.change(pressed, { kind: "skip", hand, to: hands });
    return skipped && page.change(pressed, { hand: hands }, { path: "/next" });
  }

  page.onOpen("hand", { begin: () => sheet.navigation.begin() });
  whenPressed("#next", () => moveOnce(next, moveOn));
  whenPressed("#skip-to-end", (pressed) => moveOnce(pressed, () => skipToEnd(pressed)));
  whenPressed("#skip-to-interval", (pressed) => {
    const { hand, settings } = page.view;
    moveOnce(next, () => page.change(pressed, { kind: "skip", hand, to: settings.interval + 1 }));
  });
  whenPressed("#make-up", async (pressed) => {
    const filled = await page.change(pressed, { kind: "make_up" });
    if (filled && !filled.finished && next.offsetParent) focusPending();
  });

  /** @param {DriveTableResult[]} results */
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

  page.onView((view) => {
    const { hand, hands, trumps, finished, settings, results, desk } = view;
    const scored = !settings.paper && !finished;
    sheet.show(scored ? view : { ...view, tables: [] });
    drawMissing(scored && !view.at_interval ? results : []);
    redraw(find("#trumps"), [trumps], trumpsLabel);
    const out = partyNames(view, ({ status }) => status === "sitting_out");
    drawPaper(view);
    drawAnnouncement(view);
    next.classList.toggle("primary", view.at_interval || !desk.obstacle);
    find("#next-refusal").textContent = "";
    show({
      "#hand-title": finished ? "The drive has finished" : `Hand ${hand} of ${hands}`,
      "#sitting-out": out.length > 0,
      "#sitting-out bdi": listed(out),
      "#in-play": !finished,
      "#hand-work": !finished,
      "#when-finished": finished,
      "#trumps-are": trumps !== null,
      "#scores": scored,
      "#next": nextStep(view),
      "#progress": progress(view),
      "#getting-ready": hand === 1, // not just until the first score, or the rows would jump
    });
  });

  setUpTrumps(page);
  setUpTimer(page);
  return beginEntry;
}

/**
 * Other trumps for this hand, as when the organiser cuts a pack for them.
 * @param {DeskPage} page
 */
function setUpTrumps(page) {
  const choices = TRUMPS.map((trumps) =>
    button(trumpsLabel(trumps), (pressed) =>
      page.change(pressed, { kind: "trumps", hand: page.view.hand, trumps }),
    ),
  );
  find("#other-trumps .button-row").append(...choices);
  page.onView(({ trumps }) => {
    for (const [at, choice] of choices.entries()) {
      choice.setAttribute("aria-pressed", String(TRUMPS[at] === (trumps ?? "NT")));
    }
  });
}

const TICK_MS = 250;
const MINUTE = 60;

/** @param {DeskPage} page */
function setUpTimer(page) {
  let tick = 0;

  function drawTime() {
    clearTimeout(tick);
    const left = Math.ceil(page.poller.secondsLeft ?? 0);
    find("#time").textContent = left ? formatClock(left) : "Time is up";
    if (left && page.view.timer?.running) tick = later(TICK_MS, drawTime);
  }

  page.onView(({ timer, at_interval: atInterval, settings }) => {
    const unstarted = !timer?.running && timer?.left === settings.timer * MINUTE;
    show({
      "#timer": timer !== null && !atInterval,
      "#timer-switch": timer?.running ? "Pause" : unstarted ? "Start" : "Go on",
      "#timer-again": !unstarted,
    });
    drawTime();
  });

  whenPressed("#timer-switch", (pressed) =>
    page.change(pressed, { kind: "timer", action: page.view.timer?.running ? "pause" : "resume" }),
  );
  whenPressed("#timer-again", (pressed) =>
    page.change(pressed, { kind: "timer", action: "start" }),
  );
}

/**
 * Tables open and close at the top of the room.
 * @param {OrganiserRoom} view
 */
function tablesChanged({ table_count: now, desk: { tables_before: before } }) {
  const [least, count] = [Math.min(now, before) + 1, Math.abs(now - before)];
  const numbers = Array.from({ length: count }, (_, at) => least + at);
  const verb = now > before ? "open" : "close";
  if (count < 2) return count ? `Table ${least} ${verb}s.` : "";
  return `Tables ${withCommas(numbers).join("")} ${verb}.`;
}

/** @param {OrganiserRoom} view */
function seatsToCall(view) {
  const called = view.desk.redirected.filter((id) => isFirstOfParty(view, id));
  return called.map((id) => {
    const { table, seat } = view.players[id];
    const place = placeInWords({ table, seat: hasFixedPairs(view) ? null : seat });
    return `${partyName(view, id)} to ${place}.`;
  });
}

/**
 * On paper the seats are not known.
 * @param {OrganiserRoom} view
 */
function comingIn(view) {
  const names = partyNames(view, ({ status, was_out }) => was_out && status === "playing");
  return names.length ? [`Coming in, to the empty seats: ${listed(names)}.`] : [];
}

/**
 * What the organiser calls out before a hand, for a room with no display.
 * @param {OrganiserRoom} view
 */
function drawAnnouncement(view) {
  const exceptions = view.settings.paper ? comingIn(view) : seatsToCall(view);
  show({
    "#call": view.hand > 1,
    "#call b": view.has_moved ? "Call the move." : "No move before this hand.",
    "#call bdi": [tablesChanged(view), ...exceptions].join(" ").trim(),
  });
}

/** The organiser's page. */

import { enable, find } from "../../lib/dom.js";
import { reloadPage } from "../../lib/navigation.js";
import { later, onResize } from "../../lib/page-lifetime.js";
import { asApiError } from "../../transport/api.js";
import { findOrganiserKey } from "../keys.js";
import { driveId, LAPTOP_POLL_MS } from "../polling.js";
import { say, show, whenPressed } from "./controls.js";
import { setUpCorrections } from "./corrections.js";
import { DeskPage } from "./desk.js";
import { sendUnsent } from "./entry-box.js";
import { activePanel, setUpHand } from "./hand.js";
import { setUpPaperTotals } from "./paper-totals.js";
import { setUpPeople } from "./people.js";
import { setUpPrizes, setUpStandings } from "./prizes.js";
import { setUpSettings } from "./settings.js";
import { setUpSharing } from "./sharing.js";

/** @param {AbortSignal} signal */
export async function start(signal) {
  const token = await findOrganiserKey(driveId()).catch((error) => asApiError(error) && undefined);
  if (token === undefined) return void later(LAPTOP_POLL_MS, () => start(signal));
  if (token === null) {
    show({ "#opening": false, "#no-key": true, "#bad-key": location.hash.includes("key=") });
    find("#no-key h2").focus();
    // Pasting the private link over this address does not load the page again.
    return addEventListener("hashchange", () => reloadPage(), { signal });
  }
  const page = new DeskPage(token, signal);
  const beginEntry = setUpHand(page);
  setUpCorrections(page, beginEntry);
  setUpPeople(page);
  setUpPrizes(page);
  setUpStandings(page, beginEntry);
  setUpSettings(page);
  setUpSharing(page);
  setUpPaperTotals(page);
  setUpUndo(page);
  setUpFrame(page);
}

/**
 * What surrounds the panels. It comes last, as the first view opens one of them.
 * @param {DeskPage} page
 */
function setUpFrame(page) {
  let opened = false;

  page.onView((room) => {
    const { title, purpose, discarded, finished, settings } = room;
    document.title = `${title} · Organiser · Oddtrick`;
    show({
      "#drive-title": title,
      "#opening": false,
      "#at-work": !discarded,
      "#open-display": !discarded,
      "#deleted": discarded,
      "#undo-bar": true,
      "#demonstration": purpose === "demonstration" && !discarded,
      "#make-up":
        (settings.paper || !finished) && `Make up the ${settings.paper ? "totals" : "scores"}`,
      "#trial": purpose === "trial",
      "#panels [data-opens=totals]": settings.paper,
      "#panels [data-opens=prizes]": finished ? "Prizes" : "Standings",
    });
    if (opened) return;
    opened = true;
    page.open(activePanel(room));
    sendUnsent(page);
  });

  whenPressed("#discard", (pressed) => page.change(pressed, { kind: "discard" }));
  whenPressed("#restore", async (pressed) => {
    const restored = await page.change(pressed, { kind: "restore" });
    if (restored) page.open(activePanel(restored));
  });
}

/**
 * Undo and Redo, always in sight, each saying what it would do.
 * @param {DeskPage} page
 */
function setUpUndo(page) {
  const said = find("#said");

  function drawBar() {
    const { desk } = page.view;
    enable(find("#undo"), desk.undo !== null);
    enable(find("#redo"), desk.redo !== null);
    show({
      "#undo-text": desk.undo ?? "Nothing to undo yet.",
      "#redo-text": desk.redo,
      "#redoing": desk.redo !== null,
    });
    find("#undo-text").hidden = Boolean(desk.undo && said.textContent?.startsWith(desk.undo));
  }

  page.onView(drawBar);
  // What has just been said above the button need not be said again beside it.
  new MutationObserver(drawBar).observe(said, { childList: true });

  for (const [kind, reverse, done] of /** @type {const} */ ([
    ["undo", "redo", "Undone"],
    ["redo", "undo", "Done again"],
  ])) {
    whenPressed(`#${kind}`, async (pressed) => {
      const after = await page.change(pressed, { kind, version: page.view.version });
      const what = after?.desk[reverse];
      if (after) say(what ? `${done}: ${what}` : "That had been done already.");
    });
  }

  // Whatever has the focus is scrolled clear of the bar, however many lines that has.
  onResize(find("#undo-bar"), ({ borderBoxSize }) => {
    document.documentElement.style.setProperty("--undo-bar", `${borderBoxSize[0].blockSize}px`);
  });
}

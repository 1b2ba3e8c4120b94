/** The room's display, for a projector. It only reads. */

import { address, isPrerendered } from "../../lib/addresses.js";
import { find, onPress, write } from "../../lib/dom.js";
import { later } from "../../lib/page-lifetime.js";
import { asApiError, ask } from "../../transport/api.js";
import { trumpsName } from "../format.js";
import { DrivePoller, driveId } from "../polling.js";
import { drawFrame, drawLines, handOf, runTimer } from "./common.js";
import { leaderPanels, mainPanels, notes } from "./display-panels.js";
import { Pager } from "./pager.js";

/** @import {DisplayRoom} from "../../transport/types.js" */
/** @import {NetworkStatus} from "../../transport/types.js" */

/** Phones may be let in, or the Wi-Fi changed, at any time in the evening. */
const NETWORK_MS = 5000;
/** @type {Record<string, number>} a presenter's clicker sends the last two */
const TURNS = { ArrowRight: 1, ArrowLeft: -1, PageDown: 1, PageUp: -1 };

/** @param {DisplayRoom} view */
function drawHandAndTrumps(view) {
  const { finished, at_interval, trumps } = view;
  write("#hand", finished ? "Thank you for playing" : at_interval ? "Interval" : handOf(view));
  write("#trumps-are", at_interval ? `Next, hand ${view.hand}` : trumps ? "Trumps" : "");
  write("#trumps", trumpsName(trumps));
  find("#trumps-card").hidden = finished;
  find("#trumps-card").dataset.suit = trumps ?? "";
  if (trumps) find("#pip use").setAttribute("href", `#card-pip-${trumps}`);
}

/** @param {AbortSignal} signal */
export function start(signal) {
  const leaders = new Pager(find("#leaders"));
  const panels = new Pager(find("#panels"), (pages) => {
    find("#hold").hidden = find("#turn").hidden = pages < 2;
  });

  /** @param {DisplayRoom} view */
  function draw(view) {
    drawFrame(view);
    write("#title", view.title);
    drawHandAndTrumps(view);
    drawLines("#notes", notes(view));
    find("#notes").style.setProperty("--letters", String(find("#notes").textContent.length || 1));
    leaders.show(leaderPanels(view), view.hand);
    panels.show(mainPanels(view), view.hand);
    drawHold();
  }

  function drawHold() {
    write("#hold", panels.held ? "Turn pages again" : "Hold this page");
  }

  onPress(find("#hold"), () => {
    panels.held = !panels.held;
    drawHold();
  });
  find("#turn").addEventListener("click", () => panels.turn(1));
  /** @param {KeyboardEvent} event */
  function turnByKey({ key, altKey, metaKey, ctrlKey }) {
    if (key in TURNS && !(altKey || metaKey || ctrlKey)) panels.turn(TURNS[key]);
  }
  document.addEventListener("keydown", turnByKey, { signal });

  const live = new DrivePoller("", draw, signal);
  runTimer(() => live, signal);
  if (!isPrerendered()) showQrCode();
  keepAwake(signal);
  offerFullScreen(find("#full-screen"), signal);
}

/** The QR code of the players' page, shown only while phones have an address to reach. */
function showQrCode() {
  const [figure, caption] = [find("#code"), find("#code figcaption")];
  const image = find("img", figure);

  function hide() {
    figure.hidden = true;
    image.removeAttribute("src");
  }

  async function poll() {
    /** @type {NetworkStatus | null} */
    const network = await ask("network").catch((error) => asApiError(error) && null);
    later(NETWORK_MS, poll);
    const origin = network?.addresses.find(({ doubtful }) => !doubtful)?.origin;
    if (!origin) return hide();
    const source = address(`/d/${driveId()}/qr.svg?${new URLSearchParams({ at: origin })}`);
    if (image.getAttribute("src") !== source) image.setAttribute("src", source);
    const first = origin.startsWith("https:") ? "Scan" : "Join our Wi\u2011Fi, and scan";
    write(caption, `${first} to follow on your phone`);
  }

  image.addEventListener("load", () => figure.removeAttribute("hidden"));
  image.addEventListener("error", hide);
  poll();
}

/**
 * @param {HTMLElement} button
 * @param {AbortSignal} signal
 */
function offerFullScreen(button, signal) {
  button.hidden = !document.fullscreenEnabled;
  onPress(button, () => {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(() => button.toggleAttribute("hidden", true));
  });
  const label = () => (document.fullscreenElement ? "Leave full screen" : "Full screen");
  document.addEventListener("fullscreenchange", () => write(button, label()), { signal });
  signal.addEventListener("abort", () => document.fullscreenElement && document.exitFullscreen());
}

/**
 * Browsers allow it only on the server's own machine or by https, and not on a low battery.
 * @param {AbortSignal} signal
 */
function keepAwake(signal) {
  /** @type {WakeLockSentinel | null} */
  let lock = null;
  const request = async () => {
    if (!document.hidden) lock = await navigator.wakeLock?.request().catch(() => null);
    if (signal.aborted) lock?.release();
  };
  // The lock is lost whenever the page is hidden.
  document.addEventListener("visibilitychange", request, { signal });
  signal.addEventListener("abort", () => lock?.release());
  request();
}

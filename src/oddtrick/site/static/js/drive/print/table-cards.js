/** The page of table cards, with QR codes only if phones could follow them. */

import { address, currentPath, isPrerendered } from "../../lib/addresses.js";
import { enable, find, make } from "../../lib/dom.js";
import { replaceState } from "../../lib/history.js";
import { later } from "../../lib/page-lifetime.js";
import { NetworkPanel } from "../../table/lobby/network.js";
import { asApiError, ask, showErrorBanner } from "../../transport/api.js";
import { parseSvg, SEAT_NAMES } from "../format.js";
import { findOrganiserKey } from "../keys.js";
import { DrivePoller, driveId, LAPTOP_POLL_MS } from "../polling.js";
import { layOut, setUpPrintButton, showDrive, titleLine } from "./paper.js";

/** @import {DriveTableCard, DriveTableCards, TableCardMove} from "../../transport/types.js" */
/** @import {DriveHeading} from "../polling.js" */

/**
 * It lies flat, and each seat's name faces that seat.
 * @param {DriveTableCards} drive
 * @param {DriveTableCard} card
 * @param {string} origin where its code leads
 */
function tableCard(drive, { table, moves, code }, origin) {
  const seats = Object.entries(drive.first_roles).map(([seat, letter]) => {
    const [name, role] = [SEAT_NAMES[seat], make("small", {}, `starts as ${letter}`)];
    return make("p", { class: "edge", "data-seat": seat }, name, " ", role);
  });
  const middle = make(
    "div",
    { class: "middle" },
    make("header", {}, titleLine(drive), make("h2", {}, `Table ${table}`)),
    make("div", { class: "moves" }, ...moves.map((move) => moveLine(move, table))),
    make("div", { class: "customs" }, ...drive.customs.map((text) => make("p", {}, text))),
    code !== null && qrCode(code, table, origin),
  );
  return make("div", { class: "table-card" }, middle, ...seats);
}

/**
 * @param {TableCardMove} move
 * @param {number} table
 */
function moveLine({ who, to, unless }, table) {
  const where = make("b", {}, to === table ? "this table again" : `table ${to}`);
  return make("p", {}, `${who} to `, where, " ", unless !== "" && make("small", {}, unless));
}

/**
 * @param {string} drawing
 * @param {number} table
 * @param {string} origin
 */
function qrCode(drawing, table, origin) {
  const picture = parseSvg(drawing);
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", `QR code for table ${table}`);
  const host = make("small", {}, new URL(origin).host);
  return make("figure", {}, picture, make("figcaption", {}, "Scan to send your score ", host));
}

/** Drawing 110 codes takes an old laptop several seconds. */
const TIMEOUT_MS = 30_000;

/**
 * Cards that are out of date must not be printed meanwhile.
 * @param {boolean} waiting
 */
function awaitCards(waiting) {
  enable(find("#print"), !waiting);
  if (!waiting) return;
  find("#paper").replaceChildren();
  find("#amount").textContent = "Getting them ready…";
}

/**
 * @param {DriveHeading} drive
 * @param {string | null} origin
 */
function showPhones({ settings }, origin) {
  find("#phones").hidden = settings.paper;
  find("#no-codes").hidden = origin !== null;
  find("#codes").hidden = origin === null;
  find("#origin").textContent = origin;
  find("#local").hidden = !/^http:\/\/([\d.]+|\[.*\]|.*\.local)(:\d+)?$/.test(origin ?? "");
}

function showNoKey() {
  find("#no-key").hidden = false;
  find("#waiting").hidden = find("#choices").hidden = true;
}

/** @param {AbortSignal} signal */
export function start(signal) {
  /** @type {HTMLSelectElement} */
  const spare = find("#spare");
  /** @type {() => HTMLInputElement} */
  const withCodes = () => find("#with-codes");

  /** @type {string | null | undefined} null if phones cannot reach the server */
  let origin;
  /** All that the cards last asked for depend on. */
  let asked = "";

  /** @type {(token: string, poller: DrivePoller<DriveHeading>) => Promise<void>} */
  async function draw(token, poller) {
    const drive = poller.view;
    if (!drive || origin === undefined) return;
    if (!isPrerendered()) showPhones(drive, origin);
    const at = origin && withCodes().checked ? origin : "";
    const query = new URLSearchParams({ at, spare: spare.value });
    const { settings, table_count, discarded, keys_version } = drive;
    const mine = JSON.stringify([String(query), settings, table_count, discarded, keys_version]);
    if (mine === asked) return;
    asked = mine;
    awaitCards(true);
    try {
      const path = `drives/${driveId()}/table-cards?${query}`;
      /** @type {DriveTableCards} */
      const view = await ask(path, undefined, { token, timeoutMs: TIMEOUT_MS });
      if (mine !== asked) return;
      showDrive(view);
      const cards = view.cards.map((card) => tableCard(view, card, at));
      layOut(cards, 2);
      awaitCards(false);
    } catch (error) {
      const { status, message } = asApiError(error);
      if (mine !== asked) return;
      if (status === 401 || status === 403) return showNoKey();
      showErrorBanner(message);
      asked = "";
      later(LAPTOP_POLL_MS, () => draw(token, poller));
    }
  }

  async function connect() {
    let token;
    try {
      token = await findOrganiserKey(driveId());
    } catch (error) {
      showErrorBanner(asApiError(error).message);
      return void later(LAPTOP_POLL_MS, connect);
    }
    // A browser prints the page's address at the foot of each sheet.
    replaceState(null, address(currentPath()));
    if (token === null) return showNoKey();
    /** @type {() => unknown} */
    const update = () => draw(token, poller);
    const poller = new DrivePoller("/tables/1", update, signal);
    /** @param {string | null} reached */
    const onAddress = (reached) => {
      origin = reached;
      update();
    };
    if (isPrerendered()) onAddress(null);
    else new NetworkPanel(onAddress, () => find("#phones-heading").focus());
    find("#choices").addEventListener("input", update);
  }

  setUpPrintButton();
  connect();
}

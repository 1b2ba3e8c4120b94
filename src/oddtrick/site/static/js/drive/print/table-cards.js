/** The table cards, with QR codes only if phones could follow them. */

import { enable, find } from "../../lib/dom.js";
import { NetworkPanel } from "../../table/lobby/network.js";
import { asApiError, ask, showTrouble } from "../../transport/api.js";
import { organisersKey } from "../keys.js";
import { driveId, LAPTOP_MS, LiveDrive } from "../live.js";
import { layOut, showDrive } from "./paper.js";
import { tableCard } from "./table-card.js";

/** @import {Heading} from "../types.js" */
/** @import {TableCards} from "./types.js" */

/** Drawing 110 codes takes an old laptop several seconds. */
const PATIENCE_MS = 30_000;

/** @type {HTMLSelectElement} */
const spare = find("#spare");
/** @type {HTMLInputElement} */
const withCodes = find("#with-codes");

/** @type {Heading | null} */
let drive = null;
/** @type {string | null | undefined} null if phones cannot reach the server */
let origin;
/** All that the cards last asked for depend on. */
let asked = "";

/** @param {string} token */
async function draw(token) {
  if (!drive || origin === undefined) return;
  showPhones(drive, origin);
  const at = (withCodes.checked && origin) || "";
  const query = new URLSearchParams({ at, spare: spare.value });
  const { settings, table_count, discarded, keys_version } = drive;
  const mine = JSON.stringify([String(query), settings, table_count, discarded, keys_version]);
  if (mine === asked) return;
  asked = mine;
  awaitCards(true);
  try {
    const path = `drives/${driveId()}/table-cards?${query}`;
    /** @type {TableCards} */
    const view = await ask(path, undefined, { token, patienceMs: PATIENCE_MS });
    if (mine !== asked) return;
    showDrive(view);
    layOut(
      view.cards.map((card) => tableCard(view, card, at)),
      2,
    );
    awaitCards(false);
  } catch (error) {
    const { status, message } = asApiError(error);
    if (mine !== asked) return;
    if (status === 401 || status === 403) return turnAway();
    showTrouble(message);
    asked = "";
    setTimeout(() => draw(token), LAPTOP_MS);
  }
}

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
 * @param {Heading} drive
 * @param {string | null} origin
 */
function showPhones({ settings }, origin) {
  find("#phones").hidden = settings.paper;
  find("#no-codes").hidden = origin !== null;
  find("#codes").hidden = origin === null;
  find("#origin").textContent = origin;
  find("#local").hidden = !/^http:\/\/([\d.]+|\[.*\]|.*\.local)(:\d+)?$/.test(origin ?? "");
}

function turnAway() {
  find("#no-key").hidden = false;
  find("#waiting").hidden = find("#choices").hidden = true;
}

async function start() {
  let token;
  try {
    token = await organisersKey(driveId());
  } catch (error) {
    showTrouble(asApiError(error).message);
    return void setTimeout(start, LAPTOP_MS);
  }
  // A browser prints the page's address at the foot of each sheet.
  history.replaceState(null, "", location.pathname);
  if (token === null) return turnAway();
  const redraw = () => draw(token);
  new LiveDrive("/tables/1", (view) => {
    drive = view;
    redraw();
  });
  new NetworkPanel(
    (address) => {
      origin = address;
      redraw();
    },
    () => find("#phones-heading").focus(),
  );
  find("#choices").addEventListener("input", redraw);
}

start();

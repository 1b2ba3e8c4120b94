/** The QR code of the players' page, shown only while phones have an address to reach. */

import { find, write } from "../../lib/dom.js";
import { asApiError, ask } from "../../transport/api.js";
import { driveId } from "../live.js";

/** @import {Network} from "../../table/lobby/network.js" */

/** Phones may be let in, or the Wi-Fi changed, at any time in the evening. */
const LOOK_MS = 5000;

const figure = find("#code");
/** @type {HTMLImageElement} */
const image = find("img", figure);

export function keepCode() {
  image.addEventListener("load", () => {
    figure.hidden = false;
  });
  image.addEventListener("error", hide);
  look();
}

async function look() {
  try {
    /** @type {Network} */
    const { addresses } = await ask("network");
    const origin = addresses.find(({ doubtful }) => !doubtful)?.origin;
    if (origin) show(origin);
    else hide();
  } catch (error) {
    asApiError(error);
    hide();
  }
  setTimeout(look, LOOK_MS);
}

/** @param {string} origin */
function show(origin) {
  const source = `/d/${driveId()}/qr.svg?${new URLSearchParams({ at: origin })}`;
  if (image.getAttribute("src") !== source) image.src = source;
  const first = origin.startsWith("https:") ? "Scan" : "Join our Wi\u2011Fi, and scan";
  write("#code figcaption", `${first} to follow on your phone`);
}

function hide() {
  figure.hidden = true;
  image.removeAttribute("src");
}

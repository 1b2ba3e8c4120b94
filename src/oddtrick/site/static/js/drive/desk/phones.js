/** The players' link and its QR code, the private link, and replacing a key. */

import { address } from "../../lib/addresses.js";
import { find, redraw } from "../../lib/dom.js";
import { copyFrom } from "../../lib/export.js";
import { NetworkPanel } from "../../table/lobby/network.js";
import { asApiError } from "../../transport/api.js";
import { parseSvg } from "../format.js";
import { say, show, whenPressed } from "./controls.js";

/** @import {DeskPage} from "./desk.js" */

/**
 * @param {DeskPage} page
 * @param {() => void} onNewKey
 */
export function setUpPhones(page, onNewKey) {
  /** @type {HTMLInputElement[]} */
  const [players, secret] = [find("#players-link"), find("#private-link")];
  /** @type {HTMLSelectElement} */
  const keyToReplace = find("#key-to-replace");
  /** @type {string | null} by which phones reach the server */
  let origin = null;

  function drawLinks() {
    const drive = page.key;
    const url = origin + address(`/d/${drive.id}`);
    const at = `?at=${encodeURIComponent(origin ?? "")}`;
    const link = `${url}/desk#key=${drive.token}`;
    show({ "#ways-in": Boolean(origin), "#private": Boolean(origin), "#private-shut": !origin });
    if (!origin || secret.value === link) return;
    players.value = url;
    secret.value = link;
    find("#qr").setAttribute("src", address(`/d/${drive.id}/qr.svg${at}`));
    find("#private-code").replaceChildren();
    page.read(`/desk-code${at}`).then(
      ({ code }) => secret.value === link && find("#private-code").replaceChildren(parseSvg(code)),
      (error) => {
        asApiError(error);
        secret.value = ""; // so that the next look at the network tries again
      },
    );
  }

  let watching = false;
  page.onPanel("room", ({ settings, table_count: count, purpose }) => {
    show({ "#codes-first": !settings.paper, "#replacing": purpose !== "trial" });
    // Spare cards, and those of tables that have closed, have codes too.
    const spare = Number(keyToReplace.dataset.spare);
    const tables = settings.paper ? 0 : Math.min(count + spare, Number(keyToReplace.dataset.most));
    const keys = ["organiser", ...Array.from({ length: tables }, (_, at) => String(at + 1))];
    redraw(keyToReplace, keys, (key) =>
      key === "organiser"
        ? new Option("The organiser's link", key)
        : new Option(`Table ${key}'s code`, key),
    );
    if (watching) return;
    watching = true;
    drawLinks();
    /** @param {string | null} reached */
    const onAddress = (reached) => {
      origin = reached;
      drawLinks();
    };
    new NetworkPanel(onAddress, () => find("#phones-title").focus());
  });

  whenPressed("#replace-key", async (pressed) => {
    const key = Number(keyToReplace.value) || "organiser";
    if (!(await page.attempt(pressed, () => page.replaceKey(key)))) return;
    drawLinks();
    onNewKey();
    say(
      key === "organiser"
        ? "The old organiser's link has stopped working. Give any other device the new one."
        : `Table ${key}'s old code has stopped working. Print its table card again.`,
    );
  });

  // A player may be looking on, to scan the other code.
  page.onOpen("room", { prepare: () => find("#other-device").removeAttribute("open") });

  whenPressed("[data-copies]", async ({ dataset }) => {
    const copied = await copyFrom(find(`#${dataset.copies}`));
    say(copied ? "The link has been copied." : "The link is selected: copy it from the box.");
  });
}

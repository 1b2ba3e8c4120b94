/** The players' link and its QR code, and the private link that carries the key. */

import { copyFrom } from "../../clipboard.js";
import { find } from "../../dom.js";
import { NetworkPanel } from "../../lobby/network.js";
import { asRefusal } from "../../server.js";
import { drawn } from "../codes.js";
import { addressWithKey } from "../keys.js";
import { read, say, show, whenPressed } from "./desk.js";
import { onPanel, whenOpened } from "./panels.js";

/** @param {{id: string, token: string}} drive */
export function offerLinks(drive) {
  /** @type {HTMLInputElement[]} */
  const [players, secret] = [find("#players-link"), find("#private-link")];

  /** @param {string | null} origin */
  function showAddress(origin) {
    show({ "#ways-in": Boolean(origin), "#private": Boolean(origin), "#private-shut": !origin });
    const address = `${origin}/d/${drive.id}`;
    if (!origin || players.value === address) return;
    players.value = address;
    secret.value = `${address}/desk#key=${drive.token}`;
    const at = `?at=${encodeURIComponent(origin)}`;
    find("#qr").setAttribute("src", `/d/${drive.id}/qr.svg${at}`);
    find("#private-code").replaceChildren();
    read(`/desk-code${at}`).then(
      ({ code }) => players.value === address && find("#private-code").replaceChildren(drawn(code)),
      (error) => {
        asRefusal(error);
        players.value = ""; // so that the next look at the network tries again
      },
    );
  }

  let watching = false;
  onPanel("room", ({ settings }) => {
    show({ "#codes-first": !settings.paper });
    if (!watching) new NetworkPanel(showAddress, () => find("#phones-title").focus());
    watching = true;
  });
  find("#table-cards").setAttribute("href", addressWithKey(drive, "print/table-cards"));
}

// A player may be looking on, to scan the other code.
whenOpened("room", { prepare: () => find("#other-device").removeAttribute("open") });

whenPressed("[data-copies]", async ({ dataset }) => {
  const copied = await copyFrom(find(`#${dataset.copies}`));
  say(copied ? "The link has been copied." : "The link is selected: copy it from the box.");
});

// A window, and not a tab, so that it can be dragged to the projector while the desk stays put.
find("#open-display").addEventListener("click", (event) => {
  const address = find("#open-display").getAttribute("href") ?? "";
  if (window.open(address, address, "popup,width=1024,height=640")) event.preventDefault();
});

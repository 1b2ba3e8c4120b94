/** The three ways to pass a table on: its link, its QR code, and its code to read aloud. */

import { address } from "../../lib/addresses.js";
import { find, onPress } from "../../lib/dom.js";
import { copyFrom } from "../../lib/export.js";
import { invitationQuery } from "../credentials.js";
import { NetworkPanel } from "./network.js";

/** @import {Participants} from "../../transport/types.js" */

/**
 * Returns the function that draws it.
 */
export function createSharing() {
  const title = find("#sharing-title");
  /** @type {HTMLInputElement} */
  const link = find("#link");
  const copied = find("#copied");

  /** @type {NetworkPanel | undefined} */
  let network;
  /** @type {string | null} */
  let origin = null;
  /** @type {string | null | undefined} the invitation's key, once it is known */
  let key;

  /** @param {string | null} chosen */
  function showAddress(chosen) {
    origin = chosen;
    find("#ways-in").hidden = !origin;
    const url = `${origin}${location.pathname}${invitationQuery(key)}`;
    if (!origin || link.value === url) return;
    link.value = url;
    copied.textContent = "";
    const query = new URLSearchParams({ at: origin, ...(key && { invitation: key }) });
    find("#qr").setAttribute("src", `${location.pathname}/qr.svg?${query}`);
    find("#join-at").textContent = `${origin.replace("https://", "")}${address("/join")}`;
  }

  /** @param {Participants} participants */
  function draw({ seat, code, invitation, waiting }) {
    if (invitation !== key) {
      key = invitation;
      find("#replaced").textContent = key
        ? "A guest was removed, so this link and code are new. Earlier ones let nobody in."
        : "";
      showAddress(origin);
    }
    find("#sharing").hidden = !seat;
    if (seat && !network) network = new NetworkPanel(showAddress, () => title.focus());
    title.textContent = waiting ? "Invite your friends" : "Invite others to watch";
    find("#read-aloud").hidden = !code;
    find("#code").textContent = code?.replace(/\d{4}(?=\d)/g, "$& ") ?? "";
  }

  onPress(find("#copy"), async () => {
    copied.textContent = (await copyFrom(link))
      ? "Copied. Paste it into a message."
      : "The link is selected: copy it from the box.";
  });
  find("#send").hidden = !("share" in navigator);
  // It fails when the player thinks better of it.
  onPress(find("#send"), () => navigator.share({ url: link.value }).catch(() => {}));
  return draw;
}

/** The drive beyond the desk: on the projector, on paper, in a file, and with a server on phones. */

import { address, isPrerendered } from "../../lib/addresses.js";
import { find } from "../../lib/dom.js";
import { downloadFile } from "../../transport/api.js";
import { pathWithKey } from "../keys.js";
import { say, show, whenPressed } from "./controls.js";
import { setUpPhones } from "./phones.js";

/** @import {DeskPage} from "./desk.js" */

/** @param {DeskPage} page */
export function setUpSharing(page) {
  function drawLink() {
    find("#table-cards").setAttribute("href", address(pathWithKey(page.key, "print/table-cards")));
  }

  drawLink();
  page.onView(({ purpose, discarded }) => {
    const canSave = purpose !== "trial" && !discarded;
    show({ "#save-drive": canSave, "#about-saving": canSave });
  });
  if (!isPrerendered()) setUpPhones(page, drawLink);

  whenPressed("#save-drive", async (pressed) => {
    const { id, token } = page.key;
    const save = () => page.afterChanges(() => downloadFile(`drives/${id}/file`, token));
    const name = await page.attempt(pressed, save);
    if (name) say(`Look for ${name} among your downloads. It holds the drive as it is now.`);
  });

  // A window, and not a tab, so that it can be dragged to the projector while the desk stays put.
  find("#open-display").addEventListener("click", (event) => {
    const href = find("#open-display").getAttribute("href") ?? "";
    if (window.open(href, href, "popup,width=1024,height=640")) event.preventDefault();
  });
}

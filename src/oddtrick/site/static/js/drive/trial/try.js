/** The page that starts a trial drive, or leads back to one. */

import { find } from "../../lib/dom.js";
import { tableAddress } from "../../table/credentials.js";
import { asApiError, ask } from "../../transport/api.js";
import { keepKey, keptKeys } from "../keys.js";
import { askOnce } from "../resending.js";
import { onStart } from "./start-form.js";

/** The browser may hold the keys to years of real drives as well. */
const KEYS_TRIED = 5;

/** @type {HTMLFormElement} */
const form = find("#start");

function describeChoice() {
  const chosen = new FormData(form);
  find("#chosen").textContent = `${chosen.get("hands")} hands, at ${chosen.get("tables")} tables`;
}

async function offerUnfinished() {
  for (const id of Object.keys(keptKeys()).slice(-KEYS_TRIED).reverse()) {
    const drive = await ask(`drives/${id}/tables/1`).catch((error) => void asApiError(error));
    if (drive?.purpose !== "trial" || drive.finished || drive.discarded) continue;
    const textContent = `Carry on from hand ${drive.hand} of ${drive.hands}`;
    Object.assign(find("#unfinished a"), { href: `/d/${id}/trial`, textContent });
    find("#unfinished").hidden = false;
    return;
  }
  find("#unfinished").hidden = true;
}

onStart(async ({ hands, tables, ...chosen }) => {
  const order = { ...chosen, hands: Number(hands), tables: Number(tables) };
  const { id, token } = await askOnce("trials", order);
  keepKey(id, token);
  const { my_table } = await ask(`drives/${id}/trial`, {}, { token });
  return tableAddress({ id: my_table.id, token });
});
form.addEventListener("change", describeChoice);
addEventListener("pageshow", () => {
  describeChoice();
  offerUnfinished();
});

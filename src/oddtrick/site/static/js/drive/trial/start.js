/** The two pages whose one press starts a drive: a trial, or a rehearsal. */

import { address } from "../../lib/addresses.js";
import { find } from "../../lib/dom.js";
import { goTo } from "../../lib/navigation.js";
import { goToTable } from "../../table/credentials.js";
import { asApiError, ask } from "../../transport/api.js";
import { pathWithKey, savedKeys, saveKey } from "../keys.js";
import { Resender } from "../resending.js";

/** The browser may hold the keys to years of real drives as well. */
const KEYS_TRIED = 5;

/** @param {HTMLElement} offer */
async function offerUnfinished(offer) {
  for (const id of Object.keys(savedKeys()).slice(-KEYS_TRIED).reverse()) {
    const drive = await ask(`drives/${id}/tables/1`).catch((error) => void asApiError(error));
    if (drive?.purpose !== "trial" || drive.finished || drive.discarded) continue;
    const textContent = `Carry on from hand ${drive.hand} of ${drive.hands}`;
    Object.assign(find("a", offer), { href: address(`/d/${id}/trial`), textContent });
    offer.hidden = false;
    return;
  }
  offer.hidden = true;
}

/**
 * @param {FormData} chosen
 * @param {Resender} resender
 */
async function startRehearsal(chosen, resender) {
  const request = { movement: chosen.get("movement"), paper: chosen.get("scoring") === "paper" };
  goTo(pathWithKey(await resender.post("demonstrations", request)));
}

/**
 * @param {FormData} chosen
 * @param {Resender} resender
 */
async function startTrial(chosen, resender) {
  const [hands, tables] = [Number(chosen.get("hands")), Number(chosen.get("tables"))];
  const request = { level: chosen.get("level"), movement: chosen.get("movement"), hands, tables };
  const { id, token } = await resender.post("trials", request);
  saveKey(id, token);
  const { my_table } = await ask(`drives/${id}/trial`, {}, { token });
  goToTable({ id: my_table.id, token });
}

/** @param {AbortSignal} signal */
export function start(signal) {
  /** @type {HTMLFormElement} */
  const form = find("#start");
  const isTrial = form.elements.namedItem("level") !== null;
  const resender = new Resender();
  let starting = false;

  function describeChoice() {
    const chosen = new FormData(form);
    find("#chosen").textContent = `${chosen.get("hands")} hands, at ${chosen.get("tables")} tables`;
  }

  function reset() {
    starting = false;
    if (!isTrial) return;
    describeChoice();
    offerUnfinished(find("#unfinished"));
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (starting) return;
    starting = true;
    try {
      await (isTrial ? startTrial : startRehearsal)(new FormData(form), resender);
    } catch (error) {
      starting = false;
      find("#refusal").textContent = asApiError(error).message;
    }
  });
  if (isTrial) form.addEventListener("change", describeChoice);
  // Back can bring the page out of memory, just as it was left.
  addEventListener("pageshow", reset, { signal });
  reset();
}

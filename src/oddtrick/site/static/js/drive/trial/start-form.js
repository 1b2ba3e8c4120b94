/** A form whose one press starts a drive, and goes to it. */

import { find } from "../../lib/dom.js";
import { asApiError } from "../../transport/api.js";

/** @param {(chosen: Record<string, string>) => Promise<string>} start gives the address to go to */
export function onStart(start) {
  /** @type {HTMLFormElement} */
  const form = find("#start");
  let starting = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (starting) return;
    starting = true;
    const chosen = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
    try {
      location.assign(await start(Object.fromEntries(chosen)));
    } catch (error) {
      starting = false;
      find("#refusal").textContent = asApiError(error).message;
    }
  });
  // Back can bring the page out of memory, just as it was left.
  addEventListener("pageshow", () => {
    starting = false;
  });
}

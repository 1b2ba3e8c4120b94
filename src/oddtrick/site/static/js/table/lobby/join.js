/** The page on which a table's code is typed. */

import { find } from "../../lib/dom.js";
import { asApiError, ask } from "../../transport/api.js";
import { queryFor } from "./invitation-key.js";

/** @type {HTMLFormElement} */
const form = find("#join");
/** @type {HTMLInputElement} */
const code = find("#code");

/** @param {string} sentence */
function refuse(sentence) {
  find("#refusal").textContent = sentence;
  code.ariaInvalid = String(Boolean(sentence));
}

code.addEventListener("input", () => refuse(""));
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  refuse("");
  try {
    const { id, invitation } = await ask("codes", { code: code.value });
    location.assign(`/t/${id}${queryFor(invitation)}`);
  } catch (error) {
    refuse(asApiError(error).message);
    code.focus();
  }
  form.ariaBusy = null;
});

/** The page on which a table's code is typed. */

import { find } from "../lib/dom.js";
import { goTo } from "../lib/navigation.js";
import { invitationQuery } from "../table/credentials.js";
import { asApiError, ask } from "../transport/api.js";

export function start() {
  /** @type {HTMLFormElement} */
  const form = find("#join");
  /** @type {HTMLInputElement} */
  const code = find("#code");

  /** @param {string} sentence */
  function showError(sentence) {
    find("#refusal").textContent = sentence;
    code.ariaInvalid = String(Boolean(sentence));
  }

  code.addEventListener("input", () => showError(""));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    showError("");
    try {
      const { id, invitation } = await ask("codes", { code: code.value });
      goTo(`/t/${id}${invitationQuery(invitation)}`);
    } catch (error) {
      showError(asApiError(error).message);
      code.focus();
    }
    form.ariaBusy = null;
  });
}

/**
 * Says so when a page's scripts do not all arrive, as on a weak signal. One missing module stops
 * them all and the browser does not ask again, so this one imports nothing.
 */

const notice = /** @type {HTMLElement} */ (document.querySelector("#load-fault"));

addEventListener(
  "error",
  ({ target }) => {
    if (target instanceof HTMLScriptElement) notice.hidden = false;
  },
  { capture: true },
);
notice.querySelector("button")?.addEventListener("click", () => location.reload());

/** A browser cannot point to a wrong value that is folded away, and then submits nothing, silently. */

addEventListener(
  "invalid",
  ({ target }) => {
    for (const fold of document.querySelectorAll("details")) {
      fold.open ||= fold.contains(/** @type {Node} */ (target));
    }
  },
  { capture: true },
);

/** The page shows one of its sections at a time. */

import { find, findAll } from "../../lib/dom.js";
import { pushState, replaceState } from "../../lib/history.js";
import { asApiError } from "../../transport/api.js";

/** @param {HTMLElement} view */
export function showView(view) {
  if (!view.hidden) return;
  const views = findAll("main > section");
  const arriving = views.every(({ hidden }) => hidden);
  for (const other of views) other.hidden = other !== view;
  if (arriving) return;
  scrollTo(0, 0);
  find("h1", view).focus({ preventScroll: true });
}

/**
 * Go to another view, as a link would, with what a reload should find there.
 * @param {string} hash
 * @param {object | null} [state]
 * @param {boolean} [instead] of this view, which Back then passes over
 */
export function goToView(hash, state = null, instead = false) {
  (instead ? replaceState : pushState)(state, `#${hash}`);
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * Say why something was refused. It may quote a file, so it is only ever text.
 * @param {HTMLElement} view
 * @param {string} sentence
 */
export function showError(view, sentence) {
  const line = find(".refusal", view);
  line.textContent = sentence;
  if (sentence) line.scrollIntoView({ block: "nearest" });
}

/**
 * The answer to a request, or null once the view has said why there is none.
 * @template T
 * @param {HTMLElement} view
 * @param {Promise<T>} request
 */
export async function answerOrError(view, request) {
  showError(view, "");
  try {
    return await request;
  } catch (error) {
    const failure = asApiError(error);
    if (!failure.retryable) showError(view, failure.message);
    return null;
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export const fieldOf = (form, name) =>
  /** @type {HTMLSelectElement | RadioNodeList} */ (form.elements.namedItem(name));

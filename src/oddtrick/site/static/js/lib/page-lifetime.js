/**
 * On a static host the document outlives its pages. A page that is left stops dead, as if it had
 * been unloaded: its signal ends its listeners, and nothing that it waits for here ever comes.
 * So code after an `await` need not ask whether its page is still there.
 */

let page = new AbortController();

/** Returns the new page's signal. */
export function beginPage() {
  page = new AbortController();
  return page.signal;
}

export const endPage = () => page.abort();

export const pageHasEnded = () => page.signal.aborted;

/**
 * `setTimeout`, unless the page is left first.
 * @param {number} ms
 * @param {() => unknown} job
 */
export function later(ms, job) {
  const { signal } = page;
  return setTimeout(() => signal.aborted || job(), ms);
}

/**
 * @param {number} ms
 * @returns {Promise<void>}
 */
export const sleep = (ms) => new Promise((resolve) => later(ms, resolve));

/**
 * Settles as `promise` does, or never if the page is left first.
 * @template T
 * @param {Promise<T>} promise
 */
export function unlessLeft(promise) {
  const { signal } = page;
  return promise.finally(() => signal.aborted && new Promise(() => {}));
}

/**
 * Call `listener` whenever the element's size changes, except by its page being taken away.
 * @param {Element} element
 * @param {(size: ResizeObserverEntry) => void} listener
 */
export function onResize(element, listener) {
  const observer = new ResizeObserver(([size]) => listener(size));
  observer.observe(element);
  page.signal.addEventListener("abort", () => observer.disconnect());
  return observer;
}

/** Small helpers for the DOM. Text is only ever added as text. */

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [root]
 * @returns {T}
 */
export function find(selector, root = document) {
  const found = root.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [root]
 * @returns {T[]}
 */
export function findAll(selector, root = document) {
  return /** @type {T[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string>} [attributes]
 * @param {...(Node | string | null | false)} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter((child) => child !== null && child !== false));
  return element;
}

/**
 * For screen readers alone.
 * @param {string} text
 */
export const unseen = (text) => make("span", { class: "unseen" }, text);

/**
 * Setting the same text again would have it laid out afresh, and read out again.
 * @param {Element | string} target or its selector
 * @param {string} text
 */
export function write(target, text) {
  const element = typeof target === "string" ? find(target) : target;
  if (element.textContent !== text) element.textContent = text;
}

/** @type {WeakMap<Element, string>} what each child that `redraw` made was drawn from */
const drawnFrom = new WeakMap();

/**
 * Give `parent` a child for each item, keeping those whose item is unchanged. Cards are dear to
 * draw, and most stay as they are from one move to the next.
 * @template T
 * @param {Element} parent
 * @param {T[]} items
 * @param {(item: T) => Element} draw
 */
export function redraw(parent, items, draw) {
  items.forEach((item, place) => {
    const [old, key] = [parent.children[place], JSON.stringify(item)];
    if (old && drawnFrom.get(old) === key) return;
    const child = draw(item);
    drawnFrom.set(child, key);
    if (old) old.replaceWith(child);
    else parent.append(child);
  });
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
}

/**
 * Unlike `disabled`, this lets a button keep the focus.
 * @param {HTMLElement} button
 * @param {boolean} enabled
 */
export function enable(button, enabled) {
  button.setAttribute("aria-disabled", String(!enabled));
}

/**
 * A double click, or a key held down, counts as one press.
 * @param {HTMLElement} button
 * @param {() => unknown} action
 */
export function onPress(button, action) {
  button.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  button.addEventListener("click", (event) => {
    if (event.detail < 2 && button.getAttribute("aria-disabled") !== "true") action();
  });
}

/**
 * Where an arrow key, Home or End moves to in a row, or undefined for any other key.
 * @template T
 * @param {KeyboardEvent} event
 * @param {T[]} row
 * @param {T} current
 */
export function movedTo(event, row, current) {
  if (event.altKey || event.ctrlKey || event.metaKey) return undefined;
  const at = row.indexOf(current);
  const place = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  if (place === undefined) return undefined;
  event.preventDefault();
  return row.at(place % row.length);
}

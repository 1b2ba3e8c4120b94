/**
 * Shows panels a screenful at a time. The browser flows each panel's rows into columns, and
 * those that run off to the right are its later pages.
 */

import { find, make, redraw } from "../../lib/dom.js";
import { later, onResize } from "../../lib/page-lifetime.js";

/**
 * @template [T=any]
 * @typedef {{kind: string, title: string, rows: T[], draw: (row: T) => Element}} Panel
 */

const PAGE_MS = 8000;
/** A panel takes the largest of these at which it needs no second page, or else the least. */
const SIZES = ["least", "small", "medium", "large", "huge"];

export class Pager {
  held = false;
  /** @type {{section: HTMLElement, page: number, of: number}[]} */
  #pages = [];
  #at = 0;
  #contents = "";
  #timeout = 0;
  #box;
  #onPages;

  /**
   * @param {HTMLElement} box
   * @param {(count: number) => void} [onPages]
   */
  constructor(box, onPages) {
    this.#box = box;
    this.#onPages = onPages;
    onResize(box, () => this.#measure());
  }

  /**
   * @param {Panel[]} panels
   * @param {number} hand a new one starts from the first page; any other news keeps the place
   */
  show(panels, hand) {
    const kinds = panels.map(({ kind }) => kind);
    redraw(this.#box, kinds, emptyPanel);
    panels.forEach(({ title, rows, draw }, place) => {
      find("h2", this.#box.children[place]).textContent = title;
      redraw(find(".rows", this.#box.children[place]), rows, draw);
    });
    const contents = `${hand} ${kinds}`;
    if (contents !== this.#contents) {
      [this.#contents, this.#at, this.held] = [contents, 0, false];
      this.#wait();
    }
    this.#measure();
  }

  /** @param {number} by */
  turn(by) {
    this.#at = (this.#at + by + this.#pages.length) % this.#pages.length || 0;
    this.#place();
    this.#wait();
  }

  #wait() {
    clearTimeout(this.#timeout);
    this.#timeout = later(PAGE_MS, () => this.turn(this.held ? 0 : 1));
  }

  #measure() {
    this.#pages = this.#sections().flatMap((section) => {
      const of = fitText(section);
      return Array.from({ length: of }, (_, page) => ({ section, page, of }));
    });
    if (this.#at >= this.#pages.length) this.#at = 0;
    this.#place();
    this.#onPages?.(this.#pages.length);
  }

  #place() {
    if (!this.#pages.length) return;
    const { section, page, of } = this.#pages[this.#at];
    for (const other of this.#sections()) other.classList.toggle("shown", other === section);
    section.style.setProperty("--page-number", String(page));
    find(".folio", section).textContent = of > 1 ? `Page ${page + 1} of ${of}` : "";
  }

  #sections() {
    return /** @type {HTMLElement[]} */ ([...this.#box.children]);
  }
}

/** @param {string} kind */
function emptyPanel(kind) {
  const top = make("div", { class: "top" }, make("h2"), make("p", { class: "folio" }));
  const rows = make("div", { class: "window" }, make("div", { class: "rows" }));
  return make("section", { "data-kind": kind }, top, rows);
}

/**
 * Size a panel's type, and return how many pages it then has.
 * @param {HTMLElement} section
 */
function fitText(section) {
  const rows = find(".rows", section);
  // From the least, so that a long list is laid out only once.
  const tooLarge = SIZES.findIndex((size) => {
    section.dataset.size = size;
    return pagesOf(rows) > 1 || rows.scrollHeight > rows.clientHeight + 1;
  });
  if (tooLarge > 0) section.dataset.size = SIZES[tooLarge - 1];
  if (pagesOf(rows) === 2) {
    // Slightly smaller type is better than a few names alone on a second page.
    section.dataset.size = "squeezed";
    if (pagesOf(rows) > 1) section.dataset.size = SIZES[0];
  }
  return pagesOf(rows);
}

/** @param {HTMLElement} rows */
function pagesOf(rows) {
  const gap = Number.parseFloat(getComputedStyle(rows).columnGap);
  // A column is far wider than the gap, which so absorbs any rounding.
  return Math.ceil(rows.scrollWidth / (rows.clientWidth + gap)) || 1;
}

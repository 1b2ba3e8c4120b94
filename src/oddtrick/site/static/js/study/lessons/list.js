/** The list of lessons: a tick for each one finished, and the next one offered. */

import { address } from "../../lib/addresses.js";
import { cardFace } from "../../lib/card-face.js";
import { find, findAll, make } from "../../lib/dom.js";
import { keepBox } from "../progress/keep-box.js";
import { progressStore } from "../progress/store.js";
import { marked } from "../progress/totals.js";

/**
 * @param {HTMLElement} row
 * @param {number} number the lesson's
 * @param {boolean} begun whether any lesson is finished
 */
function offerNext(row, number, begun) {
  const upNext = find("#up-next");
  const wordsOf = (/** @type {string} */ part) => find(part, row).cloneNode(true).childNodes;
  find(".occasion", upNext).textContent = begun ? "Up next" : "New to whist? Start here";
  find("h2", upNext).replaceChildren(...wordsOf(".title"));
  find(".about", upNext).replaceChildren(...wordsOf("p"));
  find("a", upNext).textContent = `Start lesson ${number}`;
  find("a", upNext).setAttribute("href", address(`/lessons/${row.dataset.lesson}`));
}

function draw() {
  const rows = findAll("[data-lesson]");
  const finished = marked("lessons");
  const done = rows.filter((row) => finished.has(row.dataset.lesson ?? ""));
  for (const row of rows) {
    row.classList.toggle("finished", done.includes(row));
    find(".done", row).hidden = !done.includes(row);
  }
  const count = done.length ? `${done.length} of ${rows.length} finished` : "";
  find("#lessons-done").textContent = count;
  // Someone who began in the middle goes on from there, and comes back to the rest at the end.
  const waiting = rows.filter((row) => !done.includes(row));
  const furthest = rows.findLastIndex((row) => done.includes(row));
  const next = rows[furthest + 1] ?? waiting[0];
  find("#up-next").hidden = !next;
  if (next) offerNext(next, rows.indexOf(next) + 1, done.length > 0);
}

export function start() {
  progressStore().subscribe(draw);
  find("#keep").append(keepBox());
  find(".three-cards").append(
    ...["C7", "HQ", "SA"].map((card) => make("span", { class: "card" }, cardFace(card))),
  );
}

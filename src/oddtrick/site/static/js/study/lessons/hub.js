/** The list of lessons: a tick for each one finished, and the next one offered. */

import { cardFace } from "../../lib/card-face.js";
import { find, findAll, make } from "../../lib/dom.js";
import { keepBox, marked, onMarks } from "../progress/marks.js";

const rows = findAll("[data-lesson]");
const upNext = find("#up-next");

/**
 * @param {string} part
 * @param {Element} source
 */
function copyWords(part, source) {
  find(part, upNext).replaceChildren(...source.cloneNode(true).childNodes);
}

/**
 * @param {HTMLElement} row
 * @param {boolean} begun whether any lesson is finished
 */
function offer(row, begun) {
  find(".occasion", upNext).textContent = begun ? "Up next" : "New to whist? Start here";
  copyWords("h2", find(".title", row));
  copyWords(".about", find("p", row));
  find("a", upNext).textContent = `Start lesson ${rows.indexOf(row) + 1}`;
  find("a", upNext).setAttribute("href", `/lessons/${row.dataset.lesson}`);
}

onMarks(() => {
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
  upNext.hidden = !next;
  if (next) offer(next, done.length > 0);
});

find("#keep").append(keepBox());
find(".three-cards").append(
  ...["C7", "HQ", "SA"].map((card) => make("span", { class: "card" }, cardFace(card))),
);

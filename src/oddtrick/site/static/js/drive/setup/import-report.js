/** What was left out of the last list, and the guesses made about it, which can be put right. */

import { find, findAll, make, onPress } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { bdi } from "../format.js";
import { draftPlayer } from "./draft.js";

/** @import {LeftOutDetail, NameList, NameListReading, SkippedLine} from "../../transport/types.js" */
/** @import {Draft} from "./draft.js" */

/**
 * @typedef {NameListReading["query"]} Choices
 * @typedef {NameList & {choices: Choices}} SettledList with the choices that gave it
 */

const ROLES = {
  name: "Names",
  title: "Titles, such as Mrs",
  first: "First names",
  last: "Surnames",
  partner: "Partners",
  category: "Prize categories",
  ignore: "Leave it out",
};
const FEW = 5;

export function hideReading() {
  find("#reading").hidden = true;
}

/**
 * @param {Draft} draft
 * @param {SettledList} reading
 * @param {(choices: Choices) => void} readAgain
 */
export function showReading(draft, reading, readAgain) {
  const panel = find("#reading");
  /** @type {HTMLSelectElement} */
  const encoding = find("#encoding select");
  const focused = document.activeElement?.id;
  showSkipped(draft, reading.skipped);
  showDetails(reading.details);
  const guesses = guessesIn(reading);
  find("#guesses").replaceChildren(...guesses);
  find("#encoding").hidden = !reading.encoding;
  if (reading.encoding) encoding.value = reading.encoding;
  /** @type {HTMLDetailsElement} */
  const misread = find("#misread");
  const wasOpen = misread.open && !panel.hidden;
  panel.hidden = false;
  misread.hidden = !guesses.length && !reading.encoding;
  misread.open = !reading.players.length || wasOpen;
  misread.onchange = ({ target }) => readAgain(choicesAfter(target, reading.choices));
  if (focused?.startsWith("guess-")) document.getElementById(focused)?.focus();
}

/** @param {LeftOutDetail[]} details a line for each column */
function showDetails(details) {
  const lines = [...new Set(details.map(({ heading }) => heading))].map((heading) => {
    const texts = details.filter((detail) => detail.heading === heading).map(({ text }) => text);
    const title = make("strong", {}, bdi(heading || "Beside the names"), ": ");
    return make("li", {}, title, bdi([...new Set(texts)].join("; ")));
  });
  const section = find("#details");
  section.hidden = !lines.length;
  // Words under no heading might be somebody; numbers cannot.
  const hasWords = details.some(({ heading, text }) => !heading && /^\P{N}+$/u.test(text));
  section.toggleAttribute("open", hasWords);
  find("ul", section).replaceChildren(...lines);
}

/**
 * @param {Draft} draft
 * @param {SkippedLine[]} skipped
 */
function showSkipped(draft, skipped) {
  /** @type {HTMLDetailsElement} */
  const details = find("#left-out");
  details.hidden = !skipped.length;
  details.open = skipped.length <= FEW && skipped.some(({ why }) => why !== "the headings");
  find("summary", details).textContent = `${counted(skipped.length, "line")} left out`;
  find("ul", details).replaceChildren(...skipped.map((line) => skippedLine(draft, line)));
}

/**
 * @param {Draft} draft
 * @param {SkippedLine} line
 */
function skippedLine(draft, { row, text, why }) {
  const label = `Add as a player: line ${row}`;
  const button = make("button", { type: "button", "aria-label": label }, "Add as a player");
  const words = make("span", {}, `Line ${row}, “`, bdi(text), `”: ${why}.`);
  onPress(button, () => {
    button.hidden = true;
    draft.setPlayers([...draft.players, draftPlayer({ name: text })], `Added ${text}.`, () => {
      button.hidden = false;
    });
    find("#left-out summary").focus();
  });
  return make("li", {}, words, button);
}

/** @param {NameList} reading */
function guessesIn({ sheets, sheet, columns, split, turn }) {
  const titles = Object.fromEntries(sheets.map((title, place) => [place + 1, title]));
  const isPlain = columns.length === 1 && columns[0].role === "name";
  return [
    sheets.length > 1 && menu("sheet", "The sheet to read", titles, String(sheet)),
    ...(isPlain ? [] : columns).map(({ heading, examples, role }, place) => {
      const label = `${heading || `Column ${place + 1}`} (${examples.join("; ")})`;
      return menu(`column-${place}`, label, ROLES, role);
    }),
    split && tick("split", `“${split.example}” is two players`, split.chosen),
    turn && tick("turn", `“${turn.example}” has the surname first: turn it round`, turn.chosen),
  ].filter((guess) => guess instanceof HTMLElement);
}

/**
 * @param {string} id
 * @param {string} label
 * @param {Record<string, string>} options
 * @param {string} value
 */
function menu(id, label, options, value) {
  const select = make("select", { id: `guess-${id}` });
  select.append(...Object.entries(options).map(([key, text]) => new Option(text, key)));
  select.value = value;
  return make("label", { class: "field" }, bdi(label), select);
}

/**
 * @param {string} id
 * @param {string} label
 * @param {boolean} checked
 */
function tick(id, label, checked) {
  const box = make("input", { id: `guess-${id}`, type: "checkbox" });
  box.checked = checked;
  return make("label", { class: "check" }, box, bdi(label));
}

/**
 * Only what was changed is overruled. Another sheet is guessed afresh.
 * @param {EventTarget | null} changed
 * @param {Choices} before
 * @returns {Choices}
 */
function choicesAfter(changed, before) {
  const control = /** @type {HTMLInputElement} */ (changed);
  const name = control.id.replace("guess-", "");
  if (name === "sheet") return { sheet: control.value };
  if (name.startsWith("column")) {
    /** @type {HTMLSelectElement[]} */
    const columns = findAll("[id^=guess-column]");
    return { ...before, columns: columns.map(({ value }) => value).join() };
  }
  return { ...before, [name]: control.type === "checkbox" ? `${control.checked}` : control.value };
}

/** A chosen deal, and all that can be done with it. */

import { address } from "../../lib/addresses.js";
import { find, findAll, make, onPress } from "../../lib/dom.js";
import { download } from "../../lib/export.js";
import { replaceState } from "../../lib/history.js";
import { rich, spoken } from "../../lib/text.js";
import { asApiError, ask, whenFree } from "../../transport/api.js";
import { chips, drawCourse, drawDiagram } from "./diagram.js";
import { bytesOf } from "./open-file.js";
import { answerOrError, goToView, showView } from "./views.js";

/** @import {DealSheet, DiagramHand, ScoreCell, Solution} from "../../transport/types.js" */

/**
 * @typedef {object} Origin what the browser's history knows of a deal, beside its code
 * @property {string} [title] a file's own words, which like its notes are only ever text
 * @property {string[]} [notes]
 * @property {boolean} [faceUp] the player expects to see every hand
 * @property {string} [seat] the one that they chose
 */

/** @param {ScoreCell} gauge */
function gauge({ label, figures }) {
  const values = figures.map(([name, value]) =>
    make("span", {}, rich(`${name} `), make("b", {}, rich(value)), " "),
  );
  return make("div", {}, make("dt", {}, rich(label)), make("dd", {}, ...values));
}

/**
 * @param {DiagramHand} hand
 * @param {string} mine
 */
function seatChoice({ seat, name }, mine) {
  const input = make("input", { type: "radio", name: "seat", value: seat, "aria-label": name });
  input.checked = seat === mine;
  // Seven players' names would not fit across a phone.
  return make("label", {}, input, make("span", {}, name.replace("Player ", "")));
}

const mySeat = () => /** @type {HTMLInputElement} */ (find("#my-seat :checked")).value;

/**
 * Levels that came with the link describe the company of its own seat, and of no other.
 * @param {URLSearchParams} asked
 */
function seating(asked) {
  const seat = mySeat();
  const levels = [...asked].filter(([name]) => name === "partner" || name === "opponents");
  return { seat, levels: Object.fromEntries(seat === (asked.get("seat") ?? seat) ? levels : []) };
}

const HINDSIGHT =
  "With all hands open, and the best play by both sides. Nobody at the table could see this much.";

/** @param {Solution} solution */
function solutionTable({ moment, measure, note, rows }) {
  const head = ["Card", measure].map((label) => make("th", { scope: "col" }, rich(label)));
  const lines = rows.map(({ tricks, cards }, place) =>
    make(
      "tr",
      {},
      make("td", {}, chips(cards)),
      make("td", {}, place === 0 && rows.length > 1 && make("small", {}, "best "), String(tricks)),
    ),
  );
  return make(
    "table",
    {},
    make("caption", {}, make("b", {}, rich(moment)), " ", make("small", {}, rich(note))),
    make("thead", {}, make("tr", {}, ...head)),
    make("tbody", {}, ...lines),
  );
}

/** @param {Solution} solution */
function handsNow({ hands }) {
  if (hands.length === 0) return [];
  const diagram = make("div", { class: "diagram" });
  drawDiagram(diagram, hands);
  return [make("p", { class: "small" }, "The hands have changed since the deal:"), diagram];
}

/**
 * @param {HTMLElement} place where the answer goes; it is not wanted once this has left the page
 * @param {string} deal
 */
async function solve(place, deal) {
  const say = (/** @type {string} */ text) => place.replaceChildren(make("p", {}, rich(text)));
  const request = () => ask("deals/solution", { deal });
  try {
    say("Solving…");
    const solution = await whenFree(request, say, () => place.checkVisibility());
    if (solution) place.replaceChildren(solutionTable(solution), ...handsNow(solution));
  } catch (error) {
    say(asApiError(error).message);
  }
}

/**
 * @param {HTMLElement} root
 * @param {DealSheet["solvable"]} solvable
 */
async function drawSolutions(root, { first, last, why_not }) {
  const preface = make("p", { class: "small" }, rich(why_not ?? HINDSIGHT));
  root.replaceChildren(preface);
  for (const deal of [first, last]) {
    if (deal && preface.isConnected) await solve(root.appendChild(make("div")), deal);
  }
  root.scrollIntoView({ block: "nearest" });
}

export function createSheetView() {
  const view = find("#sheet");
  const heading = find("h1", view);
  const saved = find("#saved");
  /** @type {HTMLSelectElement} */
  const whichDeal = find("#which-deal select");

  /** @type {{asked: URLSearchParams, sheet: DealSheet} | null} */
  let shown = null;

  /**
   * @param {URLSearchParams} asked the match's code, and perhaps a deal's number, a seat and levels
   * @param {Origin} origin
   */
  async function show(asked, { title, notes = [], faceUp, seat }) {
    const [hash, body] = [location.hash, find(".beside", view)];
    const request = { deal: asked.get("deal"), number: Number(asked.get("number")) || null };
    /** @type {DealSheet | null} */
    const sheet = await answerOrError(view, ask("deals", request));
    if (location.hash !== hash) return;
    shown = sheet && { asked, sheet };
    heading.textContent = title || sheet?.title || "This deal cannot be opened";
    body.hidden = !sheet;
    if (sheet) draw(sheet, seat ?? asked.get("seat"), Boolean(title));
    find("#notes").replaceChildren(...notes.map((note) => make("li", {}, note)));
    // The player's own game, stopped in mid-deal, would be spoilt by a sight of the other hands.
    view.classList.toggle("covered", !faceUp && !sheet?.finished);
    showView(view);
  }

  /**
   * @param {DealSheet} sheet
   * @param {string | null} seat
   * @param {boolean} titled whether the heading is a file's, which does not name the game
   */
  function draw(sheet, seat, titled) {
    const { hands, tricks, calls, undealt } = sheet;
    const played = tricks.flatMap(({ plays }) => plays.map(({ card }) => card));
    drawDiagram(find(".diagram", view), hands, {
      turnUp: sheet.turn_up,
      played: sheet.finished ? [] : played,
    });
    find("#dealt").replaceChildren(titled ? `${sheet.title}. ` : "", rich(sheet.dealt));
    find("#standing").replaceChildren(rich(sheet.status));
    find("#gauges").replaceChildren(...sheet.gauges.map(gauge));
    const numbers = Array.from({ length: sheet.deals }, (_, place) => String(place + 1));
    whichDeal.replaceChildren(...numbers.map((n) => new Option(`${n} of ${sheet.deals}`, n)));
    whichDeal.value = String(sheet.number);
    find("#which-deal").hidden = sheet.deals < 2;
    const seats = hands.map((hand) => hand.seat);
    const mine = [seat, "S"].find((wanted) => wanted && seats.includes(wanted)) ?? seats[0];
    find("#my-seat div").replaceChildren(...hands.map((hand) => seatChoice(hand, mine)));
    drawCourse(find("#course div"), sheet);
    find("#course").hidden = tricks.length + calls.length === 0;
    find("#undealt p").replaceChildren(chips(undealt));
    find("#undealt").hidden = undealt.length === 0;
    find("#rules ul").replaceChildren(...sheet.rules.map((rule) => make("li", {}, rich(rule))));
    find("#solution").replaceChildren();
    find("#carry-on small").textContent = sheet.carry_on;
    saved.textContent = "";
    drawLinks();
  }

  function drawLinks() {
    if (!shown) return;
    const { asked, sheet } = shown;
    const { seat, levels } = seating(asked);
    const players = new URLSearchParams({ seat, ...levels });
    /** @type {[string, string | null | false][]} */
    const links = [
      ["#carry-on", sheet.carry_on && `/#deal=${asked.get("deal")}&for=file`],
      ["#review", sheet.as_played && `/review#deal=${sheet.as_played}`],
      ["#play-it", `/#deal=${sheet.from_the_start}&for=file`],
    ];
    const unfinished = sheet.carry_on ? "#carry-on" : "#play-it";
    const likeliest = sheet.finished && sheet.as_played ? "#review" : unfinished;
    for (const [id, path] of links) {
      const link = find(id);
      link.hidden = !path;
      link.setAttribute("href", address(path ? `${path}&${players}` : "/"));
      link.classList.toggle("primary", id === likeliest);
    }
  }

  /** @param {string} [format] */
  async function save(format) {
    if (!shown) return;
    const { asked, sheet } = shown;
    const request = { deal: asked.get("deal"), number: sheet.number, format, ...seating(asked) };
    try {
      const { name, base64, note } = await ask("deals/file", request);
      download(name, new Blob([bytesOf(base64)], { type: "application/octet-stream" }));
      saved.textContent = `Look for ${name} in your downloads. ${note}`;
    } catch (error) {
      saved.textContent = spoken(asApiError(error).message);
    }
  }

  find("#my-seat").addEventListener("change", () => {
    replaceState({ ...history.state, seat: mySeat() });
    drawLinks();
  });
  whichDeal.addEventListener("change", () => {
    const asked = new URLSearchParams(location.hash.slice(1));
    asked.set("number", whichDeal.value);
    goToView(String(asked), history.state, true);
  });
  onPress(find("#uncover"), () => {
    view.classList.remove("covered");
    heading.focus();
  });
  onPress(find("#solve"), () => {
    if (!shown) return;
    if (shown.sheet.solvable.first) view.classList.remove("covered");
    drawSolutions(find("#solution"), shown.sheet.solvable);
  });
  for (const button of findAll("[data-format]", view)) {
    onPress(button, () => save(button.dataset.format));
  }

  return { show };
}

/** Paper mode: entering each card's total for a half. */

import { find, findAll, make, write } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { HALF_NAMES, matching } from "../format.js";
import { clearMessages, refuse, show, whenPressed } from "./controls.js";
import { EntryBox } from "./entry-box.js";
import { EntryNavigation } from "./entry-navigation.js";
import { listed, parties, partyNames } from "./parties.js";

/** @import {DrivePaperCheck, DriveStanding, OrganiserRoom} from "../../transport/types.js" */
/** @import {DeskPage} from "./desk.js" */

/** Until only so many cards are missing, the list itself shows them better. */
const FEW = 8;
const HALVES = HALF_NAMES.map((name) => name.toLowerCase());

class CardRow {
  #name = make("bdi");
  #remark = make("span", { class: "small" });
  #doubtful = false;
  #half;

  /**
   * @param {DeskPage} page
   * @param {number} player
   * @param {number} half
   */
  constructor(page, player, half) {
    const id = `total-${half + 1}-${player}`;
    this.#half = half;
    this.box = new EntryBox(page, id, "decimal", {
      key: id,
      requestFor: (total) => ({
        path: "/changes",
        body: { kind: "total", player, half: half + 1, total },
        words: `${total ?? "blank"} for the ${HALVES[half]} of ${this.name}`,
      }),
      onChange: () => this.#mark(),
    });
    const { input, note, reason } = this.box;
    const label = make("label", { for: input.id }, this.#name, " ", this.#remark);
    this.element = make("li", { class: "entry card-row" }, label, input, note, reason);
  }

  get name() {
    return this.#name.textContent ?? "";
  }

  /**
   * @param {string} name
   * @param {DriveStanding} card
   * @param {boolean} doubtful
   */
  show(name, card, doubtful) {
    const byes = card.byes[this.#half];
    const out = `${byes ? counted(byes, "hand") : "no hand"} sat out`;
    write(this.#name, name);
    write(this.#remark, doubtful ? `cannot be right, with ${out}` : byes ? out : "");
    this.#doubtful = doubtful;
    this.box.show(card.halves[this.#half], card.halves_text[this.#half]);
  }

  #mark() {
    const doubted = this.#doubtful && this.box.state === "saved";
    this.element.dataset.state = doubted ? "disputed" : this.box.state;
    if (doubted) this.box.note.textContent = "Check it";
  }
}

/** @param {DeskPage} page */
export function setUpPaperTotals(page) {
  const list = find("#total-rows");
  /** @type {HTMLInputElement} */
  const finder = find("#total-finder");
  const onward = find("#totals-onward");
  /** @type {HTMLInputElement[]} */
  const choices = findAll("[name=half]");

  /** Both halves' rows are kept, so that turning to the other loses nothing typed. */
  const kept = HALVES.map(() => /** @type {Map<number, CardRow>} */ (new Map()));
  /** @type {CardRow[]} */
  let rows = [];
  let half = 0;

  const navigation = new EntryNavigation({
    list,
    boxes: () => rows.map((row) => row.box),
    finder,
    finderKey: "N",
    locate(sought) {
      clearMessages();
      const found = matching(rows, sought);
      const exact = found[0]?.name.toLowerCase() === sought.toLowerCase();
      if (found.length === 1 || exact) return found[0].box;
      const names = listed(found.map(({ name }) => name));
      const advice = names && `Type more of the name: there are ${names}.`;
      refuse(finder, advice || "No card has that name.");
      return undefined;
    },
    atEnd: () => onward.focus(),
    signal: page.signal,
  });

  /** @param {OrganiserRoom} view */
  function drawRows(view) {
    const cards = new Map(view.standings.map((card) => [card.id, card]));
    const check = view.desk.paper?.[half];
    const playing = check?.open
      ? parties(view).filter(({ id }) => cards.get(id)?.played[half])
      : [];
    const before = rows;
    rows = playing.map(({ id, name }) => {
      const row = kept[half].get(id) ?? new CardRow(page, id, half);
      const card = /** @type {DriveStanding} */ (cards.get(id));
      kept[half].set(id, row);
      row.show(name, card, Boolean(check?.doubtful.includes(id)));
      return row;
    });
    if (rows.length === before.length && rows.every((row, at) => row === before[at])) return;
    const focused = list.querySelector("input:focus");
    list.replaceChildren(...rows.map((row) => row.element));
    if (focused instanceof HTMLElement) focused.focus();
  }

  /**
   * @param {OrganiserRoom} view
   * @param {DrivePaperCheck} check
   */
  function drawCheck(view, check) {
    /** @type {(title: string, ids: number[]) => string | false} */
    const naming = (title, ids) => {
      const names = partyNames(view, ({ id }) => ids.includes(id));
      return names.length > 0 && `${title}: ${listed(names)}.`;
    };
    const isOut = !check.missing.length && !check.balances;
    const cardless = view.standings.some(({ played, byes }) => !played[half] && byes[half]);
    find("#verdict").dataset.state = check.balances ? "saved" : isOut ? "refused" : "empty";
    onward.classList.toggle("primary", check.balances);
    show({
      "#verdict": check.verdict,
      "#room-total": check.expected_text,
      "#cards-total": check.entered_text,
      "#difference": check.difference_text,
      "#cards-missing": check.missing.length <= FEW && naming("Still to come", check.missing),
      "#cards-doubtful": naming("Add these up again", check.doubtful),
      "#how-to-balance": isOut && !check.doubtful.length,
      "#cardless": cardless,
    });
  }

  /** @param {OrganiserRoom} view */
  function otherHalfWanted({ desk }) {
    const other = desk.paper?.[1 - half];
    return Boolean(other?.open && other.missing.length);
  }

  /** @param {OrganiserRoom} view */
  function drawTotals(view) {
    const { desk, settings, finished } = view;
    const check = desk.paper?.[half];
    if (!check) return page.open("hand");
    const due = half ? settings.hands : settings.interval;
    const afterwards = finished ? "On to the prizes" : "Back to the hand";
    choices[half].checked = true;
    drawRows(view);
    if (check.open) drawCheck(view, check);
    show({
      "#totals-check": check.open,
      "#totals-work": check.open,
      "#totals-shut": !check.open && `The ${HALVES[half]}'s totals are entered after hand ${due}.`,
      "#totals-onward": otherHalfWanted(view) ? `On to the ${HALVES[1 - half]}` : afterwards,
    });
  }

  /** @param {number} chosen */
  function turnTo(chosen) {
    half = chosen;
    drawTotals(page.view);
  }

  page.onPanel("totals", drawTotals);
  page.onOpen("totals", {
    prepare({ desk }) {
      const wanting = desk.paper?.findIndex((check) => check.open && !check.balances) ?? -1;
      half = wanting < 0 ? half : wanting;
    },
    begin: () => navigation.begin(),
  });
  for (const [at, choice] of choices.entries()) choice.addEventListener("change", () => turnTo(at));

  whenPressed("#totals-onward", async () => {
    const [unsaved] = await navigation.saveAll();
    if (unsaved) return unsaved.input.focus();
    if (!otherHalfWanted(page.view)) return page.open(page.view.finished ? "prizes" : "hand");
    turnTo(1 - half);
    navigation.begin();
  });
}

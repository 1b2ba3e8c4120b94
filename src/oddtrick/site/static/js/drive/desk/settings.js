/** The settings that can still change. */

import { find, findAll, redraw } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { hasFixedPairs, trumpsName } from "../format.js";
import { clearMessages, restoreFocus, say, show, whenPressed } from "./controls.js";

/** @import {OrganiserRoom} from "../../transport/types.js" */
/** @import {DeskPage} from "./desk.js" */

const USUAL_ORDERS = ["H,D,S,C", "H,D,S,C,NT", "H,C,D,S", "H,C,D,S,NT", "S,H,D,C", "drawn"];

/** How each field's text is sent. @type {Record<string, (text: string) => unknown>} */
const READERS = {
  title: String,
  hands: Number,
  interval: Number,
  timer: Number,
  trump_schedule: (text) => (text === "drawn" ? text : text.split(",")),
  bye_score: (text) => Number(text) || text,
  prizes: (text) => text.split(",").filter(Boolean),
  tie_break: String,
  movement: String,
  hands_per_round: Number,
  paper: (text) => text === "true",
};

/** @param {string} order */
function orderInWords(order) {
  return order === "drawn" ? "Drawn for each hand" : order.split(",").map(trumpsName).join(", ");
}

/** @param {DeskPage} page */
export function setUpSettings(page) {
  /** @type {HTMLFormElement} */
  const form = find("#settings");
  /** Only these are sent, and a live update leaves them alone. @type {Set<string>} */
  const edited = new Set();

  /**
   * @param {string} name
   * @param {unknown} value
   */
  function fill(name, value) {
    for (const field of /** @type {HTMLInputElement[]} */ (findAll(`[name=${name}]`, form))) {
      if (field.type === "checkbox") field.checked = String(value).split(",").includes(field.value);
      else if (field.value !== String(value)) field.value = String(value);
    }
  }

  /** @param {OrganiserRoom} view */
  function drawForm(view) {
    const { settings, hand, results, movement } = view;
    const orders = [...new Set([...USUAL_ORDERS, String(settings.trump_schedule)])];
    redraw(
      find("[name=trump_schedule]"),
      orders,
      (order) => new Option(orderInWords(order), order),
    );
    for (const option of findAll("[name=movement] option")) {
      option.hidden = (option.getAttribute("value") === "fixed_pairs") !== hasFixedPairs(view);
    }
    for (const [name, value] of Object.entries(settings)) {
      if (!edited.has(name)) fill(name, value);
    }
    const begun = hand > 1 || results.some((result) => result.ns_tricks !== null);
    const often = settings.hands_per_round > 1 ? counted(settings.hands_per_round, "hand") : "hand";
    const fixed = `Fixed, now that play has begun: “${movement.title}”, after every ${often}.`;
    show({ "#before-play": !begun, "#fixed-settings": begun && fixed });
  }

  /** An edit that is not saved is kept, but must not pass for what is in force. */
  function drawUnsaved() {
    form.classList.toggle("edited", edited.size > 0);
    show({ "#unsaved-settings": edited.size > 0, "#settings-unsaved": edited.size > 0 });
  }

  function forgetEdits() {
    edited.clear();
    drawForm(page.view);
    drawUnsaved();
  }

  page.onPanel("settings", drawForm);
  whenPressed("#settings-cancel", () => {
    clearMessages();
    forgetEdits();
    restoreFocus();
  });

  form.addEventListener("input", ({ target }) => {
    edited.add(/** @type {HTMLInputElement} */ (target).name);
    drawUnsaved();
  });

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const [given, { version }] = [new FormData(form), page.view];
    const settings = Object.fromEntries(
      [...edited].map((name) => [name, READERS[name](given.getAll(name).join())]),
    );
    const after = await page.change(find("#settings-save"), { kind: "settings", settings });
    if (!after) return;
    forgetEdits();
    say(after.version > version ? "The settings have been saved." : "Nothing needed changing.");
  });
}

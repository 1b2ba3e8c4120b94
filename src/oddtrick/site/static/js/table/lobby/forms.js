/** What is filled in before a shared table: the player's name, and who is to sit where. */

import { find, findAll } from "../../lib/dom.js";
import { load, save } from "../../lib/storage.js";

/** @import {Options} from "../rules-form.js" */

/** The box for the player's name, which this browser remembers. */
export function createNameField() {
  /** @type {HTMLInputElement} */
  const field = find("#name");

  const kept = load("name")?.name;
  if (typeof kept === "string") field.value ||= kept;

  field.addEventListener("input", () => {
    field.setCustomValidity("");
    save("name", field.value ? { name: field.value } : null);
  });
  field.addEventListener("invalid", () => {
    field.setCustomValidity("Type your name, so that the others know who you are.");
  });
  return field;
}

/** Who is to sit where at a new table: a usual plan in one press, or each seat by itself. */
export function createSeatPlan() {
  const seating = find("#seating");
  const { host = "", usualBot = "" } = seating.dataset;
  /** @type {Record<string, Options>} the options that go with each number of seats */
  const sizes = JSON.parse(seating.dataset.sizes ?? "");
  /** @type {HTMLSelectElement[]} */
  const seats = findAll("[data-seat]", seating);
  /** @type {HTMLInputElement[]} each lists the seats that it keeps for friends */
  const plans = findAll("[name=plan]", seating);

  const inUse = () => seats.filter(({ disabled }) => !disabled);

  /**
   * @param {HTMLInputElement} plan
   * @param {HTMLSelectElement} seat
   */
  const keeps = (plan, seat) => plan.value.split(" ").includes(seat.dataset.seat ?? "");

  /** @param {Options} options all of them, as they now stand */
  function showSeats(options) {
    const [size] = Object.entries(sizes).find(([, implied]) =>
      Object.entries(implied).every(([name, value]) => options[name] === value),
    ) ?? [0];
    seats.forEach((seat, place) => {
      seat.disabled = place + 1 >= Number(size);
      seat.parentElement?.toggleAttribute("hidden", seat.disabled);
    });
  }

  const hasFriend = () => inUse().some(({ value }) => value === "open");

  function chosenSeats() {
    return Object.fromEntries([[host, "me"], ...inUse().map((s) => [s.dataset.seat, s.value])]);
  }

  seating.addEventListener("change", ({ target }) => {
    const pressed = plans.find((plan) => plan === target);
    for (const seat of pressed ? seats : []) {
      if (pressed && keeps(pressed, seat)) seat.value = "open";
      else if (seat.value === "open") seat.value = usualBot;
    }
    if (!seats.some((seat) => seat === target)) return;
    for (const plan of plans) {
      plan.checked = inUse().every((seat) => keeps(plan, seat) === (seat.value === "open"));
    }
  });
  return { showSeats, hasFriend, chosenSeats };
}

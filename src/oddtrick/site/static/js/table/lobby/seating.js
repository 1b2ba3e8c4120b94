/** Who is to sit where at a new table: a usual plan in one press, or each seat by itself. */

import { find, findAll } from "../../lib/dom.js";

/** @import {Options} from "../../pages/rules-form.js" */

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
export function showSeats(options) {
  const [size] = Object.entries(sizes).find(([, implied]) =>
    Object.entries(implied).every(([name, value]) => options[name] === value),
  ) ?? [0];
  seats.forEach((seat, place) => {
    seat.disabled = place + 1 >= Number(size);
    seat.parentElement?.toggleAttribute("hidden", seat.disabled);
  });
}

export const hasFriend = () => inUse().some(({ value }) => value === "open");

export function chosenSeats() {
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

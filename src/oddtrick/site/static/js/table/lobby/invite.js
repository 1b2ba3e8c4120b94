/** The page that opens a table for friends. */

import { find, findAll } from "../../lib/dom.js";
import { game, onRules, onSubmit } from "../../pages/rules-form.js";
import { ApiError, ask } from "../../transport/api.js";
import { nameField } from "./name.js";
import { NetworkPanel } from "./network.js";
import { goToInvitation } from "./seat-ticket.js";
import { chosenSeats, hasFriend, showSeats } from "./seating.js";

const panel = find("#table-settings");
/** @type {HTMLInputElement[]} */
const aids = findAll("[type=checkbox]", panel);

/** @returns {HTMLInputElement} */
const timer = () => find("[name=timer]:checked", panel);

function summariseSettings() {
  const on = aids.flatMap((aid) => (aid.checked ? find("b", aid.labels?.[0]).textContent : []));
  const time = Number(timer().value) ? `${timer().labels?.[0].textContent} a move` : "no timer";
  find("#settings-chosen").textContent = `${on.join(", ").toLowerCase() || "no help"}; ${time}`;
}

onRules((options) => {
  showSeats(options);
  find("#rules-chosen").textContent = find("label:has([name=preset]:checked) b").textContent;
});
panel.addEventListener("change", summariseSettings);
addEventListener("pageshow", summariseSettings);
summariseSettings();

onSubmit(async (options) => {
  if (!hasFriend()) throw new ApiError(422, "Keep at least one seat for a friend.");
  const settings = Object.fromEntries(aids.map(({ name, checked }) => [name, checked]));
  return ask("tables", {
    game,
    options,
    name: nameField.value,
    seats: chosenSeats(),
    settings: { ...settings, timer: Number(timer().value) },
  });
}, goToInvitation);

// Here it is only for closing the door again. The table's own page asks to open it.
const network = find("#network");
network.hidden = true;
new NetworkPanel(
  () => {
    network.hidden &&= find("[data-when=open]").hidden;
  },
  () => find("[data-when]:not([hidden]) > button").focus(),
);

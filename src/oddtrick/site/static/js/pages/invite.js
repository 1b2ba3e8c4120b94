/** The page that opens a table for friends. */

import { find, findAll } from "../lib/dom.js";
import { goTo } from "../lib/navigation.js";
import { keepSharedCredentials, lobbyPath } from "../table/credentials.js";
import { createNameField, createSeatPlan } from "../table/lobby/forms.js";
import { NetworkPanel } from "../table/lobby/network.js";
import { createRulesForm } from "../table/rules-form.js";
import { ApiError, ask } from "../transport/api.js";

/** @param {import("../transport/types.js").SeatCredentials} credentials */
function goToLobby(credentials) {
  keepSharedCredentials(credentials);
  goTo(lobbyPath(credentials));
}

/** @param {AbortSignal} signal */
export function start(signal) {
  const nameField = createNameField();
  const { showSeats, hasFriend, chosenSeats } = createSeatPlan();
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

  const { game, onSubmit } = createRulesForm(signal, (options) => {
    showSeats(options);
    find("#rules-chosen").textContent = find("label:has([name=preset]:checked) b").textContent;
  });
  panel.addEventListener("change", summariseSettings);
  addEventListener("pageshow", summariseSettings, { signal });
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
  }, goToLobby);

  // Here it is only for closing the door again. The table's own page asks to open it.
  const network = find("#network");
  network.hidden = true;
  new NetworkPanel(
    () => {
      network.hidden &&= find("[data-when=open]").hidden;
    },
    () => find("[data-when]:not([hidden]) > button").focus(),
  );
}

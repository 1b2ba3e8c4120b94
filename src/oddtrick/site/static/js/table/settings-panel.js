/** The settings panel's controls. */

import { find, findAll, onPress } from "../lib/dom.js";
import { changeSetting, onSettings, settings } from "../lib/settings.js";
import { sound } from "../lib/sound.js";

/** @param {AbortSignal} signal */
export function startSettingsPanel(signal) {
  /** @type {HTMLDialogElement} */
  const panel = find("#settings");
  /** @type {HTMLInputElement[]} */
  const controls = findAll("[type=radio]:not(#levels *), [type=checkbox]", panel);

  for (const control of controls) {
    const isSwitch = control.type === "checkbox";
    onSettings(() => {
      const value = settings[/** @type {keyof typeof settings} */ (control.name)];
      control.checked = value === (isSwitch || control.value);
    }, signal);
    control.addEventListener("change", () => {
      changeSetting(control.name, isSwitch ? control.checked : control.value);
      if (control.name === "sound") sound("card");
    });
  }

  onPress(find("#open-settings"), () => panel.showModal());

  for (const dialog of /** @type {HTMLDialogElement[]} */ (findAll("dialog"))) {
    // The backdrop counts as the dialog itself. The second half of a double click lands there.
    dialog.addEventListener("click", (event) => {
      if (event.target === dialog && event.detail < 2) dialog.close();
    });
  }
}

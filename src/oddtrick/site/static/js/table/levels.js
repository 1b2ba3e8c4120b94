/** The level of partner and of opponents: their buttons, and the choice that this browser keeps. */

import { find, findAll } from "../lib/dom.js";
import { load, save } from "../lib/storage.js";

/** @import {Levels} from "../transport/types.js" */

/**
 * @param {HTMLElement} root
 * @param {(levels: Levels) => void} [onChosen]
 */
export function createLevelPicker(root, onChosen) {
  const picker = find("#levels", root);
  /** @type {HTMLInputElement[]} */
  const radios = findAll("[type=radio]", picker);

  /** @type {Levels | null} this visit's choice, for when storage is blocked */
  let chosen = null;

  /**
   * The levels for a new table. One that is not on offer gives way to the usual one.
   * @param {Levels} [wanted] for this table, before those kept
   */
  function forNewTable(wanted) {
    const kept = { ...(load("levels") ?? chosen), ...wanted };
    /** @param {keyof Levels} role */
    const levelOf = (role) => {
      const offered = radios.filter(({ name }) => name === role);
      const radio = offered.find(({ value }) => value === kept[role]);
      return (radio ?? offered.find(({ defaultChecked }) => defaultChecked))?.value ?? "";
    };
    return /** @type {Levels} */ ({ partner: levelOf("partner"), opponents: levelOf("opponents") });
  }

  /** @param {Levels | null} levels null where the seats were filled one by one */
  function show(levels) {
    for (const radio of radios) {
      radio.checked = radio.value === levels?.[/** @type {keyof Levels} */ (radio.name)];
    }
  }

  picker.addEventListener("change", () => {
    const shown = radios.filter(({ checked }) => checked);
    chosen = {
      ...forNewTable(),
      ...Object.fromEntries(shown.map(({ name, value }) => [name, value])),
    };
    save("levels", chosen);
    onChosen?.(chosen);
  });
  show(forNewTable());

  return {
    forNewTable,
    show,
    /** @param {boolean} partners whether the game has fixed partners */
    offerPartner: (partners) => picker.setAttribute("data-partners", String(partners)),
  };
}

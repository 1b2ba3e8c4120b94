/** The box for the player's name, which this browser remembers. */

import { find } from "../../lib/dom.js";
import { load, save } from "../../lib/storage.js";

/** @type {HTMLInputElement} */
export const nameField = find("#name");

const kept = load("name")?.name;
if (typeof kept === "string") nameField.value ||= kept;

nameField.addEventListener("input", () => {
  nameField.setCustomValidity("");
  save("name", nameField.value ? { name: nameField.value } : null);
});
nameField.addEventListener("invalid", () => {
  nameField.setCustomValidity("Type your name, so that the others know who you are.");
});

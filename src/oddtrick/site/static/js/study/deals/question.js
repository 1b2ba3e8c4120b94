/** Asking for what a file leaves out: trumps. Who plays first can be changed too. */

import { find } from "../../lib/dom.js";
import { drawDiagram } from "./diagram.js";
import { openFile } from "./kept-file.js";
import { read } from "./opening.js";
import { fieldOf, go, refuse, show } from "./views.js";

const view = find("#question");
/** @type {HTMLFormElement} */
const form = find("form", view);

/** @param {{deal: import("./types.js").FileDeal}} chosen */
export function showQuestion({ deal }) {
  find("h1", view).textContent = deal.title;
  drawDiagram(find(".diagram", view), deal.question?.hands ?? []);
  form.reset();
  fieldOf(form, "leader").value = deal.question?.leader ?? "";
  refuse(view, "");
  show(view);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { deal, file } = history.state;
  const [trumps, leader] = ["trumps", "leader"].map((name) => fieldOf(form, name).value);
  if (!trumps) return refuse(view, "Choose trumps first.");
  if (!openFile || openFile.id !== file) return refuse(view, "Open this deal's file again first.");
  const listing = await read(view, { ...openFile, start: deal.number }, { trumps, leader });
  const [settled] = listing?.deals ?? [];
  if (settled?.deal)
    go(`deal=${settled.deal}`, { title: deal.title, notes: settled.notes, faceUp: true });
  else if (settled) refuse(view, settled.refusal ?? "");
});

/** Asking for what a file's deal leaves out: trumps, or some hands, as a problem in a book does. */

import { find, onPress } from "../../lib/dom.js";
import { drawDiagram } from "./diagram.js";
import { listDeals } from "./open-file.js";
import { fieldOf, goToView, showError, showView } from "./views.js";

/** @import {WaitNotice} from "../../lib/wait-notice.js" */
/** @import {OpenFile} from "./open-file.js" */
/** @import {ListedDeal, IncompleteDeal} from "../../transport/types.js" */

/**
 * Who plays first can be changed too.
 * @param {WaitNotice} waiting
 * @param {() => OpenFile | null} openFile
 */
export function createMissingTrumpsView(waiting, openFile) {
  const view = find("#question");
  /** @type {HTMLFormElement} */
  const form = find("form", view);

  /** @param {ListedDeal} deal */
  function show(deal) {
    find("h1", view).textContent = deal.title;
    drawDiagram(find(".diagram", view), deal.question?.hands ?? []);
    form.reset();
    fieldOf(form, "leader").value = deal.question?.leader ?? "";
    showError(view, "");
    showView(view);
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const [{ deal, file: id }, file] = [history.state, openFile()];
    const [trumps, leader] = ["trumps", "leader"].map((name) => fieldOf(form, name).value);
    if (!trumps) return showError(view, "Choose trumps first.");
    if (!file || file.id !== id) return showError(view, "Open this deal's file again first.");
    const listing = await listDeals(
      view,
      waiting,
      { ...file, start: deal.number },
      { trumps, leader },
    );
    const [settled] = listing?.deals ?? [];
    if (settled?.deal)
      goToView(`deal=${settled.deal}`, { title: deal.title, notes: settled.notes, faceUp: true });
    else if (settled) showError(view, settled.refusal ?? "");
  });

  return { show };
}

/**
 * @param {import("./draft.js").Draft} draft
 * @param {(deal: IncompleteDeal) => void} startFrom
 */
export function createMissingHandsView(draft, startFrom) {
  const view = find("#incomplete");

  /** @param {ListedDeal} deal */
  function show({ title, refusal = "", incomplete }) {
    find("h1", view).textContent = title;
    drawDiagram(find(".diagram", view), incomplete?.hands ?? []);
    find(".standing", view).textContent = refusal;
    find("#play-left-out").hidden = !incomplete?.played;
    find("#draft-at-stake").hidden = !draft.isBegun;
    showView(view);
  }

  onPress(find("#complete"), () => {
    startFrom(history.state.deal.incomplete);
    goToView("enter");
  });

  return { show };
}

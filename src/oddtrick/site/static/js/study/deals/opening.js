/** Opening a file or its text, and choosing one of its deals. The server does all the reading. */

import { enable, find, findAll, make, onPress } from "../../lib/dom.js";
import { unlessLeft } from "../../lib/page-lifetime.js";
import { listDeals, loadFile, saveFile } from "./open-file.js";
import { goToView, showError, showView } from "./views.js";

/** @import {WaitNotice} from "../../lib/wait-notice.js" */
/** @import {Draft} from "./draft.js" */
/** @import {OpenFile} from "./open-file.js" */
/** @import {ListedDeal, FileListing} from "../../transport/types.js" */

/** @param {ListedDeal} deal */
const opens = (deal) => !deal.refusal || Boolean(deal.incomplete);

/**
 * @param {Draft} draft
 * @param {WaitNotice} waiting
 * @param {AbortSignal} signal
 */
export function createOpeningView(draft, waiting, signal) {
  const view = find("#opening");
  /** @type {HTMLInputElement} */
  const picker = find("#file");
  /** @type {HTMLInputElement} */
  const pageStart = find("#pager input");

  /** @type {FileListing | null} */
  let shown = null;
  let lastChosen = 0;
  let openFile = loadFile();

  /** @param {OpenFile | null} file */
  function keepFile(file) {
    openFile = file;
    saveFile(file);
  }

  async function show() {
    find("#start-entry").textContent = draft.isBegun
      ? "Back to the deal I entered"
      : "Enter a deal";
    showView(view);
    if (openFile && !shown) await list(openFile);
    findAll(`button[data-number="${lastChosen}"]`, view)[0]?.focus();
  }

  /** @param {OpenFile} file */
  async function list(file) {
    const listing = await listDeals(view, waiting, file);
    if (!listing) return null;
    keepFile(file);
    draw(listing);
    return listing;
  }

  /**
   * @param {string} name
   * @param {Blob} content
   */
  async function open(name, content) {
    waiting.cancel();
    keepFile(null);
    draw(null);
    if (content.size > Number(view.dataset.largest))
      return showError(view, view.dataset.tooLarge ?? "");
    const buffer = await unlessLeft(content.arrayBuffer()).catch(() => null);
    if (!buffer)
      return showError(view, "That could not be read. It may be a folder: choose a file.");
    const listing = await list({ id: Date.now(), name, bytes: new Uint8Array(buffer), start: 1 });
    if (listing?.count === 1 && !listing.problems.length && opens(listing.deals[0])) {
      choose(listing.deals[0]);
    } else if (listing) goToList();
  }

  function goToList() {
    find("#file-name").focus();
    find("#listing").scrollIntoView();
  }

  /** @param {ListedDeal} deal */
  function choose(deal) {
    const { title, notes } = deal;
    lastChosen = deal.number;
    if (!deal.deal) return goToView("choose", { deal, file: openFile?.id });
    const { seat, levels, saved } = shown ?? {};
    const address = new URLSearchParams({ deal: deal.deal, ...(seat && { seat }), ...levels });
    goToView(String(address), saved ? null : { title, notes, faceUp: true });
  }

  /** @param {FileListing | null} listing */
  function draw(listing) {
    [shown, lastChosen] = [listing, 0];
    find("#listing").hidden = !listing;
    if (!listing) return;
    const { count, deals, problems, earlier, later, last } = listing;
    const found =
      count === 1 ? "One deal" : `${count ? count.toLocaleString("en-GB") : "No"} deals`;
    const paged = deals.length < count;
    const part = paged ? ` These are games ${deals[0].number} to ${deals.at(-1)?.number}.` : "";
    const warning = problems.length ? " The file has problems." : "";
    find("#file-name").textContent = openFile?.name ?? "";
    find("#file-summary").textContent = `${found} found.${part}${warning}`;
    Object.assign(find("#problems"), { hidden: problems.length === 0, open: !earlier });
    find("#problems ul").replaceChildren(...problems.map((line) => make("li", {}, line)));
    find(".file-deals").replaceChildren(...deals.map(row));
    find("#pager").hidden = !paged;
    enable(find("#earlier"), earlier !== null);
    enable(find("#later"), later !== null);
    Object.assign(pageStart, { max: last, value: "" });
  }

  /** @param {ListedDeal} deal */
  function row(deal) {
    const words = [
      make("span", {}, `${deal.number} `),
      make("span", {}, `${deal.title} `),
      make("small", {}, opens(deal) ? deal.about : (deal.refusal ?? "")),
    ];
    if (!opens(deal)) return make("li", {}, make("div", {}, ...words));
    const button = make("button", { type: "button", "data-number": String(deal.number) }, ...words);
    onPress(button, () => choose(deal));
    return make("li", {}, button);
  }

  /** @param {number | null} [start] */
  async function turnTo(start) {
    if (openFile && start && (await list({ ...openFile, start }))) goToList();
  }

  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    picker.value = ""; // or choosing the same file again would do nothing
    if (file) open(file.name, file);
  });
  find("#paste").addEventListener("submit", (event) => {
    event.preventDefault();
    open(
      "Pasted text",
      new Blob([/** @type {HTMLTextAreaElement} */ (find("textarea", view)).value]),
    );
  });
  onPress(find("#earlier"), () => turnTo(shown?.earlier));
  onPress(find("#later"), () => turnTo(shown?.later));
  find("#pager").addEventListener("submit", (event) => {
    event.preventDefault();
    turnTo(pageStart.valueAsNumber);
  });
  // A file that missed the box would otherwise replace the page.
  for (const kind of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(
      kind,
      (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        view.classList.toggle("dragging", kind === "dragover");
        const [file] = kind === "drop" ? event.dataTransfer.files : [];
        if (file && view.hidden) goToView("");
        if (file) open(file.name, file);
      },
      { signal },
    );
  }

  return { show, openFile: () => openFile };
}

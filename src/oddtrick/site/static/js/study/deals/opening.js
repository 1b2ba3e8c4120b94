/** Opening a file or its text, and choosing one of its deals. The server does all the reading. */

import { enable, find, findAll, make, onPress } from "../../lib/dom.js";
import { patiently, stopWaiting } from "../../table/waiting.js";
import { ask } from "../../transport/api.js";
import { isBegun } from "./draft.js";
import { keepFile, openFile } from "./kept-file.js";
import { answered, go, refuse, show } from "./views.js";

/** @import {OpenFile} from "./kept-file.js" */
/** @import {FileDeal, Listing} from "./types.js" */

const PATIENCE_MS = 310_000;

const view = find("#opening");
/** @type {HTMLInputElement} */
const picker = find("#file");
/** @type {HTMLInputElement} */
const pageStart = find("#pager input");

/** @type {Listing | null} */
let shown = null;
let lastChosen = 0;

export async function showOpening() {
  find("#start-entry").textContent = isBegun() ? "Back to the deal I entered" : "Enter a deal";
  show(view);
  if (openFile && !shown) await list(openFile);
  findAll(`button[data-number="${lastChosen}"]`, view)[0]?.focus();
}

/**
 * Some of a file's deals, or null once `asker` has said why not.
 * @param {HTMLElement} asker
 * @param {OpenFile} file
 * @param {Record<string, string>} [choices] for the first of them
 * @returns {Promise<Listing | null>}
 */
export async function read(asker, { name, bytes, start }, choices = {}) {
  if (!bytes) {
    refuse(asker, `${name} was too large for this page to keep. Open it again to see its deals.`);
    return null;
  }
  const path = `deal-files?${new URLSearchParams({ start: String(start), ...choices })}`;
  const request = () => ask(path, new Blob([bytes]), { patienceMs: PATIENCE_MS });
  return answered(
    asker,
    patiently("Reading the file. A very large one can take a minute.", request),
  );
}

/** @param {OpenFile} file */
async function list(file) {
  const listing = await read(view, file);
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
  stopWaiting();
  keepFile(null);
  draw(null);
  if (content.size > Number(view.dataset.largest)) return refuse(view, view.dataset.tooLarge ?? "");
  const buffer = await content.arrayBuffer().catch(() => null);
  if (!buffer) return refuse(view, "That could not be read. It may be a folder: choose a file.");
  const listing = await list({ id: Date.now(), name, bytes: new Uint8Array(buffer), start: 1 });
  if (listing?.count === 1 && !listing.problems.length && opens(listing.deals[0])) {
    choose(listing.deals[0]);
  } else if (listing) goToList();
}

function goToList() {
  find("#file-name").focus();
  find("#listing").scrollIntoView();
}

/** @param {FileDeal} deal */
const opens = (deal) => !deal.refusal || Boolean(deal.incomplete);

/** @param {FileDeal} deal */
function choose(deal) {
  const { title, notes } = deal;
  lastChosen = deal.number;
  if (!deal.deal) return go("choose", { deal, file: openFile?.id });
  const { seat, levels, saved } = shown ?? {};
  const address = new URLSearchParams({ deal: deal.deal, ...(seat && { seat }), ...levels });
  go(String(address), saved ? null : { title, notes, faceUp: true });
}

/** @param {Listing | null} listing */
function draw(listing) {
  [shown, lastChosen] = [listing, 0];
  find("#listing").hidden = !listing;
  if (!listing) return;
  const { count, deals, problems, earlier, later, last } = listing;
  const found = count === 1 ? "One deal" : `${count ? count.toLocaleString("en-GB") : "No"} deals`;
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

/** @param {FileDeal} deal */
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
  open("Pasted text", new Blob([/** @type {HTMLTextAreaElement} */ (find("textarea")).value]));
});
onPress(find("#earlier"), () => turnTo(shown?.earlier));
onPress(find("#later"), () => turnTo(shown?.later));
find("#pager").addEventListener("submit", (event) => {
  event.preventDefault();
  turnTo(pageStart.valueAsNumber);
});
// A file that missed the box would otherwise replace the page.
for (const kind of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  addEventListener(kind, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    view.classList.toggle("dragging", kind === "dragover");
    const [file] = kind === "drop" ? event.dataTransfer.files : [];
    if (file && view.hidden) go("");
    if (file) open(file.name, file);
  });
}

/** What the three printed things share: the sheets, the button, and a few words. */

import { find, make, onPress } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { bdi, PURPOSES } from "../format.js";

/** @import {DriveHeading} from "../polling.js" */

export const setUpPrintButton = () => onPress(find("#print"), () => window.print());

/** @param {DriveHeading} drive */
export function showDrive(drive) {
  find("#deleted").hidden = !drive.discarded;
  find("#choices").hidden = false;
  find("#waiting").hidden = true;
  // A saved PDF takes its name from this.
  document.title = `${find("h1").textContent} · ${drive.title}`;
}

/**
 * @param {HTMLElement[]} cards
 * @param {1 | 2} toASheet
 */
export function layOut(cards, toASheet) {
  const sheets = Array.from({ length: Math.ceil(cards.length / toASheet) }, (_, index) =>
    make("div", { class: "sheet" }, ...cards.slice(index * toASheet, (index + 1) * toASheet)),
  );
  const paper = find("#paper");
  paper.dataset.toASheet = String(toASheet);
  paper.replaceChildren(...sheets);
  const amount = `${counted(cards.length, "card")} on ${counted(sheets.length, "sheet")}`;
  find("#amount").textContent = amount;
}

/**
 * The drive's title, for the top of a card.
 * @param {DriveHeading} drive
 */
export function titleLine({ title, purpose }) {
  const mark = purpose !== "evening" && make("b", {}, `${PURPOSES[purpose]} · `);
  return make("p", { class: "drive-title" }, mark, bdi(title));
}

/** @param {string[]} names */
export const together = (names) => names.flatMap((name) => [" and ", bdi(name)]).slice(1);

/** @param {string[]} titles */
export function tableHead(titles) {
  const cells = titles.map((title) => make("th", { scope: "col" }, title));
  return make("thead", {}, make("tr", {}, ...cells));
}

/** The panels beside the table: their tabs, the game's rules, its score sheet and the tracker. */

import { address } from "../lib/addresses.js";
import { find, findAll, make, movedTo, onPress } from "../lib/dom.js";
import { face, rankOf, rich, SUIT_NAMES, SYMBOLS } from "../lib/text.js";
import { keptSideTable } from "./credentials.js";

/** @import {Table} from "./table.js" */
/** @import {Levels, MatchSummary, Scene} from "../transport/types.js" */
/** @typedef {{deal: string, seat?: string, levels?: Levels | null}} PlayedDeal */

/**
 * @param {HTMLElement} link
 * @param {PlayedDeal} played
 */
export function linkToReview(link, { deal, seat = "", levels }) {
  const parts = new URLSearchParams({ deal, seat, ...levels });
  if (keptSideTable()?.purpose === "shared") parts.set("with", "friends");
  if (keptSideTable()?.purpose === "drive") parts.set("in", "drive");
  link.setAttribute("href", address(`/review#${parts}`));
  return link;
}

/** @param {MatchSummary["sheet"]} sheet */
function sheetLines(sheet) {
  return sheet.map(({ text, figures, deal, ...played }, place) => {
    const scores = figures.map(([name, value]) =>
      make("span", {}, `${name} `, make("b", {}, value), " "),
    );
    const review = make("a", { "aria-label": `Review deal ${place + 1}` }, "Review");
    const foot = make("p", { class: "figures" }, ...scores);
    const link = deal ? linkToReview(review, { deal, ...played }) : "";
    return make("li", {}, make("p", {}, rich(text)), link, foot);
  });
}

/**
 * @param {HTMLElement} root
 * @param {string} game
 * @param {MatchSummary} match
 */
export function drawMatch(root, game, match) {
  document.title = `${match.title} · Oddtrick`;
  for (const part of findAll("[data-game]", root)) part.hidden = part.dataset.game !== game;
  for (const word of findAll(".trick-word", root)) word.replaceChildren(rich(match.trick_word));
  for (const name of findAll(".game-title", root)) name.textContent = match.title;
  for (const link of findAll(".change-rules", root))
    link.setAttribute("href", address(`/games/${game}`));
  find("#in-force", root).replaceChildren(...match.rules.map((rule) => make("li", {}, rich(rule))));
  find("#no-deals", root).hidden = match.sheet.length > 0;
  find("#sheet", root).replaceChildren(...sheetLines(match.sheet));
  find("#previous-deal", root).hidden = !match.previous;
  if (match.previous) linkToReview(find("#previous-deal a", root), match.previous);
}

/**
 * The cards gone, and who has shown out of what. The stylesheet shows it only when asked for.
 * @param {Scene} scene
 */
function drawTracker(scene) {
  const rows = scene.tracker.map(({ suit, gone, unseen }) => {
    const ranks = gone.map((card) => (card[0] === suit ? rankOf(card) : face(card)));
    return make(
      "tr",
      {},
      make("th", { scope: "row" }, rich(SYMBOLS[suit])),
      make("td", {}, ranks.join(" ") || "none"),
      make("td", {}, String(unseen)),
    );
  });
  const voids = scene.seats
    .slice(1)
    .filter((seat) => seat.shown_out.length)
    .map((seat) => `${seat.name} has no ${seat.shown_out.map((s) => SUIT_NAMES[s]).join(" or ")}.`);
  const counts = scene.tracker.map(({ suit, unseen }) =>
    make("span", {}, rich(`${SYMBOLS[suit]} ${unseen} `)),
  );
  find("#unseen-counts").replaceChildren(make("b", {}, "Unseen "), ...counts);
  find("#tracker tbody").replaceChildren(...rows);
  find("#tracker p").textContent = voids.join(" ");
}

/** @param {Table} table */
export function addPanels(table) {
  const [side, tabs] = [find(".side"), findAll("[role=tab]")];
  /** @type {HTMLDialogElement} */
  const more = find("#more");

  /** Where the panel has no room beside the table, a dialog borrows it. */
  function bringIntoView() {
    if (side.offsetWidth) return;
    find(".dialog-body", more).append(side);
    more.showModal();
  }

  /** @param {HTMLElement} chosen */
  function select(chosen) {
    for (const tab of tabs) {
      tab.setAttribute("aria-selected", String(tab === chosen));
      tab.tabIndex = tab === chosen ? 0 : -1;
      find(`#${tab.getAttribute("aria-controls")}`).hidden = tab !== chosen;
    }
  }

  for (const tab of tabs) {
    tab.addEventListener("click", () => select(tab));
    tab.addEventListener("keydown", (event) => {
      const next = movedTo(event, tabs, tab);
      if (!next) return;
      select(next);
      next.focus();
    });
  }

  for (const link of findAll("a[href^='#']")) {
    link.addEventListener("click", (event) => {
      // Following it would start a history entry without the table's credentials.
      event.preventDefault();
      const target = find(link.getAttribute("href") ?? "");
      const tab = tabs.find((tab) => tab.getAttribute("aria-controls") === target.id);
      if (tab) select(tab);
      if (target.id === "hand") return table.focusHand();
      bringIntoView();
      target.focus({ preventScroll: true });
    });
  }

  onPress(find("#open-more"), bringIntoView);
  more.addEventListener("close", () => more.open || more.before(side));
  find(".table-tools").addEventListener("click", () => more.close(), { capture: true });
  select(tabs[0]);
  table.onScene(() => table.scene && drawTracker(table.scene));
}

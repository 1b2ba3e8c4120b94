/** The parts of the page that depend on the game: its name, its rules and its score sheet. */

import { find, findAll, make } from "../lib/dom.js";
import { rich } from "../lib/text.js";
import { offerPartner } from "./levels.js";
import { linkToReview } from "./review-link.js";

/** @import {Match} from "./types.js" */

/** @param {Match["sheet"]} sheet */
function drawSheet(sheet) {
  find("#no-deals").hidden = sheet.length > 0;
  const lines = sheet.map(({ text, figures, deal, ...played }, place) => {
    const scores = figures.map(([name, value]) =>
      make("span", {}, `${name} `, make("b", {}, value), " "),
    );
    const review = make("a", { "aria-label": `Review deal ${place + 1}` }, "Review");
    const foot = make("p", { class: "figures" }, ...scores);
    const link = deal ? linkToReview(review, { deal, ...played }) : "";
    return make("li", {}, make("p", {}, rich(text)), link, foot);
  });
  find("#sheet").replaceChildren(...lines);
}

/**
 * @param {string} game
 * @param {Match} match
 */
export function drawMatch(game, match) {
  document.title = `${match.title} · Oddtrick`;
  for (const part of findAll("[data-game]")) part.hidden = part.dataset.game !== game;
  for (const word of findAll(".trick-word")) word.replaceChildren(rich(match.trick_word));
  for (const name of findAll(".game-title")) name.textContent = match.title;
  for (const link of findAll(".change-rules")) link.setAttribute("href", `/games/${game}`);
  find("#in-force").replaceChildren(...match.rules.map((rule) => make("li", {}, rich(rule))));
  find("#hand").style.setProperty("--dealt", String(match.hand_size));
  offerPartner(match.has_partners);
  drawSheet(match.sheet);
  find("#previous-deal").hidden = !match.previous;
  if (match.previous) linkToReview(find("#previous-deal a"), match.previous);
}

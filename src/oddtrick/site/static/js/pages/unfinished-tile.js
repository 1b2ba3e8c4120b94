/** An unfinished game as a tile: how it stands, and the way back to it. */

import { findAll, make, unseen } from "../lib/dom.js";
import { counted } from "../lib/format.js";
import { rich } from "../lib/text.js";
import { addressOf, nameOf } from "../table/unfinished.js";

/** @import {Unfinished} from "../table/unfinished.js" */

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** @param {Unfinished} game */
function progressOf({ side, deals, cards }) {
  if (side?.date && !cards) return "Your score has yet to be worked out";
  const facts = [
    deals && `${counted(deals, "deal")} played`,
    cards && `${counted(cards, "card")} in your hand`,
  ];
  return facts.filter(Boolean).join(", ");
}

/** @param {Unfinished} game */
function pictureOf({ title }) {
  /** @type {HTMLTemplateElement[]} */
  const pictures = findAll("[data-picture]");
  const found = pictures.find(({ dataset }) => dataset.picture === title);
  return make("div", { class: "picture" }, found?.content.cloneNode(true) ?? "");
}

/**
 * @param {Unfinished} game
 * @param {"h2" | "h3"} heading
 * @param {HTMLElement[]} buttons any beside "Carry on"
 */
export function unfinishedTile(game, heading, ...buttons) {
  const score = (game.score ?? []).map((line) => make("span", {}, rich(line)));
  const link = { class: "button primary", href: addressOf(game) };
  return make(
    "li",
    {},
    make(
      "div",
      {},
      pictureOf(game),
      make(heading, {}, nameOf(game)),
      make("p", { class: "score" }, ...score),
      make("p", { class: "facts" }, progressOf(game)),
    ),
    make(
      "p",
      { class: "button-row" },
      make("a", link, "Carry on", unseen(` ${nameOf(game)}`)),
      ...buttons,
      make("span", { class: "small" }, WHEN.format(game.at)),
    ),
  );
}

/** What the letter keys say of a scene. */

import { face, SUIT_NAMES } from "../../lib/text.js";
import { nameOf } from "./board.js";

/** @import {PlayedCard, Scene} from "../../transport/types.js" */

/** @param {{card: string}[]} cards */
const listed = (cards) => cards.map(({ card }) => face(card)).join(", ");

/**
 * @param {Scene} scene
 * @param {PlayedCard[]} plays
 */
function whoPlayed(scene, plays) {
  return plays.map(({ seat, card }) => `${nameOf(scene, seat)}: ${face(card)}.`).join(" ");
}

/** @param {Scene} scene */
function besideTheTrick(scene) {
  const piles = scene.piles.map(({ label, cards }) => {
    const faces = cards.flatMap((card) => (card ? [{ card }] : []));
    return `${label}: ${listed(faces) || "face down"}.`;
  });
  const open = scene.seats.filter((seat) => seat.open.length);
  return [...piles, ...open.map((seat) => `${seat.name} shows ${listed(seat.open)}.`)].join(" ");
}

/** @param {Scene} scene */
function badges(scene) {
  const marked = scene.seats.filter((seat) => seat.badges.length);
  return marked.map((seat) => `${seat.name}: ${seat.badges.join(", ")}.`).join(" ");
}

/**
 * @param {Scene} scene
 * @param {string} topic
 */
function scores(scene, topic) {
  return scene.scoreboard
    .filter((cell) => cell.topic === topic)
    .map(({ label, figures }) => {
      const values = figures.map((figure) =>
        figure
          .join(" ")
          .replace(/[♠♥♦♣] /, "")
          .replace("/", " of ")
          .trim(),
      );
      return `${label}: ${values.join(", ")}.`;
    })
    .join(" ");
}

/**
 * The status, and for someone who cannot see them lift, the cards that may be played.
 * @param {Scene} scene
 */
export function turnInWords({ status, hand }) {
  if (!hand.some(({ refusal }) => refusal)) return status;
  return `${status} You may play: ${listed(hand.filter(({ playable }) => playable))}.`;
}

/**
 * @param {Scene} scene
 * @param {string} key
 * @param {string} trickWord
 */
export function readOut(scene, key, trickWord) {
  if (key in SUIT_NAMES) {
    const cards = scene.hand.filter(({ suit }) => suit === key);
    return cards.length ? `${listed(cards)}.` : `No ${SUIT_NAMES[key]}.`;
  }
  const last = scene.last_trick;
  return {
    A: `${listed(scene.hand) || (scene.seats[0].cards ? "One card, face down" : "No cards left")}.`,
    T:
      `${whoPlayed(scene, scene.trick)} ${besideTheTrick(scene)}`.trim() ||
      "No card is on the table.",
    B: badges(scene) || "There is nothing to tell of the seats.",
    L: last
      ? `${whoPlayed(scene, last.plays)} ${nameOf(scene, last.winner)} won.`
      : `No ${trickWord} is finished yet.`,
    R: scores(scene, "trumps"),
    P: scores(scene, "score"),
  }[key];
}

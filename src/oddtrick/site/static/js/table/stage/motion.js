/** Cards in flight. Nothing moves for a player who asked for no motion. */

import { make } from "../../lib/dom.js";
import { sleep } from "../../lib/page-lifetime.js";
import { isMotionWanted, settings } from "../../lib/settings.js";

/** @type {Record<string, number>} */
const TEMPO = { slow: 1.7, normal: 1, fast: 0.4 };
const FLIGHT_MS = 340;
const DEALING_MS = 600;
const EASING = "cubic-bezier(.25,.8,.3,1)";

/**
 * A length of time at the player's chosen speed.
 * @param {number} ms
 */
export const paced = (ms) => ms * TEMPO[settings.speed];

/**
 * The transform that puts `element` at `place`.
 * @param {Element} element
 * @param {DOMRect} place
 * @param {number} scale
 */
function shiftTo(element, place, scale) {
  const box = element.getBoundingClientRect();
  const x = place.left + place.width / 2 - (box.left + box.width / 2);
  const y = place.top + place.height / 2 - (box.top + box.height / 2);
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/**
 * @param {Element} element
 * @param {DOMRect} place
 * @param {{solid?: boolean, delay?: number}} [how] solid: it was a card in view all along
 */
export function flyFrom(element, place, { solid = false, delay = 0 } = {}) {
  if (!isMotionWanted()) return;
  const scale = solid ? place.width / element.getBoundingClientRect().width : 0.45;
  const start = { transform: shiftTo(element, place, scale), opacity: solid ? 1 : 0 };
  element.animate([start, { opacity: 1, offset: 0.3 }, { transform: "none" }], {
    duration: paced(FLIGHT_MS),
    delay: paced(delay),
    easing: EASING,
    fill: "backwards",
  });
}

/**
 * @param {Element} element
 * @param {DOMRect} place
 */
export async function flyTo(element, place) {
  if (!isMotionWanted()) return;
  const end = { transform: `${shiftTo(element, place, 0.25)} rotate(90deg)`, opacity: 0 };
  const duration = paced(FLIGHT_MS);
  element.animate([{ opacity: 1, offset: 0.85 }, end], {
    duration,
    easing: "ease-in",
    fill: "forwards",
  });
  // A timer, because a hidden tab never reports that an animation has finished.
  await sleep(duration);
}

/**
 * Cards, face down, from one place to each of the others in turn.
 * @param {HTMLElement} area
 * @param {DOMRect} from
 * @param {DOMRect[]} places
 */
export function scatter(area, from, places) {
  if (!isMotionWanted()) return;
  const { left, top } = area.getBoundingClientRect();
  const at = (/** @type {DOMRect} */ box) =>
    `translate(${box.left + box.width / 2 - left}px, ${box.top + box.height / 2 - top}px)`;
  for (const [order, place] of places.entries()) {
    const card = area.appendChild(make("i", { class: "back in-flight" }));
    const frames = {
      transform: [`${at(from)} rotate(-180deg)`, `${at(place)} scale(0.6)`],
      opacity: [1, 1, 1, 0],
    };
    const timing = {
      duration: paced(FLIGHT_MS),
      delay: paced((order * DEALING_MS) / places.length),
    };
    card.animate(frames, { ...timing, easing: "ease-out" }).onfinish = () => card.remove();
  }
}

/**
 * A shower of suits over `area`, for a game won.
 * @param {HTMLElement} area
 * @param {() => HTMLElement} makeScrap
 */
export function shower(area, makeScrap) {
  if (!isMotionWanted()) return;
  for (let count = 0; count < 44; count++) {
    const scrap = area.appendChild(makeScrap());
    scrap.style.left = `${Math.random() * 96}%`;
    const fall = `translateY(${area.clientHeight}px) rotate(${Math.random() * 500 - 250}deg)`;
    const timing = { duration: 1600 + Math.random() * 1200, delay: Math.random() * 900 };
    const frames = [{ opacity: 1 }, { opacity: 1, offset: 0.8 }, { transform: fall, opacity: 0 }];
    scrap.animate(frames, { ...timing, easing: "ease-in" }).onfinish = () => scrap.remove();
  }
}

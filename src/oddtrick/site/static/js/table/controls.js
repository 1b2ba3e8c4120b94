/** Which of the table's buttons are on offer, and what they say. */

import { enable, find, findAll } from "../lib/dom.js";

/** @import {Scene, Side} from "./types.js" */

/**
 * @param {Scene} scene
 * @param {{idle: boolean, canTakeBack: boolean, overtaken: boolean, side: Side | null}} now
 *   overtaken: whether the table has gone on from any result that is on show
 */
export function drawControls(scene, { idle, canTakeBack, overtaken, side }) {
  const { result } = scene;
  const out = scene.seats[0].out;
  const goesOn = !["retry", "daily", "drive"].includes(side?.purpose ?? "");
  find("#other-games").hidden = !goesOn || !result?.match_over;
  const shared = side?.purpose === "shared";
  find("#other-games").setAttribute("href", shared ? "/invite" : "/games");
  find("#start-afresh").hidden = !goesOn || !out || shared || Boolean(result?.match_over);
  find("#deal-again").hidden = find("#new-deal").hidden = !goesOn;
  find("#deal-again").classList.toggle("primary", Boolean(find("#start-afresh").hidden));
  const nextStep = shared && result?.match_over ? "Rematch" : (result?.next_step ?? "");
  find("#deal-again").textContent = shared && overtaken ? "On to the new deal" : nextStep;
  find("#drive-on").textContent = nextStep;
  find("#new-deal").textContent = out ? "New game" : (result?.next_step ?? "New deal");
  for (const button of findAll("[data-action=take-back]")) enable(button, canTakeBack);
  for (const button of findAll("[data-action=last-trick]")) {
    enable(button, scene.last_trick !== null);
  }
  for (const adviser of findAll("#hint, #ask-expert")) {
    if (result) enable(adviser, false);
    else if (idle || out) enable(adviser, !out);
  }
}

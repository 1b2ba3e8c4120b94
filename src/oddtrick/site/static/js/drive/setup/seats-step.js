/** The last step: the first hand's seats, and a summary of the drive. */

import { find, findAll, make } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { bdi, SEAT_NAMES, trumpsName } from "../format.js";
import { chosen, hasFixedPairs, isInPairs, roomInWords, settingsRequest } from "./form.js";

/** @import {DrivePlan} from "../../transport/types.js" */
/** @import {Draft, DraftPlayer} from "./draft.js" */
/** @import {Step} from "./main.js" */

/** @typedef {{place: number, name: string, label: string}} Member one of the list */

/**
 * @param {DrivePlan} plan
 * @returns {[string, Member[]][]}
 */
function groupsIn({ players, table_count }) {
  const everyone = players.map((player, place) => ({ ...player, place, label: "" }));
  if (chosen("seating") === "drawn") {
    const count = isInPairs() ? Math.ceil(everyone.length / 2) : 0;
    return Array.from({ length: count }, (_, pair) => {
      const members = everyone.slice(2 * pair, 2 * pair + 2);
      return [members[1] ? `Pair ${pair + 1}` : "Came alone", members];
    });
  }
  const seats = /** @type {const} */ (["N", "S", "E", "W"]);
  /** @type {[string, Member[]][]} */
  const tables = Array.from({ length: table_count }, (_, index) => {
    const here = everyone.filter(({ table }) => table === index + 1);
    const members = seats.flatMap((seat) =>
      here.filter((p) => p.seat === seat).map((p) => ({ ...p, label: SEAT_NAMES[seat] })),
    );
    return [`Table ${index + 1}`, members];
  });
  const spare = everyone.filter(({ table }) => !table);
  return spare.length ? [...tables, ["Sitting out first", spare]] : tables;
}

/**
 * @param {Draft} draft
 * @returns {Step}
 */
export function createSeatsStep(draft) {
  const groups = find("#groups");
  /** @type {DraftPlayer | null} */
  let picked = null;

  /**
   * @param {DraftPlayer} player
   * @param {HTMLElement} button
   */
  function pick(player, button) {
    const first = picked;
    picked = first ? null : player;
    for (const each of findAll("button", groups)) each.ariaPressed = "false";
    button.ariaPressed = String(!first);
    if (first && first !== player) draft.swap(first, player);
    else
      draft.announce(first ? "" : `Now press whoever changes places with ${player.name}.`, false);
  }

  /** @param {DrivePlan | null} plan */
  function drawGroups(plan) {
    const focused = findAll("button", groups).findIndex((button) => button.matches(":focus"));
    picked = null;
    /** @param {Member} member */
    const buttonFor = ({ place, name, label }) => {
      const [player, seat] = [draft.players[place], label && make("span", {}, `${label} `)];
      const who = bdi(name);
      const button = make("button", { type: "button", "aria-pressed": "false" }, seat, who);
      button.addEventListener("click", () => pick(player, button));
      const stays = player.pin && chosen("pins") && Number(player.pin) <= (plan?.table_count ?? 0);
      if (stays) who.append(` (stays at table ${player.pin})`);
      return button;
    };
    const boxes = (plan ? groupsIn(plan) : []).map(([title, members]) =>
      make("fieldset", {}, make("legend", {}, title), ...members.map(buttonFor)),
    );
    groups.replaceChildren(...boxes);
    find("#swap-help").hidden = find("#start-below").hidden = boxes.length === 0;
    findAll("button", groups)[focused]?.focus();
  }

  /** @param {DrivePlan} plan */
  function prizesInWords({ categories }) {
    const titles = findAll("label:has([name=prizes]:checked)").map((l) => l.textContent?.trim());
    if (!titles.length) return "No prizes.";
    const whose = hasFixedPairs() ? " A pair is in the category of its first player." : "";
    // So that a blank or a misspelt one stands out.
    const sizes = categories.map(({ name, cards }) => `${name || "no category"} (${cards})`);
    const hasSets = categories.some(({ name }) => name);
    const sets = hasSets ? ` Each category has its own: ${sizes.join(", ")}.${whose}` : "";
    return `Prizes: ${titles.join(", ").toLowerCase()}.${sets}`;
  }

  /** @param {DrivePlan} plan */
  function summary(plan) {
    const { title, hands, hands_per_round, trump_schedule, paper } = settingsRequest();
    const interval = plan.interval < hands ? `the interval after ${plan.interval}` : "no interval";
    const movement = find("[name=movement]:checked + span b").textContent;
    const often = hands_per_round > 1 ? `, every ${hands_per_round} hands` : "";
    const trumps = Array.isArray(trump_schedule)
      ? trump_schedule.map(trumpsName).join(", ").toLowerCase()
      : "drawn";
    const lines = [
      roomInWords(plan),
      `${counted(hands, "hand")}, with ${interval}.`,
      `${movement}${often}. Scores are kept ${paper ? "on paper" : "on this computer"}.`,
      `Trumps: ${trumps}.`,
      prizesInWords(plan),
    ];
    const items = lines.map((line) => make("li", {}, line));
    return [make("strong", {}, bdi(title)), make("ul", {}, ...items)];
  }

  return {
    request: () => draft.request(),

    draw() {
      find("#came-in-pairs").hidden = hasFixedPairs();
    },

    drawPreview(plan) {
      const [box, parts] = [find("#in-short"), plan ? summary(plan) : []];
      const isNew = box.textContent !== parts.map((part) => part.textContent).join("");
      if (isNew) box.replaceChildren(...parts);
      drawGroups(plan);
    },
  };
}

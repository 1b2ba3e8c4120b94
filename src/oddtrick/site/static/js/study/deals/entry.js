/** Entering the hands of a deal from a real table. */

import { enable, find, findAll, make, onPress } from "../../lib/dom.js";
import { AS_TEXT, face, rich } from "../../lib/text.js";
import { ask } from "../../transport/api.js";
import { CardGrid } from "./card-grid.js";
import { drawDiagram } from "./diagram.js";
import {
  change,
  dealTheRest,
  draft,
  entryRequest,
  gameEntered,
  handOf,
  isBegun,
  NAMES,
  room,
  SEATS,
  sizesFor,
  spareCards,
  whatIsMissing,
} from "./draft.js";
import { answered, fieldOf, go, refuse, show } from "./views.js";

const view = find("#entry");
/** @type {HTMLFormElement} */
const form = find("form", view);
const grid = new CardGrid(find(".card-grid", view), tap);
const seats = /** @type {HTMLInputElement[]} */ (findAll("[name=holder]", view));
const counts = seats.map((input) => find("span", input.labels?.[0]).appendChild(make("small")));

/** @type {Partial<import("./draft.js").Draft>[]} what each change to the hands replaced */
const earlier = [];

const noteHands = () => earlier.push({ holders: draft.holders, seat: draft.seat });

export function showEntry() {
  draw();
  show(view);
}

/** @param {import("./types.js").Incomplete} deal */
export function startFrom({ game, hands, dealer, trumps }) {
  const held = hands.flatMap(({ seat, cards }) => cards.map((card) => [card, seat]));
  const seat = SEATS.find((seat) => hands.every((hand) => hand.seat !== seat));
  const [size, holders] = [hands[0]?.cards.length, Object.fromEntries(held)];
  earlier.push(draft);
  change({ game, size, holders, seat, dealer, trumps, turn_up: "", moves: [] });
}

/** @param {string} card */
function tap(card) {
  const [{ seat }, holder] = [draft, draft.holders[card]];
  if (!holder && room(seat) <= 0) return draw(`${NAMES[seat]} has no room for the ${face(card)}.`);
  noteHands();
  if (holder === seat || room(seat) <= 0) {
    change({ holders: { ...draft.holders, [card]: "" }, seat: holder });
    return draw(`${face(card)} taken back.`);
  }
  change({ holders: { ...draft.holders, [card]: seat } });
  const moved = holder ? ` from ${NAMES[holder]}` : "";
  draw(room(seat) ? `${face(card)}${moved} to ${NAMES[seat]}.` : moveOn());
}

/** After a hand fills. Returns what happened. */
function moveOn() {
  const full = `${NAMES[draft.seat]}'s hand is full.`;
  const place = SEATS.indexOf(draft.seat);
  const [next, ...others] = [...SEATS.slice(place), ...SEATS.slice(0, place)].filter(
    (seat) => room(seat) > 0,
  );
  if (!next) return "";
  change({ seat: next });
  if (others.length || spareCards().length !== room(next)) return full;
  dealTheRest();
  return `${NAMES[next]} has the rest.`;
}

function nextStep() {
  const [name, wanted] = [NAMES[draft.seat], room(draft.seat)];
  if (wanted > 0) return `Tap ${name}'s cards: ${wanted} to go.`;
  if (wanted < 0) return `${name} has ${-wanted} too many. Tap a card to take it back.`;
  if (SEATS.some(room)) return "Choose another seat, or tap a card to take it back.";
  return `All four hands are in. Now check the dealer${gameEntered().trumps.length ? " and trumps" : ""}.`;
}

/** @param {string} [news] */
function draw(news = "") {
  find(".prompt", view).replaceChildren(rich(`${news} `), make("b", {}, nextStep()));
  seats.forEach((input, place) => {
    input.checked = input.value === draft.seat;
    counts[place].textContent = ` ${handOf(input.value).length} of ${draft.size}`;
  });
  grid.draw(gameEntered().pack, (card) => {
    const holder = draft.holders[card] ?? "";
    const tone = !holder ? "plain" : holder === draft.seat ? "lit" : "dim";
    return { holder, tone, words: holder && `${NAMES[holder]}'s` };
  });
  const hands = SEATS.map((seat) => ({
    seat,
    name: NAMES[seat],
    cards: handOf(seat),
    dealer: seat === draft.dealer,
  }));
  drawDiagram(find(".diagram", view), hands, { turnUp: draft.turn_up });
  enable(find("#undo"), earlier.length > 0);
  enable(find("#clear"), isBegun());
  enable(find("#deal-rest"), spareCards().length > 0 && SEATS.some((seat) => room(seat) > 0));
  drawForm();
}

function drawForm() {
  const { trumps } = gameEntered();
  const sizes = sizesFor(draft.game).map(
    (size, place) => new Option(place ? `${size} (an ending)` : String(size), String(size)),
  );
  const turnable = handOf(draft.dealer).filter((card) => card[0] === draft.trumps);
  find("[name=size]", form).replaceChildren(...sizes);
  find("[name=turn_up]", form).replaceChildren(
    new Option("None, or not known", ""),
    ...turnable.map((card) => new Option(face(card).replace(/^./, `$&${AS_TEXT}`), card)),
  );
  find("#trump-fields").hidden = trumps.length === 0;
  for (const input of /** @type {HTMLInputElement[]} */ (findAll("[name=trumps]", form))) {
    input.disabled = !trumps.includes(input.value);
    input.checked = input.value === draft.trumps;
  }
  for (const name of /** @type {const} */ (["game", "size", "dealer", "turn_up"])) {
    fieldOf(form, name).value = String(draft[name]);
  }
  refuse(view, "");
}

find(".seat-picker", view).addEventListener("change", ({ target }) => {
  change({ seat: /** @type {HTMLInputElement} */ (target).value });
  draw();
});
// Unlike `onPress`, this counts each of several quick presses.
find("#undo").addEventListener("click", () => {
  const before = earlier.pop();
  if (!before) return;
  change(before);
  draw("Undone.");
});
onPress(find("#clear"), () => {
  earlier.push(draft);
  change({ holders: {}, seat: SEATS[0], trumps: "", moves: [] });
  draw("Cleared. Undo brings it back.");
});
onPress(find("#deal-rest"), () => {
  noteHands();
  dealTheRest();
  draw("Dealt at random.");
});
form.addEventListener("change", ({ target }) => {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  const wasFull = draft.size === gameEntered().hand_size;
  change({ [name]: name === "size" ? Number(value) : value });
  if (name === "game" && wasFull) change({ size: gameEntered().hand_size });
  draw();
});
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (whatIsMissing()) return refuse(view, whatIsMissing());
  if (event.submitter?.getAttribute("value") === "record") return go("record");
  const entered = await answered(view, ask("deals/entry", entryRequest()));
  // If a change to the hands has spoilt a recorded move, the other view says which.
  if (entered?.refusal) go("record");
  else if (entered) go(`deal=${entered.deal}`, { faceUp: true });
});

/** Entering the hands of a deal from a real table. */

import { enable, find, findAll, make, onPress } from "../../lib/dom.js";
import { AS_TEXT, face, rich } from "../../lib/text.js";
import { ask } from "../../transport/api.js";
import { CardGrid } from "./card-grid.js";
import { drawDiagram } from "./diagram.js";
import { handSizes } from "./draft.js";
import { answerOrError, fieldOf, goToView, showError, showView } from "./views.js";

/** @import {IncompleteDeal} from "../../transport/types.js" */
/** @import {Draft, DraftFields} from "./draft.js" */

/** @param {Draft} draft */
export function createEntryView(draft) {
  const view = find("#entry");
  /** @type {HTMLFormElement} */
  const form = find("form", view);
  const grid = new CardGrid(find(".card-grid", view), tap);
  const seats = /** @type {HTMLInputElement[]} */ (findAll("[name=holder]", view));
  const counts = seats.map((input) => find("span", input.labels?.[0]).appendChild(make("small")));

  /** @type {Partial<DraftFields>[]} what each change to the hands replaced */
  const earlier = [];

  const noteHands = () => earlier.push({ holders: draft.fields.holders, seat: draft.fields.seat });

  function show() {
    draw();
    showView(view);
  }

  /** @param {IncompleteDeal} deal */
  function startFrom({ game, hands, dealer, trumps }) {
    const held = hands.flatMap(({ seat, cards }) => cards.map((card) => [card, seat]));
    const seat = draft.seats.find((seat) => hands.every((hand) => hand.seat !== seat));
    const [size, holders] = [hands[0]?.cards.length, Object.fromEntries(held)];
    earlier.push(draft.fields);
    draft.change({ game, size, holders, seat, dealer, trumps, turn_up: "", moves: [] });
  }

  /** @param {string} card */
  function tap(card) {
    const [{ seat }, holder] = [draft.fields, draft.fields.holders[card]];
    if (!holder && draft.roomIn(seat) <= 0)
      return draw(`${draft.names[seat]} has no room for the ${face(card)}.`);
    noteHands();
    if (holder === seat || draft.roomIn(seat) <= 0) {
      draft.change({ holders: { ...draft.fields.holders, [card]: "" }, seat: holder });
      return draw(`${face(card)} taken back.`);
    }
    draft.change({ holders: { ...draft.fields.holders, [card]: seat } });
    const moved = holder ? ` from ${draft.names[holder]}` : "";
    draw(draft.roomIn(seat) ? `${face(card)}${moved} to ${draft.names[seat]}.` : moveOn());
  }

  /** After a hand fills. Returns what happened. */
  function moveOn() {
    const full = `${draft.names[draft.fields.seat]}'s hand is full.`;
    const place = draft.seats.indexOf(draft.fields.seat);
    const [next, ...others] = [...draft.seats.slice(place), ...draft.seats.slice(0, place)].filter(
      (seat) => draft.roomIn(seat) > 0,
    );
    if (!next) return "";
    draft.change({ seat: next });
    if (others.length || draft.spareCards.length !== draft.roomIn(next)) return full;
    draft.dealTheRest();
    return `${draft.names[next]} has the rest.`;
  }

  function nextStep() {
    const [name, wanted] = [draft.names[draft.fields.seat], draft.roomIn(draft.fields.seat)];
    if (wanted > 0) return `Tap ${name}'s cards: ${wanted} to go.`;
    if (wanted < 0) return `${name} has ${-wanted} too many. Tap a card to take it back.`;
    if (draft.seats.some((seat) => draft.roomIn(seat)))
      return "Choose another seat, or tap a card to take it back.";
    return `All four hands are in. Now check the dealer${draft.game.trumps.length ? " and trumps" : ""}.`;
  }

  /** @param {string} [news] */
  function draw(news = "") {
    find(".prompt", view).replaceChildren(rich(`${news} `), make("b", {}, nextStep()));
    seats.forEach((input, place) => {
      input.checked = input.value === draft.fields.seat;
      counts[place].textContent = ` ${draft.handOf(input.value).length} of ${draft.fields.size}`;
    });
    grid.draw(draft.game.pack, (card) => {
      const holder = draft.fields.holders[card] ?? "";
      const tone = !holder ? "plain" : holder === draft.fields.seat ? "lit" : "dim";
      return { holder, tone, words: holder && `${draft.names[holder]}'s` };
    });
    const hands = draft.seats.map((seat) => ({
      seat,
      name: draft.names[seat],
      cards: draft.handOf(seat),
      dealer: seat === draft.fields.dealer,
    }));
    drawDiagram(find(".diagram", view), hands, { turnUp: draft.fields.turn_up });
    enable(find("#undo"), earlier.length > 0);
    enable(find("#clear"), draft.isBegun);
    enable(
      find("#deal-rest"),
      draft.spareCards.length > 0 && draft.seats.some((seat) => draft.roomIn(seat) > 0),
    );
    drawForm();
  }

  function drawForm() {
    const { trumps } = draft.game;
    const sizes = handSizes(draft.game).map(
      (size, place) => new Option(place ? `${size} (an ending)` : String(size), String(size)),
    );
    const turnable = draft
      .handOf(draft.fields.dealer)
      .filter((card) => card[0] === draft.fields.trumps);
    find("[name=size]", form).replaceChildren(...sizes);
    find("[name=turn_up]", form).replaceChildren(
      new Option("None, or not known", ""),
      ...turnable.map((card) => new Option(face(card).replace(/^./, `$&${AS_TEXT}`), card)),
    );
    find("#trump-fields").hidden = trumps.length === 0;
    for (const input of /** @type {HTMLInputElement[]} */ (findAll("[name=trumps]", form))) {
      input.disabled = !trumps.includes(input.value);
      input.checked = input.value === draft.fields.trumps;
    }
    for (const name of /** @type {const} */ (["game", "size", "dealer", "turn_up"])) {
      fieldOf(form, name).value = String(draft.fields[name]);
    }
    showError(view, "");
  }

  find(".seat-picker", view).addEventListener("change", ({ target }) => {
    draft.change({ seat: /** @type {HTMLInputElement} */ (target).value });
    draw();
  });
  // Unlike `onPress`, this counts each of several quick presses.
  find("#undo").addEventListener("click", () => {
    const before = earlier.pop();
    if (!before) return;
    draft.change(before);
    draw("Undone.");
  });
  onPress(find("#clear"), () => {
    earlier.push(draft.fields);
    draft.change({ holders: {}, seat: draft.seats[0], trumps: "", moves: [] });
    draw("Cleared. Undo brings it back.");
  });
  onPress(find("#deal-rest"), () => {
    noteHands();
    draft.dealTheRest();
    draw("Dealt at random.");
  });
  form.addEventListener("change", ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    const wasFull = draft.fields.size === draft.game.hand_size;
    draft.change({ [name]: name === "size" ? Number(value) : value });
    if (name === "game" && wasFull) draft.change({ size: draft.game.hand_size });
    draw();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (draft.missing) return showError(view, draft.missing);
    if (event.submitter?.getAttribute("value") === "record") return goToView("record");
    const entered = await answerOrError(view, ask("deals/entry", draft.asRequest()));
    // If a change to the hands has spoilt a recorded move, the other view says which.
    if (entered?.refusal) goToView("record");
    else if (entered) goToView(`deal=${entered.deal}`, { faceUp: true });
  });

  return { show, startFrom };
}

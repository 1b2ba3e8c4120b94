/** The form for one person: arriving, leaving, and all else that can happen to them. */

import { find, findAll, make } from "../../lib/dom.js";
import { hasFixedPairs, matching, SEAT_NAMES } from "../format.js";
import { clearMessages, say, show, whenPressed } from "./controls.js";
import { listed, parties, partyName, partyOf } from "./parties.js";

/** @import {OrganiserRoom} from "../../transport/types.js" */
/** @import {Lasting} from "../resending.js" */
/** @import {DeskPage} from "./desk.js" */

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {string} [help]
 * @property {Record<string, string>} fields those that it asks for, and how each starts
 * @property {(given: Record<string, string>) => Record<string, unknown>} change
 * @property {(given: Record<string, string>) => Lasting} [lasting] if twice would do harm
 */

/** No category can be all spaces, so these stand for the chooser's other options. */
const [NO_CATEGORY, NEW_CATEGORY] = [" ", "  "];

/** @param {Record<string, string>} given */
const categoryIn = ({ category = "", new_category: typed }) => typed ?? category;

/** @type {(value: string | number, text: string) => [string | number, string]} */
const option = (value, text) => [value, text];
/** @type {[string, string]} */
const CHOOSE = ["", "Choose…"];

/**
 * So that the organiser can tell them.
 * @param {OrganiserRoom} before
 * @param {OrganiserRoom} after
 */
function whoMoves(before, after) {
  const moves = after.players.flatMap(({ id, name, status, table, seat }) => {
    const old = before.players[id];
    if (old?.status === status && old.table === table && old.seat === seat) return [];
    if (seat) return [`${name} goes to table ${table} (${SEAT_NAMES[seat]})`];
    return { sitting_out: `${name} sits out`, playing: `${name} plays` }[String(status)] ?? [];
  });
  return moves.length && !after.finished ? ` ${listed(moves)}.` : "";
}

/** @param {DeskPage} page */
export function createPersonDialog(page) {
  /** @type {HTMLDialogElement} */
  const dialog = find("#person");
  /** @type {HTMLFormElement} */
  const form = find("form", dialog);
  /** @type {Action | undefined} */
  let chosen;
  /** @type {OrganiserRoom} "This hand" and "the next" mean what they did when the form opened. */
  let before;

  /** @param {Record<string, string>} given */
  function timing({ when, after }) {
    const from = when === "earlier" ? { after: Number(after) } : { now: when === "now" };
    return { ...from, hand: before.hand };
  }

  /** Between hands nobody has been dealt to, and after the last there is no next. */
  function usualTime() {
    const { at_interval: atInterval, hand, hands, finished } = page.view;
    if (finished) return "earlier";
    return atInterval || hand === hands ? "now" : "next";
  }

  /**
   * @param {number} player
   * @returns {Action[]}
   */
  function actionsFor(player) {
    const view = page.view;
    const { status, leaving, pin, table, category } = view.players[player];
    const [gone, pair, when] = [leaving || status === "left", hasFixedPairs(view), usualTime()];
    const { paper } = view.settings;
    const [going, seated] = [!view.finished || paper, !view.finished && !paper && !gone];
    /** @type {(kind: string, more?: object) => Action["change"]} */
    const timed = (kind, more) => (given) => ({ kind, player, ...more, ...timing(given) });
    /** @type {(Action | false)[]} */
    const actions = [
      going && {
        label: gone ? "Come back" : "Leave",
        help: gone ? "Hands missed count as sat out." : "The score so far is kept.",
        fields: { when },
        change: timed(gone ? "come_back" : "leave"),
      },
      paper &&
        gone && {
          label: "Leave from an earlier hand",
          fields: { when: "earlier" },
          change: timed("leave"),
        },
      going &&
        !(gone || pair) && {
          label: "Be replaced by someone new",
          help: "The newcomer takes the seat and starts a new card. To keep the card, change the name.",
          fields: { name: "", when },
          change: (given) => timed("replace", { name: given.name })(given),
        },
      seated && {
        label: pin ? "Stay at a different table" : "Stay at one table",
        help: "For anyone who cannot move about. Whoever would take the place moves on instead.",
        fields: { table: String(pin ?? table ?? 1), when },
        change: (given) => timed("pin", { table: Number(given.table) })(given),
      },
      seated &&
        pin !== null && {
          label: "Move about as usual",
          fields: {},
          change: () => timed("pin", { table: null })({ when }),
        },
      {
        label: "Swap places with someone",
        help: "Scores stay with the seats, and later hands follow from the new ones.",
        fields: { other: "", in_hand: String(view.hand) },
        lasting: () => ({}),
        change: ({ other, in_hand: hand }) => {
          return { kind: "swap", player, other: Number(other), in_hand: Number(hand) };
        },
      },
      ...partyOf(view, player).map(({ id, name }) => ({
        label: pair ? `Change the name of ${name}` : "Change the name",
        help: "To mend a spelling, or for a substitute who takes over the card.",
        fields: { name },
        change: (/** @type {Record<string, string>} */ given) => {
          return { kind: "rename", player: id, name: given.name };
        },
      })),
      {
        label: "Change the prize category",
        fields: { category: spelling(category) || NO_CATEGORY },
        change: (given) => ({ kind: "category", player, category: categoryIn(given) }),
      },
    ];
    return actions.filter((action) => action !== false);
  }

  /** @param {Action | undefined} action */
  function choose(action) {
    chosen = action;
    clearMessages();
    for (const { dataset } of findAll("[data-field]", form)) {
      const value = action?.fields[dataset.field ?? ""];
      askFor(dataset.field ?? "", value !== undefined);
      form[`field-${dataset.field}`].value = value ?? "";
    }
    askFollowUps();
    show({ "#action-help": action?.help });
  }

  /**
   * @param {string} name
   * @param {boolean} wanted
   */
  function askFor(name, wanted) {
    /** @type {HTMLFieldSetElement} */
    const part = find(`[data-field=${name}]`, form);
    part.hidden = part.disabled = !wanted;
  }

  function askFollowUps() {
    askFor("after", form["field-when"].value === "earlier" && "when" in (chosen?.fields ?? {}));
    askFor("new_category", form["field-category"].value === NEW_CATEGORY);
  }

  /** Each as its first player has it, since capitals make no difference. Blank may be one. */
  const categories = () => [
    ...new Set(page.view.players.map(({ category }) => spelling(category))),
  ];

  /** @param {string} typed */
  function spelling(typed) {
    const same = page.view.players.find(
      ({ category }) => category.toLowerCase() === typed.toLowerCase(),
    );
    return same?.category ?? typed;
  }

  /**
   * @param {string} name
   * @param {[string | number, string][]} options
   */
  function offer(name, options) {
    const made = options.map(([value, text]) => new Option(text, String(value)));
    find(`[name=field-${name}]`, form).replaceChildren(...made);
  }

  /**
   * @param {string} title
   * @param {Action[]} actions
   * @param {number} [player]
   */
  function openWith(title, actions, player) {
    const view = page.view;
    const { hand, hands, finished, settings } = view;
    /** @type {(count: number, word: string) => [number, string][]} */
    const upTo = (count, word) =>
      Array.from({ length: count }, (_, n) => [n + 1, `${word} ${n + 1}`]);
    const others = parties(view).filter(({ id }) => id !== player);
    before = view;
    offer("table", upTo(view.table_count, "Table"));
    offer("in_hand", upTo(hand, "Hand"));
    offer("other", [CHOOSE, ...others.map(({ id, name }) => option(id, name))]);
    offer("after", [CHOOSE, [0, "From the start"], ...upTo(hand - 1, "After hand")]);
    // A newcomer is offered only what the drive has.
    const names = [...new Set([...categories(), ...(player === undefined ? [] : [""])])];
    const known = names.map((name) => option(name || NO_CATEGORY, name || "No category"));
    offer("category", [CHOOSE, ...known, [NEW_CATEGORY, "A new category…"]]);
    find("#actions div").replaceChildren(...(actions.length > 1 ? actions.map(radio) : []));
    show({
      "#person-title": title,
      "#actions": actions.length > 1,
      "#person-save": player === undefined ? "Add to the drive" : "Make the change",
      "#from-next": hand < hands && !finished,
      "#from-now": !finished,
      "#from-earlier": settings.paper,
      "#from-next span": `From the next hand, hand ${hand + 1}`,
      "#from-now span": `Now, before hand ${hand} is played`,
    });
    choose(actions.length > 1 ? undefined : actions[0]);
    dialog.showModal();
  }

  /** @param {Action} action */
  function radio(action) {
    const input = make("input", { type: "radio", name: "action", required: "" });
    input.addEventListener("change", () => choose(action));
    return make("label", { class: "check" }, input, make("bdi", {}, action.label));
  }

  /** @param {number} player */
  const changePerson = (player) =>
    openWith(partyName(page.view, player), actionsFor(player), player);

  function addLateArrival() {
    const [pair, [first, ...others]] = [hasFixedPairs(page.view), categories()];
    const asked = (first || others.length > 0) && { category: others.length ? "" : first };
    openWith(pair ? "A late pair" : "A late arrival", [
      {
        label: "Arrive",
        help: "Hands missed count as sat out.",
        fields: { name: "", ...(pair && { partner: "" }), ...asked, when: usualTime() },
        lasting: ({ name }) => ({ wasUndone: ({ players }) => !matching(players, name).length }),
        change(given) {
          const names = pair ? [given.name, given.partner] : [given.name];
          const players = names.map((name) => ({ name, category: categoryIn(given) }));
          return { kind: "arrive", players, ...timing(given) };
        },
      },
    ]);
  }

  form.addEventListener("change", askFollowUps);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const fields = [...new FormData(form)].map(([name, value]) => [
      name.replace("field-", ""),
      value,
    ]);
    if (!chosen) return;
    const given = Object.fromEntries(fields);
    const lasting = chosen.lasting?.(given);
    const after = await page.change(find("#person-save"), chosen.change(given), { lasting });
    if (!after) return;
    dialog.close();
    /** @type {HTMLInputElement} */ (find("#people-search")).select();
    find("#people-search").focus();
    const changed = after.version > before.version;
    say(changed ? `${after.desk.undo}${whoMoves(before, after)}` : "Nothing needed changing.");
  });
  whenPressed("#person-cancel", () => dialog.close());

  return { changePerson, addLateArrival };
}

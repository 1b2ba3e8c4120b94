/** The strip above a shared table, for the one thing there that most needs attention. */

import { find, make, onPress, redraw } from "../../lib/dom.js";
import { goTo } from "../../lib/navigation.js";
import { later } from "../../lib/page-lifetime.js";
import { named, participantAt, STAND_IN } from "./people.js";

/** @import {Table} from "../table.js" */
/** @import {Participant, Participants} from "../../transport/types.js" */
/** @import {Seating} from "./people.js" */
/** @typedef {{words: (Node | string)[], actions?: Record<string, () => unknown>}} Prompt */

/** Long enough to read why the page is about to change. */
const LEAVING_MS = 6000;

/**
 * @param {Table} table
 * @param {Seating} seating
 */
export function addPrompt(table, seating) {
  const { outbox, playback } = table;
  const strip = find("#prompt");
  const words = find("p", strip);

  /** @type {Participants | null} */
  let participants = null;
  /** @type {Prompt | null} */
  let shown = null;
  /** @type {number | undefined} */
  let leaving;

  /**
   * @param {Participants} now
   * @returns {Prompt}
   */
  function watching({ waiting }) {
    if (!waiting) return { words: ["You are watching, and see no hidden cards."] };
    return {
      words: ["You are watching. Play waits for a seat to be filled."],
      actions: { "Take a seat": () => goTo(seating.invitationPath()) },
    };
  }

  /**
   * @param {Participants} now
   * @param {Participant} me
   * @returns {Prompt | null}
   */
  function takingBack(now, me) {
    const request = now.take_back;
    const asker = request && participantAt(now, request.seat);
    if (!request || !asker) return null;
    if (request.awaiting.includes(me.seat)) {
      const reply = (/** @type {boolean} */ agree) => async () =>
        table.showError(await outbox.reply("consent", { request: request.number, agree }));
      return {
        words: [...named(asker), " asks to take back their last move. No answer counts as a yes."],
        actions: { Allow: reply(true), Refuse: reply(false) },
      };
    }
    const awaited = now.seats.filter(({ seat }) => request.awaiting.includes(seat));
    const list = awaited.flatMap((participant, place) => [
      place ? " and " : "",
      ...named(participant),
    ]);
    const asking = asker === me ? ["You have"] : [...named(asker), " has"];
    const withdraw = async () =>
      table.showError(await outbox.reply("withdraw", { request: request.number }));
    return {
      words: [...asking, " asked to take a move back. Waiting for ", ...list, "."],
      actions: asker === me ? { Withdraw: withdraw } : undefined,
    };
  }

  /**
   * @param {Participants} now
   * @returns {Prompt | null}
   */
  function heldUp(now) {
    const mover = participantAt(now, now.turn);
    // The page may still be showing the moves that led to their turn.
    const onShow = table.scene?.seats.find(({ to_move }) => to_move)?.seat;
    if (!(mover?.away || mover?.idle) || mover.stand_in || mover.seat !== onShow) return null;
    if (mover.seat === now.seat) {
      const awaited = now.seats.some(
        (other) => other !== mover && other.kind === "person" && !other.away,
      );
      return awaited ? { words: ["It is your turn, and the table is waiting for you."] } : null;
    }
    const why = mover.away ? " is away, and it is their turn." : " has not played for a while.";
    const standIn = async () => table.showError(await seating.putInSeat(mover.seat, STAND_IN));
    return {
      words: [...named(mover), why],
      actions: mover.choices.includes(STAND_IN) ? { "Let the computer play": standIn } : {},
    };
  }

  /**
   * @param {Participants} now
   * @returns {Prompt | null}
   */
  function promptFor(now) {
    const me = participantAt(now, now.seat);
    if (!me) return watching(now);
    if (now.waiting) {
      return {
        words: ["A seat is open, so everyone is going to the waiting room."],
        actions: { "Go now": seating.goToLobby },
      };
    }
    const [request, delay] = [takingBack(now, me), heldUp(now)];
    if (request?.actions) return request;
    if (me.stand_in) {
      return {
        words: ["The computer is playing your cards."],
        actions: {
          "Take my seat back": async () => table.showError(await seating.putInSeat(me.seat, "me")),
        },
      };
    }
    return request ?? delay;
  }

  /** @param {string} label */
  function button(label) {
    const element = make("button", { type: "button" }, label);
    onPress(element, () => shown?.actions?.[label]?.());
    return element;
  }

  function draw() {
    const hadFocus = strip.contains(document.activeElement);
    shown = participants && promptFor(participants);
    const sentence = make("span", {}, ...(shown?.words ?? []));
    // A screen reader says it again whenever it is drawn again.
    if (sentence.textContent !== words.textContent) words.replaceChildren(sentence);
    redraw(find("div", strip), Object.keys(shown?.actions ?? {}), button);
    strip.classList.toggle("shown", shown !== null);
    if (hadFocus && !strip.contains(document.activeElement)) table.focusHand();
  }

  /** The last trick and the result are shown first. */
  function leaveIfWaiting() {
    if (!participants?.seat || !participants.waiting) {
      clearTimeout(leaving);
      leaving = undefined;
    } else if (playback.idle) leaving ??= later(LEAVING_MS, seating.goToLobby);
  }

  table.onFeed((feed, catchingUp) => {
    participants = feed.company;
    if (catchingUp && participants?.seat && participants.waiting) seating.goToLobby();
    draw();
  });
  table.onScene(draw);
  table.onScene(leaveIfWaiting);
}

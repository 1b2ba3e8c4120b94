/** A table's phone, which can score that table's current hand and nothing else. */

import { currentPath } from "../../lib/addresses.js";
import { enable, find, onPress, redraw, write } from "../../lib/dom.js";
import { reloadPage } from "../../lib/navigation.js";
import { load, save } from "../../lib/storage.js";
import { asApiError } from "../../transport/api.js";
import { DrivePoller, driveId, PHONE_POLL_MS } from "../polling.js";
import { Resender } from "../resending.js";
import { drawFrame, drawLines, drawNow, line, scoreInWords } from "./common.js";
import {
  closedReason,
  moversList,
  nextPlaces,
  previousPlayers,
  resultLines,
  sideRow,
} from "./table-text.js";

/** @import {TablePhoneView} from "../../transport/types.js" */
/** @import {Side} from "../format.js" */

/** @type {Side[]} */
const SIDES = ["NS", "EW"];
const NO_CODE = "To send this table's score, scan the code on its card, or tell the organiser.";
const SEND_AGAIN = "No answer came, so the score may not have arrived. Send it again.";

const ENTRY = "drive-table-score";

/** @param {number | null} tricks */
const sendLabel = (tricks) =>
  tricks === null ? "Choose a number" : `Send ${scoreInWords(tricks)}`;

/** @param {AbortSignal} signal */
export function start(signal) {
  const table = currentPath().split("/").at(-1);
  const resender = new Resender();
  /** @type {HTMLFormElement} */
  const form = find("#entry");

  /** Any other key, such as the organiser's, could do more than this page should. */
  let token = location.hash.match(`^#(${table}-[0-9a-f]+)$`)?.[1];
  /** The hand that is on show, or 0 before the first answer. */
  let hand = 0;
  /** The room has moved since, and this phone may have gone to another table with its owner. */
  let mayHaveMoved = false;
  let differing = false;
  let sending = false;
  let fault = "";

  function chosen() {
    const tricks = new FormData(form).get("tricks");
    return tricks === null ? null : Number(tricks);
  }

  function resetEntry() {
    form.reset();
    differing = false;
    fault = "";
  }

  /** What was chosen, but has not been taken, outlasts a reload. */
  function saveChoice() {
    const tricks = chosen();
    const choice = { drive: driveId(), table, hand, tricks };
    save(ENTRY, tricks === null ? null : choice, "sessionStorage");
  }

  function restoreChoice() {
    const kept = load(ENTRY, "sessionStorage");
    if (kept?.drive !== driveId() || kept.table !== table) return;
    form.tricks.value = kept.tricks;
    hand = kept.hand;
    fault = `Your ${scoreInWords(kept.tricks)} has not been taken.`;
  }

  /** @param {TablePhoneView} view */
  function onView(view) {
    const tricks = chosen();
    if (hand && view.hand !== hand) {
      resetEntry();
      mayHaveMoved =
        view.gone.some(({ place }) => place?.table !== view.table) || view.hand !== hand + 1;
      if (tricks !== null) fault = tooLate(view.hand, tricks);
    } else if (tricks !== null && tricks === view.result?.ns_tricks && !differing) {
      resetEntry();
    } else if (view.result?.ruled) {
      form.reset();
    }
    mayHaveMoved &&= !view.finished;
    hand = view.hand;
    draw(view);
  }

  /**
   * @param {number} now
   * @param {number} tricks
   */
  function tooLate(now, tricks) {
    const yours = `your ${scoreInWords(tricks)} for hand ${hand}`;
    return `This is now hand ${now}, so ${yours} can no longer be sent. Check it with the organiser.`;
  }

  /** @param {TablePhoneView | null} view */
  function draw(view) {
    if (!view) return;
    const { seats: names, result } = view;
    const [closed, tricks, score] = [closedReason(view), chosen(), result?.ns_tricks ?? null];
    const asking = mayHaveMoved && !closed;
    const mayEnter = Boolean(token) && !closed && !asking && !result?.ruled;
    const entering = mayEnter && (score === null || differing || tricks !== null);
    const ns = entering ? tricks : result?.disputes.length ? null : score;
    const hadFocus = document.activeElement;
    saveChoice();
    drawFrame(view);
    drawNow(view);
    const sides =
      names && !asking && !view.finished ? SIDES.map((side) => ({ side, names, ns })) : [];
    redraw(find("#sides"), sides, sideRow);
    drawLines("#state", stateLines(view, closed, entering));
    form.hidden = !entering;
    find("#cancel").hidden = score === null;
    find("#differ").hidden = !mayEnter || entering || Boolean(result?.disputes.length);
    find("#still-here").hidden = !asking;
    write("#send", sending ? "Sending…" : sendLabel(tricks));
    enable(find("#send"), tricks !== null && !sending);
    redraw(
      find("#movers"),
      mayHaveMoved ? previousPlayers(view) : entering ? [] : nextPlaces(view),
      moversList,
    );
    if (find("#fault").textContent !== fault) {
      write("#fault", fault);
      if (fault) find("#fault").scrollIntoView({ block: "nearest" });
    }
    if (hadFocus?.closest("[hidden]")) find("#state").focus({ preventScroll: true });
  }

  /**
   * @param {TablePhoneView} view
   * @param {string | null} closed
   * @param {boolean} entering
   */
  function stateLines({ result }, closed, entering) {
    if (closed || !result) return [line("", closed ?? "")];
    if (mayHaveMoved) {
      return [
        line("", `This is now hand ${hand}. If you have moved, scan the card at your new table.`),
      ];
    }
    return [...resultLines(result, entering), !token && line("small", NO_CODE)];
  }

  async function send() {
    const ns_tricks = chosen();
    if (ns_tricks === null || sending) return;
    const sentFor = hand;
    sending = true;
    draw(live.view);
    try {
      const path = `/hands/${sentFor}/tables/${table}`;
      await resender.send(path, { ns_tricks }, (body) => live.send(path, body, "PUT"));
      resetEntry();
    } catch (error) {
      const { status, message } = asApiError(error);
      if (hand === sentFor && chosen() !== null) fault = status ? message : SEND_AGAIN;
      if (status) await live.refresh();
    }
    sending = false;
    draw(live.view);
  }

  function follow() {
    const onRefused = token ? withoutCode : undefined;
    return new DrivePoller(`/tables/${table}`, onView, signal, {
      token,
      everyMs: PHONE_POLL_MS,
      onRefused,
    });
  }

  function withoutCode() {
    live.stop();
    token = undefined;
    fault = "That code does not work. It has been replaced, or is from another evening's card.";
    live = follow();
  }

  /**
   * @param {string} selector
   * @param {() => void} change
   */
  function onButton(selector, change) {
    onPress(find(selector), () => {
      change();
      draw(live.view);
    });
  }

  /** @type {DrivePoller<TablePhoneView>} */
  let live = follow();

  form.reset();
  restoreChoice();
  form.addEventListener("change", () => draw(live.view));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send();
  });
  onButton("#cancel", resetEntry);
  onButton("#differ", () => {
    differing = true;
  });
  onButton("#still-here", () => {
    mayHaveMoved = false;
    resetEntry();
  });
  addEventListener("hashchange", () => location.hash === "#main" || reloadPage(), { signal });
}

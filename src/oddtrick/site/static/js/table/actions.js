/** What the table's buttons do: advice, taking back, and dealing again. */

import { find, findAll, onPress } from "../lib/dom.js";
import { answer } from "../lib/speech.js";
import { asApiError, askTable, untilAnswered } from "../transport/api.js";
import { showLastTrick } from "./last-trick.js";
import { connection, currentGame, latest, presenter, report, send, versionSeen } from "./play.js";
import { aside } from "./stage/coach.js";
import { patiently } from "./waiting.js";

/** @type {string | null} the position that the expert is weighing; a search is too dear to repeat */
let weighing = null;

/**
 * For an action that undoes the bots' moves: it waits for none, shown or still to be made.
 * @param {string} action
 */
const overrule = (action) => send(action, {}, true);

export async function askForHint() {
  if (presenter.idle && presenter.board.scene?.my_turn) await send("hint");
  else answer("A hint is for when it is your turn.");
}

/** This goes outside the connection's queue, so that the player can play on while it waits. */
export async function askTheExpert() {
  const [{ ticket }, scene] = [connection, presenter.board.scene];
  if (!ticket || !presenter.idle || !scene?.my_turn) {
    return answer("Ask the expert when it is your turn.");
  }
  const body = { version: versionSeen() };
  const position = `${ticket.id} ${body.version}`;
  if (weighing === position) return;
  weighing = position;
  const request = async () => connection.ticket === ticket && askTable(ticket, "ask-expert", body);
  try {
    await patiently("The expert is thinking…", () => untilAnswered(request));
  } catch (error) {
    report(asApiError(error));
  }
  await connection.refresh();
  if (weighing === position) weighing = null;
}

export const takeBack = () => overrule("take-back");

async function newDeal() {
  if (latest?.deal_over || presenter.board.scene?.result) {
    presenter.doneWithResult();
    // The last trick may still be on show, and its score must not be skipped.
    if (presenter.idle) await send("next");
    else presenter.pacer.skip();
  } else if (latest?.has_moved) {
    /** @type {HTMLDialogElement} */ (find("#abandon")).showModal();
  } else {
    await overrule("abandon");
  }
}

/** For a player who is out: a new table with the same rules, without watching this one end. */
async function startAfresh() {
  try {
    await connection.open(currentGame(), connection.side);
  } catch (error) {
    aside(asApiError(error).message);
  }
}

function closeDialogs() {
  for (const dialog of /** @type {HTMLDialogElement[]} */ (findAll("dialog"))) dialog.close();
}

onPress(find("#hint"), askForHint);
onPress(find("#ask-expert"), askTheExpert);
onPress(find("#new-deal"), () => (presenter.board.scene?.seats[0].out ? startAfresh() : newDeal()));
onPress(find("#start-afresh"), startAfresh);
onPress(find("#deal-again"), newDeal);
onPress(find("#play-out"), () => send("play-out"));
onPress(find("#carry-on"), () => presenter.pacer.skip());
onPress(find("#confirm-abandon"), () => {
  closeDialogs();
  overrule("abandon");
});
find("#play .arena").addEventListener("click", ({ target }) => {
  if (!(/** @type {Element} */ (target).closest("button"))) presenter.pacer.tap();
});
for (const button of findAll("[data-action=take-back]")) {
  onPress(button, () => {
    closeDialogs();
    takeBack();
  });
}
for (const button of findAll("[data-action=last-trick]")) {
  onPress(button, () => {
    closeDialogs();
    if (presenter.board.scene) showLastTrick(presenter.board.scene);
  });
}

/** The table's buttons and keys: which are on offer, what they say, and what they do. */

import { address } from "../lib/addresses.js";
import { shownCard } from "../lib/card-face.js";
import { enable, find, findAll, make, onPress } from "../lib/dom.js";
import { downloadJson } from "../lib/export.js";
import { settings } from "../lib/settings.js";
import { answer } from "../lib/speech.js";
import { asApiError, askTable, untilAnswered } from "../transport/api.js";
import { nameOf } from "./stage/board.js";
import { readOut } from "./stage/read-out.js";
import { addWhy } from "./why.js";

/** @import {Narration} from "./narration.js" */
/** @import {Table} from "./table.js" */
/** @import {Scene} from "../transport/types.js" */

const KEYS_NEEDING_CARDS = /^[ASHDCEUW?]$/;

/** @param {Table} table */
function drawControls({ scene, feed, connection: { side } }) {
  if (!scene) return;
  const { result } = scene;
  const out = scene.seats[0].out;
  const goesOn = !["retry", "daily", "drive"].includes(side?.purpose ?? "");
  find("#other-games").hidden = !goesOn || !result?.match_over;
  const shared = side?.purpose === "shared";
  find("#other-games").setAttribute("href", address(shared ? "/invite" : "/games"));
  find("#start-afresh").hidden = !goesOn || !out || shared || Boolean(result?.match_over);
  find("#deal-again").hidden = find("#new-deal").hidden = !goesOn;
  find("#deal-again").classList.toggle("primary", Boolean(find("#start-afresh").hidden));
  const nextStep = shared && result?.match_over ? "Rematch" : (result?.next_step ?? "");
  // The table may have gone on from the result that is on show.
  find("#deal-again").textContent = shared && !feed?.deal_over ? "On to the new deal" : nextStep;
  find("#drive-on").textContent = nextStep;
  find("#new-deal span").textContent = out ? "New game" : (result?.next_step ?? "New deal");
  enable(find("#take-back"), Boolean(feed?.can_take_back));
  enable(find("#see-last-trick"), scene.last_trick !== null);
  find("#why").hidden = !scene.trick.length && !scene.last_trick;
}

/** @param {Scene} scene */
function showLastTrick(scene) {
  if (!scene.last_trick) return;
  const { plays, winner } = scene.last_trick;
  /** @type {HTMLDialogElement} */
  const dialog = find("#last-trick");
  const items = plays.map(({ seat, card }) =>
    make(
      "li",
      {},
      nameOf(scene, seat),
      shownCard(card),
      seat === winner && make("span", { class: "badge" }, "Won"),
    ),
  );
  find("ol", dialog).replaceChildren(...items);
  dialog.showModal();
}

function closeDialogs() {
  for (const dialog of /** @type {HTMLDialogElement[]} */ (findAll("dialog"))) dialog.close();
}

/**
 * Saving the whole match as a file, which the page for deal files opens.
 * @param {Table} table
 */
function addSaveButton({ connection }) {
  const note = find("#save-note");

  onPress(find("#save-game"), async () => {
    if (!connection.credentials) return;
    try {
      const { record, seat, levels } = await askTable(connection.credentials, "deal");
      const name = downloadJson(record.game, { ...record, seat, ...(levels && { levels }) });
      note.textContent = `Look for ${name} in your downloads.`;
    } catch (error) {
      note.textContent = asApiError(error).message;
    }
  });
  find("#settings").addEventListener("close", () => note.replaceChildren());
}

/**
 * Single keys: the narrated deal's arrows, and letters that act or read the table out.
 * @param {Table} table
 * @param {Narration} narration
 * @param {Record<string, () => unknown>} actions by key
 */
function addKeys(table, narration, actions) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const typing = /** @type {Element} */ (event.target).closest(
      "input, select, dialog, [popover]",
    );
    if (typing || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (narration.watching && by) return narration.step(by);

    const key = event.key.toUpperCase();
    const scene = narration.watching ? narration.scene : table.scene;
    if (!settings.keys || !scene || event.repeat) return;
    if (table.connection.side?.purpose === "watch" && KEYS_NEEDING_CARDS.test(key)) {
      return table.coach.reply("You are watching, so you hold no cards.");
    }
    const text = readOut(scene, key, table.match?.trick_word ?? "");
    if (text && narration.watching) answer(text);
    else if (text) table.coach.reply(text);
    else if (!table.feed && key in actions) table.coach.reply("The table is not ready yet.");
    else if (!narration.watching) actions[key]?.();
  }
  document.addEventListener("keydown", onKey, { signal: table.signal });
}

/**
 * @param {Table} table
 * @param {Narration} narration
 */
export function addControls(table, narration) {
  const { coach, connection, playback } = table;
  /** @type {string | null} the position that the expert is weighing; a search is too dear to repeat */
  let weighing = null;

  /**
   * For an action that undoes the bots' moves: it waits for none, shown or still to be made.
   * @param {string} action
   */
  const overrule = (action) => table.send(action, {}, true);

  async function askForHint() {
    if (playback.idle && table.scene?.my_turn) await table.send("hint", { level: settings.hint });
    else coach.preface("A hint is for when it is your turn.");
  }

  /** This goes outside the connection's queue, so that the player can play on while it waits. */
  async function askTheExpert() {
    const { credentials } = connection;
    if (!credentials || !playback.idle || !table.scene?.my_turn) {
      return coach.preface("Ask the expert when it is your turn.");
    }
    const body = { version: table.versionSeen() };
    const position = `${credentials.id} ${body.version}`;
    if (weighing === position) return;
    weighing = position;
    const request = async () =>
      connection.credentials === credentials && askTable(credentials, "ask-expert", body);
    try {
      await table.waiting.during("The expert is thinking…", () => untilAnswered(request));
    } catch (error) {
      table.showError(asApiError(error));
    }
    await connection.refresh();
    if (weighing === position) weighing = null;
  }

  const takeBack = () => overrule("take-back");

  async function newDeal() {
    if (table.feed?.deal_over || table.scene?.result) {
      playback.doneWithResult();
      // The last trick may still be on show, and its score must not be skipped.
      if (playback.idle) await table.send("next");
      else playback.pacer.skip();
    } else if (table.feed?.has_moved) {
      /** @type {HTMLDialogElement} */ (find("#abandon")).showModal();
    } else {
      await overrule("abandon");
    }
  }

  /** For a player who is out: a new table with the same rules, without watching this one end. */
  async function startAfresh() {
    try {
      await connection.open(table.currentGame(), connection.side);
    } catch (error) {
      coach.reply(asApiError(error).message);
    }
  }

  onPress(find("#hint"), askForHint);
  onPress(find("#ask-expert"), askTheExpert);
  onPress(find("#new-deal"), () => (table.scene?.seats[0].out ? startAfresh() : newDeal()));
  onPress(find("#start-afresh"), startAfresh);
  onPress(find("#deal-again"), newDeal);
  onPress(find("#play-out"), () => table.send("play-out"));
  onPress(find("#carry-on"), () => playback.pacer.skip());
  onPress(find("#confirm-abandon"), () => {
    closeDialogs();
    overrule("abandon");
  });
  find("#play .arena").addEventListener("click", ({ target }) => {
    if (!(/** @type {Element} */ (target).closest("button"))) playback.pacer.tap();
  });
  onPress(find("#take-back"), takeBack);
  onPress(find("#see-last-trick"), () => table.scene && showLastTrick(table.scene));
  table.onScene(() => drawControls(table));
  addSaveButton(table);
  addKeys(table, narration, { "?": askForHint, E: askTheExpert, U: takeBack, W: addWhy(table) });
}

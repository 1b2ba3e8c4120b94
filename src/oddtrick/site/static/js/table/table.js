/** A table on the page: it shows the feed, and sends the player's moves. */

import { find } from "../lib/dom.js";
import { WaitNotice } from "../lib/wait-notice.js";
import { Connection } from "./connection.js";
import { createLevelPicker } from "./levels.js";
import { Outbox, STALE } from "./outbox.js";
import { drawMatch } from "./panels.js";
import { Playback } from "./playback.js";
import { Stage } from "./stage/stage.js";

/** @import {ApiError} from "../transport/api.js" */
/** @import {Feed, MatchSummary} from "../transport/types.js" */
/** @typedef {ReturnType<typeof createTable>} Table */
/** @typedef {(feed: Feed, catchingUp: boolean) => void} FeedListener */

/**
 * Add listeners, and then call `connection.start()`.
 * @param {HTMLElement} root holds the markup of `table/page.html`
 * @param {AbortSignal} signal ends its stream, timers and listeners
 */
export function createTable(root, signal) {
  const stage = new Stage(root, chooseCard, (move) => playback.idle && send("moves", { move }));
  const { board, coach } = stage;
  const levels = createLevelPicker(root, async (chosen) => {
    levelChanges++;
    showError(await outbox.send("levels", chosen));
    levelChanges--;
  });
  const playback = new Playback(stage, sceneChanged, signal);
  const connection = new Connection(receive, levels.forNewTable, signal);
  const waiting = new WaitNotice();
  const outbox = new Outbox(connection);

  /** @type {Feed | null} */
  let latest = null;
  /** @type {{version: number} | null} */
  let sending = null;
  let resultShown = false;
  /** The feed lags behind the level buttons while these are on their way. */
  let levelChanges = 0;
  /** @type {MatchSummary | null} */
  let match = null;
  /** @type {MatchSummary | null} a score sheet waits until the page has shown the deal that it scores */
  let matchToDraw = null;
  /** @type {FeedListener[]} */
  const feedListeners = [];
  /** @type {(() => void)[]} */
  const sceneListeners = [];
  /** @type {(() => void)[]} */
  const firstFeedListeners = [];

  /** Another player's hint changes the version, and leaves nothing to show. */
  const versionSeen = () => (playback.idle && latest ? latest.version : playback.version);

  function focusHand() {
    if (resultShown)
      find("#play .next-steps > :not([hidden])", root).focus({ preventScroll: true });
    else (stage.choices.offered ? stage.choices : stage.hand).focus();
  }

  /**
   * @param {Feed} feed
   * @param {boolean} catchingUp
   * @param {string} note
   */
  function receive(feed, catchingUp, note) {
    const isFirst = !latest;
    latest = feed;
    outbox.read(feed, catchingUp);
    if (catchingUp) sending = null;
    if (feed.match) match = matchToDraw = feed.match;
    for (const listener of feedListeners) listener(feed, catchingUp);
    if (catchingUp) playback.catchUp(feed);
    else playback.follow(feed);
    if (!levelChanges) levels.show(feed.levels);
    waiting.setText(feed.notice);
    if (note) coach.reply(note);
    if (!feed.frames.length || document.hidden) sceneChanged();
    if (isFirst) for (const listener of firstFeedListeners) listener();
  }

  /** @param {Feed} copy of an earlier feed, to show until the first comes */
  function preview(copy) {
    if (copy.match) drawMatch(root, copy.game, copy.match);
    playback.catchUp(copy);
  }

  /**
   * A stale move needs no words: the feed shows what someone else did first.
   * @param {ApiError | null} error
   */
  function showError(error) {
    if (error && error.status !== STALE) coach.reply(error.message);
  }

  /**
   * One request for each position: whatever else is pressed in it is dropped. The next position can
   * be pushed before the answer comes, and a press in that one waits its turn.
   * @param {string} action
   * @param {{move?: string, level?: string}} [body]
   * @param {boolean} [overruling] whether it undoes the others' moves, and so waits for none
   */
  async function send(action, body, overruling = false) {
    waiting.cancel();
    const version = overruling ? (latest?.version ?? 0) : versionSeen();
    if (sending?.version === version) {
      if (outbox.resending)
        coach.reply("Your last choice has not got through yet. It is being sent again.");
      return;
    }
    const mine = { version };
    sending = mine;
    showError(await outbox.sendAt(version, action, body, overruling));
    if (sending === mine) sending = null;
  }

  /** @param {string} card */
  function chooseCard(card) {
    const scene = board.scene;
    if (!playback.idle || !scene?.my_turn) return playback.pacer.tap();
    if (playback.pacer.justTapped) return;
    const held = scene.hand.find((other) => other.card === card);
    if (held?.playable) send("moves", { move: card });
    else coach.reply(held?.refusal ?? `${scene.status} Choose with the buttons above your cards.`);
  }

  function sceneChanged() {
    const scene = board.scene;
    if (!scene) return;
    if (latest && matchToDraw && (playback.idle || scene.result)) {
      drawMatch(root, latest.game, matchToDraw);
      levels.offerPartner(matchToDraw.has_partners);
      matchToDraw = null;
    }
    for (const listener of sceneListeners) listener();
    if (resultShown === (scene.result !== null)) return;
    resultShown = !resultShown;
    // The focus follows the play, unless the player has taken it elsewhere.
    const focused = document.activeElement;
    if (focused === document.body || find("#play", root).contains(focused)) focusHand();
  }

  return {
    signal,
    board,
    coach,
    levels,
    playback,
    connection,
    outbox,
    waiting,
    send,
    preview,
    showError,
    focusHand,
    versionSeen,
    /** The last one received, which runs ahead of what is on show. */
    get feed() {
      return latest;
    },
    get match() {
      return match;
    },
    /** What is on show. */
    get scene() {
      return board.scene;
    },
    /** The request for another table like this one. */
    currentGame: () => ({
      game: latest?.game,
      options: match?.options,
      levels: latest?.levels ?? levels.forNewTable(),
    }),
    /** @param {FeedListener} listener called with each feed, before it is shown */
    onFeed: (listener) => feedListeners.push(listener),
    /** @param {() => void} listener called once the first feed is on show */
    onFirstFeed: (listener) => firstFeedListeners.push(listener),
    /** @param {() => void} listener called whenever what is on show has changed */
    onScene: (listener) => sceneListeners.push(listener),
  };
}

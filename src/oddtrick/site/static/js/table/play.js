/** The player's table: it passes the feed to the page, and their moves to the server. */

import { find } from "../lib/dom.js";
import { Connection } from "./connection.js";
import { drawControls } from "./controls.js";
import { keptLevels, onLevelsChosen, showLevels } from "./levels.js";
import { drawMatch } from "./match.js";
import { Outbox, STALE } from "./outbox.js";
import { Presenter } from "./presenter.js";
import { Choices } from "./stage/choices.js";
import { aside } from "./stage/coach.js";
import { Hand } from "./stage/hand.js";
import { Stage } from "./stage/stage.js";
import { drawTracker } from "./stage/tracker.js";
import { showTableNotice, stopWaiting } from "./waiting.js";

/** @import {ApiError} from "../transport/api.js" */
/** @import {Feed, Match} from "./types.js" */

const hand = new Hand(find("#hand"), choose);
const choices = new Choices((move) => presenter.idle && send("moves", { move }));
export const presenter = new Presenter(new Stage(hand, choices), sceneChanged);
export const connection = new Connection(receive);
export const outbox = new Outbox(connection);

/** @type {Feed | null} */
export let latest = null;
/** @type {{version: number} | null} */
let sending = null;
let resultShown = false;
/** The feed lags behind the level buttons while these are on their way. */
let levelChanges = 0;

/** @type {Match | null} */
let match = null;
/** @type {Match | null} a score sheet waits until the page has shown the deal that it scores */
let matchToDraw = null;

/** @type {((feed: Feed, catchingUp: boolean) => void)[]} */
const feedListeners = [];
/** @type {(() => void)[]} */
const sceneListeners = [];

/** @param {(typeof feedListeners)[number]} listener called with each feed, before it is shown */
export const onFeed = (listener) => feedListeners.push(listener);
/** @param {() => void} listener called whenever what is on show has changed */
export const onScene = (listener) => sceneListeners.push(listener);

export const currentGame = () => ({
  game: latest?.game,
  options: match?.options,
  levels: latest?.levels ?? keptLevels(),
});
export const gameTitle = () => match?.title ?? "";
export const trickWord = () => match?.trick_word ?? "";

/** Another player's hint changes the version, and leaves nothing to show. */
export const versionSeen = () => (presenter.idle && latest ? latest.version : presenter.version);

export function focusHand() {
  if (resultShown) find("#play .next-steps > :not([hidden])").focus();
  else (choices.offered ? choices : hand).focus();
}

/**
 * @param {Feed} feed
 * @param {boolean} catchingUp
 * @param {string} note
 */
function receive(feed, catchingUp, note) {
  latest = feed;
  outbox.read(feed, catchingUp);
  if (catchingUp) sending = null;
  if (feed.match) match = matchToDraw = feed.match;
  for (const listener of feedListeners) listener(feed, catchingUp);
  if (catchingUp) presenter.catchUp(feed);
  else presenter.follow(feed);
  if (!levelChanges) showLevels(feed.levels);
  showTableNotice(feed.notice);
  if (note) aside(note);
  if (!feed.frames.length || document.hidden) sceneChanged();
}

/**
 * The feed shows what someone else did first.
 * @param {ApiError | null} refusal
 */
export function report(refusal) {
  if (refusal && refusal.status !== STALE) aside(refusal.message);
}

/**
 * One request for each position: whatever else is pressed in it is dropped. The next position can
 * be pushed before the answer comes, and a press in that one waits its turn.
 * @param {string} action
 * @param {{move?: string}} [body]
 * @param {boolean} [overruling] whether it undoes the others' moves, and so waits for none
 */
export async function send(action, body, overruling = false) {
  stopWaiting();
  const version = overruling ? (latest?.version ?? 0) : versionSeen();
  if (sending?.version === version) {
    if (outbox.resending)
      aside("Your last choice has not got through yet. It is being sent again.");
    return;
  }
  const mine = { version };
  sending = mine;
  report(await outbox.sendAt(version, action, body, overruling));
  if (sending === mine) sending = null;
}

/** @param {string} card */
function choose(card) {
  const scene = presenter.board.scene;
  if (!presenter.idle || !scene?.my_turn) return presenter.pacer.tap();
  if (presenter.pacer.justTapped) return;
  const held = scene.hand.find((other) => other.card === card);
  if (held?.playable) send("moves", { move: card });
  else aside(held?.refusal ?? `${scene.status} Choose with the buttons above your cards.`);
}

function sceneChanged() {
  const scene = presenter.board.scene;
  if (!scene) return;
  if (latest && matchToDraw && (presenter.idle || scene.result)) {
    drawMatch(latest.game, matchToDraw);
    matchToDraw = null;
  }
  const canTakeBack = Boolean(latest?.can_take_back);
  const overtaken = !latest?.deal_over;
  drawControls(scene, { idle: presenter.idle, canTakeBack, overtaken, side: connection.side });
  drawTracker(scene);
  for (const listener of sceneListeners) listener();
  if (resultShown === (scene.result !== null)) return;
  resultShown = !resultShown;
  // The focus follows the play, unless the player has taken it elsewhere.
  const focused = document.activeElement;
  if (focused === document.body || find("#play").contains(focused)) focusHand();
}

onLevelsChosen(async (levels) => {
  levelChanges++;
  report(await outbox.send("levels", levels));
  levelChanges--;
});

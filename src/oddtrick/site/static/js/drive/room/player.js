/** A player's phone: their seat, their score card and everybody's scores. */

import { find, make, onPress, redraw, write } from "../../lib/dom.js";
import { drawCard } from "../card-rows.js";
import { LiveDrive, PHONE_MS } from "../live.js";
import { Finder, rememberedPlayer, rememberPlayer } from "./finder.js";
import { drawFrame, drawLines, drawNow } from "./frame.js";
import { placeInRoom, seatLines } from "./my-seat.js";
import { leaderRow, prizeRow, prizesTitle, standingsTitle } from "./results.js";
import { keepTime } from "./timer.js";

/** @import {DisplayView, Heading, PhoneView} from "../types.js" */

/** @type {HTMLDetailsElement} */
const results = find("#results");
const finder = new Finder((player) => become(player, "#name"));

/** @type {LiveDrive<PhoneView> | null} */
let mine = null;
/** @type {LiveDrive<DisplayView> | null} */
let room = null;
/** What takes the focus once it has been drawn, because the button that had it has gone. */
let focusNext = "";

/**
 * @param {number | null} player
 * @param {string} [focus]
 */
function become(player, focus = "") {
  focusNext = focus;
  mine?.stop();
  const how = { everyMs: PHONE_MS, onRefused: () => become(null) };
  mine = player === null ? null : new LiveDrive(`/players/${player}`, drawMine, how);
  if (player !== rememberedPlayer()) rememberPlayer(player);
  followRoom();
  if (room?.view) drawRoom(room.view);
}

/** A big room's view is a hundred times a player's, so it is asked for only while it is in use. */
function followRoom() {
  if (!mine || results.open) {
    room ??= new LiveDrive("", drawRoom, { everyMs: PHONE_MS });
  } else {
    room?.stop();
    room = null;
  }
}

/**
 * @param {Heading} view
 * @param {"#me" | "#finder"} part
 */
function reveal(view, part) {
  drawFrame(view);
  drawNow(view);
  write("#title", view.title);
  write("#results summary", view.final ? "Prizes and everybody's scores" : "Everybody's scores");
  for (const each of ["#me", "#finder"]) find(each).hidden = each !== part;
  if (focusNext) find(focusNext).focus();
  focusNext = "";
}

/** @param {DisplayView} view */
function drawRoom(view) {
  const { prizes, leaders } = view;
  const none = view.settings.paper
    ? "They will be here once the cards have been added up."
    : "They will be here once every table has scored the first hand.";
  redraw(find("#standings"), [[prizes, leaders, standingsTitle(view), none]], () =>
    make(
      "div",
      {},
      prizes.length > 0 && make("h2", {}, prizesTitle(view)),
      ...prizes.map(prizeRow),
      leaders.after ? make("h2", {}, standingsTitle(view)) : make("p", {}, none),
      ...leaders.rows.map(leaderRow),
    ),
  );
  if (mine) return;
  finder.show(view);
  reveal(view, "#finder");
}

/** @param {PhoneView} view */
function drawMine(view) {
  write("#name", view.player.name);
  drawLines("#seat", seatLines(view));
  write("#place", placeInRoom(view));
  find("#my-card").hidden = view.settings.paper;
  drawCard(find("#lines"), view);
  reveal(view, "#me");
}

results.addEventListener("toggle", followRoom);
onPress(find("#not-me"), () => become(null, "#search"));
keepTime(() => mine);
become(rememberedPlayer());

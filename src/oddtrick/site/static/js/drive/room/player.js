/** A player's phone: finding their name, then their seat, their card and everybody's scores. */

import { find, findAll, make, onPress, redraw, write } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { load, save } from "../../lib/storage.js";
import { bdi, byName, matching } from "../format.js";
import { DrivePoller, driveId, PHONE_POLL_MS } from "../polling.js";
import { drawCard } from "../score-card.js";
import {
  drawFrame,
  drawLines,
  drawNow,
  leaderRow,
  prizeRow,
  prizesTitle,
  runTimer,
  standingsTitle,
} from "./common.js";
import { placeInRoom, seatLines } from "./player-text.js";

/** @import {DisplayRoom, PlayerPhoneView} from "../../transport/types.js" */
/** @import {DriveHeading} from "../polling.js" */

/** Any more would bury what is below them. */
const MOST_LISTED = 48;

/** @returns {number | null} */
function rememberedPlayer() {
  const kept = load("drive-player");
  return kept?.drive === driveId() && Number.isInteger(kept.player) ? kept.player : null;
}

/** @param {number | null} player */
function rememberPlayer(player) {
  save("drive-player", player === null ? null : { drive: driveId(), player });
}

class NameSearch {
  /** @type {{id: number, name: string}[]} */
  #people = [];
  /** @type {HTMLInputElement} */
  #search = find("#search");
  #onFound;

  /** @param {(player: number) => void} onFound */
  constructor(onFound) {
    this.#onFound = onFound;
    this.#search.addEventListener("input", () => this.#draw());
    this.#search.addEventListener("keydown", ({ key }) => {
      const buttons = findAll("#names button");
      if (key === "Enter" && buttons.length === 1) buttons[0].click();
    });
  }

  /** @param {DisplayRoom} room */
  show({ standings }) {
    this.#people = byName(standings.map(({ id, name }) => ({ id, name })));
    this.#draw();
  }

  #draw() {
    const found = matching(this.#people, this.#search.value);
    const more = found.length - MOST_LISTED;
    const none = "No name has those letters. If you have just come, see the organiser.";
    const count = counted(found.length, "name") + (more > 0 ? ": type to see the rest." : ".");
    write("#found", found.length ? count : none);
    redraw(find("#names"), found.slice(0, MOST_LISTED), ({ id, name }) => {
      const button = make("button", { type: "button" }, bdi(name));
      button.addEventListener("click", () => this.#onFound(id));
      return make("li", {}, button);
    });
  }
}

/** @param {AbortSignal} signal */
export function start(signal) {
  /** @type {HTMLDetailsElement} */
  const results = find("#results");
  const finder = new NameSearch((player) => choosePlayer(player, "#name"));

  /** @type {DrivePoller<PlayerPhoneView> | null} */
  let mine = null;
  /** @type {DrivePoller<DisplayRoom> | null} */
  let room = null;
  /** What takes the focus once it has been drawn, because the button that had it has gone. */
  let focusNext = "";

  /**
   * @param {number | null} player
   * @param {string} [focus]
   */
  function choosePlayer(player, focus = "") {
    focusNext = focus;
    mine?.stop();
    const how = { everyMs: PHONE_POLL_MS, onRefused: () => choosePlayer(null) };
    mine = player === null ? null : new DrivePoller(`/players/${player}`, drawMine, signal, how);
    if (player !== rememberedPlayer()) rememberPlayer(player);
    followRoom();
    if (room?.view) drawRoom(room.view);
  }

  /** A big room's view is a hundred times a player's, so it is polled only while in use. */
  function followRoom() {
    if (!mine || results.open) {
      room ??= new DrivePoller("", drawRoom, signal, { everyMs: PHONE_POLL_MS });
    } else {
      room?.stop();
      room = null;
    }
  }

  /**
   * @param {DriveHeading} view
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

  /** @param {DisplayRoom} view */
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

  /** @param {PlayerPhoneView} view */
  function drawMine(view) {
    write("#name", view.player.name);
    drawLines("#seat", seatLines(view));
    write("#place", placeInRoom(view));
    find("#my-card").hidden = view.settings.paper;
    drawCard(find("#lines"), view);
    reveal(view, "#me");
  }

  results.addEventListener("toggle", followRoom);
  onPress(find("#not-me"), () => choosePlayer(null, "#search"));
  runTimer(() => mine, signal);
  choosePlayer(rememberedPlayer());
}

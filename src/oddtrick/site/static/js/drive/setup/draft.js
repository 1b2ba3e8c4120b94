/** The drive that is being set up: its players, their undo history, and its place in storage. */

import { find, findAll, onPress } from "../../lib/dom.js";
import { load, save } from "../../lib/storage.js";
import { ask } from "../../transport/api.js";
import {
  allFields,
  chosen,
  fetchPreview,
  fill,
  isInPairs,
  notifyChanged,
  settingsRequest,
} from "./form.js";

/** @import {DisplayRoom} from "../../transport/types.js" */

/** @typedef {{name: string, category: string, pin: string}} DraftPlayer as typed */

/**
 * @param {Record<string, unknown> | null} player
 * @returns {DraftPlayer}
 */
export const draftPlayer = (player) => ({
  name: String(player?.name ?? ""),
  category: String(player?.category ?? ""),
  pin: String(player?.pin ?? ""),
});

export class Draft {
  /** @type {DraftPlayer[]} */
  players = [];
  copiedId = new URLSearchParams(location.search).get("copy");
  // Copying last week's drive must not wipe a list that is half typed.
  #entry = this.copiedId ? "drive-copy" : "drive-draft";
  #unsaved = false;
  /** @type {{players: DraftPlayer[], text: string, alsoUndo?: () => void}[]} */
  #history = [];
  #undoButton = find("#undo");

  /** @param {AbortSignal} signal */
  constructor(signal) {
    onPress(this.#undoButton, () => this.#undo());
    addEventListener("beforeunload", (event) => this.#unsaved && event.preventDefault(), {
      signal,
    });
  }

  /** Returns whether there was a draft. */
  restore() {
    const kept = load(this.#entry);
    if (!kept || kept.from !== this.copiedId || !Array.isArray(kept.players)) return false;
    this.players = kept.players.map(draftPlayer);
    fill(kept.fields ?? {});
    return true;
  }

  store() {
    const stored = { from: this.copiedId, players: this.players, fields: allFields() };
    this.#unsaved = !save(this.#entry, stored);
  }

  forget() {
    this.#unsaved = false;
    save(this.#entry, null);
  }

  /**
   * Start from a saved drive. Throws an `ApiError`.
   * @param {string} id
   */
  async copy(id) {
    /** @type {DisplayRoom} */
    const { settings, players, standings } = await ask(`drives/${encodeURIComponent(id)}`);
    const { interval, ...others } = settings;
    // An interval that was simply halfway should follow a change in the number of hands.
    const usual = await fetchPreview({ ...others, players: ["N", "E", "S", "W"] });
    const withCards = new Set(standings.map((row) => row.id));
    const came = players.filter((player) => player.status !== "left" || withCards.has(player.id));
    this.players = came.map(draftPlayer);
    const trumps = [settings.trump_schedule].flat().join(" ");
    const isOffered = findAll("[name=trumps]").some((one) => one.getAttribute("value") === trumps);
    const categories = [...new Set(came.map(({ category }) => category).filter(Boolean))];
    fill({
      ...Object.fromEntries(
        Object.entries(others).map(([name, v]) => [name, [v].flat().map(String)]),
      ),
      interval: interval === usual.interval ? [] : [String(interval)],
      timer: settings.timer ? [String(settings.timer)] : [],
      scoring: [settings.paper ? "paper" : "laptop"],
      trumps: [isOffered ? trumps : "own"],
      own_trumps: isOffered ? [] : [trumps],
      categories: categories.length ? ["on"] : [],
      pins: came.some(({ pin }) => pin) ? ["on"] : [],
    });
  }

  playersRequest() {
    const [categories, pins] = [chosen("categories"), chosen("pins")];
    const players = this.players.map(({ name, category, pin }) => ({
      name,
      category: categories ? category : "",
      pin: pins && pin ? Number(pin) : null,
    }));
    return { players };
  }

  request() {
    const seating = { draw: chosen("seating") === "drawn", pairs: isInPairs() };
    return { ...this.playersRequest(), ...settingsRequest(), ...seating };
  }

  /**
   * @param {string} text
   * @param {boolean} [offerUndo]
   */
  announce(text, offerUndo = true) {
    find("#last-change p").textContent = text;
    this.#undoButton.hidden = !offerUndo || this.#history.length === 0;
  }

  /**
   * @param {DraftPlayer[]} players
   * @param {string} text what was done
   * @param {() => void} [alsoUndo]
   */
  setPlayers(players, text, alsoUndo) {
    this.#history.push({ players: this.players, text, alsoUndo });
    this.players = players;
    this.announce(text);
    notifyChanged();
  }

  /**
   * Partners are next to each other, so one left alone goes to the end and parts no other pair.
   * @param {DraftPlayer} player
   */
  remove(player) {
    const place = this.players.indexOf(player);
    const partner = isInPairs() && this.players[place + (place % 2 ? -1 : 1)];
    const others = this.players.filter((other) => other !== player && other !== partner);
    const text = `Removed ${player.name || "an empty line"}.`;
    if (partner)
      this.setPlayers([...others, partner], `${text} ${partner.name} is now last in the list.`);
    else this.setPlayers(others, text);
  }

  /**
   * @param {DraftPlayer} one
   * @param {DraftPlayer} other
   */
  swap(one, other) {
    const swapped = this.players.map((p) => (p === one ? other : p === other ? one : p));
    this.setPlayers(swapped, `${one.name} and ${other.name} changed places.`);
  }

  #undo() {
    const last = this.#history.pop();
    if (!last) return;
    this.players = last.players;
    last.alsoUndo?.();
    this.announce(`Undone: ${last.text}`);
    notifyChanged();
    if (this.#undoButton.hidden) find(".step:not([hidden]) h2").focus();
  }
}

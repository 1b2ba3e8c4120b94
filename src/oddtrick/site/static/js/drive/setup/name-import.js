/** Adding players from typed names or a file, which the server reads. */

import { find, make, onPress } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { unlessLeft } from "../../lib/page-lifetime.js";
import { asApiError, ask } from "../../transport/api.js";
import { bdi } from "../format.js";
import { draftPlayer } from "./draft.js";
import { chosen, fill, isInPairs } from "./form.js";
import { hideReading, showReading } from "./import-report.js";

/** @import {NameList, NameListReading} from "../../transport/types.js" */
/** @import {Draft, DraftPlayer} from "./draft.js" */
/** @import {Choices, SettledList} from "./import-report.js" */

const TIMEOUT_MS = 30_000;

/**
 * @param {Draft} draft
 * @param {AbortSignal} signal
 */
export function createNameImport(draft, signal) {
  /** @type {HTMLTextAreaElement} */
  const names = find("#names");
  /** @type {HTMLInputElement} */
  const picker = find("#file");
  const unread = find("#unread");
  let busy = false;

  /**
   * Asks until nothing is in doubt. Null if that is cancelled, or if the list cannot be read.
   * @param {Blob} list
   * @param {Choices} choices
   * @returns {Promise<SettledList | null>}
   */
  async function read(list, choices) {
    unread.textContent = "";
    const query = new URLSearchParams({ ...choices, pairs: String(isInPairs()) });
    try {
      /** @type {NameList} */
      const reading = await ask(`name-lists?${query}`, list, { timeoutMs: TIMEOUT_MS });
      if (!reading.in_doubt) return { ...reading, choices };
      const meant = await chooseReading(reading);
      return meant ? read(list, meant.query) : null;
    } catch (error) {
      refuse(asApiError(error).message);
      return null;
    }
  }

  /** @param {string} reason */
  function refuse(reason) {
    unread.textContent = reason;
    unread.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {Blob} list
   * @param {SettledList} reading
   * @param {string} typed what goes back in the box if this is undone
   * @param {DraftPlayer[]} [misread] those who came from an earlier reading of the same list
   */
  function addPlayers(list, reading, typed, misread = []) {
    const kept = draft.players.filter((player) => !misread.includes(player));
    const added = reading.players.map(draftPlayer);
    const ticks = { pairs: [chosen("pairs")], categories: [chosen("categories")] };
    if (!kept.length) fill({ pairs: reading.pairs > 1 ? ["on"] : [] });
    if (added.some(({ category }) => category)) fill({ categories: ["on"] });
    // New pairs go in before anyone who is still waiting for a partner.
    const alone = reading.pairs && isInPairs() ? kept.splice(kept.length - (kept.length % 2)) : [];
    const paired = 2 * reading.pairs;
    const players = [...kept, ...added.slice(0, paired), ...alone, ...added.slice(paired)];
    let latest = 0;
    /** @param {Choices} choices */
    const readAgain = async (choices) => {
      const asked = ++latest;
      const again = await read(list, choices);
      if (asked !== latest) return;
      if (again) addPlayers(list, again, typed, added);
      else showReading(draft, reading, readAgain); // so that the controls match the list
    };
    showReading(draft, reading, readAgain);
    draft.setPlayers(players, `Added ${counted(added.length, "player")}.`, () => {
      fill(ticks);
      names.value ||= misread.length ? "" : typed;
      hideReading();
    });
  }

  /**
   * @param {Blob} list
   * @param {string} [typed]
   */
  async function add(list, typed = "") {
    if (busy) return;
    busy = true;
    const reading = await read(list, {});
    busy = false;
    if (!reading) return;
    const wasEmpty = draft.players.length === 0;
    // More may have been typed while the server was reading.
    if (typed && names.value.startsWith(typed)) names.value = names.value.slice(typed.length);
    addPlayers(list, reading, typed);
    if (wasEmpty || !typed || reading.skipped.length) find("#head-count").focus();
    else names.focus();
  }

  const hasTypedNames = () => names.value.trim() !== "";

  function addTypedNames() {
    if (hasTypedNames()) return add(new Blob([names.value]), names.value);
    refuse("Type some names in the box first, or choose a file.");
    return names.focus();
  }

  /** @param {File | undefined} file */
  async function addFile(file) {
    if (!file) return;
    const most = Number(picker.dataset.largestMb);
    if (file.size > most * 2 ** 20) {
      return refuse(`That file is larger than ${most} MB. Copy the names and paste them.`);
    }
    // A copy, because the file may be saved again before it is read in another way.
    const bytes = await unlessLeft(file.arrayBuffer()).catch(() => null);
    return bytes ? add(new Blob([bytes])) : refuse("That could not be opened. Is it a folder?");
  }

  onPress(find("#add-names"), addTypedNames);
  onPress(find("#doubt-cancel"), () => doubtDialog().close());
  onPress(find("#choose-file"), () => picker.click());
  find("#add-more").addEventListener("click", (event) => {
    event.preventDefault();
    names.focus();
  });
  picker.addEventListener("change", async () => {
    await addFile(picker.files?.[0]);
    picker.value = "";
  });

  /** @param {DragEvent} event left alone, a browser would leave the page to show the file */
  function onDrag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop" && names.checkVisibility()) addFile(event.dataTransfer.files[0]);
  }
  addEventListener("dragover", onDrag, { signal });
  addEventListener("drop", onDrag, { signal });

  return { hasTypedNames, addTypedNames };
}

const MOST_SHOWN = 6;

/** @returns {HTMLDialogElement} */
const doubtDialog = () => find("#doubt");

/**
 * Ask which of a list's readings is meant.
 * @param {NameList} reading
 * @returns {Promise<NameListReading | undefined>} undefined if none is chosen
 */
function chooseReading({ question, readings }) {
  const dialog = doubtDialog();
  find("#doubt-title").textContent = question;
  find("#readings").replaceChildren(...readings.map(readingCard));
  dialog.returnValue = "";
  dialog.showModal();
  dialog.scrollTop = 0;
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(readings[Number.parseInt(dialog.returnValue, 10)]);
  });
}

/**
 * The names that set this reading apart come first, since a long list is cut short.
 * @param {NameListReading} reading
 * @param {number} place
 * @param {NameListReading[]} all
 */
function readingCard({ answer, players }, place, all) {
  /** @param {string} name */
  const isShared = (name) => all.every((other) => other.players.some((p) => p.name === name));
  const names = players.map(({ name }) => name);
  const items = [
    ...names.filter((name) => !isShared(name)).map((name) => make("mark", {}, bdi(name))),
    ...names.filter(isShared).map(bdi),
  ].slice(0, MOST_SHOWN);
  const more = names.length - items.length;
  const button = make(
    "button",
    {
      type: "button",
      class: place ? "" : "primary",
      "aria-describedby": `answer-${place} reading-${place}`,
    },
    `Add ${counted(names.length, "player")}`,
  );
  onPress(button, () => doubtDialog().close(String(place)));
  const list = make("ul", { id: `reading-${place}` }, ...items.map((item) => make("li", {}, item)));
  if (more) list.append(make("li", {}, `and ${more} more`));
  return make("div", {}, make("strong", { id: `answer-${place}` }, bdi(answer)), list, button);
}

/** The narrated deal: pages from the server, on a stage of their own. */

import { closeOnBack } from "../lib/back.js";
import { find, make, onPress } from "../lib/dom.js";
import { later } from "../lib/page-lifetime.js";
import { announce } from "../lib/speech.js";
import { rich, spoken } from "../lib/text.js";
import { asApiError, ask } from "../transport/api.js";
import { logEntry } from "./stage/coach.js";
import { Stepper } from "./stage/stepper.js";

/** @import {Table} from "./table.js" */
/** @import {ReplayPage} from "../transport/types.js" */
/** @typedef {ReturnType<typeof addNarration>} Narration */

/** @type {Record<string, number>} how long a page stays, for each letter on it */
const MS_A_LETTER = { slow: 60, normal: 32, fast: 6 };
const SHORTEST_MS = 500;
/** The server plays the whole deal before it answers, and four experts take their time. */
const PLAYING_MS = 120_000;

/** @param {Table} table */
export function addNarration(table) {
  const { coach, playback, signal } = table;
  const stage = find("#narration");
  const stepper = new Stepper(stage, () => table.match?.trick_word ?? "", showPage, signal);
  /** @type {HTMLSelectElement} */
  const speed = find("#autoplay-speed");

  let playing = false;
  /** @type {number | undefined} */
  let timer;
  /** @type {(() => void) | undefined} */
  let releaseBack;

  /** @param {ReplayPage} page */
  function entryFor({ trick, texts }) {
    return logEntry(
      stepper.momentOf(trick),
      texts.map((text) => ({ kind: "narration", text })),
    );
  }

  /** @param {ReplayPage} page */
  function showPage(page) {
    const { pages, at } = stepper;
    const lines = page.texts.map((text) => make("span", {}, rich(text), " "));
    stepper.note.show(lines);
    page.texts.forEach(announce);
    find("#narration-log").replaceChildren(
      ...pages
        .slice(0, at + 1)
        .map(entryFor)
        .reverse(),
    );
    stepper.note.markIn(find("#narration-log"));
    setPlaying(playing && at < pages.length - 1);
  }

  /** @param {boolean} on */
  function setPlaying(on) {
    playing = on;
    clearTimeout(timer);
    find("#autoplay").textContent = on ? "Pause" : "Play";
    if (!on) return;
    const letters = spoken(stepper.page.texts.join("")).length;
    timer = later(SHORTEST_MS + letters * MS_A_LETTER[speed.value], () => stepper.step(1));
  }

  /** @param {number} by */
  function step(by) {
    setPlaying(false);
    stepper.step(by);
  }

  /** @param {boolean} watching */
  function swapStages(watching) {
    setPlaying(false);
    stage.hidden = !watching;
    find("#play").hidden = watching;
    document.body.classList.toggle("watching", watching);
    playback.setPaused(watching);
    releaseBack?.();
    if (watching) releaseBack = closeOnBack(stopWatching);
  }

  function stopWatching() {
    swapStages(false);
    table.focusHand();
  }

  async function watchADeal() {
    try {
      const request = () => ask("narrations", table.currentGame(), { timeoutMs: PLAYING_MS });
      const narration = await table.waiting.during(
        "The computer is playing a deal for you to watch…",
        request,
      );
      if (!narration) return;
      swapStages(true);
      stepper.open(narration.pages);
      find("#step-on").focus({ preventScroll: true });
    } catch (error) {
      coach.reply(asApiError(error).message);
    }
  }

  onPress(find("#watch"), watchADeal);
  // Quick clicks here are meant: each is one more card.
  find("#step-back").addEventListener("click", () => step(-1));
  find("#step-on").addEventListener("click", () => step(1));
  onPress(find("#autoplay"), () => {
    if (playing) return setPlaying(false);
    playing = true;
    stepper.turnTo((stepper.at + 1) % stepper.pages.length);
  });
  speed.addEventListener("change", () => setPlaying(playing));
  onPress(find("#stop-watching"), stopWatching);

  return {
    step,
    get watching() {
      return !stage.hidden;
    },
    get scene() {
      return stepper.page?.scene ?? null;
    },
  };
}

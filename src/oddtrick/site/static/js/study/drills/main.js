/** The drills page. It picks from the player's progress, and asks only about the deal that it picks. */

import { find, onPress, write } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { announce } from "../../lib/speech.js";
import { showInPlaceOfTable } from "../exercise/ending.js";
import { ExerciseTable } from "../exercise/table.js";
import { drillsDue, putOffDrill, retireDrill, waitingDrills } from "../progress/drills.js";
import { keepBox } from "../progress/keep-box.js";

const RETIRED = "Right first time, so this drill is done.";
const PUT_OFF = "This drill comes back tomorrow.";

/**
 * @param {string} [trouble] why the drill in hand cannot be shown
 * @param {boolean} [isBroken] whether it never will be
 */
function showNoTable(trouble = "", isBroken = false) {
  const waiting = waitingDrills().length;
  const later = waiting ? `${counted(waiting, "drill")} will come back tomorrow.` : "";
  write("#no-drill h2", trouble ? "This drill will not open" : "No drills for now");
  write("#no-drill .why", trouble || later);
  find("#sooner").hidden = Boolean(trouble) || !waiting;
  find("#drop-broken").hidden = !isBroken;
  showInPlaceOfTable(find("#no-drill"));
}

/** @param {AbortSignal} signal */
export function start(signal) {
  let [name, missed] = ["", false];
  const table = new ExerciseTable(signal, {
    onMissed() {
      missed = true;
      putOffDrill(name);
    },
    onUnopened: showNoTable,
  });

  /** @param {number} dueBy */
  async function playNext(dueBy = Date.now()) {
    const due = waitingDrills().filter(({ due }) => due <= dueBy);
    if (!due.length) return showNoTable();
    [name, missed] = [due[0].name, false];
    find("#no-drill").hidden = find("#next").hidden = true;
    table.screen.markFinished(false);
    find(".skip").hidden = false;
    write("#left", `${due.length} to do`);
    if (!(await table.play("drill", undefined, { deal: due[0].deal }))) return;
    if (!missed) retireDrill(name);
    const verdict = missed ? PUT_OFF : RETIRED;
    find("#play .status").replaceChildren(verdict);
    announce(verdict);
    table.screen.markFinished(true);
    write("#next", drillsDue() ? "Next drill" : "Finish");
    find("#next").hidden = false;
    find("#next").focus({ preventScroll: true });
  }

  function goOn(dueBy = Date.now()) {
    table.screen.wantsFocus = true;
    playNext(dueBy);
  }

  find("#keep").append(keepBox());
  onPress(find("#next"), () => goOn());
  onPress(find("#sooner"), () => goOn(Infinity));
  onPress(find("#drop-broken"), () => {
    retireDrill(name);
    goOn();
  });
  playNext();
}

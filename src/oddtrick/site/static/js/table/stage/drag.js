/** Playing a card by dragging it out of the hand. */

import { find } from "../../lib/dom.js";
import { isMotionWanted } from "../../lib/settings.js";

/** A tap may wander this far, in pixels, and a card must rise this far to be played. */
const [WANDER, RISE] = [12, 48];
/** A played card waits where it was dropped for the table's answer, and goes back if it is refused. */
const [WAIT_MS, RETURN_MS] = [350, 180];

/**
 * @param {HTMLElement} button
 * @param {() => void} onDrop
 */
export function makeDraggable(button, onDrop) {
  const card = find(".card", button);
  /** @type {PointerEvent | null} */
  let down = null;
  let isDragged = false;

  /** @param {PointerEvent} event */
  function move({ pointerId, clientX, clientY }) {
    if (pointerId !== down?.pointerId) return;
    const [x, y] = [clientX - down.clientX, clientY - down.clientY];
    isDragged ||= Math.hypot(x, y) > WANDER;
    if (!isDragged) return;
    button.classList.add("dragged");
    button.closest(".felt")?.classList.add("dragging");
    card.style.transform = `translate(${x}px, ${y}px)`;
  }

  /** @param {PointerEvent} event */
  function release({ type, pointerId, clientY }) {
    if (pointerId !== down?.pointerId) return;
    const isPlayed = type === "pointerup" && down.clientY - clientY > RISE;
    down = null;
    if (!isDragged) return;
    button.closest(".felt")?.classList.remove("dragging");
    const frames = { transform: [card.style.transform, "none"] };
    const timing = { delay: isPlayed ? WAIT_MS : 0, duration: isMotionWanted() ? RETURN_MS : 0 };
    card.style.transform = "";
    card.animate(frames, { ...timing, fill: "backwards", easing: "ease-out" }).onfinish = () =>
      down || button.classList.remove("dragged");
    if (isPlayed) onDrop();
  }

  button.addEventListener("pointerdown", (event) => {
    if (event.button || down) return;
    [down, isDragged] = [event, false];
    button.classList.remove("dragged");
    button.setPointerCapture(event.pointerId);
  });
  button.addEventListener("pointermove", move);
  button.addEventListener("pointerup", release);
  button.addEventListener("pointercancel", release);
  // Chrome would take a flick for a scroll that coasts, and the next tap for stopping it.
  button.addEventListener("touchmove", (event) => isDragged && event.preventDefault(), {
    passive: false,
  });
  // A mouse's drag ends with a click. A key's click has no count.
  button.addEventListener(
    "click",
    (event) => isDragged && event.detail && event.stopImmediatePropagation(),
    { capture: true },
  );
}

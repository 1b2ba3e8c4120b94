/**
 * Measures each line of text, control and picture in a page, and lists what is wrong with them.
 * Anything wholly to one side of the display's pager is on another page, and so is no fault.
 */
// biome-ignore lint/correctness/noUnusedVariables: misfits.py calls it
function misfits() {
  const SLACK = 1.5;
  const root = document.querySelector(":modal") ?? document.querySelector("main");
  const screen = { left: 0, right: innerWidth, top: -Infinity, bottom: Infinity };
  const across = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = (a, b) => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  const sticksOut = (a, b) =>
    Math.max(b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom) > SLACK;
  const faults = new Set();
  const pieces = [];

  const isOnAnotherPage = (box, frames) =>
    frames.some((frame) => frame.isPaged && across(box, frame.box) < SLACK);

  function place(piece, frames) {
    const { name, box } = piece;
    if (box.right - box.left < 1 || isOnAnotherPage(box, frames)) return;
    for (const frame of frames) {
      if (frame.scrolls) break;
      if (sticksOut(box, frame.box)) faults.add(`"${name}" does not fit in ${frame.name}`);
    }
    pieces.push(piece);
  }

  /** Text that may break anywhere always fits, however narrow its box. */
  function findBrokenWords(node) {
    const range = new Range();
    for (const { 0: word, index } of node.data.matchAll(/(?<!\S)\w{2,8}\b/g)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (range.getClientRects().length > 1) faults.add(`"${word}" is broken in two`);
    }
  }

  function visit(element, outer, outerLayer) {
    const box = element.getBoundingClientRect();
    if (!element.matches(".rows") && isOnAnotherPage(box, outer)) return;
    const style = getComputedStyle(element);
    const isShown = style.display === "contents" || element.checkVisibility();
    if (!isShown || style.opacity === "0" || style.clipPath !== "none") return;
    const name = [element.localName, element.id, ...element.classList].filter(Boolean).join(".");
    // What floats over a page that scrolls can be scrolled clear of.
    const layer = ["sticky", "fixed"].includes(style.position) ? element : outerLayer;
    if (element.matches("button, .button, input, select, textarea, img, svg")) {
      place({ name, box, element, layer }, outer);
      if (!element.matches("button, .button")) return;
    }
    const isPainted = style.backgroundColor !== "rgba(0, 0, 0, 0)" && style.display !== "inline";
    const scrolls = style.overflowY === "auto";
    const isFrame = isPainted || style.overflow !== "visible";
    const isPaged = element.matches(".pager .window");
    const frames = isFrame ? [{ name, box, scrolls, isPaged }, ...outer] : outer;
    if (scrolls && element.scrollWidth > element.clientWidth && !element.matches(".scrolls")) {
      faults.add(`${name} scrolls sideways`);
    }
    const isShut = element.matches("details:not([open])");
    for (const node of element.childNodes) {
      if (node instanceof Element) visit(node, frames, layer);
      else if (node instanceof Text && node.data.trim() && !isShut) {
        const range = new Range();
        range.selectNode(node);
        // The letters are not as tall as their box.
        const half = 0.4 * Number.parseFloat(style.fontSize);
        for (const { left, right, top, height } of range.getClientRects()) {
          const middle = top + height / 2;
          const box = { left, right, top: middle - half, bottom: middle + half };
          place({ name: node.data.trim().slice(0, 30), box, element, layer }, frames);
        }
        if (range.getClientRects().length > 1) findBrokenWords(node);
      }
    }
  }

  visit(root, [{ name: "the screen", box: screen }], root);
  pieces.sort((a, b) => a.box.top - b.box.top);
  pieces.forEach((a, at) => {
    for (let next = at + 1; pieces[next]?.box.top < a.box.bottom - SLACK; next++) {
      const b = pieces[next];
      const control = a.element.closest("button, .button");
      if (a.layer !== b.layer || control?.contains(b.element)) continue;
      if (across(a.box, b.box) > SLACK && down(a.box, b.box) > SLACK) {
        faults.add(`"${a.name}" overlaps "${b.name}"`);
      }
    }
  });
  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  if (!pieces.length) faults.add("nothing is shown");
  return [...faults];
}

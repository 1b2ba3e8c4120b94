// What is wrong with the table on show, found by measuring its boxes. Returns a line for each fault.
(isTextLarge) => {
  const SLACK = 1.5;
  const stage = document.querySelector(".stage:not([hidden])");
  const faults = [];
  const name = (part) =>
    `${part.id || part.className || part.localName} “${(part.ariaLabel ?? part.textContent).trim().slice(0, 24)}”`;
  const boxOf = (part) => part.getBoundingClientRect();
  const isSeen = (part) =>
    part.checkVisibility({ visibilityProperty: true }) &&
    boxOf(part).width > 1 &&
    getComputedStyle(part).clipPath === "none";
  const seen = (selector, root = stage) => [...root.querySelectorAll(selector)].filter(isSeen);
  const isInside = (inner, outer) =>
    Math.min(
      inner.left - outer.left,
      inner.top - outer.top,
      outer.right - inner.right,
      outer.bottom - inner.bottom,
    ) > -SLACK;

  const onFelt = seen(`.notices > *, .trumps > *, .portrait, .plate > *, .open-hand, .trick .card,
    .slot, .pile, .middle:not(:empty), .status, .turn > :is(button, .clock), .arena .course-offer,
    .choices button, .hand button, .result`).filter(
    // The place for the player's card is under that card.
    (part) => !part.matches(".slot") || !stage.querySelector(".wins"),
  );
  const controls = seen(".actions :is(button, a, select), .choices button, .turn > button");
  const parts = [
    ...seen(".bar > button, .bar-tools > *, .brand", document),
    ...seen(".scoreboard > *, .bubble, .actions :is(button, a, select)"),
    ...onFelt,
  ];
  const boxes = parts.map(boxOf);
  const page = { left: 0, top: -scrollY, right: innerWidth, bottom: Infinity };
  const felt = boxOf(stage.querySelector(".felt"));

  for (const [at, part] of parts.entries()) {
    const a = boxes[at];
    for (const [other, b] of boxes.slice(0, at).entries()) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > SLACK && down > SLACK) faults.push(`${name(part)} meets ${name(parts[other])}`);
    }
    if (!isInside(a, onFelt.includes(part) ? felt : page)) faults.push(`${name(part)} is cut off`);
    const holdsWords = !part.matches(".portrait, .taken, .card, .hand button, .slot, .hinted, :has(small)");
    if (holdsWords && part.scrollWidth > part.clientWidth + SLACK && part.clientWidth)
      faults.push(`${name(part)} spills its words`);
  }

  const note = stage.querySelector(".bubble-text");
  const line = Number.parseFloat(getComputedStyle(note).lineHeight);
  if (note.scrollHeight > note.clientHeight + line / 2) {
    if (!seen(".read-on").length) faults.push("the note is cut short, with no way to read on");
    if (note.clientHeight < 1.75 * line) faults.push("the note has less than two lines");
  }

  const tooSmall = (some, width, height) => {
    for (const part of some) {
      const box = boxOf(part);
      if (box.width < width - 0.5 || box.height < height - 0.5)
        faults.push(`${name(part)} is only ${Math.round(box.width)} by ${Math.round(box.height)}`);
    }
  };
  tooSmall(controls, 40, 40);
  tooSmall(seen(".centre").length ? stage.querySelectorAll(".trick .card") : [], 35, 49);
  tooSmall(seen(".pile .card"), 30, 42);
  tooSmall(seen(".tile"), 0, 13);
  // A row with more cards than the screen has room for, at 40 px each, shares what there is.
  const hand = seen(".hand button");
  const rows = Object.values(Object.groupBy(hand, (card) => Math.round(boxOf(card).top)));
  for (const row of rows) {
    const room = (boxOf(row[0].parentElement).width - 52) / Math.max(1, row.length - 1);
    tooSmall(row, rows.length === 1 ? 40 : Math.max(28, Math.min(40, room)), 40);
  }

  for (const figure of seen(".hand .figure")) {
    if (!isInside(boxOf(figure), boxOf(figure.parentElement))) faults.push(`${name(figure)} is cut off`);
  }

  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  // Large text may make the page longer, which loses nothing.
  const excess = boxOf(stage).bottom + scrollY - innerHeight;
  if (excess > SLACK && !isTextLarge) faults.push(`the table is ${Math.round(excess)} px too tall`);
  return faults;
};

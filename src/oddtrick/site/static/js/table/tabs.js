/** The Coach, Rules and Progress tabs, and the links within the page. */

import { find, findAll, movedTo } from "../lib/dom.js";
import { focusHand } from "./play.js";

const tabs = findAll("[role=tab]");

/** @param {HTMLElement} chosen */
function select(chosen) {
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", String(tab === chosen));
    tab.tabIndex = tab === chosen ? 0 : -1;
    find(`#${tab.getAttribute("aria-controls")}`).hidden = tab !== chosen;
  }
}

for (const tab of tabs) {
  tab.addEventListener("click", () => select(tab));
  tab.addEventListener("keydown", (event) => {
    const next = movedTo(event, tabs, tab);
    if (!next) return;
    select(next);
    next.focus();
  });
}

for (const link of findAll("a[href^='#']")) {
  link.addEventListener("click", (event) => {
    // Following it would start a history entry without the table's ticket.
    event.preventDefault();
    const target = find(link.getAttribute("href") ?? "");
    const tab = tabs.find((tab) => tab.getAttribute("aria-controls") === target.id);
    if (tab) select(tab);
    (tab ?? (target.id === "hand" ? document.body : target)).scrollIntoView();
    if (target.id === "hand") focusHand();
    else target.focus({ preventScroll: true });
  });
}

select(tabs[0]);

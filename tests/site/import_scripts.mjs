// Imports each module named, with no browser, and prints what each took from one in doing so.

import { pathToFileURL } from "node:url";

// Noted and not refused, since a module could catch the error. Node has some of these itself.
const BROWSER = `window self document location history navigator localStorage sessionStorage
  indexedDB addEventListener matchMedia fetch setTimeout setInterval requestAnimationFrame
  queueMicrotask BroadcastChannel Worker ResizeObserver MutationObserver`;

const faults = [];
let importing;
for (const name of BROWSER.split(/\s+/)) {
  const get = () => void faults.push(`${importing}: ${name}`);
  Object.defineProperty(globalThis, name, { get });
}
for (importing of process.argv.slice(2)) {
  await import(pathToFileURL(importing)).catch((error) => faults.push(`${importing}: ${error}`));
}
console.log(JSON.stringify(faults));

/** On the static site, the notice of how far Python, or what it fetches later, has got. */

import { watchStartUp } from "../browser/home.js";
import { find, onPress, write } from "./dom.js";
import { reloadPage } from "./navigation.js";

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

/** @param {AbortSignal} signal */
export function start(signal) {
  const notice = find("#start-up");
  /** @type {HTMLProgressElement} */
  const bar = find("progress", notice);
  const retry = find("button", notice);
  onPress(retry, reloadPage);

  watchStartUp(({ part, stage, loaded, total }) => {
    const isPython = part === "python";
    const isWaiting = stage === "downloading" || stage === "starting";
    // A page may try again by itself, and then it has failed until some bytes come.
    const failed = isPython && (stage === "failed" || (isWaiting && !retry.hidden && !loaded));
    // Any other fault is the answer to a request, which the page shows.
    notice.hidden = !isWaiting && !failed;
    document.body.classList.toggle("starting", !notice.hidden);
    retry.hidden = !failed;
    bar.hidden = failed;
    const place =
      document.querySelector(".not-ready .turn, #quiz:not([hidden]) .actions") ??
      document.querySelector(".stage:not([hidden]) .notices");
    if (place && place !== notice.parentElement) place.append(notice);

    const isCounted = stage === "downloading" && total > 0 && !failed;
    if (isCounted) bar.value = loaded / total;
    else bar.removeAttribute("value");
    write(find("small", notice), isCounted ? `${megabytes(loaded)} of ${megabytes(total)} MB` : "");
    const doing = stage === "starting" ? "starting" : "loading";
    const words = isPython ? `Not ready yet: ${doing}` : `Loading ${notice.dataset.extras}`;
    write(
      find("[role=status]", notice),
      failed ? "The download failed. Check your connection." : `${words}…`,
    );
  }, signal);
}

/** The organiser's page. */

import { find } from "../../lib/dom.js";
import { asApiError } from "../../transport/api.js";
import { organisersKey } from "../keys.js";
import { driveId, LAPTOP_MS } from "../live.js";
import { act, connect, onRoom, show, whenPressed } from "./desk.js";
import { panelAtWork } from "./hand.js";
import { sendLeftovers } from "./outbox.js";
import { open } from "./panels.js";
import "./call.js";
import "./corrections.js";
import "./log.js";
import "./people.js";
import "./prizes.js";
import "./questions.js";
import "./settings.js";
import "./sharing.js";
import "./standings.js";
import "./timer.js";
import "./totals.js";
import "./trumps.js";
import "./undo.js";

let opened = false;

onRoom((room) => {
  const { title, purpose, discarded, finished, settings } = room;
  document.title = `${title} · Organiser · Oddtrick`;
  show({
    "#drive-title": title,
    "#opening": false,
    "#at-work": !discarded,
    "#open-display": !discarded,
    "#deleted": discarded,
    "#undo-bar": true,
    "#demonstration": purpose === "demonstration" && !discarded,
    "#make-up":
      (settings.paper || !finished) && `Make up the ${settings.paper ? "totals" : "scores"}`,
    "#trial": purpose === "trial",
    "#panels [data-opens=totals]": settings.paper,
    "#panels [data-opens=prizes]": finished ? "Prizes" : "Standings",
  });
  if (opened) return;
  opened = true;
  open(panelAtWork(room));
  sendLeftovers();
});

whenPressed("#discard", (pressed) => act(pressed, { kind: "discard" }));
whenPressed("#restore", async (pressed) => {
  const restored = await act(pressed, { kind: "restore" });
  if (restored) open(panelAtWork(restored));
});

async function start() {
  const id = driveId();
  const token = await organisersKey(id).catch((error) => asApiError(error) && undefined);
  if (token === undefined) return void setTimeout(start, LAPTOP_MS);
  if (token === null) {
    show({ "#opening": false, "#no-key": true, "#bad-key": location.hash.includes("key=") });
    find("#no-key h2").focus();
    // Pasting the private link over this address does not load the page again.
    return addEventListener("hashchange", () => location.reload());
  }
  connect(token);
}

start();

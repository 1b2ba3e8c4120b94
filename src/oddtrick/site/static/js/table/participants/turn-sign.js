/** A gentle sign, for someone who has looked away, that the others are waiting for them. */

import { sound } from "../../lib/sound.js";
import { onFeed, onScene, presenter } from "../play.js";
import { awaitsMe } from "./people.js";

const SIGN = "Your turn · ";

let awaited = false;
let signed = false;

function draw() {
  // A hidden tab shows no frames, so there the feed is all there is to go by.
  const due = awaited && (document.hidden || presenter.idle);
  const title = (due ? SIGN : "") + document.title.replace(SIGN, "");
  if (document.title !== title) document.title = title;
  if (due && !signed) sound("turn");
  signed = due || (signed && awaited);
}

onFeed(({ company, frames }) => {
  awaited = Boolean(company && awaitsMe(company));
  if (frames.some(({ kind }) => kind === "move")) signed = false;
});
onScene(draw);

/** The crib's button, for a phone, where printing is hidden away in a menu. */

import { find, onPress } from "../../lib/dom.js";

export function start() {
  onPress(find("#print"), () => print());
}

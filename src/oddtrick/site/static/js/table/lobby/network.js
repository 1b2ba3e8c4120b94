/** Where friends can find this server, and for its owner, letting them in. */

import { find, findAll, make, onPress, redraw } from "../../lib/dom.js";
import { later } from "../../lib/page-lifetime.js";
import { asApiError, ask } from "../../transport/api.js";

/** @import {NetworkStatus} from "../../transport/types.js" */

/** The owner's computer may move to another Wi-Fi or a hotspot meanwhile. */
const POLL_MS = 4000;

export class NetworkPanel {
  /** @type {NetworkStatus | null} */
  #network = null;
  #asked = 0;
  /** The address that the owner has chosen in place of the first. */
  #preferred = "";
  /** @type {HTMLSelectElement} */
  #choice = find("#addresses");
  #message = find("#network-refusal");
  #onAddress;

  /**
   * @param {(origin: string | null) => void} onAddress told which address to give to friends
   * @param {() => void} onSwitched the button that was pressed has gone, and with it the focus
   */
  constructor(onAddress, onSwitched) {
    this.#onAddress = onAddress;
    onPress(find("#let-in"), () => this.#switch(true).then(onSwitched));
    onPress(find("#shut-out"), () => this.#switch(false).then(onSwitched));
    this.#choice.addEventListener("change", () => {
      this.#preferred = this.#choice.value;
      this.#draw();
    });
    this.#poll();
  }

  /** The page says elsewhere that the server cannot be reached. */
  async #poll() {
    if (!document.hidden || !this.#network) await this.#ask().catch(asApiError);
    if (this.#network?.may_switch ?? true) later(POLL_MS, () => this.#poll());
  }

  /** @param {boolean} open */
  async #switch(open) {
    this.#message.textContent = "";
    await this.#ask({ open }).catch((error) => {
      this.#message.textContent = asApiError(error).message;
    });
  }

  /** @param {{open: boolean}} [change] */
  async #ask(change) {
    const mine = ++this.#asked;
    const network = await ask("network", change);
    if (!change && mine !== this.#asked) return;
    this.#network = network;
    this.#draw();
  }

  #draw() {
    if (!this.#network) return;
    const { open, may_switch: owner, addresses } = this.#network;
    const address = addresses.find(({ origin }) => origin === this.#preferred) ?? addresses[0];
    redraw(this.#choice, addresses, ({ origin, kind }) =>
      make("option", { value: origin }, `${new URL(origin).hostname} (${kind})`),
    );
    this.#choice.value = address?.origin ?? "";
    /** @type {Record<string, unknown>} */
    const applies = {
      shut: owner && !open,
      open: owner && open,
      offline: owner && open && !address,
      lan: owner && address,
      several: addresses.length > 1,
      doubtful: address?.doubtful,
      locked: !owner && !address,
    };
    for (const part of findAll("#network [data-when]")) {
      part.hidden = !applies[part.dataset.when ?? ""];
    }
    this.#onAddress(address?.origin ?? null);
  }
}

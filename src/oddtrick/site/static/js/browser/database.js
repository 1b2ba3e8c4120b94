/**
 * Tables and drives in IndexedDB, which every worker of every tab shares.
 *
 * Each write has a revision, one more than the last. It lands only if its worker has read all the
 * earlier ones, so two tabs cannot fork a game.
 *
 *     heads    {log, revision, head}     the head is JSON, and `null` once the log is erased
 *     events   [log, version] → JSON
 */

const NAME = "oddtrick";
const FORMAT = 1;
/** The channel on which a worker says that it has stored something. */
export const CHANGES = "oddtrick.changes";

/** @typedef {{log: string, head: {version: number} | null, events: string[]}} LogChange */
/** @typedef {{log: string, revision: number, head: string}} StoredHead */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * What to tell the player.
 * @param {unknown} error
 */
export function explain(error) {
  switch (/** @type {DOMException | null} */ (error)?.name) {
    case "QuotaExceededError":
      return "This browser's storage is full, so that was not saved. Free some space on the device, then try once more.";
    case "VersionError":
      return "A newer Oddtrick has been used in this browser. Close this tab, and open it again.";
    default:
      return "This browser is not letting Oddtrick store its games. Allow this site to keep data, then try once more.";
  }
}

export class Database {
  /** @type {IDBDatabase | null} */
  #connection = null;
  /** The last revision read. */
  #revision = 0;

  /** Read everything anew, next time. Safari's connections break, and then stay broken. */
  close() {
    this.#connection?.close();
    this.#connection = null;
    this.#revision = 0;
  }

  /**
   * The heads that others have changed, as one JSON object. If `afresh`, they are all that there
   * are, and whatever was read before is void.
   */
  async news() {
    try {
      const afresh = !this.#connection;
      this.#connection ??= await this.#open();
      /** @type {StoredHead[]} */
      const changed = await resultOf(this.#unread(this.#begin("readonly")));
      this.#revision = changed.at(-1)?.revision ?? this.#revision;
      const pairs = changed.map(({ log, head }) => `${JSON.stringify(log)}:${head}`);
      return { heads: `{${pairs}}`, afresh, fault: "" };
    } catch (error) {
      this.close(); // a lesson needs no database, so only Python can tell whether this matters
      return { heads: "{}", afresh: true, fault: explain(error) };
    }
  }

  /**
   * One for each version, with null for any that is lost.
   * @param {string} log
   * @param {number} first
   * @param {number} last
   * @returns {Promise<(string | null)[]>}
   */
  async events(log, first, last) {
    const range = IDBKeyRange.bound([log, first], [log, last]);
    const found = await resultOf(this.#begin("readonly").objectStore("events").getAll(range));
    const wanted = last - first + 1;
    return found.length === wanted ? found : Array(wanted).fill(null);
  }

  /**
   * Store all of them durably, or none. False if another worker has written since `news`.
   * @param {LogChange[]} changes
   */
  async store(changes) {
    const transaction = this.#begin("readwrite");
    if ((await resultOf(this.#unread(transaction))).length) return false;
    const revision = this.#revision + 1;
    const [heads, stored] = ["heads", "events"].map((name) => transaction.objectStore(name));
    for (const { log, head, events } of changes) {
      heads.put({ log, revision, head: JSON.stringify(head) });
      if (!head) stored.delete(IDBKeyRange.bound([log, 0], [log, Infinity]));
      const first = (head?.version ?? 0) - events.length + 1;
      for (const [place, event] of events.entries()) stored.add(event, [log, first + place]);
    }
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    this.#revision = revision;
    return true;
  }

  async #open() {
    const opening = indexedDB.open(NAME, FORMAT);
    opening.onupgradeneeded = () => {
      const heads = opening.result.createObjectStore("heads", { keyPath: "log" });
      heads.createIndex("revision", "revision");
      opening.result.createObjectStore("events");
    };
    const connection = await resultOf(opening);
    // The site's data is being cleared, or a newer version is waiting to migrate it.
    connection.onclose = connection.onversionchange = () => this.close();
    return connection;
  }

  /** @param {IDBTransactionMode} mode */
  #begin(mode) {
    if (!this.#connection) throw new DOMException("It has been closed.", "InvalidStateError");
    return this.#connection.transaction(["heads", "events"], mode, { durability: "strict" });
  }

  /** @param {IDBTransaction} transaction */
  #unread(transaction) {
    const later = IDBKeyRange.lowerBound(this.#revision, true);
    return transaction.objectStore("heads").index("revision").getAll(later);
  }
}

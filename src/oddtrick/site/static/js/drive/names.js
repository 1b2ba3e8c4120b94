/** Listing, sorting and finding people's names. */

const ALPHABET = new Intl.Collator("en-GB", { numeric: true });

/**
 * Ann, Bob and Cy.
 * @template T
 * @param {T[]} items
 */
export function withCommas(items) {
  return items.flatMap((item, at) =>
    at ? [at < items.length - 1 ? ", " : " and ", item] : [item],
  );
}

/**
 * @template {{name: string}} T
 * @param {T[]} people
 */
export const byName = (people) => [...people].sort((a, b) => ALPHABET.compare(a.name, b.name));

/** @param {string} text */
const plain = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}'’.]/gu, "")
    .toLowerCase()
    .trim();

/**
 * Those whose name holds each word sought: "obrien" and "zoe" find O'Brien and Zoë.
 * A whole name comes first.
 * @template {{name: string}} T
 * @param {T[]} people
 * @param {string} sought
 */
export function matching(people, sought) {
  const words = plain(sought).split(/\s+/);
  const isWhole = (/** @type {T} */ { name }) => Number(plain(name) === plain(sought));
  return people
    .filter(({ name }) => words.every((word) => plain(name).includes(word)))
    .sort((one, other) => isWhole(other) - isWhole(one));
}

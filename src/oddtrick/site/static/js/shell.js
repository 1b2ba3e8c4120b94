/**
 * The one script that acts on being loaded. Every other only exports.
 *
 * A page names its module in a script tag with `data-page`, and that module exports `start(signal)`.
 * Whatever it leaves running outside its own elements ends when the signal does. So a shell can
 * swap one page's body for another's, and keep its transport alive between them.
 */

const page = new AbortController();
for (const { src } of /** @type {NodeListOf<HTMLScriptElement>} */ (
  document.querySelectorAll("script[data-page]")
)) {
  import(src).then(({ start }) => start(page.signal));
}

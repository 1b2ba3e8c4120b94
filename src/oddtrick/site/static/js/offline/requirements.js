/**
 * Says why the static site cannot run, where it cannot. This is no module and has no recent
 * syntax, since it must run from a disk and in an old browser.
 */

if (location.protocol === "file:") {
  document.querySelectorAll("#opened-from-disk")[0].removeAttribute("hidden");
} else if (!(window.WebAssembly && window.CSS && CSS.supports("color", "light-dark(red, red)"))) {
  document.querySelectorAll("#browser-too-old")[0].removeAttribute("hidden");
}

"""The static site in Chromium, beside a bare Pyodide page, as it is and as a slow phone.

It builds the site, and needs `npm ci` and Linux. Usage: site_speed [laptop] [phone]
"""

import os
import shutil
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks.slow_phone import PagesHost, held_to
from tests.browser.visitor import HURRY, chromium_path
from tests.support.paths import ROOT
from tools.site.build import build


@dataclass(frozen=True)
class Device:
    bits_a_second: float | None
    share_of_a_core: float | None
    rounds: int


DEVICES = {"laptop": Device(None, None, 3), "phone": Device(10e6, 0.5, 2)}
BARE_PAGE = """<!doctype html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
document.body.innerHTML = `<p id="ready">${(await loadPyodide()).runPython("1 + 1")}`;
</script><body>"""
FELT, HAND, PLAYABLE = ".felt", "#hand button[data-card]", "#hand .playable"
MY_TURN, RESULT = "#play .status.my-turn", "#play .result"
# Times are taken in the page, so that none includes a message to Playwright.
WATCH = """
window.shown = (selector, words = "") => new Promise((resolve) => {
  const fits = (part) => part.checkVisibility() && part.textContent.includes(words);
  const look = () => {
    if (![...document.querySelectorAll(selector)].some(fits)) return;
    watcher.disconnect();
    requestAnimationFrame(() => resolve(performance.now()));
  };
  const watcher = new MutationObserver(look);
  watcher.observe(document, { subtree: true, attributes: true, childList: true });
  look();
});
window.first = Object.fromEntries(%r.map((selector) => [selector, shown(selector)]));
localStorage["oddtrick.levels"] ??= '{"format": 1, "partner": "club", "opponents": "club"}';
localStorage["oddtrick.settings"] ??= '{"format": 1, "teach": "never"}';
""" % [FELT, HAND, PLAYABLE, "#ready"]
PRESS = """async (control, [selector, words]) => {
  const pressed = performance.now();
  control.click();
  return (await shown(selector, words)) - pressed;
}"""
PLAY = """card => new Promise((resolve) => {
  const pressed = performance.now();
  window.stored?.push([]);
  new MutationObserver(() => card.isConnected || resolve(performance.now() - pressed))
    .observe(card.parentNode, { childList: true });
  card.click();
})"""
OFFLINE = "navigator.serviceWorker.ready.then(() => performance.now())"
NOTE_WRITES = """window.stored = [[]];
window.writes = new BroadcastChannel("oddtrick.changes");
writes.onmessage = () => stored.at(-1).push(performance.now()); null"""
# The link that is pressed, and what shows once its page can be used.
TOUR = [
    ("Learn", ("a", "Start lesson 1")),
    ("Start lesson 1", ("#play .bubble", "Welcome!")),
    ("All lessons", ("a", "Start lesson 1")),
    ("Guide", ("h1", "uide")),
    ("Play", (PLAYABLE, "")),
]
REVIEWED = ("#hindsight", "with best play by everyone")

Figures = defaultdict[str, list[float]]


@contextmanager
def opened(playwright: Playwright, device: Device, profile: str, url: str) -> Iterator[Page]:
    """A new browser each time, so that a later visit has only what is on the disk."""
    browser = playwright.chromium.launch_persistent_context(
        profile,
        executable_path=chromium_path(),
        args=["--disable-gpu", "--no-proxy-server"],
        viewport={"width": 375, "height": 667},
        reduced_motion="reduce",  # with no graphics card, cards in flight would take the core
    )
    browser.set_default_timeout(120_000)
    browser.add_init_script(WATCH)
    time.sleep(0.5)  # for the browser's own start to end
    with browser, held_to(device.share_of_a_core, browser_processes()):
        browser.pages[0].goto(url, wait_until="commit")
        yield browser.pages[0]


def browser_processes() -> list[psutil.Process]:
    [driver] = psutil.Process().children()
    return driver.children(recursive=True)


def megabytes() -> float:
    return sum(process.memory_full_info().pss for process in browser_processes()) / 1e6


def first(page: Page, selector: str) -> float:
    """When it first showed, in ms from the start of the visit."""
    return page.evaluate("selector => first[selector]", selector)


def megabytes_before(page: Page, host: PagesHost, selector: str) -> float:
    moment = page.evaluate("performance.timeOrigin") + first(page, selector)
    return host.bytes_before(moment / 1000) / 1e6


def play_a_deal(page: Page) -> list[float]:
    """Each card's time, from the press until it has been stored and has left the hand."""
    times = []
    page.evaluate(HURRY + "; null")
    while page.evaluate("selector => shown(selector)", f"{MY_TURN}, {RESULT}"):
        if page.is_visible(RESULT):
            break
        times.append(page.locator(PLAYABLE).first.evaluate(PLAY))
    return times


def use(page: Page, figures: Figures) -> None:
    for name, sign in TOUR:
        link = page.locator("a", has_text=name).first  # on a phone it may be in the shut menu
        figures["Moving between pages, ms"].append(link.evaluate(PRESS, sign))
    figures["A card against club, ms"] += play_a_deal(page)
    figures["The first review, ms"].append(page.locator("#review").evaluate(PRESS, REVIEWED))

    page.click("#to-table")
    page.click("#open-settings")
    for role in ("Your partner", "Your opponents"):
        page.get_by_role("group", name=role).get_by_label("Expert").check()
    page.get_by_role("button", name="Done").click()
    page.click("#deal-again")
    page.wait_for_selector(PLAYABLE)
    page.evaluate(NOTE_WRITES)
    play_a_deal(page)
    # After each of my cards, every further write is one of the experts'.
    gaps = [b - a for writes in page.evaluate("stored") for a, b in pairwise(writes)]
    figures["An expert's card, ms"] += gaps
    figures["A later review, ms"].append(page.locator("#review").evaluate(PRESS, REVIEWED))
    figures["Memory after the reviews, MB"].append(megabytes())


def measure(playwright: Playwright, device: Device, site: Path, bare: Path) -> tuple[Figures, ...]:
    ours: Figures = defaultdict(list)
    peer: Figures = defaultdict(list)
    for number in range(device.rounds):
        with PagesHost(bare, device.bits_a_second) as host, TemporaryDirectory() as profile:
            with opened(playwright, device, profile, f"{host.address}/") as page:
                peer["First visit: playable, ms"].append(first(page, "#ready"))
                peer["Sent by then, MB"].append(megabytes_before(page, host, "#ready"))
            with opened(playwright, device, profile, f"{host.address}/") as page:
                peer["Later visit: playable, ms"].append(first(page, "#ready"))
                peer["Memory then, MB"].append(megabytes())

        with PagesHost(site, device.bits_a_second) as host, TemporaryDirectory() as profile:
            with opened(playwright, device, profile, f"{host.address}/") as page:
                ours["First visit: the table drawn, ms"].append(first(page, FELT))
                ours["First visit: playable, ms"].append(first(page, PLAYABLE))
                ours["Sent by then, MB"].append(megabytes_before(page, host, PLAYABLE))
                ours["First visit: ready for offline, ms"].append(page.evaluate(OFFLINE))
                ours["Sent in all, MB"].append(host.bytes_before(time.time()) / 1e6)
            with opened(playwright, device, profile, f"{host.address}/") as page:
                ours["Later visit: the saved table drawn, ms"].append(first(page, HAND))
                ours["Later visit: playable, ms"].append(first(page, PLAYABLE))
                ours["Memory then, MB"].append(megabytes())
                if number == 0:
                    use(page, ours)
    return ours, peer


def report(ours: Figures, peer: Figures) -> None:
    print(f"{'':40}{'median':>9}{'worst':>9}{'of':>4}{'bare':>9}{'ratio':>7}")
    for name in sorted(ours, key=lambda name: len(ours[name]) != len(ours["Sent by then, MB"])):
        median = statistics.median(ours[name])
        line = f"{name:40}{median:9.1f}{max(ours[name]):9.1f}{len(ours[name]):4}"
        if name in peer:
            bare = statistics.median(peer[name])
            line += f"{bare:9.1f}{median / bare:7.2f}"
        print(line, flush=True)


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, bare = Path(folder, "site"), Path(folder, "bare")
        site.mkdir()
        build(site)
        shutil.copytree(ROOT / "node_modules" / "pyodide", bare)
        (bare / "index.html").write_text(BARE_PAGE, "utf-8")
        for name in sys.argv[1:] or DEVICES:
            print(f"\n{name}: {DEVICES[name]}, with a load of {os.getloadavg()[0]:.1f}")
            report(*measure(playwright, DEVICES[name], site, bare))


if __name__ == "__main__":
    main()

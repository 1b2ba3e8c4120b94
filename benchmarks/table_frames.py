"""The table on a cheap phone: its page's size, and the frames dropped in a deal.

The peer is a bare page on which one card moves. `docs/benchmarks.md` has the method.
"""

import json
import os
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from benchmarks.released import write_source
from benchmarks.server_speed import started
from benchmarks.slow_phone import PagesHost
from tests.browser.visitor import chromium_path

PHONE = {"viewport": {"width": 390, "height": 664}, "is_mobile": True, "has_touch": True}
SLOWDOWN, LONG_TASK_MS = 4, 50
CATEGORIES = [
    "blink.user_timing",
    "disabled-by-default-devtools.timeline",
    "disabled-by-default-devtools.timeline.frame",
]
SETTINGS = {"format": 1, "speed": "normal", "sound": True, "motion": True, "teach": "never"}
BARE_PAGE = """<!doctype html><meta name="viewport" content="width=device-width">
<style>
body { background: #1a6b4c }
.felt { width: 70px; height: 98px; border-radius: 6px; background: white }
.felt { animation: fly 0.7s infinite alternate }
@keyframes fly { to { transform: translate(160px, 400px) rotate(8deg) } }
</style><div class="felt">A ♠</div>"""
# All is driven from inside the page, because Playwright's own waiting would add to its work.
TOOLS = """
performance.setResourceTimingBufferSize(2000);
window.pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
window.shown = async (selector) => {
  for (let tries = 0; tries < 600; tries++) {
    const found = [...document.querySelectorAll(selector)].find((part) => part.checkVisibility());
    if (found) return found;
    await pause(50);
  }
  throw new Error(`${selector} never showed.`);
};
window.size = () => {
  const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  const kilobytes = (key) => files.reduce((sum, file) => sum + file[key], 0) / 1000;
  return {
    "Requests": files.length,
    "Raw, KB": kilobytes("decodedBodySize"),
    "As sent, KB": kilobytes("encodedBodySize"),
    "DOM elements": document.querySelectorAll("*").length,
  };
};
"""
PLAY_A_DEAL = """async (tricks) => {
  const playable = "#hand button.playable[data-card]", result = "#play .result";
  const played = new Set();
  await shown("#hand button[data-card]");
  performance.mark("from");
  await shown(playable);
  const sizes = size();
  for (let presses = 0; presses < 100; presses++) {
    if ((await shown(`${playable}, ${result}`)).matches(result)) await pause(2000);
    else if (played.size < tricks) {
      if (played.size % 4 === 0) document.querySelector("#hint").click();
      await pause(500);
      const card = await shown(playable);
      played.add(card.dataset.card);
      card.click();
      await pause(300);
      continue;
    }
    performance.mark("to");
    return { ...sizes, "Cards played by the player": played.size };
  }
  throw new Error("The table takes no card.");
}"""
WATCH_THE_CARD = """async (seconds) => {
  await shown(".felt");
  performance.mark("from");
  await pause(1000 * seconds);
  performance.mark("to");
  return size();
}"""

Figures = dict[str, float]


def read_trace(events: list[dict]) -> Figures:
    """What the page's own process did between the two marks."""
    start, end = (next(e for e in events if e["name"] == name) for name in ("from", "to"))
    events = [e for e in events if e["pid"] == start["pid"] and start["ts"] <= e["ts"] < end["ts"]]

    # One refresh of the screen can have two reports: the compositor's and the main thread's.
    states = defaultdict(set)
    for event in events:
        if event["name"] == "PipelineReporter" and event["ph"] == "b":
            report = event["args"].get("frame_reporter") or event["args"]["chrome_frame_reporter"]
            states[report["frame_source"], report["frame_sequence"]].add(report["state"])
    due = [frame for frame in states.values() if frame != {"STATE_NO_UPDATE_DESIRED"}]
    partial = sum("STATE_PRESENTED_PARTIAL" in frame for frame in due)
    dropped = sum(not any("PRESENTED" in state for state in frame) for frame in due)

    tasks, busy_until = [], 0
    on_main = (e for e in events if e["name"] == "RunTask" and e["tid"] == start["tid"])
    for task in sorted(on_main, key=lambda task: task["ts"]):
        if task["ts"] >= busy_until:  # or else it ran inside the last
            busy_until = task["ts"] + task.get("dur", 0)
            tasks.append(task.get("dur", 0) / 1000)
    seconds = (end["ts"] - start["ts"]) / 1e6
    return {
        "Seconds": seconds,
        "Frames due": len(due),
        "Dropped": dropped,
        "Dropped, %": 100 * dropped / len(due),
        "Partial": partial,
        "Partial, %": 100 * partial / len(due),
        "Main thread busy, s": sum(tasks) / 1000,
        "Main thread busy, %": sum(tasks) / 10 / seconds,
        f"Tasks over {LONG_TASK_MS} ms": sum(ms > LONG_TASK_MS for ms in tasks),
        "The longest task, ms": max(tasks),
    }


def measure(browser: Browser, url: str, script: str, argument: float) -> Figures:
    with browser.new_context(**PHONE, reduced_motion="no-preference") as profile:
        profile.add_init_script(TOOLS)
        profile.add_init_script(f"localStorage['oddtrick.settings'] = {json.dumps(SETTINGS)!r}")
        page = profile.new_page()
        profile.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        browser.start_tracing(page=page, categories=CATEGORIES)
        page.goto(url, wait_until="commit")
        sizes = page.evaluate(script, argument)  # which counts as a gesture, so sound is allowed
        return sizes | read_trace(json.loads(browser.stop_tracing())["traceEvents"])


@contextmanager
def table_of(commit: str | None) -> Iterator[str]:
    """Its address, on the real command's server."""
    with TemporaryDirectory() as source:
        if commit:
            write_source(commit, source)
        with started(empty=False, source=source if commit else None) as (client, _, _):
            yield str(client.base_url)


@contextmanager
def bare_page() -> Iterator[str]:
    with TemporaryDirectory() as folder:
        Path(folder, "index.html").write_text(BARE_PAGE, "utf-8-sig")
        with PagesHost(Path(folder), None) as host:
            yield f"{host.address}/"


def report(columns: dict[str, Figures]) -> None:
    print(" " * 28 + "".join(f"{heading:>12}" for heading in columns))
    for name in next(iter(columns.values())):
        cells = (f"{round(each[name], 1):g}" if name in each else "" for each in columns.values())
        print(f"{name:28}" + "".join(f"{cell:>12}" for cell in cells))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument(
        "--beside", metavar="COMMIT", help="also its table, if it runs in this venv"
    )
    parser.add_argument("--tricks", type=int, default=13, help="stop after so many")
    options, columns = parser.parse_args(), {}
    with sync_playwright() as playwright:
        flags = ["--disable-gpu", "--no-proxy-server"]
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=flags)
        print(f"Chromium {browser.version}, with a load of {os.getloadavg()[0]:.1f}", flush=True)
        for commit in dict.fromkeys([None, options.beside]):
            with table_of(commit) as url:
                columns[commit or "The table"] = measure(browser, url, PLAY_A_DEAL, options.tricks)
        with bare_page() as url:
            seconds = columns["The table"]["Seconds"]
            columns["Bare page"] = measure(browser, url, WATCH_THE_CARD, seconds)
    report(columns)


if __name__ == "__main__":
    main()

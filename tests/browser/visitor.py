"""A player in a real browser."""

import json
import os
import shutil
from contextlib import suppress

from playwright.sync_api import Error, expect

PHONE = {"width": 360, "height": 640}
LAPTOP = {"width": 1280, "height": 720}

# The page's pauses run twenty times faster; its poll, of exactly a second, five times.
HURRY = """{
  const wait = window.setTimeout;
  window.setTimeout = (job, ms) => wait(job, ms / (ms === 1000 ? 5 : 20));
}"""
REAL_TIME = "/* in real time */"
# Waiting inside the page costs far less than Playwright's polling of it.
MY_TURN = """() => new Promise((resolve, reject) => {
  const shown = (part) => document.querySelector(`#play ${part}`)?.checkVisibility();
  const look = () => {
    if (!shown(".result") && !shown(".status.my-turn")) return;
    watcher.disconnect();
    resolve(!shown(".result"));
  };
  const watcher = new MutationObserver(look);
  watcher.observe(document, { subtree: true, attributes: true, childList: true });
  AbortSignal.timeout(40_000).onabort = () => reject(new Error("My turn never came."));
  look();
})"""
PLAY = """card => new Promise((resolve, reject) => {
  const button = document.querySelector(card ? `#hand [data-card=${card}]` : "#hand .playable");
  new MutationObserver(() => button.isConnected || resolve())
    .observe(button.parentNode, { childList: true });
  AbortSignal.timeout(40_000).onabort = () => reject(new Error("The card was not played."));
  button.click();
})"""
FOLLOW_LINK = """href => new Promise((resolve) => {
  const page = document.documentElement;
  if (!("prerendered" in page.dataset)) return resolve(false);
  const look = () => "leaving" in page.dataset || resolve(true);
  new MutationObserver(look).observe(page, { attributes: true });
  const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
  link.click();
  link.remove();
  look();
})"""
# The shell starts a page's modules a moment after the page has loaded.
STARTED = """() => Promise.allSettled(
  [...document.querySelectorAll("script[data-page]")].map(script => import(script.src))
).then(() => true)"""


def chromium_path():
    """With none, Playwright uses the Chromium that it installed itself."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def once_started(page, load):
    def load_and_wait(*arguments, **options):
        answer = load(*arguments, **options)
        if options.get("wait_until") is None:
            with suppress(Error):  # it has gone on to another page
                page.evaluate(STARTED)
        return answer

    return load_and_wait


class Visitor:
    """One tab. Its page's `goto` takes a path as the server has it, in either home."""

    def __init__(self, page, home, first_tab=None):
        self.page, self.home = page, home
        self.seat = None  # the same place, through the API
        goto = once_started(page, page.goto)
        page.goto = lambda path, **options: goto(home.url(path), **options)
        page.reload = once_started(page, page.reload)
        if first_tab:
            self.faults, self.requests = first_tab.faults, first_tab.requests
            self.asked = first_tab.asked
        else:
            self._watch(page.context)

    def _watch(self, profile):
        """Note what any tab or worker does."""
        self.faults, self.requests = [], []
        self.asked = self.home.watch_api(profile)  # each POST's path below /api/, and its body
        profile.on("weberror", lambda fault: self.faults.append(str(fault.error)))
        profile.on("console", self._note_complaint)
        profile.on("request", lambda request: self.requests.append(request))

    def _note_complaint(self, message):
        from_worker = message.worker and message.type in ("error", "warning")
        if from_worker or "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def arrive(self, deal, path, script, settings):
        profile = self.page.context
        brisk = {"teach": "never", "speed": "fast", "opinions": False, "sound": False}
        stored = {"settings": brisk | settings}
        if deal is not None:
            self.seat, game = self.home.seat(self.page, deal), deal.record()["game"]
            ticket = {"id": self.seat.id, "token": self.seat.token}
            stored["tables"] = {"last": game, "games": {game: ticket}}
        for name, value in stored.items():
            entry = json.dumps(json.dumps(value | {"format": 1}))
            profile.add_init_script(
                f"try {{ localStorage['oddtrick.{name}'] ??= {entry} }} catch {{}}"
            )
        profile.add_init_script(script if script == REAL_TIME else HURRY + script)
        self.page.goto(path)

    def go_to(self, path):
        """As a link would. On the static site that loads no document, and Python stays."""
        if not self.page.evaluate(FOLLOW_LINK, self.home.url(path)):
            self.page.goto(path)

    def blank_tab(self):
        return Visitor(self.page.context.new_page(), self.home, first_tab=self)

    def another_tab(self, path="/"):
        other = self.blank_tab()
        other.page.goto(path)
        return other

    def times_asked(self, ending):
        return sum(path.partition("?")[0].endswith(ending) for path, _ in self.asked)

    def expect_link(self, selector, path):
        expect(self[selector]).to_have_js_property("href", self.home.url(path))

    def run_with(self, module, script, argument=None):
        """Call a function in the page, with the exports of a module below `static/js/`."""
        url = self.home.url(f"/static/js/{module}")
        return self.page.evaluate(f"async x => ({script})(await import('{url}'), x)", argument)

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).filter(visible=True).first

    def side_panel(self):
        """Bring it into view: unless the screen is wide, it is behind More."""
        self[".stage:visible"].wait_for()
        if self[".side"].is_hidden():
            self.button("More").click()
        return self[".side"]

    def use_tool(self, name):
        """Press a button of the side panel, such as New deal."""
        self.side_panel().get_by_role("button", name=name, exact=True).click()

    def open_tab(self, name):
        """On a phone this leaves More open, until `close_more`."""
        self.side_panel().get_by_role("tab", name=name).click()

    def close_more(self):
        if self["#more"].is_visible():
            self.button("Close").click()

    def card(self, card):
        return self[f"#hand [data-card={card}]"]

    def cards(self):
        expect(self["#hand button"].first).to_be_visible()
        return self["#hand button"].evaluate_all("all => all.map(card => card.dataset.card)")

    def my_turn(self):
        """Wait for it, and return whether it came before the deal's end."""
        return self.page.evaluate(MY_TURN)

    def play(self, card=None):
        self.my_turn()
        self.page.evaluate(PLAY, card)

    def finish_deal(self):
        while self.my_turn():
            self.play()

    def choose(self, label):
        self.button("Settings").click()
        self["#settings"].get_by_label(label, exact=True).click()
        self.button("Done").click()

    def text(self, selector):
        return " ".join(self[selector].inner_text().replace("\ufe0e", "").split())

    def coach_log(self):
        """All of it, with the entry that a wide screen leaves to the note."""
        return " ".join(self["#coach-log"].text_content().replace("\ufe0e", "").split())

    def total(self, name):
        return self[f"[data-count={name}], [data-mistake={name}]"]

    def download(self, button):
        """The JSON in the file that a button gives."""
        with self.page.expect_download() as downloading:
            self.button(button).press("Enter")
        return json.loads(downloading.value.path().read_text("utf-8"))

    def stored(self, name):
        return self.page.evaluate(f"JSON.parse(localStorage.getItem('oddtrick.{name}'))")

"""A player in a real browser."""

import json
from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.support.seated import Seated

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
  AbortSignal.timeout(20_000).onabort = () => reject(new Error("My turn never came."));
  look();
})"""
PLAY = """card => new Promise((resolve, reject) => {
  const button = document.querySelector(card ? `#hand [data-card=${card}]` : "#hand .playable");
  new MutationObserver(() => button.isConnected || resolve())
    .observe(button.parentNode, { childList: true });
  AbortSignal.timeout(20_000).onabort = () => reject(new Error("The card was not played."));
  button.click();
})"""
# The shell starts a page's modules a moment after the page has loaded.
STARTED = """() => document.documentElement.classList.contains("scripted") && Promise.allSettled(
  [...document.querySelectorAll("script[data-page]")].map(script => import(script.src))
).then(() => true)"""


def once_started(page, load):
    def load_and_wait(*arguments, **options):
        answer = load(*arguments, **options)
        if options.get("wait_until") is None:
            with suppress(Error):  # it has gone on to another page
                page.evaluate(STARTED)
        return answer

    return load_and_wait


class Visitor:
    def __init__(self, page, seat=None):
        self.seat = seat  # the same place, over HTTP
        self.page, self.faults, self.requests = page, [], []
        page.goto, page.reload = once_started(page, page.goto), once_started(page, page.reload)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._note_policy_breach)
        page.on("request", lambda request: self.requests.append(request))

    def _note_policy_breach(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    @classmethod
    def arrive(cls, profile, client, deal, path, script, settings):
        stored = {"settings": {"teach": "never", "speed": "fast"} | settings}
        seat = None
        if deal is not None:
            # The tests know how `steady` plays their endings.
            seat = Seated.at_new_table(client, deal, levels={"partner": "steady"})
            game = seat.state["game"]
            stored["tables"] = {"last": game, "games": {game: {"id": seat.id, "token": seat.token}}}
        for name, value in stored.items():
            entry = json.dumps(json.dumps(value | {"format": 1}))
            profile.add_init_script(
                f"try {{ localStorage['oddtrick.{name}'] ??= {entry} }} catch {{}}"
            )
        profile.add_init_script(script if script == REAL_TIME else HURRY + script)
        visitor = cls(profile.new_page(), seat)
        visitor.page.goto(path)
        return visitor

    def another_tab(self):
        other = Visitor(self.page.context.new_page())
        other.faults = self.faults
        other.page.goto("/")
        return other

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).filter(visible=True).first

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

    def total(self, name):
        return self[f"[data-count={name}], [data-mistake={name}]"]

    def download(self, button):
        """The JSON in the file that a button gives."""
        with self.page.expect_download() as downloading:
            self.button(button).press("Enter")
        return json.loads(downloading.value.path().read_text("utf-8"))

    def stored(self, name):
        return self.page.evaluate(f"JSON.parse(localStorage.getItem('oddtrick.{name}'))")

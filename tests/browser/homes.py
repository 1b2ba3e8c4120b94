"""How a test reaches the application in each home: over HTTP, or in the browser's own worker."""

import json
import re
from urllib.parse import urljoin, urlsplit

import httpx2
from msgspec import to_builtins

from oddtrick.app.deal_codes import write_code
from oddtrick.app.routes import ROUTES
from oddtrick.app.routing import Caller, dispatch
from oddtrick.browser.services import BrowserServices
from oddtrick.site.prerender import ANY_DRIVE
from tests.support.seated import Seated
from tests.support.static_host import SUB_PATH

LEVELS = {"partner": "steady"}  # the tests know how `steady` plays their endings
STORE = """async changes => {
  const { Database } = await import("./js/browser/database.js");
  const database = new Database();
  await database.news();
  await database.store(changes);
  database.close();
}"""
WATCH_WORKERS = """{
  window.Worker = class extends Worker {
    constructor(address, options) {
      super(address, options);
      this.role = options?.name;
    }
    postMessage(message, ...more) {
      const { path, body } = message.request ?? {};
      if (body && this.role === "tables")
        noteRequest(path, typeof body === "string" ? JSON.parse(body) : {});
      super.postMessage(message, ...more);
    }
  };
}"""
ASK = """async ([api, method, path, body, token]) => {
  const { ask } = await import(api);
  return ask(path, body ?? undefined, { token, method }).then(
    answer => [200, answer],
    error => [error.status, { detail: error.message }],
  );
}"""


class ServerHome:
    patience_ms = 10_000

    def __init__(self, server):
        self._server = server
        self.client = httpx2.Client(base_url=self.address, verify=False)  # slow to load otherwise

    @property
    def address(self):
        """A test may give the server another name."""
        return self._server.address

    def seat(self, page, deal):
        return Seated.at_new_table(self.client, deal, levels=LEVELS)

    def url(self, path):
        return urljoin(self.address, path)

    def watch_api(self, profile):
        def note(request):
            if request.method == "POST":
                is_json = request.headers["content-type"] == "application/json"
                body = request.post_data_json if is_json else {}
                asked.append((request.url.partition("/api/")[2], body or {}))

        asked = []
        profile.on("request", note)
        return asked

    def close(self):
        self.client.close()


class StaticHome:
    patience_ms = 30_000  # Python has to start

    def __init__(self, host):
        self.address = host.address
        static = next(host.folder.glob("**/js/shell.js")).parents[1]
        self._static = f"/{static.relative_to(host.folder).as_posix()}/"  # it names the release

    def url(self, path):
        """As `address` in `lib/addresses.js`. One that is the site's already stays so."""
        if not path.startswith("/") or path.startswith(f"{SUB_PATH}/"):
            return urljoin(self.address, path)
        if path.startswith("/static/"):
            return self.address + path.replace("/static/", self._static, 1)
        parts = urlsplit(re.sub(r"^/invite\?game=", "/invite/", path))
        if drive := re.match(r"/d/([^/]+)(.*)", parts.path):
            query = "&".join(filter(None, (parts.query, f"drive={drive[1]}")))
            parts = parts._replace(path=f"/d/{ANY_DRIVE}{drive[2]}", query=query)
        if "." not in parts.path:
            parts = parts._replace(path=parts.path.rstrip("/") + "/")
        return self.address + parts.geturl()

    def watch_api(self, profile):
        asked = []
        profile.expose_function("noteRequest", lambda path, body: asked.append((path, body)))
        profile.add_init_script(WATCH_WORKERS)
        return asked

    def seat(self, page, deal):
        """The table is made here and put in the browser's database, to spare a start of Python."""
        services = BrowserServices()
        body = json.dumps({"deal": write_code(deal.record()), "levels": LEVELS}).encode()
        answer = dispatch(ROUTES, services, "POST", "/api/tables", body, Caller())
        assert answer.status == 200, answer.content
        blank = page.context.new_page()
        blank.goto(self.url("/static/"))  # the host's listing, which runs no script
        blank.evaluate(STORE, to_builtins(services.mirror.unsaved))
        blank.close()
        table = json.loads(answer.content)
        return Seated(self.client_in(page), table["id"], table["token"])

    def client_in(self, page):
        """An HTTP client whose requests are made by the page's own transport."""

        api = self.url("/static/js/transport/api.js")

        def send(request):
            path = request.url.raw_path.decode().removeprefix("/api/")
            token = request.headers.get("Authorization", "").removeprefix("Bearer ")
            body = json.loads(request.content or "null")
            status, answer = page.evaluate(ASK, [api, request.method, path, body, token])
            return httpx2.Response(status, json=answer)

        return httpx2.Client(base_url="http://worker", transport=httpx2.MockTransport(send))

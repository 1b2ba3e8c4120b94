"""What `site/static/js/browser/worker.js` calls. JSON text and bytes are all that cross over."""

import importlib
import logging
import sys
import time
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Protocol

from msgspec import Struct, json

from oddtrick.app.errors import StorageFailure
from oddtrick.app.routes import ROUTES
from oddtrick.app.routing import JSON, Caller, Document, ErrorAnswer, Route, dispatch, refusal
from oddtrick.app.study.deals.files import open_file
from oddtrick.app.study.progress import measure_luck
from oddtrick.bots.expert.warm_up import load_code
from oddtrick.browser.mirror import Head, Interruption, LogChange, Mirror
from oddtrick.browser.services import BrowserServices, TooSlow

SLOW_HANDLERS = (measure_luck, open_file)  # even without the expert
PACKAGE = Path(__file__).parents[1]
PAUSE_AFTER_SECONDS = 0.25
FAULT = "Something went wrong inside Oddtrick, and nothing was changed."

logger = logging.getLogger(__name__)


class NotDownloaded(Interruption):
    """A module that no first card needs has to be fetched, or else the file that this names."""


class ArrayBuffer(Protocol):
    """JavaScript's, as Pyodide shows it."""

    def to_bytes(self) -> bytes: ...


class Outcome(Struct):
    """An answer may be given once its changes have been stored."""

    status: int = 0
    headers: Mapping[str, str] = {}
    changes: list[LogChange] = []
    work_owed: bool = False
    interruption: tuple[object, ...] = ()  # its class's name and its arguments, if there was one


class Worker:
    """Each job is preceded by `catch_up`, and followed by `mark_saved` if its changes landed."""

    def __init__(self, searches: bool) -> None:
        self._searches = searches
        self._routes = ROUTES if searches else tuple(map(_unless_slow, ROUTES))
        self._services = BrowserServices(searches=searches)
        self.content = b""  # of the last answer

    def catch_up(self, heads: str, afresh: bool, fault: str) -> None:
        mirror = Mirror() if afresh else self._services.mirror
        if afresh or mirror.unsaved:  # the services remember tables as they would have been
            mirror.undo_unsaved()
            self._services = BrowserServices(mirror, searches=self._searches)
        mirror.fault = fault
        for log, head in json.decode(heads, type=dict[str, Head | None]).items():
            mirror.learn_head(log, head)

    def learn_events(self, log: str, first: int, events: str) -> None:
        self._services.mirror.learn_events(log, first, json.decode(events))

    def mark_saved(self) -> None:
        self._services.mirror.mark_saved()

    def answer(self, method: str, address: str, token: str, body: ArrayBuffer) -> str:
        request = method, address, body.to_bytes(), Caller(token or None)
        return self._run(lambda: dispatch(self._routes, self._services, *request))

    def tick(self) -> str:
        return self._run(self._tick)

    def sweep(self) -> str:
        return self._run(self._services.drive_log.forget_idle_drives)

    def load_engine(self) -> str:
        return self._run(load_code)

    def _tick(self) -> None:
        self._services.work_owed = self._services.tick()

    def _run(self, job: Callable[[], Document | None]) -> str:
        services = self._services
        services.work_owed = False
        services.inline_expert.pause_at = time.monotonic() + PAUSE_AFTER_SECONDS
        try:
            answer, changes = job() or Document(b"", JSON), services.mirror.unsaved
        except Interruption as reason:
            return json.encode(Outcome(interruption=(type(reason).__name__, *reason.args))).decode()
        except StorageFailure as error:
            answer, changes = refusal(error), []
        except Exception:
            logger.exception("A request failed.")
            answer, changes = Document(json.encode(ErrorAnswer(FAULT)), JSON, 500), []
        self.content = answer.content
        headers = {"Content-Type": answer.media_type, **answer.headers}
        return json.encode(Outcome(answer.status, headers, changes, services.work_owed)).decode()


class DeferredModules:
    """Importing one of these interrupts the request, until `arrived` is called.

    From then on, so does opening a file of weights that is not there yet.
    """

    def __init__(self, names: Collection[str]) -> None:
        self._names = names
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, path: object, target: object = None, /) -> None:
        if name in self._names:
            raise NotDownloaded

    def arrived(self) -> None:
        sys.meta_path.remove(self)
        importlib.invalidate_caches()
        sys.addaudithook(interrupt_for_weights)


def interrupt_for_weights(event: str, arguments: tuple[object, ...]) -> None:
    if event == "open" and (name := str(arguments[0])).endswith(".npz"):
        file = Path(name)
        if file.is_relative_to(PACKAGE) and not file.exists():
            raise NotDownloaded(file.relative_to(PACKAGE.parent).as_posix())


def _unless_slow(route: Route) -> Route:
    return route._replace(handler=_pass_on) if route.handler in SLOW_HANDLERS else route


def _pass_on() -> None:
    raise TooSlow

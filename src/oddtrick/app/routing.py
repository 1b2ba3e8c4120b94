"""From a request to its handler's answer, in whichever home.

A handler's signature says what it needs, and each is fetched or checked in that order:

    services: Services          the application's
    caller: Caller              who is asking
    token: Token                their key, if they sent one
    name: Annotated[T, find]    what `find` gives, a callable with a signature of the same kind
    body: bytes                 as it came
    body: SomeRequest           decoded from JSON
    any other name              from the path or the query

It returns a `Struct`, which is sent as JSON, or a `Document`.
"""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias, get_args, get_origin
from urllib.parse import parse_qsl, unquote, urlsplit

import msgspec

from oddtrick.app.decoding import decode_body, decode_parameter
from oddtrick.app.errors import NotFound, TooLong, WrongMethod, headers_for, status_of
from oddtrick.app.services import Services
from oddtrick.rules.errors import OddtrickError

JSON = "application/json"

Handler: TypeAlias = Callable[..., object]
AllowanceName: TypeAlias = Literal["tables", "drives", "codes"]


class Limits:
    """How much one caller may ask. There are none, unless a home sets its own."""

    def spend(self, allowance: AllowanceName) -> None:
        """Count one more, or raise `TooMany`."""

    def adjust(self, allowance: AllowanceName, more: int) -> None:
        """For a request that turned out to count for more than one, or for less."""

    def studying(self) -> AbstractContextManager[None]:
        """For work as long as that of a route with `Load.STUDY`."""
        return nullcontext()


@dataclass(frozen=True)
class Caller:
    token: str | None = None
    is_owner: Callable[[], bool] = lambda: True  # of the machine that holds the logs
    origins: Callable[[], Sequence[str]] = tuple  # at which they may tell others to find it
    limits: Limits = field(default_factory=Limits)


def _token(caller: Caller) -> str | None:
    return caller.token


Token = Annotated[str | None, _token]


class Load(Enum):
    """A server takes only so many at once of all but the first."""

    LIGHT = auto()
    STUDY = auto()  # it replays, searches or narrates a deal
    FILE = auto()


class BodyLimit(NamedTuple):
    most_bytes: int = 64 * 1024
    refusal: str = "A request's body may be 64 KB at most."


class Route(NamedTuple):
    method: str
    path: str  # with {name} for each of its parameters
    handler: Handler
    load: Load = Load.LIGHT
    body_limit: BodyLimit = BodyLimit()


class Request(NamedTuple):
    caller: Caller
    parameters: Mapping[str, str]  # the path's and the query's
    body: bytes = b""
    found: Mapping[Handler, object] = {}  # in place of what these finders would give


class Document(NamedTuple):
    """An answer as it is sent."""

    content: bytes
    media_type: str
    status: int = 200
    headers: Mapping[str, str] = {}


class ErrorAnswer(msgspec.Struct):
    detail: str


def respond(route: Route, services: Services, request: Request) -> Document:
    """A refusal is raised, as an `OddtrickError`."""
    answer = call(route.handler, services, request)
    return answer if isinstance(answer, Document) else Document(msgspec.json.encode(answer), JSON)


def refusal(error: OddtrickError) -> Document:
    content = msgspec.json.encode(ErrorAnswer(str(error).encode(errors="replace").decode()))
    return Document(content, JSON, status_of(error), headers_for(error))


def dispatch(
    routes: Sequence[Route],
    services: Services,
    method: str,
    address: str,
    body: bytes = b"",
    caller: Caller | None = None,
) -> Document:
    """The whole of a request, for a home that has no router of its own."""
    parts = urlsplit(address)
    matches = [(r, m) for r in routes if (m := _pattern(r.path).fullmatch(unquote(parts.path)))]
    try:
        for route, match in matches:
            if route.method == method:
                if len(body) > route.body_limit.most_bytes:
                    raise TooLong(route.body_limit.refusal)
                parameters = dict(parse_qsl(parts.query, True)) | match.groupdict()
                return respond(route, services, Request(caller or Caller(), parameters, body))
        raise WrongMethod if matches else NotFound
    except OddtrickError as error:
        return refusal(error)


def call(handler: Handler, services: Services, request: Request) -> Any:
    return handler(*(_value(need, services, request) for need in needs_of(handler)))


class Need(NamedTuple):
    """One of a handler's parameters."""

    name: str
    type: Any
    default: object  # `inspect.Parameter.empty`, if it has none
    finder: Handler | None


@cache
def needs_of(handler: Handler) -> tuple[Need, ...]:
    def finder(annotation: object) -> Handler | None:
        extras = get_args(annotation)[1:] if get_origin(annotation) is Annotated else ()
        return next(filter(callable, extras), None)

    parameters = inspect.signature(handler, eval_str=True).parameters.values()
    return tuple(Need(p.name, p.annotation, p.default, finder(p.annotation)) for p in parameters)


def _value(need: Need, services: Services, request: Request) -> object:
    if need.finder and need.finder in request.found:
        return request.found[need.finder]
    if need.finder:
        return call(need.finder, services, request)
    match need.name:
        case "services":
            return services
        case "caller":
            return request.caller
        case "body":
            return request.body if need.type is bytes else decode_body(request.body, need.type)
        case name if name in request.parameters:
            return decode_parameter(name, request.parameters[name], need.type)
    if need.default is inspect.Parameter.empty:
        raise OddtrickError(f"Send {need.name}, in the address.")
    return need.default


@cache
def _pattern(path: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>[^/]+)", re.escape(path)))

"""Write the OpenAPI file and the scripts' types, from the routes: `make api`."""

import inspect
import json
from collections.abc import Iterator
from pathlib import Path
from types import UnionType
from typing import Any, get_args

import msgspec

from oddtrick.app.routes import ROUTES
from oddtrick.app.routing import JSON, Document, ErrorAnswer, Handler, Need, Route, needs_of
from oddtrick.app.tables.feed import Feed
from oddtrick.server.network.routes import NetworkStatus, NetworkSwitch
from oddtrick.server.streams import Subscription, stream_feed, watch_table

ROOT = Path(__file__).parents[1]
OPENAPI = ROOT / "docs/openapi.json"
TYPES = ROOT / "src/oddtrick/site/static/js/transport/types.d.ts"
REFERENCE = "#/components/schemas/{name}"
NOTICE = "Written by `make api`, from the Python types. Do not edit it."

Schema = dict[str, Any]


def read_network() -> NetworkStatus:
    raise NotImplementedError


def switch_network(body: NetworkSwitch) -> NetworkStatus:
    raise NotImplementedError


# The server adds these to the application's. Its network routes take a raw request, so the
# signatures above stand for them.
SERVER_ROUTES = (
    Route("GET", "/api/tables/{table_id}/stream", stream_feed),
    Route("GET", "/api/tables/{table_id}/watch", watch_table),
    Route("GET", "/api/network", read_network),
    Route("POST", "/api/network", switch_network),
)


def files() -> dict[Path, str]:
    schemas: dict[str, Schema] = {}
    paths: dict[str, Schema] = {}
    for route in (*ROUTES, *SERVER_ROUTES):
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, schemas)
    document = {
        "openapi": "3.1.0",
        "info": {"title": "Oddtrick", "version": "1", "description": NOTICE},
        "paths": paths,
        "components": {
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
            "schemas": dict(sorted(schemas.items())),
        },
    }
    types = (f"export type {name} = {_typescript(schemas[name])};\n" for name in sorted(schemas))
    return {OPENAPI: _indented(document, 3) + "\n", TYPES: f"// {NOTICE}\n\n{''.join(types)}"}


def _operation(route: Route, schemas: dict[str, Schema]) -> Schema:
    def schema_of(kind: object) -> Schema:
        if isinstance(kind, UnionType):  # msgspec takes a union of structs only if they have tags
            return {"anyOf": [schema_of(each) for each in get_args(kind)]}
        (schema,), parts = msgspec.json.schema_components([kind], ref_template=REFERENCE)
        for name, part in parts.items():
            if not name.isidentifier() or "__" in name or schemas.setdefault(name, part) != part:
                raise SystemExit(f"Two types are named {part['title']}. Rename one.")
        return schema

    def content(kind: object) -> Schema:
        if kind is Subscription:
            return {"content": {"text/event-stream": {"schema": schema_of(Feed)}}}
        raw = kind in (bytes, Document)
        return {"content": {"*/*": {}} if raw else {JSON: {"schema": schema_of(kind)}}}

    needs = {need.name: need for need in _all_needs(route.handler)}
    answer = inspect.signature(route.handler, eval_str=True).return_annotation
    operation: Schema = {"operationId": route.handler.__name__}
    if "token" in needs:
        operation["security"] = [{"token": []}]
    if "body" in needs:
        operation["requestBody"] = content(needs["body"].type)
    operation["parameters"] = [
        {
            "name": need.name,
            "in": "path" if f"{{{need.name}}}" in route.path else "query",
            "required": need.default is inspect.Parameter.empty,
            "schema": schema_of(need.type),
        }
        for need in needs.values()
        if not need.finder and need.name not in ("services", "caller", "body")
    ]
    operation["responses"] = {
        "200": {"description": "The answer", **content(answer)},
        "default": {"description": "A refusal", **content(ErrorAnswer)},
    }
    return operation


def _all_needs(handler: Handler) -> Iterator[Need]:
    for need in needs_of(handler):
        yield from _all_needs(need.finder) if need.finder else ()
        yield need


def _indented(value: object, depth: int, margin: str = "") -> str:
    """JSON with a line for each operation and each type, so that a change is easy to find."""
    if not depth or not isinstance(value, dict):
        return json.dumps(value, ensure_ascii=False)
    inner = f"{margin}  "
    lines = (f'{inner}"{key}": {_indented(part, depth - 1, inner)}' for key, part in value.items())
    return "{\n" + ",\n".join(lines) + f"\n{margin}}}"


def _typescript(schema: Schema) -> str:
    match schema:
        case {"$ref": str(reference)}:
            return reference.rpartition("/")[2]
        case {"anyOf": choices}:
            return " | ".join(dict.fromkeys(map(_typescript, choices)))
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"prefixItems": items}:
            return f"[{', '.join(map(_typescript, items))}]"
        case {"type": "array"}:
            return f"Array<{_typescript(schema.get('items', {}))}>"
        case {"properties": properties, "required": required}:
            fields = (
                f"{name}{'' if name in required else '?'}: {_typescript(part)}"
                for name, part in properties.items()
            )
            return f"{{ {'; '.join(fields)} }}"
        case {"type": "object"}:
            return f"Record<string, {_typescript(schema.get('additionalProperties', {}))}>"
        case {"type": str(kind)}:
            return "number" if kind == "integer" else kind
    return "any"


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, encoding="utf-8", newline="\n")

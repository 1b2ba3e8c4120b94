"""No request to the JSON API gets a 5xx. Set FUZZ_EXAMPLES for a longer search."""

import copy
import itertools
import json
import os
import re
from urllib.parse import quote

import httpx2
import pytest
import schemathesis
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from oddtrick.server import limits, streams
from oddtrick.server.services import ServerServices
from oddtrick.server.storage.database import open_database
from oddtrick.server.storage.table_log import SqlTableLog
from tests.faults.examples import EXAMPLES, LIKELY, PATH_EXAMPLES
from tests.faults.specimens import ENDINGS, FORMATS, ODDITIES, TABLES, Specimens, spoilt
from tests.support.paths import ROOT
from tests.support.running import RunningServer

TRIES = int(os.environ.get("FUZZ_EXAMPLES", "15"))  # for each route, on each database
SEARCHING = ("/api/review/", "/api/luck", "/api/deals/solution")  # too slow on whole deals

for name, strategy in FORMATS.items():
    schemathesis.openapi.format(name, strategy)
DOCUMENT = json.loads((ROOT / "docs/openapi.json").read_text("utf-8"))
TYPES = DOCUMENT["components"]["schemas"]
LIKELIER = copy.deepcopy(DOCUMENT)
for schema in LIKELIER["components"]["schemas"].values():
    fields = schema.get("properties", {})
    fields |= {name: {"anyOf": [LIKELY[name], fields[name]]} for name in fields if name in LIKELY}
SCHEMA = schemathesis.openapi.from_dict(LIKELIER)
OPERATIONS = [result.ok() for result in SCHEMA.get_all_operations()]

pytestmark = pytest.mark.timeout(900)


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def api(request, tmp_path_factory):
    if request.param == "sqlite":
        engine = open_database(tmp_path_factory.mktemp("fuzzing") / "whist.db")
    else:
        engine = open_database(request.getfixturevalue("postgresql").new_schema())
    services = ServerServices(SqlTableLog(engine), itertools.count(11).__next__)
    # The real expert, since an odd deal could trip up its search. It is given only endings.
    services.expert.advise(ENDINGS[0].view("S"), 0)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(streams, "LIFE_SECONDS", (0.02, 0.02))
        patch.setattr(limits, "WINDOW_SECONDS", 0)
        server = RunningServer(services)
        server.network.let_in = stay_on_loopback
        try:
            with httpx2.Client(base_url=server.address, timeout=60, trust_env=False) as client:
                yield Api(client, services)
        finally:
            server.stop()
            engine.dispose()


async def stay_on_loopback(_):
    pass


class Api:
    def __init__(self, client, services):
        self._client, self._log, self._specimens = client, services.log, Specimens(services)

    def send(self, operation, table, path, query, body):
        words = self._specimens.words(table)

        def real(value):
            if isinstance(value, dict):
                return {name: real(part) for name, part in value.items()}
            return words.get(value, value) if isinstance(value, str) else value

        if body is not None:
            is_text = isinstance(body, str) and operation.path.endswith(("-files", "/file"))
            body = real(body).encode(errors="replace") if is_text else json.dumps(real(body))
        parts = {k: quote(str(v), safe="%", errors="replace") for k, v in real(path).items()}
        answer = self._client.request(
            operation.method,
            operation.path.format_map(parts),
            params=query,
            content=body,
            headers={"Authorization": f"Bearer {words.get('$token', 'none')}"},
        )
        if answer.is_success and operation.path == "/api/tables":
            self._read_back(**answer.json())
        elif answer.is_success and table in ("drive", "trial") and operation.method != "get":
            assert self._client.get(f"/api/drives/{words['$id']}").status_code == 200
        elif answer.is_success and table and operation.method == "post":
            self._read_back(words["$id"], words["$token"])
        return answer

    def _read_back(self, id, token):
        """What was accepted has not spoilt the table, for this server or for another."""
        answer = self._client.get(
            f"/api/tables/{id}/feed", headers={"Authorization": f"Bearer {token}"}
        )
        if answer.status_code != 403:  # the request may have given the seat up
            assert answer.status_code == 200, answer.text
            assert (
                ServerServices(self._log).tables.access(id, token).table.version
                == answer.json()["version"]
            )


def example_of(operation):
    """The table, the path's parameters and the body of a request that succeeds."""
    table, body = EXAMPLES[operation.label]
    subject = operation.path.partition("/{")[0]
    names = re.findall(r"{(\w+)}", operation.path)
    return table, {n: PATH_EXAMPLES[subject if n == "name" else n] for n in names}, body


def odd_fields(schema):
    """Each field of an object, at any depth, with each oddity."""
    schema = TYPES.get(schema.get("$ref", "").rpartition("/")[2], schema)
    for choice in schema.get("anyOf", ()):
        yield from odd_fields(choice)
    fields = schema.get("properties", {})
    kind = {"kind": fields["kind"]["enum"][0]} if "kind" in fields else {}
    shared = ("kind", "version", "hand", "request_id") if kind not in ({}, {"kind": "undo"}) else ()
    for name, part in fields.items():
        if name in shared:  # every kind of change has them, so one kind stands for all
            continue
        for value in (*ODDITIES, *odd_fields(part)):
            yield kind | {name: value}


def check(answer):
    request = answer.request
    assert answer.status_code < 500, f"{request.method} {request.url} {request.content!r:.500}"
    assert answer.status_code == 200 or answer.json()["detail"]


@st.composite
def requests_for(draw, operation):
    """What schemathesis makes up, whole or laid over the example."""
    table, path, body = example_of(operation)
    mode = draw(st.sampled_from(schemathesis.GenerationMode))
    case = draw(operation.as_strategy(generation_mode=mode))
    made_up = case.body if isinstance(case.body, dict | list | str | int | float) else None
    if operation.path == "/api/deal-files":
        made_up = draw(FORMATS["deal-file"])
    if operation.path.startswith(SEARCHING) and isinstance(made_up, dict) and "deal" in made_up:
        made_up["deal"] = draw(FORMATS["ending-code"])
    if operation.path.startswith("/api/lessons"):
        path["name"] = draw(FORMATS["lesson"])
    if table in TABLES:
        table = draw(st.just(table) | st.sampled_from(TABLES))
    if draw(st.integers(0, 9)) == 9:
        path = path | dict(case.path_parameters or {})
    if isinstance(body, dict) and isinstance(made_up, dict):
        one_field = dict([draw(st.sampled_from(list(made_up.items())))] if made_up else [])
        up_to_date = {"version": body["version"]} if "version" in body else {}
        fitted = st.sampled_from([body | one_field, body | made_up | up_to_date, made_up])
        made_up = draw(fitted | fitted.flatmap(spoilt))
    return table, path, case.query, made_up


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.label)
def test_no_request_gets_a_server_error(api, operation):
    table, path, body = example_of(operation)
    answer = api.send(operation, table, path, None, body)
    assert answer.status_code == 200, answer.text

    described = DOCUMENT["paths"][operation.path][operation.method].get("requestBody", {})
    for content in described.get("content", {}).values():
        for field in odd_fields(content.get("schema", {})):
            check(api.send(operation, table, path, None, (body or {}) | field))
    for name, oddity in itertools.product(path, filter(None, ODDITIES)):
        check(api.send(operation, table, path | {name: oddity}, None, body))
    for query, oddity in itertools.product(operation.query, ODDITIES):
        check(api.send(operation, table, path, {query.name: ascii(oddity)}, body))

    @settings(max_examples=TRIES, phases=[Phase.generate])
    @given(requests_for(operation))
    def fuzz(request):
        check(api.send(operation, *request))

    fuzz()

import json

from oddtrick.server.app import create_app
from tools import describe_api


def test_the_openapi_file_and_the_scripts_types_are_current():
    stale = [p.name for p, text in describe_api.files().items() if p.read_text("utf-8") != text]
    assert stale == [], "Run `make api`."


def test_the_openapi_file_lists_every_route_that_is_served(services):
    paths = json.loads(describe_api.OPENAPI.read_text("utf-8"))["paths"]
    assert {(method.upper(), path) for path in paths for method in paths[path]} == {
        (method, route.path)
        for route in create_app(services).routes
        if route.path.startswith("/api/")
        for method in route.methods - {"HEAD"}
    }

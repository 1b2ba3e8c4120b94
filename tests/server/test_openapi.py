import yaml

from oddtrick.server.app import create_app
from tests.support.paths import FIXTURES

DOCUMENT = FIXTURES / "openapi.yaml"


def routes_in(document):
    paths = document["paths"].items()
    return {(method, path) for path, item in paths for method in item if path.startswith("/api/")}


def test_the_document_that_the_api_is_fuzzed_from_lists_every_route(services):
    listed = routes_in(yaml.safe_load(DOCUMENT.read_text("utf-8")))
    assert listed == routes_in(create_app(services).openapi())

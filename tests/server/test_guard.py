import re

import pytest

from oddtrick.app.routing import BodyLimit


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Origin": "http://127.0.0.1:8713"}, 200),
        ({"Host": "localhost:9", "Origin": "http://localhost:9"}, 200),
        ({"Origin": "http://127.0.0.1:9"}, 403),
        ({"Origin": "https://elsewhere.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "elsewhere.example"}, 400),
        ({"Host": "localhost.elsewhere.example"}, 400),
    ],
)
def test_only_this_machines_own_pages_are_answered(client, headers, status):
    assert client.post("/api/tables", json={}, headers=headers).status_code == status


@pytest.mark.parametrize(
    "path", ["/", "/guide", "/static/js/pages/table.js", "/nowhere", "/api/nowhere"]
)
def test_every_answer_has_a_strict_policy(client, path):
    policy = client.get(path).headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert set(re.findall(r" ([^ ;]+)(?=;|$)", policy)) == {"'none'", "'self'"}


def test_a_body_over_the_limit_is_refused_with_or_without_its_length(client):
    largest = b" " * BodyLimit().most_bytes
    assert client.post("/api/tables", content=largest).status_code == 200
    for content in (largest + b" ", iter([largest, b" "])):
        answer = client.post("/api/tables", content=content)
        assert (answer.status_code, "64 KB" in answer.json()["detail"]) == (413, True)

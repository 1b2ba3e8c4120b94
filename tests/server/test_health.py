import pytest


@pytest.mark.parametrize("host", ["127.0.0.1:8713", "10.0.0.7", "balancer.example", ""])
def test_health_answers_whatever_the_host_and_tells_nothing_more(client, host):
    answer = client.get("/health", headers={"Host": host})
    assert (answer.status_code, answer.json()) == (200, {"status": "ok"})
    assert answer.headers["Cache-Control"] == "no-store"
    assert client.head("/health", headers={"Host": host}).status_code == 200


def test_nothing_else_gets_past_the_guard_with_it(client):
    stranger = {"Host": "balancer.example"}
    assert client.post("/health", headers=stranger).status_code == 400
    assert client.get("/health/x", headers=stranger).status_code == 400


def test_health_fails_when_the_tables_cannot_be_read(client, engine):
    with engine.begin() as db:
        db.exec_driver_sql("ALTER TABLE tables RENAME TO gone")
    answer = client.get("/health")
    assert (answer.status_code, answer.json()) == (503, {"status": "no database"})

from oddtrick.drive.movements import MOVEMENTS
from oddtrick.site.pages.drives import figures_of


def test_a_list_is_read_as_asked_and_refused_with_the_reason(client):
    def read(content, **choices):
        return client.post("/api/name-lists", content=content, params=choices)

    assert read("Lee;Ann", columns="last,first").json()["players"][0]["name"] == "Ann Lee"
    for status, reason, answer in [
        (413, "2 MB at most", read(bytes(2**21 + 1))),
        (422, "must give 2 roles", read("Lee;Ann", columns="name")),
        (422, "sheet must be 1 to 1", read("Ann", sheet=2)),
        (422, "cp1252", read("Ann", encoding="rot13")),
    ]:
        assert answer.status_code == status
        assert reason in answer.json()["detail"]


def test_a_readings_query_settles_a_list_that_is_in_doubt(client):
    text = "Ann\nBob\nReserves\nCy"
    answer = client.post("/api/name-lists", content=text).json()
    assert (answer["in_doubt"], len(answer["players"])) == (True, 3)
    query = answer["readings"][1]["query"]
    answer = client.post("/api/name-lists", content=text, params=query).json()
    assert (answer["in_doubt"], len(answer["players"])) == (False, 2)


def test_a_plan_stores_nothing_and_is_refused_just_as_the_drive_would_be(client):
    order = {"players": list("ABCDE")}
    assert client.post("/api/drive-plans", json=order).json()["sit_outs"] == 1
    order["movement"] = "fixed_pairs"
    plan, drive = (client.post(f"/api/{path}", json=order) for path in ("drive-plans", "drives"))
    assert (plan.status_code, plan.json()) == (422, drive.json())
    assert client.app.state.services.drives.log.latest(1) == []


def test_the_pictures_show_the_five_movements():
    def shown(movement):
        figures = figures_of(movement)
        return [f"{'won' if f.won else 'lost'} {f.role} {f.goes}" for f in figures]

    # North, East, South and West. North is on West's left.
    assert {name: shown(movement) for name, movement in MOVEMENTS.items()} == {
        "winners_up": ["won A up", "lost A stays", "won B up", "lost B N"],
        "split_up_down": ["won A up", "lost A stays", "won B down", "lost B N"],
        "losers_move": ["lost A up", "won A stays", "lost B down", "won B N"],
        "semi_partner": ["lost A up", "won A stays", "lost B down", "won B stays"],
        "fixed_pairs": ["won A up", "lost A stays", "won B up", "lost B stays"],
    }

import pytest

from oddtrick.app.drives.new_drive import NewDrive, NewDrivePlayer, new_drive, plan_drive
from oddtrick.drive.movements import MOVEMENTS
from oddtrick.site.pages.drives import figures_of
from tests.support.drives import numbered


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
    body = {"players": list("ABCDE")}
    assert client.post("/api/drive-plans", json=body).json()["sit_outs"] == 1
    body["movement"] = "fixed_pairs"
    plan, drive = (client.post(f"/api/{path}", json=body) for path in ("drive-plans", "drives"))
    assert (plan.status_code, plan.json()) == (422, drive.json())
    assert client.app.state.services.drives.log.latest(1) == []


def test_a_plan_marks_numbered_names_and_counts_each_categorys_cards(client):
    entries = [(" Ann  Lee", "Ladies"), ("Bob", "Gents"), ("ann lee", "LADIES"), ("Di", "")]
    players = [{"name": name, "category": category} for name, category in entries]

    def sizes(**more):
        plan = client.post("/api/drive-plans", json={"players": players, **more}).json()
        assert [player["numbered"] for player in plan["players"]] == [False, False, True, False]
        return [(category["name"], category["cards"]) for category in plan["categories"]]

    assert sizes() == [("Ladies", 2), ("Gents", 1), ("", 1)]
    assert sizes(movement="fixed_pairs", draw=True) == [("Ladies", 2)]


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


def places(plan):
    return {player.name: (player.table, player.seat) for player in plan.players}


@pytest.mark.parametrize("pairs", [False, True])
def test_a_plan_has_the_seats_that_the_drive_will_have(pairs):
    body = NewDrive(["Ann", NewDrivePlayer("ann", pin=2), *numbered(9)], pairs=pairs)
    plan, drive = plan_drive(body), new_drive(body).drive
    assert (plan.table_count, plan.sit_outs, plan.interval) == (2, 3, 12)
    assert places(plan)["ann (2)"][0] == 2
    for number, table in enumerate(drive.current.seating.tables, 1):
        for seat, player in zip("NESW", table.players, strict=True):
            assert places(plan)[drive.players[player].name] == (number, seat)


def test_seats_that_are_still_to_be_drawn_are_not_told():
    assert set(places(plan_drive(NewDrive(numbered(8), draw=True))).values()) == {(None, None)}


def test_those_who_came_as_a_pair_begin_together_though_only_one_is_pinned():
    players = [NewDrivePlayer("Ann", pin=2), "Bob", *numbered(7)]
    seats = places(plan_drive(NewDrive(players, pairs=True)))
    assert {seats["Ann"], seats["Bob"]} in ({(2, "N"), (2, "S")}, {(2, "E"), (2, "W")})

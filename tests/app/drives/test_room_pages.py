from tests.support.drives import Organiser
from tests.support.qr_codes import is_qr_code_of

PUBLIC = "https://whist.example.org"


def test_the_players_code_holds_this_servers_own_link_or_nothing(client):
    def code(drive_id, at):
        return client.get(f"/d/{drive_id}/qr.svg", params={"at": at})

    drive = Organiser(client, 4)
    assert code(drive.id, "http://127.0.0.1:8713").status_code == 422
    client.app.state.network.url = PUBLIC
    assert is_qr_code_of(code(drive.id, PUBLIC).text, f"{PUBLIC}/d/{drive.id}")
    assert code(drive.id, "https://elsewhere.example").status_code == 422
    assert code("any-words-at-all", PUBLIC).status_code == 404


def leaders(drive):
    view = drive.ask("GET", token=None).json()["leaders"]
    return view["after"], [(row["rank"], row["name"], row["total"]) for row in view["rows"]]


def phone(drive, player):
    return drive.ask("GET", f"/players/{player}", token=None).json()


def test_the_leaders_wait_for_every_table_and_a_fixed_pair_is_one_of_them(client):
    drive = Organiser(client, 8, movement="fixed_pairs")
    drive.score(9)
    assert leaders(drive) == (0, [])
    drive.play(9, 4)
    drive.score(13)
    after, rows = leaders(drive)
    assert (after, [(rank, total) for rank, _, total in rows]) == (1, [(1, 9)] * 2 + [(3, 4)] * 2)
    assert rows[0][1] == "P1 and P2"
    place = {"rank": 1, "name": "P1 and P2", "total": 9, "after": 1, "of": 4, "joint": True}
    assert phone(drive, 1)["place"] == place | {"total_text": "9"}


def test_on_paper_there_are_no_leaders_until_a_halfs_cards_are_all_in(client):
    drive = Organiser(client, 4, hands=2, paper=True)
    drive.play()
    for player, total in enumerate([9, 4, 9, 4]):
        assert leaders(drive) == (0, [])
        drive.change("total", player=player, half=1, total=total).raise_for_status()
    drive.change("total", player=1, half=2, total=13).raise_for_status()
    assert leaders(drive) == (1, [(1, "P1", 9), (1, "P3", 9), (3, "P2", 4), (3, "P4", 4)])


def test_a_phone_is_told_of_a_tie_until_its_player_loses_the_cut(client):
    drive = Organiser(client, 4, hands=1, prizes=["top"])
    drive.play(9)
    assert [len(phone(drive, player)["prizes"]) for player in range(4)] == [1, 0, 1, 0]
    drive.change("prize_cut", prize="top", winner=2).raise_for_status()
    assert [len(phone(drive, player)["prizes"]) for player in range(4)] == [0, 0, 1, 0]


def test_a_table_follows_its_four_to_their_next_places_and_after_the_move(client):
    def places(which):
        movers = drive.ask("GET", "/tables/1", token=None).json()[which]
        return [mover["place"] and tuple(mover["place"].values()) for mover in movers]

    drive = Organiser(client, 8)
    assert (places("going"), places("gone")) == ([None] * 4, [])
    drive.score(9)
    assert places("going") == [(2, None), (1, "E"), (2, None), (1, "N")]
    drive.score(9, 4)
    promised = places("going")
    drive.play(9, 4)
    assert places("gone") == promised == [(2, "E"), (1, "E"), (2, "S"), (1, "N")]


def test_the_rooms_pages_exist_for_any_table_that_could_open_and_hold_no_names(client):
    drive = Organiser(client, 4, title="Harvest supper")
    for path in ("", "/display", "/table/1", "/table/100"):
        page = client.get(f"/d/{drive.id}{path}")
        assert (page.status_code, "Harvest" in page.text) == (200, False)
        assert client.get(f"/d/nothing{path}").status_code == 404
    for table in ("0", "101", "one", "9" * 5000):
        assert client.get(f"/d/{drive.id}/table/{table}").status_code == 404

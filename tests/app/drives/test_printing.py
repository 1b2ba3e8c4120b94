import pytest

from oddtrick.app.drives.tokens import token_for
from oddtrick.drive.movements import MOVEMENTS
from tests.support.drives import Organiser
from tests.support.qr_codes import is_qr_code_of

PUBLIC = "https://whist.example.org"


def read(drive, path, **how):
    return drive.ask("GET", path, **how).raise_for_status().json()


@pytest.mark.parametrize(("movement", "tables"), [*((m, 3) for m in MOVEMENTS), ("losers_move", 1)])
def test_whoever_follows_a_table_card_arrives_where_the_laptop_seats_them(client, movement, tables):
    drive = Organiser(client, 4 * tables, movement=movement)
    cards, before = read(drive, "/table-cards"), drive.view["tables"]
    after = drive.play(*[9] * tables).json()
    told = {}
    for card, names in zip(cards["cards"], before, strict=True):
        going = {move["who"]: move["to"] for move in card["moves"]}
        for seat, name in names.items():
            both, one = ("Winners", "Winning") if seat in "NS" else ("Losers", "Losing")
            role = cards["first_roles"][seat]
            told[name] = going.get(both) or going.get(f"{one} {role}") or card["table"]
            assert cards["customs"][0].startswith(both) != (
                both in going or f"{one} {role}" in going
            )
    assert told == {player["name"]: player["table"] for player in after["players"]}


def test_table_cards_allow_for_tables_that_open_and_close(client):
    drive = Organiser(client, 8, hands_per_round=4)
    view = read(drive, "/table-cards?spare=1")
    assert [(move["to"], move["unless"]) for card in view["cards"] for move in card["moves"]] == [
        (2, "or table 1, if table 2 has closed"),
        (1, "or table 3, if that has opened"),
        (1, "or table 4, if that has opened"),
    ]
    assert view["customs"][-1] == "Move after every 4 hands. If level, cut."
    refused = drive.ask("GET", "/table-cards?spare=11")
    assert (refused.status_code, refused.json()["detail"]) == (
        422,
        "spare must be from 0 to 10, not 11.",
    )


def test_only_the_organiser_gets_codes_and_only_for_an_address_that_phones_can_reach(client):
    drive, on_paper = Organiser(client, 8), Organiser(client, 4, paper=True)
    token = token_for(client.app.state.services.drives.load(drive.id), 2)
    assert drive.ask("GET", "/table-cards", token=None).status_code == 401
    assert drive.ask("GET", "/table-cards", token=token).status_code == 403
    assert drive.ask("GET", "/table-cards?at=http://127.0.0.1:8713").status_code == 422
    assert [card["code"] for card in read(drive, "/table-cards")["cards"]] == [None, None]

    client.app.state.network.url = PUBLIC
    code = read(drive, f"/table-cards?at={PUBLIC}")["cards"][1]["code"]
    assert is_qr_code_of(code, f"{PUBLIC}/d/{drive.id}/table/2#{token}")
    assert read(on_paper, f"/table-cards?at={PUBLIC}")["cards"][0]["code"] is None


def test_a_score_card_says_where_to_start_and_adds_up_each_half(client):
    drive = Organiser(client, 4, hands=5, interval=2, trump_schedule=["H", "NT", "C"])
    for tricks in (9, 8, 7):
        drive.play(tricks)
    drive.change("arrive", players=["Late"]).raise_for_status()
    view = read(drive, "/score-cards", token=None)
    first, *_, late = view["cards"]
    assert view["schedule"] == ["H", "NT", "C", "H", "NT"]
    assert first["start"] == {"hand": 1, "sits_out": False, "table": 1, "seats": [["N", "A"]]}
    one, two, three, unplayed = first["lines"]
    assert (one["total"], two["total"], three["total"]) == (9, 9 + two["score"], three["score"])
    assert first["halves"] == [two["total"], three["total"]]
    assert unplayed == {"table": 1, "bye": False}
    assert (late["start"]["table"], late["halves"]) == (None, [13, 13])


def test_trumps_that_are_yet_to_be_drawn_are_left_blank(client):
    drive = Organiser(client, 4, hands=3, trump_schedule="drawn")
    assert read(drive, "/score-cards")["schedule"] == [drive.view["trumps"], None, None]


def test_results_in_mid_evening_count_only_whole_hands_and_list_a_pair_once(client):
    drive = Organiser(client, 10, movement="fixed_pairs")
    assert read(drive, "/results", token=None)["rows"] == []
    drive.play(9, 7)
    drive.score(13)
    view = read(drive, "/results")
    assert (view["after"], view["status"]) == (1, "Not finished: at hand 2 of 24")
    assert [(row["rank"], row["total"]) for row in view["rows"]] == [
        *enumerate([9, 7, 6, 4], 1),
        (None, 6.5),
    ]
    assert view["rows"][0]["names"] == ["P1", "P2"]


def test_results_mark_a_joint_place_but_not_the_lack_of_one(client):
    drive = Organiser(client, 14, movement="fixed_pairs")
    drive.play(9, 9, 7)
    places = [(row["rank"], row["joint"]) for row in read(drive, "/results")["rows"]]
    assert [joint for _, joint in places] == [True, True, False, False, True, True, False]
    assert places[-1] == (None, False)


def test_there_is_no_page_for_what_cannot_be_printed(client):
    drive = Organiser(client, 4)
    assert client.get(f"/d/{drive.id}/print/page").status_code == 404
    assert client.get("/d/no-such-drive/print/results").status_code == 404

from tests.drives import Organiser
from tests.qr_codes import is_qr_code_of

PUBLIC = "https://whist.example.org"


def test_the_players_code_holds_this_servers_own_link_or_nothing(client):
    def code(drive_id, at):
        return client.get(f"/d/{drive_id}/qr.svg", params={"at": at})

    drive = Organiser(client, 4)
    assert code(drive.id, "http://127.0.0.1:8713").status_code == 422
    client.app.state.reach.url = PUBLIC
    assert is_qr_code_of(code(drive.id, PUBLIC).text, f"{PUBLIC}/d/{drive.id}")
    assert code(drive.id, "https://elsewhere.example").status_code == 422
    assert code("any-words-at-all", PUBLIC).status_code == 404

from oddtrick.app.drives.tokens import token_for
from tests.support.drives import Organiser
from tests.support.qr_codes import is_qr_code_of

PUBLIC = "https://whist.example.org"


def test_the_page_holds_neither_the_key_nor_anything_that_was_typed(client):
    drive = Organiser(client, ["Ann Example", "Bob", "Cy", "Di"], title="Friday's")
    page = client.get(f"/d/{drive.id}/desk")
    assert page.status_code == 200
    assert [text for text in (drive.token, "Ann Example", "Friday") if text in page.text] == []
    assert client.get("/d/no-such-drive/desk").status_code == 404


def test_the_code_that_carries_the_key_is_for_the_organiser_and_this_server_alone(client):
    drive = Organiser(client, 4)
    client.app.state.network.url = PUBLIC
    code = drive.ask("GET", f"/desk-code?at={PUBLIC}").json()["code"]
    assert is_qr_code_of(code, f"{PUBLIC}/d/{drive.id}/desk#key={drive.token}")
    assert drive.ask("GET", f"/desk-code?at={PUBLIC}", token=None).status_code == 401
    tables_own = token_for(client.app.state.services.drives.load(drive.id), 1)
    assert drive.ask("GET", f"/desk-code?at={PUBLIC}", token=tables_own).status_code == 403
    assert drive.ask("GET", "/desk-code?at=https://elsewhere.example").status_code == 422

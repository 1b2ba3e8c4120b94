"""Saving a drive on its desk, and opening the file on the page of drives."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.desks import type_in


def save(me):
    with me.page.expect_download() as download:
        me["#save-drive"].click()
    expect(me["#said"]).to_contain_text(download.value.suggested_filename)
    return download.value.path()


def choose(me, file):
    with me.page.expect_file_chooser() as chooser:
        me["#open-file"].click()
    chooser.value.set_files(file)


def test_opening_a_drive_that_is_here_says_how_it_stands_and_loses_nothing(visit, organise):
    drive = organise(8, title="Friday")
    me = visit(path=f"/d/{drive.id}/desk")
    expect(me["#score-1"]).to_be_focused()
    type_in(me, 9)
    file = save(me)
    me.page.goto("/drives")
    choose(me, file)
    expect(me["#opened"]).to_contain_text("Friday is here already, just as it is in the file.")
    choose(me, {"name": "cut.json", "mimeType": "text/plain", "buffer": file.read_bytes()[:200]})
    expect(me["#unopened"]).to_contain_text("cut short")

    drive.score(9, 4)
    choose(me, file)
    expect(me["#opened"]).to_contain_text("with all that is in the file and more")
    assert_accessible(me, "main")
    me["#opened button"].click()
    expect(me["#score-1"]).to_have_value("9")
    expect(me["#score-2"]).to_be_focused()
    assert [result["ns_tricks"] for result in drive.view["results"]] == [9, 4]

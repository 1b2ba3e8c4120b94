"""Files that the application makes come through the scripts' transport, like any other answer."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.long


def test_a_link_saves_the_file_under_its_own_name_or_says_why_not(visit, organise, client):
    drive = organise(4, hands=1)
    me = visit(path=f"/d/{drive.id}/print/results")
    link = me.page.get_by_role("link", name="Save as CSV")
    with me.page.expect_download() as saving:
        link.click()
    sent = client.get(f"/api/drives/{drive.id}/results.csv")
    assert saving.value.url.startswith("blob:")
    assert saving.value.path().read_bytes() == sent.content
    assert f'filename="{saving.value.suggested_filename}"' in sent.headers["Content-Disposition"]

    me.page.route("**/results.csv", lambda route: route.fulfill(status=404, json={"detail": "No."}))
    link.click()
    expect(me["#trouble"]).to_have_text("No.")

"""The static site's service worker, its releases and its warnings, against a real file server."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.visitor import REAL_TIME
from tools.site.release import PARTS, make_release

pytestmark = pytest.mark.static_only

STATE = "#offline-state"
CHECK = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing;
  await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  return worker.state;
}"""
WATCH_PERSIST = "navigator.storage.persist = async () => (window.asked = true) && %s"


def release_in(site):
    return next(site.glob("release-*"))


def next_release(site, folder):
    """The same site, with a line added to a script and a word to every page."""
    shutil.copytree(site, folder)
    old = release_in(folder)
    for part in PARTS:
        (old / part).rename(folder / part)
    shutil.rmtree(old)
    (folder / "service-worker.js").unlink()
    for page in folder.rglob("index.html"):
        html = page.read_text("utf-8").replace(f"{old.name}/", "")
        page.write_text(html.replace(" · Oddtrick<", " · Oddtrick II<"), "utf-8")
    with (folder / "static/js/shell.js").open("a", encoding="utf-8") as script:
        script.write("window.isSecond = true;\n")
    make_release(folder)
    return folder


def follow(me, name, title):
    me["#menu"].get_by_role("link", name=name, exact=True).click()
    expect(me.page).to_have_title(re.compile(title))


def expect_release(me, second):
    expect(me.page).to_have_title(re.compile("Oddtrick II$" if second else "Oddtrick$"))
    expect(me["html.scripted"]).to_be_attached()
    assert me.page.evaluate("window.isSecond ?? false") == second


def let_the_old_worker_fall_idle(me):
    """One that a request has just woken never does so by itself, while Playwright watches it."""
    try:
        expect(me.page).to_have_title(re.compile("II$"), timeout=5000)
    except AssertionError:
        session = me.page.context.new_cdp_session(me.page)
        session.send("ServiceWorker.enable")
        session.send("ServiceWorker.stopAllWorkers")


def test_after_one_visit_it_all_works_offline(visit, static_host):
    me = visit(offline=True)
    expect(me[STATE]).to_have_text("Ready to work offline.")
    static_host.stop()
    me.page.context.new_cdp_session(me.page).send("Network.clearBrowserCache")

    me.finish_deal()
    me["#review"].click()  # which needs the second worker, and NumPy
    expect(me["#luck"]).to_contain_text("your side")

    me.page.goto(f"{static_host.address}/guide/bid?wording=club#main")
    assert me.page.url == f"{static_host.address}/guide/bid/?wording=club#main"
    expect(me["h1"]).to_contain_text("Bid whist")
    me.page.goto(f"{static_host.address}/guide/no/such/page")
    expect(me["h1"]).to_have_text("There is no such page")
    me.page.get_by_role("link", name="the table").click()
    expect(me["#play .result"]).to_be_visible()
    expect(me[STATE]).to_have_text("Ready to work offline.")


def test_a_release_arrives_whole_and_never_in_mid_deal(visit, static_host, tmp_path):
    me = visit(offline=True)
    expect(me[STATE]).to_have_text("Ready to work offline.")
    neighbour = f"oddtrick {static_host.address}/another/ release-0"
    me.page.evaluate("name => caches.open(name)", neighbour)
    me.play()
    me.my_turn()
    cards, first = me.cards(), release_in(static_host.folder).name

    second = next_release(static_host.folder, tmp_path / "second")
    shutil.rmtree(release_in(second) / "runtime")  # unchanged, so it must not be asked for
    script = release_in(second) / "static/js/shell.js"
    whole = script.read_bytes()
    script.write_bytes(whole[:-30])
    static_host.folder = second
    assert me.page.evaluate(CHECK) == "redundant"
    script.write_bytes(whole)
    assert me.page.evaluate(CHECK) == "installed"
    expect(me[STATE]).to_contain_text("A new version is ready.")

    me.page.reload()
    expect(me[STATE]).to_contain_text("A new version is ready.")
    follow(me, "Guide", "guide")
    follow(me, "Learn", "Learn whist")
    me[".brand"].click()
    assert me.cards() == cards
    expect_release(me, second=False)

    me.finish_deal()
    result, other = me.text("#play-result"), me.another_tab("/guide")
    follow(me, "Learn", "Learn whist")
    me.button("Start it").click()
    expect(me[STATE]).to_contain_text("Close Oddtrick's other tabs")
    expect_release(me, second=False)

    other.page.close()
    static_host.stop()
    me[".brand"].click()
    expect_release(me, second=True)
    expect(me["#play .result"]).to_be_visible()
    assert me.text("#play-result") == result
    kept = me.page.evaluate("caches.keys()")
    assert (len(kept), neighbour in kept, first in str(kept)) == (2, True, False)


def test_a_release_waits_for_a_drive_unless_it_is_asked_for(visit, static_host, tmp_path):
    me = visit(path="/drives/rehearse", offline=True, script=WATCH_PERSIST % "false")
    expect(me[STATE]).to_have_text("Ready to work offline.")
    me["main button.primary"].click()
    expect(me["#storage-warning"]).to_contain_text("may erase this drive", use_inner_text=True)
    desk = me.page.url
    static_host.folder = next_release(static_host.folder, tmp_path / "second")
    assert me.page.evaluate(CHECK) == "installed"
    follow(me, "Guide", "guide")
    follow(me, "Learn", "Learn whist")
    expect_release(me, second=False)
    me.button("Start it").click()
    let_the_old_worker_fall_idle(me)
    expect_release(me, second=True)
    me.page.goto(desk)
    expect(me["#demonstration"]).to_be_visible()


def test_a_copy_that_does_not_fit_leaves_the_room_for_games(visit, static_host):
    me = visit(path="/licences.txt", offline=True, script=REAL_TIME)
    quota = {"origin": me.page.evaluate("origin"), "quotaSize": 3_000_000}
    me.page.context.new_cdp_session(me.page).send("Storage.overrideQuotaForOrigin", quota)
    me.page.goto("/guide")
    expect(me[STATE]).to_contain_text("no room")
    assert me.page.evaluate("caches.keys()") == []


@pytest.mark.parametrize("granted", [False, True])
def test_it_asks_to_keep_progress_and_warns_once_if_refused(visit, granted):
    me = visit(path="/learn", script=WATCH_PERSIST % str(granted).lower())
    me.page.get_by_label("Keep my progress").check()
    assert not me.page.evaluate("window.asked")
    me.page.evaluate("scrollTo(0, 0)")  # to where the warning belongs
    expect(me["html"]).to_have_js_property("ownerDocument.defaultView.asked", True)
    warning = me["#storage-warning summary"]
    expect(warning).to_be_visible(visible=not granted)
    if not granted:
        warning.click()
        assert_accessible(me)
        me.page.reload()
        me.page.evaluate("new Promise(done => requestIdleCallback(done))")
        expect(warning).to_be_hidden()


def test_where_it_cannot_run_it_says_why(browser, visit, site_folder):
    with browser.new_page() as page:
        page.goto((site_folder / "index.html").as_uri())
        expect(page.locator(".cannot-run:visible")).to_contain_text("cannot run from a file")
    me = visit(path="/guide", script="delete window.WebAssembly")
    expect(me[".cannot-run:visible"]).to_contain_text("This browser cannot run")

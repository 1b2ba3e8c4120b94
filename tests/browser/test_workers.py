"""The static site's workers and their database: nothing is lost, forked or held up."""

import json

import pytest
from playwright.sync_api import expect

import oddtrick
from tests.browser.test_table import FULL
from tests.support.paths import FIXTURES, ROOT

pytestmark = pytest.mark.static_only

WEIGHTS = [file.relative_to(ROOT / "src").as_posix() for file in (ROOT / "src").rglob("*.npz")]
EXPERTS = {"partner": "expert", "opponents": "expert"}
# Both tabs send at the same instant, each a different card if it can.
MOVE_AT = """async ({ ask }, [seat, version, move, at]) => {
  const due = AbortSignal.timeout(Math.max(0, at - Date.now()));
  window.moving = new Promise(go => (due.onabort = go))
    .then(() => ask(`tables/${seat.id}/moves`, { version, move }, seat))
    .then(() => 200, error => error.status);
}"""
FILL_STORAGE = """async () => {
  const opening = indexedDB.open("filler");
  opening.onupgradeneeded = () => opening.result.createObjectStore("all", { autoIncrement: true });
  await new Promise(resolve => (opening.onsuccess = resolve));
  const fits = size => new Promise(resolve => {
    const write = opening.result.transaction("all", "readwrite");
    write.objectStore("all").add(crypto.getRandomValues(new Uint8Array(size)));
    [write.oncomplete, write.onabort] = [() => resolve(true), () => resolve(false)];
  });
  for (const size of [20_000, 1000, 50]) while (await fits(size));
}"""
# A worker keeps its Python to itself, so this starts another, from the same files.
ENGINE_ANSWERS = """async ([python, source, weights]) => {
  const { startPython } = await import(python);
  const { worker, load } = await startPython(true, () => {});
  await load();
  await Promise.all(weights.map(load));
  const { __builtins__: builtins } = worker.answer.__func__;
  const names = builtins.get("dict")();
  builtins.get("exec")(source, names);
  return JSON.parse(builtins.get("eval")("json.dumps(answers())", names));
}"""
PUT_RECORDS = """({ version, heads, events }) => new Promise((resolve, reject) => {
  const opening = indexedDB.open("oddtrick", version);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("heads", { keyPath: "log" });
    store.createIndex("revision", "revision");
    for (const head of heads) store.add(head);
    const others = opening.result.createObjectStore("events");
    for (const [key, event] of events) others.add(event, key);
  };
  opening.onsuccess = () => resolve(opening.result.close());
  opening.onerror = () => reject(opening.error);
})"""


def worker_named(me, role):
    return next(worker for worker in me.page.workers if worker.evaluate("name") == role)


def tell_browser(me, command, **values):
    origin = me.page.evaluate("origin")
    if not hasattr(me, "session"):  # an override lasts only as long as its session
        me.session = me.page.context.new_cdp_session(me.page)
    me.session.send(command, {"origin": origin, **values})


def test_two_tabs_show_one_game_and_only_one_of_two_moves_lands(visit):
    me = visit(FULL)
    me.my_turn()
    other = me.another_tab()
    other.my_turn()
    seat = {"id": me.seat.id, "token": me.seat.token}
    for _ in range(6):
        state, at = me.seat.state, me.page.evaluate("Date.now()") + 150
        for tab, move in ((me, state["legal_moves"][0]), (other, state["legal_moves"][-1])):
            tab.run_with("transport/api.js", MOVE_AT, [seat, state["version"], move, at])
        assert sorted(tab.page.evaluate("moving") for tab in (me, other)) == [200, 409]
    for tab in (me, other):
        expect(tab["#hand button"]).to_have_count(7)
    assert me.cards() == other.cards()
    other.play()
    held = other.cards()
    other.page.close()
    expect(me["#hand button"]).to_have_count(6)
    assert me.cards() == held


def test_a_worker_that_dies_is_replaced_and_the_experts_play_on(visit):
    me = visit(FULL)
    me.my_turn()
    me.seat.change_levels(**EXPERTS)
    me.play()
    worker_named(me, "tables").evaluate("() => void setTimeout(() => close())")
    assert me.my_turn()
    # This time it ends with a card in its hands.
    worker_named(me, "tables").evaluate("() => addEventListener('message', () => close())")
    me.play()
    me.my_turn()
    assert sorted(me.cards()) == sorted(me.seat.state["hand"])
    assert len(me.cards()) == 11
    expect(me["#trouble"]).to_be_empty()


def test_cards_are_answered_while_a_search_goes_on_for_ever(visit):
    me = visit(FULL)
    me.my_turn()
    me.seat.change_levels(**EXPERTS)
    me.button("Ask the expert").click()
    expect(me["#hand .figure"]).to_have_count(13)
    worker_named(me, "searches").evaluate("() => void setTimeout(() => { for (;;); })")
    me.play()
    me.my_turn()
    me.button("Ask the expert").click()
    for _ in range(3):
        me.play()
    assert me.my_turn()
    assert len(me.cards()) == 9


def test_a_card_that_cannot_be_stored_is_not_shown_as_played(visit):
    me = visit(path="/guide")
    tell_browser(me, "Storage.overrideQuotaForOrigin", quotaSize=200_000)
    me.go_to("/")
    me.my_turn()
    me.page.evaluate(FILL_STORAGE)
    me["#hand .playable"].first.click()
    expect(me["body"]).to_contain_text("This browser's storage is full")
    assert len(me.cards()) == 13
    tell_browser(me, "Storage.overrideQuotaForOrigin")
    me.play()
    expect(me["#hand button"]).to_have_count(12)


def test_erasing_the_sites_data_under_an_open_table_starts_a_new_game(visit):
    me = visit(FULL)
    me.play()
    me.my_turn()
    tell_browser(me, "Storage.clearDataForOrigin", storageTypes="indexeddb")
    expect(me["#play .bubble"]).to_contain_text("Your earlier table is no longer there")
    me.play()
    expect(me["#hand button"]).to_have_count(12)


def test_a_browser_that_blocks_its_database_says_so_and_keeps_the_key(visit):
    me = visit(FULL)
    me.my_turn()
    worker_named(me, "tables").evaluate("""() => {
      self.begin = IDBDatabase.prototype.transaction;
      IDBDatabase.prototype.transaction = () => { throw new DOMException("", "SecurityError") };
    }""")
    expect(me["#trouble"]).to_contain_text("not letting Oddtrick store its games")
    worker_named(me, "tables").evaluate("() => { IDBDatabase.prototype.transaction = begin }")
    expect(me["#trouble"]).to_be_empty()
    me.play()
    assert len(me.seat.state["hand"]) == 12


@pytest.mark.parametrize(("name", "folder"), [("classic", "/networks/"), ("bid", "/bid/")])
def test_a_game_fetches_its_own_weights_and_no_other(visit, name, folder):
    me = visit(oddtrick.new_game(name, seed=1))
    me.my_turn()

    def fetched():
        return {each.url.partition("/runtime/")[2] for each in me.requests} & set(WEIGHTS)

    assert fetched() == set()
    me.button("Ask the expert").click()
    expect(me[".figure"].first).to_be_visible()
    assert fetched() == {file for file in WEIGHTS if folder in file}
    expect(me["#start-up"]).to_be_hidden()


def test_the_expert_waits_for_a_download_that_failed_and_nobody_plays_in_its_place(visit):
    me = visit(FULL)
    me.my_turn()
    me.page.context.route("**/extras.zlib", lambda route: route.abort())
    me.seat.change_levels(**EXPERTS)
    me.play()
    expect(me["#trouble"]).to_contain_text("not been downloaded")
    assert me.seat.state["history"][-1][0] == "S"
    me.page.context.route("**/*.npz", lambda route: route.abort())
    me.page.context.unroute("**/extras.zlib")
    expect(me["#trouble"]).to_contain_text("This game's expert has not been downloaded")
    assert me.seat.state["history"][-1][0] == "S"
    me.page.context.unroute("**/*.npz")
    assert me.my_turn()
    expect(me["#trouble"]).to_be_empty()


def test_a_host_need_not_know_what_webassembly_is(visit, static_host, monkeypatch):
    types = static_host.RequestHandlerClass.extensions_map
    monkeypatch.setitem(types, ".wasm", "application/octet-stream")
    assert visit(FULL).my_turn()


def test_the_engine_gives_the_recorded_answers_in_a_browser(visit):
    me, source = visit(path="/guide"), ROOT / "tests/engine/answers.py"
    arguments = [me.home.url("/static/js/browser/python.js"), source.read_text("utf-8"), WEIGHTS]
    recorded = json.loads(source.with_suffix(".json").read_bytes())
    assert me.page.evaluate(ENGINE_ANSWERS, arguments) == recorded


def test_the_first_format_of_the_database_opens_whole(visit):
    stored = json.loads((FIXTURES / "browser-database-1.json").read_bytes())
    me = visit(path="/guide")
    me.page.evaluate(PUT_RECORDS, stored["database"])
    client = me.home.client_in(me.page)
    for path, token, answer in stored["answers"]:
        now = client.get(f"/api/{path}", headers={"Authorization": f"Bearer {token}"}).json()
        assert {key: now[key] for key in answer} == answer

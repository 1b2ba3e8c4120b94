"""A drive saved to a file, and opened again."""

import copy
import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
import sqlalchemy as sa

from oddtrick.app.drives import drive_file
from oddtrick.app.drives.drive_file import checksum, events_in, file_of
from oddtrick.app.drives.store import MOST_EVENTS
from oddtrick.app.drives.tokens import organiser_token, token_for
from oddtrick.app.routes import ROUTES
from oddtrick.app.routing import Caller, dispatch
from oddtrick.browser.services import BrowserServices
from oddtrick.drive.movements import MOVEMENTS
from oddtrick.rules.errors import OddtrickError
from tests.faults.specimens import ODDITIES
from tests.support.drives import Organiser, StoredDrive, Trialist

FIXTURE = Path(__file__).parents[2] / "fixtures/drive-file-1.json"
UNDO = {"kind": "undo", "text": "Undone.", "at": 0}


@pytest.fixture
def drive(client):
    drive = Organiser(client, ["Zoë", *"BCDEFGHI"], hands=4, title="Friday's whist")
    drive.play(9, 4)
    drive.score(6)
    return drive


def saved(drive):
    return drive.ask("GET", "/file").raise_for_status().content


def post(client, file):
    return client.post("/api/drive-files", content=file)


def opened(client, file):
    return Organiser.of(client, **post(client, file).raise_for_status().json())


def put(drive, file, token=None):
    headers = {"Authorization": f"Bearer {token or drive.token}"}
    return drive.client.put(f"/api/drives/{drive.id}/file", content=file, headers=headers)


def room(drive):
    return drive.view | dict.fromkeys(("id", "opened", "version", "keys_version"))


def with_events(events):
    file = {"kind": "oddtrick-drive", "format": 1, "checksum": checksum(events), "events": events}
    return json.dumps(file).encode()


def test_the_whole_drive_comes_back_with_its_log_and_undo_and_redo(client, drive):
    drive.change("rename", player=1, name="Bea")
    drive.change("undo")
    answer = drive.ask("GET", "/file")
    assert answer.headers["content-disposition"].endswith('-hand-2.drive.json"')
    again = opened(client, answer.content)
    assert again.view["opened"]
    assert not drive.view["opened"]
    assert again.ask("GET", "/log").json() == drive.ask("GET", "/log").json()
    for kind in ("redo", *["undo"] * 5):
        assert room(again) == room(drive)
        for each in (drive, again):
            each.change(kind).raise_for_status()
    assert (again.view["hand"], again.view["desk"]["undo"]) == (1, None)


def test_only_the_organiser_saves_it_or_brings_it_up_to_date(drive, services):
    table = token_for(services.drives.load(drive.id), 1)
    assert drive.ask("GET", "/file", token=None).status_code == 401
    assert drive.ask("GET", "/file", token=table).status_code == 403
    assert put(drive, saved(drive), table).status_code == 403


def test_a_file_gives_no_power_over_the_drive_that_it_came_from(client, drive, services):
    old_key = drive.token
    drive.token = drive.ask("POST", "/keys", {"key": "organiser"}).json()["token"]
    live, file = services.drives.load(drive.id), saved(drive)
    assert not [word for word in (live.id, live.secret, drive.token) if word.encode() in file]
    again = opened(client, file)
    again.enter(2, 2, 13).raise_for_status()
    for token in (old_key, again.token, token_for(services.drives.load(again.id), 2)):
        assert drive.enter(2, 2, 13, token=token).status_code == 403
        assert put(drive, saved(again), token).status_code == 403
    assert opened(client, file).id not in (drive.id, again.id)


def test_a_drive_that_comes_home_catches_up_and_its_table_cards_work(client, drive, services):
    first, card = saved(drive), drive.ask("POST", "/keys", {"key": 1}).json()["token"]
    away = opened(client, first)
    away.play(6, 8)
    away.ask("POST", "/keys", {"key": 1})
    away.change("timer", action="start")
    ages = [put(drive, file).json()["file"] for file in (first, saved(away), saved(away), first)]
    assert ages == ["same", "newer", "same", "older"]
    assert room(drive) == room(away)
    drive.enter(3, 1, 7, token=card).raise_for_status()


def test_a_file_that_went_another_way_or_is_of_another_drive_changes_nothing(client, drive):
    away = opened(client, saved(drive))
    away.play(6, 8)
    drive.score(6, 5)
    before = drive.view
    for other, cause in ((away, "each have changes"), (Organiser(client, 4), "another drive")):
        answer = put(drive, saved(other))
        assert (answer.status_code, cause in answer.json()["detail"]) == (409, True)
    assert drive.view == before


def test_a_write_that_fails_part_way_leaves_no_drive(client, drive, engine):
    def fail(connection, cursor, statement, *_):
        if statement.startswith("INSERT INTO drive_events"):
            raise engine.dialect.loaded_dbapi.OperationalError("disk I/O error")

    file = saved(drive)
    sa.event.listen(engine, "after_cursor_execute", fail)
    assert post(client, file).status_code == 503
    with engine.connect() as db:
        assert db.scalars(sa.text("SELECT id FROM drives")).all() == [drive.id]


def test_a_rehearsal_stays_one_and_a_trial_is_not_saved(client):
    rehearsal = Organiser.of(client, **client.post("/api/demonstrations").json())
    assert opened(client, saved(rehearsal)).view["purpose"] == "demonstration"
    refused = Trialist.starting(client).ask("GET", "/file")
    assert (refused.status_code, "trial" in refused.json()["detail"]) == (422, True)


def test_a_long_file_uses_up_more_of_the_allowance(client, drive):
    file = saved(drive).ljust(drive_file.LARGEST_FILE_BYTES)
    assert post(client, file + b" ").status_code == 413
    assert [post(client, file).status_code for _ in range(5)] == [200, 200, 200, 200, 429]


def test_a_file_of_format_1_opens(client):
    drive = opened(client, FIXTURE.read_bytes())
    view = drive.view
    assert (view["title"], view["hand"], view["version"]) == ("Café whist", 3, 13)
    assert [(row["name"], row["total"]) for row in view["standings"][:2]] == [
        ("Cy", 20),
        ("Flo", 17.5),
    ]
    assert drive.change("redo").json()["results"][0]["ns_tricks"] == 5


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_opens_after_an_editor_has_laid_it_out_again(encoding):
    file = json.loads(FIXTURE.read_bytes())
    text = json.dumps(file, indent=2, sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    assert events_in(text.encode(encoding)) == file["events"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: b"", "is empty"),
        (lambda file: b"Place,Name,Total\n1,Ann,9", "not a saved drive"),
        (lambda file: b'{"kind": "oddtrick-progress", "format": 1}', "not a saved drive"),
        (lambda file: b"[" * 100_000, "not a saved drive"),
        (lambda file: file[:-40], "cut short"),
        (lambda file: file.replace(b'"format": 1', b'"format": 2'), "newer Oddtrick"),
        (lambda file: file.replace(b'"1":9', b'"1":8'), "changed since it was saved"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(spoil, cause):
    with pytest.raises(OddtrickError, match=cause):
        events_in(spoil(FIXTURE.read_bytes()))


def change(**patch):
    return {"kind": "change", "text": "Edited.", "at": 0, "patch": patch}


@pytest.mark.parametrize(
    ("added", "cause"),
    [
        ([change(hands={"1": {"scores": {"3": 7}}})], "Hand 1 has a score where"),
        ([change(hands={"1": {"went": {"2": None}}})], "after hand 1 does not fit"),
        ([change(hands={"1": {"scores": {"1": 19}}})], "Event 14 .*<= 13.*scores"),
        ([change(hands={"9": {}})], "a hand that is not there"),
        ([change(hands={"2": {"scores": {"1": None}}})], "Hand 2 is over, but lacks a score"),
        ([change(hands={"3": {"trumps": "H"}, "4": {}}), UNDO], "At event 14"),
        ([UNDO] * 20, "'undo' makes no sense"),
        ([{"kind": "key", "name": "organiser", "token": "a", "text": "", "at": 0}], "Event 14"),
        ([change()] * MOST_EVENTS, "more than 20,000 events"),
        ([change(hands={n: {"cuts": {}, "ruled": {}} for n in "123"})] * 7000, "more changes"),
    ],
)
def test_a_right_checksum_does_not_let_nonsense_in(added, cause):
    with pytest.raises(OddtrickError, match=cause):
        events_in(with_events(json.loads(FIXTURE.read_bytes())["events"] + added))


def do_anything(evening, random):
    """One of all that an organiser can do, unless it is refused."""
    drive = evening.live.drive
    tables, hand = len(drive.current.seating.tables), random.randint(1, drive.number)
    one, other = random.choices(range(len(drive.players)), k=2)
    table, side = random.randint(1, tables), random.choice(("NS", "EW"))
    when = random.choice(({}, {"now": True}, {"after": hand - 1}))
    scores = [] if drive.settings.paper else random.choices((5, 6, 7, 8), k=tables)
    changes = {
        **{kind: {} for kind in ("undo", "redo", "take_back", "finish", "accept")},
        **{kind: {"player": one, **when} for kind in ("leave", "come_back")},
        "arrive": {"players": ["New"] * random.choice((1, 2, 4)), **when},
        "replace": {"player": one, "name": "Deputy", **when},
        "pin": {"player": one, "table": random.choice((table, None)), "now": "now" in when},
        "swap": {"player": one, "other": other, "in_hand": hand},
        "went": {"after": hand, "table": table, "winners": side},
        "cut": {"table": table, "winners": side},
        "clear": {"table": table},
        "total": {"player": one, "half": random.choice((1, 2)), "total": 19.5},
        "category": {"player": one, "category": "Ladies"},
        "prize_cut": {"prize": "top"},
        "timer": {"action": random.choice(("start", "pause", "resume"))},
        "settings": {"settings": random.choice(({"hands": hand + 2}, {"paper": bool(scores)}))},
    }
    with suppress(OddtrickError):
        if (draw := random.random()) < 0.2:
            (evening.play if draw < 0.15 else evening.score)(*scores)
        else:
            kind = random.choice(list(changes))
            evening.change(kind, **changes[kind])


def busy_evening(services, seed, steps):
    random = Random(seed)
    settings = {"movement": list(MOVEMENTS)[seed % 5], "paper": seed % 3 == 0, "hands": 6}
    evening = StoredDrive(services.drives, 10, hands_per_round=1 + seed % 2, **settings)
    for _ in range(steps):
        do_anything(evening, random)
    return evening.live


def test_whatever_an_organiser_does_can_be_saved_and_opened():
    here, there = BrowserServices(), BrowserServices()
    for seed in range(30):
        live = busy_evening(here, seed, 120)
        again = there.drives.create_from(events_in(file_of(here.drives, live)))
        assert (again.drive, again.version) == (live.drive, live.version)


def edited(events, random):
    """One value of a patch is left out, or swapped for an odd one or for a likely one."""
    events = copy.deepcopy(events)
    parent, key = random.choice([event for event in events if "patch" in event]), "patch"
    while isinstance(part := parent[key], dict | list) and part and random.random() < 0.9:
        parent, key = (
            part,
            random.choice(list(part if isinstance(part, dict) else range(len(part)))),
        )
    match random.randrange(5):
        case 0:
            del parent[key]
        case 1 if isinstance(parent, dict):
            parent[str(random.randrange(8))] = parent.pop(key)
        case 2:
            parent[key] = random.choice(ODDITIES)
        case _:
            parent[key] = random.choice((None, True, False, "EW", "fixed_pairs", *range(12)))
    return events


def use_every_page(services, live):
    """Only a refusal in words is allowed, at each state back to the first."""
    caller, address = Caller(organiser_token(live)), f"/api/drives/{live.id}"

    def ask(method, path, caller=caller, **body):
        return dispatch(ROUTES, services, method, address + path, json.dumps(body).encode(), caller)

    for path in ("", "/score-cards", "/table-cards", "/results", "/results.csv", "/file", "/log"):
        assert ask("GET", path).status == 200
    for path in ("/players/1", "/hands/1", "/hands/1/tables/1/ways"):
        ask("GET", path)
    while live.done:
        for path in ("", "/tables/1"):
            assert ask("GET", path, Caller()).status == ask("GET", path).status == 200
        ask("POST", "/changes", kind="undo", version=live.version)
        live = services.drives.load(live.id)


@pytest.mark.long
def test_an_edited_file_is_refused_or_makes_a_drive_that_works():
    services, random, accepted = BrowserServices(), Random(1), 0
    for seed in range(5):
        events = events_in(file_of(services.drives, busy_evening(services, seed, 30)))
        for _ in range(50):
            try:
                checked = events_in(with_events(edited(events, random)))
            except OddtrickError:
                continue
            evening = StoredDrive(services.drives, 4)
            evening.live, accepted = services.drives.create_from(checked), accepted + 1
            for _ in range(10):
                do_anything(evening, random)
            use_every_page(services, evening.live)
    assert accepted > 20


@pytest.mark.long
def test_the_largest_drive_is_well_within_the_limits():
    services = BrowserServices()
    evening = StoredDrive(services.drives, [f"{n:é>60}" for n in range(400)], hands=60)
    while not evening.live.drive.finished:
        evening.play(*[7] * 100)
    file = file_of(services.drives, evening.live)
    assert len(file) < drive_file.LARGEST_FILE_BYTES / 5
    assert services.drives.create_from(events_in(file)).drive == evening.live.drive

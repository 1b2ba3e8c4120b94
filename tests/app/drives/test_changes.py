import pytest

from oddtrick.app.drives.store import DriveStore
from oddtrick.app.drives.views import DriveTimer, room_view
from oddtrick.app.drives.wording import change_in_words
from oddtrick.app.errors import Conflict, NoSuchDrive
from oddtrick.app.protocols import DAY, KEPT_DAYS
from oddtrick.drive.settings import Settings
from oddtrick.rules.errors import OddtrickError
from oddtrick.server.storage.drive_log import SqlDriveLog
from oddtrick.server.storage.table_log import SqlTableLog
from tests.faults.specimens import ODDITIES
from tests.support.drives import StoredDrive

EXAMPLES = [
    ("take_back", {}, "Took back the move on to hand 2, and set aside its score."),
    ("clear", {"table": 1}, "Hand 2, table 1: 8–5 rubbed out."),
    ("swap", {"player": 0, "other": 4, "in_hand": 1}, "Hand 1: P1 and P5 changed places."),
    ("arrive", {"players": ["P1"], "now": True}, "From hand 2: P1 (2) joined."),
    ("leave", {"player": 0, "now": False}, "From hand 3: P1 left."),
    ("replace", {"player": 0, "name": "Di"}, "From hand 3: Di replaced P1."),
    ("pin", {"player": 0, "table": 2}, "From hand 3: P1 will stay at table 2."),
    ("rename", {"player": 0, "name": "Di"}, "The card of P1 now has the name Di."),
    ("category", {"player": 0, "category": "Junior"}, "The prize category of P1 is now Junior."),
    ("trumps", {"trumps": "NT"}, "Hand 2 changed to no trumps."),
    ("settings", {"settings": {"timer": 5}}, "Changed the timer from “none” to “5 minutes”."),
    ("timer", {"action": "pause"}, "The timer was paused."),
    ("discard", {}, "The drive was deleted."),
    (
        "went",
        {"after": 1, "table": 1, "winners": "EW"},
        "After hand 1, P2 and P4 were taken as table 1's winners. "
        "Later seats and scores were changed to match.",
    ),
]


@pytest.fixture
def now():
    return [1000.0]


@pytest.fixture
def drives(services, now):
    return DriveStore(SqlDriveLog(services.log.db, lambda: now[0]))


@pytest.fixture
def stored(drives):
    """At hand 2, with one table's score in."""
    stored = StoredDrive(drives, 9, hands=6)
    stored.play(9, 4)
    stored.score(8)
    return stored


def log_of(stored):
    return [entry.text for entry in stored.drives.log_page(stored.live, None)]


def test_every_change_is_logged_and_stored_and_can_be_undone_and_done_again(stored, drives):
    before = stored.live.drive
    for kind, fields, text in EXAMPLES:
        after = stored.change(kind, **fields).drive
        assert DriveStore(drives.log).load(stored.live.id).drive == after != before
        assert stored.change("undo").drive == before
        assert stored.change("redo").drive == after
        assert log_of(stored)[:3] == [f"Done again: {text}", f"Undone: {text}", text]
        stored.change("undo")


@pytest.mark.long
def test_an_odd_value_in_any_change_is_refused_in_words_or_else_stored_whole(stored, drives):
    paper = StoredDrive(drives, 8, hands=2, paper=True)
    extras = [
        ("total", {"player": 0, "half": 1, "total": 7}),
        ("skip", {"to": 2}),
        ("finish", {"after": 1}),
        ("prize_cut", {"prize": "top", "category": "", "winner": 0}),
        ("cut", {"table": 1, "winners": "NS"}),
    ]
    cases = [(stored, *example[:2]) for example in EXAMPLES] + [(paper, *e) for e in extras]
    for drive, kind, fields in cases:
        for given in (fields | {name: odd} for name in fields for odd in ODDITIES):
            version = drive.live.version
            try:
                live = drive.change(kind, **given)
            except OddtrickError:
                continue
            assert room_view(live, 0).version == live.version
            if live.version > version:
                drive.change("undo")
    for drive in (stored, paper):
        assert DriveStore(drives.log).load(drive.live.id).drive == drive.live.drive


def test_undoing_goes_all_the_way_back_to_the_start(stored):
    for _ in range(4):
        live = stored.change("undo")
    assert (live.drive.number, live.drive.current.scores) == (1, {})
    with pytest.raises(OddtrickError, match="nothing to undo"):
        stored.change("undo")


def test_a_second_press_does_not_go_back_twice(stored):
    seen = stored.live.version
    stored.change("undo")
    with pytest.raises(Conflict):
        stored.change("undo", version=seen)


def test_a_move_made_again_draws_the_same_trumps(drives):
    stored = StoredDrive(drives, 4, trump_schedule="drawn")
    for _ in range(8):
        trumps = stored.play(7).drive.current.trumps
        stored.change("take_back")
        assert stored.play().drive.current.trumps == trumps


def test_a_drive_can_finish_early_without_the_hand_that_was_only_called(stored):
    with pytest.raises(OddtrickError, match="no score yet for table 2"):
        stored.change("finish")
    stored.change("clear", table=1)
    drive = stored.change("finish", after=1).drive
    assert (drive.finished, drive.number) == (True, 1)


def test_the_timer_runs_from_the_move_on_and_can_be_paused(drives, now):
    stored = StoredDrive(drives, 4, timer=5)
    stored.play(7)
    now[0] += 100
    assert room_view(stored.live, now[0]).timer == DriveTimer(left=200, running=True)
    stored.change("timer", action="pause")
    assert room_view(stored.live, now[0] + 50).timer == DriveTimer(left=200, running=False)


@pytest.mark.parametrize(
    ("settings", "reason"),
    [({"movement": "losers_move"}, "once play has begun"), ({"hands": 1}, "already at hand 2")],
)
def test_settings_that_would_rewrite_the_past_are_refused(stored, settings, reason):
    with pytest.raises(OddtrickError, match=reason):
        stored.change("settings", settings=settings)


def test_a_real_drive_is_kept_for_good_unless_it_was_deleted(stored, drives, engine, now):
    deleted = StoredDrive(drives, 4).change("discard")
    now[0] += KEPT_DAYS * DAY - 1
    drives.log.forget_idle_drives(SqlTableLog(engine))
    assert drives.load(deleted.id).drive.discarded
    now[0] += 2
    drives.log.forget_idle_drives(SqlTableLog(engine))
    assert drives.load(stored.live.id).drive == stored.live.drive
    with pytest.raises(NoSuchDrive):
        drives.load(deleted.id)


def test_a_deleted_drive_takes_nothing_until_it_is_brought_back(stored):
    stored.change("discard")
    for attempt in (lambda: stored.score(9), stored.play, lambda: stored.change("take_back")):
        with pytest.raises(OddtrickError, match="has been deleted"):
            attempt()
    stored.change("restore")
    assert stored.play(9, 4).drive.number == 3


def test_two_servers_can_take_turns_with_one_drive(stored, drives):
    stored.drives = DriveStore(drives.log)
    stored.score(8, 3)
    stored.drives = drives
    assert stored.play().drive.hand(2).scores == {1: 8, 2: 3}


def test_every_setting_is_logged_in_words_and_not_as_it_is_stored():
    new = Settings(
        "Friday", 8, 4, "semi_partner", 2, ("S", "NT"), "own_average", (), "share", True, 1
    )
    assert all(before != after for before, after in zip(Settings(), new, strict=True))
    text = change_in_words(Settings(), new)
    assert "the movement from “Winners move up” to “Winners stay together”" in text
    assert "from “hearts, diamonds, spades, clubs” to “spades, no trumps”" in text
    assert "from “6½” to “own average”" in text
    assert "_" not in text

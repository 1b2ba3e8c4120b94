import pytest

from oddtrick.app.drives.store import DriveStore
from oddtrick.app.drives.views import DriveTimer, room_view
from oddtrick.app.errors import Conflict, NoSuchDrive
from oddtrick.app.protocols import DAY, KEPT_DAYS
from oddtrick.rules.errors import OddtrickError
from oddtrick.server.drive_expiry import forget_idle_drives
from oddtrick.server.storage.drive_log import SqlDriveLog
from oddtrick.server.storage.table_log import SqlTableLog
from tests.faults.specimens import ODDITIES
from tests.support.drives import Evening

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
def evening(drives):
    """At hand 2, with one table's score in."""
    evening = Evening(drives, 9, hands=6)
    evening.play(9, 4)
    evening.score(8)
    return evening


def log_of(evening):
    return [entry.text for entry in evening.drives.log_page(evening.live, None)]


def test_every_change_is_logged_and_stored_and_can_be_undone_and_done_again(evening, drives):
    before = evening.live.drive
    for kind, fields, text in EXAMPLES:
        after = evening.change(kind, **fields).drive
        assert DriveStore(drives.log).load(evening.live.id).drive == after != before
        assert evening.change("undo").drive == before
        assert evening.change("redo").drive == after
        assert log_of(evening)[:3] == [f"Done again: {text}", f"Undone: {text}", text]
        evening.change("undo")


def test_an_odd_value_in_any_change_is_refused_in_words_or_else_stored_whole(evening, drives):
    paper = Evening(drives, 8, hands=2, paper=True)
    extras = [
        ("total", {"player": 0, "half": 1, "total": 7}),
        ("skip", {"to": 2}),
        ("finish", {"after": 1}),
        ("prize_cut", {"prize": "top", "category": "", "winner": 0}),
        ("cut", {"table": 1, "winners": "NS"}),
    ]
    cases = [(evening, *example[:2]) for example in EXAMPLES] + [(paper, *e) for e in extras]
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
    for drive in (evening, paper):
        assert DriveStore(drives.log).load(drive.live.id).drive == drive.live.drive


def test_undoing_goes_all_the_way_back_to_the_start(evening):
    for _ in range(4):
        live = evening.change("undo")
    assert (live.drive.number, live.drive.current.scores) == (1, {})
    with pytest.raises(OddtrickError, match="nothing to undo"):
        evening.change("undo")


def test_a_second_press_does_not_go_back_twice(evening):
    seen = evening.live.version
    evening.change("undo")
    with pytest.raises(Conflict):
        evening.change("undo", version=seen)


def test_a_move_made_again_draws_the_same_trumps(drives):
    evening = Evening(drives, 4, trump_schedule="drawn")
    for _ in range(8):
        trumps = evening.play(7).drive.current.trumps
        evening.change("take_back")
        assert evening.play().drive.current.trumps == trumps


def test_a_drive_can_finish_early_without_the_hand_that_was_only_called(evening):
    with pytest.raises(OddtrickError, match="no score yet for table 2"):
        evening.change("finish")
    evening.change("clear", table=1)
    drive = evening.change("finish", after=1).drive
    assert (drive.finished, drive.number) == (True, 1)


def test_the_timer_runs_from_the_move_on_and_can_be_paused(drives, now):
    evening = Evening(drives, 4, timer=5)
    evening.play(7)
    now[0] += 100
    assert room_view(evening.live, now[0]).timer == DriveTimer(left=200, running=True)
    evening.change("timer", action="pause")
    assert room_view(evening.live, now[0] + 50).timer == DriveTimer(left=200, running=False)


@pytest.mark.parametrize(
    ("settings", "reason"),
    [({"movement": "losers_move"}, "once play has begun"), ({"hands": 1}, "already at hand 2")],
)
def test_settings_that_would_rewrite_the_past_are_refused(evening, settings, reason):
    with pytest.raises(OddtrickError, match=reason):
        evening.change("settings", settings=settings)


def test_an_evening_is_kept_for_good_unless_it_was_deleted(evening, drives, engine, now):
    deleted = Evening(drives, 4).change("discard")
    now[0] += KEPT_DAYS * DAY - 1
    forget_idle_drives(drives.log, SqlTableLog(engine))
    assert drives.load(deleted.id).drive.discarded
    now[0] += 2
    forget_idle_drives(drives.log, SqlTableLog(engine))
    assert drives.load(evening.live.id).drive == evening.live.drive
    with pytest.raises(NoSuchDrive):
        drives.load(deleted.id)


def test_a_deleted_drive_takes_nothing_until_it_is_brought_back(evening):
    evening.change("discard")
    for attempt in (lambda: evening.score(9), evening.play, lambda: evening.change("take_back")):
        with pytest.raises(OddtrickError, match="has been deleted"):
            attempt()
    evening.change("restore")
    assert evening.play(9, 4).drive.number == 3


def test_two_servers_can_take_turns_with_one_drive(evening, drives):
    evening.drives = DriveStore(drives.log)
    evening.score(8, 3)
    evening.drives = drives
    assert evening.play().drive.hand(2).scores == {1: 8, 2: 3}

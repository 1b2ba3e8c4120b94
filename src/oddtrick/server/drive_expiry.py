"""Clearing away rehearsals, trials and deleted drives. A real drive is kept for good."""

from collections.abc import Mapping
from typing import Any

from oddtrick.app.drives.live_drive import TRIAL
from oddtrick.app.drives.trial import table_id_of
from oddtrick.app.protocols import KEPT_DAYS
from oddtrick.server.storage.drive_log import SqlDriveLog
from oddtrick.server.storage.table_log import SqlTableLog


def forget_idle_drives(drives: SqlDriveLog, tables: SqlTableLog) -> None:
    """A trial lasts as long as the table of this hand or the last, and so by the tables' rule."""
    for drive in drives.idle(KEPT_DAYS):
        if not _is_live_trial(drive):
            drives.forget(drive["id"], drive["version"])
    for trial in filter(_is_live_trial, drives.idle(tables.unplayed_days)):
        hands = (trial["hand"] - 1, trial["hand"])
        if not tables.versions([table_id_of(trial["start"]["secret"], hand) for hand in hands]):
            drives.forget(trial["id"], trial["version"])


def _is_live_trial(drive: Mapping[str, Any]) -> bool:
    return drive["purpose"] == TRIAL and not drive["discarded"]

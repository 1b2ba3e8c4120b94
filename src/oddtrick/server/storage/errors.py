"""What can go wrong with a database."""

from oddtrick.app.errors import StorageFailure
from oddtrick.rules.errors import OddtrickError


class UnusableDatabase(OddtrickError):
    """The database cannot be used, and has been left as it was."""


class DiskFull(StorageFailure):
    def __init__(self) -> None:
        super().__init__("The server's disk is full, so that was not saved. Nothing changed.")


class ReadOnly(StorageFailure):
    def __init__(self) -> None:
        super().__init__("The database is read-only, so that was not saved. Nothing changed.")

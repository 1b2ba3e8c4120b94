"""Why a table refuses a request, where the cause is not in the rules or the values."""

from oddtrick.rules.errors import OddtrickError


class NoSuchTable(OddtrickError):
    pass


class NoToken(OddtrickError):
    pass


class WrongToken(OddtrickError):
    pass


class NotAllowed(OddtrickError):
    """The token is good, but its holder may not do this."""


class Conflict(OddtrickError):
    """Someone else got there first."""


class DamagedTable(OddtrickError):
    pass


class MovedOn(Conflict):
    def __init__(self) -> None:
        super().__init__("The table has moved on since you last looked, so nothing changed.")


class TooMany(OddtrickError):
    """A limit has been reached. The same request may work after `seconds`, if there are any."""

    def __init__(self, sentence: str, seconds: int | None = 1) -> None:
        super().__init__(sentence)
        self.seconds = seconds


class TooLong(OddtrickError):
    pass


class ExpertBusy(TooMany):
    pass


class ExpertFailure(OddtrickError):
    """The expert could not answer. The log says why."""

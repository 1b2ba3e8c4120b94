"""Why a request is refused, where the cause is not in the rules or the values."""

from oddtrick.rules.errors import OddtrickError

BUSY = "The expert is busy. It will be free in a moment."


class NotFound(OddtrickError):
    def __init__(self, sentence: str = "There is nothing at this address.") -> None:
        super().__init__(sentence)


class NoSuchTable(NotFound):
    pass


class NoSuchDrive(NotFound):
    pass


class WrongMethod(OddtrickError):
    def __init__(self) -> None:
        super().__init__("This address takes another method.")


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


class DamagedDrive(OddtrickError):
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


class StorageFailure(OddtrickError):
    """The log could not be read or written. The home has logged why."""


class ExpertStopped(Exception):
    """The home is shutting down, so the expert has not had its chance."""


_STATUSES: dict[type[OddtrickError], int] = {
    NoToken: 401,
    WrongToken: 403,
    NotAllowed: 403,
    NotFound: 404,
    WrongMethod: 405,
    Conflict: 409,
    DamagedTable: 410,
    DamagedDrive: 410,
    TooLong: 413,
    TooMany: 429,
    ExpertFailure: 500,
    StorageFailure: 503,
}


def status_of(error: OddtrickError) -> int:
    return next((code for kind, code in _STATUSES.items() if isinstance(error, kind)), 422)


def headers_for(error: OddtrickError) -> dict[str, str]:
    if isinstance(error, TooMany) and error.seconds is not None:
        return {"Retry-After": str(error.seconds)}
    return {"WWW-Authenticate": "Bearer"} if isinstance(error, NoToken) else {}

"""Finding a bot by its name: one of ours, or a user's `module:name`."""

import sys
import traceback
from collections.abc import Callable, Collection
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial, reduce
from importlib import import_module, invalidate_caches

from oddtrick.bots.advice import Bot
from oddtrick.bots.expert.warm_up import warm_up
from oddtrick.bots.levels import BOTS, bot
from oddtrick.engine import back_ends
from oddtrick.rules.errors import OddtrickError, quoted

Factory = Callable[[int], Bot]
BOT_FAULTS = (Exception, SystemExit)  # a bot that calls sys.exit has crashed too
LONG_MATCH = 200  # boards, over which Numba's speed repays its compiling


def check_name(name: str) -> None:
    """Refuse what cannot be a bot's name, without running any of a user's code."""
    module, _, attribute = name.partition(":")
    words = [*module.split("."), *attribute.split(".")]
    if name not in BOTS and not all(word.isidentifier() for word in words):
        raise OddtrickError(
            f"There is no bot {quoted(name)}. Choose from: {', '.join(BOTS)}; "
            "or give your own as module:name, such as mybot:make for `make` in mybot.py."
        )


def engine_for(names: Collection[str], boards: int) -> AbstractContextManager[None]:
    """Within it, a long match runs the expert on Numba, if that is installed and loads."""
    if "expert" in names and boards >= LONG_MATCH:
        with suppress(OddtrickError):
            return back_ends.running_on(back_ends.numba())
    return nullcontext()


def load(names: Collection[str], folder: str) -> None:
    """Do all that is slow only once, so that no decision is charged for it."""
    for name in names:
        factory_of(name, folder)
    if "expert" in names:
        warm_up()


def factory_of(name: str, folder: str) -> Factory:
    """A user's module is looked for in `folder`, and then among the installed ones."""
    if name in BOTS:
        return partial(bot, name)
    module_name, _, attribute = name.partition(":")
    if module_name not in sys.modules:
        if folder not in sys.path:
            sys.path.insert(0, folder)
        invalidate_caches()
    try:
        module = import_module(module_name)
    except BOT_FAULTS as error:
        raise OddtrickError(_why_not_imported(module_name, error)) from None
    try:
        factory: object = reduce(getattr, attribute.split("."), module)
    except AttributeError:
        place = getattr(module, "__file__", None) or module_name
        raise OddtrickError(f"There is nothing called {attribute} in {place}.") from None
    if not callable(factory):
        raise OddtrickError(
            f"{name} must be a function or class that takes a seed and gives a bot."
        )
    return factory


def _why_not_imported(module: str, error: BaseException) -> str:
    if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
        advice = " Leave out the .py." if module.endswith(".py") else ""
        return f"There is no module {module}, in the current folder or installed.{advice}"
    return f"The module {module} could not be imported: {described(error)}"


def described(error: BaseException) -> str:
    """An error in one line, with the place where it was raised."""
    text = f"{type(error).__name__}: {error}" if str(error) else type(error).__name__
    # Below the frame that caught it. A syntax error has none, and names its own place.
    frames = traceback.extract_tb(error.__traceback__)[1:]
    if not frames or isinstance(error, SyntaxError):
        return f"{text}."
    return f"{text} ({frames[-1].filename}, line {frames[-1].lineno})."

"""Training the networks of `expert`: `python -m oddtrick.arena.training`."""

from oddtrick.engine import back_ends
from oddtrick.rules.errors import OddtrickError

try:  # here, since every command in this package needs Numba as it is imported
    back_ends.numba()
except OddtrickError as error:
    raise SystemExit(str(error)) from None

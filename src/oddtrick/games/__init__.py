"""A package for each game. Importing one registers it, and they are offered in this order."""

from . import classic, knockout, solo, german, bid, minnesota  # noqa: F401, I001

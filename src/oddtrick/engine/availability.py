"""Whether the engine can run here, and where its code is cached. Importing this loads no Numba."""

import hashlib
import os
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from oddtrick.rules.errors import OddtrickError


def has_numba() -> bool:
    return find_spec("numba") is not None


def require_numba(what: str) -> None:
    if not has_numba():
        raise OddtrickError(
            f"{what} needs the Numba package, which is not installed. Add it with "
            "`pip install numba`; it has no build for Intel Macs."
        )


def load_numba(what: str) -> None:
    """An installed Numba still fails to load beside a NumPy that is too new for it."""
    require_numba(what)
    try:
        import numba  # noqa: F401
    except (ImportError, OSError) as error:
        raise OddtrickError(f"{what} needs Numba, which failed to load: {error}") from error


@cache
def cache_folder() -> Path:
    """Named for all the engine's sources, since Numba misses an edit to a helper's file."""
    from platformdirs import user_cache_path

    sources = sorted(Path(__file__).parent.rglob("*.py"))
    digest = hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()
    root = os.environ.get("ODDTRICK_CACHE") or user_cache_path("oddtrick", appauthor=False)
    return Path(root) / f"engine-{digest[:16]}"

"""A user's bots, packed for a machine that does not have them."""

import os
from collections.abc import Iterator
from importlib.machinery import PathFinder
from pathlib import Path
from typing import TypeAlias

from oddtrick.arena.terms import MatchTerms
from oddtrick.rules.errors import OddtrickError

MOST_MEGABYTES = 8  # Dask warns of anything much larger
BotBundle: TypeAlias = dict[tuple[str, ...], bytes]  # by the parts of each file's path


def pack(terms: MatchTerms) -> BotBundle:
    """Each bot's module, or its whole package. One that is installed here must be there too."""
    folders = [terms.folder, *filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))]
    tops = {name.partition(":")[0].partition(".")[0] for name in terms.bots.values() if ":" in name}
    bundle: BotBundle = {}
    room = MOST_MEGABYTES * 10**6
    for top in sorted(tops - {"oddtrick"}):
        for parts, file in _files(top, folders):
            try:
                if (room := room - file.stat().st_size) < 0:
                    raise OddtrickError(
                        f"With {top}, the bots' files come to over {MOST_MEGABYTES} MB, too much "
                        "to send. Install it here and on the cluster, and start in another folder."
                    )
                bundle[parts] = file.read_bytes()
            except OSError as error:
                raise OddtrickError(f"Cannot send {top} to the cluster: {error}.") from None
    return bundle


def _files(top: str, folders: list[str]) -> Iterator[tuple[tuple[str, ...], Path]]:
    if not (spec := PathFinder.find_spec(top, folders)):
        return
    if spec.submodule_search_locations is None:
        module = Path(str(spec.origin))
        yield (module.name,), module
    for package in spec.submodule_search_locations or ():
        for file in Path(package).rglob("*"):
            parts = (top, *file.relative_to(package).parts)
            if file.is_file() and not any(part.startswith((".", "__pycache__")) for part in parts):
                yield parts, file


def unpack(bundle: BotBundle, folder: Path) -> None:
    for parts, content in bundle.items():
        file = folder.joinpath(*parts)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)

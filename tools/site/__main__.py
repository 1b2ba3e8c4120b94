"""Write the static site: `python -m tools.site [FOLDER]`."""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.site.build import build
from tools.site.destination import NotASite, check_destination, replace_site

DEFAULT_FOLDER = Path(__file__).parents[2] / "dist" / "site"


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.site", description="Write the static site.")
    parser.add_argument("folder", nargs="?", type=Path, default=DEFAULT_FOLDER)
    folder = parser.parse_args().folder
    try:
        check_destination(folder)
        with TemporaryDirectory() as scratch:
            build(Path(scratch))
            replace_site(folder, Path(scratch))
    except (NotASite, OSError) as error:
        sys.exit(f"The site was not written. {error}")
    print(f"The site is in {folder}")


if __name__ == "__main__":
    main()

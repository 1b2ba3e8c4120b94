"""Putting a site in place of an earlier one, and of nothing else."""

import shutil
from pathlib import Path

FILE_LIST = "oddtrick-files.txt"


class NotASite(Exception):
    pass


def files_in(folder: Path) -> dict[str, Path]:
    """By each one's path from the folder, in the same order on every system."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return dict(sorted((file.relative_to(folder).as_posix(), file) for file in files))


def check_destination(folder: Path) -> None:
    if folder.exists() and not (folder / FILE_LIST).is_file() and any(folder.iterdir()):
        raise NotASite(f"{folder} holds something else. Name a new or empty folder.")


def replace_site(folder: Path, new_site: Path) -> None:
    """What was added to the earlier site stays, such as a `CNAME` or a `.git`."""
    check_destination(folder)
    folder.mkdir(parents=True, exist_ok=True)
    file_list = folder / FILE_LIST
    earlier = set(file_list.read_text("utf-8").splitlines()) if file_list.exists() else set()
    for name, file in files_in(folder).items():
        if name in earlier:
            file.unlink()
            for parent in file.parents:
                if any(parent.iterdir()):
                    break
                parent.rmdir()
    file_list.write_bytes("".join(f"{name}\n" for name in files_in(new_site)).encode())
    for name, file in files_in(new_site).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, folder / name)

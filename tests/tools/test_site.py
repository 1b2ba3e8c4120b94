import json
import posixpath
import re

import pytest

from tests.support.paths import ROOT
from tools.site.destination import FILE_LIST, NotASite, files_in, replace_site
from tools.site.preload import add_module_preloads
from tools.site.release import integrity, make_release

PAGE = '<head>\n<script type="module" src="{root}static/js/main.js"></script>\n</head>\n<p>{text}'
SMALL_SITE = {
    "index.html": PAGE.format(root="./", text="Play ♠"),
    "guide/index.html": PAGE.format(root="../", text="Read"),
    "static/js/main.js": 'import { a } from "./lib/a.js";\n/** @import {T} from "./types.js" */\n',
    "static/js/lib/a.js": 'import {\n  b,\n} from "../b.js";\nconst later = import("./c.js");\n',
    "static/js/b.js": 'export { a } from "./lib/a.js";\nimport "./d.js";\n',
    "static/js/d.js": "",
    "runtime/python.wasm": "wasm",
}


def written(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


def contents(folder):
    return {name: file.read_text("utf-8") for name, file in files_in(folder).items()}


def listing(folder):
    first_line = (folder / "service-worker.js").read_text("utf-8").partition(";\n")[0]
    return json.loads(first_line.removeprefix("const RELEASE = "))


def released(folder, changes=()):
    make_release(written(folder, SMALL_SITE | dict(changes)))
    return folder


def test_a_site_replaces_an_earlier_one_but_not_what_was_added_to_it(tmp_path):
    site = tmp_path / "dist" / "site"
    replace_site(site, written(tmp_path / "a", {"index.html": "a", "old/deep/a.js": "a"}))
    written(site, {"CNAME": "whist.example", ".git/HEAD": "main"})
    replace_site(site, written(tmp_path / "b", {"index.html": "b"}))
    assert contents(site) == {
        "index.html": "b",
        "CNAME": "whist.example",
        ".git/HEAD": "main",
        FILE_LIST: "index.html\n",
    }
    assert not (site / "old").exists()


def test_a_folder_that_holds_something_else_is_refused(tmp_path):
    mine = written(tmp_path / "mine", {"index.html": "My own page"})
    with pytest.raises(NotASite, match="holds something else"):
        replace_site(mine, written(tmp_path / "new", {"index.html": "b"}))
    assert contents(mine) == {"index.html": "My own page"}


def test_a_page_names_each_module_that_it_needs_at_once(tmp_path):
    add_module_preloads(written(tmp_path, SMALL_SITE))
    links = re.findall('modulepreload" href="(.*?)"', contents(tmp_path)["guide/index.html"])
    found = [posixpath.normpath(f"guide/{link}") for link in links]
    assert found == ["static/js/lib/a.js", "static/js/b.js", "static/js/d.js"]


def test_the_service_worker_lists_every_file_and_the_archive_has_every_page(tmp_path):
    files, release = contents(released(tmp_path)), listing(tmp_path)
    archive = json.loads(files[release["pages"]])
    for name, numbers in archive["pages"].items():
        assert "\n".join(archive["lines"][number] for number in numbers) == files.pop(name)
    del files["service-worker.js"]
    hashes = {name: file["integrity"] for name, file in release["files"].items()}
    assert hashes == {name: integrity(text.encode()) for name, text in files.items()}
    assert f'"../{release["folder"]}/static/js/main.js"' in contents(tmp_path)["guide/index.html"]


@pytest.mark.parametrize("name", ["guide/index.html", "static/js/d.js", "runtime/python.wasm"])
def test_any_change_is_a_new_release_and_none_is_not(tmp_path, name):
    first = contents(released(tmp_path / "first"))
    assert contents(released(tmp_path / "again")) == first
    changed = released(tmp_path / "changed", {name: "changed"})
    assert listing(changed)["folder"] != listing(tmp_path / "first")["folder"]


def test_all_the_weights_together_are_under_ten_megabytes():
    assert 0 < sum(file.stat().st_size for file in (ROOT / "src").rglob("*.npz")) < 10_000_000

"""What lets one shell run page after page: modules that only export, and one transport."""

import json
import re
import subprocess
from pathlib import Path

import playwright
import pytest

SCRIPTS = Path(__file__).parents[2] / "src/oddtrick/site/static/js"
MODULES = sorted(path.relative_to(SCRIPTS).as_posix() for path in SCRIPTS.rglob("*.js"))
NODE = Path(playwright.__file__).parent / "driver" / "node"  # so that the tests need no other
SELF_STARTING = {"shell.js", "browser/worker.js", "lib/load-fault.js", "offline/requirements.js"}


def effects_of_importing(modules, folder=SCRIPTS):
    command = [NODE, Path(__file__).with_name("import_scripts.mjs"), *modules]
    return json.loads(subprocess.check_output(command, cwd=folder, encoding="utf-8"))


def test_nothing_happens_on_import():
    assert effects_of_importing(sorted(set(MODULES) - SELF_STARTING)) == []


def test_an_effect_is_seen_even_if_the_module_hides_its_failure(tmp_path):
    (tmp_path / "sly.mjs").write_text("try { localStorage.getItem('a') } catch {}", "utf-8")
    assert effects_of_importing(["sly.mjs"], tmp_path) == ["sly.mjs: localStorage"]


@pytest.mark.parametrize(
    ("pattern", "allowed"),
    [
        (r"^export (let|var) ", []),
        (
            r"\b(fetch|EventSource|XMLHttpRequest|WebSocket|sendBeacon)\(",
            ["browser/python.js", "lib/page-swap.js", "transport/api.js"],
        ),
        (r"\blocation(\.(assign|replace)\(|\[|\.href = )", ["lib/navigation.js"]),
        (r"\blocation\.reload\(", ["lib/load-fault.js", "lib/navigation.js", "offline/main.js"]),
        (r"\bhistory(\.(push|replace)State|\[)|document\.referrer", ["lib/history.js"]),
        (r"\bResizeObserver\(", ["lib/page-lifetime.js"]),
    ],
    ids=["mutable exports", "requests", "changes of page", "reloads", "history", "observers"],
)
def test_only_the_module_whose_job_it_is_has(pattern, allowed):
    found = [m for m in MODULES if re.search(pattern, (SCRIPTS / m).read_text("utf-8"), re.M)]
    assert found == allowed


def test_a_page_sets_no_timer_that_would_outlive_it():
    """`later` and `sleep` end with the page. The transport and the workers outlast it."""
    lasting = ("transport/", "browser/", "offline/service-worker-client.js")
    of_pages = [m for m in MODULES if not m.startswith(lasting)]
    found = [m for m in of_pages if "setTimeout(" in (SCRIPTS / m).read_text("utf-8")]
    assert found == ["lib/export.js", "lib/page-lifetime.js"]

import re
from pathlib import Path

import pytest

import oddtrick
from oddtrick.coach.coaches import coach_of
from oddtrick.rules.registry import GAMES

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize("name", ["README.md", "docs/python-api.md", "docs/environment.md"])
def test_the_python_examples_run(name, capsys):
    examples = re.findall(r"```python\n(.*?)```", (ROOT / name).read_text("utf-8"), re.DOTALL)
    exec("\n".join(examples), {})
    assert capsys.readouterr().out


def test_every_public_name_is_documented():
    manual = (ROOT / "docs/python-api.md").read_text("utf-8")
    assert [name for name in oddtrick.__all__ if f"`{name}" not in manual] == []


@pytest.mark.parametrize("game", GAMES)
def test_every_option_counter_and_mistake_is_documented(game):
    sections = (ROOT / "docs/games.md").read_text("utf-8").split("\n## ")
    (section,) = [text for text in sections if f"(`{game}`)" in text.splitlines()[0]]
    names = [option.name for option in GAMES[game].rules.OPTIONS] + [*GAMES[game].rules.COUNTERS]
    names += [fault.kind for fault in coach_of(game).FAULTS]
    assert [name for name in names if f"`{name}`" not in section] == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_links_between_the_docs_lead_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for path, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            assert target.exists(), (page, path)
            assert not anchor or anchor in anchors(target), (page, path, anchor)

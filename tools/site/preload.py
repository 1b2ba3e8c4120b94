"""Names each page's modules in its head. Otherwise each level of imports waits for the last."""

import os
import re
from functools import cache
from pathlib import Path

_MODULE_SCRIPT = re.compile(r'<script type="module" src="([^"]+)"')
# Biome starts each import on a line of its own. Those in comments and `import()` are not matched.
_IMPORT = re.compile(r'^(?:import |(?:import|export) [^;"=]+ from )"(\.[^"]+)";', re.MULTILINE)


def add_module_preloads(folder: Path) -> None:
    @cache
    def imports_of(module: Path) -> list[Path]:
        return [(module.parent / to).resolve() for to in _IMPORT.findall(module.read_text("utf-8"))]

    for page in folder.resolve().rglob("index.html"):
        html = page.read_text("utf-8")
        scripts = [(page.parent / src).resolve() for src in _MODULE_SCRIPT.findall(html)]
        modules = list(scripts)
        for module in modules:  # which grows
            modules += [each for each in dict.fromkeys(imports_of(module)) if each not in modules]
        paths = (Path(os.path.relpath(each, page.parent)) for each in modules[len(scripts) :])
        links = "".join(f'<link rel="modulepreload" href="./{p.as_posix()}">\n' for p in paths)
        page.write_bytes(html.replace("</head>", f"{links}</head>", 1).encode())

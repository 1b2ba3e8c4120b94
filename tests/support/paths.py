"""Where the tests find files."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures"
PUBLIC_DATA = ROOT.parent / "shared" / "data"  # other people's files, which may be absent

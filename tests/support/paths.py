"""Where the tests find files."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures"
SAMPLES = FIXTURES / "samples"  # written by make_samples.py
PUBLIC_DATA = ROOT.parent / "shared" / "data"  # other people's files, which may be absent

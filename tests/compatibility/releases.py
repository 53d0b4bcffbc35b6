"""What each release saved, which is never made again: see docs/reference/contributing.md."""

from pathlib import Path

FOLDER = Path(__file__).parent / "saved"
RELEASES = sorted(path.parent for path in FOLDER.glob("*/surface.json"))
CONTEST = "saved-cup"

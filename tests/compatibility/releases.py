"""What each release saved. These files are never made again: see docs/compatibility.md."""

from pathlib import Path

FOLDER = Path(__file__).parent / "saved"
RELEASES = sorted(path.parent for path in FOLDER.glob("*/surface.json"))
CONTEST = "saved-cup"

"""What released versions stored and put up in Discord, which every later version must open whole.

Each release has a folder named for its commit. What is in one must never change. To add one, check that release
out, copy `record.py` into it, and run `python -m tests.released.record FOLDER`.
"""

from pathlib import Path

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/stored.db"))
FIRST_RELEASE = Path(__file__).parent / "4b0ffa4"

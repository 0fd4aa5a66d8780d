"""What released versions offered and stored, which every later version must keep working.

Each release has a folder named for its commit. What is in one must never change. To add one, check that release
out, copy `record.py` and `interface.py` into it, and run `python -m tests.released.record FOLDER`.
"""

from pathlib import Path

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/interface.json"))

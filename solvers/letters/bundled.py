"""The files in each language's data folder. `tools/build_words.py` writes them."""

from functools import cache
from pathlib import Path

WORDS = "words.gz"
DEFINITIONS = "definitions.zip"  # or where we have none, each spelling, with its base form: "élevés (élever)"
REFUSALS = "refusals.zip"
CONUNDRUMS = "conundrums.txt"
TWELVES = "twelves.txt"
OFFENSIVE_WORDS = "offensive.txt"
SENSITIVE_WORDS = "sensitive.txt"
DELICATE_WORDS = "delicate.txt"
# English has neither of these
LEVELS = "levels.gz"
ACCENTS = "accents.gz"


@cache
def listed(path: Path) -> tuple[str, ...]:
    """The entries of a plain list, in capitals. A # starts a comment."""
    lines = path.read_text(encoding="utf-8").upper().splitlines()
    return tuple(entry for line in lines for entry in line.partition("#")[0].split())

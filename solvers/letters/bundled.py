"""The data files that ship with the solver. `tools/build_words.py` writes them."""

from functools import cache
from pathlib import Path

DATA = Path(__file__).with_name("data")
WORDS = DATA / "words.gz"
DEFINITIONS = DATA / "definitions.zip"
REFUSALS = DATA / "refusals.zip"
CONUNDRUMS = DATA / "conundrums.txt"
TWELVES = DATA / "twelves.txt"
OFFENSIVE_WORDS = DATA / "offensive.txt"
SENSITIVE_WORDS = DATA / "sensitive.txt"
DELICATE_WORDS = DATA / "delicate.txt"


@cache
def listed(path: Path) -> tuple[str, ...]:
    """The entries of a plain list, in capitals. A # starts a comment."""
    lines = path.read_text(encoding="utf-8").upper().splitlines()
    return tuple(entry for line in lines for entry in line.partition("#")[0].split())

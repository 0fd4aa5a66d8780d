"""The word list's file: gzipped text, a line for each shelf of words."""

import gzip
import zlib
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from solvers.errors import BadInput
from solvers.letters.offensive import is_offensive

OFFERED, OBSCURE, OFFENSIVE = STANDINGS = ("offered", "obscure", "offensive")
_HEADER = b"countdown word list 1\n"
_IN_A_SHELF = f"{ascii_uppercase} \n".encode()


class Shelf(NamedTuple):
    """The words, in alphabetical order, that share a length, a level and a standing."""

    length: int
    level: int
    standing: str
    words: list[str]


def pack_words(levels: Mapping[str, int], *, obscure_above: int | None = None) -> bytes:
    """The file for these words and their levels. Shelves go longest first, then familiar first."""
    shelves = defaultdict(list)
    for word, level in sorted(levels.items()):
        obscure = obscure_above is not None and level > obscure_above
        standing = OFFENSIVE if is_offensive(word) else OBSCURE if obscure else OFFERED
        shelves[-len(word), level, standing].append(word)
    lines = (f"{standing} {level} {' '.join(words)}\n" for (_, level, standing), words in sorted(shelves.items()))
    return gzip.compress(_HEADER + "".join(lines).encode(), compresslevel=6, mtime=0)


def read_shelves(path: Path) -> list[Shelf]:
    """Raises BadInput, naming the cause, unless the file is one that `pack_words` made."""
    try:
        with gzip.open(path) as file:
            if file.read(len(_HEADER)) != _HEADER:
                raise ValueError("no header")
            return [_shelf(line) for line in file]
    except FileNotFoundError:
        raise BadInput(f"There is no word list at {path}.") from None
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError):
        raise BadInput(f"{path} is damaged, or is not a word list made by 'countdown words import'.") from None
    except OSError as error:
        raise BadInput(f"The word list at {path} cannot be read: {error.strerror}.") from None


def _shelf(line: bytes) -> Shelf:
    standing, level, text = line.split(maxsplit=2)
    if standing.decode() not in STANDINGS or text.translate(None, _IN_A_SHELF):
        raise ValueError("not a shelf")
    words = text.decode().split()
    if len(text) != len(words) * (len(words[0]) + 1):
        raise ValueError("words of different lengths")
    return Shelf(len(words[0]), int(level), standing.decode(), words)

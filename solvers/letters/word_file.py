"""The word list's file: gzipped text with a line for each shelf of words, and then any definitions of its own.

One that is not in English has the third version, and names its language on its second line.
"""

import gzip
import zipfile
import zlib
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import compress, takewhile
from pathlib import Path
from typing import NamedTuple

from solvers.errors import BadInput
from solvers.languages import Language
from solvers.letters.book import Book, pack_book
from solvers.letters.offensive import offensive_among

OFFERED, OBSCURE, OFFENSIVE = STANDINGS = ("offered", "obscure", "offensive")
_WORDS_ALONE, _WITH_DEFINITIONS, _WITH_ITS_LANGUAGE = _HEADERS = [b"countdown word list %d\n" % n for n in (1, 2, 3)]
_DEFINITIONS_FOLLOW = b"definitions\n"


class Shelf(NamedTuple):
    """The words that share a length, a level and a standing."""

    length: int
    level: int
    standing: str
    text: str
    """In alphabetical order, with a space between. One string takes a seventh of the memory of a list of them."""

    def words(self) -> list[str]:
        return self.text.split()

    def one_by_one(self) -> Iterator[str]:
        """Slower than `words`, but a Spanish shelf is megabytes as a list."""
        return (self.text[start : start + self.length] for start in range(0, len(self.text), self.length + 1))

    def holds(self, word: str) -> bool:
        starts = range(0, len(self.text), self.length + 1)
        place = bisect_left(starts, word, key=lambda start: self.text[start : start + self.length])
        return place < len(starts) and self.text.startswith(word, starts[place])


class WordFile(NamedTuple):
    shelves: list[Shelf]
    senses: Book | None
    language: Language


def pack_words(
    levels: Mapping[str, int],
    language: Language = Language.EN,
    *,
    obscure_above: int | None = None,
    senses: Mapping[str, Sequence[str]] | None = None,
) -> bytes:
    """The file for these words and their levels. Shelves go longest first, then familiar first."""
    shelves, offensive = defaultdict(list), offensive_among(list(levels), language)
    for word, level in sorted(levels.items()):
        obscure = obscure_above is not None and level > obscure_above
        standing = OFFENSIVE if word in offensive else OBSCURE if obscure else OFFERED
        shelves[-len(word), level, standing].append(word)
    lines = (f"{standing} {level} {' '.join(words)}\n" for (_, level, standing), words in sorted(shelves.items()))
    header = _WITH_DEFINITIONS if senses else _WORDS_ALONE
    if language is not Language.EN:
        header = _WITH_ITS_LANGUAGE + f"{language}\n".encode()
    whole = header + "".join(lines).encode() + (_DEFINITIONS_FOLLOW + pack_book(senses) if senses else b"")
    return gzip.compress(whole, compresslevel=6, mtime=0)


def read_words(path: Path) -> WordFile:
    """Raises BadInput, naming the cause, unless the file is one that `pack_words` made."""
    try:
        with gzip.open(path) as file:
            header = file.read(len(_WORDS_ALONE))
            if header not in _HEADERS:
                raise ValueError("no header")
            language = Language(file.readline().decode().strip()) if header == _WITH_ITS_LANGUAGE else Language.EN
            shelves = [_shelf(line, language) for line in takewhile(_DEFINITIONS_FOLLOW.__ne__, file)]
            book = file.read()
            return WordFile(shelves, Book(book) if book or header == _WITH_DEFINITIONS else None, language)
    except FileNotFoundError:
        raise BadInput(f"There is no word list at {path}.") from None
    except (gzip.BadGzipFile, zipfile.BadZipFile, EOFError, zlib.error, ValueError):
        raise BadInput(f"{path} is damaged, or is not a word list made by 'countdown words import'.") from None
    except OSError as error:
        raise BadInput(f"The word list at {path} cannot be read: {error.strerror}.") from None


def pack_levels(shelves: Iterable[Shelf], levels: Mapping[str, int]) -> bytes:
    """For levels that are kept apart from their words, as they have another licence: a byte for each, in order."""
    return gzip.compress(bytes(levels[word] for shelf in shelves for word in shelf.words()), compresslevel=6, mtime=0)


def with_levels(shelves: Iterable[Shelf], packed: bytes) -> list[Shelf]:
    """The same words, shelved again by what `pack_levels` made."""
    levels, again = memoryview(gzip.decompress(packed)), []
    for shelf in shelves:
        words = shelf.words()
        theirs, levels = bytes(levels[: len(words)]), levels[len(words) :]
        for level in set(theirs):
            has_it = theirs.translate(bytes(byte == level for byte in range(256)))
            again.append(shelf._replace(level=level, text=" ".join(compress(words, has_it))))
    return sorted(again, key=lambda shelf: (-shelf.length, shelf.level, shelf.standing))


def sifted(shelves: Iterable[Shelf], language: Language) -> Iterator[Shelf]:
    """The same shelves, with every word that is offensive today set apart. A list may be older than ours of those."""
    for shelf in shelves:
        words = shelf.words()
        if shelf.standing == OFFENSIVE or not (offensive := offensive_among(words, language)):
            yield shelf
        else:
            yield shelf._replace(standing=OFFENSIVE, text=" ".join(sorted(offensive)))
            yield shelf._replace(text=" ".join(word for word in words if word not in offensive))


def _shelf(line: bytes, language: Language) -> Shelf:
    standing, level, text = line.split(maxsplit=2)
    if standing.decode() not in STANDINGS or text.translate(None, f"{language.alphabet} \n".encode()):
        raise ValueError("not a shelf")
    words = text.decode().replace("\n", " ")
    length, count = words.index(" "), words.count(" ")
    if len(words) != count * (length + 1) or words[length :: length + 1] != " " * count:
        raise ValueError("words of different lengths")
    return Shelf(length, int(level), standing.decode(), words[:-1])

"""Definitions, in a zip of short pages that are each named for their first word, so that a look-up unpacks little."""

import io
import zipfile
from bisect import bisect_right
from collections.abc import Mapping
from functools import cache

from solvers.letters import bundled

WORDS_PER_PAGE = 150


def pack_definitions(definitions: Mapping[str, str]) -> bytes:
    """The same definitions always give the same bytes."""
    packed, words = io.BytesIO(), sorted(definitions)
    with zipfile.ZipFile(packed, "w") as book:
        for start in range(0, len(words), WORDS_PER_PAGE):
            page = "".join(f"{word}\t{definitions[word]}\n" for word in words[start : start + WORDS_PER_PAGE])
            book.writestr(zipfile.ZipInfo(words[start]), page, zipfile.ZIP_DEFLATED, compresslevel=9)
    return packed.getvalue()


@cache
def _book() -> tuple[zipfile.ZipFile, list[str]]:
    book = zipfile.ZipFile(io.BytesIO(bundled.DEFINITIONS.read_bytes()))
    return book, book.namelist()


def look_up(word: str) -> str | None:
    book, first_words = _book()
    page = "\n" + book.read(first_words[bisect_right(first_words, word) - 1]).decode()
    return page.partition(f"\n{word}\t")[2].partition("\n")[0] or None

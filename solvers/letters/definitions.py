"""Definitions, in a zip with a page for each first two letters, so that a look-up unpacks very little."""

import io
import zipfile
from collections.abc import Mapping
from functools import cache
from itertools import groupby

from solvers.letters import bundled


def _page_name(word: str) -> str:
    return f"{word[:2]}.txt"


def pack_definitions(definitions: Mapping[str, str]) -> bytes:
    """The same definitions always give the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as book:
        for name, words in groupby(sorted(definitions), key=_page_name):
            page = "".join(f"{word}\t{definitions[word]}\n" for word in words)
            book.writestr(zipfile.ZipInfo(name), page, zipfile.ZIP_DEFLATED, compresslevel=9)
    return packed.getvalue()


@cache
def _book() -> zipfile.ZipFile:
    return zipfile.ZipFile(io.BytesIO(bundled.DEFINITIONS.read_bytes()))


def look_up(word: str) -> str | None:
    try:
        page = "\n" + _book().read(_page_name(word)).decode()
    except KeyError:
        return None
    return page.partition(f"\n{word}\t")[2].partition("\n")[0] or None

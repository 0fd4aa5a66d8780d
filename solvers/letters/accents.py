"""A word as it is printed: ELEVES on the tiles is ÉLÈVES on the page."""

import gzip
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Container, Mapping
from functools import cache
from urllib.parse import quote

from solvers.languages import Language
from solvers.letters import bundled
from solvers.letters.book import open_book


def spelt(word: str, language: Language) -> str:
    """With the accents of its commonest spelling, and a letter for each tile. What we do not know stays as it is."""
    length = len(word)
    pairs = _pairs(language).get(length)
    if not pairs:
        return word
    starts = range(0, len(pairs), 2 * length)
    start = 2 * length * bisect_left(starts, word, key=lambda start: pairs[start : start + length])
    return pairs[start + length : start + 2 * length] if pairs.startswith(word, start) else word


def base_form(sense: str) -> str:
    """Of a spelling that stands in the place of a definition: "élevés (élever)" has élever, and "élève" itself."""
    return sense.rpartition("(")[2].removesuffix(")")


def wiktionary_page(word: str, language: Language, avoiding: Container[str] = ()) -> str:
    """Its base form's. Blank if we have definitions of our own, or do not know the word. `avoiding` is in tiles."""
    site = language.rules.wiktionary
    spellings = open_book(language.rules.data / bundled.DEFINITIONS).look_up(word) if site else ()
    return next((site + quote(base) for base in map(base_form, spellings) if language.fold(base) not in avoiding), "")


def pack_accents(printed: Mapping[str, str]) -> bytes:
    """A line for each length: the length, and then each word that has an accent, in tiles and as it is printed."""
    by_length = defaultdict(list)
    for word, shown in sorted(printed.items()):
        if shown != word:
            assert len(shown) == len(word), shown
            by_length[len(word)].append(word + shown)
    text = "".join(f"{length} {''.join(pairs)}\n" for length, pairs in sorted(by_length.items()))
    return gzip.compress(text.encode(), compresslevel=6, mtime=0)


@cache
def _pairs(language: Language) -> dict[int, str]:
    path = language.rules.data / bundled.ACCENTS
    if not path.exists():
        return {}
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return {int(length): pairs for length, pairs in map(str.split, lines)}

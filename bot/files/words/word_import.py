"""Builds a word list from a file or a web address, and accounts for every entry in it."""

import stat
from collections import defaultdict
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from bot.files.text import DAMAGED
from bot.files.words.doubts import doubts
from bot.files.words.drafts import drafting
from bot.files.words.source import Progress
from bot.files.words.word_lines import senses_in
from bot.files.words.word_sources import Form, Source, read_word_source
from solvers.errors import BadInput
from solvers.languages import Language
from solvers.letters.lexicon import MOST_SENSES, bundled_shelves
from solvers.letters.rack import MAX_WORD, MIN_TILES
from solvers.letters.word_file import pack_words

UNLISTED_LEVEL = 90
"""The level of a word that the bundled list lacks: rarer than all that it has."""

_DAMAGE = "Some of the file's letters are damaged, so their words are left out. Save it again as UTF-8."
_FOOTNOTES = "#+$*%&!?^~™®"  # published lists mark their new or disputed words with these


class LeftOut(StrEnum):
    NAME = "name"
    JOINED = "joined"
    PHRASE = "phrase"
    DAMAGED = "damaged"
    SYMBOLS = "symbols"
    SHORT = "short"
    LONG = "long"


@dataclass(frozen=True)
class Imported:
    form: Form
    language: Language
    words: list[str]
    defined: int
    """How many of the words brought a definition."""
    left_out: dict[LeftOut, list[str]]
    warnings: list[str]

    @property
    def total_left_out(self) -> int:
        return sum(map(len, self.left_out.values()))


def import_words(
    source: str,
    out: Path,
    *,
    language: Language = Language.EN,
    min_length: int = 2,
    progress: Progress | None = None,
    report: Callable[[Imported], None] | None = None,
) -> int:
    """Write the source's words to `out`, whole or not at all, and return how many there are.

    `progress` is told the bytes read so far, and the total where that is known. `report` is told how it went.
    """
    if not 1 <= min_length <= MAX_WORD:
        raise BadInput(f"The minimum length must be from 1 to {MAX_WORD}, not {min_length}.")
    _check_destination(source, out)
    found, shortest = read_word_source(source, language, progress), max(min_length, MIN_TILES)
    known = _bundled_levels(language)
    senses, left_out = _sift(found, shortest, known, language)
    if not senses:
        cause = " Its accents are damaged: save it again as UTF-8." if LeftOut.DAMAGED in left_out else ""
        raise BadInput(f"The source has no words of {shortest} or more letters.{cause}")
    own = {word: each[:MOST_SENSES] for word, each in senses.items() if each}
    _write_whole(out, pack_words({word: known.get(word, UNLISTED_LEVEL) for word in senses}, language, senses=own))
    if report:
        warnings = [*found.warnings, *([_DAMAGE] if LeftOut.DAMAGED in left_out else [])]
        warnings += doubts(senses, shortest, known, language)
        report(Imported(found.form, language, sorted(senses), len(own), left_out, warnings))
    return len(senses)


def _bundled_levels(language: Language) -> dict[str, int]:
    return {word: shelf.level for shelf in bundled_shelves(language) for word in shelf.words()}


def _sift(
    source: Source, shortest: int, known: Collection[str], language: Language
) -> tuple[dict[str, list[str]], dict[LeftOut, list[str]]]:
    """The words with their senses, and the entries that gave none."""
    has_case = 3 * sum(entry.written.islower() for entry in source.entries) > len(source.entries)
    senses: dict[str, list[str]] = {}
    passed_over: dict[str, LeftOut] = {}
    for written, definition in source.entries:
        word = language.fold(written.strip().rstrip(_FOOTNOTES))
        # In a list made by hand, a capital on a word that we know is more likely a slip than a name.
        is_a_name = has_case and not written.islower() and (source.form == Form.HUNSPELL or word not in known)
        if fault := _fault(word, shortest, language) or (LeftOut.NAME if is_a_name else None):
            passed_over[written] = fault
        else:
            senses.setdefault(word, []).extend(senses_in(definition) if definition else ())
    left_out = defaultdict(list)
    for written, fault in passed_over.items():
        if language.fold(written) not in senses:
            left_out[fault].append(written)
    return senses, dict(left_out)


def _fault(word: str, shortest: int, language: Language) -> LeftOut | None:
    if language.is_word(word):
        return LeftOut.SHORT if len(word) < shortest else LeftOut.LONG if len(word) > MAX_WORD else None
    if DAMAGED in word:
        return LeftOut.DAMAGED
    if len(word.split()) > 1:
        return LeftOut.PHRASE
    return LeftOut.JOINED if any(mark in word for mark in "-‐‑'’") else LeftOut.SYMBOLS


def _check_destination(source: str, out: Path) -> None:
    with suppress(OSError):  # raised when either is not there
        if not stat.S_ISREG(out.stat().st_mode):
            raise BadInput(f"The list cannot be written to {out}, which is not a file.")
        if out.samefile(source):
            raise BadInput("The list would overwrite its own source. Choose another file for it.")


def _write_whole(out: Path, data: bytes) -> None:
    try:
        with drafting(out) as draft:
            draft.write_bytes(data)
    except OSError as error:
        raise BadInput(f"The list cannot be written to {out}: {error.strerror}.") from None

"""Builds a word list from a text file, an HTML file or a web address."""

import re
import stat
from contextlib import suppress
from pathlib import Path

from bot.files.drafts import drafting
from bot.files.source import Progress, read_source
from bot.files.text import decode
from solvers.errors import BadInput
from solvers.letters.lexicon import load_lexicon
from solvers.letters.rack import MAX_WORD, MIN_TILES
from solvers.letters.spelling import is_plain_word, plain_letters
from solvers.letters.word_file import pack_words

UNLISTED_LEVEL = 90
"""The level of a word that the bundled list lacks: rarer than all that it has."""

_LOOKS_LIKE_HTML = r"(?i)<(!doctype html|html|head|body|p|div|ul|ol|li|table|br|pre)[\s/>]"
_UNSEEN = "title, script, style, template, noscript, svg, iframe, [hidden]"
_HIDDEN_STYLE = r"(?i)display\s*:\s*none|visibility\s*:\s*hidden"
_WITHIN_A_WORD = {"b", "i", "u", "em", "strong", "mark", "small", "wbr"}
# Hyphens, apostrophes and inner stops hold a token together, so that no part of WON'T or X-RAY is taken.
_TOKEN = r"[^\W_]+(?:[-‐‑'’.@_][^\W_]+)*"


def import_words(source: str, out: Path, *, min_length: int = 2, progress: Progress | None = None) -> int:
    """Write the source's words to `out`, whole or not at all, and return how many there are.

    `progress` is told the bytes read so far, and the total where that is known.
    """
    if not 1 <= min_length <= MAX_WORD:
        raise BadInput(f"The minimum length must be from 1 to {MAX_WORD}, not {min_length}.")
    _check_destination(source, out)
    text = decode(read_source(source, progress))
    if re.search(_LOOKS_LIKE_HTML, text) or source.lower().endswith((".html", ".htm")):
        text = _visible_text(text)
    shortest = max(min_length, MIN_TILES)
    tokens = set(re.findall(_TOKEN, plain_letters(text)))
    words = [token for token in tokens if is_plain_word(token) and shortest <= len(token) <= MAX_WORD]
    if not words:
        raise BadInput(f"The source has no words of {shortest} or more letters.")
    bundled = load_lexicon()
    _write_whole(out, pack_words({word: bundled.level(word) or UNLISTED_LEVEL for word in words}))
    return len(words)


def _check_destination(source: str, out: Path) -> None:
    with suppress(OSError):  # raised when either is not there
        if not stat.S_ISREG(out.stat().st_mode):
            raise BadInput(f"The list cannot be written to {out}, which is not a file.")
        if out.samefile(source):
            raise BadInput("The list would overwrite its own source. Choose another file for it.")


def _visible_text(html: str) -> str:
    from bs4 import BeautifulSoup
    from bs4.element import NavigableString

    page = BeautifulSoup(html, "html.parser")
    for unseen in (*page.select(_UNSEEN), *page.find_all(style=re.compile(_HIDDEN_STYLE))):
        unseen.clear()
    pieces = []
    for part in page.descendants:
        if _parts_words(part) or _parts_words(part.previous_sibling):
            pieces.append(" ")
        if type(part) is NavigableString:  # its subclasses are comments and the like
            pieces.append(part)
    return "".join(pieces)


def _parts_words(part: object) -> bool:
    return getattr(part, "name", None) not in (None, *_WITHIN_A_WORD)


def _write_whole(out: Path, data: bytes) -> None:
    try:
        with drafting(out) as draft:
            draft.write_bytes(data)
    except OSError as error:
        raise BadInput(f"The list cannot be written to {out}: {error.strerror}.") from None

"""Turns a saved file's bytes into text, and mends text that was garbled before it came to us."""

from solvers.errors import Unreadable
from solvers.phrases import phrase

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
DAMAGED = "\ufffd"  # what is left of a character that is past mending


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a BOM, or Windows-1252. Raises Unreadable for binary data."""
    import chardet  # here, so that a command with no file to read starts sooner

    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)["encoding"]
    if encoding is None or "\0" in (text := data.decode(encoding, "replace")):
        raise Unreadable(phrase("That is not a text file. Save it as UTF-8 text."))
    return text


def mended(text: str, *, entities: bool = True) -> str:
    """BeyoncÃ© as Beyoncé, and Beyonc&eacute; too. Quotation marks and wide letters are left as they were written."""
    from ftfy import fix_text

    return fix_text(text, unescape_html=entities and "auto", uncurl_quotes=False, fix_character_width=False)

"""Turns a saved file's bytes into text."""

from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE

from solvers.errors import Unreadable


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a BOM, or else Windows-1252. Raises Unreadable for binary data.

    A statistical detector is no use here: it misreads short files, even valid UTF-8.
    """
    try:
        text = data.decode(_unicode_encoding(data))
    except UnicodeDecodeError:
        text = data.removeprefix(BOM_UTF8).decode("cp1252", errors="replace")
    if "\0" in text:
        raise Unreadable("That is not a text file. Save it as UTF-8 text.")
    return text


def _unicode_encoding(data: bytes) -> str:
    if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        return "utf-16"
    if data.count(0) * 4 > len(data):  # in UTF-16, every other byte of English is zero
        return "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    return "utf-8-sig"

"""Turns a saved file's bytes into text."""

from charset_normalizer import from_bytes

from solvers.errors import Unreadable

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a BOM, or Windows-1252. Raises Unreadable for anything else."""
    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if match is None:
        raise Unreadable("That is not a text file. Save it as UTF-8 text.")
    return str(match)

"""Turns a saved file's bytes into text."""

from solvers.errors import Unreadable

# ASCII is listed because the library settles on UTF-8 early only once it has tried both.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a BOM, or Windows-1252. Raises Unreadable for binary data."""
    from charset_normalizer import from_bytes  # here, so that a command with no file to read starts sooner

    match = from_bytes(
        data,
        cp_isolation=_ENCODINGS,
        steps=1,  # with more to sample, a few symbols can make good UTF-8 look worse than its Windows-1252 reading
        chunk_size=256,
        threshold=1.0,  # the default suits prose, and refuses a short file with a few symbols in it
        preemptive_behaviour=False,  # a page that was saved again still declares its first encoding
    ).best()
    if match is None or "\0" in str(match):
        raise Unreadable("That is not a text file. Save it as UTF-8 text.")
    return str(match)

import gzip

import pytest

from bot.files.text import decode
from solvers.errors import Unreadable

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("text", ["", "café\n", "cat £5", "Q?,€2", "“Quiz” — naïve\r\n", "DISCORD_TOKEN=abc.def\n"])
def test_text_comes_back_as_it_was_saved(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_four_letters_of_utf_16_with_no_bom_are_refused_and_not_misread(encoding):
    with pytest.raises(Unreadable, match="Save it as UTF-8"):
        decode("café".encode(encoding))


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "text",
    [
        "COUNTDOWN_WORDS=café.txt\n",
        "round,answer,clue\r\nconundrum,CHOCOLATE,It’s “£5” in a café\r\n",
        '<meta charset="windows-1252"><p>A naïve café</p>',
        "cat\ndog\n" * 20_000 + "café\n",
    ],
    ids=["settings", "pack", "page", "long list"],
)
def test_a_few_accents_are_read_wherever_they_are(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", gzip.compress(b"cat\ndog\n", mtime=0), bytes(range(256)), bytes(64)]
)
def test_binary_data_is_refused(data):
    with pytest.raises(Unreadable, match="not a text file"):
        decode(data)

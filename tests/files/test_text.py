import pytest

from bot.files.text import decode
from solvers.errors import Unreadable


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("text", ["", "café", "cat £5", "“Quiz” — naïve\r\n", "DISCORD_TOKEN=abc.def\n"])
def test_text_comes_back_as_it_was_saved(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_binary_data_is_refused():
    with pytest.raises(Unreadable, match="not a text file"):
        decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")

import io
import re

import pytest

from bot.cli.output import progress_bar


class Terminal(io.StringIO):
    def isatty(self):
        return True


def drawn(monkeypatch, stream, total):
    monkeypatch.setattr("sys.stderr", stream)
    with progress_bar("Reading") as progress:
        for done in 0, 50, 150, 200:
            progress(done, total)
    return stream.getvalue()


def test_the_bar_shows_how_much_is_done(monkeypatch):
    assert re.findall(r"Reading .*?(\d+)%", drawn(monkeypatch, Terminal(), 200)) == ["0", "25", "75", "100"]


def test_with_no_total_it_shows_the_count(monkeypatch):
    assert re.findall(r"Reading .*?] +([\d%]+)", drawn(monkeypatch, Terminal(), None)) == ["0", "50", "150", "200"]


@pytest.mark.parametrize("total", [200, None])
def test_nothing_is_drawn_into_a_file(monkeypatch, total):
    assert drawn(monkeypatch, io.StringIO(), total) == ""

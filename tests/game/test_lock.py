import pytest

from bot.game.judge import read_board
from bot.game.lock import nearly_the_same, word_helps
from tests.rehearsal import CONUNDRUM, LETTERS, NUMBERS


@pytest.mark.parametrize(
    ("live", "asked", "locked"),
    [
        (LETTERS, "sreaubpts", True),
        (LETTERS, "STPBUAERSXYZ", True),
        (LETTERS, "STPBUAEZZ", True),
        (LETTERS, "STPBUA??", True),
        (LETTERS, "ABUSE", True),
        (LETTERS, "STPBUAZZZ", False),
        (LETTERS, "SUB", False),
        (LETTERS, "100 8 1 8 2 10 719", False),
        (CONUNDRUM, "PARTYEVIL", True),
        (NUMBERS, "1 2 8 8 10 100 500", True),
        (NUMBERS, "1 2 8 8 10 100 7 7 500", True),
        (NUMBERS, "1 3 8 8 10 100 500", True),
        (NUMBERS, "100 10 8 1 719", True),
        (NUMBERS, "100 10 8 720", True),
        (NUMBERS, "100 10 8 1 3 3 500", False),
        (NUMBERS, "25 50 75 100 3 6 719", False),
    ],
)
def test_nearly_the_same_tiles(live, asked, locked):
    assert nearly_the_same(read_board(asked), live) is locked


def test_only_words_that_fit_help():
    assert word_helps("PASTURES", LETTERS)
    assert not word_helps("ZEBRA", LETTERS)
    assert not word_helps("TEN", NUMBERS)

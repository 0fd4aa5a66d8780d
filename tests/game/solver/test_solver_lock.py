import pytest

from bot.game.kinds import read_board, rules_of
from bot.game.modes.channel import ChannelGame
from bot.game.modes.daily import Daily
from bot.game.solver.solver_lock import InPlay, Sight, keys_held, tiles_help, tiles_key, word_helps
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
        (NUMBERS, "1 3 8 8 10 100 500", False),
        (NUMBERS, "3 3 8 8 10 100 729", True),
        (NUMBERS, "3 3 8 8 10 100 730", False),
        (NUMBERS, "3 3 3 8 10 100 719", False),
        (NUMBERS, "100 10 8 1 719", True),
        (NUMBERS, "100 10 8 720", True),
        (NUMBERS, "100 10 8 1 3 3 500", False),
        (NUMBERS, "25 50 75 100 3 6 719", False),
    ],
)
def test_nearly_the_same_tiles(live, asked, locked):
    assert rules_of(live).is_near(read_board(asked), live) is locked


def near(board):
    return InPlay(board, Sight.NEAR, ChannelGame)


def far(board):
    return InPlay(board, Sight.FAR, ChannelGame)


@pytest.mark.parametrize(
    ("live", "asked", "locked"),
    [
        (CONUNDRUM, "partyevil", True),
        (CONUNDRUM, "EVILPARTYQ", True),
        (CONUNDRUM, "EVILPART?", True),
        (CONUNDRUM, "QZXEVILPAR??", True),
        (CONUNDRUM, "EVILPARTQ", False),
        (CONUNDRUM, "EVILPAR?", False),
        (NUMBERS, "1 2 8 8 10 100 7 7 709", True),
        (NUMBERS, "1 2 8 8 10 100 708", False),
        (NUMBERS, "1 2 8 9 10 100 719", False),
        (NUMBERS, "ABCDEF??", False),
        (read_board("AE"), "EA", True),
        (read_board("AE"), "STPBUAERS", False),  # or one short pack would lock the solver for everybody
    ],
)
def test_from_anywhere_tiles_are_locked_if_they_hold_the_whole_board(live, asked, locked):
    assert tiles_help(read_board(asked), far(live)) is locked
    if locked and (keys := keys_held(read_board(asked))):
        assert tiles_key(live) in keys  # or the database would not find it


@pytest.mark.parametrize(
    ("live", "asked", "locked"),
    [
        (CONUNDRUM, "partyevil", True),
        (CONUNDRUM, "EVILPARTYQ", False),
        (CONUNDRUM, "EVILPART?", False),
        (NUMBERS, "1 2 8 8 10 100 719", True),
        (NUMBERS, "1 2 8 8 10 100 718", False),
        (NUMBERS, "1 2 8 8 10 100 7 719", False),
    ],
)
def test_a_board_to_come_locks_only_the_very_same_puzzle(live, asked, locked):
    assert tiles_help(read_board(asked), InPlay(live, Sight.TO_COME, Daily)) is locked


def test_only_words_of_five_letters_that_fit_help_and_none_from_afar():
    assert word_helps("PASTURES", near(LETTERS))
    assert word_helps("PASTE", near(LETTERS))
    assert not word_helps("PAST", near(LETTERS))
    assert not word_helps("ZEBRA", near(LETTERS))
    assert not word_helps("TEN", near(NUMBERS))
    assert not word_helps("PASTURES", far(LETTERS))
    assert not word_helps("PRIVATELY", far(CONUNDRUM))

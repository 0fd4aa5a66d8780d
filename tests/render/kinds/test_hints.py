import pytest

from bot.game.rounds import Board, Kind
from bot.render.kinds import wording_of
from tests.rehearsal import LETTERS, NUMBERS, Rehearsal


def all_hints(board):
    return list(map(str, wording_of(board).hints(Rehearsal(board).game.round)))


def test_hints_are_graded():
    length, first_letter, definition = all_hints(LETTERS)
    assert ("8 letters" in length, "with A." in first_letter, "difficult" in definition) == (True, True, True)
    assert all_hints(NUMBERS) == ["It can be done with 4 tiles.", "First step: 100 − 10 = 90", "Then: 90 × 8 = 720"]
    assert not any("719" in hint for hint in all_hints(NUMBERS))


@pytest.mark.parametrize(
    ("word", "root"),
    [("SURELY", "sure"), ("EASILY", "easi"), ("FREEZER", "freez"), ("UNLIMITED", "limit"), ("MICE", "mouse")],
)
def test_a_definition_does_not_give_the_word_away(word, root):
    definition = all_hints(Board(Kind.CONUNDRUM, word[::-1], answer=word))[-1]
    assert "It means" in definition
    assert root not in definition.lower()

import pytest

from bot.game.records.erased_text import ERASED
from bot.game.rounds import Answer, Board, Kind
from bot.render.kinds import in_public, wording_of
from bot.render.kit.cards import Card
from bot.render.kit.markdown import markdown
from bot.render.kit.spans import Bold
from solvers.variants import Variant


@pytest.mark.parametrize(
    ("board", "shown"),
    [
        (Board(Kind.LETTERS), "(erased)"),
        (Board(Kind.NUMBERS), "(erased) = 7"),
        (Board(Kind.CONUNDRUM), "(erased)"),
        (Board(Kind.QUESTION), "(erased)"),
        (Board(Kind.QUESTION, choices=("Yes", "No")), "(erased)"),
    ],
)
def test_an_erased_answer_is_shown_in_words(board, shown):
    assert str(in_public(board, Answer("", ERASED, 7, fits=True))) == shown


@pytest.mark.parametrize(
    ("board", "asked"),
    [
        (Board(Kind.LETTERS), "pick nine letters with three to five vowels."),
        (Board(Kind.NUMBERS, variant=Variant.NASTY), "how many large numbers (12, 37, 62, 87)?"),
    ],
)
def test_a_picks_question_lacks_only_its_picker(board, asked):
    question = wording_of(board).picks.question
    for name in ("alice", "{tiles}"):
        assert markdown(Card(question.of(picker=Bold(name)))) == f"**{name}**, {asked}"

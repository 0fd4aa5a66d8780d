"""Whatever is typed at any board, the reason that it gets can be stored, and put into another language later."""

import csv
import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from string import ascii_uppercase

import pytest

from bot.game.kinds import DEALT_KINDS, VARIED, rules_of, varied
from bot.game.play.judge import judge
from bot.game.reasons import NO_ANSWER_TO_THIS, quoting, repeats_what_was_typed
from bot.game.rounds import Board, Corner, Kind
from bot.storage.documents import phrase_column, phrase_in
from solvers import Variant, load_lexicon
from solvers.numbers.working import refusals
from solvers.phrases import Template, gaps_in, phrase
from tests.rehearsal import Rehearsal

TRIES = 600
NUMBERS = Board(Kind.NUMBERS, numbers=(100, 25, 7, 4, 4, 8), target=725)
LOCKED = varied(NUMBERS, Variant.LOCKDOWN)
QUESTION = Board(Kind.QUESTION, clue="What is the capital of France?", answer="Paris")
CHOICES = replace(QUESTION, choices=("Paris", "A", "New York", "New Delhi"), right=(0,))
BOARDS = [
    *map(Board, DEALT_KINDS),
    *(Board(kind, variant=variant) for kind, variant in VARIED if kind is not Kind.NUMBERS),
    *(varied(NUMBERS, variant) for kind, variant in VARIED if kind is Kind.NUMBERS),
    *(NUMBERS, Board(Kind.LETTERS, "STEER??"), QUESTION, CHOICES),
]
SIGNS = [*"++--××÷=", "=", "from", "into", "times", "and", "then", ",", "\n", ""]
ODDS = [*"()^!%√²½.'“🎉\0", "//", "k", "add them", "it", "or", "mod", "double", "- sevn", "banana", "1.5", "9" * 30]
AWKWARD = [
    *("", "a", "b", "z", "new york", "parris", "it's", "a1b", "a\0b", "a+b", "x" * 50, "x" * 5000, "1+" * 70 + "1"),
    *("(" * 21, "7!+4", "7k", "8//4", "100+25÷4", "100×7=700, 700+25, 700+4", "4+4=8, 8+8+8", "100×7=100+7"),
    *("100×7+25, 8", "(100+7, 4+8)×4", "100×7 banana 4+8", "4-8×25", "25-7×4", "8+7×25", "from 4", "4 into -8"),
    *("100×7, add them", "4 ( it + )"),
]


def typed_at(board):
    rng, tiles = Random(repr(board)), board.tiles or NUMBERS.tiles
    yield from AWKWARD
    for _ in range(TRIES):
        if board.letters:
            letters = [*tiles, *rng.choices(ascii_uppercase, k=rng.randrange(6))]
            yield "".join(rng.sample(letters, rng.randint(max(1, len(tiles) - 2), len(letters))))
        pieces = [rng.choice(tiles)]
        for _ in range(rng.randrange(5)):
            pieces += rng.choice(SIGNS), rng.choice([*tiles, str(rng.randrange(40))])
        if rng.random() < 0.5:
            pieces.insert(rng.randint(0, len(pieces)), rng.choice(ODDS + SIGNS))
        yield " ".join(pieces)


def cases():
    for name in ("typed_methods.csv", "retold_methods.csv"):
        with (Path(__file__).parents[2] / "cases" / name).open(encoding="utf-8", newline="") as file:
            for case in csv.DictReader(file):
                yield tuple(map(int, case["tiles"].split())), int(case["target"]), case["typed"]


@cache
def answers_at(board):
    corner = Corner()
    if not rules_of(board).is_complete(board):
        round_ = Rehearsal(board, seed="seed").game.round
        board, corner = round_.board, round_.corner
    asked = [(board, text) for text in typed_at(board)]
    for numbers, target, text in cases():
        asked.append((replace(board, numbers=numbers, target=target) if board.numbers else board, text))
    return [judge(each, corner, text, load_lexicon()) for each, text in asked]


def reasons_at(board):
    return [reason for answer in answers_at(board) for reason in (answer.fault, answer.hint) if reason]


def phrases_in(reason):
    yield reason
    for value in reason.values.values():
        if isinstance(value, Template):
            yield from phrases_in(value)


@pytest.mark.parametrize("board", BOARDS, ids=lambda board: f"{board.variant or 'usual'} {board.kind}")
def test_every_fault_and_hint_is_stored_as_codes_and_values(board):
    assert len({str(reason) for reason in reasons_at(board)}) > 2
    for reason in reasons_at(board):
        stored = phrase_column(reason)
        assert (phrase_in(stored), str(phrase_in(stored))) == (reason, str(reason))
        for part in phrases_in(reason):
            assert part != NO_ANSWER_TO_THIS
            for english, _, _ in gaps_in(part.text):
                assert not re.search(r"\w \w", english) or english.strip() not in stored
            for name, value in part.values.items():
                assert type(value) in (str, int, Template)
                assert name == "typed" or not isinstance(value, str) or not re.search("[a-z]", value), reason


def test_the_nonsense_meets_every_refusal_of_working():
    met = {part.code for board in (NUMBERS, LOCKED) for reason in reasons_at(board) for part in phrases_in(reason)}
    assert {each.code for each in vars(refusals).values() if isinstance(each, Template)} - met == set()


@pytest.mark.parametrize("board", [NUMBERS, LOCKED], ids=["usual", "lockdown"])
def test_a_refusal_of_working_is_free_text_just_when_it_quotes_the_player(board):
    for reason in reasons_at(board):
        assert repeats_what_was_typed(reason) == ("“" in str(reason)), reason


def test_an_offensive_word_is_masked_before_it_is_stored():
    fault = judge(NUMBERS, Corner(), "100 + fuck 7", load_lexicon()).fault
    assert str(fault) == "“f•••” comes after +, where a number should be"
    assert "fuck" not in phrase_column(fault)


@pytest.mark.parametrize("refusal", ["that will not do", phrase("that will not do")], ids=["string", "phrase"])
def test_a_refusal_with_no_code_is_stored_as_a_vaguer_one(refusal):
    assert str(phrase_in(phrase_column(quoting(refusal)))) == str(NO_ANSWER_TO_THIS)

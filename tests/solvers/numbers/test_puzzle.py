import csv
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.errors import BadInput
from solvers.numbers.puzzle import Puzzle, numbers_points
from solvers.numbers.reading import read_puzzle, read_tiles

CASES = list(csv.DictReader((Path(__file__).parents[2] / "cases/typed_puzzles.csv").read_text("utf-8").splitlines()))
TILES = (100, 25, 7, 4, 2, 8)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["typed"])
def test_typed_puzzles(case):
    if case["tiles"]:
        assert read_puzzle(case["typed"]) == Puzzle(tuple(map(int, case["tiles"].split())), int(case["target"]))
    else:
        with pytest.raises(BadInput):
            read_puzzle(case["typed"])


@pytest.mark.parametrize(
    "typed",
    [
        "`100 25 7 4 2 8` Target **725**",
        "> **Round 3** `100 25 7 4 2 8`\n> 🎯 __725__",
        "Round 12: 100 25 7 4 2 8 target=725",
        "Tiles: 100 25 7 4 2 8 | Target is 725",
        "725: 100 25 7 4 2 8",
        "725 = 100,25,7,4,2,8",
        "725 using 100/25/7/4/2/8",
        "use 100 25 7 4 2 8 to make 725!",
        "100 25 7 4 2 8 to 725",
        "100-25-7-4-2-8-725",
        "100.25.7.4.2.8.725",
        "100 25 7 4 2 8=>725",
        "100 25 7 4 2 8 ➡️ 725",
        "100 25 7 4 2 8,725",
        "100\t25\u00a07 4 2 8\u200b ７２５\r\n",
        "💯 25 7️⃣ 4️⃣ 2️⃣ 8️⃣ 725",
        '{"tiles": [100, 25, 7, 4, 2, 8], "target": 725}',
    ],
)
def test_other_ways_to_type_the_same_puzzle(typed):
    assert read_puzzle(typed) == Puzzle(TILES, 725)


@pytest.mark.parametrize(
    ("typed", "tiles", "target"),
    [
        ("100 25 7 4 2 8 1,234", TILES, 1234),
        ("100,25,7 -> 1,234", (100, 25, 7), 1234),
        ("Target: 9,999 from 1,000 75,100", (1000, 75, 100), 9999),
        ("Tiles: 7,100,3 = 97", (7, 100, 3), 97),
        ("100 25 7 4 2 = 8", (100, 25, 7, 4, 2), 8),
        ("100 1 1 2 2 3 100", (100, 1, 1, 2, 2, 3), 100),
        ("1000 500 3 100", (1000, 500, 3), 100),
        ("four large, 3 and 6: 952", (25, 50, 75, 100, 3, 6), 952),
    ],
)
def test_telling_tiles_from_the_target(typed, tiles, target):
    assert read_puzzle(typed) == Puzzle(tiles, target)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "no numbers"),
        ("100 25 seven 4 725", '"seven"'),
        ("100 25 7 4 2 8", "no target"),
        ("7 725", "2 to 8 tiles, not 1"),
        ("1001 5 725", "not 1001"),
        ("5 5 10000", "9,999, not 10000"),
        ("100 4*7 725", r'"\*"'),
        ("10² 5 725", '"²"'),
        ("5 −8 725", "negative"),
        ("target 5 6 7 target 8", "more than one target"),
        ("5 5 " + "9" * 150, "9…"),
        ("1 " * 100_000, "too long"),
    ],
    ids=lambda value: value[:30],
)
def test_a_refusal_names_the_cause(typed, cause):
    with pytest.raises(BadInput, match=cause):
        read_puzzle(typed)


@given(st.text() | st.text("0123456789 ,.-=:@*L", max_size=40))
def test_any_text_is_read_or_refused_briefly(text):
    try:
        outcome = read_puzzle(text)
    except BadInput as refusal:
        outcome = refusal
    assert len(str(outcome)) < 120


def test_tiles_alone():
    assert read_tiles("Tiles: [100, 25, 7, 4, 2 and 8]") == TILES
    assert read_tiles("4L 7 2") == (25, 50, 75, 100, 7, 2)
    with pytest.raises(BadInput, match="only once"):
        read_tiles("100 25 7 -> 725")
    with pytest.raises(BadInput, match="not 9"):
        read_tiles("1 2 3 4 5 6 7 8 9")


@pytest.mark.parametrize("tiles", [(1.5, 2), (True, 2), ("1", 2), (-1, 2)])
def test_tiles_are_positive_whole_numbers(tiles):
    with pytest.raises(BadInput):
        Puzzle(tiles, 3)


def test_show_legal():
    assert Puzzle((100, 8, 1, 8, 2, 10), 719).show_legal
    assert not Puzzle(TILES, 99).show_legal
    for tiles in (100, 100, 1, 2, 3, 4), (8, 8, 8, 1, 2, 3), (11, 1, 2, 3, 4, 5), (1, 2, 3, 4, 5):
        assert not Puzzle(tiles, 500).show_legal


def test_points():
    assert [numbers_points(distance) for distance in (0, 1, 5, 6, 10, 11, -5)] == [10, 7, 7, 5, 5, 0, 7]

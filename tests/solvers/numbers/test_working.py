import csv
from pathlib import Path

import pytest

from solvers.errors import AgainstTheRules, BadInput, Unreadable
from solvers.numbers.puzzle import Puzzle
from solvers.numbers.working import MAX_LENGTH, read_working

PUZZLE = Puzzle((100, 25, 7, 4, 2, 8), 725)
CHAIN = Puzzle((75, 6, 10, 3, 5, 2), 797)

CASES = []
for name in ("typed_methods.csv", "retold_methods.csv"):
    with (Path(__file__).parents[2] / "cases" / name).open(encoding="utf-8", newline="") as file:
        CASES += csv.DictReader(file)


@pytest.mark.parametrize("case", CASES, ids=[case.get("why") or case["typed"] for case in CASES])
def test_typed_methods(case):
    puzzle = Puzzle(tuple(map(int, case["tiles"].split())), int(case["target"]))
    if case["value"]:
        working = read_working(case["typed"], puzzle)
        assert working.value == int(case["value"])
        assert read_working(working.read_as, puzzle).value == working.value
    else:
        with pytest.raises(BadInput):
            read_working(case["typed"], puzzle)


@pytest.mark.parametrize(
    "typed",
    [
        "I got 725: 100x7+25",
        "got it! 100x7+25",
        "got it - 100x7+25",
        "725 - 100x7+25",
        "725:100x7+25",
        "725 (100x7+25)",
        "725\n100x7+25",
        "Tough one - 100 x 7 + 25 :)",
        "100x7+25 - that was easy",
        "100x7+25=725!!! 🎉",
        "100x7+25 (725)",
        "100x7 (700) + 25 (725)",
        "100x7+25 in 12 seconds, 10 points",
        "100x7+25 (didn't use the 4, 2 or 8)",
        "over the moon, my take: 100x7+25",
        "<@123456789012345678> 100x7+25 <:carol:123456789012345678>",
        "100 25 7 4 2 8 -> 725\n100x7+25",
        "Tiles: 2, 4, 7, 8, 25, 100. Target: 725. 100x7+25",
        "1. 100x7=700\n2. 700+25=725",
        "1. 100x7=700\n1. 700+25=725",
        "1) 100x7=700 2) 700+25=725",
        "Step 1: 100x7=700\nStep 2: 700+25=725",
        "a) 100x7=700\nb) 700+25=725",
        "725\n- 100x7=700\n- 700+25=725",
        "* 100 * 7 = 700\n* 700 + 25 = 725",
        "• 100x7\n• +25",
        "> 100x7=700\n> 700+25=725",
        "```py\n100*7+25\n```",
        "**100*7+25**",
        "*100*7+25*",
        "100*7+25 = **725**",
        "**725** = **100** * **7** + **25**",
        "&gt;!100x7+25!&lt;",
        "[spoiler][color=#ffffff]100x7+25[/color][/spoiler]",
        "~~100x8-25~~ 100x7+25",
        "$100 \\times 7 + 25$",
        "1️⃣0️⃣0️⃣ ✖️ 7️⃣ ➕ 2️⃣5️⃣",
        "a hundred times seven plus twenty-five",
        "one hundred times seven is seven hundred, add twenty five makes seven hundred and twenty-five",
        "multiply the 100 by the 7 to get 700, then add on the 25",
        "take the 100, times it by 7 and add 25",
        "100 lots of 7, which is 700, and 700 and 25 is 725",
        "100\nx7\n+25\n=725",
        "100x7+\n25",
        "100x7\n= 700 + 25\n= 725",
        "725 = 700 + 25 = 100x7 + 25",
        "700+25, where 700 = 100x7",
        "700+25=725, 100x7=700",
        "700 (100x7) + 25",
        "700+25 (700 from 100x7)",
        "(100x7=700)+25",
        "100x7,700+25",
        "100x7=700, 700+25=725, so 100x7+25",
        "100x7+25 or 25+7x100",
        "100x7+25=725.0",
        "100x7=700 / 700+25=725",
        "100x7=700 - 700+25=725",
        "100x7=700, and the 25 makes 725",
        "- 100x7+25",
        "Solution 1: 100x7+25 <- easy",
        "100x7+25, 8 and 4 not used",
        "(100+4)x7-2 = 726 or 100x7+25 = 725",
    ],
)
def test_one_method_however_it_is_dressed(typed):
    working = read_working(typed, PUZZLE)
    assert (working.value, working.read_as, working.hint) == (725, "100 × 7 + 25", None)


@pytest.mark.parametrize(
    ("typed", "read_as"),
    [
        ("4-7+100", "100 + 4 − 7"),
        ("7/2x100", "100 × 7 ÷ 2"),
        ("100-(7-4)", "100 − (7 − 4)"),
        ("100/(8/2)", "100 ÷ (8 ÷ 2)"),
        ("100*4*2", "100 × 4 × 2"),
        ("seven hundreds plus 25", "7 × 100 + 25"),
        ("100 + 25 all times 4", "(100 + 25) × 4"),
        ("100x7 is 700, 4x2 is 8, take that off", "100 × 7 − 4 × 2"),
        ("100x7 is 700, 4x2 is 8, add it on", "100 × 7 + 4 × 2"),
        ("100x7+25+2 = 727 (+2)", "100 × 7 + 25 + 2"),
        ("take 7 from 100", "100 − 7"),
        ("4 from 7 is 3, times 100", "(7 − 4) × 100"),
        ("4 into 100 is 25, plus 25", "100 ÷ 4 + 25"),
        ("100 over 4 less 7", "100 ÷ 4 − 7"),
        ("100x7, take 2 away", "100 × 7 − 2"),
        ("100x7=700. 4x8=32. Take that away from 700", "100 × 7 − 4 × 8"),
        ("100x7, add 25 and 4", "100 × 7 + 25 + 4"),
        ("100x7, add 4 and 2 to get 6, add them together", "100 × 7 + 4 + 2"),
        ("multiply 100+2 by 7", "(100 + 2) × 7"),
        ("100 times 7 and 4 times 2, 700 - 8", "100 × 7 − 4 × 2"),
        ("100x7=700 -> 4x8=32 -> 700-32", "100 × 7 − 4 × 8"),
        ("100x7\n- 4x2", "100 × 7 − 4 × 2"),
        ("8/2=4, 100x4=400, 400+4", "100 × (8 ÷ 2) + 4"),
        ("9x100, where 9 = 7+2", "(7 + 2) × 100"),
        ("9x100 (7+2=9)", "(7 + 2) × 100"),
        ("7+2 = 100x9", "100 × (7 + 2)"),
        ("(100+4)x7 = 104x7 = 728 - 2", "(100 + 4) × 7 − 2"),
        ("4x2=8,100x7=700,700+8", "100 × 7 + 4 × 2"),
        ("7+4=11x100=1,100-8", "(7 + 4) × 100 − 8"),
        ("100x25=2 500, 2 500/4", "100 × 25 ÷ 4"),
        ("100x7=700 (700+25)x2", "(100 × 7 + 25) × 2"),
        ("725: 100x7+25+2 (2 away)", "100 × 7 + 25 + 2"),
        ("100x7+25+2=727 - 2 off", "100 × 7 + 25 + 2"),
        ("couldn't get 725 but 100x7+25+2=727", "100 × 7 + 25 + 2"),
    ],
)
def test_says_how_it_read_the_working(typed, read_as):
    assert read_working(typed, PUZZLE).read_as == read_as


@pytest.mark.parametrize(
    ("typed", "kind", "reason"),
    [
        ("7x4=27, 27x25", AgainstTheRules, "7 × 4 is 28, not 27"),
        ("7x4=27x25", AgainstTheRules, "7 × 4 is 28, not 27"),
        ("9x100, 9=7+4", AgainstTheRules, "7 + 4 is 11, not 9"),
        ("I got 725: 100x7+4", AgainstTheRules, "100 × 7 + 4 is 704, not 725"),
        ("100x7+100", AgainstTheRules, "there is only one 100"),
        ("7+4=11, 100x7", AgainstTheRules, "there is only one 7"),
        ("4+2=6, 7-6=1, 8-2=6", AgainstTheRules, "there is only one 2"),
        ("100x9+52", AgainstTheRules, "there is no 9 and no 52"),
        ("900+25, 900=100x9", AgainstTheRules, "there is no 9"),
        ("9=11-2, 11=9+2", AgainstTheRules, "there is no 11"),
        ("100x2=200, 200+200", AgainstTheRules, "200 was made only once, so it can be used only once"),
        ("100x7/8", AgainstTheRules, "100 × 7 ÷ 8 is not a whole number"),
        ("(4-7)+100", AgainstTheRules, "4 − 7 goes below zero"),
        ("100+(8-4x2)", AgainstTheRules, "8 − 8 is 0, and every step must stay above zero"),
        ("100x2.5", AgainstTheRules, "2.5 is not a whole number"),
        ("25 squared + 100", AgainstTheRules, "powers are not allowed, only + − × and ÷"),
        ("9**9**9**9", AgainstTheRules, "powers are not allowed, only + − × and ÷"),
        ("4! + 100", AgainstTheRules, "factorials are not allowed, only + − × and ÷"),
        ("sqrt(100)x7", AgainstTheRules, "“sqrt” is not allowed, only + − × and ÷"),
        ("100x7+", Unreadable, "a number is missing after “7 +”"),
        ("100x7 - twnty", Unreadable, "“twnty” comes after −, where a number should be"),
        ("100x7+25 or 100x9", AgainstTheRules, "there is no 9"),
        ("- 7+100", AgainstTheRules, "a step cannot start with a minus, as negative numbers are not allowed"),
        ("100x7 25", Unreadable, "a sign is missing beside the 25"),
        ("100x7 pluss 4x2", Unreadable, "it is not clear what “pluss” means here"),
        ("100x7, add the rest", Unreadable, "“rest” comes after +, where a number should be"),
        ("((100x7)+25", Unreadable, "the bracket that starts “((100×7)+25” is never closed"),
        ("100x7)+25", Unreadable, "the bracket that ends “100×7)” was never opened"),
        ("725", Unreadable, "725 is not a tile, so show how you made it"),
        pytest.param("4+" * 60 + "4", Unreadable, "working can have at most 60 numbers in it", id="too many"),
        ("no idea", Unreadable, "there is no working to check"),
        ("(" * 21 + "100" + ")" * 21, Unreadable, "brackets can go at most 20 deep"),
        pytest.param("(" * 10_000, Unreadable, "working can be at most 500 characters long", id="too long"),
    ],
)
def test_a_refusal_names_the_step(typed, kind, reason):
    with pytest.raises(kind) as refusal:
        read_working(typed, PUZZLE)
    assert str(refusal.value) == reason


def test_the_limits_themselves_are_allowed():
    assert read_working("(" * 20 + "100" + ")" * 20, PUZZLE).value == 100
    assert read_working("100x7+25".ljust(MAX_LENGTH), PUZZLE).value == 725


def test_hints_at_brackets_when_left_to_right_is_closer():
    working = read_working("75+5x10-3", CHAIN)
    assert working.value == 122
    assert working.hint.endswith("if you meant 797, use brackets: (75 + 5) × 10 − 3")
    assert read_working("25+100x7-2", PUZZLE).hint is None


@pytest.mark.parametrize(
    "typed", ["797: 75+5x10-3", "797 = 75+5x10-3", "75+5x10=800-3", "75 plus 5 then times 10 minus 3"]
)
def test_left_to_right_counts_when_the_player_shows_they_meant_it(typed):
    assert read_working(typed, CHAIN).read_as == "(75 + 5) × 10 − 3"


def test_left_to_right_counts_when_it_alone_is_legal_and_reaches_the_target():
    assert read_working("10-2x75", Puzzle(CHAIN.tiles, 600)).read_as == "(10 − 2) × 75"


def test_left_to_right_is_only_suggested_when_nothing_bears_it_out():
    with pytest.raises(AgainstTheRules, match=r"5 ÷ 2 is not a whole number; if you meant 40, use brackets"):
        read_working("75+5/2", CHAIN)


@pytest.mark.parametrize("typed", ["4+2=6, 100x7+25", "100x7+25, 4+2=6"])
def test_a_step_that_leads_nowhere_is_pointed_out(typed):
    working = read_working(typed, PUZZLE)
    assert (working.value, working.hint) == (725, "4 + 2 makes 6, which is never used")


def test_twin_tiles_can_each_be_used_once():
    puzzle = Puzzle((8, 8, 100), 164)
    assert read_working("8x8+100", puzzle).value == 164
    with pytest.raises(AgainstTheRules, match="there are only two 8s"):
        read_working("8x8+8", puzzle)


@pytest.mark.parametrize("typed", ["100 x 7, take 4 from it", "100x7, subtract 4 from that", "100x7 = 700, 4 from it"])
def test_a_last_step_counts_though_it_leads_away_from_the_target(typed):
    assert read_working(typed, Puzzle((100, 7, 4, 3, 2, 25), 725)).value == 696

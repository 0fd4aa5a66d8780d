import io
import pickle
import zipfile
from datetime import date
from pathlib import Path

import openpyxl
import pytest

from bot.files.packs.reading import MAX_PACK_BYTES, BadPack, read_pack
from bot.files.packs.template import template
from bot.game.rounds import Board, Interval, Kind, Pack
from solvers.letters.lexicon import load_lexicon

HEADER = "round,tiles,target,answer,seconds,clue\n"
CLEAN = HEADER + "letters,STPBUAERS,,,,\nnumbers,100 8 1 8 2 10,719,,60,\nconundrum,EVILPARTY,,PRIVATELY,,À deux\n"
ROUNDS = (
    Board(Kind.LETTERS, "STPBUAERS"),
    Board(Kind.NUMBERS, numbers=(100, 8, 1, 8, 2, 10), target=719, seconds=60),
    Board(Kind.CONUNDRUM, "EVILPARTY", answer="PRIVATELY", clue="À deux"),
)


def whole(pack, filename="pack.csv"):
    return read_pack(pack.encode() if isinstance(pack, str) else pack, filename, load_lexicon())


def read(pack, filename="pack.csv"):
    return whole(pack, filename).boards


def problems(pack, filename="pack.csv"):
    with pytest.raises(BadPack) as refusal:
        read(pack, filename)
    return in_english(refusal.value.lines)


def in_english(phrases):
    return tuple(map(str, phrases))


def workbook(**sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def test_the_example_pack():
    rounds = read((Path(__file__).parents[3] / "examples/pack.csv").read_bytes())
    assert {each.kind for each in rounds} == {"letters", "numbers", "conundrum"}
    assert [each.answer for each in rounds if each.clue] == ["ASTRONOMER"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize(("separator", "newline"), [(",", "\n"), (";", "\r\n"), ("\t", "\r")])
def test_encodings_separators_and_line_ends(encoding, separator, newline):
    assert read(CLEAN.replace(",", separator).replace("\n", newline).encode(encoding)) == ROUNDS


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (HEADER, "sep=,\nRound, TILES ,Target:,Answers,Seconds (5-600),Clue,Notes\n"),
        ("letters,STPBUAERS,,", "1. Letters round,s t p b u a e r s,-,pastures"),
        ("100 8 1 8 2 10", ' "100, 8, 1, 8, 2, 10" '),
        ("100 8 1 8 2 10", '"100,8,1,8,2,10"'),
        ("719", "719.0"),
        ("719", '"719,00"'),
        ("719", "7.19E+02"),
        ("60", "60 secs"),
        ("conundrum,EVILPARTY,,PRIVATELY", "Teaser,evil party,,Privately "),
        ("PRIVATELY", ""),
        ("À deux\n", '"À\ndeux"\n,,,,,\n\n' + HEADER),
    ],
)
def test_cells_as_people_type_them(old, new):
    assert read(CLEAN.replace(old, new)) == ROUNDS


def test_a_title_empty_rows_and_other_columns_keep_the_spreadsheets_row_numbers():
    pack = 'Rounds\n\n;Notes;Tiles;Round\n;"two\nlines";;N\n;;;\n;interval;;\n;;25, 50, 4;numbers\n'
    assert read(pack) == (Board(Kind.NUMBERS), Board(Kind.NUMBERS, numbers=(25, 50, 4)))
    spoilt = pack.replace(";N\n", ";sums\n").replace(";numbers", ";sums")
    assert [problem[:6] for problem in problems(spoilt)] == ["Row 4:", "Row 7:"]


def test_a_workbook():
    rows = [["Quiz"], [], *(line.split(",") for line in CLEAN.splitlines())]
    rows[4][2], rows[4][4] = 719.0, 60
    assert read(workbook(Notes=[["Bring pens"]], Pack=rows), "pack.xlsx") == ROUNDS
    rows[4][0] = "sums"
    assert [problem[:6] for problem in problems(workbook(Pack=rows), "pack.xlsx")] == ["Row 5:"]


def test_what_is_blank_is_left_to_the_dealer():
    assert read('round,target\nletters\nconundrum\nnumbers,"1,000"\n') == (
        Board(Kind.LETTERS),
        Board(Kind.CONUNDRUM),
        Board(Kind.NUMBERS, target=1000),
    )


def test_an_answer_alone_is_always_scrambled_the_same_way():
    first, second = read("round,answer\nconundrum,Gryffindor\nconundrum,GRYFFINDOR\n")
    assert first.letters == second.letters != first.answer == "GRYFFINDOR"
    assert sorted(first.letters) == sorted(first.answer)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("sums", 'not "sums"'),
        (",STPBUAERS", "it is blank"),
        ("letters,100 8 1", "not numbers"),
        ("letters,,719", "Only a numbers round"),
        ("letters,,,PRIVATELY", "answer but no tiles"),
        ("letters,,,,4", "from 5 to 600"),
        ("letters,,,,00:30:00", "date or time"),
        ("letters,,,,," + "x" * 201, "at most 200"),
        ("letters,,,,,#REF!", "formula's error"),
        ("numbers,100 8 1 8 2 10 719", "2 to 6 tiles, not 7"),
        ("numbers,100,8,1,8,2,10,719", "Put quotes around"),
        ('numbers,"100 8 1,719', "quotation mark"),
        *((f"numbers,{tiles}", "into a date") for tiles in ("01/02/2003", "1/2/03", "2003-02-01", "10-Aug")),
        *((f"numbers,{tiles}", "one number") for tiles in ("100818210", "1.00818E+08", '"12,345,100"')),
        ("numbers,,812.5", "whole number"),
        ("numbers,,0", "from 1 to 9,999"),
        ("numbers,,1.000", "could be 1 or 1000"),
        ("conundrum,EVILPARTS,,PRIVATELY", "it adds Y and leaves out S"),
        ("conundrum,QQQQQQQQA", "no anagram"),
        ("conundrum,PRIVATELY", "not scrambled"),
        ("conundrum,PRIVATELY,,PRIVATELY", "already spell"),
        ("conundrum,EVILPART?", "blanks"),
        ("conundrum,,,CAT", "4 to 12 letters"),
        ("conundrum,,,NEW YORK", "one word"),
        ("conundrum,,,,,A clue", "no answer"),
        ("question,,,,,Why?", "its answers"),
        ("question,,,Because", "its text"),
        ("letters,7 vowels", "three to five"),
        ("numbers,5 large", "0 to 4"),
        ("break,,,,31 min", "to 1,800"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_row_is_told_the_cause(row, cause):
    [problem] = problems(HEADER + row)
    assert problem.startswith("Row 2: ")
    assert cause in problem


def test_tiles_that_a_workbook_has_changed():
    rows = [["round", "tiles"], ["numbers", date(2003, 2, 1)], ["numbers", 255075100]]
    first, second = problems(workbook(Pack=rows), "pack.xlsx")
    assert 'date or time, "2003-02-01"' in first
    assert 'one number, "255075100"' in second


def test_every_fault_is_told_at_once_and_crosses_from_a_worker():
    with pytest.raises(BadPack) as refusal:
        read(HEADER + "sums\nletters\nnumbers,7,x,,1\n")
    copy = pickle.loads(pickle.dumps(refusal.value))
    assert [problem[:6] for problem in in_english(copy.lines)] == ["Row 2:", "Row 4:"]
    assert all(cause in str(copy.lines[1]) for cause in ("tiles", "target", "Seconds"))
    assert copy.lines == refusal.value.lines
    assert str(copy) == "\n".join(in_english(refusal.value.lines))


def test_two_hundred_rounds_are_the_most():
    assert len(read(HEADER + "letters\n" * 200)) == 200
    assert problems(HEADER + "letters\n" * 201) == ("The pack is over the limit of 200 rounds.",)


def with_far_cells(sheets):
    """A good pack, and then sheets that each have one cell in the last row."""
    book = openpyxl.load_workbook(io.BytesIO(workbook(May=[["round"], ["letters"]])))
    for _ in range(sheets):
        book.create_sheet().cell(1_048_576, 1, "x")
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def test_a_stray_cell_far_down_another_sheet_is_passed_over():
    assert read(with_far_cells(1)) == (Board(Kind.LETTERS),)


def bomb():
    with zipfile.ZipFile(saved := io.BytesIO(workbook()), "a", zipfile.ZIP_DEFLATED) as parts:
        parts.writestr("xl/sharedStrings2.xml", " " * 6_000_000)
    return saved.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: "", "empty"),
        (lambda: HEADER, "no rounds"),
        (lambda: "letters,STPBUAERS\n", 'heading "round"'),
        (lambda: "round,tiles,Tiles\nletters,AB,CD", 'Two columns are headed "tiles"'),
        (lambda: CLEAN.ljust(MAX_PACK_BYTES + 1), "limit of 1 MB"),
        (lambda: with_far_cells(60), "too far down"),
        (lambda: "no,round\n" + "1\n" * 400_000, "limit of 5,000 rows"),
        (bomb, "unpacks to over"),
        (lambda: workbook()[:900], "damaged"),
        (lambda: workbook(May=[["round"], ["l"]], June=[["round"], ["n"]]), '"May" and "June"'),
        (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old .xls"),
        (lambda: b"%PDF-1.7", "Save it as .xlsx or CSV"),
    ],
)
def test_a_bad_file_is_told_the_cause(make, cause):
    [problem] = problems(make())
    assert cause in problem


RACK, PUZZLE = Board(Kind.LETTERS, "SETARINOG"), Board(Kind.NUMBERS, numbers=(75, 4, 9, 2, 6, 1), target=512)


@pytest.mark.parametrize(
    ("sheet", "boards"),
    [
        ("Round,Letters,Numbers,Target\nLetters,SETARINOG,,\nNumbers,,75 4 9 2 6 1,512", [RACK, PUZZLE]),
        ("Round,Selection,Target\nNumbers,75 4 9 2 6 1,512", [PUZZLE]),
        ("round,1,2,3,4,5,6,target\nN1,75,4,9,2,6,1,512", [PUZZLE]),
        ("Round,Type,Tiles\n1,Letters,SETARINOG", [RACK]),
        ("Round,Tiles,Target\n1,SETARINOG,\n2,75 4 9 2 6 1,512", [RACK, PUZZLE]),
        ("round\nTeatime teaser\nTTT\nT01\nCrucial conundrum", [Board(Kind.CONUNDRUM)] * 4),
        (
            "round,tiles\nnumbers,2 large\nletters,4 vowels",
            [Board(Kind.NUMBERS, large=2), Board(Kind.LETTERS, vowels=4)],
        ),
        ("round,seconds\nL,1 min\nL,1:30", [Board(Kind.LETTERS, seconds=60), Board(Kind.LETTERS, seconds=90)]),
        (
            "round,points\nL,double\nL,x3\nL,5",
            [Board(Kind.LETTERS, **how) for how in ({"times": 2}, {"times": 3}, {"points": 5})],
        ),
        (
            "Question,Answer\nLegs on a spider?,8|eight",
            [Board(Kind.QUESTION, answer="8|eight", clue="Legs on a spider?")],
        ),
    ],
)
def test_a_sheet_as_a_host_writes_it(sheet, boards):
    assert whole(sheet) == Pack(tuple(boards))


def test_a_column_of_answers_is_conundrums():
    found = [(board.kind, board.answer) for board in read("answer\nCHOCOLATE\nPINEAPPLE")]
    assert found == [("conundrum", "CHOCOLATE"), ("conundrum", "PINEAPPLE")]


def test_a_break_is_not_a_round():
    pack = whole("round,seconds,clue\nL,,\nbreak,15 min,Tea\nN,,")
    assert (len(pack.boards), pack.intervals) == (2, (Interval(1, "Tea", 900),))


@pytest.mark.parametrize(
    ("sheet", "warning"),
    [
        ("round,Tyles\nletters,SETARINOG", 'The column "Tyles" is not used.'),
        ("round,,tiles\nletters,x,", "Column 2, which has no heading, is not used."),
        ("round,tiles,answer\nletters,SETARINOG,ORGANISE", 'The column "answer" is not used in row 2.'),
        ("round,letters,numbers\nletters,SETARINOG,75 4", 'The column "numbers" is not used in row 2.'),
        ("round,points\nletters,lots", "Row 2: Its points cell is not used."),
    ],
)
def test_nothing_is_passed_over_in_silence(sheet, warning):
    (given,) = in_english(whole(sheet).warnings)
    assert given.startswith(warning)


def test_a_clue_that_a_workbook_holds_as_a_number_reads_as_it_shows():
    book = openpyxl.load_workbook(io.BytesIO(workbook(Pack=[["round", "clue"], ["L", 0.5], ["L", date(2026, 12, 25)]])))
    book["Pack"]["B2"].number_format, book["Pack"]["B3"].number_format = "0%", "d mmmm"
    book.save(saved := io.BytesIO())
    pack = whole(saved.getvalue(), "pack.xlsx")
    assert [board.clue for board in pack.boards] == ["50%", "25 December"]
    assert ["into a date" in warning for warning in in_english(pack.warnings)] == [True]


def test_the_template_has_every_kind_of_row_and_keeps_tiles_as_text():
    pack, sheet = whole(template(), "pack.xlsx"), openpyxl.load_workbook(io.BytesIO(template()))["Rounds"]
    assert ({board.kind for board in pack.boards}, len(pack.intervals), pack.warnings) == (set(Kind), 1, ())
    assert {cell.number_format for cell in sheet["B"][1:]} == {"@"}

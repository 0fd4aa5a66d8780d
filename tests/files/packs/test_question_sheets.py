"""Sheets of questions, as hosts write them and as other quiz sites lay them out."""

import csv
import io
import itertools
import zipfile

import openpyxl
import pytest
from openpyxl.drawing.image import Image
from openpyxl.styles import Font
from PIL import Image as Canvas

from bot.files.packs.template import template
from tests.files.packs.test_packs import in_english, problems, read, whole, workbook

PERU, OCEAN = "What is the capital of Peru?", "Which ocean is the largest?"
TWO = [(PERU, "Lima"), (OCEAN, "Pacific")]
CITIES = ("Quito", "Lima", "Cusco", "Bogota")


def asked(sheet):
    boards = read(sheet)
    assert {board.kind for board in boards} == {"question"}
    return [(board.clue, board.answer) for board in boards]


def as_csv(rows, separator=","):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
    return text.getvalue()


def saved(book):
    book.save(data := io.BytesIO())
    return data.getvalue()


SAVED = pytest.mark.parametrize(
    "save", [as_csv, lambda rows: as_csv(rows, ";"), lambda rows: workbook(Quiz=rows)], ids=["csv", "ssv", "xlsx"]
)


@SAVED
@pytest.mark.parametrize(
    ("above", "row", "warnings"),
    [
        *((headings, "{q},{a}", []) for headings in ("Question Text,Answer", "Q,A", "Clue,Answer", "")),
        ("Question,Correct Answer(s)", "{q},{a}", []),
        ("Round 1/Question,Answer", "{q},{a}", []),
        ("Questions - January", "{q},{a}", []),
        ("Question #,Question,Answer", "{n},{q},{a}", []),
        ("Question,Question text,Answer", "{n},{q},{a}", []),
        ("", "{n},{q},{a}", []),
        ("Answer,Question", "{a},{q}", []),
        ("Category,Question,Correct Answer", "Places,{q},{a}", ['The column "Category" is not used.']),
        ("Round,Question,Answer", "Places,{q},{a}", ['The column "Round" is not used in rows 2, 3.']),
        ("Round,Question,Answer", "Numbers,{q},{a}", ['The column "Round" is not used in rows 2, 3.']),
        ("Round,Question,Answer", "C,{q},{a}", ['The column "Round" is not used in rows 2, 3.']),
        ("Puzzle,Answer", "{q},{a}", ['The column "Puzzle" is taken to hold the questions.']),
        ("Question,Reply", "{q},{a}", ['The column "Reply" is taken to hold the answers.']),
        ("Frage,Antwort", "{q},{a}", ["Row 1 is taken", 'The column "Frage" is taken', 'The column "Antwort" is']),
    ],
)
def test_a_table_of_questions_under_any_headings(save, above, row, warnings):
    rows = [line.split(",") for line in above.split("/") if line]
    rows += [row.format(n=n, q=q, a=a).split(",") for n, (q, a) in enumerate(TWO, 1)]
    assert asked(save(rows)) == TWO
    given = in_english(whole(save(rows)).warnings)
    assert [text[: len(start)] for text, start in zip(given, warnings, strict=True)] == warnings


@pytest.mark.parametrize("headings", ["Question,Correct Answer\n", "Frage,Antwort\n", "Question,Reply\n", ""])
@pytest.mark.parametrize("first", ["What is a word made by shuffling another?", "A word made by shuffling"])
@pytest.mark.parametrize("answer", ["Anagram", "Round", "Target", "Letters", "Solution"])
def test_an_answer_is_not_taken_for_a_heading(headings, first, answer):
    assert asked(f"{headings}{first},{answer}\n{as_csv(TWO)}") == [(first, answer), *TWO]


@pytest.mark.parametrize(
    ("data", "questions"),
    [
        (b"Who sang &quot;Halo&quot;?,Beyonc&eacute;", [('Who sang "Halo"?', "Beyoncé")]),
        (b"Who?,Beyonc\xc3\xa9\nAnd?,Pel\xe9\n", [("Who?", "Beyoncé"), ("And?", "Pelé")]),
        ("Q?,€2".encode(), [("Q?", "€2")]),
        ("“Who’s” R&D？,AT&T".encode(), [("“Who’s” R&D？", "AT&T")]),
        (b'"Who wrote:\r\n\r\n  To be, or not",Shakespeare', [("Who wrote:\nTo be, or not", "Shakespeare")]),
    ],
)
def test_text_is_played_as_it_was_meant(data, questions):
    assert asked(b"question,answer\n" + data) == questions


def test_a_letter_that_is_past_mending_is_named():
    pack = whole("question,answer\nWho sang “Halo”?,Beyoncé\n".encode() + b"And?,Pel\xe9\n")
    assert [board.answer for board in pack.boards] == ["Beyoncé", "Pelé"]
    assert [warning[:40] for warning in in_english(pack.warnings)] == ["Row 2: Its question has a damaged letter"]


def test_a_whole_number_that_is_stored_with_a_point():
    data, changed = workbook(Quiz=[["question", "answer"], ["Legs?", 8], ["Sum?", 0.1 + 0.2]]), io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(changed, "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"<v>8</v>", b"<v>8.0</v>"))
    assert asked(changed.getvalue()) == [("Legs?", "8"), ("Sum?", "0.3")]


@pytest.mark.parametrize(
    ("sheet", "boards"),
    [
        ("Teasers\nCHOCOLATE\nPINEAPPLE", [("conundrum", "CHOCOLATE", ""), ("conundrum", "PINEAPPLE", "")]),
        ("Conundrums\nEVILPARTY\nSOLUTION", [("conundrum", "PRIVATELY", ""), ("conundrum", "SOLUTION", "")]),
        ("Letters\nSTPBUAERS", [("letters", "", "")]),
        ("Letters\ntiles\nSTPBUAERS", [("letters", "", "")]),
        ("Numbers\n75 4 9 2 6 1", [("numbers", "", "")]),
        ("Round,Question,Answer\nconundrum,Sweet,CHOCOLATE", [("conundrum", "CHOCOLATE", "Sweet")]),
        ("Question,Tiles,Answer\nAlone?,EVILPARTY,PRIVATELY", [("conundrum", "PRIVATELY", "Alone?")]),
        ("Clue,Answer\nSweet treat,CHOCOLATE", [("conundrum", "CHOCOLATE", "Sweet treat")]),
        ("Clue,Answer\nThe Big Apple,New York", [("question", "New York", "The Big Apple")]),
        (f"Tiles,Clue,Answer\nSTPBUAERS,,\n,{PERU},Lima", [("letters", "", ""), ("question", "Lima", PERU)]),
        (f"Question,Answer,Also accept\n{PERU},Lima,Rimac", [("question", "Lima|Rimac", PERU)]),
    ],
)
def test_what_a_row_holds_decides_its_kind(sheet, boards):
    pack = whole(sheet)
    assert ([(board.kind, board.answer, board.clue) for board in pack.boards], pack.warnings) == (boards, ())


@pytest.mark.parametrize("key", ["Michael Caine / Caine", "Caine or Micklewhite", "Caine/Micklewhite", '"Caine\nMo"'])
def test_a_key_that_looks_like_several_is_told_the_mend(key):
    (warning,) = in_english(whole(f"question,answer\nWho?,{key}").warnings)
    assert warning.endswith("part them with |.")


@pytest.mark.parametrize("key", ["AC/DC", "1/2", "km/h", "Trick or Treat | Halloween"])
def test_a_key_that_is_plainly_one_is_not(key):
    assert whole(f"question,answer\nWho?,{key}").warnings == ()


def test_rows_that_are_not_played_are_named():
    pack = whole(f"Who won last week?,Us\nQuestion,Answer\nRound 1: Places,\n{PERU},Lima\n")
    assert in_english(pack.warnings) == (
        "Row 1 is above the headings, so it is not played.",
        'The column "Question" is not used in row 3.',
    )


@pytest.mark.parametrize(
    ("sheet", "causes"),
    [
        ("Name,Score\nAnn,3", ['"Name", "Score"', '"question" and "answer"']),
        (f"Question,Category\n{PERU},Places", ["which column holds the right answers", '"Question", "Category"']),
        (f"Question,Option 1,Option 2\n{PERU},Quito,Lima", ["which column holds the right answers", '"Option 2"']),
        (f"Round,Question,Notes\n1,{PERU},Lima", ["which column holds the right answers", '"Notes"']),
        (f"{PERU}\n{OCEAN}", ["no column of answers"]),
        (f"{PERU},Lima,Quito,Cusco", ["which column holds the right answers", "It has no headings"]),
        (f"Question,Answer,Correct\n{PERU},Lima,TRUE\n{PERU},Quito,FALSE", ["Give each question one row"]),
        (f"Question,Answer\n{PERU},Lima\nQuestion,Solution", ["Row 3", "second table"]),
        (f"Question,A,B,Answer\n{PERU},Quito,Lima,E", ["Row 2", '"E" is none of its choices']),
        (f"Question,A,B,Answer\n{PERU},Quito,Lima,", ["Row 2", "does not say which is right"]),
        (f"Question,A,B,Answer\n{PERU},Lima,,A", ["Row 2", "from 2 to 10"]),
        (f"Question,A,B,Answer\n{PERU},{'x' * 201},Lima,B", ["Row 2", "at most 200"]),
        ("Question,Answer 1,Answer 2,Answer 3,Correct\nSum?,2,4,1,1", ['"option C" or "option A"']),
        ("Question,A,B,C,Answer\nVitamin?,C,A,K,A", ['"option B" or "option A"']),
        ("Question,A,B,C,Correct index\nWho?,Tom,Dick,Harry,1", ["from 0 or from 1"]),
        ("Question,A,B,C,Answer\nOne?,7,8,9,8\nTwo?,4,5,6,2", ["Row 3", "none of its choices"]),
    ],
)
def test_a_refusal_names_the_real_cause(sheet, causes):
    (problem,) = problems(sheet)
    assert [cause for cause in causes if cause not in problem] == []


@SAVED
@pytest.mark.parametrize(
    "headings",
    [
        "A,B,C,D",
        "Option 1,Option 2,Option 3,Option 4",
        "choice_a,choice_b,choice_c,choice_d",
        "Answer 1,Answer 2,Answer 3,Answer 4",
        "1,2,3,4",
    ],
)
@pytest.mark.parametrize("key", ["B", "b)", "2", 2.0, "Option 2", "Lima", "lima", "B) Lima"])
def test_choices_in_columns_and_a_key_in_any_form(save, headings, key):
    pack = whole(save([["Question", *headings.split(","), "Answer"], [PERU, *CITIES, key]]))
    assert [(board.choices, board.right, board.answer) for board in pack.boards] == [(CITIES, (1,), "Lima")]
    assert pack.warnings == ()


@pytest.mark.parametrize(
    "cell",
    [*(gap.join(CITIES) for gap in ("|", "; ", ", ", "\n")), str(list(CITIES)), "A) Quito B) Lima C) Cusco D) Bogota"],
)
def test_choices_in_one_cell(cell):
    (board,) = read(as_csv([["Question", "Options", "Answer"], [PERU, cell, "Lima"]]))
    assert (board.choices, board.right) == (CITIES, (1,))


@pytest.mark.parametrize(
    ("rows", "answers"),
    [
        ("One?,2,4,1,1\nTwo?,x,y,z,3", ["2", "z"]),
        ("One?,2,4,1,1\nTwo?,7,8,9,8", ["1", "8"]),
        ("One?,2,4,1,1\nTwo?,x,y,z,0", ["4", "x"]),
        ("One?,x,,z,3\nTwo?,x,y,-,2", ["z", "y"]),
        ('One?,x,y,z,"1,3"\nTwo?,+,*,-,3', ["x|z", "-"]),
    ],
)
def test_the_other_rows_say_what_a_number_for_a_key_means(rows, answers):
    assert [board.answer for board in read(f"Question,Answer 1,Answer 2,Answer 3,Correct\n{rows}")] == answers


def test_wrong_answers_are_shuffled_in_an_order_that_does_not_tell_which_is_right():
    heading = "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2,Incorrect Answer 3\n"
    boards = read(heading + "".join(f"{PERU},{','.join(order)}\n" for order in itertools.permutations(CITIES)))
    assert len({board.choices for board in boards}) == 1
    assert [board.choices[board.right[0]] for board in boards[::6]] == list(CITIES)
    boards = read(heading + "".join(f"Number {n}?,Lima,None of the above,Quito,Cusco\n" for n in range(30)))
    assert ({board.right for board in boards}, {board.choices[3] for board in boards}) == (
        {(0,), (1,), (2,)},
        {"None of the above"},
    )


def test_options_that_never_hold_the_answer_are_the_wrong_ones():
    pack = whole(f"Question,Option A,Option B,Answer\n{PERU},Quito,Cusco,Lima\n{OCEAN},Indian,Arctic,Pacific")
    assert [(len(board.choices), board.answer) for board in pack.boards] == [(3, "Lima"), (3, "Pacific")]
    assert ["shuffled in" in warning for warning in in_english(pack.warnings)] == [True]


@SAVED
def test_kahoots_layout(save):
    headings = [
        *("", "Question - max 120 characters", *(f"Answer {n} - max 75 characters" for n in range(1, 5))),
        *("Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs", "Correct answer(s) - choose at least one"),
    ]
    title = [[], ["", "Quiz template"], ["", "Write your questions below, and say which answers are right."], []]
    rows = [[1, "What is 1 + 1?", 4, 3, 2, 1, 20, 3], [2, "Which is even?", 2, 4, 1, None, 90, "1,2"], [3], [4]]
    pack = whole(save([*title, headings, *rows]))
    assert [(board.choices, board.answer, board.seconds) for board in pack.boards] == [
        (("4", "3", "2", "1"), "2", 20),
        (("2", "4", "1"), "2|4", 90),
    ]
    assert pack.warnings == ()


@SAVED
def test_quizizzs_layout(save):
    options = [f"Option {n}" for n in range(1, 6)]
    rows = [
        ["Question Text", "Question Type", *options, "Correct Answer", "Time in seconds", "Image Link"],
        ["What to ask\n\n(required)", "Its type", *["A choice\n(optional)"] * 5, "Which one", "How long", "A link"],
        [PERU, "Multiple Choice", *CITIES, "La Paz", 2, 45, "https://example.com/peru.png"],
        ["Which are odd?", "Checkbox", 1, 2, 3, "", "", "1,3", 30, ""],
        ["Is this fun?", "Poll", "Yes", "No", "", "", "", "", 30, ""],
        ["Seven less two is ___", "Fill-in-the-Blank", "five", "V", "", "", "", "", 10, ""],
        ["Half of two?", "", 2, 1, "", "", "", 2, "", ""],
    ]
    pack = whole(save(rows))
    assert [(len(board.choices), board.answer, board.seconds) for board in pack.boards] == [
        *((5, "Lima", 45), (3, "1|3", 30), (0, "five|V", 10), (2, "1", None))
    ]
    media, several, poll = in_english(pack.warnings)
    assert (media[-6:], several[:6], poll[:6], "not played" in poll) == ("row 3.", "Row 4:", "Row 5:", True)


@pytest.mark.parametrize(
    ("headings", "wrong"),
    [
        ("incorrect_answers/0,incorrect_answers/1,incorrect_answers/2", "Quito,Cusco,Bogot&aacute;"),
        ("incorrect_answers", "\"['Quito', 'Cusco', 'Bogot&aacute;']\""),
        ("incorrect_answers", "Quito|Cusco|Bogotá"),
        ("incorrect_answers", "Quito,Cusco,Bogotá"),
    ],
)
def test_open_trivia_dbs_layout(headings, wrong):
    sheet = f"type,difficulty,category,question,correct_answer,{headings}\n"
    first, second = read(f"{sheet}multiple,easy,Places,{PERU},Lima,{wrong}\nboolean,easy,Art,It&#039;s so.,False,True")
    assert (sorted(first.choices), first.answer) == (["Bogotá", "Cusco", "Lima", "Quito"], "Lima")
    assert (second.clue, second.choices, second.right) == ("It's so.", ("True", "False"), (1,))


def test_the_rows_with_pictures_and_hidden_links_are_named():
    book = openpyxl.load_workbook(io.BytesIO(workbook(Quiz=[["question", "answer"], *TWO, *TWO])))
    Canvas.new("RGB", (4, 4)).save(picture := io.BytesIO(), "png")
    book["Quiz"].add_image(Image(picture), "C3")
    book["Quiz"]["C5"], book["Quiz"]["A2"].hyperlink = '=IMAGE("https://example.com/a.png")', "https://example.com"
    pack = whole(saved(book))
    assert len(pack.boards) == 4
    assert (in_english(pack.warnings)[0][-10:], in_english(pack.warnings)[1][:20]) == (
        "rows 3, 5.",
        "Row 2: A link behind",
    )


def test_the_template_has_a_row_with_choices():
    assert [(board.choices, board.answer) for board in read(template()) if board.choices] == [
        (("51", "53", "55", "57"), "53")
    ]


@pytest.mark.parametrize(
    "sheet",
    [
        "Answer,D,C,B,A,Question\nB,Bogota,Cusco,Lima,Quito,Where?",
        "Question,Option 1,Option 3,Option 2,Option 4,Correct\nWhere?,Quito,Cusco,Lima,Bogota,2",
        "Question,option0,option1,option2,option3,Correct\nWhere?,Quito,Lima,Cusco,Bogota,1",
        "Question,Choice,Choice,Choice,Choice,Correct\nWhere?,Quito,Lima,Cusco,Bogota,2",
        "Question,A,C,D,E,B,Answer\nWhere?,Quito,Lima,Cusco,Bogota,,C",
    ],
)
def test_a_key_counts_the_choices_by_their_headings_and_not_by_where_they_stand(sheet):
    assert [(board.choices, board.answer) for board in read(sheet)] == [(CITIES, "Lima")]


def test_a_column_of_remarks_is_not_taken_for_the_questions():
    pack = whole("round,clue,A,B,answer,Remarks\nletters,,,,,checked\nquestion,Where?,Quito,Lima,B,checked")
    assert ([board.clue for board in pack.boards], in_english(pack.warnings)) == (
        ["", "Where?"],
        ('The column "Remarks" is not used.',),
    )


@pytest.mark.parametrize("headings", ["Statement,Answer", "Riddle,Answer", "Question,True or False", "Question,T/F"])
@pytest.mark.parametrize("rows", [[("Bats are blind", "False"), ("It is a star", "True")], [("France", "Paris")]])
def test_prompts_that_do_not_look_like_questions_are_not_lost_for_a_scramble_of_their_answers(headings, rows):
    sheet = f"{headings}\n{as_csv(rows)}"
    assert asked(sheet) == rows
    assert ["is taken to hold" in warning for warning in in_english(whole(sheet).warnings)] == [True]


def test_nines_with_a_word_beside_each_are_conundrums():
    assert [board.kind for board in read("Month,Answer\nMay,CHOCOLATE\nJune,PINEAPPLE")] == ["conundrum"] * 2


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("Metres in a km?,1,000", "slid along"),
        (f"Height of Everest?,8,849\n{PERU},Lima,easy", "slid along"),
        ("Who said veni, vidi?,Caesar", "slid along"),
        ("Paris,Capital of France?", "Swap the headings"),
    ],
)
def test_cells_that_have_shifted_are_refused(rows, cause):
    (problem,) = problems(f"Question,Answer,Notes\n{rows}")
    assert cause in problem


@pytest.mark.parametrize("rows", ["Sides?,7,200\nLegs?,8,400", "Name the play,Who is Sylvia?,"])
def test_cells_that_only_look_shifted_are_not(rows):
    assert asked(f"Question,Answer,Notes\n{rows}") == [tuple(row.split(",")[:2]) for row in rows.splitlines()]


def test_rows_that_are_hidden_or_struck_out_are_left_out_and_named():
    book = openpyxl.load_workbook(io.BytesIO(workbook(Quiz=[["question", "answer"], *TWO, *TWO])))
    book["Quiz"].row_dimensions[2].hidden, book["Quiz"]["A5"].font = True, Font(strike=True)
    assert asked(saved(book)) == TWO[::-1]
    assert in_english(whole(saved(book)).warnings) == ("What is hidden or struck out is not played: rows 2, 5.",)


@pytest.mark.parametrize(("cells", "count"), [("+,-,x,/", 4), ("+,x,/,-", 4), ("Yes,No,-,n/a", 2)])
def test_a_dash_may_be_a_choice_or_stand_for_none(cells, count):
    assert [len(board.choices) for board in read(f"Question,A,B,C,D,Answer\nWhich?,{cells},A")] == [count]

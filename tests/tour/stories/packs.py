"""Packs, as the preview takes them: good, doubtful and refused."""

import datetime
import io
import zipfile

import openpyxl

from tests.tour.guide import sheet

GOOD = """
    ROUND,VARIANT,TILES,TARGET,ANSWER,SECONDS,POINTS,CLUE,A,B,C,NOTES
    LETTERS,,STPBUAERS,,,45,DOUBLE,,,,,A NOTE
    LETTERS,,4 VOWELS,,,,5,,,,
    LETTERS,,QQQQ,,,,,,,,
    LETTERS,,,,,,,,,,
    LETTERS,,STPBUAERS,,PASTURES,,,,,,
    NUMBERS,,100 8 1 8 2 10,719,,1 MIN,,,,,
    NUMBERS,,1 1 2 2 3 3,999,,,,,,,
    NUMBERS,,100 5,100,,,,,,,
    NUMBERS,,2 LARGE,500,,,,,,,
    NUMBERS,,75 25 9 6 4 3,,,,,,,,
    CONUNDRUM,,MOONSTARER,,ASTRONOMER,,,WORKS NIGHTS,,,
    CONUNDRUM,,,,TRIANGLES,,,,,,
    CONUNDRUM,,,,ALERTING,,,,,,
    CONUNDRUM,,,,ZZYZXQ,,,,,,
    CONUNDRUM,,,,BASTARD,,,,,,
    CONUNDRUM,,,,,,,,,,
    LETTERS,GOATDOWN,STPBUAER,,,,,,,,
    OMELETTE,,QTZ,,,,,,,,
    BREAK,,,,,5 MIN,3,HALF TIME,,,
    QUESTION,,,,EROS | ANTEROS,,,WHO STANDS IN PICCADILLY? SEE HTTPS://EXAMPLE.ORG/A.PNG,,,
    QUESTION,,,,B,,,WHICH IS A PRIME?,51,53,55
    QUESTION,,,,PARIS,,,IS PARIS IN FRANCE?,,,
    QUESTION,,,,CAF\ufffd,,,WHERE?,,,
    QUESTION,,,,A,,,WHICH TWIN?,SAME,SAME,OTHER
    QUESTION,,,,1/2 OR HALF,,,HOW MUCH?,,,
    BREAK,,,,,,,,,,
"""
BAD_ROWS = (
    """
    ROUND,TILES,TARGET,ANSWER,SECONDS,POINTS,CLUE
    BINGO,,,,,,
    LETTERS,A1,,,2,LOTS,
    LETTERS,8 VOWELS,500,,,,
    LETTERS,4 VOWELS 9 CONSONANTS,,,,,
    LETTERS,,,PASTURE,,,
    NUMBERS,01/02/2003,1.000,,,,
    NUMBERS,255075100,#REF!,,,,
    NUMBERS,5 LARGE,0,,,,
    NUMBERS,1 2 3 4 5 6 7,100,,,X11,
    ,STPBUAERS,,,,,
    """,
    """
    ROUND,TILES,TARGET,ANSWER,SECONDS,POINTS,CLUE
    CONUNDRUM,PRIVATELY,,PRIVATELY,,,
    CONUNDRUM,PRIVATELY,,,,,
    CONUNDRUM,ZZZZQ,,,,,
    CONUNDRUM,ABC,,,,,
    CONUNDRUM,EVILPART?,,,,,
    CONUNDRUM,EVILPARTY,,PRIVATEER,,,
    CONUNDRUM,,,B4B4,,,
    CONUNDRUM,,,,,,ONLY A CLUE
    CONUNDRUM,,,AAAA,,,
    OMELETTE,3 VOWELS,,,,,
    """,
    f"""
    ROUND,VARIANT,TILES,ANSWER,CLUE,A,B,C
    QUESTION,,ABC,X,WHAT?,,,
    QUESTION,,,,WHAT?,,,
    QUESTION,,,X,,,,
    QUESTION,,,Z,WHICH?,P,Q,R
    QUESTION,,,,WHICH?,P,Q,R
    QUESTION,,,A,WHICH?,P,,
    QUESTION,,,{"X" * 101},{"Y" * 501},,,
    QUESTION,,,A,WHICH?,{"P" * 201},Q,R
    NUMBERS,OMELETTE,,,,,,
    LETTERS,UPSIDEDOWN,,,,,,
    QUESTION,,,!!! | ?,WHAT?,,,,,TOO,MANY
    """,
    "ROUND,TILES\n" + "BINGO,X\n" * 40,
)
SHEETS = (
    "ROUND,TILES",
    "ROUND,TILES\nBREAK,",
    "JUST,SOME\nOLD,WORDS",
    "ROUND,TARGET,TARGET\nNUMBERS,100,200",
    'ROUND,CLUE,ANSWER\nQUESTION,"NEVER CLOSED,X\nQUESTION,WHAT?,Y',
    "QUESTION,ANSWER\nPARIS,WHAT IS THE CAPITAL OF FRANCE?\nROME,WHAT IS THE CAPITAL OF ITALY?",
    "QUESTION,THIS,THAT\nWHAT IS THE CAPITAL OF FRANCE?,PARIS,LYON\nWHAT IS THE CAPITAL OF ITALY?,MILAN,ROME",
    "QUESTION,ANSWER,CORRECT\nWHICH IS ODD?,ONE,TRUE\nWHICH IS ODD?,TWO,FALSE\nWHICH IS ODD?,FOUR,FALSE",
    "POSER,RIPOSTE\nWHAT IS THE CAPITAL OF FRANCE?,PARIS\nWHAT IS THE CAPITAL OF ITALY?,ROME",
    "WHAT IS THE CAPITAL OF FRANCE?,PARIS\nWHAT IS THE CAPITAL OF ITALY?,ROME",
    "QUESTION,A,B,C,ANSWER\nWHICH IS EVEN?,3,1,2,2",
    "QUESTION,A,B,C,ANSWER\nWHICH?,P,Q,R,0\nWHICH ELSE?,P,Q,R,3\nAND WHICH?,P,Q,R,1",
    "QUESTION,A,B,C,ANSWER\nWHICH?,P,,R,B\nWHICH ELSE?,P,Q,P,P",
    "QUESTION,CHOICES,ANSWER\nWHICH?,P|Q|R|S|T|U|V|W|X|Y|Z,P",
    "QUESTION,CORRECT ANSWER,INCORRECT ANSWERS,IMAGE\nWHICH IS A BIRD?,OWL,FOX|BAT,OWL.PNG",
    "QUESTION,ANSWER,NOTES\nWHO, IF ANYONE, WON?,NOBODY\nWHAT, THEN?,THIS\nWHERE IS IT?,HERE,",
    """
    QUESTION TEXT,QUESTION TYPE,OPTION 1,OPTION 2,OPTION 3,CORRECT ANSWER,TIME IN SECONDS
    WHICH ARE ODD?,CHECKBOX,ONE,TWO,THREE,"1,3",20
    DO YOU LIKE IT?,POLL,YES,NO,,,20
    THE SKY IS ___,FILL-IN-THE-BLANK,BLUE,GREY,,,20
    IS IT SO?,BOOLEAN,,,,TRUE,20
    """,
    "ROUND,TILES,TIME,VALUE\nLETTERS,STPBUAERS,8PM,HIGH\n,,,STRAY",
    "ROUND,TILES\nLETTERS,STPBUAERS\n\nQUESTION,ANSWER\nWHO?,ME",
    "NO,ROUND,TILES,POINTS,VARIANT\n2,LETTERS,STPBUAERS,,NASTY\n1,NUMBERS,,,GOATDOWN",
    "ROUND,TILES,POINTS,SECONDS\nLETTERS,STPBUAERS,MANY MANY,01/02/2003",
    "QUESTION,A,B,C,ANSWER\nWHICH IS A BIRD?,FOX,BAT,EEL,OWL\nWHICH IS A FISH?,FOX,BAT,OWL,EEL",
    "QUESTION\nWHAT IS THE CAPITAL OF FRANCE?\nWHAT IS THE CAPITAL OF ITALY?",
    "LETTERS,STPBUAERS\nROUND,TILES\nLETTERS,GNIRTAELC",
    ",,,\n,,,",
    "ROUND,TILES,ANSWER\nGOATDOWN CONUNDRUM,EVILPARTY,PRIVATELY\nLOCKDOWN CONUNDRUM,EVILPARTYX,CHOCOLATE",
    'QUESTION,ANSWER\n"' + "WHY?\n" * 16 + '",BECAUSE',
    "QUESTION,ANSWER,A,B,C,D,E\n" + "WHY " * 120 + "?,A," + ",".join(letter * 190 for letter in "PQRST"),
    "ROUND\n" + "LETTERS\n" * 201,
    "ROUND\n" + "LETTERS\n" * 5001,
)
FILES = (
    ("EMPTY.CSV", b""),
    ("HUGE.CSV", b"A" * 1_000_001),
    ("OLD.XLS", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)),
    ("PAPER.PDF", b"%PDF-1.7\n"),
    ("BROKEN.XLSX", b"PK\x03\x04" + bytes(60)),
    ("NOISE.CSV", bytes(range(32)) * 20),
)


async def packs(tour):
    alice = tour.person("ALICE")
    await tour.start()
    template = await alice.use("quiz template")
    await alice.use("game preview", pack=next(iter(template.files.items())))
    for file in (*map(sheet, (GOOD, *BAD_ROWS, *SHEETS)), *FILES, *_workbooks()):
        await alice.use("game preview", pack=file)
    await alice.use("game preview", pack=sheet("ROUND\nLETTERS\nNUMBERS\nCONUNDRUM"), variant="hyper")
    await alice.use("game preview", pack=sheet("QUESTION,ANSWER\n" + f"{'WHY ' * 100}?,BECAUSE\n" * 60))
    await alice.use("game start", pack=sheet(GOOD))
    await alice.use("game start", pack=sheet(GOOD.replace("BASTARD", "MUSTARD")))


def _workbooks():
    doubtful = _workbook(
        ("QUESTION", "ANSWER"),
        ("WHEN WAS IT?", datetime.date(2003, 2, 1)),
        ("WHAT IS HIDDEN?", "THIS"),
        ("WHAT IS STRUCK OUT?", "THAT"),
        ("WHAT IS UNSAVED?", "=1+1"),
    )
    doubtful.active.row_dimensions[3].hidden = True
    doubtful.active["A2"].hyperlink = "https://example.org/"
    for cell in doubtful.active[4]:
        cell.font = openpyxl.styles.Font(strike=True)
    yield _saved(doubtful)
    doubtful.active.delete_rows(5)
    yield _saved(doubtful)
    for rows in ((("ROUND", "TILES"), ("LETTERS", "GNIRTAELC")), (("QUESTION", "ANSWER"), ("WHO IS IT?", "ME"))):
        two = _workbook(("ROUND", "TILES"), ("LETTERS", "STPBUAERS"))
        second = two.create_sheet("SECOND")
        for row in rows:
            second.append(row)
        yield _saved(two)
    name, content = _saved(_workbook(("ROUND",), ("LETTERS",)))
    with zipfile.ZipFile(padded := io.BytesIO(content), "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", " " * 6_000_000)
    yield name, padded.getvalue()


def _workbook(*rows):
    book = openpyxl.Workbook()
    book.active.title = "FIRST"
    for row in rows:
        book.active.append(row)
    return book


def _saved(book):
    book.save(file := io.BytesIO())
    return "BOOK.XLSX", file.getvalue()

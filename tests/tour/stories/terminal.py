"""The `countdown` command, where it needs no token."""

from tests.tour.guide import sheet
from tests.tour.stories.packs import BAD_ROWS, GOOD

PUZZLE = "100 8 1 8 2 10 719"
SOURCES = {
    "LIST.TXT": "ALPHA\nBRAVO\nCHARLIE\nWELL-KNOWN\nTWO WORDS\nB4\nA\n" + "Z" * 50,
    "MEANINGS.CSV": "WORD,DEFINITION\nALPHA,THE FIRST\nBRAVO,WELL DONE\nCHARLIE,A FOOL",
    "PAGE.HTML": "<HTML><BODY><UL><LI>ALPHA</LI><LI>BRAVO</LI></UL></BODY></HTML>",
    "NUMBERS.TXT": "123\n456",
    "PROSE.TXT": "ALPHA WENT TO SEE BRAVO, WHO WAS OUT. SO CHARLIE CAME INSTEAD, AND THEY ALL HAD TEA.",
    "STEMS.DIC": "3\nALPHA/S\nBRAVO/S\nCHARLIE/S",
    "RULES.AFF": "SET UTF-8\nSFX S Y 1\nSFX S 0 S .",
}


async def terminal(tour):
    for name, content in (sheet(GOOD, "GOOD.CSV"), sheet(BAD_ROWS[0], "BAD.CSV")):
        (tour.folder / name).write_bytes(content)
    for name, text in SOURCES.items():
        (tour.folder / name).write_text(text)
    for command in (
        "--help",
        "letters STPBUAERS",
        "letters QTZ --all --variant omelette",
        "letters A",
        f"numbers {PUZZLE}",
        "numbers 2 3 4 20 --all",
        "numbers 2 3 4 20 --every-order",
        "numbers 100 8 1 8 2 10 --targets",
        "check STPBUAERS PASTURE",
        "check STPBUAERS JAZZ",
        "define ABSTRUSE",
        "pack check GOOD.CSV",
        "pack check BAD.CSV",
        "pack template TEMPLATE.XLSX",
        *(f"words import {name} --out WORDS.GZ" for name in (*SOURCES, "MISSING.TXT")),
        "words import LIST.TXT --out LIST.TXT",
        "words import LIST.TXT --out WORDS.GZ --min-length 99",
    ):
        await tour.terminal(*command.split())
    await tour.terminal("play", "--format", "LNC", "--seed", "1", stdin="ZZZQ\n999\n\n")

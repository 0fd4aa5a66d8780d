"""The solver commands, and all that they refuse."""

RACK, PUZZLE = "STPBUAERS", "100 8 1 8 2 10 719"
BAD_RACKS = ("A", "!!", "ABC???", "A" * 13, "A" * 500, "A" * 2000, "ABC123", "АБВГД")
BAD_WORDS = ("TWO WORDS", "WELL-KNOWN", "B4", "...", "Z" * 45, "Z" * 500)
WORDS = (
    *("ABSTRUSE", "PASTURES", "RAN", "COLOR", "LONDON", "BBC", "RECIEVE", "ZZZQ", "ARSE", "QAT", "ETAERIO", "A"),
    *(
        "AALII",
        "ORGANIZE",
        "INFORMATIONS",
        "CANT",
        "ANTIDISESTABLISHMENTARIANISM",
        "BEAUTIFULLER",
        "ICECREAM",
        "QUICKLY",
    ),
    *("DONT", "OCLOCK", "XRAY", "TSHIRT"),
)
BAD_PUZZLES = (
    *("7", "1 2 3 4 5 6 7 8 9 100", "5000 2 3 100", "1 2 3 99999", "1 2 -3 100", "1 2.5 3 100", "1 2 $ 100"),
    *(
        "1 2 THREEISH 100",
        "1 2 3 = 100 = 200",
        "25 50 75 100 3 6",
        "1 " * 300,
        ",",
        "1 2 3X4 100",
        "1 2 3 TARGET 100 TARGET 200",
        "1 2 3 ^ 100",
    ),
)
WORKING = (
    *("(100-10)X8-1", "(100-10)X8", "(100-10)X8-8", "100", "719", "100-10X8-1", "100-10X8-1=719", "100+8 X 8"),
    *("100X7+19", "100X8X8X8", "100/8", "1-100", "8-8", "100/(8-8)", "8^2", "8²", "2.5X8", "½X100", "SQRT 100", "8!"),
    *("(100-10X8", "100-10)X8", "100+", "X8", "-8+100", "100X-8", "100 8", "(100 8)", "100++8", "100+()", "8%2"),
    *("100-10=80, 80X8=640", "100-10=90, 90X8=720, 720-1=718", "100-10=90X8=720-1=719", "90X8-1", "HELLO", "?"),
    *("100 PLUS BANANA", "100 BANANA 8", "DOUBLE 100", "ADD THEM", "100 MINUS 10 TIMES 8 MINUS 1", "100-10=90=91+1"),
    *("1+" * 200 + "1", "1+" * 700 + "1", "(" * 40 + "1" + ")" * 40, "9" * 40 + "+1", "100-10=90, 90X8, 90+1"),
    *(
        "100//8",
        "√100",
        "1E2+8",
        "100X(8)(2)",
        "100X(8 2)+1",
        "0+100",
        "100+8=108, 108+108",
        "100+8+8+8",
        "10X8=80, 5!",
    ),
    *("100+8 I GET 500", "100 TAKE AWAY THE REST", "100+8=108\n108X2=216\n5"),
)
VARIANT_CHECKS = (
    ("goatdown", "STPBUAER", "PASTURED"),
    ("goatdown", "STPBUAER", "PASTURING"),
    ("goatdown", "STPBUAER", "STZZ"),
    ("goatdown", RACK, "PASTURE"),
    ("goatdown", "STPBUA??", "PAST"),
    ("touchdown", RACK, "PASTURED"),
    ("touchdown", RACK, "JAZZ"),
    ("touchdown", RACK, "SUPERSTARDOM"),
    ("touchdown", "STPBUAER?", "PAST"),
    ("lockdown", RACK, "BAT"),
    ("lockdown", "STPBUAERX", "PAST"),
    ("lockdown", PUZZLE, "8X8"),
    ("omelette", "QTZ", "QUARTZ"),
    ("omelette", "QTZ", "QUARTZITE"),
    ("omelette", "QTZ", "QUIT"),
    ("omelette", RACK, "PAST"),
    ("omelette", PUZZLE, "100"),
    ("hyper", "CONVERSATION", "CONVERSATION"),
    ("nasty", "12 37 62 87 1 2 149", "62+87"),
)


async def letters(tour):
    alice, bob = tour.people("ALICE BOB")
    await tour.start()
    await alice.use("letters", rack=RACK)
    await bob.press("words:*")
    await bob.press_if_there("words:*:1")
    for rack in (
        "GNIRTAELC",
        "ETAERIOXX",
        "QQQQ",
        "STPB??",
        "AALIIXXX",
        "QZ",
        "QATQ",
        "ZZZQX",
        "OU",
        "ARSE",
        *BAD_RACKS,
    ):
        await alice.use("letters", rack=rack, private=True)
    await alice.use("letters", rack="STARLINE??")
    await alice.press("words:*")
    await alice.press("words:*:1")
    for variant, rack in (("goatdown", RACK[:8]), ("touchdown", RACK), ("lockdown", RACK), ("omelette", "QTZ")):
        await alice.use("letters", rack=rack, variant=variant)
    await alice.press("words:*")
    await alice.use("letters", rack="QQQXX", variant="omelette")
    for rack in (RACK, "QQQQ"):
        await alice.use("letters", rack=rack, spoiler=True)
        await _take_every_hint(bob)

    panel = await alice.use("letters")
    await bob.press("panel:*:random")
    await alice.fill_in("panel:*:enter", "123")
    await alice.fill_in("panel:*:enter", RACK)
    for control in ("random", "reset", "close"):
        await alice.press(f"panel:*:{control}", on=panel)

    for word in (*WORDS, *BAD_WORDS):
        await alice.use("define", word=word)
    for word in ("ABSTRUSE", "PAST", "STPB", "JAZZ", "PAPA", "ARSE", "ABSTRUSEST", *BAD_WORDS[:3]):
        await alice.use("check", puzzle=RACK, answer=word)
    for rack, word in (("COLORXYZ", "COLOR"), ("LONDONXX", "LONDON"), ("GNIRTAELC", "CLEARING"), ("AB?", "JAZZ")):
        await alice.use("check", puzzle=rack, answer=word)
    await alice.use("check", puzzle="ETAERIOXX", answer="ETAERIO")
    await alice.use("check", puzzle="EVILPARTY", answer="PRIVATELY")
    await alice.use("check", puzzle="ETAERIOXX", answer="EXTRA")
    for variant, puzzle, answer in VARIANT_CHECKS:
        await alice.use("check", puzzle=puzzle, answer=answer, variant=variant)


async def numbers(tour):
    alice, bob = tour.people("ALICE BOB")
    await tour.start()
    await alice.use("numbers", tiles=PUZZLE)
    await bob.press("methods:*")
    await bob.press_if_there("methods:*:1")
    await bob.press("targets:*")
    await alice.use("numbers", tiles=PUZZLE, style="running-total")
    await alice.press("methods:*")
    await alice.press("targets:*")
    for tiles in ("1 1 2 2 3 3 999", "25 50 75 100 3 6 952", "2 4 7", "100 5 100", "1 2 3 4 5 6 7 500"):
        await alice.use("numbers", tiles=tiles, private=True)
        await alice.press_if_there("methods:*")
    for tiles in ("2 5 6 8 9 100 500", "1 1 2 2 3 3 999", "1 2 3 4 10 120"):
        await alice.use("numbers", tiles=tiles)
        await alice.press("targets:*")
    for tiles in (PUZZLE, "1 1 2 2 3 3 999", "100 5 100", "25 50 75 100 3 6 952", "100 5 3 503"):
        await alice.use("numbers", tiles=tiles, spoiler=True)
        await _take_every_hint(bob)
    await alice.use("numbers")
    await alice.fill_in("own:*", "NONSENSE")
    await alice.fill_in("own:*", PUZZLE)
    await alice.use("numbers", large=4, target=500, spoiler=False)
    await alice.use("numbers", tiles="25 50 75 100 3 6", target=0)
    await alice.use("numbers", tiles=PUZZLE, large=1)
    await alice.use("numbers", tiles="1 2 3 = 100", target=200)
    for tiles in BAD_PUZZLES:
        await alice.use("numbers", tiles=tiles)
    for working in WORKING:
        await alice.use("check", puzzle=PUZZLE, answer=working)


async def _take_every_hint(person):
    await person.press_if_there("solution:*")
    for hints in "123":
        await person.press_if_there(f"hints:*:[01]:{hints}")

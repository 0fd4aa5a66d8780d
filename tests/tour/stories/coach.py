"""The coach."""

from tests.tour.guide import pack

MISSED = (
    {"round": "LETTERS", "tiles": "STPBUAERS"},
    {"round": "LETTERS", "tiles": "SNIATERQQ"},
    {"round": "NUMBERS", "tiles": "25 7 4 1", "target": 699},
    {"round": "NUMBERS", "tiles": "100 75 25", "target": 103},
    {"round": "CONUNDRUM", "tiles": "EVILPARTY", "answer": "PRIVATELY"},
)


async def coach(tour):
    alice, bob = tour.people("ALICE BOB")
    await tour.start()
    await bob.use("train", level="casual")
    await bob.use("letters", rack=bob.round().puzzle)
    await bob.answer("ZZZQ")
    await bob.use("train", level="expert")
    await bob.play()
    await bob.press("train")

    await bob.use("game start", pack=pack(*MISSED), seconds=5)
    for number in range(1, len(MISSED) + 1):
        await bob.press_if_there(f"next:*:{number - 1}*")
        await tour.until(f"answer:*:{number}", stride=4)
        await alice.play("wrong")
        await tour.until(f"mine:*:{number}", stride=4)
        await alice.press(f"mine:*:{number}")
    await alice.use("train")
    for how in ("wrong", "best", "worse", "best", None, "best", "worse", "best", None, "best"):
        if alice.round().kind == "numbers":
            await alice.press("pad:*")
        await (alice.play(how) if how else alice.press("pass:*"))
        await alice.press("train")
    await tour.restart(later=560)
    await tour.wait(60)
    await alice.answer("LATE")
    await alice.use("train")
    await alice.play()
    await bob.press("pass:*", stale=True)
    await alice.use("privacy export")

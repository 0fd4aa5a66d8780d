"""Practice and the daily."""


async def practice(tour):
    alice, bob = tour.people("ALICE BOB")
    await tour.start(COUNTDOWN_CHAT_ANSWERS="on")
    await alice.use("practice stop")
    await alice.use("practice start", kind="letters", large=2)
    await alice.use("practice start", kind="numbers", level="keen")
    await alice.use("practice start", kind="numbers", variant="omelette")
    for kind in ("letters", "numbers", "conundrum"):
        tour.move_to(kind.upper())
        await alice.use("practice start", kind=kind, **({"large": 1} if kind == "numbers" else {}))
        board = tour.message("answer:*")
        await bob.use("numbers" if kind == "numbers" else "letters", **{_puzzle_option(kind): tour.round().puzzle})
        for _ in range(4):
            await bob.press_if_there("assist:*:hint")
        await bob.press_if_there("assist:*:shuffle")
        await bob.answer("ZZZQ")
        await bob.play("wrong")
        await bob.play("worse")
        await bob.say(tour.round().worse)
        await bob.say("HELLO EVERYONE")
        late, best = await bob.open("answer:*"), tour.round().best
        await alice.play()
        await bob.submit(late, best)
        await bob.press("assist:*:reveal", on=board, stale=True)
        await tour.until("answer:*")
        await bob.say(tour.round().best)
        await tour.until("answer:*")
        if kind == "numbers":
            await bob.press("pad:*")
            await bob.tap("0+1")
        await bob.press("assist:*:reveal")
        await tour.until("answer:*")
    for command in ("game start", "practice start", "game pause", "game scores", "game board", "practice stop"):
        await bob.use(command)
    await alice.use("game pause")
    await alice.use("practice stop")
    await alice.use("leaderboard", ranking="practice")
    await alice.use("practice start", variant="omelette")
    for _ in range(3):
        await bob.press("assist:*:hint")
    await bob.play("worse")
    await bob.press("assist:*:reveal")
    await tour.restart(later=400)
    await bob.use("game start")
    await bob.use("practice stop")
    await bob.use("stats")


def _puzzle_option(kind):
    return "tiles" if kind == "numbers" else "rack"


async def daily(tour):
    alice, bob, carol, mod = *tour.people("ALICE BOB CAROL"), tour.moderator()
    await tour.start()
    await mod.use("settings daily", channel=tour.hall)
    await alice.use("daily")
    rack = alice.round().puzzle
    await alice.use("letters", rack=rack)
    await alice.use("daily")
    await alice.use("game board")
    await _play_the_daily(alice, "best")
    await alice.press("share:*")
    await alice.use("daily")
    await alice.use("letters", rack=rack)
    await bob.use("letters", rack=rack)
    await bob.press("daily")
    await bob.play("wrong")
    await tour.wait(66)
    await bob.answer("LATE")
    await bob.press("next:*")
    await bob.press("pad:*")
    await bob.tap("0+1")
    await bob.press("pass:*")
    await bob.press("pass:*:1", stale=True)
    await bob.use("daily")
    await bob.press_if_there("next:*:2*")
    await bob.press("pass:*")
    await carol.use("daily")
    await tour.restart(later=120)
    await carol.use("daily")

    tour.move_to("ELSEWHERE", guild_id=None)
    await carol.use("daily")
    await alice.use("daily")
    await bob.use("privacy delete")
    await bob.press("erase:1")
    await bob.use("daily")

    tour.here = tour.hall
    await tour.restart(at="2027-01-07 08:59:55")
    await tour.wait(24)
    await carol.use("daily")
    await alice.press("next:*", stale=True)
    await mod.use("settings timezone", zone="TOKYO")
    await alice.press("daily")
    await _play_the_daily(alice, "worse")
    await alice.use("stats")
    await tour.restart(at="2027-01-10 00:00:00")
    await tour.wait(12)


async def _play_the_daily(person, how):
    for number in (1, 2, 3):
        await person.play(how)
        await person.press_if_there(f"lock:*:{number}")
        await person.press_if_there(f"next:*:{number}*")

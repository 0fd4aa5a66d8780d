"""Duels: live, against the computer, and in the players' own time."""

from tests.tour.guide import pack


async def duel(tour):
    alice, bob, carol, mod = *tour.people("ALICE BOB CAROL"), tour.moderator()
    await tour.start()
    rounds = pack({"round": "LETTERS"})
    for options in (
        {"opponent": alice},
        {"opponent": tour.discord.me},
        {"opponent": bob, "teams": 2},
        {"opponent": bob, "pack": rounds},
        {"format": "LNC", "pack": rounds},
        {"pace": "later"},
        {"pace": "later", "opponent": bob, "picks": "players"},
        {"title": "ARSE"},
        {"title": "T" * 61},
    ):
        await alice.use("game start", **options)
    await alice.use("game start", opponent=bob)
    await carol.use("game start")
    await alice.answer("EARLY")
    await carol.press("duel:*:1")
    await bob.press("duel:*:0")
    await bob.press("duel:*:1", stale=True)
    await alice.use("game start", opponent=bob)
    await alice.press("duel:*:0")
    await carol.use("game start", opponent=bob)
    await tour.wait(126)

    await bob.use("game start", opponent=alice, format="LNC", picks="auto", title="GRUDGE MATCH")
    await alice.press("duel:*:1")
    await tour.until("answer:*:1")
    await carol.play()
    await carol.use("game start")
    await carol.use("game pause")
    await alice.use("game host", member=carol)
    await alice.use("game pause")
    await carol.press("agree:*")
    await alice.press("agree:*")
    await bob.press("agree:*")
    await bob.press("agree:*", stale=True)
    await carol.use("game start")
    await alice.use("game resume")
    await alice.use("game extend", seconds=10)
    await bob.use("game extend", seconds=10)
    wrong = tour.round().wrong
    await alice.play()
    await alice.press("lock:*")
    await alice.play("worse")
    await bob.answer(wrong)
    await bob.press("lock:*")
    await tour.until("mine:*:1")
    await bob.press("challenge:*")
    await bob.use("game rule", word=wrong, allow=True, remember=True)
    await bob.use("game rule", word=wrong, allow=True)
    await alice.press("agree:*")
    await alice.use("game undo")
    await bob.press("agree:*")
    await bob.use("game adjust", points=1, reason="SYMPATHY", player=bob)
    await alice.use("game skip")
    await bob.press("agree:*")
    await tour.until("answer:*:2")
    await bob.press("pad:*")
    await bob.press("lock:*", stale=True)
    await bob.press_unknown(tour.must_offer("pad:*")[1].replace("pad", "lock"), on=tour.message("key:*", bob.user))
    await bob.play("worse")
    await bob.press("lock:*")
    await bob.tap("0")
    await alice.play()
    await tour.until("answer:*:3")
    await bob.play("wrong")
    await alice.play()
    await tour.until("mine:*:3")
    await bob.press("mine:*:2")
    await carol.press("rematch:*")
    await bob.press("rematch:*")
    await alice.press("duel:*:1")
    await alice.use("game stop")
    await alice.use("versus", player=bob)
    await bob.use("versus", player=alice)
    await alice.use("versus", player=carol)
    await alice.use("versus", player=alice)
    await alice.use("history")
    await bob.use("privacy delete")
    await bob.press("erase:1")
    await alice.press("rematch:*")

    tour.move_to("OFFICIAL")
    await mod.use("game start", opponent=alice, format="LL", picks="auto", seconds=5, variant="omelette")
    await alice.press("duel:*:1")
    wrong = tour.round().wrong
    await mod.fill_in("answer:*", wrong)
    await tour.until("mine:*:1")
    await mod.use("game rule", word=wrong, allow=True, remember=True)
    await mod.use("game stop")


async def computer(tour):
    alice, bob = tour.people("ALICE BOB")
    await tour.start()
    for level in ("beginner", "champion"):
        tour.move_to(level.upper())
        await alice.use("game start", computer=level, format="LNC", seconds=20)
        await bob.use("game start")
        for number in (1, 2, 3):
            await tour.until(f"answer:*:{number}", stride=5)
            await alice.play("best" if level == "beginner" else "worse")
            await alice.press_if_there(f"lock:*:{number}")
            await tour.until(f"mine:*:{number}")
            await alice.press_if_there(f"next:*:{number}*")
        await alice.use("game recap")
    tour.move_to("THREE")
    await alice.use("game start", computer="expert", opponent=bob, format="L", picks="auto", seconds=5)
    await bob.press_if_there("duel:*:1")
    await tour.wait(12)
    tour.move_to("DM", dm=True)
    await alice.use("game start", format="L", picks="auto")
    await alice.use("letters", rack=tour.round().puzzle)
    await alice.play()
    await alice.press("lock:*")
    await tour.until("rematch:*")
    await alice.use("stats")
    tour.here = tour.hall
    await alice.use("history")


async def later_duel(tour):
    alice, bob, carol, dave = tour.people("ALICE BOB CAROL DAVE")
    crowd = [tour.person(f"RIVAL {letter}") for letter in "ABCDEFGHIJK"]
    await tour.start()
    challenge = await alice.use("game start", opponent=bob, pace="later", format="LNC", title="BY POST")
    await alice.use("game start", opponent=bob, pace="later")
    await carol.press("turn:*")
    await bob.use("history")
    await alice.press("turn:*")
    await alice.use("letters", rack=alice.round().puzzle)
    await alice.press("off:*", on=challenge)
    await _take_a_turn(alice, "best")
    await alice.press("turn:*", on=challenge)
    await bob.press("turn:*", on=challenge)
    await bob.press("off:*", on=challenge, stale=True)
    await alice.press("off:*", on=challenge, stale=True)
    await _take_a_turn(bob, "worse")
    await alice.press("turn:*", on=challenge)
    await bob.use("game recap")

    tour.move_to("OFF")
    for person in (dave, carol):
        challenge = await carol.use("game start", opponent=dave, pace="later", variant="lockdown")
        await person.press("off:*")
    await dave.press("turn:*", on=challenge, stale=True)

    tour.move_to("ONE SIDED")
    await alice.use("game start", opponent=carol, pace="later", format="L")
    await alice.press("turn:*")
    await _take_a_turn(alice, "best")
    await bob.use("game start", opponent=dave, pace="later", format="L")
    await dave.press("turn:*")
    await bob.press("off:*")
    await _take_a_turn(dave, "best")
    await alice.use("game start", opponent=dave, pace="later", format="L")
    await tour.restart(later=21 * 3600 - 30)
    await tour.wait(60)
    await tour.restart(later=3 * 3600 - 90)
    await tour.wait(120)
    await bob.use("history")

    tour.move_to("MANY")
    for rival in crowd:
        await dave.use("game start", opponent=rival, pace="later", format="L")
    await dave.use("history")


async def _take_a_turn(person, how):
    for number in (1, 2, 3):
        if person.sees(f"answer:*:{number}"):
            await person.play(how)
            await person.press_if_there(f"lock:*:{number}")
            await person.press_if_there(f"next:*:{number}*")

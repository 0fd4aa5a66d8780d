"""Somebody to play: a league, and an open challenge."""

DAY = 86400


async def league(tour):
    members, mod, outsider = tour.people("ANN BEN CAT DAN EVE FAY GUS HAL IDA"), tour.moderator(), tour.person("LATE")
    ann, ben, cat, dan, *_ = members
    await tour.start()
    await mod.use("settings games", format="L")
    await ann.use("league")
    await mod.use("league")
    await mod.press("found")
    await mod.press("begin:*")
    for member in members:
        await member.press("enter:*")
    await ann.press("leave:*")
    await ann.press("enter:*")
    await mod.press("begin:*")
    await outsider.use("league")
    await outsider.press("division:*:2")

    for member, how in ((ann, "best"), (cat, "worse"), (dan, "best")):
        await member.use("league")
        await member.press("fixture:*")
        await member.play(how)
        await member.press("lock:*")
        await member.use("league")
    await ann.use("league")
    await ann.press("turn:*")
    await ann.use("history")
    await ben.use("league")
    await ben.press("leave:*")
    await tour.restart(later=6 * DAY)
    await tour.wait(20)
    for wait in (DAY + 3600, DAY, 7 * DAY, DAY + 3600):  # each week is extended once
        await tour.restart(later=wait)
        await tour.wait(20)
    for member in members:
        await member.use("league")
    await ann.press("fixtures:*")
    await cat.use("privacy export")
    await cat.use("privacy delete")
    await cat.press("erase:1")
    await mod.manage("league")
    await mod.press("mend:*:shorten")
    for wait in (7 * DAY + 3600, DAY + 3600):
        await tour.restart(later=wait)
        await tour.wait(20)
    await ann.use("league")
    await mod.use("league")
    await mod.press("found")
    await mod.press("division:*")


async def open_challenge(tour):
    alice, bob, carol = tour.people("ALICE BOB CAROL")
    await tour.start()
    await alice.use("countdown")
    await alice.press("menu:duel")
    await alice.pick("terms:0:nine")
    await alice.pick("terms:0:nine:nasty")
    await alice.press("terms:1:*")
    await alice.press("anyone:*")
    await bob.press("off:*")
    await alice.press("off:*")
    challenge = await alice.use("game start", pace="later", format="L")
    await alice.use("game start", pace="later")
    await bob.press("menu:duel")
    for person, how in ((alice, "best"), (bob, "worse")):
        await person.press("turn:*", on=challenge)
        await person.play(how)
        await person.press("lock:*")
    await carol.press("turn:*", on=challenge)
    await carol.use("letters", rack="STPBUAERS", spoiler=True)
    for word in ("PASTRUES", "PASTURE", "ABSTRUSE"):
        await carol.fill_in("attempt:*", word)

    await alice.use("game start", format="LL", picks="auto", seconds=5)
    for number in (1, 2):
        await tour.until(f"answer:*:{number}")
        for person in (alice, bob):
            await person.play()
        for person in (alice, bob):
            await person.press_if_there(f"lock:*:{number}")
    await tour.wait(30)

"""A crowd, and what is kept of it: leaderboards, stats, histories and personal data."""

from string import ascii_uppercase


async def crowd(tour):
    players = [tour.person(f"PLAYER {letter}") for letter in ascii_uppercase] + tour.people("SAM SAM")
    first, last, mod = players[0], players[-1], tour.moderator()
    await tour.start()
    for ranking in ("points", "rating", "practice"):
        await mod.use("leaderboard", ranking=ranking)
    for command in ("stats", "history", "privacy export"):
        await first.use(command)
    await mod.use("quiz start", format="LNC", seconds=15)
    for player in players[:3]:
        await player.press("team:*")
    for number in (1, 2, 3):
        await mod.press("next:*")
        await tour.until(f"answer:*:{number}")
        round_ = tour.round()
        answers = [round_.worse, round_.wrong[:-1] or "0", round_.wrong]
        await first.answer(round_.best)
        for place, player in enumerate(players[1:] if number == 1 else players[1:7]):
            await player.answer(round_.wrong[: 3 + place] if number == 1 and place < 7 else answers[place % 3])
        await tour.until(f"mine:*:{number}", stride=4)
        await last.press(f"everyone:*:{number}:*")
        await last.press_if_there(f"everyone:*:{number}:1")
    for player in players[1:10]:
        await player.press("challenge:*:1")
    await mod.use("game disputes")
    await mod.press_if_there("queue:*")
    await last.use("game scores")
    await last.press("everyone:*:0:*")
    await last.use("game recap")

    await last.use("leaderboard")
    await last.press("league:*")
    await first.use("leaderboard", period="week", ranking="rating")
    await mod.use("leaderboard", period="month")
    await first.use("stats")
    await first.use("stats", player=mod)
    await first.use("history", player=mod)
    await first.use("privacy export")
    await first.use("privacy delete")
    await first.press("erase:0")
    await first.use("privacy delete")
    await first.press("erase:1")
    await last.use("game recap")
    await last.use("manage")
    await mod.manage("members")
    await mod.fill_in("fill:find*", name="A")
    await mod.press("manage:members*")
    for player, answer in ((first, "remove:*"), (last, "keep"), (last, "remove:*")):
        await mod.choose(player, "whom")
        await mod.press("removal:*")
        await mod.press(answer)
    await mod.press("remove:*", stale=True)
    await mod.press("clearing")
    await mod.press("reset")

    tour.move_to("BIG TOURNAMENT")
    await mod.use("tournament start", games=1, format="L", seconds=5)
    for player in players:
        await player.press("team:*")
    await mod.press("next:*")
    await tour.until("answer:*")
    for player in players[:3]:
        await player.play()
    await first.use("privacy delete")
    await first.press("erase:1")
    await first.play()
    await tour.until("mine:*")
    await last.press_if_there("everyone:*")
    await mod.use("game stop")


async def history(tour):
    alice, bob, carol = tour.people("ALICE BOB CAROL")
    await tour.start()
    tour.move_to("STAFF", staff_only=True)
    await alice.use("game start", format="LNLNLNLNLNLC", picks="auto", seconds=5, computer="amateur")
    for number in range(1, 13):
        await tour.until(f"answer:*:{number}")
        await alice.play()
        await alice.press_if_there(f"lock:*:{number}")
        await tour.until(f"mine:*:{number}")
        await alice.press_if_there(f"next:*:{number}*")
    await alice.use("game recap")
    await alice.press_if_there("rounds:*")
    tour.here = tour.hall
    await carol.use("history", player=alice)
    await carol.press("recap:*")
    for number in range(11):
        await alice.use("game start", format="N", picks="auto", seconds=5)
        await alice.play("best" if number % 2 else "wrong")
        await bob.play("worse")
        await tour.until("rematch:*", stride=10)
        tour.move_to(f"ROOM {number}")
    await alice.use("history")
    await alice.press("history:*")
    await bob.use("history", player=alice)
    await bob.press("recap:*")
    await alice.use("versus", player=bob)
    await alice.use("stats")

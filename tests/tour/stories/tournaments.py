"""Tournaments: byes, comings and goings, and a final."""


async def tournament(tour):
    players = alice, bob, carol, dave, erin, fred, gina = tour.people("ALICE BOB CAROL DAVE ERIN FRED GINA")
    hal, mod = tour.person("HAL"), tour.moderator()
    await tour.start()
    await alice.use("tournament table")
    await alice.use("tournament leave")
    await alice.use("tournament start", games=3, format="LC", seconds=10)
    await alice.press("team:*")
    await alice.press("next:*")
    await hal.use("game start")
    await hal.answer("EARLY")
    for person in (bob, carol, dave, erin, erin, hal):
        await person.press("team:*")
    await hal.use("tournament leave")
    await hal.use("tournament leave")
    await hal.use("tournament table")
    await tour.wait(6)

    await alice.press("next:*")
    await tour.until("match:*")
    for person in (alice, bob, carol, dave, erin, fred):
        await person.press("match:*")
    await tour.until("answer:*:1")
    await fred.play()
    await fred.press("team:*")
    await gina.press("team:*")
    await gina.play()
    await _play(tour, 1, {alice: "best", bob: "best", carol: "worse", dave: "wrong", erin: "best"})
    for person in players[:6]:
        await person.press("mine:*:1")
    await alice.use("game adjust", points=1, reason="FLAIR", player=bob)
    await alice.use("game scores")
    await _play(tour, 2, {bob: "best", alice: "best", carol: "wrong"})
    await mod.use("game adjust", points=1, reason="FLAIR", player=fred)
    await mod.use("game adjust", points=1, reason="FLAIR", player=carol)
    await dave.use("tournament leave")
    await alice.use("tournament table")
    await dave.press("match:*")

    await _next_game(tour, alice, 2)
    await dave.play()
    await _play(tour, 3, dict.fromkeys((alice, bob, carol, erin, fred), "best"))
    await erin.use("tournament leave")
    await erin.press("team:*")
    await _play(tour, 4, {})
    await _next_game(tour, alice, 4)
    await hal.press("team:*", stale=True)
    await hal.play()
    await _play(tour, 5, {alice: "best", bob: "best", carol: "worse", fred: "worse"})
    await _play(tour, 6, {alice: "best"})
    await _next_game(tour, alice, 6)
    for person in (alice, gina):
        await person.press("match:*")
    await _play(tour, 7, dict.fromkeys(players, "best"))
    await _play(tour, 8, {})
    await _play(tour, 9, dict.fromkeys((bob, alice, carol), "best"))
    await tour.until("recap:*")
    await carol.press("recap:*")
    await carol.press_if_there("rounds:*")
    await alice.use("game export")
    await bob.use("tournament table")
    await alice.use("versus", player=bob)
    await alice.use("history")

    tour.move_to("SMALL")
    await alice.use("tournament start", format="L", variant="goatdown", seconds=5)
    for person in (alice, bob, carol):
        await person.press("team:*")
    await _next_game(tour, alice, 0)
    await _play(tour, 1, {alice: "best", bob: "best", carol: "best"})
    await alice.use("game adjust", points=1, reason="FLAIR", player=bob)
    await alice.press("agree:*")
    for done in (1, 2):
        await _next_game(tour, alice, done)
        await _play(tour, done + 1, {alice: "best", bob: "best"})
    await tour.until("recap:*")
    await alice.press_if_there("rematch:*")
    await mod.use("game stop")

    tour.move_to("DWINDLING")
    await mod.use("tournament start", games=5, format="L", seconds=5)
    for person in players[:5]:
        await person.press("team:*")
    for done in (0, 1, 2):
        await _next_game(tour, mod, done)
        await _play(tour, done + 1, {alice: "best", bob: "worse", carol: "worse"})
    for person in (bob, carol):
        await person.use("tournament leave")
    await mod.press("next:*:3*")

    tour.move_to("DESERTED")
    await mod.use("tournament start", format="L", seconds=5)
    for person in players[:3]:
        await person.press("team:*")
    await _next_game(tour, mod, 0)
    await _play(tour, 1, {alice: "best", bob: "worse"})
    for person in (bob, carol):
        await person.use("tournament leave")
    await mod.press_if_there("next:*:1*")

    tour.move_to("ALL BYES")
    await mod.use("tournament start", games=5, format="L", seconds=5)
    for person in players[:3]:
        await person.press("team:*")
    for done in (0, 1, 2):
        await _next_game(tour, mod, done)
        await _play(tour, done + 1, {alice: "best", bob: "worse"} | ({carol: "worse"} if done else {}))
    await mod.press_if_there("next:*:3*")


async def _next_game(tour, host, rounds_done):
    await tour.until(f"next:*:{rounds_done}*")
    await host.press(f"next:*:{rounds_done}*")
    await tour.until(f"answer:*:{rounds_done + 1}")


async def _play(tour, number, answers):
    await tour.until(f"answer:*:{number}", stride=4)
    for person, how in answers.items():
        if tour.offering(f"answer:*:{number}"):
            await person.play(how)
    await tour.until(f"mine:*:{number}", stride=4)

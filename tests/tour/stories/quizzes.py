"""Quiz nights: questions, teams, seasons and the calendar."""

from tests.tour.guide import night_at, pack

QUESTION = {"round": "QUESTION", "clue": "WHO PAINTED GUERNICA?", "answer": "PABLO PICASSO | RUIZ"}
CHOICE = {"round": "QUESTION", "clue": "WHICH IS A PRIME?", "answer": "B", "a": "51", "b": "53", "c": "55"}
NIGHT = pack(
    QUESTION | {"points": 5},
    CHOICE | {"points": "DOUBLE"},
    {"round": "BREAK", "clue": "HALF TIME", "seconds": 90},
    {"round": "CONUNDRUM", "tiles": "MOONSTARER", "answer": "ASTRONOMER", "clue": "WORKS NIGHTS", "points": "TREBLE"},
    {"round": "BREAK"},
    {"round": "LETTERS", "tiles": "ETAERIOXX", "points": "X4"},
    {"round": "NUMBERS", "tiles": "1 1 2 2 3 3", "target": 999},
    {"round": "LETTERS", "tiles": "QQQQ"},
    {"round": "QUESTION", "clue": "NAME A COLOUR", "answer": "1,2", "a": "DARK RED", "b": "DARK BLUE", "c": "A"},
)
BAD_TIMES = (
    *("NOW", "SOMETIME", "FRIDAY", "FRI 10.15", "8/2 8PM", "NEXT FRIDAY 8PM", "FRIDAY MIDNIGHT", "EVERY DAY 8PM"),
    *("EVERY OTHER FRIDAY 8PM", "2020-01-01 20:00", "2030-01-01 20:00", "2027-03-28 01:30", "2027-10-31 01:30"),
    *("1 JULY 8PM GMT", "MONDAY 8 JAN 8PM", "31 FEB 8PM", "FRIDAY 25:00", "FRIDAY 8PM 9PM 10PM", "FRIDAY 10 TO 8"),
    *("TONIGHT 3AM", "FRIDAY SATURDAY 8PM", "FRIDAY 8PM MARS", "FRIDAY MORNING 8PM", "WEDNESDAY 8"),
)


async def _offer_to_end(official, season):
    await official.manage("seasons", season)
    await official.press("ending:*")


async def _attach(official, quiz, rounds, **night):
    await official.manage("quizzes", quiz)
    await official.fill_in("fill:pack:*", file=rounds, **night)


async def _cancel(official, quiz):
    await official.manage("quizzes", quiz)
    await official.press("cancel:*")
    await official.press("cancel:*:1")


async def quiz(tour):
    alice, bob, carol, dave, erin = tour.people("ALICE BOB CAROL DAVE ERIN")
    mod = tour.moderator()
    await tour.start()
    for command in ("season table", "team list", "team leave"):
        await mod.use(command)
    await alice.use("season start", name="SPRING")
    await alice.use("manage")
    await mod.use("season start", name="S" * 61)
    await mod.use("season start", name="SPRING", best=6)
    await mod.use("season table")

    await mod.use("quiz start", title="THE BIG NIGHT", pack=NIGHT, teams=True, seconds=10)
    for name in ("\u200b", "N" * 33, "ARSE", "OWLS", "FOXES"):
        await alice.use("team create", name=name)
    await bob.use("team create", name="OWLS")
    await bob.use("team create", name="FOXES")
    await mod.use("team create", name="SPARE")
    await carol.type("team join", "name")
    await carol.use("team join", name="WOLVES")
    await carol.use("team join", name="FOXES")
    await carol.use("team join", name="OWLS")
    await carol.use("team leave")
    await mod.manage("teams", "OWLS")
    await mod.choose(tour.discord.me, "enrol:*")
    await mod.choose(dave, "enrol:*")
    await alice.use("team list")
    await erin.use("team list")
    await mod.manage("teams", "SPARE")
    await mod.press("disband:*")
    await mod.press("disband:*:1")
    await tour.until("team:*:2")
    await alice.press("team:*:0", stale=True)
    await alice.press("team:*:1")
    await carol.press("team:*:2")
    await mod.use("game adjust", points=1, reason="EARLY", team=1)
    await tour.wait(11)
    await mod.use("game board")
    await alice.answer("EARLY")
    await mod.use("game pause")
    await tour.wait(6)
    await mod.use("game resume")
    await mod.press("next:*")

    await tour.until("answer:*:1")
    await alice.fill_in("answer:*", "PABLO PICASSO")
    await bob.answer("PICASSO")
    await carol.answer("MONET")
    await dave.answer("X" * 101)
    await dave.answer("\u200b")
    await erin.answer("PABLO PIKASO")
    await alice.use("team join", name="FOXES")
    await tour.until("mine:*:1")
    for person in (alice, bob, carol):
        await person.press("mine:*")
    await carol.press("challenge:*")
    await mod.use("game disputes")
    await mod.press("settle:*:1")
    await mod.use("game rule", word="MONET", allow=False, remember=True)
    await mod.use("game rule", word="MONET", allow=False)
    await mod.use("game rule", word="VAN GOGH", allow=True)

    await mod.press("next:*:1*")
    await alice.press("choose:*:1")
    await bob.press("choose:*:0")
    await carol.answer("Z")
    await carol.fill_in("answer:*", "55")
    await tour.until("mine:*:2")
    await bob.press("mine:*")
    await bob.press("challenge:*")
    await mod.press("next:*:2*")
    await alice.answer("EARLY")
    await mod.use("game extend")
    await mod.press("next:*:2*")
    await alice.answer("ASTRONOMER")
    await tour.until("mine:*:3")
    await mod.press("next:*:3*")
    await mod.press("next:*:3*")
    await alice.answer("ETAERIO")
    await bob.answer("TREE")
    await _offer_to_end(mod, "SPRING")
    await tour.until("mine:*:4", stride=4)
    await alice.press("mine:*")
    for number, answer in ((5, "3X3X2X2"), (6, "QQ"), (7, "DARK")):
        await tour.until(f"mine:*:{number - 1}", stride=4)
        await bob.press("mine:*")
        await mod.press(f"next:*:{number - 1}*")
        await bob.answer(answer)
    await bob.answer("A")
    await tour.until("recap:*")
    await mod.use("game adjust", points=200, reason="RECOUNT", team=2)
    await bob.press("recap:*")
    await mod.use("game export")
    await bob.use("season table")
    await alice.use("privacy export")

    tour.move_to("SECOND")
    await mod.use("quiz start", pack=pack(QUESTION), seconds=5)
    await mod.press("next:*")
    await alice.answer("RUIZ")
    await bob.answer("MONET")
    await tour.until("recap:*")
    await bob.press_if_there("rematch:*")
    tour.here = tour.hall
    await mod.press("season:*")
    await mod.use("season start", name="SPRING")
    await mod.use("season start", name="SUMMER")
    await mod.press("season:*", stale=True)
    await _offer_to_end(mod, "SUMMER")
    await mod.press("season:*")
    await bob.type("season table", "name")
    await bob.use("season table", name="WINTER")
    await bob.use("season table", name="SPRING")

    await mod.use("season start", name="AUTUMN", best=1)
    await mod.use("season table")
    tour.move_to("CUT SHORT")
    await mod.use("quiz start", format="LLLL", seconds=5)
    await mod.press("next:*")
    await bob.play()
    await tour.until("mine:*")
    await mod.use("game stop")

    tour.move_to("SKIPPED")
    await mod.use("quiz start", format="LL", seconds=5)
    await mod.use("game host", member=erin)
    await erin.press("next:*")
    await bob.play()
    await erin.use("game skip")
    await tour.until("mine:*:1")
    await erin.press("next:*:1*")
    await bob.play()
    await tour.until("recap:*")

    tour.move_to("FRIENDLY")
    await erin.use("quiz start", pack=pack(QUESTION | {"notes": "A NOTE"}, {"round": "LETTERS"}), seconds=5)
    await erin.press("next:*")
    await bob.answer("RUIZ")
    await tour.until("mine:*")
    await erin.use("game stop")
    await bob.use("history")
    for number in range(19):
        await mod.use("team create", name=f"TEAM {number}")
    await bob.use("team list")


async def calendar(tour):
    quizzers, private = tour.role("QUIZZERS"), tour.role("PRIVATE", mentionable=False)
    alice, mod = tour.person("ALICE"), tour.moderator()
    await tour.start()
    await alice.use("quiz list")
    await alice.use("quiz schedule", when="FRIDAY 8PM")
    await mod.use("quiz schedule", when="FRIDAY 8PM", role=tour.everyone())
    await mod.use("quiz schedule", when="FRIDAY 8PM", role=private, title="TWIN")
    await mod.use("quiz schedule", when="TUESDAY 8PM", repeat="weekly", title="TUESDAYS")
    await tour.wait(12)
    announcement = tour.message("remind:*:1")
    await mod.use("settings timezone", zone="LONDON")
    for when in BAD_TIMES:
        await mod.use("quiz schedule", when=when)
    await mod.use("quiz schedule", when="FRIDAY 8PM")
    await mod.use("quiz schedule", when="SAT 3PM EST", repeat="fortnightly", title="TWIN", teams=True, role=quizzers)
    await mod.use("quiz schedule", when="EVERY SUNDAY 7.30PM", pack=pack(QUESTION), format="NINE", repeat="weekly")
    await mod.use("quiz schedule", when="EVERY MONDAY 8PM", title="MONDAYS")
    await alice.press("remind:*:1")
    await alice.press("remind:*:1")
    await alice.press_if_there("remind:*:0")
    await alice.use("quiz list")
    await alice.use("privacy export")
    await _cancel(mod, "TWIN")
    await mod.press("cancel:*:1", stale=True)
    await _attach(mod, "TUESDAYS", NIGHT)
    await mod.fill_in("fill:pack:*", file=pack(QUESTION), night=night_at("2027-01-12 20:00") + "+replacing")
    for day in range(1, 9):
        await mod.use("quiz schedule", when=f"{day} JUNE 9AM")
    await _cancel(mod, "TUESDAYS")
    await alice.press("remind:*:1", on=announcement, stale=True)
    tour.move_to("NO BOT", guild_id=None, commands_only=True)
    await mod.use("quiz schedule", when="FRIDAY 8PM")


async def scheduled_quiz(tour):
    quizzers = tour.role("QUIZZERS")
    alice, bob, mod = *tour.people("ALICE BOB"), tour.moderator()
    await tour.start()
    await mod.use("season start", name="SPRING")
    rounds = pack(QUESTION, {"round": "BREAK", "clue": "TEA"}, CHOICE)
    weekly = {"repeat": "weekly", "seconds": 5, "format": "LLL"}
    await mod.use("quiz schedule", when="TODAY 1PM", title="WEEKLY", role=quizzers, pack=rounds, **weekly)
    await alice.press("remind:*:1")
    await tour.restart(at="2027-01-06 12:49:50")
    await bob.use("practice start")
    await tour.until("team:*")
    await alice.press("team:*")
    await bob.press("remind:*:1", stale=True)
    await mod.use("quiz list")
    await _attach(mod, "WEEKLY", rounds, night=night_at("2027-01-06 13:00") + "+replacing")
    await mod.use("game extend", seconds=60)
    await tour.wait(6)
    await mod.press("next:*")
    await tour.until("answer:*:1")
    await alice.answer("PICASSO")
    await bob.answer("RUIZ")
    await _attach(mod, "WEEKLY", pack(*[CHOICE] * 12))
    await tour.until("answer:*:2", stride=30)
    await bob.press("choose:*:1")
    await tour.until("recap:*")
    await tour.wait(12)

    for day in (13, 20, 27):  # nobody comes
        await tour.restart(at=f"2027-01-{day} 12:59:50")
        await tour.wait(180)
    await mod.use("quiz list")
    await alice.press("wake:*")
    await mod.press("wake:*")
    await mod.press("wake:*", stale=True)
    await tour.restart(at="2027-02-03 14:00")  # it is missed
    await tour.wait(12)

    once, busy, official = (tour.channel(name) for name in ("ONCE", "BUSY", "OFFICIAL"))
    for tour.here, host in ((busy, bob), (official, mod)):
        await host.use("game start", seconds=600, picks="auto", format="NNNN")
        await host.use("game extend", seconds=600)
        await alice.play()
        await mod.use("quiz schedule", when="IN 2 MINUTES", title=f"AFTER {host.name}", seconds=5)
    tour.here = once
    await mod.use("quiz schedule", when="IN 2 MINUTES", title="ONE OFF", format="NN", seconds=600, teams=True)
    console = await mod.manage("quizzes", "ONE OFF")
    await tour.until("answer:*:1", stride=30)
    await alice.play()
    await mod.press("fill:pack:*", on=console)
    await tour.wait(945)
    await tour.restart(later=4000)
    await tour.wait(12)
    await mod.press("cancel:*", on=console)
    await mod.press_if_there("cancel:*:1", on=console)

    tour.move_to("HELD")
    await mod.use("quiz schedule", when="IN 11 MINUTES", title="SHUT OUT")
    await mod.use("tournament start")
    await mod.press("team:*")
    for _ in range(3):
        await tour.wait(540)
        await mod.use("game pause")
        await mod.use("game resume")

    tour.here = tour.hall
    await tour.restart(at="2027-02-10 12:55")
    await mod.use("game stop")
    await tour.wait(12)
    await tour.restart(at="2027-02-17 12:55")
    await tour.restart(at="2027-02-17 15:00")  # its lobby was open
    await tour.restart(at="2027-02-24 12:55")
    await _cancel(mod, "WEEKLY")
    await tour.wait(12)

"""The officials' console: each page, form and question, and each change that is logged."""

from tests.fake_discord import ATTACH, USUAL
from tests.tour.guide import night_at, pack

QUESTION = {"round": "QUESTION", "clue": "WHO PAINTED GUERNICA?", "answer": "PABLO PICASSO"}
LETTERS = {"round": "LETTERS", "tiles": "STPBUAERS"}
MISSING_PERMISSIONS = 50013
PAGES = ("quizzes", "seasons", "league", "teams", "members", "disputes", "check", "log")


async def console(tour):
    roles = tour.role("QUIZZERS"), tour.role("PRIVATE", mentionable=False)
    stewards = tour.role("STEWARDS")
    alice, bob, carol, dave = tour.people("ALICE BOB CAROL DAVE")
    mod, steward = tour.moderator(), tour.person("STEWARD", roles=[stewards])
    await tour.start()
    await alice.use("manage")
    await mod.use("settings officials", role=stewards)
    await steward.use("manage")
    for page in PAGES:
        await steward.press(f"manage:{page}")
        await steward.press("manage:home")

    await _quizzes(tour, mod, alice, *roles)
    await _teams(mod, alice, bob, carol, dave)
    await _a_night(tour, mod, alice, bob, carol, dave)
    await _seasons(tour, mod, alice)
    await _members(tour, mod, steward, alice, bob, carol, dave)
    await _league(tour, mod)
    await _check(tour, mod)
    await _an_empty_month(tour, mod)
    await steward.use("privacy delete")
    await steward.press("erase:1")
    await _the_log(mod)


async def _quizzes(tour, mod, alice, quizzers, private):
    await mod.use("countdown")
    await mod.press("menu:host")
    await mod.press("menu:quizzes")
    await mod.fill_in("fill:schedule", when="SOMETIME", title="FRIDAYS", role=private, file=pack(LETTERS))
    await mod.fill_in("fill:schedule", when="FRIDAY 8PM", how="weekly+teams", file=pack(LETTERS))
    await alice.press("remind:*:1")
    await mod.use("quiz start", season="SPRING")
    await mod.manage("seasons")
    for name, best in (("NONE", ""), ("SPRING", "0"), ("SPRING", ""), ("CUP", "2")):
        await mod.fill_in("fill:start", name=name, best=best)
    await mod.type("quiz start", "season")
    await mod.use("quiz start")
    await mod.use("quiz start", season="WINTER")
    await mod.manage("quizzes")
    await mod.fill_in("fill:schedule", when="TOMORROW 7PM", how="once", season="CUP")

    await mod.pick("quiz:*")  # the one with no title, which is the sooner
    await mod.fill_in("fill:move:*", when="TOMORROW 6PM")
    await mod.fill_in("fill:quiz:*", season="none")
    await mod.press("cancel:*")
    await mod.press("cancel:*:1")

    second, moved = night_at("2027-01-15 20:00"), night_at("2027-01-14 19:00")
    later = [night_at("2027-01-22 20:00", weeks) for weeks in range(8)]
    await mod.pick("quiz:*", "FRIDAYS")
    early = await mod.open("fill:pack:*")
    await mod.fill_in("fill:pack:*", file=pack(QUESTION, LETTERS))
    await mod.submit(early, file=pack(LETTERS))
    await mod.fill_in("fill:pack:*", file=pack(QUESTION), night=f"{second}+replacing")
    await mod.fill_in("fill:move:*", night=second, when="29 JAN 8PM")
    await mod.fill_in("fill:move:*", night=second, when="14 JAN 7PM")
    for night in later:
        await mod.pick(f"skip:*:{night}:1")
    await alice.use("quiz list")
    for night in later[:-1]:
        await mod.pick(f"skip:*:{night}:0")
    await mod.fill_in("fill:quiz:*", how="once")
    await mod.press("cancel:*")
    await mod.press("quiz:*")
    await mod.pick(f"unpack:*:{moved}")
    await mod.press(f"unpack:*:{moved}:1")
    await mod.press(f"unpack:*:{moved}:1", stale=True)
    await mod.fill_in("fill:quiz:*", how="weekly+teams")  # as it is, and not as in the form that was refused
    await mod.fill_in("fill:quiz:*", title="THE LEAGUE", when="FRIDAY 9PM", how="weekly+teams")
    for seconds in ("SOME", "1", "5"):
        await mod.fill_in("fill:options:*", format="L", seconds=seconds)
    await mod.manage("check")
    await mod.manage("quizzes", "THE LEAGUE")
    await mod.fill_in("fill:options:*", role=quizzers)
    await mod.press("manage:quizzes")
    await mod.press("manage:home")


async def _teams(mod, alice, bob, carol, dave):
    await alice.use("team create", name="OWLS")
    await bob.use("team create", name="FOXES")
    await mod.manage("teams")
    await mod.fill_in("fill:team", name="SPARE")
    for most in ("0", "1"):
        await mod.fill_in("fill:cap", most=most)
    await carol.use("team join", name="OWLS")
    await mod.press("rosters:1")
    await carol.use("team join", name="SPARE")
    await carol.use("team list")
    await mod.press("rosters:0")
    await mod.fill_in("fill:cap", most="")
    await mod.pick("roster:*", "SPARE")
    await mod.choose(carol, "enrol:*")
    await mod.choose(dave, "enrol:*")
    await mod.pick("member:*", "DAVE")
    await mod.pick("move:*", "FOXES")
    await mod.manage("teams", "SPARE")
    await mod.pick("member:*", "CAROL")
    await mod.pick("move:*:")
    await mod.pick("move:*", "SPARE")


async def _a_night(tour, mod, alice, bob, carol, dave):
    tonight = night_at("2027-01-08 21:00")
    await tour.restart(at="2027-01-08 20:55")
    await mod.manage("quizzes", "THE LEAGUE")
    await mod.fill_in("fill:pack:*", file=pack(LETTERS, QUESTION), night=f"{tonight}+replacing")
    late_pack, late_move = await mod.open("fill:pack:*"), await mod.open("fill:move:*")
    await mod.press("next:*")
    await tour.until("answer:*:1")
    for person, word in ((alice, "PASTURES"), (bob, "SUBPASTER"), (carol, "ABUSE"), (dave, "ABRUPT")):
        await person.answer(word)
    await tour.until("mine:*:1")
    await bob.press("challenge:*")
    await mod.submit(late_pack, file=pack(LETTERS), night=f"{tonight}+replacing")
    await mod.submit(late_move, when="TOMORROW 8PM")
    await mod.manage("quizzes", "THE LEAGUE")
    await mod.manage("members")
    await mod.choose(dave, "whom")
    await mod.press("out:*")
    await mod.press("out:*:1")
    await tour.until("answer:*:2")
    for person, answer in ((alice, "PICASSO"), (bob, "MONET"), (dave, "PICASSO")):
        await person.answer(answer)
    await tour.until("recap:*")
    await dave.press("mine:*:1")

    await tour.restart(later=86400)
    page = await mod.manage("disputes")
    await mod.pick("game:*")
    await mod.press("disputes:*", on=page)
    await mod.press("settle:*:1")
    await mod.fill_in("fill:rule:*", answer="MONET")
    await mod.fill_in("fill:rule:*", answer="PASTURES", verdict="reject", round="1")
    await mod.fill_in("fill:adjust:*", team="OWLS", points="0", reason="HATS")
    await mod.fill_in("fill:adjust:*", points="3")
    await mod.fill_in("fill:adjust:*", player="CAROL", points="-1", reason="PHONE")
    await mod.pick("unrule:*")
    await mod.press("export:*", on=page)

    await mod.manage("teams", "FOXES")
    await mod.fill_in("fill:rename:*", name="OWLS")
    await mod.fill_in("fill:rename:*", name="WOLVES")
    await mod.pick("roster:*", "SPARE")
    await mod.press("disband:*")
    await mod.press("disband:*:1")
    await mod.press("disband:*:1", stale=True)
    await mod.pick("roster:*", "SPARE")


async def _seasons(tour, mod, alice):
    await mod.manage("seasons", "SPRING")
    await mod.pick("strike:*:1")
    await tour.wait(12)
    await mod.pick("strike:*:0")
    await mod.fill_in("fill:points:*", points="2", reason="NOBODY")
    for points in ("2", "-1"):
        await mod.fill_in("fill:points:*", team="OWLS", points=points, reason="HATS")
        await mod.fill_in("fill:points:*", member=alice, points=points, reason="SHOES")
    await mod.fill_in("fill:season:*", name="EASTER", best="3")
    await mod.fill_in("fill:season:*", best="")
    await alice.use("season table")
    await mod.press("ending:*")
    await mod.press("season:*")
    await tour.wait(12)
    await mod.pick("term:*", "EASTER")
    await mod.press("manage:seasons")
    await mod.pick("term:*", "CUP")
    await mod.press("fill:points:*")
    for number in range(5):
        await mod.use("season start", name=f"CUP {number}")
    await mod.use("quiz start", season="NONE", pack=pack(LETTERS), seconds=5)
    await mod.press("next:*")
    await tour.until("answer:*")
    await alice.play()
    await tour.wait(12)


async def _members(tour, mod, steward, alice, bob, carol, dave):
    await alice.use("game start", format="L", picks="auto", seconds=60)
    await tour.until("answer:*")
    await bob.play()
    await steward.manage("disputes")
    await steward.pick("game:*")
    await steward.fill_in("fill:adjust:*", player="BOB", points="1", reason="STYLE")
    await steward.manage("members")
    for name in ("NOBODY", "A", "BOB"):
        await steward.fill_in("fill:find", name=name)
    for days in ("A WEEK", "7"):
        await steward.fill_in("fill:bar:*", days=days)
    await bob.use("daily")
    await steward.fill_in("fill:bar:*", days="")
    await bob.use("daily")
    await alice.use("game stop")
    await steward.press("manage:members")
    await steward.choose(dave, "whom")
    await steward.fill_in("fill:bar:*", days="1")
    await dave.use("privacy export")
    await dave.use("privacy delete")
    await dave.press("erase:1")
    await steward.press("manage:members")
    for _ in range(2):
        await steward.pick("lift:*")
        await steward.press_if_there("lift:*:1")

    await steward.choose(carol, "whom")
    await steward.pick("out:*")
    await steward.press("member:*")
    await steward.press("removal:*")
    await steward.press("keep")
    await steward.choose(carol, "whom")
    await steward.press("removal:*")
    await steward.press("remove:*")
    await steward.press_unknown("clearing", tour.message("whom", steward.user))
    await mod.manage("members")
    await mod.press("clearing")
    await mod.press("reset")


async def _league(tour, mod):
    members = tour.people("ANN BEN CAT DAN EVE")
    tour.move_to("LEAGUE")
    await mod.manage("league")
    await mod.press("found")
    for member in members:
        await member.press("enter:*")
    await mod.manage("league", "EVE")
    await mod.press("drop:*")
    await mod.fill_in("fill:league:*", name="WINTER", format="L")
    await mod.press("begin:*")

    tour.here = tour.hall
    console = await mod.manage("league")
    for how in ("move", "shorten", "restore"):
        await mod.press(f"mend:*:{how}", on=console)
    await mod.fill_in("fill:week:*", days="0", on=console)
    await mod.fill_in("fill:week:*", days="7", on=console)
    await mod.pick("entrant:*", "ANN", on=console)
    for result in ("win", "draw", "loss", "void", "played"):
        await mod.fill_in("fill:result:*", week="1", result=result, reason="FAIR IS FAIR", on=console)
    for _ in range(2):
        await mod.press("drop:*", on=console)
    for button in ("keeping:*", "mend:*:cancel", "mend:*:cancel:1"):
        await mod.press(button, on=console)
    await members[0].press("fixture:*")


async def _check(tour, mod):
    await mod.manage("check")
    await mod.fill_in("fill:trial", text="HELLO", file=pack(LETTERS))
    await mod.press("trial:tap")
    await mod.press("trial:ping")

    tour.discord.expect(MISSING_PERMISSIONS)
    muted = tour.move_to("MUTED")
    muted.bot_permissions = USUAL & ~ATTACH
    await tour.happen("the channel is muted", tour.discord.mute(muted))
    await mod.manage("check")
    await mod.press("trial:ping")
    await mod.use("settings channels", channel=tour.hall, allow=True)
    await mod.press("trial:tap")
    await mod.press("trial:ping")
    tour.here = tour.hall


async def _an_empty_month(tour, mod):
    for night in ("01-14 18:59:50", "01-22 20:59:50", "01-29 20:59:50"):
        await tour.restart(at=f"2027-{night}")
        await tour.wait(180)
    await mod.press("wake:*", on=await mod.manage("quizzes", "THE LEAGUE"))
    await mod.fill_in("fill:quiz:*", how="once")
    await tour.happen("the channel is deleted", tour.discord.delete_channel(tour.hall))
    tour.move_to("ANOTHER")


async def _the_log(mod):
    await mod.manage("log")
    number = 1
    while mod.sees(f"manage:log:{number}"):
        await mod.press(f"manage:log:{number}")
        number += 1

"""The commands as they are registered, the menu, help, settings, and the bot's arrival in a server."""

from tests.fake_discord import USUAL, VIEW

HELP_TOPICS = ("duels", "computer", "teams", "packs", "quizzes", "club", "start")


async def menu_and_help(tour):
    alice, bob, mod = *tour.people("ALICE BOB"), tour.moderator()
    await tour.start()
    tour.note_the_commands()
    await alice.use("help")
    for command in ("letters", "numbers", "check", "define"):
        await alice.press(f"try:{command}")
    for topic in HELP_TOPICS:
        await alice.press(f"help:{topic}")

    menu = await alice.use("countdown")
    await alice.press_unknown("from-another-version", on=menu)
    await alice.press_unknown("mine:GONE:1", on=menu)
    await alice.press("menu:duel")
    await alice.choose(tour.discord.me)
    await alice.choose(alice.user)
    await alice.choose(bob.user)
    await mod.use("game stop")
    for page, button in (
        ("duel", "computer:*"),
        ("host", "play:*:1:0"),
        ("host", "play:*:[2-9]"),
        ("host", "tournament"),
    ):
        await mod.press(f"menu:{page}", on=menu)
        await mod.press(button)
        await mod.use("game stop")
    await mod.press("play:*", on=menu)
    await mod.use("game stop")
    await alice.press("menu:practice")
    await alice.press("practise:*")
    await alice.use("practice stop")
    await alice.press("daily")

    tour.move_to("DM", dm=True)
    await bob.use("countdown")
    await bob.press("menu:duel")
    await bob.press("menu:host")
    await bob.press("tournament")
    await bob.use("game start", teams=2)
    await bob.use("leaderboard")
    await bob.use("stats")
    await bob.use("history")

    elsewhere = tour.move_to("ELSEWHERE", guild_id=None, installed=False)
    await bob.use("help")
    await tour.happen("the bot is invited", tour.discord.add_bot(elsewhere.guild_id))


async def settings(tour):
    officials, starters = tour.role("OFFICIALS"), tour.role("STARTERS")
    alice, mod = tour.person("ALICE"), tour.moderator()
    tour.discord.portal["privacy_policy_url"] = "https://example.org/PRIVACY"
    await tour.start()
    await alice.use("help")
    await mod.use("settings show")
    for typed in ("", "C", "LLNC", "XYZ"):
        await mod.type("settings games", "format", typed)
    await mod.use("settings games", format="XYZ")
    await mod.use("settings games", format="L" * 51)
    await mod.use("settings games", format="NINE", seconds=45, scoring="show", obscure=False, difficulty="hard")
    await mod.use("settings games", format="LN", solvable_only=True, text_only=True, difficulty="any")
    await mod.use("settings officials", role=tour.everyone())
    await mod.use("settings officials", role=officials)
    for word, ruling in (("ZZZQ", "allow"), ("PASTURE", "reject"), ("TWO WORDS", "allow"), ("ZZZQ", "forget")):
        await mod.use("settings word", word=word, ruling=ruling)
    await mod.use("settings word", word="STPBU", ruling="allow")
    for word in ("PASTURE", "STPBU", "SUBPARTS"):
        await alice.use("check", puzzle="STPBUAERS", answer=word)
        await alice.use("define", word=word)
    await alice.use("letters", rack="STPBUAERS")
    await mod.type("settings timezone", "zone", "LOND")
    for zone in ("NOWHERE", "GMT", "EST", "UTC+3", "LONDON"):
        await mod.use("settings timezone", zone=zone)

    closed = tour.channel("CLOSED", bot_permissions=USUAL & ~VIEW)
    await mod.use("settings daily", channel=closed)
    await mod.use("settings daily", time="TEATIME")
    await mod.use("settings daily", time="6.30PM")
    await mod.use("settings daily")

    await mod.use("settings starters", role=starters)
    await alice.use("game start")
    await mod.use("settings starters")
    await mod.use("settings channels", channel=closed)
    await alice.use("game start")
    await alice.use("define", word="BARRED")
    await mod.use("settings channels", channel=closed, allow=False)

    await alice.use("game start", picks="auto", seconds=5)
    for number in (1, 2):
        await tour.until(f"answer:*:{number}")
        await alice.play()
    await tour.until("rematch:*")

    for command in tour.discord.commands[None]:  # as a server can, in its own settings
        command["default_member_permissions"] = None
    await alice.use("settings show")
    next(each for each in tour.discord.commands[None] if each["name"] == "train")["name"] = "retired"
    await alice.use("retired")

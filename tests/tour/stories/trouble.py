"""Channels that refuse the bot or go away, and outages."""

from tests.fake_discord import ATTACH, PRIVATE_THREAD, SEND, USUAL, VIEW

REFUSALS = (10003, 10008, 50001, 50007, 50013, 50035, 160005)
AUTOMOD = 200000


async def lost_channels(tour):
    alice, bob, mod = *tour.people("ALICE BOB"), tour.moderator()
    discord = tour.discord
    discord.expect(*REFUSALS)
    await tour.start()
    tour.move_to("SHUT", bot_permissions=USUAL & ~SEND & ~VIEW)
    await mod.use("game start")

    muted = tour.move_to("MUTED")
    await mod.use("game start", format="LL", picks="auto", seconds=5)
    await alice.play()
    await tour.happen("the channel is muted", discord.mute(muted))
    await tour.wait(10)
    for command in ("game resume", "game board", "game scores"):
        await mod.use(command)
    await alice.answer("ANYONE")
    await tour.happen("the channel is unmuted", discord.mute(muted, False))
    await mod.use("game resume")
    await tour.until("answer:*:2")
    await alice.play()
    await tour.happen("the board is deleted", discord.delete(tour.message("answer:*")))
    await tour.wait(4)
    await tour.happen("the channel is muted", discord.mute(muted))
    await mod.use("game stop")

    thread = tour.move_to("THREAD", thread_of=tour.hall)
    await mod.use("practice start")
    await tour.happen("the thread is locked", discord.lock_thread(thread))
    await alice.play()
    await tour.wait(6)
    await mod.use("game board")
    await mod.use("game start")

    tour.move_to("PRIVATE THREAD", thread_of=tour.hall, kind=PRIVATE_THREAD)
    await mod.use("game start", picks="auto")
    await alice.use("game start")
    await alice.answer("ANYONE")
    await mod.use("game stop")

    tour.move_to("NO BOT", guild_id=None, commands_only=True)
    await mod.use("game start", picks="auto")
    tour.move_to("DM", dm=True).takes_dms = False
    await alice.use("game start", picks="auto")
    for name, code in (("FILTERED", AUTOMOD), ("REFUSED", 99999)):
        discord.inject("POST", f"/channels/{tour.move_to(name).id}/messages", 400, code=code, times=99)
        await mod.use("game start", picks="auto")
        await mod.use("game stop")

    for name, code, forms in (("FILTERED ONCE", AUTOMOD, 2), ("REFUSED ONCE", 99999, 3)):  # in each form that is tried
        discord.inject("POST", f"/channels/{tour.move_to(name).id}/messages", 400, code=code, times=forms)
        await mod.use("game start", picks="auto")
        await mod.use("game stop")

    tour.move_to("NO PICTURES", bot_permissions=USUAL & ~ATTACH)
    await alice.use("letters", rack="STPBUAERS")
    await mod.use("game start", format="LL", picks="auto", seconds=5)
    await alice.play()
    await bob.play("worse")
    await tour.until("answer:*:2")
    await tour.happen("the channel is deleted", discord.delete_channel(tour.here))
    tour.here = tour.hall
    await alice.use("history")
    await alice.press_if_there("recap:*")

    await mod.use("quiz schedule", when="IN 2 MINUTES", seconds=5)
    await tour.wait(12)
    await tour.happen("the channel is muted", discord.mute(tour.hall))
    await tour.wait(135)
    await tour.happen("the channel is unmuted", discord.mute(tour.hall, False))
    discord.refuses_layouts = True
    await alice.use("numbers", tiles="100 8 1 8 2 10 719")
    await tour.wait(12)
    await tour.happen("the bot is removed", discord.remove_bot(tour.hall.guild_id))


async def outages(tour):
    alice, bob = tour.people("ALICE BOB")
    await tour.start()
    await alice.use("game start", format="LLL", picks="auto")
    await alice.play()
    form, word = await bob.open("answer:*"), tour.round().worse
    await tour.restart(later=60)
    await bob.submit(form, word)
    await tour.until("answer:*:2", stride=5)
    await bob.play()
    await tour.restart(later=1000)
    await bob.use("game board")
    await alice.use("game resume")
    await tour.until("mine:*:2", stride=5)

    tour.move_to("DUEL")
    await alice.use("game start", opponent=bob, picks="auto")
    await bob.press("duel:*:1")
    await alice.play()
    tour.move_to("LATER")
    await alice.use("game start", opponent=bob, pace="later", format="C")
    await alice.press("turn:*")
    await tour.restart(later=1000)
    await alice.press("turn:*")
    await alice.play()
    await tour.restart(later=90_000)
    await bob.press("turn:*")
    await bob.play()
    await tour.wait(6)

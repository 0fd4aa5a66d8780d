import asyncio
import os
import re
import signal

import psutil

from tests.fake_discord import ATTACH, USUAL
from tests.harness import RACK, labels

EXAMPLE = "100 8 1 8 2 10 719"
CALLBACK = "/interactions/*/callback"


def workers(discord):
    return psutil.Process(discord.process.pid).children()


async def test_letters_and_every_word(bot, bob):
    reply = await bot.say("letters", rack="stpbuaers")
    assert "`S T P B U A E R S`" in reply.text
    assert all(word in reply.text for word in ("ABSTRUSE", "PASTURES", "8 points", "difficult", "ABUSERS"))
    assert reply.files["tiles.png"].startswith(b"\x89PNG")
    assert not reply.ephemeral

    page, words = await bot.press(reply, "All words", by=bob), set()
    assert page.ephemeral
    while True:
        words |= set(re.findall(r"[A-Z]{2,}", page.text))
        if "Next" not in labels(page):
            break
        assert await bot.press(page, "Next", by=bob) is page
    assert f"{len(words)} words in all" in reply.text

    assert "obscure:** PAINTIER" in (await bot.say("letters", rack="iripeqant")).text
    assert "FUCK" not in (await bot.say("letters", rack="fuckers")).text
    assert (await bot.say("letters", rack="🇬🇧 é, a?", private=True)).ephemeral


async def test_numbers_check_define_and_help(bot):
    reply = await bot.say("numbers", tiles=EXAMPLE)
    for part in ("> 90 × 8 = 720", "(100 − 10) × 8 − 1", "6 distinct methods", "Difficulty: **easy**"):
        assert part in reply.text
    assert len(re.findall(r"^\d\. ", (await bot.press(reply, "All methods")).text, re.M)) == 6
    assert "can miss" in (await bot.say("numbers", tiles="1 1 2 2 3 3", target=81, style="running-total")).text
    assert {"25", "50", "75", "100"} < set((await bot.say("numbers", large=4)).text.split("`")[1].split())
    assert "100 × 8 × 2 = 1600" in (await bot.say("check", puzzle=EXAMPLE, answer="100*8*2")).text
    assert "only one 100" in (await bot.say("check", puzzle=EXAMPLE, answer="100x8-100")).text
    assert "**8 points**" in (await bot.say("check", puzzle=RACK, answer="Pastures")).text
    assert "is accepted" in (await bot.say("define", word="colour")).text
    assert "/game start" in (await bot.say("help")).text


async def test_the_panel_outlives_a_restart(bot, discord, bob):
    panel = await bot.say("letters")
    assert labels(panel) == ["Enter letters", "Random", "Reset", "Close"]
    assert "somebody else's" in (await bot.press(panel, "Close", by=bob)).text
    form = await discord.click(panel, label="Enter letters")
    await bot.restart()
    assert (await (await discord.submit(form, {"Letters": "123"})).reply()).ephemeral
    await (await discord.submit(form, {"Letters": RACK})).reply()
    assert "ABSTRUSE" in panel.text
    await bot.press(panel, "Random")
    assert ("S T P B U A E R S" in panel.text, list(panel.files)) == (False, ["tiles.png"])
    await bot.press(panel, "Reset")
    assert not panel.files
    await bot.press(panel, "Close")
    assert not labels(panel)


async def test_bad_input_gets_a_private_reason_and_an_example(bot, discord):
    for command, options, cause in [
        ("letters", {"rack": "@everyone"}, "A to Z"),
        ("letters", {"rack": "x" * 6000}, "2 to 12"),
        ("numbers", {"tiles": "100 25 seven 4 725"}, "seven"),
        ("numbers", {"tiles": "1 2 3", "target": 0}, "target"),
        ("numbers", {"tiles": EXAMPLE, "large": 1}, "not both"),
        ("define", {"word": "two words"}, "one word"),
    ]:
        reply = await bot.say(command, **options)
        assert reply.ephemeral
        assert cause in reply.text
        assert f"For example: `/{command} " in reply.text
    replies = [call.body["data"] for call in discord.calls if call.path.endswith("/callback")]
    assert all(reply["allowed_mentions"] == {"parse": []} for reply in replies)


async def test_the_solvers_work_everywhere(unstarted, discord):
    places = [
        discord.add_channel(thread_of=discord.channel),
        discord.add_channel(dm=True),
        discord.add_channel(installed=False),
        discord.add_channel(dm=True, installed=False),
        discord.add_channel(bot_permissions=USUAL & ~ATTACH),
    ]
    await unstarted.start()
    replies = [await unstarted.say("letters", rack=RACK, at=place) for place in places]
    assert all("ABSTRUSE" in reply.text for reply in replies)
    assert [bool(reply.files) for reply in replies] == [True, True, True, True, False]


async def test_it_answers_through_faults(bot, discord):
    async def works():
        return "ABSTRUSE" in (await bot.say("letters", rack=RACK)).text

    workers(discord)[0].kill()
    assert await works()
    for status, applied in ((429, False), (500, False), (502, True)):
        discord.expect(40060)
        discord.inject("POST", CALLBACK, status, applied=applied)
        assert await works()
    await discord.drop(op=7)
    await discord.until(lambda: discord.connected, 30)
    assert await works()
    await discord.drop()
    await discord.until(lambda: discord.connected, 30)
    assert await works()


async def test_a_slow_press_is_deferred_and_then_edits_its_message(bot, discord):
    panel, (worker,) = await bot.say("letters"), workers(discord)
    worker.suspend()
    slow = await discord.click(panel, label="Random")
    assert (slow.callback["type"], slow.shown) == (6, [])
    worker.resume()
    assert await slow.reply() is panel
    assert list(panel.files) == ["tiles.png"]


async def test_a_slow_job_is_deferred_and_an_endless_one_is_stopped_in_private(bot, discord):
    (worker,) = workers(discord)
    os.kill(worker.pid, signal.SIGSTOP)
    slow = await discord.slash("letters", rack=RACK)
    assert slow.callback["type"] == 5
    os.kill(worker.pid, signal.SIGCONT)
    assert (await slow.reply()).files

    os.kill(worker.pid, signal.SIGSTOP)
    endless = await discord.slash("numbers", tiles=EXAMPLE)
    refusal = await endless.reply(20)
    assert endless.original.deleted
    assert refusal.ephemeral
    assert "5 seconds" in refusal.text
    assert "719" in (await bot.say("numbers", tiles=EXAMPLE)).text

    left = workers(discord)
    await discord.stop(kill=True)
    async with asyncio.timeout(10):
        while any(each.is_running() and each.status() != psutil.STATUS_ZOMBIE for each in left):  # noqa: ASYNC110
            await asyncio.sleep(0.02)

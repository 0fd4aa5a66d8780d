import asyncio
import re

import psutil
import pytest

from tests.fake_discord import ATTACH, USUAL
from tests.harness import RACK, labels, tiles_of, word_for

pytestmark = pytest.mark.asyncio(loop_scope="session")

EXAMPLE = "100 8 1 8 2 10 719"


def workers(discord):
    return psutil.Process(discord.process.pid).children()


async def it_solves(bot):
    return "ABSTRUSE" in (await bot.say("letters", rack=RACK)).text


async def test_letters_shows_the_best_words_and_the_tiles_to_everyone(bot):
    reply = await bot.say("letters", rack="stpbuaers")
    assert "`S T P B U A E R S`" in reply.text
    assert all(word in reply.text for word in ("ABSTRUSE", "PASTURES", "8 points", "difficult", "ABUSERS"))
    assert reply.files["tiles.png"].startswith(b"\x89PNG")
    assert not reply.ephemeral


async def test_every_word_can_be_paged_through_in_private(bot, bob):
    reply = await bot.say("letters", rack=RACK)
    page = await bot.press(reply, "All words", by=bob)
    assert page.ephemeral
    words = set(re.findall(r"[A-Z]{2,}", page.text))
    while "Next" in labels(page):
        assert await bot.press(page, "Next", by=bob) is page
        words |= set(re.findall(r"[A-Z]{2,}", page.text))
    assert f"{len(words)} words in all" in reply.text


async def test_an_obscure_word_is_set_apart(bot):
    assert "obscure:** PAINTIER" in (await bot.say("letters", rack="iripeqant")).text


async def test_an_offensive_word_is_not_offered(bot):
    assert "FUCK" not in (await bot.say("letters", rack="fuckers")).text


async def test_a_reply_can_be_private(bot):
    assert (await bot.say("letters", rack="🇬🇧 é, a?", private=True)).ephemeral


async def test_numbers_shows_the_steps_and_the_difficulty(bot):
    reply = await bot.say("numbers", tiles=EXAMPLE)
    for part in ("> 90 × 8 = 720", "(100 − 10) × 8 − 1", "6 distinct methods", "Difficulty: **easy**"):
        assert part in reply.text


async def test_every_method_can_be_listed(bot):
    listed = await bot.press(await bot.say("numbers", tiles=EXAMPLE), "All methods")
    assert len(re.findall(r"^\d\. ", listed.text, re.M)) == 6


async def test_a_running_total_warns_that_it_can_miss(bot):
    assert "can miss" in (await bot.say("numbers", tiles="1 1 2 2 3 3", target=81, style="running-total")).text


async def test_numbers_are_dealt_with_as_many_large_ones_as_are_asked_for(bot):
    assert {"25", "50", "75", "100"} < set((await bot.say("numbers", large=4)).text.split("`")[1].split())


@pytest.mark.parametrize(
    ("puzzle", "answer", "verdict"),
    [
        (EXAMPLE, "100*8*2", "100 × 8 × 2 = 1600"),
        (EXAMPLE, "100x8-100", "only one 100"),
        (RACK, "Pastures", "**8 points**"),
    ],
)
async def test_check_gives_its_verdict(bot, puzzle, answer, verdict):
    assert verdict in (await bot.say("check", puzzle=puzzle, answer=answer)).text


async def test_define_says_that_a_word_is_accepted(bot):
    assert "is accepted" in (await bot.say("define", word="colour")).text


async def test_the_help_says_how_to_start_a_game(bot):
    assert "/game start" in (await bot.say("help")).text


async def test_the_panel_is_for_whoever_asked(bot, bob):
    panel = await bot.say("letters")
    assert labels(panel) == ["Enter letters", "Random", "Reset", "Close"]
    assert "somebody else's" in (await bot.press(panel, "Close", by=bob)).text


async def test_the_panels_form_outlives_a_restart_and_a_mistake(bot, discord):
    panel = await bot.say("letters")
    form = await discord.click(panel, label="Enter letters")
    await bot.restart()
    assert (await (await discord.submit(form, {"Letters": "123"})).reply()).ephemeral
    await (await discord.submit(form, {"Letters": RACK})).reply()
    assert "ABSTRUSE" in panel.text


async def test_the_panel_deals_a_new_rack_each_time(bot):
    panel = await bot.press(await bot.say("letters"), "Random")
    first = panel.text
    await bot.press(panel, "Random")
    assert (panel.text != first, list(panel.files)) == (True, ["tiles.png"])


async def test_the_panel_can_be_reset(bot):
    panel = await bot.press(await bot.say("letters"), "Random")
    await bot.press(panel, "Reset")
    assert not panel.files


async def test_the_panel_can_be_closed(bot):
    panel = await bot.say("letters")
    await bot.press(panel, "Close")
    assert not labels(panel)


@pytest.mark.parametrize(
    ("command", "options", "cause"),
    [
        ("letters", {"rack": "@everyone"}, "A to Z"),
        ("letters", {"rack": "x" * 6000}, "2 to 12"),
        ("numbers", {"tiles": "100 25 seven 4 725"}, "seven"),
        ("numbers", {"tiles": "1 2 3", "target": 0}, "target"),
        ("numbers", {"tiles": EXAMPLE, "large": 1}, "not both"),
        ("define", {"word": "two words"}, "one word"),
    ],
)
async def test_bad_input_gets_a_private_reason_and_an_example_and_pings_nobody(discord, command, options, cause):
    asked = await discord.slash(command, **options)
    reply = await asked.reply()
    assert reply.ephemeral
    assert cause in reply.text
    assert f"For example: `/{command} " in reply.text
    assert asked.callback["data"]["allowed_mentions"] == {"parse": []}


async def test_the_solvers_work_everywhere_with_a_picture_if_it_is_allowed(bot, discord):
    places = [
        discord.open_channel(thread_of=discord.channel),
        discord.open_channel(dm=True),
        discord.open_channel(installed=False),
        discord.open_channel(dm=True, installed=False),
        discord.open_channel(bot_permissions=USUAL & ~ATTACH),
    ]
    replies = [await bot.say("letters", rack=RACK, at=place) for place in places]
    assert all("ABSTRUSE" in reply.text for reply in replies)
    assert [bool(reply.files) for reply in replies] == [True, True, True, True, False]


async def test_it_answers_after_its_worker_is_killed(bot, discord):
    workers(discord)[0].kill()
    assert await it_solves(bot)


@pytest.mark.parametrize(("status", "applied"), [(429, False), (500, False), (502, True)])
async def test_it_answers_when_its_reply_fails_once(bot, discord, status, applied):
    discord.expect(40060)
    discord.inject("POST", "/interactions/*/callback", status, applied=applied)
    asked = asyncio.create_task(it_solves(bot))
    await discord.until(lambda: any(call.injected for call in discord.calls))
    await discord.pass_time(1)
    assert await asked


@pytest.mark.parametrize("op", [7, None], ids=["asked to reconnect", "cut off"])
async def test_it_answers_after_losing_the_gateway(bot, discord, op):
    await discord.drop(op=op)
    await discord.hurry(discord.until(lambda: discord.connected))
    assert await it_solves(bot)


async def test_a_slow_press_is_deferred_and_then_edits_its_message(bot, discord):
    panel, (worker,) = await bot.say("letters"), workers(discord)
    worker.suspend()
    slow = await discord.hurry(discord.click(panel, label="Random"))
    assert (slow.callback["type"], slow.shown) == (6, [])
    worker.resume()
    assert await slow.reply() is panel
    assert list(panel.files) == ["tiles.png"]


async def test_a_slow_command_is_deferred_and_then_answered(discord):
    (worker,) = workers(discord)
    worker.suspend()
    slow = await discord.hurry(discord.slash("letters", rack=RACK))
    assert slow.callback["type"] == 5
    worker.resume()
    assert (await slow.reply()).files


async def test_an_endless_job_is_stopped_in_private_and_the_next_is_answered(bot, discord):
    workers(discord)[0].suspend()
    endless = await discord.hurry(discord.slash("numbers", tiles=EXAMPLE))
    refusal = await discord.hurry(endless.reply())
    assert endless.original.deleted
    assert refusal.ephemeral
    assert "5 seconds" in refusal.text
    assert "719" in (await bot.say("numbers", tiles=EXAMPLE)).text


async def test_the_workers_do_not_outlive_a_killed_bot(bot, discord):
    (worker,) = workers(discord)
    await bot.restart()
    assert await discord.until(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)


async def test_dealt_numbers_keep_their_answer_behind_reveal_for_each_who_asks(bot, bob):
    dealt = await bot.say("numbers")
    assert "=" not in dealt.text
    solved = await bot.press(dealt, "Reveal", by=bob)
    assert (tiles_of(solved), solved.ephemeral, "In one line" in solved.text) == (tiles_of(dealt), True, True)
    assert len(dealt.history) == 1
    assert "In one line" in (await bot.say("numbers", spoiler=False)).text


async def test_a_dealt_rack_keeps_its_answer_behind_reveal(bot):
    panel = await bot.press(await bot.say("letters"), "Random")
    assert word_for(panel) not in panel.text
    assert word_for(panel) in (await bot.press(panel, "Reveal")).text


@pytest.mark.parametrize(
    ("command", "options", "answer", "last_hint"),
    [
        ("letters", {"rack": RACK}, "ABSTRUSE", "It means: adjective: difficult to penetrate"),
        ("numbers", {"tiles": EXAMPLE}, "720 − 1", "Then: 90 × 8 = 720"),
        ("numbers", {"tiles": "3 7 25 2 = 499", "style": "running-total"}, "can miss", "Then: 10 × 25 = 250"),
    ],
)
async def test_a_spoiler_has_three_hints_and_then_the_answer(bot, command, options, answer, last_hint):
    hidden = await bot.say(command, spoiler=True, **options)
    hints = await bot.tap(await bot.press(hidden, "Hint"), "Hint", "Hint")
    assert (hints.ephemeral, hints.text.count("💡"), labels(hints)) == (True, 3, ["Reveal"])
    assert hints.text.endswith(last_hint)
    assert answer not in hidden.text + hints.text
    assert answer in (await bot.press(hints, "Reveal")).text


@pytest.mark.parametrize(
    ("command", "button", "text"), [("letters", "Enter letters", RACK), ("numbers", "Enter my own", EXAMPLE)]
)
async def test_a_spoiler_holds_for_tiles_that_are_entered_in_the_form(bot, discord, command, button, text):
    form = await discord.click(await bot.say(command, spoiler=True), label=button)
    hidden = await (await discord.submit(form, {"text": text})).reply()
    assert (tiles_of(hidden), "Reveal" in labels(hidden), "points" in hidden.text) == (text, True, False)


async def test_every_target_is_drawn_and_told(bot):
    targets = await bot.press(await bot.say("numbers", tiles="100 2 1 = 201"), "Every target")
    assert list(targets.files) == ["targets.png"]
    assert targets.text.endswith("10 of 900 targets can be made\n-# They make: 100–103, 198–202, 300")

"""A machine whose clock is wrong."""

import re

import pytest

from tests.harness import LETTERS_ROUND, scores_in


@pytest.mark.parametrize(("at_the_start", "in_the_round"), [(-35, -35), (10, 10), (0, -3600), (0, 3600)])
async def test_a_round_keeps_to_discords_clock(unstarted, discord, host, at_the_start, in_the_round):
    bot = unstarted
    discord.set_machine_clock(at_the_start)
    await bot.start()
    board = await bot.quiz(LETTERS_ROUND, host=host, seconds=10)
    opened_at = discord.now()
    discord.set_machine_clock(in_the_round)
    assert "Saved" in (await bot.answer("abuse")).text
    assert int(re.search(r"<t:(\d+):R>", board.text)[1]) == pytest.approx(opened_at + 10, abs=3)
    assert scores_in((await discord.hurry(bot.post("Game over"))).text) == {"alice": 5}
    assert discord.now() > opened_at + 10
    assert discord.output.count("This machine's clock") == 1


async def test_a_restart_on_a_machine_that_is_an_hour_fast_is_no_long_outage(bot, discord, host):
    await bot.quiz(LETTERS_ROUND, host=host, seconds=600)
    discord.set_machine_clock(3600)
    await bot.restart()
    assert "Saved" in (await bot.answer("abuse")).text
    assert "not paused" in (await bot.say("game resume", by=host)).text

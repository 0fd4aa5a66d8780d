import pytest

from bot.errors import Fault
from tests.rehearsal import ALICE


async def test_a_failed_save_counts_against_health_for_fifteen_seconds(bot, clock):
    game = await bot.practise()
    bot.database.fail_commits(times=1)
    with pytest.raises(Fault):
        await bot.answer(game, ALICE, await bot.best_answer(game))
    await clock.advance(15)
    assert (await bot.health())["why"] == "a game could not be saved: the disk is full"
    await clock.advance(0.25)
    assert await bot.health() == {"pool": True, "database": True}


async def test_a_database_that_hangs_is_unhealthy_after_three_seconds(bot, clock):
    bot.database.write_gate.shut()
    checking = await bot.in_background(bot.health())
    await clock.advance(2.75)
    assert not checking.done()
    await clock.advance(0.25)
    assert checking.done()
    assert checking.result()["database"] is False

"""A league's week closes once, with every result, whichever commit the bot is killed after."""

import pytest

from bot.game.days import DAY_SECONDS, WEEK_SECONDS
from bot.game.league.tables import table_of
from tests.rehearsal import ALICE, BOB, CAROL, HOST

COMMITS = 9  # more than closing takes


@pytest.mark.both_databases
@pytest.mark.parametrize("commits", range(COMMITS + 1))
async def test_a_week_closes_once_wherever_the_bot_is_killed(bot, launch, clock, stage, phone, commits):
    await bot.change_settings(format="L")
    await bot.begin_a_league([HOST, ALICE, BOB, CAROL])
    for who in (HOST, CAROL):  # who have a fixture each, and whose rivals never come
        await bot.pass_daily(await bot.play_fixture(who, phone), who, 1, phone)
    for seconds in (WEEK_SECONDS - DAY_SECONDS, DAY_SECONDS + 5):
        await bot.keep_up_with_leagues()
        await clock.leap(seconds)
    bot.database.die_after(commits)
    await bot.keep_up_with_leagues()
    if commits in (0, COMMITS):
        assert (await bot.league()).week == (2 if commits else 1)
    await bot.close()

    bot = await launch(seed=2)
    for _ in range(2):  # if it had not begun to close, the outage gives it another day
        await clock.leap(DAY_SECONDS)
        await bot.keep_up_with_leagues()
    league = await bot.league()
    assert (league.week, [(line.seat, line.points) for line in table_of(league, 0)][:2]) == (2, [(0, 2), (3, 2)])
    assert len({post.nonce for post in stage.posts if "week 1 results" in post.text}) == 1

"""The daily, in a server that has a time zone. The test begins at noon UTC on 15 January."""

import re
from datetime import time

import pytest

from bot.render.kit.markdown import markdown
from bot.services.solver.solver_lock import Locked
from solvers import AgainstTheRules
from tests.rehearsal import ALICE, BOB
from tests.services.driver import CHANNEL

HOUR = 3600
EAST, WEST = "Pacific/Kiritimati", "Pacific/Pago_Pago"  # 14 hours ahead, and 11 behind


@pytest.fixture
def play(phone):
    async def play(bot, who=ALICE):
        """Whether it was a new go, its date, and their streak."""
        await bot.daily(who, phone)
        if game := await bot.daily_in_play(who):
            for number in (1, 2, 3):
                await bot.pass_daily(game, who, number, phone)
                await bot.next_daily(game, who, number, phone)
        day, streak = re.search(r"daily for 2030-01-(\d\d).*Streak: (\d+)", phone.shown[-1].text, re.DOTALL).groups()
        return bool(game), int(day), int(streak)

    return play


async def test_it_turns_over_at_the_servers_midnight(bot, clock, play, phone):
    await bot.change_settings(zone="America/New_York")
    assert await play(bot) == (True, 15, 1)
    assert "midnight, America/New\\_York time" in markdown(phone.shown[-1].card)
    await clock.leap(16 * HOUR)
    assert await play(bot) == (False, 15, 1)
    await clock.leap(HOUR)
    assert await play(bot) == (True, 16, 2)


@pytest.mark.parametrize("hour", [0, 7, 13, 23])
@pytest.mark.parametrize(("old", "new"), [("UTC", EAST), ("UTC", WEST), (EAST, WEST), (WEST, EAST)])
async def test_a_change_of_zone_gives_no_second_go_and_breaks_no_streak(bot, clock, play, hour, old, new):
    await bot.change_settings(zone=old)
    await clock.leap(hour * HOUR)
    goes = [await play(bot)]
    await bot.change_settings(zone=new)
    assert await play(bot) == (False, goes[0][1], 1)
    while len(goes) < 3:
        await clock.leap(24 * HOUR)
        goes += [go] if (go := await play(bot))[0] else []
    assert [streak for _, _, streak in goes] == [1, 2, 3]
    assert len({day for _, day, _ in goes}) == 3


async def test_a_date_that_the_change_skips_breaks_no_streak(bot, clock, play):
    await clock.leap(20 * HOUR)
    assert await play(bot) == (True, 16, 1)
    await clock.leap(28 * HOUR)
    await bot.change_settings(zone=EAST)
    assert await play(bot) == (True, 18, 2)
    await clock.leap(48 * HOUR)
    assert await play(bot) == (True, 20, 1)


@pytest.mark.both_databases
async def test_the_lock_and_the_mark_of_an_erasure_last_until_the_servers_midnight(bot, clock, play, phone):
    await bot.change_settings(zone=WEST)
    await play(bot)
    rack = re.search("`([A-Z ]+)`", phone.shown[0].text)[1]
    await clock.leap(22 * HOUR)
    await bot.erase(ALICE)
    await bot.begin_chores()
    with pytest.raises(AgainstTheRules, match="already had your go"):
        await play(bot)
    with pytest.raises(Locked):
        await bot.solve_letters(BOB, rack)
    await clock.leap(HOUR)
    assert await bot.solve_letters(BOB, rack)
    assert await play(bot) == (True, 16, 1)


async def test_it_is_posted_each_day_with_yesterdays_table(bot, restart, clock, stage, play):
    await bot.change_settings(zone="Europe/Paris", daily_channel=CHANNEL, daily_time=time(9))
    await play(bot)
    for away_for in (19 * HOUR, HOUR, HOUR, 74 * HOUR):
        bot = await restart(bot, away_for)
        await bot.keep_up()
    await bot.change_settings(daily_channel=None)
    await restart(bot, 24 * HOUR)
    await clock.advance(30)
    assert [(post.at / HOUR, post.heading[-2:], "alice" in post.text) for post in stage.posts] == [
        (20, "16", True),
        (95, "19", False),
    ]
    assert [str(button.label) for button in stage.posts[0].card.buttons] == ["Play"]

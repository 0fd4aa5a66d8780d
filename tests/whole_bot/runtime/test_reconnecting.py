"""Outages of the gateway, a machine that sleeps, and Discord's 1,000 connections a day."""

import itertools

import pytest

from bot.discord_app.gateway import pause_before_connecting
from tests.harness import DAY, LETTERS_ROUND, RACK, scores_in, seconds_left, until_hour

pytestmark = pytest.mark.slow


async def back_again(discord):
    await discord.hurry(discord.until(lambda: discord.connected, 60))


@pytest.mark.parametrize("mishaps", [[503, "close"], ["close", "close", "close"], [503, 502, "close", 503]])
async def test_it_outlasts_handshakes_that_fail(bot, discord, mishaps):
    discord.gateway.mishaps = list(mishaps)
    await discord.drop()
    await back_again(discord)
    assert not discord.gateway.mishaps
    assert "ABSTRUSE" in (await bot.say("letters", rack=RACK)).text


@pytest.mark.parametrize("mishap", [503, "close"])
async def test_through_a_long_outage_it_tries_often_enough_and_no_more(bot, discord, mishap):
    discord.gateway.mishaps = [mishap] * 1000
    await discord.drop()
    await discord.pass_time(300)
    tries = [*discord.gateway.handshakes[1:], discord.clock()]
    assert max(later - earlier for earlier, later in itertools.pairwise(tries)) < 35
    assert len(tries) < 30
    discord.gateway.mishaps.clear()
    await back_again(discord)


@pytest.mark.parametrize("how", ["cut off", "asleep"])
async def test_it_outlasts_an_outage_of_all_of_discord(bot, discord, how):
    discord.inject("GET", "/gateway*", 503, times=4)
    discord.gateway.mishaps = [503] * 3
    if how == "asleep":
        discord.sleep_machine(600)
    else:
        await discord.drop()
    await back_again(discord)
    assert "ABSTRUSE" in (await bot.say("letters", rack=RACK)).text


@pytest.mark.parametrize("how", ["cut off", "asleep"])
async def test_a_round_has_fifteen_seconds_from_when_answers_can_arrive_again(bot, discord, host, how):
    await bot.quiz(LETTERS_ROUND, host=host, seconds=10)
    await discord.settle()
    if how == "asleep":
        discord.sleep_machine(120)
    else:
        await discord.drop(op=9, resumable=False)  # a new session takes five seconds
    await back_again(discord)
    await discord.pass_time(13)
    assert "Saved" in (await bot.answer("abuse")).text


async def test_a_reply_that_has_expired_in_a_sleep_is_not_edited(bot, discord):
    await bot.say("daily")
    await discord.settle()
    discord.sleep_machine(1800)
    await back_again(discord)
    await discord.pass_time(15)
    assert not discord.invalid_requests()


async def test_a_challenge_lapses_in_a_long_sleep(bot, discord, bob):
    await bot.say("game start", opponent=bob)
    await discord.settle()
    discord.sleep_machine(3600)
    await discord.hurry(bot.post("not accepted"))
    assert not bot.posts("paused")


async def test_a_quiz_that_opens_late_gives_two_minutes_to_come(bot, discord, host):
    await bot.say("quiz schedule", when="in 60 minutes", by=host)
    await discord.settle()
    discord.sleep_machine(3700)
    assert 110 < seconds_left(discord, await discord.hurry(bot.offering("Join"))) < 122


async def test_it_starts_while_the_gateway_is_down(unstarted, discord):
    discord.gateway.mishaps = [503, "close", 503]
    await unstarted.start(wait=False)
    await discord.until(lambda: discord.gateway.handshakes, 60)
    await back_again(discord)


async def test_a_machine_that_wakes_just_before_a_quiz_opens_its_lobby(bot, discord, host):
    await bot.say("quiz schedule", when="in 185 minutes", by=host)
    await discord.settle()
    discord.sleep_machine(3 * 3600)
    await discord.pass_time(20)
    assert "You are in" in (await bot.press(await bot.offering("Join", timeout=1), "Join")).text


@pytest.mark.parametrize(("asleep", "is_paused"), [(300, False), (3 * 3600, True)])
async def test_a_round_that_the_machine_slept_through_can_still_be_answered(bot, discord, host, asleep, is_paused):
    await bot.quiz(LETTERS_ROUND, host=host, seconds=30)
    await discord.settle()
    discord.sleep_machine(asleep)
    await back_again(discord)
    await discord.settle()
    assert (bool(bot.posts("I was away")), bot.posts("results")) == (is_paused, [])
    if is_paused:
        await bot.say("game resume", by=host)
    assert "Saved" in (await bot.answer("abuse")).text
    assert scores_in((await discord.hurry(bot.post("Game over"))).text) == {"alice": 5}


@pytest.mark.parametrize("when", ["starting", "running"])
async def test_the_days_last_connections_are_never_used(unstarted, discord, when):
    discord.clock_offset = until_hour(discord, 24 - 1 / 60)
    if when == "running":
        await unstarted.start()
    discord.connections_left = 3
    await (discord.drop(op=9, resumable=False) if when == "running" else unstarted.start(wait=False))
    await discord.until(lambda: "Only 3 of today's connections" in discord.output, 60)
    await discord.pass_time(30)
    assert discord.connections_left == 3
    await back_again(discord)


@pytest.mark.parametrize(("shards", "life"), [(1, 1), (1, 11), (1, 60), (4, 25), (40, 200), (600, 3000)])
def test_no_loop_of_crashes_can_use_up_a_days_connections(shards, life):
    now, left, starts = 0, 1000, 0
    while (now := now + pause_before_connecting({"remaining": left, "reset_after": 1000 * (DAY - now)}, shards)) < DAY:
        left, now, starts = left - shards, now + life, starts + 1
        assert left > 0
    assert starts >= 500 // shards

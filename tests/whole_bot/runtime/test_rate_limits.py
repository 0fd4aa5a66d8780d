"""A Discord that takes only 50 requests a second."""

import asyncio

from tests.harness import LETTERS_ROUND, seconds_left, until_hour

MESSAGES = "/channels/*/messages"


def refused(discord):
    return [call for call in discord.calls if call.status == 429 and not call.injected]


async def test_a_morning_of_dailies_draws_no_429_and_a_game_goes_ahead_of_them(unstarted, discord, moderator):
    places = [discord.add_channel() for _ in range(150)]
    discord.clock_offset = until_hour(discord, 6)
    await unstarted.start()
    for place in places:
        await unstarted.say("settings daily", time="9am", by=moderator, at=place)
    discord.global_limit, discord.latency = 50, (0.01, 0.05)
    await unstarted.restart(later=3 * 3600)

    def dailies():
        return [m for m in discord.messages.values() if "The daily for" in m.text]

    await discord.until(dailies)
    busy = next(place for place in reversed(places) if not any(each.place is place for each in dailies()))
    await unstarted.say("game start", format="L", picks="auto", at=busy)
    board = await unstarted.board(1, at=busy)
    await discord.hurry(discord.until(lambda: len(dailies()) == len(places), 60))
    assert sum(each.history[0][0] > board.history[0][0] for each in dailies()) > 20
    assert not refused(discord)


async def test_a_global_429_holds_every_request_and_the_boards_are_still_right(bot, discord, host):
    other = discord.open_channel()
    await discord.settle()
    discord.inject("POST", MESSAGES, 429, retry_after=8, scope="global")
    await bot.say("game start", format="L", picks="auto")
    await discord.until(lambda: any(call.status == 429 for call in discord.calls))
    await discord.settle()
    await bot.say("game start", format="L", picks="auto", at=other)
    await discord.pass_time(6)
    assert sum(call.path.startswith("/channels/") for call in discord.calls) == 1
    held = await discord.hurry(bot.board(1, at=other))
    assert 28 < seconds_left(discord, held) < 31
    assert len(held.history) == 1


async def test_429s_count_towards_the_guard_against_a_ban(unstarted, discord, host):
    """This process has a thousandth of the shards, and so of the refusals that the bot allows itself."""
    discord.shards = 1000
    discord.channel = discord.add_channel()
    discord.places = {discord.channel.id: discord.channel}
    await unstarted.start(COUNTDOWN_SHARD_COUNT="1000", COUNTDOWN_SHARD_IDS="0")
    discord.inject("POST", MESSAGES, 429, times=2, retry_after=0.01)
    starting = asyncio.create_task(unstarted.quiz(LETTERS_ROUND, host=host, seconds=30))
    board = await discord.hurry(starting)
    await discord.pass_time(25)
    assert "🟢" in board.text  # its clock edits were left out

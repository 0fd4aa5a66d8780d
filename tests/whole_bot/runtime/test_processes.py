"""More than one process on a database."""

import asyncio
import re

import asyncpg
import pytest

from tests.harness import LETTERS_ROUND, NUMBERS, NUMBERS_ROUND, RACK, labels, scores_in, tiles_of, utc


async def refusal(bot, **settings):
    process = await bot.start(beside=True, wait=False, **settings)
    assert await process.ended() == 2
    [line] = process.output.splitlines()
    return line


def games_in(process):
    return set(re.findall(r"Game (\w+):", process.output))


async def test_a_second_process_on_a_sqlite_file_stops_and_the_first_goes_on(bot):
    (bot.folder / "alias.db").symlink_to("countdown.db")
    assert "another process is already using" in await refusal(bot, COUNTDOWN_DATABASE_URL="sqlite:///alias.db")
    assert "ABSTRUSE" in (await bot.say("letters", rack=RACK)).text
    await bot.restart()


@pytest.mark.postgresql
async def test_two_processes_share_the_servers_and_one_takes_over_their_games(discord, unstarted, host, bob):
    bot, discord.shards = unstarted, 2
    east, west = discord.add_channel(shard=0), discord.add_channel(shard=1)
    discord.inject("PUT", "*/commands", delay=1)  # so that the other process comes to sync meanwhile
    first, second = await asyncio.gather(
        *(bot.start(beside=True, COUNTDOWN_SHARD_COUNT="2", COUNTDOWN_SHARD_IDS=shard) for shard in "01")
    )
    assert discord.output.count("Migrated the database") == 1
    assert sum(call.method == "PUT" for call in discord.calls) == 1

    # The daily is one puzzle and one try, wherever it is asked for.
    daily = tiles_of(await bot.say("daily", at=east))
    assert "locked" in (await bot.say("letters", rack=daily, by=bob, at=west)).text
    assert tiles_of(await bot.say("daily", by=bob, at=west)) == daily
    assert "another server" in (await bot.say("daily", at=west)).text

    # The solvers are locked by the other process's rounds.
    await bot.quiz(LETTERS_ROUND, LETTERS_ROUND | {"tiles": "GYHDNOEUR"}, host=host, at=east, seconds=600)
    await bot.quiz(NUMBERS_ROUND, LETTERS_ROUND | {"tiles": "JUKEBOXWY"}, host=host, at=west, seconds=600)
    carol = discord.add_user("carol")
    await bot.answer("pastures", by=carol, at=east)
    await bot.answer("(100-10)x8-1", by=carol, at=west)
    assert "locked" in (await bot.say("letters", rack=RACK, by=carol, at=west)).text
    assert "locked" in (await bot.say("numbers", tiles=f"{NUMBERS} 719", by=carol, at=east)).text

    # A process that comes straight back after SIGKILL is let in, and picks up only its own games.
    await second.stop(kill=True)
    again = await bot.start(beside=True, COUNTDOWN_SHARD_COUNT="2", COUNTDOWN_SHARD_IDS="1")
    await discord.until(lambda: games_in(again) == games_in(second), 30)
    assert len(games_in(first)) == len(games_in(second)) == 2

    assert "running shard 1 " in await refusal(bot, COUNTDOWN_SHARD_COUNT="2", COUNTDOWN_SHARD_IDS="1")
    assert "shard count of 2, not 3" in await refusal(bot, COUNTDOWN_SHARD_COUNT="3", COUNTDOWN_SHARD_IDS="2")
    assert not games_in(first) & games_in(again)

    await bot.restart(COUNTDOWN_SHARD_COUNT="1")
    for place, points in ((east, 8), (west, 10)):
        await bot.skip(1, by=host, at=place)
        assert scores_in((await bot.say("game scores", by=carol, at=place)).text) == {"carol": points}
        assert len(bot.posts(" results\n", place)) == 1


@pytest.mark.postgresql
async def test_a_dead_process_s_locks_are_waited_out_and_lost_ones_are_taken_again(discord, bot, database_url):
    watcher = await asyncpg.connect(database_url)
    here = "database = (SELECT oid FROM pg_database WHERE datname = current_database())"
    locks = f"SELECT pid, classid, objid FROM pg_locks WHERE objsubid = 2 AND mode = 'ExclusiveLock' AND {here}"
    [(pid, *shard)] = await watcher.fetch(locks)
    await watcher.execute("SELECT pg_terminate_backend($1)", pid)
    await discord.until(lambda: "the shards are claimed again" in discord.output, 30)
    assert [rest for _, *rest in await watcher.fetch(locks)] == [shard]

    await discord.stop(kill=True)
    silent = await asyncpg.connect(database_url)  # as the session of a machine that has lost power
    await silent.execute("SELECT pg_advisory_lock($1, $2)", *shard)
    process = await bot.start(wait=False)
    await discord.until(lambda: "Waiting for" in process.output, 60)
    assert not discord.connected
    await silent.close()
    await watcher.close()
    await discord.until(lambda: discord.connected, 30)


@pytest.mark.slow
async def test_past_its_share_of_requests_a_process_leaves_out_clock_edits_and_nothing_else(discord, unstarted, host):
    discord.shards = 40  # so this process has one request a second
    places = [discord.add_channel(shard=0) for _ in range(8)]
    await unstarted.start(COUNTDOWN_SHARD_COUNT="40", COUNTDOWN_SHARD_IDS="0")
    boards = await asyncio.gather(*(unstarted.quiz(LETTERS_ROUND, host=host, at=at, seconds=5) for at in places))
    for place in places:
        await discord.hurry(unstarted.post("Game over", place))
    await discord.until(lambda: not any(map(labels, boards)))
    assert not all("🟡" in str(board.history) for board in boards)  # an edit was due with two seconds left


@pytest.mark.postgresql
async def test_an_erasure_reaches_the_other_process(discord, unstarted, host):
    bot, discord.shards = unstarted, 2
    dm, west, zelda = discord.add_channel(dm=True), discord.add_channel(shard=1), discord.add_user("zelda")
    await asyncio.gather(*(bot.start(beside=True, COUNTDOWN_SHARD_COUNT="2", COUNTDOWN_SHARD_IDS=n) for n in "01"))
    await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, host=host, at=west)
    await bot.answer("rusbates", by=zelda, at=west)
    await bot.skip(1, by=host, at=west)
    await bot.erase(by=zelda, at=dm)
    (sheet,) = (await bot.say("game export", at=west)).files.values()
    assert (b"Deleted player" in sheet, b"zelda" in sheet, b"rusbates" in sheet) == (True, False, False)
    assert scores_in((await bot.say("game scores", at=west)).text) == {"Deleted player": 0}


@pytest.mark.postgresql
async def test_a_scheduled_quiz_starts_once_through_a_change_of_shard_count(discord, unstarted, host):
    bot, discord.shards, start = unstarted, 2, utc("2030-03-22 20:00")
    discord.clock_offset = start - 3600 - discord.now()
    places = [discord.add_channel(shard=0), discord.add_channel(shard=1)]
    await bot.start(COUNTDOWN_SHARD_COUNT="1")
    for place in places:
        await bot.say("quiz schedule", when="20:00", by=host, at=place)
        await bot.post("Quiz night", place)
    await discord.stop(kill=True)

    discord.clock_offset += start - 300 - discord.now()
    both = await asyncio.gather(
        *(bot.start(beside=True, COUNTDOWN_SHARD_COUNT="2", COUNTDOWN_SHARD_IDS=shard) for shard in "01")
    )
    await asyncio.gather(*(bot.offering("Join", at=place) for place in places))
    assert [len(games_in(process)) for process in both] == [1, 1]
    await discord.settle()

    await bot.restart_at(start + 5, COUNTDOWN_SHARD_COUNT="1")
    await asyncio.gather(*(bot.board(1, place) for place in places))
    await discord.pass_time(11)
    assert [len(bot.posts(words, place)) for place in places for words in ("Hosted by", "Round 1")] == [1] * 4

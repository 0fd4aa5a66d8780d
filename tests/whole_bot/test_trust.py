"""Records that are true, and that a member cannot rig."""

import asyncio
import re

import pytest

from bot.discord_app.commands import COMMANDS
from bot.game.results import day_of
from tests.harness import (
    CONUNDRUM_ROUND,
    LETTERS_ROUND,
    NUMBERS_ROUND,
    RACK,
    labels,
    pack,
    scores_in,
    tiles_of,
    word_for,
)
from tests.stored import tables_holding
from tests.whole_bot.test_daily import DAY, pass_it_all, until


async def erase(bot, **how):
    await bot.press(await bot.say("privacy delete", **how), "Delete my data", by=how.get("by"))


async def test_the_loser_of_a_duel_cannot_award_themselves_the_win(bot, discord, bob, carol):
    board = await bot.duel(bob, format="L")
    await bot.answer(tiles_of(board)[0])
    assert "takes both" in (await bot.say("game skip")).text
    assert "Saved" in (await bot.answer(word_for(board), by=bob)).text
    final = await bot.post("**bob** wins")
    before = [await bot.leaderboard(ranking=by) for by in ("points", "rating")]
    assert before[1] == {"bob": 1032, "alice": 968}

    proposal = await bot.say("game adjust", player=discord.user, points=1000, reason="I deserve it")
    for who in (discord.user, carol):
        assert "Only bob can agree" in (await bot.press(proposal, "Agree", by=who)).text
    assert scores_in((await bot.say("game scores")).text)["alice"] == 0
    await bot.restart()
    assert scores_in((await bot.press(proposal, "Agree", by=bob)).text)["alice"] == 1000
    await discord.until(lambda: "**alice** wins" in final.text)
    assert "leave out the rulings that no official made" in final.text
    assert [await bot.leaderboard(ranking=by) for by in ("points", "rating")] == before


async def test_whoever_stops_a_duel_loses_it(bot, bob):
    await bot.answer(word_for(await bot.duel(bob, format="LL")))
    assert "loses it" in (await bot.say("game stop")).text
    await bot.post("**bob** wins")
    assert await bot.leaderboard(ranking="rating") == {"bob": 1032, "alice": 968}


async def test_allowing_your_own_rack_lasts_for_nothing(bot):
    await bot.say("game start", format="L", picks="auto")
    rack = tiles_of(await bot.board(1))
    await bot.answer(rack)
    assert "friendly" in (await bot.say("game skip")).text
    assert "friendly, as a round was cut short" in (await bot.post("Game over")).text
    assert scores_in((await bot.say("game rule", word=rack, allow=True)).text) == {"alice": 18}
    assert await bot.leaderboard() == {}
    assert "not finished a game" in (await bot.say("stats")).text


async def test_the_officials_role_makes_packs_skips_and_rulings_count(unstarted, discord, moderator):
    bot, role = unstarted, discord.add_role("quizmasters")
    quizmaster = discord.add_user("quizmaster", roles=[role])
    await bot.start()

    async def points_from_a_quiz(games):
        await bot.quiz(LETTERS_ROUND, host=quizmaster)
        await bot.answer("pastrues")
        await bot.say("game stop", by=quizmaster)
        await discord.until(lambda: len(bot.posts("Game stopped")) == games)
        await bot.say("game rule", word="pastrues", allow=True, by=quizmaster)
        return await bot.leaderboard()

    assert await points_from_a_quiz(1) == {}
    assert len(bot.posts("friendly, as its pack")) == 2  # the opening and the final
    assert f"<@&{role}> and moderators" in (await bot.say("settings officials", role=role, by=moderator)).text
    assert await points_from_a_quiz(2) == {"alice": 8}
    assert len(bot.posts("friendly")) == 2


@pytest.mark.both_databases
async def test_a_moderator_removes_a_player_or_resets_the_records(bot, discord, host, bob, moderator):
    await bot.quiz(LETTERS_ROUND, host=host)
    await bot.answer("abuse")
    await bot.answer("pastures", by=bob)
    await bot.skip(1, by=host)
    await bot.restart(later=7200)
    assert "Only a moderator" in (await bot.say("records remove", player=bob)).text
    assert "Only a moderator" in (await bot.say("records reset")).text
    await bot.press(await bot.say("records reset", by=moderator), "Cancel", by=moderator)
    warning = await bot.say("records remove", player=bob, by=moderator)
    assert (warning.ephemeral, "8 points" in warning.text) == (True, True)
    assert await bot.leaderboard() == {"bob": 8, "alice": 5}

    await bot.press(warning, "Remove", by=moderator)
    assert [await bot.leaderboard(ranking=by) for by in ("points", "rating")] == [{"alice": 5}, {"alice": 968}]
    assert "no record" in (await bot.say("records remove", player=bob, by=moderator)).text
    await bot.press(await bot.say("records reset", by=moderator), "Reset", by=moderator)
    assert [await bot.leaderboard(ranking=by) for by in ("points", "rating")] == [{}, {}]
    for line in ("removed one player's records", "reset the records of 1 player"):
        assert discord.output.count(f"Server {discord.channel.guild_id}: a moderator {line}") == 1


async def test_an_overrule_corrects_the_results_that_are_up_even_across_a_kill(bot, discord, host, bob):
    await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, NUMBERS_ROUND, host=host)
    await bot.answer("pastrues")
    await bot.answer("abuse", by=bob)
    first = await bot.skip(1, by=host)
    await discord.click(first, label="Next", by=host)
    await bot.fill_in(await bot.board(2), "(100-10)x8-1", by=bob)
    second = await bot.skip(2, by=host)
    discord.inject("PATCH", f"/channels/*/messages/{first.data['id']}", 503)
    await bot.say("game rule", word="pastrues", allow=True, by=host)
    await bot.restart()
    await discord.until(lambda: scores_in(second.text) == {"bob": 15, "alice": 8})
    assert scores_in(first.text) == {"alice": 8, "bob": 5}
    assert "✅ **8** · alice: PASTRUES" in first.text
    assert (labels(first), labels(second)) == (["My result"], ["My result", "Next"])


async def test_results_that_took_two_messages_are_corrected_in_both(bot, discord, host):
    players = [discord.add_user(f"{n:02}".ljust(32, "_")) for n in range(25)]
    await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, host=host)
    await asyncio.gather(*(bot.answer("pastrues", by=player) for player in players))
    last = await bot.skip(1, by=host)
    (first,) = bot.posts("Letters results")
    assert first is not last
    await bot.say("game rule", word="pastrues", allow=True, by=host)
    await discord.until(lambda: list(scores_in(f"{first.text}\n{last.text}").values()) == [8] * 25)
    assert "not in the dictionary" not in first.text + last.text


async def test_the_leaderboard_has_the_latest_name_that_was_seen(bot, discord, host, bob):
    await bot.quiz(LETTERS_ROUND, host=host)
    await bot.answer("abuse")
    await bot.answer("tea", by=bob)
    await bot.skip(1, by=host)
    discord.user["global_name"], bob["global_name"] = "Ally", "Bobby"
    assert await bot.leaderboard() == {"Ally": 5, "bob": 3}
    await bot.say("help", by=bob)
    await bot.say("game rule", word="tea", allow=False, by=host)
    assert await bot.leaderboard() == {"Ally": 5, "Bobby": 0}


@pytest.mark.both_databases
async def test_erasing_gives_no_second_daily_and_its_mark_goes_with_the_day(unstarted, discord, bob, database_url):
    bot = unstarted
    discord.clock_offset = until(discord, 12)
    await bot.start()
    await pass_it_all(bot)
    stats = (await bot.say("stats")).text
    assert ("Daily: **1** played" in stats, "0 games" in stats) == (True, False)
    await erase(bot)
    await bot.restart()
    assert "already had your go" in (await bot.say("daily")).text
    assert await tables_holding(database_url, discord.user["id"]) == {}
    assert "Pass" in labels(await bot.say("daily", by=bob))

    day = day_of(discord.now())
    assert "spent_dailies" in (await tables_holding(database_url, day))[day]
    await bot.restart(later=DAY)
    assert "Pass" in labels(await bot.say("daily"))
    async with asyncio.timeout(30):
        while "spent_dailies" in (await tables_holding(database_url, day))[day]:  # noqa: ASYNC110
            await asyncio.sleep(0.1)


@pytest.mark.both_databases
async def test_erasing_gives_no_second_guess_and_moves_no_clock(bot, discord, host, bob):
    board = await bot.quiz(CONUNDRUM_ROUND, host=host, seconds=14)  # less than a recovery would give
    await bot.answer("partyvile")
    await asyncio.gather(erase(bot), erase(bot, by=host))
    assert "before you erased" in (await bot.answer("privately")).text
    assert "you supplied the pack" in (await bot.answer("privately", by=host)).text.lower()
    await bot.say("game pause", by=bob)
    left = await discord.until(lambda: re.search(r"Paused with (\d+)", board.text))
    assert int(left[1]) <= 14


@pytest.mark.postgresql
async def test_an_erasure_reaches_the_other_process(discord, unstarted, host):
    bot, discord.shards = unstarted, 2
    dm, west, zelda = discord.add_channel(dm=True), discord.add_channel(shard=1), discord.add_user("zelda")
    await asyncio.gather(*(bot.start(beside=True, COUNTDOWN_SHARD_COUNT="2", COUNTDOWN_SHARD_IDS=n) for n in "01"))
    await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, host=host, at=west)
    await bot.answer("rusbates", by=zelda, at=west)
    await bot.skip(1, by=host, at=west)
    await erase(bot, by=zelda, at=dm)
    (sheet,) = (await bot.say("game export", at=west)).files.values()
    assert (b"Deleted player" in sheet, b"zelda" in sheet, b"rusbates" in sheet) == (True, False, False)
    assert scores_in((await bot.say("game scores", at=west)).text) == {"Deleted player": 0}


async def test_no_command_gives_a_live_round_away(unstarted, discord, host, moderator):
    """Each command is given the tiles for every text, and a pack of them for every file. That includes a new one."""
    bot, elsewhere = unstarted, discord.add_channel()
    await bot.start()
    await bot.quiz(CONUNDRUM_ROUND, host=host, seconds=600)
    given = {"string": "EVILPARTY", "attachment": pack({"round": "conundrum", "tiles": "PARTYEVIL"})}
    tried = set()
    for command in (each for top in COMMANDS for each in getattr(top, "commands", [top])):
        free = {o.name: given[o.type.name] for o in command.parameters if o.type.name in given and not o.choices}
        required = {option.name for option in command.parameters if option.required}
        for option in free if required <= free.keys() else ():
            options = {name: free[name] for name in {option, *required}}
            await bot.say(command.qualified_name, by=moderator, at=elsewhere, **options)
            await bot.say("game stop", by=moderator, at=elsewhere)
            tried.add(f"{command.qualified_name} {option}")
    assert {"letters rack", "game start pack", "game preview pack"} <= tried
    assert [m.text for m in discord.visible(elsewhere, moderator) if "PRIVATELY" in m.text] == []
    assert len([m for m in discord.visible(elsewhere, moderator) if "🔒" in m.text]) >= 4


async def test_the_lock_follows_a_board_into_a_dm_but_lets_its_setter_run_it_twice(unstarted, discord, host):
    bot, dm, overflow = unstarted, discord.add_channel(dm=True), discord.add_channel()
    await bot.start()
    await bot.quiz(CONUNDRUM_ROUND, host=host, seconds=600)
    for rack in ("EVILPARTYQ", "EVILPART?"):
        assert "🔒" in (await bot.say("letters", rack=rack, at=dm)).text
    assert "ABSTRUSE" in (await bot.say("letters", rack=RACK, at=dm)).text
    await bot.quiz(CONUNDRUM_ROUND, host=host, at=overflow)


async def test_a_practice_puzzles_lock_lasts_while_somebody_is_working_on_it(bot):
    await bot.say("practice start", kind="letters")
    board = await bot.board()
    assert "🔒" in (await bot.say("define", word=word_for(board))).text
    await bot.restart(later=DAY)
    assert "is accepted" in (await bot.say("define", word=word_for(board))).text
    await bot.press(board, "Hint")
    assert "🔒" in (await bot.say("define", word=word_for(board))).text

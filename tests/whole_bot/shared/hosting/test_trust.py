"""Results that are true, and that a member cannot rig."""

import asyncio
import re

import pytest
import pytest_asyncio

from tests.harness import CONUNDRUM_ROUND, LETTERS_ROUND, NUMBERS_ROUND, labels, scores_in, tiles_of, word_for

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest_asyncio.fixture(loop_scope="session")
async def lost_duel(bot, discord, bob):
    board = await bot.duel(bob, format="L")
    await bot.lock_in(tiles_of(board)[0])
    await bot.lock_in(word_for(board), by=bob)
    return await discord.hurry(bot.post("**bob** wins"))


async def ask_for_points(bot):
    return await bot.say("game adjust", player=bot.discord.user, points=1000, reason="I deserve it")


async def test_one_player_cannot_cut_a_duels_round_short(bot, bob):
    board = await bot.duel(bob, format="L")
    await bot.answer(tiles_of(board)[0])
    assert "takes both" in (await bot.say("game skip")).text
    assert "Saved" in (await bot.answer(word_for(board), by=bob)).text


async def test_the_loser_of_a_duel_cannot_award_themselves_the_win(bot, discord, lost_duel, carol):
    proposal = await ask_for_points(bot)
    for who in (discord.user, carol):
        assert "Only bob can agree" in (await bot.press(proposal, "Agree", by=who)).text
    assert scores_in((await bot.say("game scores")).text)["alice"] == 0


async def test_what_both_agree_after_a_restart_changes_the_result_but_not_the_records(bot, discord, lost_duel, bob):
    before = [await bot.leaderboard(ranking=by) for by in ("points", "rating")]
    assert before[1] == {"bob": 1032, "alice": 968}
    proposal = await ask_for_points(bot)
    await bot.restart()
    assert "alice is first, on 1000" in (await bot.press(proposal, "Agree", by=bob)).text
    await discord.until(lambda: "**alice** wins" in lost_duel.text)
    assert "leave out the rulings that no official made" in lost_duel.text
    assert [await bot.leaderboard(ranking=by) for by in ("points", "rating")] == before


async def test_whoever_stops_a_duel_loses_it(bot, bob):
    await bot.answer(word_for(await bot.duel(bob, format="LL")))
    assert "loses it" in (await bot.say("game stop")).text
    await bot.post("**bob** wins")
    assert await bot.leaderboard(ranking="rating") == {"bob": 1032, "alice": 968}


async def test_allowing_your_own_rack_lasts_for_nothing(bot, discord):
    await bot.say("game start", format="L", picks="auto")
    rack = tiles_of(await bot.board(1))
    await bot.answer(rack)
    assert "friendly" in (await bot.say("game skip")).text
    assert "friendly, as a round was cut short" in (await discord.hurry(bot.post("Game over"))).text
    await bot.say("game rule", word=rack, allow=True)
    assert await bot.scores() == {"alice": 18}
    assert await bot.leaderboard() == {}
    assert "not finished a game" in (await bot.say("stats")).text


async def points_from_a_quiz(bot, quizmaster):
    await bot.quiz(LETTERS_ROUND, host=quizmaster)
    await bot.answer("pastrues")
    await bot.say("game stop", by=quizmaster)
    await bot.post("Game stopped")
    await bot.say("game rule", word="pastrues", allow=True, by=quizmaster)
    return await bot.leaderboard()


async def test_an_ordinary_members_pack_makes_a_friendly(bot, bob):
    assert await points_from_a_quiz(bot, bob) == {}
    assert len(bot.posts("friendly, as its pack")) == 2  # the opening and the final


async def test_the_officials_role_makes_packs_stops_and_rulings_count(bot, discord, moderator):
    role = discord.add_role("quizmasters")
    assert f"<@&{role}> and moderators" in (await bot.say("settings officials", role=role, by=moderator)).text
    assert await points_from_a_quiz(bot, discord.add_user("quizmaster", roles=[role])) == {"alice": 8}
    assert not bot.posts("friendly")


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
    assert "alice **8** pts · PASTRUES (+8)" in first.text
    assert (labels(first), labels(second)) == (["My result", "Challenge"], ["My result", "Challenge", "Next"])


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


@pytest.mark.both_databases
async def test_erasing_gives_no_second_guess_and_moves_no_clock(bot, discord, host, bob):
    board = await bot.quiz(CONUNDRUM_ROUND, host=host, seconds=14)  # less than a recovery would give
    await bot.answer("partyvile")
    await asyncio.gather(bot.erase(), bot.erase(by=host))
    assert "before you erased" in (await bot.answer("privately")).text
    assert "you supplied the pack" in (await bot.answer("privately", by=host)).text.lower()
    await bot.say("game pause", by=bob)
    left = await discord.until(lambda: re.search(r"Paused with (\d+)", board.text))
    assert int(left[1]) <= 14

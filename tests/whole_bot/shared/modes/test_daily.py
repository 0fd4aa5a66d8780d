"""One day's daily. What happens as the days go by is in `test_days.py`, a folder up."""

import asyncio
import re

import pytest
import pytest_asyncio

from solvers import closest, read_puzzle, solve_letters
from tests.harness import keys_for, labels, method_for, scores_in, shorter_word_for, solution_to, tiles_of, word_for

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.both_databases, pytest.mark.bot_of_its_own]


@pytest_asyncio.fixture(autouse=True, loop_scope="session")
async def no_clock_is_left_running(bot):
    """A daily does not go with its channel, and would ring in a later test."""
    yield
    if "Pass" in labels(board := await bot.say("daily")):
        await bot.press(board, "Pass")


@pytest.fixture
def elsewhere(discord):
    return discord.open_channel()


def boards_seen(discord, at=None, by=None):
    return [message for message in discord.visible(at, by) if "'Pass'" in str(message.history)]


async def play(bot):
    """The best word, the best method and no conundrum. Return the summary, and the points for that word."""
    letters = await bot.say("daily")
    word = word_for(letters)
    numbers = await bot.press(await bot.lock_in(word), "Next")
    conundrum = await bot.press(await bot.fill_in(numbers, method_for(numbers)), "Next")
    return await bot.press(conundrum, "Pass"), 18 if len(word) == 9 else len(word)


async def test_asking_twice_at_once_gives_one_puzzle(bot):
    first, twin = await asyncio.gather(bot.say("daily"), bot.say("daily"))
    assert tiles_of(first) == tiles_of(twin)


async def test_it_is_the_same_for_everyone_everywhere(bot, discord, bob, elsewhere):
    await bot.pass_the_daily()
    await bot.pass_the_daily(by=bob, at=elsewhere)
    hers, his = (list(map(tiles_of, boards_seen(discord, *who))) for who in ((), (elsewhere, bob)))
    assert (len(hers), his) == (3, hers)


async def test_its_letters_are_locked_for_its_player_and_for_those_yet_to_play(bot, bob, elsewhere):
    letters = await bot.say("daily")
    for asker, at in ((None, None), (bob, elsewhere)):
        assert "today's daily" in (await bot.say("letters", rack=tiles_of(letters), by=asker, at=at)).text
    assert "today's daily" in (await bot.say("define", word=word_for(letters))).text
    assert not await bot.is_locked("letters", rack=f"{tiles_of(letters)}Q", by=bob)


async def test_finishing_it_lifts_the_lock_for_that_player_alone(bot, discord, bob):
    await bot.pass_the_daily()
    letters, numbers, conundrum = boards_seen(discord)
    assert word_for(letters) in (await bot.say("letters", rack=tiles_of(letters), private=True)).text
    assert await bot.is_locked("define", word=solution_to(conundrum), by=bob)
    assert await bot.is_locked("numbers", tiles=tiles_of(numbers), by=bob)


async def test_a_reply_about_it_is_private_for_somebody_who_has_played(bot, discord):
    await bot.pass_the_daily()
    letters, numbers, conundrum = boards_seen(discord)
    rack, panel = tiles_of(letters), await bot.say("letters")
    replies = [
        await bot.say("letters", rack=rack),
        await bot.say("letters", rack=rack[1:], spoiler=True),
        await bot.say("numbers", tiles=tiles_of(numbers)),
        await bot.say("check", puzzle=rack, answer=word_for(letters)),
        await bot.say("define", word=solution_to(conundrum)),
        await (await discord.submit(await discord.click(panel, label="Enter letters"), {"text": rack})).reply(),
    ]
    assert [(reply.ephemeral, "🔒" in reply.text) for reply in replies] == [(True, False)] * 6
    assert word_for(letters) not in panel.text
    assert not (await bot.say("letters", rack="QQZZXXJJK")).ephemeral


async def test_a_round_outlives_a_restart_and_its_latest_copy_is_kept_up_to_date(bot, discord):
    letters = await bot.say("daily")
    await bot.restart(later=120)
    late_copy = await bot.say("daily")
    assert "You can try again" in (await bot.fill_in(letters, tiles_of(letters)[0] * 9)).text
    assert f"alice: {word_for(letters)}" in (await bot.lock_in(word_for(letters))).text
    await discord.until(lambda: not labels(late_copy))


async def test_an_answer_is_revealed_at_once_though_discords_clock_is_ahead(bot):
    word = word_for(await bot.say("daily"))
    assert f"alice: {word}" in (await bot.press(await bot.answer(word, stamped_ago=-0.5), "Lock in")).text


async def test_my_result_compares_with_dictionary_corner(bot):
    reveal = await bot.lock_in(word_for(await bot.say("daily")))
    assert "as good as Dictionary Corner" in (await bot.press(reveal, "My result")).text


async def test_old_buttons_show_the_present_round_and_skip_nothing(bot):
    letters = await bot.say("daily")
    reveal = await bot.lock_in(word_for(letters))
    numbers, again = [await bot.press(reveal, "Next") for _ in range(2)]
    assert "Answer" in labels(again)
    assert tiles_of(again) == tiles_of(numbers) == tiles_of(await bot.press(letters, "Pass", stale=True))


async def test_the_summary_has_the_points_and_dictionary_corners(bot):
    summary, for_the_word = await play(bot)
    assert f"**{for_the_word + 10} points** of a maximum of" in summary.text
    assert f"Dictionary Corner had {for_the_word + 20}." in summary.text


async def test_it_is_played_once_and_in_private(bot):
    summary, _ = await play(bot)
    assert (await bot.say("daily")).text == summary.text
    assert bot.posts() == []


async def test_sharing_posts_squares_and_no_answer(bot, bob):
    summary, for_the_word = await play(bot)
    squares = 5 * for_the_word // (int(re.search(r"of a maximum of (\d+)", summary.text)[1]) - 20)
    shared = await bot.press(summary, "Share")
    assert bot.posts() == [shared]
    assert re.sub(r"\d{4}-\d\d-\d\d", "DAY", shared.text).splitlines() == [
        "📅 **alice** played the Countdown daily for DAY",
        f"{'🟦' * squares:⬜<5} Letters",
        "🟦🟦🟦🟦🟦 Numbers",
        "⬜⬜⬜⬜⬜ Conundrum",
        "🔥 Streak: 1 day",
        "-# Squares are shares of the maximum.",
    ]
    assert not shared.files
    assert "Daily 1 of 3" in (await bot.press(shared, "Play the daily", by=bob)).text
    await bot.pass_the_daily(by=bob)


async def test_each_server_has_its_own_table(bot, discord, bob, elsewhere):
    _, for_the_word = await play(bot)
    assert scores_in((await bot.pass_the_daily(by=bob, at=elsewhere)).text) == {"bob": 0}
    assert scores_in((await bot.say("daily")).text) == {"alice": for_the_word + 10}
    assert scores_in((await bot.say("daily", at=elsewhere)).text) == {"bob": 0}
    assert "not finished a game here" in (await bot.say("stats", player=discord.user, by=bob, at=elsewhere)).text


async def test_a_share_in_another_server_has_the_name_used_there(bot, discord, elsewhere):
    await bot.pass_the_daily()
    discord.user["global_name"] = "Ally"
    assert "**Ally** played" in (await bot.press(await bot.say("daily", at=elsewhere), "Share")).text


async def test_it_is_in_the_stats_but_not_as_a_game(bot):
    await bot.pass_the_daily()
    stats = (await bot.say("stats")).text
    assert ("Daily: **1** played" in stats, "0 games" in stats) == (True, False)


async def test_a_safe_word_can_be_bettered_and_is_locked_in_where_it_stands(bot):
    letters = await bot.say("daily")
    safe, better = solve_letters(tiles_of(letters)).words[-1], shorter_word_for(letters)
    assert labels(await bot.answer(safe)) == ["Lock in"]
    reveal = await bot.lock_in(better)
    assert f"alice: {better} (+{len(better)})" in reveal.text
    assert (reveal.laid_out, list(reveal.files), labels(reveal)) == (True, ["word.png"], ["My result", "Next"])


async def test_its_numbers_can_be_tapped(bot):
    numbers = await bot.press(await bot.press(await bot.say("daily"), "Pass"), "Next")
    method = closest(read_puzzle(tiles_of(numbers)))
    pad = await bot.tap(await bot.press(numbers, "Tap tiles"), *keys_for(method))
    assert f"alice: made {method.value} (+10)" in pad.text
    assert "Conundrum" in (await bot.press(pad, "Next")).text


async def test_its_board_comes_back_in_private(bot):
    letters = await bot.say("daily")
    again = await bot.say("game board")
    assert (tiles_of(again), again.ephemeral) == (tiles_of(letters), True)

import re

from solvers import solve_letters
from tests.harness import LETTERS_ROUND, NUMBERS_ROUND, labels, scores_in, tiles_of

CHAMPION = "Computer (champion)"


async def test_a_game_against_the_computer_outlives_a_restart_and_moves_no_rating(unstarted, discord, bob, host):
    bot, quiz = unstarted, discord.add_channel()
    await bot.start()
    opening = await bot.say("game start", format="LN", computer="champion", picks="auto", pace="host", seconds=120)
    assert f"alice v {CHAMPION}" in opening.text
    board = await bot.board(1)
    assert "answered" not in board.text
    assert "just for alice and Computer" in (await bot.answer("tea", by=bob)).text

    await bot.restart()
    words = solve_letters(tiles_of(board)).words
    await bot.fill_in(board, words[-1])
    reveal = await bot.reveal(1)
    assert re.search(rf"✅ .*{re.escape(CHAMPION)}: (\w+)", reveal.text)[1] in words
    await discord.click(reveal, label="Next")
    await bot.fill_in(await bot.board(2), tiles_of(await bot.board(2)).split()[0])
    final = await bot.post("Game over")
    assert f"**{CHAMPION}** wins" in final.text
    assert "Rematch" in labels(final)
    assert list(scores_in((await bot.say("leaderboard")).text)) == ["alice"]
    assert "No rating yet" in (await bot.say("stats")).text

    await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, LETTERS_ROUND, host=host, computer="amateur", at=quiz)
    await bot.answer("pasture", at=quiz)
    await bot.answer("subpaster", by=bob, at=quiz)
    reveal = await bot.skip(1, by=host, at=quiz)
    assert "Computer (amateur)" in reveal.text
    coaching = await bot.press(reveal, "My result")
    assert coaching.ephemeral
    assert "You could have had **PASTURES** (8)" in coaching.text
    assert re.search(r"not in the dictionary.*\n.*\(8\)", (await bot.press(reveal, "My result", by=bob)).text)
    await discord.click(reveal, label="Next", by=host)
    await bot.fill_in(await bot.board(2, quiz), "(100-10)x8")
    coaching = await bot.press(await bot.skip(2, by=host, at=quiz), "My result")
    assert "The easiest way to 719" in coaching.text
    assert "720 − 1 = 719" in coaching.text

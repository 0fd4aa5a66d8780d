import asyncio
import re

import pytest

from solvers import Puzzle, closest, load_lexicon, read_puzzle, solve_letters
from solvers.letters.conundrums import anagrams
from tests.fake_discord import MESSAGE_CONTENT
from tests.harness import labels, scores_in, tiles_of


def a_shorter_word(rack):
    words = solve_letters(rack).words
    return next(word for word in words if len(word) < len(words[0]))


def a_near_miss(puzzle):
    methods = (closest(Puzzle(puzzle.tiles, puzzle.target + off)) for off in range(1, 500))
    return next(method.expression for method in methods if method.value != puzzle.target)


def hints_on(board):
    return re.findall(r"💡 (.+)", board.text)


@pytest.mark.both_databases
async def test_mixed_practice_goes_through_each_kind_and_outlives_a_restart(bot, discord, bob):
    await bot.say("practice start", kind="mixed")
    board = await bot.offering("Answer", "Practice: Letters")
    rack = tiles_of(board)
    best, shorter = solve_letters(rack).best, a_shorter_word(rack)
    assert "🔒" in (await bot.say("letters", rack=rack, by=bob)).text
    assert "🔒" in (await bot.say("define", word=best[0], by=bob)).text
    assert "❌" in (await bot.answer(rack[0] * 9)).text
    verdict = await bot.fill_in(board, shorter.lower())
    assert verdict.ephemeral
    assert "there is better" in verdict.text
    await bot.post(f"Best so far: **{shorter}** by alice")
    await bot.press(board, "Hint", by=bob)
    assert hints_on(board) == [f"Dictionary Corner's word has {len(best[0])} letters."]

    await bot.restart(later=3 * 86400)
    calls = len(discord.calls)
    await asyncio.sleep(1)
    assert discord.calls[calls:] == []

    for _ in range(2):
        await bot.press(board, "Hint")
    assert len(hints_on(board)) == 3
    assert "Hint" not in labels(board)
    assert not [word for word in best if word in board.text]
    for _ in range(2):
        await bot.press(board, "Shuffle")
    assert sorted(tiles_of(board)) == sorted(rack)
    assert shorter in board.text
    verdicts = await asyncio.gather(bot.answer(best[0], by=bob), bot.answer(best[0]))
    assert ["the point is yours" in verdict.text for verdict in verdicts].count(True) == 1
    winner = re.search(r"\*\*(\w+)\*\* wins the point", (await bot.post("wins the point")).text)[1]

    numbers = await bot.offering("Answer", "Practice: Numbers")
    await discord.until(lambda: not labels(board))
    assert best[0] in (await bot.say("letters", rack=rack)).text
    assert "over" in (await bot.press(board, "Reveal", stale=True)).text
    puzzle = read_puzzle(tiles_of(numbers))
    assert "🔒" in (await bot.say("numbers", tiles=tiles_of(numbers))).text
    assert "there is better" in (await bot.answer(a_near_miss(puzzle))).text
    await bot.press(numbers, "Hint")
    assert len(hints_on(numbers)) == 1
    assert not hints_on(numbers)[0].endswith(f"= {puzzle.target}")
    await bot.press(numbers, "Reveal", by=bob)
    assert str(puzzle.target) in (await bot.post("Nobody matched Dictionary Corner")).text

    conundrum = await bot.offering("Answer", "Practice: Conundrum")
    scramble = tiles_of(conundrum)
    assert "❌" in (await bot.answer(scramble)).text
    word = min(set(anagrams(scramble, load_lexicon())) - {scramble}, key=load_lexicon().level)
    assert "the point is yours" in (await bot.answer(word, by=bob)).text

    await discord.until(lambda: not labels(conundrum))
    last = await bot.offering("Answer", "Practice: Letters")
    assert "only the host" in (await bot.say("practice stop", by=bob)).text.lower()
    assert "closed practice" in (await bot.say("practice stop")).text
    await discord.until(lambda: not labels(last))
    assert "🔒" not in (await bot.say("letters", rack=tiles_of(last))).text
    table = await bot.say("leaderboard", ranking="practice")
    assert scores_in(table.text) == ({"bob": 2} if winner == "bob" else {"alice": 1, "bob": 1})
    assert "Practice puzzles won" in (await bot.say("stats", player=bob)).text


async def test_chat_answers_need_their_intent_and_then_ignore_ordinary_chat(unstarted, discord, bob):
    bot, other = unstarted, discord.add_channel(guild_id=discord.channel.guild_id)
    bot.settings["COUNTDOWN_CHAT_ANSWERS"] = "on"
    process = await bot.start(wait=False)
    assert await process.ended() == 2
    assert "Message Content intent" in process.output
    discord.expect(4014)

    discord.intents = MESSAGE_CONTENT
    await bot.start()
    await bot.say("practice start", kind="letters")
    await bot.say("practice start", kind="numbers", at=other)
    rack, puzzle = tiles_of(await bot.board()), read_puzzle(tiles_of(await bot.board(at=other)))
    await bot.restart()

    low, high = sorted(puzzle.tiles)[:2]
    for chat in ("good evening, all", "hahahahahaha", "🙂", "", "see you at 7", str(low), f"{high}+{low} of us"):
        await discord.say(chat, by=bob)
        await discord.say(chat, by=bob, at=other)
    await discord.say(solve_letters(rack).best[0], by=discord.add_user("another bot", bot=True))
    await discord.say(rack.title())  # a poor rack's shorter words are so short that they are taken for chat
    await discord.say(a_near_miss(puzzle), at=other)
    for at, verdict in ((None, "❌"), (other, "✅")):
        await bot.post(f"alice: {verdict}", at)
        assert bot.posts("bob", at) == []
    await discord.say(solve_letters(rack).best[0].lower(), by=bob)
    await discord.say(closest(puzzle).expression, by=bob, at=other)
    await bot.post("**bob** wins the point")
    await bot.post("**bob** wins the point", other)
    await discord.until(lambda: len(bot.posts("Practice: Letters")) == len(bot.posts("Practice: Numbers", other)) == 2)
    assert "already practising" in (await bot.say("game start", by=bob)).text

import asyncio
import re

import pytest

from solvers import closest, read_puzzle, solve_letters
from tests.fake_discord import ATTACH, SEND, SEND_IN_THREADS, USUAL
from tests.harness import CONUNDRUM_ROUND, LETTERS_ROUND, NUMBERS, NUMBERS_ROUND, RACK, labels, scores_in, tiles_of


@pytest.mark.both_databases
async def test_a_whole_game_runs_by_itself(bot, discord, bob):
    await bot.say("game start", format="LN", seconds=8)
    pick = await bot.offering("Vowel")
    assert "alice's turn" in (await bot.press(pick, "Vowel", by=bob)).text
    await bot.press(pick, "Consonant")
    first = re.search(r"So far: \*\*([^AEIOU])\*\*", pick.text)[1]
    await bot.press(pick, "4 vowels")
    board = await bot.board(1)
    rack = tiles_of(board)
    assert (rack[0], sum(letter in "AEIOU" for letter in rack), list(board.files)) == (first, 4, ["tiles.png"])

    word = next(word for word in solve_letters(rack).words if len(word) < 9)
    form = await discord.click(board, label="Answer")
    assert " ".join(rack) in str(form.callback)
    receipt = await (await discord.submit(form, {"text": word.lower()})).reply()
    assert receipt.ephemeral
    assert f"still **{word}**" in (await bot.answer("qqqq")).text
    assert "Saved" in (await bot.answer(rack[::-1], by=bob)).text  # that it is no word is a secret until the reveal
    assert not bot.posts(word)
    reveal = await bot.reveal(1)
    assert "not in the dictionary" in reveal.text
    assert scores_in(reveal.text) == {"alice": len(word), "bob": 0}

    await bot.press(await bot.offering("1 large"), "1 large", by=bob)
    board = await bot.board(2)
    assert "round 1 is over" in (await (await discord.submit(form, {"text": word})).reply()).text.lower()
    method = closest(read_puzzle(tiles_of(board)))
    assert f"{method.value}** (" in (await bot.fill_in(board, "\n".join(method.steps) or method.expression)).text
    final = await bot.post("Game over", timeout=40)
    assert "**alice** wins" in final.text
    assert list(final.files) == ["podium.png"]
    assert len(board.history) <= 5
    await discord.until(lambda: not labels(board))


@pytest.mark.both_databases
async def test_a_duel_ends_rounds_early_and_offers_a_rematch(bot, discord, bob, host):
    assert "yourself" in (await bot.say("game start", opponent=discord.user)).text
    invitation = await bot.say("game start", opponent=bob, format="L", seconds=600, picks="auto")
    assert "for bob" in (await bot.press(invitation, "Accept", by=host)).text
    await bot.press(invitation, "Accept", by=bob)
    words = solve_letters(tiles_of(await bot.board(1))).words
    assert "just for alice and bob" in (await bot.answer(words[0], by=host)).text
    await bot.answer(words[-1])
    await bot.answer(words[0], by=bob)
    final = await bot.post("Game over")
    assert scores_in(final.text)["alice"] == 0

    assert "only those who played" in (await bot.press(final, "Rematch", by=host)).text.lower()
    rematch = await bot.press(final, "Rematch", by=bob)
    assert "bob challenges **alice**" in rematch.text
    await bot.press(rematch, "Decline")
    await bot.post("not accepted")


async def test_where_a_game_can_start(unstarted, discord):
    bot = unstarted
    mute, no_files = (discord.add_channel(bot_permissions=USUAL & ~lacking) for lacking in (SEND, ATTACH))
    mute_thread = discord.add_channel(thread_of=discord.add_channel(bot_permissions=USUAL & ~SEND_IN_THREADS))
    thread, dm = discord.add_channel(thread_of=mute), discord.add_channel(dm=True)
    await bot.start()
    assert (await bot.say("game start", at=mute)).text.endswith("Send Messages.")
    assert "Send Messages in Threads" in (await bot.say("game start", at=mute_thread)).text
    assert "LLNC" in (await bot.say("game start", format="best")).text
    for place in (no_files, thread, dm):
        await bot.say("game start", at=place, picks="auto")
        assert bool((await bot.board(1, place)).files) is (place is not no_files)
    assert [c["value"] for c in (await discord.autocomplete("game start", "format", format="c")).choices] == [
        "classic",
        "cats",
        "C",
    ]


@pytest.mark.both_databases
async def test_two_starts_make_one_game_and_controls_work_in_every_phase(bot, discord, bob, moderator):
    replies = await asyncio.gather(bot.say("game start", format="LLL"), bot.say("game start", format="LLL"))
    assert sorted("already a game" in reply.text for reply in replies) == [False, True]

    async def controls_work():
        assert "only the host" in (await bot.say("game pause", by=bob)).text.lower()
        assert (await bot.say("game scores", by=bob)).ephemeral
        for control in ("pause", "scores", "extend", "resume", "skip"):
            assert not (await bot.say(f"game {control}", by=moderator)).ephemeral

    await bot.offering("Vowel")
    await controls_work()
    board = await bot.board(1)
    await bot.say("game pause")
    await discord.until(lambda: "Paused" in board.text)
    await bot.say("game resume")
    await controls_work()
    await bot.reveal(1)
    await controls_work()
    await bot.offering("Vowel", "Round 2")
    await bot.say("game stop")
    await bot.post("Game stopped")
    assert not (await bot.say("game start")).ephemeral


@pytest.mark.both_databases
async def test_the_solver_lock(unstarted, discord, host, bob):
    bot, elsewhere = unstarted, discord.add_channel()
    await bot.start()
    earlier = await bot.say("letters", rack=RACK)

    async def locked(command, **options):
        return "🔒" in (await bot.say(command, **options)).text

    await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, CONUNDRUM_ROUND, host=host)
    await bot.answer("abuse")
    assert "🔒" in (await bot.press(earlier, "All words")).text
    assert await locked("letters", rack=RACK[::-1], by=bob, at=elsewhere)
    assert await locked("check", puzzle=RACK, answer="pastures", by=bob, at=elsewhere)
    for near in (
        {"command": "letters", "rack": "STPBUAERZ"},
        {"command": "define", "word": "pastures"},
        {"command": "check", "puzzle": "PASTEQQQQ", "answer": "paste"},
    ):
        assert await locked(**near, by=bob)
        assert await locked(**near, at=elsewhere)
        assert not await locked(**near, by=bob, at=elsewhere)
    assert not await locked("define", word="zebra")

    await discord.click(await bot.skip(1, by=host), label="Next", by=host)
    await bot.board(2)
    assert not await locked("letters", rack=RACK)
    assert await locked("numbers", tiles="1 2 8 8 10 100", target=123, by=bob, at=elsewhere)
    await discord.delete_channel(discord.channel)
    await discord.until(lambda: "channel lost" in discord.output)
    assert not await locked("numbers", tiles=NUMBERS, target=719, at=elsewhere)


async def test_the_clock_is_fair_to_a_slow_board_and_a_slow_answer(bot, discord, host, bob):
    discord.inject("POST", "/channels/*/messages", delay=4)
    discord.inject("PATCH", "/channels/*/messages/*", delay=60, times=99)  # clock edits hang, and delay nothing
    board = await bot.quiz(LETTERS_ROUND, host=host, seconds=5)
    await asyncio.sleep(5.4)
    late, lagged = await asyncio.gather(bot.answer("pasture", by=bob), bot.answer("abuse", stamped_ago=1.5))
    assert "Time was up" in late.text
    assert "Saved" in lagged.text
    assert scores_in((await bot.post("Game over")).text) == {"alice": 5}
    assert len(board.history) == 1

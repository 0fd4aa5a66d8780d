"""What a newcomer is told, and what spares friends a wait."""

import re

import pytest

from tests.harness import (
    CONUNDRUM_ROUND,
    LETTERS_ROUND,
    NUMBERS,
    NUMBERS_ROUND,
    RACK,
    labels,
    pack,
    scores_in,
    seconds_left,
    word_for,
)

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_the_menu_says_what_the_game_is_and_has_its_rules(bot):
    menu = await bot.say("countdown")
    rules = await bot.press(menu, "Rules")
    assert ("longest word" in menu.text, rules.ephemeral, "nine letters score 18" in rules.text) == (True, True, True)


@pytest.mark.both_databases
async def test_only_a_players_first_receipt_of_each_kind_has_its_rules(bot, discord, host):
    newcomer = discord.add_user("newcomer")
    await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, host=host)
    assert "Each tile once; you need not use all" in (await bot.answer("pasttt", by=newcomer)).text
    assert "Each tile" not in (await bot.answer("pastures", by=newcomer)).text
    await _next_board(bot, 2, host)
    assert "Near misses score" in (await bot.answer("100x8", by=newcomer)).text

    await bot.restart()
    elsewhere = discord.open_channel()
    await bot.quiz(LETTERS_ROUND, host=host, at=elsewhere)
    assert "Each tile" not in (await bot.answer("pastures", by=newcomer, at=elsewhere)).text


async def _next_board(bot, number, host):
    await bot.discord.click(await bot.skip(number - 1, by=host), label="Next", by=host)
    return await bot.board(number)


async def test_done_from_everyone_ends_the_wait_from_the_second_round(bot, discord, host, bob, carol):
    await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, CONUNDRUM_ROUND, host=host, seconds=300)
    assert [labels(await bot.answer("pastures", by=each)) for each in (discord.user, bob)] == [[], []]
    board = await _next_board(bot, 2, host)
    assert "Waiting for bob" in (await bot.press(await bot.answer("(100-10)x8-1"), "Done")).text
    assert "locked in" in (await bot.answer("100x8")).text
    bobs, carols = await bot.answer("(100-10)x8-1", by=bob), await bot.answer("100x8", by=carol)
    assert "Waiting for carol" in (await bot.press(bobs, "Done", by=bob)).text
    await discord.pass_time(10)
    assert ("Answer" in labels(board), seconds_left(discord, board) > 250) == (True, True)
    await bot.press(carols, "Done", by=carol)
    await discord.pass_time(3)
    results = await bot.reveal(2)
    assert scores_in(results.text) == {"alice": 18, "bob": 18, "carol": 0}

    await discord.click(results, label="Next", by=host)
    board = await bot.board(3)
    receipts = {each["id"]: await bot.answer("privately", by=each) for each in (discord.user, bob, carol)}
    await discord.pass_time(10)
    assert "Answer" in labels(board)  # somebody else may be about to join
    for each in (discord.user, bob, carol):
        await bot.press(receipts[each["id"]], "Done", by=each)
    await discord.pass_time(3)
    final = await bot.post("Game over")
    assert re.search(r"Ratings: alice 1,032 \(\+32\), bob 968 \(−32\)$", final.text, re.MULTILINE)


async def test_done_waits_for_those_whom_the_lobby_listed_in_a_team(bot, discord, host, bob):
    await bot.say("team create", name="Owls")
    await bot.say("team create", name="Bats", by=bob)
    receipt = await bot.say("quiz start", pack=pack(LETTERS_ROUND, NUMBERS_ROUND), teams=True, by=host)
    await discord.click(receipt, label="Next", by=host)
    await bot.board(1)
    await bot.answer("pastures")
    await _next_board(bot, 2, host)
    assert "Waiting for bob" in (await bot.press(await bot.answer("100x8"), "Done")).text
    await discord.pass_time(10)
    assert "Saved" in (await bot.answer("100x8", by=bob)).text


async def test_nine_are_too_many_for_done(bot, discord, host):
    crowd = [discord.add_user(f"player{n}") for n in range(9)]
    await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, host=host)
    for each in crowd[:8]:
        await bot.answer("pastures", by=each)
    await _next_board(bot, 2, host)
    assert labels(early := await bot.answer("100x8", by=crowd[0])) == ["Done"]
    assert labels(await bot.answer("100x8", by=crowd[8])) == []
    assert "runs to its buzzer" in (await bot.press(early, "Done", by=crowd[0])).text


async def test_a_hidden_reply_takes_an_answer_and_gives_nothing_away(bot, host):
    hidden = await bot.say("letters", rack=RACK, spoiler=True)
    short = await bot.fill_in(hidden, "pasture")
    assert (short.ephemeral, "7 points" in short.text, "there is better" in short.text) == (True, True, True)
    assert ("ABSTRUSE" in short.text, labels(short)) == (False, ["Answer", "Reveal"])
    assert "not in the dictionary" in (await bot.fill_in(short, "pastrues")).text
    assert "as good as Dictionary Corner" in (await bot.fill_in(short, "abstruse")).text

    numbers = await bot.say("numbers", tiles=f"{NUMBERS} 719", spoiler=True)
    assert "there is better" in (await bot.fill_in(numbers, "(100-10)x8")).text
    assert "10 points" in (await bot.fill_in(numbers, "(100-10)x8-1")).text
    await bot.quiz(LETTERS_ROUND, host=host)
    assert "🔒" in (await bot.fill_in(hidden, "pastures")).text


async def test_my_result_does_not_say_a_word_three_times(bot, discord, host, bob, carol):
    await bot.quiz(LETTERS_ROUND, CONUNDRUM_ROUND, host=host)
    await bot.answer("abstruse")
    await bot.answer("pasture", by=bob)
    await _next_board(bot, 2, host)
    await bot.answer("privately")
    await bot.skip(2, by=host)
    for results in bot.posts(" results\n"):
        for each in (discord.user, bob, carol):
            words = re.findall(r"[A-Z]{7,}", (await bot.press(results, "My result", by=each)).text)
            assert words
            assert max(map(words.count, words)) <= (1 if each is discord.user else 2)


@pytest.mark.both_databases
async def test_a_games_end_has_personal_bests_from_the_second_game_on(bot, discord):
    finals = []
    for answerer in (lambda board: word_for(board)[:1], word_for, lambda board: word_for(board)[:1]):
        await bot.say("game start", format="L", picks="auto", seconds=5)
        word = answerer(await bot.board(1))
        await bot.answer(word)
        await discord.hurry(discord.until(lambda: len(bot.posts("Game over")) > len(finals)))
        finals.append((word, bot.posts("Game over")[-1].text))
    assert ["Personal best" in text for _, text in finals] == [False, True, False]
    word, text = finals[1]
    assert f"Personal best: alice, {scores_in(text)['alice']} points in 1 round, {word}" in text

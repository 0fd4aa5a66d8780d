"""Sittings with the coach."""

import json
import re

import pytest

from solvers import closest, load_lexicon, read_puzzle, solve_letters
from solvers.letters.rack import fits
from tests.harness import (
    CONUNDRUM_ROUND,
    DAY,
    LETTERS_ROUND,
    NUMBERS_ROUND,
    keys_for,
    labels,
    method_for,
    seconds_left,
    shorter_word_for,
    tiles_of,
    word_for,
)
from tests.stored import tables_holding

HOUR = 3600
PASTURES, PRIVATELY, NUMBERS = "PASTURES", "PRIVATELY", "numbers"


def asked_by(board):
    """None for a word that is not one of their own."""
    if "You missed " not in board.text:
        return None
    return next((word for word in (PASTURES, PRIVATELY) if fits(word, tiles_of(board))), NUMBERS)


def answer_to(board):
    return method_for(board) if "Target" in board.text else word_for(board)


async def sitting(bot, by, wrong=()):
    """The first five questions, which have all that are due of their own. Returns each one's tiles."""
    shown = {}
    for _ in range(5):
        board = await bot.say("train", by=by)
        lesson = asked_by(board)
        assert lesson is None or lesson not in shown
        shown[lesson] = tiles_of(board)
        outcome = await (bot.press(board, "Reveal", by=by) if lesson in wrong else bot.answer(answer_to(board), by=by))
        assert ("Not this time" if lesson in wrong else "Right!") in outcome.text
    return {lesson: tiles for lesson, tiles in shown.items() if lesson}


async def having_missed(bot, host, *answered_rounds):
    zelda = bot.discord.add_user("zelda_quux")
    await bot.quiz(*(round_ for round_, _ in answered_rounds), host=host)
    for number, (_, answer) in enumerate(answered_rounds, 1):
        await bot.board(number)
        await bot.answer(answer, by=zelda)
        if "Next" in labels(results := await bot.skip(number, by=host)):
            await bot.discord.click(results, label="Next", by=host)
    await bot.post("Game over")
    return zelda


@pytest.fixture
async def zelda(bot, host):
    """She has missed a word, a target and a conundrum."""
    rounds = (LETTERS_ROUND, "abuse"), (NUMBERS_ROUND, "(100-10)x8"), (CONUNDRUM_ROUND, "partyevil")
    return await having_missed(bot, host, *rounds)


@pytest.mark.both_databases
async def test_a_miss_returns_sooner_and_a_success_later(bot, discord, zelda, database_url):
    posts, table = bot.posts(), await bot.leaderboard()
    first = await sitting(bot, zelda, wrong=[PRIVATELY])
    assert list(first) == [PASTURES, PRIVATELY, NUMBERS]
    assert first[PRIVATELY] != "EVILPARTY"
    assert await sitting(bot, zelda) == {}

    await bot.restart(later=HOUR)
    again = await sitting(bot, zelda, wrong=[PRIVATELY])
    assert list(again) == [PRIVATELY]
    assert again[PRIVATELY] != first[PRIVATELY]

    week = []
    for days in (1, 1, 1, 1, 3):
        await bot.restart(later=days * DAY)
        week.append(set(await sitting(bot, zelda)))
    assert week == [{PASTURES, PRIVATELY, NUMBERS}, {PRIVATELY}, set(), {PASTURES, NUMBERS}, {PRIVATELY}]
    elsewhere = await bot.say("train", by=zelda, at=discord.open_channel(dm=True), level="expert")
    assert "0 due · 0 learning · 32 learnt" in elsewhere.text
    assert bot.posts()[:-1] == posts  # and the leaderboard
    assert await bot.leaderboard() == table

    data = json.loads((await bot.say("privacy export", by=zelda)).files["countdown-data.json"])
    assert {PASTURES, PRIVATELY} < {lesson["state"]["board"]["answer"] for lesson in data["lessons"]}
    assert [trainee["state"]["vocabulary"] for trainee in data["trainees"]] == ["expert"]
    await bot.erase(by=zelda)
    assert await tables_holding(database_url, zelda["id"], "zelda_quux", "AEPRSSTU") == {}
    assert "at the keen level" in (await bot.say("train", by=zelda)).text


async def test_a_numbers_miss_brings_fresh_puzzles_with_its_idea_and_the_pad_can_put_it_right(bot, zelda):
    async def numbers_board():
        board = await bot.say("train", by=zelda)
        while asked_by(board) != NUMBERS:
            board = await bot.press(await bot.answer(answer_to(board), by=zelda), "Next", by=zelda)
        return board

    first = await numbers_board()
    assert await bot.is_locked("numbers", tiles=tiles_of(first), by=zelda)
    assert "no 99" in (await bot.answer("99x2", by=zelda)).text
    outcome = await bot.answer(tiles_of(first).split()[0], by=zelda)
    assert "The idea is to subtract before you multiply" in outcome.text

    await bot.restart(later=HOUR)
    second = await numbers_board()
    assert len({tiles_of(first), tiles_of(second), "100 8 1 8 2 10 719"}) == 3
    pad = await bot.press(second, "Tap tiles", by=zelda)
    assert "Right!" in (await bot.tap(pad, *keys_for(closest(read_puzzle(tiles_of(second)))), by=zelda)).text


async def test_a_sitting_is_ten_private_questions_and_a_summary_even_across_a_restart(bot):
    board, words = await bot.say("train"), []
    for number in range(1, 11):
        assert board.ephemeral
        assert f"Training {number} of 10" in board.text
        assert "one of the likeliest" in board.text
        assert len(tiles_of(board)) == 9
        if number == 6:
            await bot.restart()
        outcome = await (bot.press(board, "Reveal") if number > 7 else bot.fill_in(board, word_for(board)))
        words.append(re.search(r"^\*\*([A-Z]+)\*\*$", outcome.text, re.MULTILINE)[1])
        assert words[-1] in solve_letters(tiles_of(board)).best
        assert ("Sitting over" in outcome.text) is (number == 10)
        board = await bot.press(outcome, "Another sitting" if number == 10 else "Next")
    assert "Sitting over: 7 of 10 right" in outcome.text
    assert f"You found {', '.join(words[:7])}." in outcome.text
    assert "You have still to learn **{}**, **{}**, **{}**.".format(*words[7:]) in outcome.text
    assert "3 learning · 7 learnt" in outcome.text
    assert "Training 1 of 10" in board.text
    assert "has not finished a game" in (await bot.say("stats")).text


async def test_a_level_is_remembered_and_a_new_one_finds_new_lessons_in_old_games(bot, host):
    zelda = await having_missed(bot, host, ({"round": "letters", "tiles": "SEIRATONQ"}, "retains"))
    outcome = await bot.press(await bot.say("train", level="casual", by=zelda), "Reveal", by=zelda)
    assert load_lexicon().level(re.search(r"\*\*([A-Z]+)\*\*", outcome.text)[1]) <= 35
    await bot.restart()
    assert "at the casual level" in (await bot.say("train", by=zelda)).text

    board = await bot.say("train", level="keen", by=zelda)
    assert "You missed this word" in board.text
    outcome = await bot.press(board, "Reveal", by=zelda)
    assert "RETAINS and an O make **NOTARIES**." in outcome.text
    assert "It has an anagram, NOTARISE." in outcome.text


async def test_asking_again_puts_the_open_question_away_and_keeps_its_answer(bot):
    first, second = await bot.say("train"), await bot.say("train")
    put_away = await bot.press(first, "Reveal")
    assert ("Put away" in put_away.text, word_for(first) in put_away.text) == (True, False)
    outcome = await bot.fill_in(second, word := word_for(second))
    assert not await bot.is_locked("define", word=word)
    assert "Training 2 of 10" in (await bot.press(outcome, "Next")).text


async def test_a_word_that_falls_short_is_told_why(bot):
    board = await bot.say("train")
    assert "(not in the dictionary)" in (await bot.answer(tiles_of(board))).text
    word = shorter_word_for(await bot.say("train"))
    assert f"You had **{word}** ({len(word)} letters)." in (await bot.answer(word)).text


async def test_another_word_as_long_is_right_and_does_not_learn_the_lesson(bot):
    for _ in range(40):
        board = await bot.say("train")
        found, length = solve_letters(tiles_of(board)), len(word_for(board))
        if others := [word for word in found.obscure if len(word) >= length and sorted(word) != sorted(found.best[0])]:
            break
        await bot.answer(word_for(board))
    outcome = await bot.answer(others[0])
    assert ("Right!" in outcome.text, "I was hiding another" in outcome.text) == (True, True)
    assert ("1 learning" in outcome.text, seconds_left(bot.discord, outcome)) == (True, pytest.approx(300, abs=30))


async def test_winning_practice_is_no_miss(bot):
    await bot.say("practice start", kind="letters")
    for _ in range(8):
        board = await bot.board()
        length = int(re.search(r"A word of \*\*(\d)", board.text)[1])
        await bot.answer(next(word for word in solve_letters(tiles_of(board)).words if len(word) == length))
        await bot.discord.until(lambda board=board: not labels(board))
    assert "You missed" not in (await bot.say("train", level="expert")).text


async def test_an_answer_goes_to_whichever_of_a_lesson_and_a_practice_puzzle_came_last(bot):
    await bot.say("train")
    await bot.say("practice start", kind="letters")
    assert "as good as Dictionary Corner" in (await bot.answer(word_for(await bot.board()))).text
    await bot.discord.until(lambda: len(bot.posts("Make the longest")) == 1 and bot.posts("wins the point"))
    await bot.discord.settle()
    assert "Right!" in (await bot.answer(word_for(await bot.say("train")))).text


async def test_one_that_is_left_is_not_called_a_miss(bot):
    board = await bot.say("train")
    await bot.discord.settle()
    await bot.restart(later=16 * 60)
    await bot.discord.settle()
    assert "Put away, with nothing counted" in (await bot.press(board, "Answer")).text

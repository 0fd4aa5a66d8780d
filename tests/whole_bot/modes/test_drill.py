"""A drill over a week."""

import json

import pytest

from solvers import solve_letters
from tests.harness import CONUNDRUM_ROUND, DAY, LETTERS_ROUND, NUMBERS_ROUND, labels, tiles_of, word_for
from tests.stored import tables_holding

HOUR = 3600
PASTURES, PRIVATELY, NUMBERS = "AEPRSSTU", "AEILPRTVY", "numbers"
RIGHT = {PASTURES: "pastures", PRIVATELY: "privately", NUMBERS: "(100-10)x8-1"}


def asked_by(board):
    """None for a word that is not one of their own."""
    if "You missed this" not in board.text:
        return None
    return NUMBERS if "numbers" in board.text else "".join(sorted(tiles_of(board)))


async def sitting(bot, by, wrong=()):
    """Answer all that are due of their own, and return each one's tiles."""
    board, shown = await bot.say("train", by=by), {}
    while lesson := asked_by(board):
        assert lesson not in shown
        shown[lesson] = tiles_of(board)
        outcome = await (bot.press(board, "Reveal", by=by) if lesson in wrong else bot.answer(RIGHT[lesson], by=by))
        assert ("Not this time" if lesson in wrong else "Right!") in outcome.text
        board = await bot.press(outcome, "Next", by=by)
    return shown


@pytest.fixture
async def zelda(bot, discord, host):
    """She has missed a word, a target and a conundrum."""
    zelda = discord.add_user("zelda_quux")
    await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, CONUNDRUM_ROUND, host=host)
    for number, answer in enumerate(("abuse", "(100-10)x8", "partyevil"), 1):
        await bot.board(number)
        await bot.answer(answer, by=zelda)
        if "Next" in labels(results := await bot.skip(number, by=host)):
            await discord.click(results, label="Next", by=host)
    await bot.post("Game over")
    return zelda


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
    assert "3 learnt" in (await bot.say("train", by=zelda, at=discord.open_channel(dm=True))).text
    assert bot.posts()[:-1] == posts  # and the leaderboard
    assert await bot.leaderboard() == table

    data = json.loads((await bot.say("privacy export", by=zelda)).files["countdown-data.json"])
    assert {PASTURES, PRIVATELY} < {lesson["key"] for lesson in data["lessons"]}
    await bot.erase(by=zelda)
    assert await tables_holding(database_url, zelda["id"], "zelda_quux", PASTURES) == {}
    assert asked_by(await bot.say("train", by=zelda)) is None


async def test_a_numbers_miss_names_the_idea_and_the_pad_can_put_it_right(bot, zelda):
    board = await bot.say("train", by=zelda)
    while asked_by(board) != NUMBERS:
        board = await bot.press(await bot.answer(RIGHT[asked_by(board)], by=zelda), "Next", by=zelda)
    assert "no 7" in (await bot.answer("7x100", by=zelda)).text
    outcome = await bot.answer("(100-10)x8", by=zelda)
    assert "subtract before you multiply: (100 − 10) × 8" in outcome.text

    await bot.restart(later=HOUR)
    pad = await bot.press(await bot.say("train", by=zelda), "Tap tiles", by=zelda)
    assert "Right!" in (await bot.tap(pad, "100", "−", "10", "×", "8", "−", "1", by=zelda)).text


async def test_a_new_player_gets_the_likeliest_sevens_and_eights_in_private(bot):
    board, lengths = await bot.say("train"), []
    for _ in range(4):
        assert board.ephemeral
        assert "one of the likeliest" in board.text
        lengths.append(len(tiles_of(board)))
        outcome = await bot.fill_in(board, solve_letters(tiles_of(board)).best[-1])
        board = await bot.press(outcome, "Next")
    assert set(lengths) == {7, 8}
    assert "4 learning · 0 learnt · 100% right of 4" in outcome.text
    assert "has not finished a game" in (await bot.say("stats")).text


async def test_an_answer_goes_to_whichever_of_a_lesson_and_a_practice_puzzle_came_last(bot):
    await bot.say("train")
    await bot.say("practice start", kind="letters")
    assert "the point is yours" in (await bot.answer(word_for(await bot.board()))).text
    await bot.discord.until(lambda: len(bot.posts("Make the longest")) == 1 and bot.posts("wins the point"))
    await bot.discord.settle()
    assert "Right!" in (await bot.answer(word_for(await bot.say("train")))).text


async def test_one_that_is_left_is_not_called_a_miss(bot):
    board = await bot.say("train")
    await bot.discord.settle()
    await bot.restart(later=16 * 60)
    await bot.discord.settle()
    assert "Put away, with nothing counted" in (await bot.press(board, "Answer")).text

import asyncio

import pytest

from solvers import closest, read_puzzle
from tests.fake_discord import walk
from tests.harness import NUMBERS_ROUND, keys_for, labels, scores_in, tiles_of

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.both_databases]

TO_720 = ("100", "−", "10", "×", "8")


@pytest.fixture
def open_pad(bot, host):
    async def open_pad(**options):
        return await bot.press(await bot.quiz(NUMBERS_ROUND, host=host, **options), "Tap tiles")

    return open_pad


def keys_on(pad):
    return [part["label"] for part in walk(pad.data["components"]) if part["type"] == 2]


def best_keys(board):
    return keys_for(closest(read_puzzle(tiles_of(board))))


async def test_a_tapped_answer_scores_with_no_submit(bot, open_pad, host):
    pad = await open_pad()
    assert pad.ephemeral
    assert keys_on(pad) == ["100", "8", "1", "8", "2", "10", "+", "−", "×", "÷", "Undo", "Clear"]
    await bot.tap(pad, *TO_720)
    assert "100 − 10 = 90, 90 × 8 = 720" in pad.text
    assert "Saved: **720** (1 away)" in pad.text
    await bot.tap(pad, "−", "1")
    assert "alice **10** pts · made 719" in (await bot.skip(1, by=host)).text


async def test_nothing_moves_under_a_thumb(bot, open_pad):
    pad = await open_pad()
    lines = len(pad.text.splitlines())
    for key in (*TO_720, "÷", "8", "÷", "2", "Undo", "+", "1", "+", "2"):
        await bot.tap(pad, key)
        assert len(pad.text.splitlines()) == lines
    assert keys_on(pad) == ["·", "·", "·", "·", "93", "·", "+", "−", "×", "÷", "Undo", "Clear"]


async def test_an_illegal_step_loses_nothing(bot, open_pad):
    pad = await bot.tap(await open_pad(), "100", "−", "10", "÷", "8")
    assert "90 ÷ 8 is not whole" in pad.text
    assert "Saved: **720**" in (await bot.tap(pad, "×", "8")).text


async def test_going_further_away_or_clearing_keeps_the_closest(bot, open_pad, host):
    pad = await bot.tap(await open_pad(), *TO_720, "×", "2", "Clear", "8", "×", "8")
    assert ("**64** (655 away)" in pad.text, "Saved: **720**" in pad.text) == (True, True)
    assert scores_in((await bot.skip(1, by=host)).text) == {"alice": 7}


async def test_it_does_not_replace_a_closer_answer_that_was_typed(bot, open_pad):
    pad = await open_pad()
    await bot.answer("(100-10)x8-1")
    assert "Saved: **719**" in (await bot.tap(pad, *TO_720)).text


@pytest.mark.parametrize("sent_ago", [(0.3, 0.2, 0.1), (0.1, 0.2, 0.3), (0.2, 0.1, 0.3)])
async def test_quick_taps_from_one_drawing_count_in_the_order_stamped(bot, discord, open_pad, sent_ago):
    pad = await open_pad()
    await discord.pass_time(1)
    ids = {part["label"]: part["custom_id"] for part in walk(pad.history[0][1]["components"]) if part["type"] == 2}
    keys = {0.3: "100", 0.2: "−", 0.1: "10"}
    await asyncio.gather(*(discord.click(pad, ids[keys[ago]], stale=True, stamped_ago=ago) for ago in sent_ago))
    assert "100 − 10 = 90" in pad.text
    assert "Saved: **90**" in pad.text


async def test_a_slow_reply_does_not_put_an_old_drawing_back(bot, discord, open_pad):
    pad = await bot.tap(await open_pad(), "100")
    discord.inject("POST", "/interactions/*/callback", delay=0.3)
    await asyncio.gather(discord.click(pad, label="−"), discord.click(pad, label="10"))
    assert "100 − 10 = 90" in pad.text


async def test_two_players_have_a_pad_each(bot, open_pad, bob):
    hers = await bot.tap(await open_pad(), "100", "×")
    his = await bot.tap(await bot.press(await bot.board(1), "Tap tiles", by=bob), "8", "×", "10", by=bob)
    await bot.tap(hers, "8")
    assert ("Saved: **800**" in hers.text, "Saved: **80**" in his.text) == (True, True)


async def test_it_outlives_a_restart_in_the_middle_of_a_step(bot, open_pad, host):
    pad = await bot.tap(await open_pad(), *TO_720, "−")
    await bot.restart()
    assert "Saved: **719**" in (await bot.tap(pad, "1")).text
    assert scores_in((await bot.skip(1, by=host)).text) == {"alice": 10}


async def test_a_tap_after_the_buzzer_is_told_what_it_would_have_scored(bot, discord, open_pad):
    pad = await bot.tap(await open_pad(seconds=10), *TO_720, "−")
    final = await discord.hurry(bot.post("Game over"))
    await discord.until(lambda: not labels(pad))  # its keys go by themselves, but a phone may be behind
    await bot.press(pad, "1", stale=True)
    assert "= 719 would have scored 10 points" in pad.text
    assert ("Saved in time: **(100 − 10) × 8 = 720**" in pad.text, labels(pad)) == (True, [])
    assert scores_in(final.text) == {"alice": 7}


async def test_a_tap_that_was_sent_before_the_buzzer_counts(bot, discord, open_pad):
    pad = await bot.tap(await open_pad(seconds=10), *TO_720, "−")
    await discord.pass_time(15)
    await bot.press(pad, "1", stamped_ago=3)
    assert scores_in((await discord.hurry(bot.post("Game over"))).text) == {"alice": 10}


async def test_a_bare_number_is_asked_for_its_working_and_offered_the_pad(bot, host):
    await bot.quiz(NUMBERS_ROUND, host=host)
    receipt = await bot.answer("719")
    assert "How did you make 719? It counts only with its working." in receipt.text
    assert "Saved: **720**" in (await bot.tap(await bot.press(receipt, "Tap tiles"), *TO_720)).text


async def test_only_those_who_may_answer_get_a_pad(bot, host):
    board = await bot.quiz(NUMBERS_ROUND, host=host)
    assert "cannot score" in (await bot.press(board, "Tap tiles", by=host)).text


async def test_in_a_duel_a_first_step_ends_nothing_and_the_pad_can_lock_in(bot, discord, bob):
    board = await bot.duel(bob, format="NL")
    keys = best_keys(board)
    hers, his = [await bot.press(board, "Tap tiles", by=who) for who in (None, bob)]
    assert "Lock in" not in labels(his)
    await bot.tap(hers, *keys)
    await bot.tap(his, *keys[:3], by=bob)
    await discord.pass_time(5)
    assert not bot.posts("results")
    assert "Locked in" in (await bot.tap(his, "Lock in", by=bob)).text
    assert scores_in((await discord.hurry(bot.reveal(1))).text) == {"alice": 10, "bob": 0}


async def test_it_wins_a_practice_puzzle_though_the_tiles_are_shuffled_meanwhile(bot, bob):
    await bot.say("practice start", kind="numbers")
    board = await bot.board()
    before, keys = tiles_of(board), best_keys(board)
    pad = await bot.tap(await bot.press(board, "Tap tiles"), *keys[:2])
    assert tiles_of(await bot.press(board, "Shuffle", by=bob)) != before
    await bot.restart()
    assert "as good as Dictionary Corner" in (await bot.tap(pad, *keys[2:])).text
    await bot.post("**alice** wins the point")

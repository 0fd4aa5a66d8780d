"""Another process erases somebody, while this one has a copy of their game in memory."""

import pytest

from tests.rehearsal import ALICE, BOB
from tests.services.cards import text_of
from tests.services.driver import GUILD
from tests.stored import tables_holding


@pytest.fixture
async def other(launch):
    return await launch(seed=2, guild=GUILD + 1)


@pytest.fixture
async def game(bot):
    game = await bot.start()
    await bot.answer(game, ALICE, await bot.best_answer(game))
    return game


@pytest.mark.both_databases
async def test_a_save_from_the_stale_copy_is_made_again_without_them(bot, other, game, clock, migrated_url):
    await other.erase(ALICE)
    assert "Saved" in text_of(await bot.answer(game, BOB, await bot.best_answer(game)))
    await clock.advance(32)
    await bot.control(game, "stop")  # in the break, so that it goes on the records
    saved = await bot.stored(game)
    assert {str(saved.name(player)) for player in saved.round.answers} == {"Deleted player", "bob"}
    assert await tables_holding(migrated_url, "'alice'") == {}


async def test_results_that_are_posted_just_afterwards_do_not_name_them(other, game, stage, clock):
    await clock.advance(31)
    await other.erase(ALICE)
    await clock.advance(1)
    assert "Deleted player" in stage.posts[-1].text
    assert "alice" not in stage.posts[-1].text


async def test_scores_that_are_asked_for_just_afterwards_do_not_name_them(bot, other, game, clock):
    await clock.advance(32)
    assert "alice" in text_of(await bot.scores())
    await other.erase(ALICE)
    assert "alice" not in text_of(await bot.scores())


async def test_an_erased_daily_leaves_memory_within_ten_seconds(bot, other, clock, phone):
    await bot.begin_chores()
    await bot.daily(ALICE, phone)
    await other.erase(ALICE)
    assert len(bot.in_memory()) == 1
    await clock.advance(10)
    assert bot.in_memory() == []

"""All that is dealt comes from the random source that the services were given."""

import pytest

from tests.rehearsal import ALICE


@pytest.fixture
async def three_bots(launch, fresh_sqlite):
    """Each has a database of its own. The first two have the same seed."""
    return [
        await launch(seed=7),
        await launch(seed=7, url=fresh_sqlite("second")),
        await launch(seed=8, url=fresh_sqlite("third")),
    ]


async def test_the_seed_decides_each_puzzle_in_practice(three_bots):
    async def two_puzzles(bot):
        first = await bot.practise()
        await bot.give_up_practice(first)
        return [(await bot.stored(game)).round.board for game in (first, await bot.game_in_channel())]

    one, same, other = [await two_puzzles(bot) for bot in three_bots]
    assert one == same
    assert not set(one) & set(other)


async def test_the_seed_decides_the_dailys_tiles(three_bots, phone):
    async def boards(bot):
        await bot.daily(ALICE, phone)
        return (await bot.stored(await bot.daily_in_play(ALICE))).setup.plan

    one, same, other = [await boards(bot) for bot in three_bots]
    assert one == same
    assert not set(one) & set(other)


def test_open_services_uses_the_clock_and_the_source_that_it_is_given(opened):
    assert opened.context.clock is opened.clock
    assert opened.context.chance is opened.chance

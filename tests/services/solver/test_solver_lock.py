import pytest

from bot.errors import Fault
from bot.services.solver.solver_lock import Locked
from tests.rehearsal import ALICE


@pytest.fixture
async def live_rack(bot):
    return (await bot.stored(await bot.start())).round.board.letters


async def test_what_the_worker_found_for_locked_tiles_is_not_given(bot, live_rack):
    with pytest.raises(Locked, match="those tiles are locked"):
        await bot.solve_letters(ALICE, live_rack)


async def test_locked_tiles_are_refused_as_locked_when_the_worker_fails_too(bot, pool, live_rack):
    pool.failures.begin(Fault("the solver stopped"))
    with pytest.raises(Locked, match="those tiles are locked"):
        await bot.solve_letters(ALICE, live_rack)


async def test_a_worker_that_fails_on_free_tiles_is_reported(bot, pool):
    pool.failures.begin(Fault("the solver stopped"))
    with pytest.raises(Fault, match="the solver stopped"):
        await bot.solve_letters(ALICE, "STPBUAERS")

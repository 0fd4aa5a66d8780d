"""The memory of a worker that has done a bit of everything."""

import asyncio
from functools import partial

import psutil

from benchmarks.numbers_round import seeded_puzzles
from bot.services.runtime.jobs import entry, warm_up
from bot.workers import Pool
from solvers.languages import Language
from solvers.letters.search import solve_letters
from solvers.numbers.puzzle import Puzzle
from solvers.numbers.solve import solve_numbers

# Eight tiles in a row leave wide gaps to search: the hardest kind of puzzle that the limits allow.
HARD_PUZZLE = Puzzle(tuple(range(693, 701)), 9880)


def warm_worker_megabytes() -> float:
    return asyncio.run(_measure())


async def _measure() -> float:
    async with Pool(1, partial(warm_up, None), deadline=60) as pool:
        await pool.run(entry, "ABSTRUSE", Language.EN, None)
        await pool.run(entry, "DEFINATLY", Language.EN, None)
        for rack in "STPBUAERS", "STPBUAE??":
            await pool.run(solve_letters, rack)
        for puzzle in [*seeded_puzzles(1000), HARD_PUZZLE]:
            await pool.run(solve_numbers, puzzle)
        return psutil.Process(pool.pids[0]).memory_info().rss / 1e6

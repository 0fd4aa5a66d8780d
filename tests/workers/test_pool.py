import asyncio
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from bot.errors import Busy, Fault, TooSlow
from bot.workers import Pool
from bot.workers import pool as limits
from solvers import Unreadable, read_rack


async def until(test):
    async with asyncio.timeout(20):
        while not test():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_jobs_run_in_another_process_and_their_errors_come_back():
    async with Pool(1) as pool:
        assert [await pool.run(os.getpid)] == pool.pids != [os.getpid()]
        with pytest.raises(Unreadable, match="A to Z"):
            await pool.run(read_rack, "123")
        pids = pool.pids
    assert not psutil.pid_exists(pids[0])


async def test_a_killed_worker_is_replaced_and_its_job_retried(tmp_path):
    die_once = f"test -e {tmp_path}/tried || {{ touch {tmp_path}/tried; kill -9 $PPID; }}"
    async with Pool(1) as pool:
        first = await pool.run(os.getpid)
        assert await pool.run(os.system, die_once) == 0
        second = await pool.run(os.getpid)
        os.kill(second, signal.SIGKILL)  # while it is idle
        await until(lambda: pool.pids not in ([], [second]))
        assert len({first, second, await pool.run(os.getpid)}) == 3


async def test_a_job_that_kills_its_worker_is_tried_only_twice(tmp_path):
    async with Pool(1) as pool:
        with pytest.raises(Fault, match="twice"):
            await pool.run(os.system, f"echo >> {tmp_path}/tries; kill -9 $PPID")
        assert (tmp_path / "tries").read_text() == "\n\n"
        assert await pool.run(abs, -1) == 1


async def test_an_endless_job_is_stopped_without_harming_others():
    async with Pool(2, deadline=1) as pool:
        outcomes = await asyncio.gather(
            pool.run(time.sleep, 1000), *(pool.run(abs, -n) for n in range(20)), return_exceptions=True
        )
        assert isinstance(outcomes[0], TooSlow)
        assert outcomes[1:] == list(range(20))
        await until(lambda: len(pool.pids) == 2)


async def test_one_user_cannot_fill_the_line_and_the_line_is_capped():
    async with Pool(2) as pool:
        greedy = [pool.run(abs, -1, user=0) for _ in range(limits.LINE_LIMIT)]
        others = [pool.run(abs, -1, user=user) for user in range(1, limits.LINE_LIMIT)]
        outcomes = await asyncio.gather(*greedy, *others, pool.run(abs, -1), return_exceptions=True)
        assert outcomes[: len(greedy)].count(1) == limits.USER_LIMIT
        assert outcomes[:-1].count(1) == limits.LINE_LIMIT
        assert {type(outcome) for outcome in outcomes} == {int, Busy}
        assert outcomes[-1] == 1  # a game's own work is never turned away


async def test_a_busy_worker_does_not_outlive_a_killed_parent():
    script = """
import asyncio, time
from bot.workers import Pool
async def main():
    async with Pool(1, deadline=1000) as pool:
        await pool.warm()
        job = asyncio.create_task(pool.run(time.sleep, 1000))
        await asyncio.sleep(0.1)
        print(*pool.pids, flush=True)
        await job
asyncio.run(main())
"""
    parent = await asyncio.create_subprocess_exec(sys.executable, "-c", script, stdout=subprocess.PIPE)
    worker = psutil.Process(int(await parent.stdout.readline()))
    parent.kill()
    await parent.wait()
    await until(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)


async def test_a_job_outlasts_every_worker_being_killed_at_once():
    async with Pool(3) as pool:
        for _ in range(3):
            await until(lambda: len(pool.pids) == 3)
            for pid in pool.pids:
                os.kill(pid, signal.SIGKILL)
            assert await pool.run(abs, -1) == 1


async def test_a_workers_standard_input_is_empty_and_no_thread_is_reading_it():
    """On Windows, NumPy's import would wait for that thread."""
    async with Pool(1) as pool:
        assert await pool.run(os.read, 0, 1) == b""


async def test_a_users_jobs_run_one_at_a_time_with_their_games_first_and_others_between():
    async with Pool(1) as pool:
        order = []

        async def run(name, **whose):
            await pool.run(abs, -1, **whose)
            order.append(name)

        await asyncio.gather(
            *(run(f"mine {n}", user=1) for n in range(3)), run("my game", user=1, is_owed=True), run("yours", user=2)
        )
        assert order == ["mine 0", "my game", "yours", "mine 1", "mine 2"]

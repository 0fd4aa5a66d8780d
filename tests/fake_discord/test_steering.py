"""The seed, the clock and the guard reach a process, whether it is started afresh or forked."""

import socket
import subprocess
import sys

import pytest

from tests.fake_discord import FakeDiscord
from tests.fake_discord.steering import SteeredDiscord
from tests.forking import launch

DRAW = "import random, secrets; print(random.SystemRandom().random(), secrets.token_hex())"
WAIT = """
import asyncio, time
async def main():
    began, done = time.time(), asyncio.create_task(asyncio.sleep(100))
    await asyncio.sleep(0)
    print("waiting")
    await done
    print(time.time() - began >= 100)
asyncio.run(main())
"""


@pytest.fixture(params=[subprocess.Popen, launch], ids=["afresh", "forked"])
def run(request, tmp_path):
    async def run(discord, code, **env):
        (script := tmp_path / "script.py").write_text(code)
        return await discord.spawn(sys.executable, str(script), env=env, wait=False, launch=request.param)

    return run


async def drawn(run, discord):
    process = await run(discord, DRAW)
    await process.ended()
    return process.output.split()


async def test_chance_goes_on_from_one_process_to_the_next_until_it_is_seeded_again(run):
    async with SteeredDiscord() as discord:
        (first, secret), (second, _) = await drawn(run, discord), await drawn(run, discord)
        discord.seed(0)
        again, another_secret = await drawn(run, discord)
    assert again == first != second
    assert another_secret != secret


async def test_the_plain_stand_in_leaves_chance_alone(run):
    async with FakeDiscord() as discord:
        assert (await drawn(run, discord))[0] != (await drawn(run, discord))[0]


async def test_time_that_is_passed_wakes_a_sleeping_loop(run):
    async with SteeredDiscord() as discord:
        process = await run(discord, WAIT)
        await discord.until(lambda: "waiting" in process.output, 30)
        await discord.pass_time(10)
        assert process.output == "waiting\n"
        await discord.pass_time(91)
        assert (await process.ended(10), process.output) == (0, "waiting\nTrue\n")


async def test_the_guard_is_in_place(run):
    with socket.create_server(("127.0.0.1", 0)) as other:
        async with FakeDiscord() as discord:
            connect = f"import socket; socket.create_connection({other.getsockname()}, 5)"
            process = await run(discord, connect, FAKE_DISCORD_ONLY="1")
            assert await process.ended() == 1
            assert "bot logged 'loopback guard:'" in discord.findings()

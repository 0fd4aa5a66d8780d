"""What a test can arrange reaches a real discord.py client."""

import os
import signal
import sys
import time
from pathlib import Path

import pytest

from tests.fake_discord import MESSAGE_CONTENT, SEND, USUAL, FakeDiscord, Impossible
from tests.forking import launch

PROBE = (sys.executable, str(Path(__file__).with_name("probe_bot.py")))
DAY = 86_400


def fake(**options):
    return FakeDiscord(os.environ.get("COUNTDOWN_TEST_OPENAPI"), intents=MESSAGE_CONTENT, **options)


async def answer(d, command, **options):
    return (await (await d.slash(command, **options)).reply()).text


async def logged(d, line):
    await d.until(lambda: line in d.output.splitlines(), what=line)


async def test_people_roles_and_channels():
    async with fake() as d:
        hosts = d.add_role("hosts")
        host = d.add_user("host", roles=[hosts])
        place = d.add_channel()
        thread = d.add_channel(thread_of=place)
        await d.spawn(*PROBE, launch=launch)
        await logged(d, "ready")
        await logged(d, "content flag True")

        assert await answer(d, "has_role", role=hosts, by=host) == "hosts True"
        assert await answer(d, "has_role", role=hosts) == "hosts False"

        form = await d.click(await (await d.slash("ask")).reply(), label="Answer")
        receipt = await (await d.submit(form, {"Word": "greyhound"})).reply()
        assert (receipt.text, receipt.ephemeral) == ("greyhound", True)

        await d.say("beep", by=d.add_user("robot", bot=True), at=place)
        await d.say("related", at=place)
        await d.until(lambda: d.visible(place)[-1].text == "RELATED")
        assert [message.text for message in d.visible(place)] == ["beep", "related", "RELATED"]

        assert await answer(d, "post", channel=place.id) == "sent"
        assert list(d.visible(place)[-1].files) == ["bot.py"]

        place.bot_permissions = USUAL & ~SEND
        await logged(d, "may send False")
        assert await answer(d, "post", channel=place.id) == "50013"
        place.bot_permissions = USUAL

        await d.remove_bot(place.guild_id)
        await logged(d, "removed")
        assert await answer(d, "post", channel=place.id) == "50001"
        await d.add_bot(place.guild_id)
        await logged(d, "joined")
        assert await answer(d, "post", channel=thread.id) == "sent"

        await d.delete_channel(place)
        await logged(d, "thread gone")
        await logged(d, "channel gone")
        assert await answer(d, "post", channel=thread.id) == "10003"
        with pytest.raises(Impossible):
            await d.slash("ask", at=place)

        d.expect(50013, 50001)
        assert ["10003" in finding for finding in d.findings()] == [True]


async def test_two_processes_then_one_a_day_later():
    async with fake(shards=2) as d:
        places = [d.add_channel(shard=0), d.add_channel(shard=1)]
        first = await d.spawn(*PROBE, launch=launch, env={"COUNTDOWN_SHARD_COUNT": "2", "COUNTDOWN_SHARD_IDS": "0"})
        assert not d.connected
        second = await d.spawn(
            *PROBE, launch=launch, env={"COUNTDOWN_SHARD_COUNT": "2", "COUNTDOWN_SHARD_IDS": "1"}, beside=True
        )
        assert d.connected
        assert d.process is second
        assert [int((await answer(d, "clock", at=at)).split()[0]) for at in places] == [first.pid, second.pid]

        assert await second.stop(kill=True) == -signal.SIGKILL
        assert int((await answer(d, "clock", at=places[0])).split()[0]) == first.pid

        d.clock_offset = DAY
        await d.spawn(*PROBE, launch=launch)
        assert first.exit_code is not None
        assert d.connected
        _, now, age = map(float, (await answer(d, "clock", at=places[1], stamped_ago=100)).split())
        assert now == pytest.approx(time.time() + DAY, abs=20)
        assert age == pytest.approx(100, abs=20)
        d.assert_clean()

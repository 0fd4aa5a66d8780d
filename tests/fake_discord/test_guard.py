"""The stand-in works, notices a bot's mistakes, and keeps the bot on loopback."""

import os
import socket
import sys
from pathlib import Path

import pytest

from tests.fake_discord import FakeDiscord, Impossible, Spec
from tests.fake_discord.shim.sitecustomize import is_loopback

ECHO_BOT = str(Path(__file__).parents[2] / "benchmarks/echo_bot.py")
OPENAPI = os.environ.get("COUNTDOWN_TEST_OPENAPI")
CONNECT = "import socket, sys; socket.create_connection(('127.0.0.1', int(sys.argv[1])), 5)"


async def test_the_echo_bot_is_heard_and_its_mistake_is_caught():
    async with FakeDiscord(OPENAPI) as d:
        await d.spawn(sys.executable, ECHO_BOT)
        d.inject("POST", "/interactions/*", 429, retry_after=0.01)
        assert (await (await d.slash("echo", text="conundrum")).reply()).text == "conundrum"
        assert [call.status for call in d.calls[-2:]] == [429, 200]
        with pytest.raises(Impossible):
            await d.slash("echo")
        d.assert_clean()

        await d.drop(op=7)
        assert (await (await d.slash("echo", text="resumed")).reply()).text == "resumed"

        too_long = await d.slash("echo", text="a" * 2001)  # the echo bot never checks
        assert too_long.callback is None
        with pytest.raises(AssertionError, match=r"(?s)50035.*/echo: never acknowledged"):
            d.assert_clean()


@pytest.mark.skipif(not OPENAPI, reason="COUNTDOWN_TEST_OPENAPI does not name Discord's OpenAPI file")
def test_the_openapi_file_catches_a_long_label():
    def errors(label):
        button = {"type": 2, "style": 1, "custom_id": "a", "label": label}
        return Spec(OPENAPI).errors("MessageCreateRequest", {"components": [{"type": 1, "components": [button]}]})

    assert errors("a" * 80) == []
    assert "label: fails maxLength=80" in errors("a" * 81)[0]


@pytest.mark.parametrize("host", ["127.0.0.1", "127.8.9.10", "::1", "localhost", b"127.0.0.1"])
def test_loopback_is_recognised(host):
    assert is_loopback(host)


@pytest.mark.parametrize("host", ["192.0.2.1", "2001:db8::1", "0.0.0.0", "", "127.0.0.1.invalid", b"\xff"])
def test_nothing_else_is_loopback(host):
    assert not is_loopback(host)


@pytest.mark.parametrize(("only", "refused"), [("1", True), ("0", False)])
async def test_the_guard_can_refuse_every_port_but_the_fakes(only, refused):
    with socket.create_server(("127.0.0.1", 0)) as other:
        other.setblocking(False)
        port = str(other.getsockname()[1])
        async with FakeDiscord() as d:
            run = await d.spawn(sys.executable, "-c", CONNECT, port, env={"FAKE_DISCORD_ONLY": only}, wait=False)
            await d.until(lambda: run.exit_code is not None)
            assert run.exit_code == int(refused)
            assert ("bot logged 'loopback guard:'" in d.findings()) == refused
        if refused:
            with pytest.raises(BlockingIOError):
                other.accept()


async def test_a_python_that_would_skip_the_guard_is_not_started():
    async with FakeDiscord() as d:
        with pytest.raises(ValueError, match="skip sitecustomize"):
            await d.spawn(sys.executable, "-I", "-c", "pass")
        assert d.process is None

"""From `countdown run` to a connected bot, and all that can go wrong on the way."""

import asyncio
import contextlib
import os
import pty
import re
import shutil
import signal
import ssl
import subprocess
import termios
from pathlib import Path

import aiohttp
import pytest

from bot.discord_app.causes import naming_the_cause
from bot.errors import Fault
from tests.command import run_command
from tests.fake_discord import ATTACH, SEND, SEND_IN_THREADS, VIEW
from tests.forking import launch
from tests.harness import COUNTDOWN, DAY, Bot
from tests.postgres import free_port


@pytest.fixture
def refused(discord, tmp_path):
    """Run a bot that will not start, and return its exit code and its one line."""

    async def refused(**settings):
        env = discord.env() | {"COUNTDOWN_WORKERS": "1"} | settings
        done = await asyncio.to_thread(run_command, "run", env=env, cwd=tmp_path)
        assert (done.stdout, done.stderr.count("\n")) == ("", 1), done.stderr
        return done.returncode, done.stderr

    return refused


@pytest.fixture
async def terminal(discord, tmp_path):
    """A bot with no token, in a terminal, once it has asked for one."""

    class Terminal:
        keyboard, device = pty.openpty()
        seen = ""

        def screen(self):
            with contextlib.suppress(BlockingIOError):
                self.seen += os.read(self.keyboard, 65536).decode()
            return self.seen

        def echoes(self):
            return bool(termios.tcgetattr(self.device)[3] & termios.ECHO)

    it = Terminal()
    os.set_blocking(it.keyboard, False)
    (tmp_path / ".env").write_text("# mine\nDISCORD_TOKEN=\nCOUNTDOWN_WORKERS=1\n")
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), it.device)
    env = discord.env() | {"DISCORD_TOKEN": ""}
    it.bot = await asyncio.create_subprocess_exec(
        COUNTDOWN, "run", env=env, cwd=tmp_path, start_new_session=True, **streams
    )
    try:
        await discord.until(lambda: "Paste the token" in it.screen(), 60)
        yield it
    finally:
        with contextlib.suppress(ProcessLookupError):
            it.bot.kill()
        await it.bot.wait()
        os.close(it.keyboard)
        os.close(it.device)


def syncs(discord):
    return [call.path for call in discord.calls if call.method == "PUT"]


async def test_a_first_run_asks_for_the_token_saves_it_and_prints_the_invite(discord, terminal, tmp_path):
    assert "discord.com/developers/applications" in terminal.screen()
    os.write(terminal.keyboard, f" {discord.token} \n".encode())
    invite = await discord.until(lambda: re.search(r"https://discord.com/oauth2/\S+(?=\s)", terminal.screen()), 60)
    assert f"client_id={discord.me['id']}&scope=bot+applications.commands&" in invite[0]
    assert invite[0].endswith(f"permissions={VIEW | SEND | SEND_IN_THREADS | ATTACH}")
    assert (tmp_path / ".env").read_text() == f"# mine\nCOUNTDOWN_WORKERS=1\nDISCORD_TOKEN={discord.token}\n"
    assert (tmp_path / ".env").stat().st_mode & 0o777 == 0o600
    assert [frame["d"]["intents"] for frame in discord.gateway_log if frame["op"] == 2] == [1]  # guilds alone

    os.killpg(terminal.bot.pid, signal.SIGINT)  # as Ctrl-C does
    assert await terminal.bot.wait() == 0
    assert discord.token not in terminal.screen()
    assert "Traceback" not in terminal.screen()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
async def test_a_stop_at_the_prompt_leaves_the_terminal_as_it_was(terminal, stop):
    assert not terminal.echoes()
    terminal.bot.send_signal(stop)
    assert await terminal.bot.wait() == 0
    assert terminal.echoes()
    assert "Traceback" not in terminal.screen()


@pytest.mark.parametrize(
    ("keys", "cause"),
    [(b"\n", "that is not a token"), (b"\x16\x16\n", "right-click")],  # this terminal passes Ctrl+V on if it is doubled
)
async def test_a_paste_that_failed_saves_nothing(terminal, tmp_path, keys, cause):
    os.write(terminal.keyboard, keys)
    assert await terminal.bot.wait() == 2
    assert cause in terminal.screen()
    assert "DISCORD_TOKEN=\n" in (tmp_path / ".env").read_text()


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"DISCORD_TOKEN": ""}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": "a.stale.token"}, "Discord refused the token"),
        ({"COUNTDOWN_DATABASE_URL": "sqlite:///absent/countdown.db"}, "absent, does not exist"),
        ({"COUNTDOWN_WORDS": "absent.txt"}, "absent.txt"),
    ],
)
async def test_what_a_restart_cannot_mend_gets_one_line_and_exit_2(discord, refused, settings, cause):
    discord.expect(0)
    code, line = await refused(**settings)
    assert (code, cause in line) == (2, True), line
    assert "a.stale.token" not in line


async def test_no_network_gets_one_line_and_exit_1(refused):
    code, line = await refused(FAKE_DISCORD_URL=f"http://127.0.0.1:{free_port()}")
    assert (code, "cannot reach Discord" in line) == (1, True), line


def test_a_python_without_certificates_is_told_how_to_get_them():
    """The stand-in has no TLS, so this is the error as aiohttp raises it."""
    error = aiohttp.ClientConnectorCertificateError(None, ssl.SSLCertVerificationError(1, "no local issuer"))
    with pytest.raises(Fault, match=r"Install Certificates\.command.*no local issuer"), naming_the_cause():
        raise error


async def test_a_file_that_is_no_database_gets_one_line_and_is_left_alone(refused, tmp_path):
    (tmp_path / "countdown.db").write_text("my shopping list\n" * 99)
    line = f"countdown: cannot use the database at {tmp_path}/countdown.db: file is not a database\n"
    assert await refused() == (1, line)
    assert (tmp_path / "countdown.db").read_text() == "my shopping list\n" * 99


async def test_commands_that_the_portal_forbids_are_named_and_not_retried(discord, unstarted):
    discord.expect(50035)
    discord.portal = {"integration_types_config": {"0": {}}}
    process = await unstarted.start(wait=False)
    assert await process.ended() == 2
    assert "tick User Install" in process.output.splitlines()[-1]


async def test_commands_that_are_refused_for_any_other_reason_are_given_discords(discord, unstarted):
    discord.inject("PUT", "*/commands", 400, code=30034)
    process = await unstarted.start(wait=False)
    assert await process.ended() == 2
    assert process.output.splitlines()[-1] == "countdown: Discord refused the slash commands: injected (30034)"


async def test_an_upgrade_keeps_a_copy_of_the_database_for_thirty_days(discord, tmp_path):
    shutil.copy(Path(__file__).parents[2] / "storage/upkeep/schemas/5.db", tmp_path / "countdown.db")
    discord.expect(10003)  # its game is in a channel of long ago
    bot = Bot(discord, tmp_path, launch=launch)
    await bot.start()
    copy = Path(re.search(r"Backed up the database to (\S+)", discord.output)[1])
    await bot.restart(later=28 * DAY)
    await discord.settle()
    assert list(tmp_path.glob("*.bak")) == [copy]
    await bot.restart(later=2 * DAY)
    await discord.until(lambda: not copy.exists())


async def test_chat_answers_without_their_intent_are_named_and_not_retried(discord, unstarted):
    discord.expect(4014)
    process = await unstarted.start(wait=False, COUNTDOWN_CHAT_ANSWERS="on")
    assert await process.ended() == 2
    assert "Message Content intent" in process.output.splitlines()[-1]


@pytest.mark.parametrize("heard", [True, False])
async def test_a_reset_token_ends_the_run_even_if_the_close_code_is_lost(discord, bot, heard):
    await discord.reset_token(heard=heard)
    await discord.hurry(discord.until(lambda: "refused the token" in discord.output))
    assert await discord.process.ended() == 2
    assert "Discord refused the token" in discord.process.output.splitlines()[-1]


async def test_commands_are_synced_only_when_they_differ(discord, bot):
    await bot.start()
    assert len(syncs(discord)) == 1

    game = next(command for command in discord.commands[None] if command["name"] == "game")
    game["options"][0]["options"].pop()  # as an older version left it
    await bot.start()
    assert len(syncs(discord)) == 2


async def test_a_dev_guild_alone_gets_the_commands_once_the_bot_is_in_it(discord, unstarted):
    guild = unstarted.settings["COUNTDOWN_DEV_GUILD"] = discord.channel.guild_id
    discord.inject("GET", "*/guilds/*/commands", 403, code=50001)
    process = await unstarted.start(wait=False)
    await discord.until(lambda: "oauth2/authorize" in process.output, 60)
    assert "not in the COUNTDOWN_DEV_GUILD server" in process.output

    await unstarted.start()
    await unstarted.start()
    assert syncs(discord) == [f"/applications/{discord.me['id']}/guilds/{guild}/commands"]
    assert "ABSTRUSE" in (await unstarted.say("letters", rack="stpbuaers")).text


@pytest.mark.parametrize("moment", ["imports", "login", "workers", "sync"])
async def test_a_stop_during_start_up_is_clean(discord, tmp_path, moment):
    def catches_sigterm():
        caught = re.search(r"SigCgt:\s*(\w+)", Path(f"/proc/{process.pid}/status").read_text())[1]
        return int(caught, 16) >> (signal.SIGTERM - 1) & 1

    if moment == "imports" and not Path("/proc").is_dir():  # noqa: ASYNC240
        pytest.skip("it takes /proc to see that the imports have begun")
    discord.inject("GET", "/users/@me" if moment == "login" else "*/commands", delay=300)
    process = await Bot(discord, tmp_path, launch=subprocess.Popen if moment == "imports" else launch).start(wait=False)
    reached = {
        "imports": catches_sigterm,
        "login": lambda: discord.calls,
        "workers": (tmp_path / "countdown.db").exists,
        "sync": lambda: any(call.path.endswith("/commands") for call in discord.calls),
    }
    await discord.until(reached[moment], 60)
    process.send_signal(signal.SIGINT if moment in ("imports", "workers") else signal.SIGTERM)
    assert await process.ended() == 0
    assert [line for line in process.output.splitlines() if " INFO " not in line] == []


async def test_the_command_that_activities_add_is_kept(unstarted, discord):
    discord.enable_activities()
    await unstarted.start()
    await unstarted.restart()
    assert {"launch", "letters"} <= {command["name"] for command in discord.commands[None]}
    assert sum(call.method == "PUT" for call in discord.calls) == 1

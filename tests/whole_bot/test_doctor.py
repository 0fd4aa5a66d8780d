"""`countdown doctor`, against a machine and a Discord that are each broken in one way."""

import asyncio
import contextlib
import json
import os
import shutil
import signal
import sqlite3
import subprocess
from pathlib import Path

import pytest

from bot.discord_app.client import CountdownClient
from bot.discord_app.syncing import our_commands
from bot.metrics import Metrics
from bot.settings import Settings
from tests.command import run_command
from tests.fake_discord import ATTACH, FORUM_CHANNEL, PRIVATE_THREAD, SEND, SEND_IN_THREADS, USUAL, VIEW
from tests.forking import launch
from tests.harness import COUNTDOWN, LETTERS_ROUND, scores_in
from tests.postgres import free_port
from tests.stored import execute

pytestmark = pytest.mark.slow

MESSAGES = "/channels/*/messages"
SCHEMAS = Path(__file__).parents[1] / "storage/upkeep/schemas"
ON_THE_MACHINE = ["settings", "database", "words", "workers"]
ON_DISCORD = ["token", "clock", "connections", "installs", "inviting", "endpoint", "intent", "privacy", "commands"]
IN_A_CHANNEL = ["channel", "permissions", "messages", "layouts", "pictures", "uploads", "nonces", "tidying"]


@pytest.fixture
def doctor(discord, tmp_path):
    """Discord has the commands already, as after a first run."""
    tree = CountdownClient(Settings(), Metrics()).tree
    held = {"id": discord.new_id(), "application_id": discord.me["id"]}
    discord.commands[None] = [command | held for command in our_commands(tree, None, None)]

    async def doctor(*options, launch=launch, **settings):
        env = discord.env() | settings
        done = await asyncio.to_thread(run_command, "doctor", *options, env=env, cwd=tmp_path, launch=launch)
        assert discord.token not in done.stdout
        assert done.stderr == "" or done.returncode == 2
        return done

    return doctor


@pytest.fixture
def failures(doctor, discord):
    """What was found, and its cure, for each check that fails. Whatever they are, the channel is left empty."""

    async def failures(channel=None, **settings):
        done = await doctor("--json", *(("--channel", channel) if channel else ()), **settings)
        checks = json.loads(done.stdout)["checks"]
        failed = {check["name"]: f"{check['found']} / {check['cure']}" for check in checks if not check["ok"]}
        assert done.returncode == bool(failed)
        assert all(message.deleted for message in discord.messages.values()) != ("tidying" in failed)
        return failed

    return failures


def says(failed, **words):
    assert failed.keys() == words.keys(), failed
    assert all(words[name] in failed[name] for name in words), failed


async def test_when_all_is_well_it_says_so_and_leaves_nothing_behind(doctor, discord, tmp_path):
    done = await doctor("--channel", discord.channel.id)
    *lines, _, verdict = done.stdout.splitlines()
    assert [line.partition(":")[0] for line in lines] == [
        f"ok    {n}" for n in ON_THE_MACHINE + ON_DISCORD + IN_A_CHANNEL
    ]
    assert (done.returncode, verdict) == (0, "Every check holds.")
    assert (list(tmp_path.iterdir()), discord.visible(), discord.gateway.handshakes) == ([], [], [])
    assert not any(message.pinged for message in discord.messages.values())


@pytest.mark.both_databases
async def test_it_is_safe_beside_a_running_bot(bot, discord, doctor, host):
    await bot.quiz(LETTERS_ROUND, host=host)
    await bot.answer("abuse")
    before = bot.posts()
    done = await doctor("--channel", discord.channel.id, **bot.settings)
    assert (done.returncode, "is sound" in done.stdout, bot.posts()) == (0, True, before), done.stdout
    assert scores_in((await bot.skip(1, by=host)).text) == {"alice": 5}
    assert len(discord.gateway.handshakes) == 1


async def test_a_failure_is_one_line_with_its_cause_and_cure(doctor, discord):
    done = await doctor("--channel", discord.channel.id, DISCORD_TOKEN="")
    assert done.stdout.splitlines()[4:] == [
        "FAIL  token: DISCORD_TOKEN is not set. Put it in .env, or paste it when countdown run asks.",
        "",
        "1 check of 5 failed.",
        "No channel was tried: mend the above first.",
    ]


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"COUNTDOWN_WORKERS": "many"}, {"settings": "COUNTDOWN_WORKERS must be a whole number"}),
        ({"COUNTDOWN_WORDS": "absent.txt"}, {"words": "absent.txt"}),
        ({"COUNTDOWN_DATABASE_URL": "sqlite:///absent/countdown.db"}, {"database": "does not exist"}),
        ({"COUNTDOWN_DATABASE_URL": "mysql://a:secret@b/c"}, {"database": "looks like sqlite:///"}),
        ({"DISCORD_TOKEN": "a.secret.token"}, {"token": "reset it on the developer portal"}),
        ({"COUNTDOWN_CHAT_ANSWERS": "on"}, {"intent": "Message Content"}),
    ],
)
async def test_a_wrong_setting(failures, discord, settings, words):
    discord.expect(0)
    says(failed := await failures(**settings), **words)
    assert "secret" not in str(failed)


async def test_a_database_server_or_a_discord_that_is_not_there(failures):
    nowhere = f"127.0.0.1:{free_port()}"
    says(failed := await failures(COUNTDOWN_DATABASE_URL=f"postgresql://a:secret@{nowhere}/c"), database=nowhere)
    assert "secret" not in str(failed)
    says(await failures(FAKE_DISCORD_URL=f"http://{nowhere}"), discord="check the network")


async def test_a_secret_in_the_wrong_setting_is_not_printed(failures, discord):
    says(await failures(COUNTDOWN_WORDS=discord.token), words="[hidden]")


@pytest.mark.postgresql
async def test_a_database_that_cannot_be_written(failures, database_url):
    assert not await failures(COUNTDOWN_DATABASE_URL=database_url)
    await execute(
        database_url, f"ALTER DATABASE {database_url.rpartition('/')[2]} SET default_transaction_read_only=on"
    )
    says(await failures(COUNTDOWN_DATABASE_URL=database_url), database="cannot write")


@pytest.mark.parametrize("state", ["old", "newer", "no database"])
async def test_a_database_file_is_judged_and_left_as_it_is(failures, tmp_path, state):
    file = shutil.copy(SCHEMAS / "4.db", tmp_path / "countdown.db")
    if state == "newer":
        with contextlib.closing(sqlite3.connect(file)) as raw, raw:
            raw.execute("UPDATE alembic_version SET version_num = '99'")
    if state == "no database":
        file.write_text("my shopping list\n" * 99)
    before = file.read_bytes()
    words = {"old": {}, "newer": {"database": "upgrade the bot"}, "no database": {"database": "not a database"}}
    says(await failures(), **words[state])
    assert (file.read_bytes(), list(tmp_path.iterdir())) == (before, [file])


async def test_workers_that_cannot_start(failures, discord, tmp_path):
    """The font is loaded only by a worker, and a package of the same name that has none comes first."""
    for folder in ("xstatic", "xstatic/pkg", "xstatic/pkg/roboto_fontface"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "__init__.py").touch()
    path = os.pathsep.join([discord.env()["PYTHONPATH"], str(tmp_path)])
    says(await failures(launch=subprocess.Popen, PYTHONPATH=path), workers="no worker process would start")


@pytest.mark.parametrize(
    ("portal", "words"),
    [
        ({"integration_types_config": {"0": {}}}, {"installs": "tick User Install"}),
        ({"integration_types_config": {"1": {}}}, {"installs": "tick Guild Install"}),
        (
            {"integration_types_config": {"0": {"oauth2_install_params": {"scopes": [], "permissions": "0"}}, "1": {}}},
            {"inviting": "add the bot scope"},
        ),
        ({"bot_require_code_grant": True}, {"inviting": "Code Grant"}),
        ({"interactions_endpoint_url": "https://secret.invalid"}, {"endpoint": "clear the Interactions Endpoint URL"}),
        ({"approximate_guild_count": 2501}, {"connections": "raise COUNTDOWN_SHARD_COUNT"}),
    ],
)
async def test_a_wrong_setting_in_the_portal(failures, discord, portal, words):
    discord.portal = portal
    says(failed := await failures(COUNTDOWN_SHARD_COUNT="1"), **words)
    assert "secret" not in str(failed)


async def test_the_clock(failures, discord):
    discord.set_machine_clock(-90)
    says(await failures(), clock=" s slow")
    discord.tells_the_time = False
    says(await failures(), clock="do not tell the time")


async def test_connections_that_are_running_short(failures, discord):
    discord.connections_left = 120
    says(await failures(), connections="only 120 of today's 1,000")


async def test_commands_that_are_out_of_step_are_named_and_not_synced(failures, discord):
    next(command for command in discord.commands[None] if command["name"] == "game")["options"].pop()
    says(await failures(), commands="out of step: /game / start this version")
    says(await failures(COUNTDOWN_DEV_GUILD=discord.channel.guild_id), commands="none yet")
    discord.inject("GET", "*/guilds/*/commands", 403, code=50001)
    says(await failures(COUNTDOWN_DEV_GUILD="5"), commands="invite it")
    assert {call.method for call in discord.calls} == {"GET"}


@pytest.mark.parametrize(
    ("place", "words"),
    [
        ({"bot_permissions": USUAL & ~VIEW}, {"channel": "cannot see it"}),
        ({"installed": False}, {"channel": "oauth2/authorize"}),
        ({"kind": FORUM_CHANNEL}, {"channel": "a post in a forum"}),
        ({"bot_permissions": USUAL & ~SEND}, {"permissions": "Send Messages", "messages": "permissions that it lacks"}),
        ({"bot_permissions": USUAL & ~ATTACH}, {"permissions": "lacks Attach Files", "pictures": "(50013)"}),
        ({"bot_permissions": USUAL & ~SEND_IN_THREADS}, {"permissions": "lacks Send Messages in Threads"}),
        ({"dm": True}, {}),
    ],
)
async def test_a_channel_that_is_not_open_to_the_bot(failures, discord, place, words):
    discord.expect(50001, 50013)
    says(await failures(discord.add_channel(**place).id), **words)


async def test_threads(failures, discord):
    discord.expect(50001, 160005, 10003)
    thread = discord.add_channel(thread_of=discord.channel)
    says(await failures(thread.id))
    thread.locked = True
    says(await failures(thread.id), messages="unlock the thread")
    thread.kind = PRIVATE_THREAD
    says(await failures(thread.id), channel="mention it")
    says(await failures(thread.guild_id), channel="no channel with that id")


@pytest.mark.parametrize(
    ("quirk", "value", "words"),
    [
        ("refuses_layouts", True, {"layouts": "plain text"}),
        ("kept_uploads", "refused", {"uploads": "Discord refused"}),
        ("kept_uploads", "lost", {"uploads": "lost in an edit"}),
        ("honours_nonces", False, {"nonces": "shown twice"}),
    ],
)
async def test_an_assumption_about_discord_that_is_wrong(failures, discord, quirk, value, words):
    discord.expect(50035)
    setattr(discord, quirk, value)
    says(await failures(discord.channel.id), **words)


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (("POST", MESSAGES, 400, 200000), {"messages": "AutoMod"}),
        (("PATCH", f"{MESSAGES}/*", 503, 0), {"messages": "try again"}),
        (("DELETE", f"{MESSAGES}/*", 503, 0), {"tidying": "by hand"}),
    ],
)
async def test_a_request_that_fails(failures, discord, fault, words):
    discord.inject(*fault[:3], code=fault[3])
    says(await failures(discord.channel.id), **words)
    assert len(discord.visible()) <= 1


async def test_a_post_that_lands_though_it_seems_to_fail_is_deleted_too(failures, discord):
    discord.inject("POST", MESSAGES, 503, applied=True)
    says(await failures(discord.channel.id))


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("during", ["POST", "PATCH"])
async def test_it_tidies_up_when_it_is_stopped(doctor, discord, tmp_path, stop, during):
    discord.inject(during, f"{MESSAGES}*", delay=0.5)
    command = (COUNTDOWN, "doctor", "--channel", discord.channel.id)
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)  # as a shell does for a job in the background
    try:
        process = await discord.spawn(*command, cwd=tmp_path, wait=False)
    finally:
        signal.signal(signal.SIGINT, usual)
    await discord.until(lambda: any(call.method == during for call in discord.calls), 60)
    process.send_signal(stop)
    assert await process.ended() == 130
    await discord.pass_time(1)
    assert (bool(discord.messages), discord.visible()) == (True, [])


@pytest.mark.parametrize("written", ["<#{}>", " {} ", "https://discord.com/channels/1/{}"])
async def test_a_channel_may_be_given_as_people_copy_it(doctor, discord, written):
    assert "nothing is left" in (await doctor("--channel", written.format(discord.channel.id))).stdout


async def test_a_channels_name_will_not_do(doctor):
    done = await doctor("--channel", "general")
    assert (done.returncode, done.stdout, "Copy Link" in done.stderr) == (2, "", True)

"""Put the parts on a loopback port, run the bot against them, and cause faults."""

import os
import re
import struct
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Self

from aiohttp import web

from tests.fake_discord.person import People
from tests.fake_discord.process import BotProcess, Launch, environment
from tests.fake_discord.protocol import Json
from tests.fake_discord.rest import Fault, Rest


class FakeDiscord(People):
    """Use it with `async with`. `World` has the options, and `People` has what a person can do."""

    async def __aenter__(self) -> Self:
        self._rest = Rest(self)
        app = web.Application(client_max_size=25 * 1024 * 1024)
        for prefix in ("", "/process/{process}"):
            app.router.add_get(prefix + "/gateway", self.gateway.serve)
            app.router.add_route("*", prefix + "/api/v10/{path:.*}", self._rest.serve)
        app.router.add_get("/cdn/uploads/{id}/{name}", self._upload)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        self._folder = tempfile.TemporaryDirectory(prefix="fake-discord-")
        self._machine_clock = Path(self._folder.name, "machine-clock")
        self._machine_clock.write_bytes(struct.pack("d", 0))
        self._fast = self._slept = 0.0
        return self

    async def __aexit__(self, *_: Any) -> None:
        await self.stop()
        await self._runner.cleanup()
        self._folder.cleanup()

    async def _upload(self, request: web.Request) -> web.Response:
        return web.Response(body=self.uploads[request.match_info["id"]])

    # ---- the bot's process

    def env(self, token_var: str = "DISCORD_TOKEN") -> dict[str, str]:
        """The environment that aims a Python process at this fake."""
        own = {token_var: self.token, "FAKE_DISCORD_MACHINE_CLOCK": str(self._machine_clock)}
        return environment(self.url, self._folder.name, self.clock_offset - self._slept) | own

    async def spawn(
        self,
        *argv: str,
        env: dict[str, str] | None = None,
        token_var: str = "DISCORD_TOKEN",
        cwd: str | Path | None = None,
        wait: bool = True,
        timeout: float = 30,
        beside: bool = False,
        launch: Launch = subprocess.Popen,
    ) -> BotProcess:
        """Start the bot, first stopping any that runs unless `beside` is set.

        By default wait until commands exist and its shards are connected: those that `env` names in
        COUNTDOWN_SHARD_IDS, or else all of them.
        """
        if not beside:
            await self.stop()
        number = str(len(self.processes) + 1)
        base, extra = self.env(token_var), dict(env or {})
        if "PYTHONPATH" in extra:
            base["PYTHONPATH"] += os.pathsep + extra.pop("PYTHONPATH")
        aimed = {**base, **extra, "FAKE_DISCORD_URL": self.url, "FAKE_DISCORD_PROCESS": number}
        log = Path(self._folder.name, f"bot-{number}.log")
        process = BotProcess(argv, aimed, cwd, log, on_stop=lambda: self.gateway.forget(number), launch=launch)
        self.processes.append(process)
        if wait:
            shards = _shard_ids(extra.get("COUNTDOWN_SHARD_IDS", ""))
            what = "the bot to connect and sync"

            def ready() -> bool:
                return self.gateway.connected(number, shards) and any(
                    command["type"] == 1 for commands in self.commands.values() for command in commands
                )

            await self.until(lambda: ready() or process.exit_code is not None, timeout, what)
            if not ready():
                raise self.timed_out(what)
        return process

    async def stop(self, kill: bool = False) -> int | None:
        """SIGTERM (or SIGKILL) every process, and give the latest one's exit code.

        Messages and commands stay, so spawn() again is a restart.
        """
        codes = [await process.stop(kill) for process in self.processes if not process.stopped]
        return codes[-1] if codes else None

    @property
    def connected(self) -> bool:
        """Whether every shard is up, across all processes."""
        return self.gateway.connected()

    def turn_the_page(self) -> None:
        """Forget all that has been done, and begin with a new alice in a new server. The bot runs on."""
        self._output_from += len(self.output)
        records = (self.calls, self.interactions, self.messages, self.problems, self.places, self.roles)
        for record in (*records, self._expected, self._rest.faults):
            record.clear()
        self.refuses_layouts, self.kept_uploads, self.sends_channels = False, "kept", True
        self.latency, self.drops_quick_taps = 0, False
        self.user, self.channel = self.add_user("alice"), self.open_channel()

    # ---- faults

    def inject(
        self,
        method: str,
        glob: str,
        status: int | None = None,
        *,
        code: int = 0,
        times: int = 1,
        retry_after: float = 0.2,
        delay: float = 0,
        applied: bool = False,
        scope: str = "user",
    ) -> None:
        """Delay and/or fail matching requests. `applied=True`: do the work, then report failure. `scope` is a 429's."""
        self._rest.faults.append(Fault(method, glob, status, code, times, retry_after, delay, applied, scope))

    def set_machine_clock(self, fast: float) -> None:
        """Put the clock of the bot's machine this many seconds ahead of Discord's, at once and from now on."""
        self._fast = fast
        with self._machine_clock.open("r+b") as file:
            file.write(struct.pack("d", fast + self._slept))

    def sleep_machine(self, seconds: float) -> None:
        """Suspend the bot's machine for this long. Its date moves on, and its monotonic clock does not."""
        self.gateway.lose_touch()
        self.clock_offset += seconds
        self._slept += seconds
        self.set_machine_clock(self._fast)

    async def drop(self, code: int | None = None, *, op: int | None = None, resumable: bool = True) -> None:
        """Cut every gateway socket; or close it with `code`; or send op 7 or op 9."""
        await self.gateway.drop(code, op, resumable)

    async def reset_token(self, *, heard: bool = True) -> None:
        """Refuse the old token from now on, and close every gateway socket with 4004, or cut it if not `heard`.

        The code alone would not do: a busy bot that finds the socket already shut reads 1006, and resumes.
        """
        self.token += "-reset"
        await self.drop(4004 if heard else None)

    async def dispatch(self, event: str, data: Json, guild_id: str | None = None, intent: int = 0) -> None:
        """Send any event to the shard that owns `guild_id`; it is replayed if that shard is resuming."""
        self.gateway.dispatch(event, data, guild_id, intent)


def _shard_ids(setting: str) -> set[int]:
    """Read "0,2" or "0-3"."""
    spans = re.findall(r"(\d+)(?:\s*-\s*(\d+))?", setting)
    return {shard for first, last in spans for shard in range(int(first), int(last or first) + 1)}

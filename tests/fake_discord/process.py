"""The bot's process, started so that it can reach only the fake."""

import asyncio
import os
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path

SHIM = Path(__file__).resolve().parent / "shim"
STOP_SECONDS = 10
Launch = Callable[..., subprocess.Popen[bytes]]


def environment(url: str, home: str, clock_offset: float) -> dict[str, str]:
    """A minimal environment, so that no real token is inherited."""
    if not (SHIM / "sitecustomize.py").is_file():
        raise FileNotFoundError(f"{SHIM}/sitecustomize.py is missing: the bot would call the real Discord")
    kept = {name: os.environ[name] for name in ("PATH", "LANG", "SYSTEMROOT", "TMPDIR") if name in os.environ}
    return {
        **kept,
        "HOME": home,
        "PYTHONPATH": str(SHIM),
        "PYTHONUNBUFFERED": "1",
        "FAKE_DISCORD_URL": url,
        "FAKE_DISCORD_CLOCK_OFFSET": repr(clock_offset),
    }


class BotProcess:
    """One run of the bot, as `FakeDiscord.spawn` returns it."""

    def __init__(
        self,
        argv: Sequence[str],
        env: dict[str, str],
        cwd: str | Path | None,
        log: Path,
        on_stop: Callable[[], None],
        launch: Launch = subprocess.Popen,
    ):
        if {"-I", "-E", "-S"} & set(argv[1:3]):
            raise ValueError("-I, -E and -S would skip sitecustomize.py")
        self._log, self._on_stop = log, on_stop
        self.stopped = False  # by the test, rather than of its own accord
        self.ignored_sigterm = False
        with log.open("ab") as file, Path(os.devnull).open("rb") as nothing:
            self._popen = launch(argv, env=env, cwd=cwd, stdin=nothing, stdout=file, stderr=file)

    @property
    def pid(self) -> int:
        return self._popen.pid

    @property
    def exit_code(self) -> int | None:
        return self._popen.poll()

    @property
    def output(self) -> str:
        return self._log.read_text(encoding="utf-8", errors="replace")

    def send_signal(self, sig: int) -> None:
        self._popen.send_signal(sig)

    async def ended(self, timeout: float = 60) -> int:
        """Wait for it to end of its own accord, and give its exit code."""
        try:
            return await asyncio.to_thread(self._popen.wait, timeout)
        except subprocess.TimeoutExpired:
            raise TimeoutError(f"waiting for the bot to end\n{self.output[-2000:]}") from None

    async def stop(self, kill: bool = False) -> int:
        """SIGTERM (or SIGKILL) it, wait for it to end, and forget its gateway sessions."""
        self.stopped = True
        if kill:
            self._popen.kill()
        else:
            self._popen.terminate()
        try:
            await asyncio.to_thread(self._popen.wait, STOP_SECONDS)
        except subprocess.TimeoutExpired:
            self.ignored_sigterm = True
            self._popen.kill()
            await asyncio.to_thread(self._popen.wait)
        self._on_stop()
        return self._popen.returncode

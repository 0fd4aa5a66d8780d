"""The terminal as a stage, with a clock that runs on the line above what is being typed."""

import asyncio
import contextlib
import itertools
import sys
import threading
from collections.abc import Callable

from bot.game.state import Display
from bot.render.kit.cards import Card
from bot.services.stage import ChannelGone, Shown, Urgency
from bot.terminal.printing import show
from solvers.phrases import Catalogue, Words, phrase

BAR_WIDTH = 30


class Screen:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self.interactive = sys.stdin.isatty()
        self._is_terminal = sys.stdout.isatty()
        self._messages = itertools.count(1)
        self._lines: asyncio.Queue[str | None] = asyncio.Queue()
        threading.Thread(target=self._read, args=(asyncio.get_running_loop(),), daemon=True).start()

    def owns(self, guild: int) -> bool:
        return True

    def hears(self, guild: int) -> bool:
        return True

    def is_in(self, guild: int) -> bool:
        return True

    def invite(self) -> str:
        return ""

    def cue(self, urgency: Urgency) -> contextlib.nullcontext[None]:
        return contextlib.nullcontext()

    async def post(self, channel: int, card: Card, nonce: str, catalogue: Catalogue) -> Shown:
        """It has one reader, and so keeps to its own catalogue."""
        try:
            await self.show(card)
        except BrokenPipeError:  # any other failure is tried again for ever
            raise ChannelGone from None
        return Shown((next(self._messages),))

    async def edit(self, channel: int, display: Display, card: Card, catalogue: Catalogue) -> None:
        """What has been printed stays; the clock has a line of its own."""

    async def remove(self, channel: int, display: Display) -> None:
        """It stays too."""

    def has_room(self) -> bool:
        return False

    def may_retry(self) -> bool:
        return True

    async def show(self, card: Card) -> None:
        print()
        show(card, self._catalogue)

    async def ask(self, prompt: Words, clock: Callable[[], tuple[float, float]] | None = None) -> str | None:
        """The next line, or None when the input has ended. `clock` gives the seconds left, and in all."""
        if not (self.interactive and self._is_terminal):
            return await self._next_line()
        self._drop_late_typing()
        print(f"\n{self._catalogue.words(prompt)}", end="", flush=True)
        while True:
            if clock:
                left, whole = clock()
                bar = "█" * round(BAR_WIDTH * left / whole)
                seconds = self._catalogue.words(phrase("{seconds:3.0f} s", seconds=left))
                print(f"\0337\033[A\r{bar:░<{BAR_WIDTH}} {seconds}\033[K\0338", end="", flush=True)
            try:
                return await asyncio.wait_for(self._next_line(), 0.25)
            except TimeoutError:
                continue

    def _drop_late_typing(self) -> None:
        """What was being typed at the last buzzer must not become the start of the next answer."""
        if sys.platform != "win32":
            import termios

            termios.tcflush(sys.stdin, termios.TCIFLUSH)
        late = [self._lines.get_nowait() for _ in range(self._lines.qsize())]
        if None in late:
            self._lines.put_nowait(None)

    async def _next_line(self) -> str | None:
        line = await self._lines.get()
        if line is None:
            self._lines.put_nowait(None)
        return line

    def _read(self, loop: asyncio.AbstractEventLoop) -> None:
        """Unbuffered, as a daemon thread that holds the buffer's lock would crash the interpreter's exit."""
        with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as raw, contextlib.suppress(RuntimeError):
            for line in raw:
                loop.call_soon_threadsafe(self._lines.put_nowait, line.decode("utf-8-sig", "replace").strip())
            loop.call_soon_threadsafe(self._lines.put_nowait, None)

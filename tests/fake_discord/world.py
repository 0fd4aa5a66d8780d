"""All that the fake Discord knows: people, channels, messages, the time, and what went wrong."""

import asyncio
import contextlib
import itertools
import time
from collections.abc import Awaitable, Callable, Iterable
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from tests.fake_discord import payloads
from tests.fake_discord.gateway import Gateway
from tests.fake_discord.process import STOP_SECONDS, BotProcess
from tests.fake_discord.protocol import (
    BAN_AFTER,
    BAN_SECONDS,
    CONNECTIONS_A_DAY,
    ENTRY_POINT,
    EPOCH_MS,
    GUILDS,
    MANAGE_THREADS,
    PRIVATE_THREAD,
    PUBLIC_THREAD,
    TEXT_CHANNEL,
    TOKEN,
    USUAL,
    Json,
    shard_of,
)
from tests.fake_discord.records import Call, Interaction, Message, Place
from tests.fake_discord.validation import Spec

T = TypeVar("T")


class World:
    """`latency` delays every REST request: by that long, or by anything between a pair of times.
    `global_limit=50` refuses more requests than that in any second, but for replies to interactions.
    `drops_quick_taps` sends nothing for a press while the same person's last on that message is unanswered.
    `channel_rate=(5, 5.0)` limits writes per
    channel (Discord publishes no figure). `intents` are the privileged ones allowed.
    `think` is the pause before a click or submit: discord.py only starts listening to a
    view or modal once the request that showed it has returned, and no person is that quick.
    `clock_offset` moves the date by that many seconds, here and in each bot spawned."""

    def __init__(
        self,
        spec: str | Path | None = None,
        *,
        shards: int = 1,
        latency: float | tuple[float, float] = 0,
        global_limit: int | None = None,
        drops_quick_taps: bool = False,
        intents: int = 0,
        channel_rate: tuple[int, float] | None = None,
        heartbeat: float = 41.25,
        think: float = 0.1,
        token: str = TOKEN,
        clock_offset: float = 0,
    ):
        self.spec = Spec(spec) if spec else None
        self.shards, self.latency, self.intents = shards, latency, intents
        self.channel_rate, self.heartbeat, self.think, self.token = channel_rate, heartbeat, think, token
        self.global_limit, self.drops_quick_taps = global_limit, drops_quick_taps
        self.commands: dict[str | None, list[Json]] = {}  # guild id, or None for global
        self.locales: dict[str, str] = {}  # by user
        self.calls: list[Call] = []
        self.interactions: dict[str, Interaction] = {}
        self.messages: dict[str, Message] = {}
        self.gateway_log: list[Json] = []  # every frame the bot sent
        self.problems: list[str] = []
        self.places: dict[str, Place] = {}
        self.users: dict[str, Json] = {}
        self.roles: dict[str, str] = {}  # id -> name; like users, they are in every server
        self.mentionable: set[str] = set()  # the roles that anyone may ping
        self.permissions: dict[str, int] = {}  # by user id
        self.roles_held: dict[str, list[str]] = {}  # by user id
        self.system_channels: dict[str, str] = {}  # by guild id
        self.refuses_layouts = False  # every message in Components V2
        self.kept_uploads = "kept"  # when an edit lists one; or "refused", or "lost" in silence. Reports differ
        self.honours_nonces = True
        self.tells_the_time = True  # in its rate-limit headers
        self.sends_channels = True  # with an interaction, and not only the channel's id
        self.portal: Json = {}  # fields of the application that differ from those that the manual asks for
        self.connections_left = CONNECTIONS_A_DAY
        self.uploads: dict[str, bytes] = {}
        self.processes: list[BotProcess] = []
        self.gateway = Gateway(self)
        self.url = ""
        self._output_from, self._delays = 0, Random(0)
        self._expected: set[int] = set()
        self._refusals: dict[str, int] = {}  # problem -> Discord's error code
        self._serial, self._skew, self._clock_offset = itertools.count(1), 0.0, clock_offset
        self.me = self.add_user("bot", bot=True)
        self.user = self.add_user("alice")
        self.channel = self.add_channel()

    # ---- time

    @property
    def clock_offset(self) -> float:
        """Setting it ages interaction tokens to match. A bot sees the change when it is next spawned."""
        return self._clock_offset

    @clock_offset.setter
    def clock_offset(self, seconds: float) -> None:
        self.advance(max(0, seconds - self._clock_offset))
        self._clock_offset = seconds

    def now(self) -> float:
        """Discord's time.time()."""
        return time.time() + self._clock_offset

    def clock(self) -> float:
        """The steady time by which requests are logged and tokens expire."""
        return time.monotonic() + self._skew

    def advance(self, seconds: float) -> None:
        """Age interaction tokens. The bot's own clock is not touched."""
        self._skew += seconds

    def delay(self) -> float:
        """For one request."""
        return self._delays.uniform(*self.latency) if isinstance(self.latency, tuple) else self.latency

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    async def hurry(self, waiting: Awaitable[T]) -> T:
        """Wait for what only time will bring. Here that takes as long as it takes; `SteeredDiscord` is quicker."""
        return await waiting

    def new_id(self, ago: float = 0) -> str:
        return str((int((self.now() - ago) * 1000) - EPOCH_MS) << 22 | next(self._serial) % (1 << 22))

    # ---- arrange (add channels before spawn, or open them after it)

    def add_user(
        self, name: str, permissions: int = USUAL, roles: Iterable[str] = (), bot: bool = False, locale: str = "en-GB"
    ) -> Json:
        """`locale` is the language of their Discord."""
        user = payloads.user(self.new_id(), name, bot)
        self.users[user["id"]], self.locales[user["id"]] = user, locale
        self.permissions[user["id"]], self.roles_held[user["id"]] = permissions, list(roles)
        return user

    def add_role(self, name: str, *, mentionable: bool = False) -> str:
        role_id = self.new_id()
        self.roles[role_id] = name
        if mentionable:
            self.mentionable.add(role_id)
        for guild_id in self.guild_ids():
            created = {"guild_id": guild_id, "role": payloads.named_role(self, role_id)}
            self.gateway.dispatch("GUILD_ROLE_CREATE", created, guild_id, GUILDS)
        return role_id

    def add_channel(
        self,
        *,
        guild_id: str | None = None,
        bot_permissions: int = USUAL,
        installed: bool = True,
        dm: bool = False,
        thread_of: Place | None = None,
        shard: int = 0,
        kind: int | None = None,
        commands_only: bool = False,
        staff_only: bool = False,
    ) -> Place:
        """A channel in a new server, unless `guild_id`, `thread_of` or `dm` says otherwise."""
        if thread_of:
            guild_id, bot_permissions, installed = (
                thread_of.guild_id,
                thread_of.bot_permissions,
                thread_of.installed,
            )
        if not dm and not guild_id:
            number = int(self.new_id())
            guild_id = str(number + ((shard - shard_of(str(number), self.shards)) % self.shards << 22))
        place = Place(self.new_id(), guild_id, bot_permissions, installed and not commands_only, thread_of)
        place.kind, place.commands_only = kind or (PUBLIC_THREAD if thread_of else TEXT_CHANNEL), commands_only
        place.staff_only, place.on_permissions = staff_only, self._permissions_changed
        self.places[place.id] = place
        return place

    def open_channel(self, **options: Any) -> Place:
        """Add a channel, and tell a bot that is already running of it, or of its server if that is new too.

        Such a server arrives as after an outage. `add_bot` is a join.
        """
        known, place = self.guild_ids(), self.add_channel(**options)
        if place.guild_id in known:
            event = "THREAD_CREATE" if place.parent else "CHANNEL_CREATE"
            if not self.is_shut_out_of(place):
                self.gateway.dispatch(event, payloads.channel(self, place), place.guild_id, GUILDS)
        elif place.guild_id and place.installed:
            self.gateway.dispatch("GUILD_CREATE", payloads.guild(self, place.guild_id), place.guild_id, GUILDS)
        return place

    def enable_activities(self) -> None:
        """Tick that box in the portal, which makes a command that the bot did not."""
        launch = {"type": ENTRY_POINT, "name": "launch", "description": "Launch an activity", "handler": 2}
        added = {"id": self.new_id(), "application_id": self.me["id"], "version": self.new_id()}
        self.commands.setdefault(None, []).append(launch | added | {"default_member_permissions": None})

    def is_shut_out_of(self, place: Place) -> bool:
        """A private thread needs membership or Manage Threads, whatever `app_permissions` says."""
        return place.kind == PRIVATE_THREAD and not place.has_bot and not place.bot_permissions & MANAGE_THREADS

    def _permissions_changed(self, place: Place) -> None:
        for thread in self.threads_of(place):
            thread.bot_permissions = place.bot_permissions
        if place.guild_id and place.installed and not place.parent:
            self.gateway.dispatch("CHANNEL_UPDATE", payloads.channel(self, place), place.guild_id, GUILDS)

    def threads_of(self, place: Place) -> list[Place]:
        return [other for other in self.places.values() if other.parent is place]

    def guild_ids(self) -> list[str]:
        """The servers that the bot is in."""
        return sorted({p.guild_id for p in self.places.values() if p.guild_id and p.installed})

    # ---- look and wait

    def visible(self, at: Place | None = None, by: Json | None = None) -> list[Message]:
        at, by = at or self.channel, by or self.user
        return [
            m
            for m in self.messages.values()
            if m.place is at and not m.deleted and (not m.ephemeral or m.viewer == by["id"])
        ]

    @property
    def process(self) -> BotProcess | None:
        """The one spawned last."""
        return self.processes[-1] if self.processes else None

    @property
    def exit_code(self) -> int | None:
        """Of the latest process, unless the test stopped it."""
        return self.process.exit_code if self.process and not self.process.stopped else None

    @property
    def output(self) -> str:
        """Of every process so far, since `turn_the_page` if that has been called."""
        return "".join(process.output for process in self.processes)[self._output_from :]

    async def until(
        self,
        test: Callable[[], Any],
        timeout: float = 10,
        what: str = "a condition",
        *,
        wake: asyncio.Event | None = None,
    ) -> Any:
        """Wait for `test` to give something true. With `wake`, look again when it is set, else seldom."""
        end = time.monotonic() + timeout
        while not (result := test()):
            if time.monotonic() > end or (self._all_died() and not test()):
                raise self.timed_out(what)
            if wake is None:
                await asyncio.sleep(0.005)
                continue
            wake.clear()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(0.25):
                    await wake.wait()
        return result

    def _all_died(self) -> bool:
        wanted = [process for process in self.processes if not process.stopped]
        return bool(wanted) and all(process.exit_code is not None for process in wanted)

    def timed_out(self, what: str) -> TimeoutError:
        return TimeoutError(f"waiting for {what}; exit={self.exit_code}; {self.problems}\n{self.output[-2000:]}")

    # ---- what went wrong

    def expect(self, *codes: int) -> None:
        """Leave refusals with these Discord error codes, past or to come, out of findings()."""
        self._expected.update(codes)

    def note_refusal(self, problem: str, code: int) -> None:
        self.problems.append(problem)
        self._refusals[problem] = code

    def invalid_requests(self) -> list[Call]:
        """Those that count towards a ban."""
        return [call for call in self.calls if call.status in (401, 403, 429) and not call.injected]

    def findings(self) -> list[str]:
        """Refused requests, unanswered interactions, stuck "thinking" and logged trouble."""
        found = [problem for problem in self.problems if self._refusals.get(problem) not in self._expected]
        found += [f"the bot ignored SIGTERM for {STOP_SECONDS} s" for p in self.processes if p.ignored_sigterm]
        invalid = [call.at for call in self.invalid_requests()]
        if any(last - first < BAN_SECONDS for first, last in zip(invalid, invalid[BAN_AFTER:], strict=False)):
            found.append("Discord would have banned the bot's address")
        for i in self.interactions.values():
            if i.has_upload and i.original and not i.original.ephemeral:
                found.append(f"{i.name}: anyone can open the options of a public reply, and get the upload")
            if i.callback is None and not (i.too_late and 10062 in self._expected):
                found.append(f"{i.name}: never acknowledged")
            elif i.original and i.original.loading and not i.original.deleted:
                found.append(f"{i.name}: left thinking")
        return found + [f"bot logged {s!r}" for s in ("Traceback (most recent", "loopback guard:") if s in self.output]

    def assert_clean(self) -> None:
        if found := self.findings():
            raise AssertionError("\n".join(found) + "\n" + self.output[-3000:])

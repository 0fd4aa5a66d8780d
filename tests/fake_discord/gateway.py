"""The gateway: sockets, sessions, shards and resuming."""

from __future__ import annotations

import asyncio
import contextlib
import json
import secrets
import zlib
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from aiohttp import WSMsgType, web

from tests.fake_discord import payloads
from tests.fake_discord.protocol import GUILDS, PRIVILEGED_INTENTS, Json, shard_of

if TYPE_CHECKING:
    from tests.fake_discord.world import World

DISPATCH, HEARTBEAT, IDENTIFY, PRESENCE, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = (
    0,
    1,
    2,
    3,
    6,
    9,
    10,
    11,
)


def _frame(op: int, data: Any = None, event: str | None = None, sequence: int | None = None) -> str:
    return json.dumps({"op": op, "d": data, "t": event, "s": sequence})


class _Link:
    """One gateway socket. Asked for zstd, it sends plain text, which discord.py accepts."""

    def __init__(self, request: web.Request, ws: web.WebSocketResponse):
        self.ws, self.transport = ws, request.transport
        self.process = request.match_info.get("process")
        self.is_dead = False  # it was given up long ago, which the bot finds out when it next writes
        self._zlib = zlib.compressobj() if request.query.get("compress") == "zlib-stream" else None
        self._outbox: asyncio.Queue[str] = asyncio.Queue()

    def send(self, frame: str) -> None:
        self._outbox.put_nowait(frame)

    async def write_forever(self) -> None:
        with contextlib.suppress(ConnectionError):
            while frame := await self._outbox.get():
                if self._zlib:
                    await self.ws.send_bytes(self._zlib.compress(frame.encode()) + self._zlib.flush(zlib.Z_SYNC_FLUSH))
                else:
                    await self.ws.send_str(frame)


@dataclass
class _Session:
    shard: int
    shard_count: int
    intents: int
    process: str | None
    link: _Link | None
    frames: list[str] = field(default_factory=list)  # kept for RESUME

    def owns(self, guild_id: str | None) -> bool:
        return self.shard == shard_of(guild_id, self.shard_count)

    def emit(self, event: str, data: Json) -> None:
        self.frames.append(_frame(DISPATCH, data, event, len(self.frames) + 1))
        if self.link:
            self.link.send(self.frames[-1])


class Gateway:
    """The shim puts a number for each spawned process in its addresses, so each session has an owner."""

    def __init__(self, world: World):
        self._world = world
        self._sessions: dict[str, _Session] = {}
        self._links: set[_Link] = set()
        self.mishaps: list[int | str] = []  # for each handshake to come: an HTTP status, or "close" before HELLO
        self.handshakes: list[float] = []

    def url(self, process: str | None) -> str:
        return self._world.url.replace("http", "ws") + (f"/process/{process}" if process else "") + "/gateway"

    def connected(self, process: str | None = None, shards: set[int] | None = None) -> bool:
        """Whether `shards` are up; by default, all that the newest session says there are."""
        live = [s for s in self._sessions.values() if s.link and process in (None, s.process)]
        if not live:
            return False
        count = live[-1].shard_count
        return {s.shard for s in live if s.shard_count == count} >= (shards or set(range(count)))

    def has_intent(self, intent: int) -> bool:
        return any(session.intents & intent for session in self._sessions.values())

    def dispatch(self, event: str, data: Json, guild_id: str | None = None, intent: int = 0) -> None:
        for session in self._sessions.values():
            if session.owns(guild_id) and session.intents & intent == intent:
                session.emit(event, data)

    def keep_alive(self) -> None:
        """Send every shard an event that means nothing, as discord.py gives up on a socket after a silent minute."""
        for session in self._sessions.values():
            session.emit("TIME_PASSED", {})

    def forget(self, process: str) -> None:
        self._sessions = {name: s for name, s in self._sessions.items() if s.process != process}

    def lose_touch(self) -> None:
        self._sessions.clear()
        for link in self._links:
            link.is_dead = True

    async def drop(self, code: int | None, op: int | None, resumable: bool) -> None:
        for session in self._sessions.values():
            session.link = None
        if not resumable:
            self._sessions.clear()
        for link in list(self._links):
            if op:
                link.send(_frame(op, resumable if op == INVALID_SESSION else None))
            elif code:
                await link.ws.close(code=code)
            else:
                link.transport.abort()

    async def serve(self, request: web.Request) -> web.StreamResponse:
        self.handshakes.append(self._world.clock())
        mishap = self.mishaps.pop(0) if self.mishaps else None
        if isinstance(mishap, int):
            return web.Response(status=mishap)
        ws = web.WebSocketResponse(timeout=1)
        await ws.prepare(request)
        if mishap:
            await ws.close(code=1011)
            return ws
        link = _Link(request, ws)
        self._links.add(link)
        writer = asyncio.create_task(link.write_forever())
        try:
            link.send(_frame(HELLO, {"heartbeat_interval": int(self._world.heartbeat * 1000)}))
            async for frame in ws:
                if link.is_dead:
                    link.transport.abort()
                elif frame.type is WSMsgType.TEXT:
                    self._world.gateway_log.append(sent := json.loads(frame.data))
                    await self._receive(link, sent["op"], sent.get("d"))
        finally:
            writer.cancel()
            self._links.discard(link)
            for session in self._sessions.values():
                if session.link is link:
                    session.link = None
        return ws

    async def _receive(self, link: _Link, op: int, data: Any) -> None:
        world = self._world
        if op == IDENTIFY:
            world.connections_left -= 1
            if world.connections_left < 0:
                world.problems.append("Discord would have reset the token, for too many connections")
        if op == HEARTBEAT:
            link.send(_frame(HEARTBEAT_ACK))
        elif op in (IDENTIFY, RESUME) and data["token"] != world.token:
            await link.ws.close(code=4004)
        elif op == IDENTIFY and data.get("intents", 0) & PRIVILEGED_INTENTS & ~world.intents:
            world.note_refusal("asked for a privileged intent that is not enabled (4014)", 4014)
            await link.ws.close(code=4014)
        elif op == IDENTIFY:
            self._identify(link, data)
        elif op == RESUME:
            self._resume(link, data)
        elif op != PRESENCE:  # those are only logged
            world.problems.append(f"gateway op {op} is not modelled")

    def _identify(self, link: _Link, data: Json) -> None:
        world, name = self._world, secrets.token_hex(16)
        shard = data.get("shard") or [0, 1]
        session = _Session(*shard, data.get("intents", 0), link.process, link)
        guilds = [guild_id for guild_id in world.guild_ids() if session.owns(guild_id)]
        ready = {
            "v": 10,
            "user": world.me,
            "session_id": name,
            "resume_gateway_url": self.url(link.process),
            "shard": shard,
            "guilds": [{"id": guild_id, "unavailable": True} for guild_id in guilds],
            "application": {"id": world.me["id"], "flags": payloads.application(world)["flags"]},
        }
        session.emit("READY", ready)
        for guild_id in guilds if session.intents & GUILDS else []:
            session.emit("GUILD_CREATE", payloads.guild(world, guild_id))
        self._sessions = {
            old: s
            for old, s in self._sessions.items()
            if s.link or (s.shard_count == session.shard_count and s.shard != session.shard)
        } | {name: session}

    def _resume(self, link: _Link, data: Json) -> None:
        session = self._sessions.get(data["session_id"])
        if session is None:
            link.send(_frame(INVALID_SESSION, False))
            return
        for frame in session.frames[data["seq"] or 0 :]:
            link.send(frame)
        session.link = link
        session.emit("RESUMED", {})

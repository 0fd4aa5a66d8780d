"""Take each REST request: log it, delay or fail it if a test asked, and apply the rate limit."""

import fnmatch
import json
import re
from collections import deque
from dataclasses import dataclass
from typing import Any

from aiohttp import web

from tests.fake_discord.records import Call
from tests.fake_discord.routes import Routes
from tests.fake_discord.validation import ApiError
from tests.fake_discord.world import World


@dataclass
class Fault:
    method: str
    glob: str
    status: int | None
    code: int
    times: int
    retry_after: float
    delay: float
    applied: bool
    scope: str

    def matches(self, call: Call) -> bool:
        return bool(self.times) and self.method == call.method and fnmatch.fnmatchcase(call.path, self.glob)


class Rest:
    def __init__(self, world: World):
        self.faults: list[Fault] = []
        self._world = world
        self._routes = Routes(world)
        self._counted: deque[float] = deque()  # the requests of the last second
        self._buckets: dict[tuple[str, str], tuple[float, int]] = {}

    async def serve(self, request: web.Request) -> web.Response:
        world = self._world
        call = Call(request.method, "/" + request.match_info["path"], world.clock())
        world.calls.append(call)
        await _read_body(request, call)
        fault = next((f for f in self.faults if f.matches(call)), None)
        if fault:
            fault.times -= 1
        call.delay = world.delay() + (fault.delay if fault else 0)
        if call.delay:
            await world.sleep(call.delay)
        call.at, call.injected = world.clock(), bool(fault and fault.status)
        if wait := self._global_wait(call):
            call.status, call.injected = 429, False
            refusal = {"message": "You are being rate limited.", "retry_after": wait, "global": True}
            return _json(
                refusal, 429, {"Retry-After": "1", "X-RateLimit-Global": "true", "X-RateLimit-Scope": "global"}
            )
        headers, wait = self._bucket(call)
        status, result = 200, None
        try:
            if not wait and (not call.injected or fault.applied):
                result = self._routes.answer(call, request)
        except ApiError as error:
            status, call.code, result = error.status, error.code, {"code": error.code, "message": str(error)}
            path = re.sub(r"[\w-]{64}", "<token>", call.path)
            world.note_refusal(f"{call.method} {path} -> {status} {error.code} {error}", error.code)
        except Exception as error:
            status, result = 400, {"code": 0, "message": f"the fake could not handle this: {error!r}"}
            world.problems.append(result["message"])
        if call.injected:
            status, call.code, result = fault.status, fault.code, {"code": fault.code, "message": "injected"}
        if wait or status == 429:
            wait, scope = (wait, "user") if wait else (fault.retry_after, fault.scope)
            status, result = (
                429,
                {"message": "You are being rate limited.", "retry_after": wait, "global": scope == "global"},
            )
            headers |= {"Retry-After": str(int(wait) + 1), "X-RateLimit-Scope": scope}
        response = _json(result, status, headers)
        call.status = response.status
        return response

    def _global_wait(self, call: Call) -> float:
        """ASSUMED: the second slides, which is the stricter reading."""
        if not self._world.global_limit or call.path.startswith(("/interactions/", "/webhooks/")):
            return 0
        while self._counted and self._counted[0] <= call.at - 1:
            self._counted.popleft()
        if len(self._counted) >= self._world.global_limit:
            return self._counted[0] + 1 - call.at
        self._counted.append(call.at)
        return 0

    def _bucket(self, call: Call) -> tuple[dict[str, str], float]:
        if call.method == "GET" and not self._world.tells_the_time:
            return {}, 0
        if call.method == "GET":  # never reached, but its headers tell the time
            values = {"Limit": 1000, "Remaining": 999, "Reset": round(self._world.now() + 1, 3), "Reset-After": 1}
            return {f"X-RateLimit-{k}": str(v) for k, v in values.items()}, 0
        if not (self._world.channel_rate and call.path.startswith("/channels/")):
            return {}, 0
        (limit, period), key = self._world.channel_rate, (call.method, call.path.split("/")[2])
        reset, used = self._buckets.get(key, (0.0, 0))
        reset, used = (call.at + period, 1) if call.at >= reset else (reset, used + 1)
        self._buckets[key], left = (reset, used), reset - call.at
        values = {
            "Limit": limit,
            "Remaining": max(0, limit - used),
            "Reset": self._world.now() + left,
            "Reset-After": round(left, 3),
            "Bucket": f"channel-{call.method}",
        }
        return {f"X-RateLimit-{k}": str(v) for k, v in values.items()}, left if used > limit else 0


async def _read_body(request: web.Request, call: Call) -> None:
    if request.content_type.startswith("multipart/"):
        async for part in await request.multipart():
            content = bytes(await part.read())
            if part.name == "payload_json":
                call.body = json.loads(content)
            else:
                call.files[part.name.removeprefix("files[").rstrip("]")] = (part.filename, content)
    elif request.can_read_body:
        call.body = await request.json()


def _json(data: Any, status: int = 200, headers: dict[str, str] | None = None) -> web.Response:
    # discord.py wants this exact content type, and takes a 429 without Via for a Cloudflare ban.
    headers = {"Via": "1.1 fake", **(headers or {})}
    if data is None:
        return web.Response(status=204, headers=headers)
    return web.Response(
        body=json.dumps(data).encode(), status=status, headers={"Content-Type": "application/json", **headers}
    )

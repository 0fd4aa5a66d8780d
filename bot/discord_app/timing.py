"""Reading Discord's clock from its rate-limit headers, so that it is known before the first interaction."""

import contextlib
import time
from types import SimpleNamespace

import aiohttp

from bot.discord_app.discord_time import DiscordTime

RESET_HEADERS = ("X-RateLimit-Reset", "X-RateLimit-Reset-After")
HEADER_DOUBT_SECONDS = 1  # either header may be rounded


def clock_watcher(discord_time: DiscordTime) -> aiohttp.TraceConfig:
    """A limit's reset is given both as a time and as a wait, and the one less the other is the time now."""

    async def began(_: object, request: SimpleNamespace, __: object) -> None:
        request.asked_at = time.monotonic()

    async def ended(
        session: aiohttp.ClientSession, request: SimpleNamespace, end: aiohttp.TraceRequestEndParams
    ) -> None:
        if end.method != "GET":  # it has started up, and watching would slow every reply
            session.trace_configs.clear()
        elif end.response.ok:
            with contextlib.suppress(KeyError, ValueError):
                resets_at, wait = (float(end.response.headers[name]) for name in RESET_HEADERS)
                discord_time.saw(resets_at - wait, request.asked_at, HEADER_DOUBT_SECONDS)

    watcher = aiohttp.TraceConfig()
    watcher.on_request_start.append(began)
    watcher.on_request_end.append(ended)
    return watcher

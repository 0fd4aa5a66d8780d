"""What happens around every request to Discord, discord.py's own retries included."""

import contextlib
import time
from typing import Any

import discord
from aiohttp import ClientHandlerType, ClientRequest, ClientResponse

from bot.discord_app.discord_time import DiscordTime
from bot.discord_app.pacer import Pacer

TOO_MANY_REQUESTS = 429
TOWARDS_A_BAN = (401, 403, TOO_MANY_REQUESTS)
RESET_HEADERS = ("X-RateLimit-Reset", "X-RateLimit-Reset-After")
HEADER_DOUBT_SECONDS = 1  # either header may be rounded


class Wire:
    def __init__(self, pacer: Pacer, discord_time: DiscordTime) -> None:
        self._pacer, self._time = pacer, discord_time
        self.replies_on_their_way = 0

    def attach(self, client: discord.Client) -> None:
        """discord.py makes its session as it logs in, and has no way to be given a middleware."""
        http: Any = client.http
        http._HTTPClient__session._middlewares = (self._carry,)

    async def _carry(self, request: ClientRequest, send: ClientHandlerType) -> ClientResponse:
        """Discord's global limit counts the requests that have the bot's token. Replies have a token of their own."""
        carry = self._paced if "Authorization" in request.headers else self._at_once
        response = await carry(request, send)
        if response.status in TOWARDS_A_BAN and response.headers.get("X-RateLimit-Scope") != "shared":
            self._pacer.note_refusal()
        return response

    async def _at_once(self, request: ClientRequest, send: ClientHandlerType) -> ClientResponse:
        self.replies_on_their_way += 1
        try:
            return await send(request)
        finally:
            self.replies_on_their_way -= 1

    async def _paced(self, request: ClientRequest, send: ClientHandlerType) -> ClientResponse:
        async with self._pacer.request():
            asked_at = time.monotonic()
            response = await send(request)
        headers = response.headers
        with contextlib.suppress(KeyError, ValueError):
            if response.status == TOO_MANY_REQUESTS and headers.get("X-RateLimit-Scope", "global") == "global":
                self._pacer.hold(float(headers["Retry-After"]))  # a ban names no scope
            elif response.ok and request.method == "GET":  # a reset is given as a time and as a wait
                resets_at, wait = (float(headers[name]) for name in RESET_HEADERS)
                self._time.saw(resets_at - wait, asked_at, HEADER_DOUBT_SECONDS)
        return response

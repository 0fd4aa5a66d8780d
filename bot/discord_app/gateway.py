"""Staying connected: soon after any outage, and never so often that Discord resets the token.

This mends discord.py's shards, which end the process if a reconnection is closed before HELLO, wait up to 17 minutes
between tries, and do not count their connections.
"""

import asyncio
import contextlib
import logging
from typing import Any

import discord
from discord.backoff import ExponentialBackoff
from discord.gateway import ReconnectWebSocket
from discord.shard import Shard

from bot.discord_app.causes import REQUEST_FAILURES

log = logging.getLogger(__name__)

LONGEST_PAUSE = 30
ASKING_SECONDS = 10
RATIONED_BELOW, NEVER_USED = 500, 10  # of the day's 1,000 connections
CHANNEL_TYPES = {kind.value for kind in discord.ChannelType}
RESUMABLE = 4000  # a close code


class _Backoff(ExponentialBackoff[Any]):
    def delay(self) -> Any:
        return min(super().delay(), LONGEST_PAUSE)


class _Shard(Shard):
    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self._backoff = _Backoff()
        self._handled_exceptions += (ReconnectWebSocket,)

    async def reidentify(self, exc: ReconnectWebSocket) -> None:
        if not exc.resume:
            await self._wait_to_identify()
        await super().reidentify(exc)

    async def reconnect(self) -> None:
        await self._wait_to_identify()
        await super().reconnect()

    async def _wait_to_identify(self) -> None:
        """If Discord cannot be asked, the back-off is all that there is to go by."""
        self._dispatch("shard_disconnect", self.id)
        with contextlib.suppress(*REQUEST_FAILURES):
            async with asyncio.timeout(ASKING_SECONDS):
                *_, allowance = await self._client.http.get_bot_gateway()
            await wait_for_connections(allowance, 1)


discord.shard.Shard = _Shard  # type: ignore[misc, assignment]


class GatewayClient(discord.AutoShardedClient):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._launching: set[int] = set()
        parse = self._connection.parsers["INTERACTION_CREATE"]
        self._connection.parsers["INTERACTION_CREATE"] = lambda sent: parse(_with_its_channel(sent))

    async def launch_shard(self, gateway: Any, shard_id: int, *, initial: bool = False) -> None:
        """discord.py tries again by calling this from inside itself, which a long outage would take too deep."""
        if shard_id not in self._launching:
            self._launching.add(shard_id)
            while self.get_shard(shard_id) is None:
                await super().launch_shard(gateway, shard_id, initial=initial)

    async def hang_up(self) -> None:
        """Each shard then resumes, or finds that it must begin again."""
        await asyncio.gather(*(shard._parent.ws.close(RESUMABLE) for shard in self.shards.values()))


def _with_its_channel(interaction: dict[str, Any]) -> dict[str, Any]:
    """Discord may send only the channel's id, or a kind that is new, and discord.py then knows of no channel at all."""
    if interaction.get("channel", {}).get("type") not in CHANNEL_TYPES:
        kind = discord.ChannelType.text if "guild_id" in interaction else discord.ChannelType.private
        channel = interaction.get("channel_id") or interaction["channel"]["id"]
        interaction["channel"] = {"id": channel, "type": kind.value, "name": "", "position": 0}
    return interaction


def pause_before_connecting(allowance: Any, wanted: int) -> float:
    """Once half of the day's connections have gone, the rest are spread over the time until Discord gives more."""
    left, until_more = allowance["remaining"], allowance["reset_after"] / 1000
    if left >= max(RATIONED_BELOW, wanted + NEVER_USED):
        return 0
    return float(until_more * wanted / max(wanted, left - NEVER_USED))


async def wait_for_connections(allowance: Any, wanted: int) -> None:
    """Discord keeps the count, so it holds however the bot is restarted."""
    if pause := pause_before_connecting(allowance, wanted):
        log.warning(
            "Only %d of today's connections to Discord are left, so the next waits %.0f s. Is the bot restarting?",
            allowance["remaining"],
            pause,
        )
        await asyncio.sleep(pause)

"""Noticing that the machine has slept. The monotonic clock stops meanwhile, so the bot's own is then behind."""

import asyncio
import logging
import time

from bot.discord_app.causes import REQUEST_FAILURES
from bot.discord_app.gateway import GatewayClient

log = logging.getLogger(__name__)

LOOK_SECONDS = 1
SHORTEST_SLEEP = 5
RETRY_SECONDS = 5


async def watch_for_sleep(client: GatewayClient) -> None:
    """From here, a sleep looks just like a machine's clock being put forward. Discord's tells them apart."""
    ahead = _date_less_uptime()
    while True:
        await asyncio.sleep(LOOK_SECONDS)
        before, ahead = ahead, _date_less_uptime()
        if ahead - before > SHORTEST_SLEEP:
            log.info("The machine has slept for %.0f s, or its clock was put forward; reconnecting", ahead - before)
            await asyncio.gather(client.hang_up(), _read_discords_clock(client))


def _date_less_uptime() -> float:
    return time.time() - time.monotonic()


async def _read_discords_clock(client: GatewayClient) -> None:
    """The answer to any GET sets it. The network may be slower to wake than the machine."""
    while True:
        try:
            await client.http.get_bot_gateway()
            return
        except REQUEST_FAILURES:
            await asyncio.sleep(RETRY_SECONDS)

"""Starting the bot, and stopping it cleanly."""

import asyncio
import contextlib
import logging
import signal
from collections.abc import Coroutine
from typing import Any

import aiohttp
import discord

from bot.discord_app.client import CountdownClient
from bot.discord_app.stage import ChannelStage
from bot.discord_app.syncing import sync_commands
from bot.errors import CannotStart, Fault
from bot.metrics import Metrics
from bot.services.services import open_services
from bot.settings import Settings

log = logging.getLogger(__name__)

DRAIN_SECONDS = 3
LOGIN_SECONDS = 30
_REFUSED_TOKEN = "Discord refused the token; reset it on the developer portal's Bot page and update DISCORD_TOKEN"
_NO_INTENT = (
    "COUNTDOWN_CHAT_ANSWERS needs the Message Content intent: turn it on at the developer portal's Bot page, "
    "or turn the setting off"
)
_CLOSE_CODES = {
    4004: _REFUSED_TOKEN,
    4010: "Discord refused these shards; check COUNTDOWN_SHARD_COUNT and COUNTDOWN_SHARD_IDS",
    4011: "Discord wants more shards; raise COUNTDOWN_SHARD_COUNT, or unset it",
}


async def run_bot(settings: Settings) -> None:
    """Until SIGTERM or Ctrl-C. Raises CannotStart for what a restart will not mend, and Fault for what it may."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    serving = asyncio.create_task(_serve(settings))
    for number in (signal.SIGTERM, signal.SIGINT):
        with contextlib.suppress(NotImplementedError):  # Windows, where Ctrl-C cancels this task instead
            asyncio.get_running_loop().add_signal_handler(number, serving.cancel)
    try:
        await serving
    except asyncio.CancelledError:
        log.info("Stopped")
    except discord.LoginFailure:
        raise CannotStart(_REFUSED_TOKEN) from None
    except discord.PrivilegedIntentsRequired:
        raise CannotStart(_NO_INTENT) from None
    except discord.ConnectionClosed as error:
        raise CannotStart(_CLOSE_CODES.get(error.code, f"Discord closed the connection ({error.code})")) from None
    except discord.HTTPException as error:
        raise Fault(f"Discord answered {error.status} while the bot was starting: {error.text[:200]}") from None
    except (aiohttp.ClientError, OSError, discord.GatewayNotFound) as error:
        raise Fault(f"cannot reach Discord; check the network ({type(error).__name__})") from None


async def _serve(settings: Settings) -> None:
    metrics = Metrics()
    async with contextlib.AsyncExitStack() as stack:
        client = await stack.enter_async_context(CountdownClient(settings, metrics))
        await asyncio.wait_for(client.login(settings.token), LOGIN_SECONDS)
        services = await stack.enter_async_context(open_services(settings, ChannelStage(client), client.owns))
        client.services = services
        if settings.metrics:
            await stack.enter_async_context(_metrics_of(client, *settings.metrics))

        def start(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
            task = asyncio.create_task(work)
            stack.push_async_callback(_stop, task)
            return task

        client.shard_count = settings.shard_count or (await client.http.get_bot_gateway())[0]
        client.shard_ids = list(settings.shard_ids or range(client.shard_count))
        claimed = asyncio.Event()
        holding = start(services.process.hold_shards(client.shard_count, client.shard_ids, claimed))
        await _first_of(holding, start(_wait(claimed)))
        await _sync(client, settings)
        if settings.chat_answers:
            client.practice_channels = await services.process.practice_channels()
        start(services.housekeeping.watch())
        connecting = start(client.connect())
        stack.push_async_callback(_drain, client)
        await _first_of(holding, connecting)


async def _sync(client: CountdownClient, settings: Settings) -> None:
    async with client.services.process.turn_to_sync():
        try:
            await sync_commands(client.tree, settings.dev_guild)
        except discord.Forbidden:
            if not settings.dev_guild:
                raise
            log.error("The bot is not in the COUNTDOWN_DEV_GUILD server: invite it, and then start it again")


def _metrics_of(client: CountdownClient, host: str, port: int) -> contextlib.AbstractAsyncContextManager[None]:
    async def health() -> dict[str, bool]:
        return {"gateway": client.gateway_is_up} | await client.services.process.health()

    client.metrics.pool_queue.set_function(lambda: client.services.context.pool.waiting)
    client.metrics.live_games.set_function(lambda: client.services.studio.playing)
    return client.metrics.serving(host, port, health)


async def _wait(event: asyncio.Event) -> None:
    await event.wait()


async def _first_of(*tasks: asyncio.Task[None]) -> None:
    done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    for task in done:
        task.result()


async def _drain(client: CountdownClient) -> None:
    """Let those who are waiting have their receipts, and then stop the games before the connection goes."""
    if client.replies:
        await asyncio.wait(client.replies, timeout=DRAIN_SECONDS)
    await client.services.studio.close()
    await client.close()


async def _stop(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.gather(task, return_exceptions=True)

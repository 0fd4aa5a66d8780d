"""Starting the bot, and stopping it cleanly."""

import asyncio
import contextlib
import gc
import logging
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

import discord

from bot import signals
from bot.discord_app.causes import NOT_IN_THE_DEV_GUILD, naming_the_cause, reason
from bot.discord_app.client import LOGIN_SECONDS, CountdownClient
from bot.discord_app.doctor.portal import check_the_installs
from bot.discord_app.gateway import wait_for_connections
from bot.discord_app.stage import ChannelStage
from bot.discord_app.syncing import sync_commands
from bot.discord_app.waking import watch_for_sleep
from bot.errors import CannotStart
from bot.exits import report
from bot.metrics import Metrics
from bot.services.services import open_services
from bot.settings import Settings

log = logging.getLogger(__name__)

DRAIN_SECONDS = 3
STOP_SECONDS = 8  # Docker kills after 10


async def run_bot(settings: Settings) -> None:
    """Until SIGTERM or Ctrl-C. Raises CannotStart for what a restart will not mend, and Fault for what it may."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()

    def ask_to_stop() -> None:
        signals.exit_on_stop()  # a second request does not wait; whatever has had a receipt is on disk
        loop.call_soon_threadsafe(stop.set)

    signals.on_stop(ask_to_stop)
    try:
        async with contextlib.AsyncExitStack() as stack:  # closed by this task, which nothing cancels
            serving = asyncio.create_task(_serve(settings, stack))
            try:
                with naming_the_cause():
                    await _until(stop, serving)
            except Exception as error:
                _begin_to_close(partial(report, error))
                raise
            _begin_to_close(lambda: 0)
            await _stop(serving)
        log.info("Stopped")
    finally:
        signals.ignore_stops()


def _begin_to_close(exit_code: Callable[[], int]) -> None:
    signals.exit_within(STOP_SECONDS, exit_code)
    asyncio.get_running_loop().set_exception_handler(_note_loose_end)


async def _serve(settings: Settings, stack: contextlib.AsyncExitStack) -> None:
    """Everything that it opens or starts goes on the stack."""

    def start(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        stack.push_async_callback(_stop, task)
        return task

    client = await stack.enter_async_context(CountdownClient(settings, Metrics()))
    async with asyncio.timeout(LOGIN_SECONDS):
        await client.login(settings.token)
        recommended, _, allowance = await client.http.get_bot_gateway()
    client.shard_count = settings.shard_count or recommended
    client.shard_ids = list(settings.shard_ids or range(client.shard_count))
    client.pacer.share = len(client.shard_ids) / client.shard_count
    await wait_for_connections(allowance, len(client.shard_ids))
    services = await stack.enter_async_context(open_services(settings, ChannelStage(client), client, client.time))
    client.services = services
    claimed = asyncio.Event()
    holding = start(services.shards.hold(client.shard_count, client.shard_ids, claimed))
    await _until(claimed, holding)
    if settings.metrics:
        await stack.enter_async_context(_metrics_of(client, *settings.metrics))
    await _sync(client, settings)
    if settings.chat_answers:
        client.practice_channels = await services.practice.channels()
    gc.freeze()  # or each full collection would stop the event loop to walk every imported module
    start(services.housekeeping.watch())
    start(watch_for_sleep(client))
    connecting = start(client.connect())
    stack.push_async_callback(_drain, client)
    await _first_of(holding, connecting)


async def _sync(client: CountdownClient, settings: Settings) -> None:
    async with client.services.shards.syncing_mutex():
        try:
            client.command_ids = await sync_commands(client.tree, settings.dev_guild, client.own_messages)
        except discord.HTTPException as error:
            if settings.dev_guild and error.status in (403, 404):
                log.error("No commands were synced: %s", NOT_IN_THE_DEV_GUILD)
            elif error.status == 400:
                assert client.application
                installs = check_the_installs(client.application)
                cause = f"; {installs.found}, so {installs.cure}" if installs.cure else ""
                raise CannotStart(f"Discord refused the slash commands: {reason(error)}{cause}") from None
            else:
                raise


def _metrics_of(client: CountdownClient, host: str, port: int) -> contextlib.AbstractAsyncContextManager[None]:
    async def health() -> dict[str, bool | str]:
        return {"gateway": client.gateway_is_up, **await client.services.health.check()}

    client.metrics.pool_queue.set_function(lambda: client.services.context.pool.waiting)
    client.metrics.live_games.set_function(lambda: client.services.live_games.playing)
    client.metrics.request_queue.set_function(lambda: client.pacer.waiting)
    return client.metrics.serving(host, port, health)


async def _until(event: asyncio.Event, task: asyncio.Task[None]) -> None:
    """Wait for the event, unless the task ends first."""
    waiting = asyncio.create_task(event.wait())
    try:
        await _first_of(task, waiting)
    finally:
        waiting.cancel()


async def _first_of(*tasks: asyncio.Task[Any]) -> None:
    done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    for task in done:
        task.result()


async def _drain(client: CountdownClient) -> None:
    """Let those who are waiting have their receipts, and then stop the games before the connection goes."""
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(DRAIN_SECONDS):
            while client.unfinished:
                await asyncio.wait(client.unfinished)
    client.listening = False
    await asyncio.gather(*map(_stop, client.unfinished))
    await client.services.live_games.close()


def _note_loose_end(_: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """A connection that a stop cuts short leaves an error that nobody is waiting for."""
    log.debug("While stopping: %s (%r)", context["message"], context.get("exception"))


async def _stop(task: asyncio.Task[Any]) -> None:
    """Both discord.py and asyncio.wait_for can swallow a cancellation, so it is repeated."""
    while task.cancel():
        await asyncio.wait([task], timeout=1)
    await asyncio.gather(task, return_exceptions=True)

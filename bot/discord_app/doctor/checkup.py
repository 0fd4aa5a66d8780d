"""The doctor's checks of Discord. It never connects to the gateway, so a running bot keeps its sessions."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any

import discord

from bot.checks import Check
from bot.discord_app.causes import NOT_IN_THE_DEV_GUILD, TOO_FEW_SHARDS, naming_the_cause
from bot.discord_app.client import LOGIN_SECONDS, CountdownClient
from bot.discord_app.doctor.channel_checkup import REPORT_IT, check_the_channel
from bot.discord_app.doctor.portal import check_the_portal
from bot.discord_app.gateway import pause_before_connecting
from bot.discord_app.syncing import compare_commands
from bot.errors import CannotStart, Fault
from bot.metrics import Metrics
from bot.settings import Settings

SERVERS_TO_A_SHARD = 2500


async def check_discord(settings: Settings, channel: int | None) -> AsyncIterator[Check]:
    async with CountdownClient(settings, Metrics()) as client:
        try:
            with naming_the_cause():
                async for check in _checks(client, settings, channel):
                    yield check
        except CannotStart as error:
            yield Check.failed("token", error)
        except Fault as error:
            yield Check.failed("discord", error, "try again in a few minutes")


async def _checks(client: CountdownClient, settings: Settings, channel: int | None) -> AsyncIterator[Check]:
    async with asyncio.timeout(LOGIN_SECONDS):
        await client.login(settings.token)
        *_, allowance = await client.http.get_bot_gateway()
        commands = await _commands(client, settings.dev_guild)
    assert client.application
    yield Check("token", f"Discord knows the bot as {client.user}")
    yield _clock(client)
    yield _connections(client.application, allowance, settings)
    for check in check_the_portal(client.application, chat_answers=settings.chat_answers):
        yield check
    yield commands
    if channel:
        for check in await check_the_channel(client, channel):
            yield check


def _clock(client: CountdownClient) -> Check:
    if not client.time.is_known:
        return Check("clock", "Discord's headers do not tell the time, so the bot learns it only from play", REPORT_IT)
    if error := client.time.machines_error():
        cure = "have the machine set its time automatically. Games keep to Discord's, but the log does not"
        return Check("clock", f"this machine's is {error}", cure)
    return Check("clock", "this machine's agrees with Discord's")


def _connections(application: discord.AppInfo, allowance: Any, settings: Settings) -> Check:
    if settings.shard_count and application.approximate_guild_count > settings.shard_count * SERVERS_TO_A_SHARD:
        return Check.failed("connections", TOO_FEW_SHARDS)
    left = f"{allowance['remaining']:,} of today's {allowance['total']:,} are left"
    if pause_before_connecting(allowance, 1):
        return Check("connections", f"only {left}", "the bot keeps restarting or reconnecting; its log says why")
    return Check("connections", left)


async def _commands(client: CountdownClient, dev_guild: int | None) -> Check:
    try:
        held, wanted, out_of_step = await compare_commands(client.tree, dev_guild, client.own_messages)
    except (discord.Forbidden, discord.NotFound):
        if not dev_guild:
            raise
        return Check.failed("commands", NOT_IN_THE_DEV_GUILD)
    if not out_of_step:
        return Check("commands", f"Discord has all {len(wanted)}, as this version wants them")
    names = ", ".join(f"/{name}" for name in out_of_step)
    found = f"these are out of step: {names}" if held else "Discord has none yet"
    return Check("commands", found, "start this version with countdown run, which syncs them")

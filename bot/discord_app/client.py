"""The gateway client: what it listens for, and what it does about it."""

import asyncio
import logging
import sys
import time
from typing import Any

import discord
from discord import app_commands

from bot.discord_app import console  # noqa: F401  (for its routes)
from bot.discord_app.ask import may_write, who_is
from bot.discord_app.commands import COMMANDS
from bot.discord_app.commands.options import catalogue_of
from bot.discord_app.discord_time import DiscordTime
from bot.discord_app.gateway import GatewayClient
from bot.discord_app.pacer import Pacer
from bot.discord_app.routing import route_press
from bot.discord_app.sending import Sender
from bot.discord_app.wire import Wire
from bot.metrics import Metrics
from bot.render.kit.cards import Card
from bot.render.kit.markdown import markdown
from bot.services.runtime.tasks import log_failure
from bot.services.services import Services
from bot.services.stage import CannotPost, ChannelGone, Urgency
from bot.settings import Settings
from bot.translation import load_catalogue
from solvers.languages import Language
from solvers.phrases import phrase

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)
PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)
LOGIN_SECONDS = 30
SERVER_CHECK_SECONDS = 3600
STATUS = phrase("/countdown to play")
LONGEST_STATUS = 128


class _Tree(app_commands.CommandTree["CountdownClient"]):
    async def interaction_check(self, interaction: discord.Interaction["CountdownClient"], /) -> bool:
        return self.client.listening


class CountdownClient(GatewayClient):
    services: Services  # set before it connects

    def __init__(self, settings: Settings, metrics: Metrics) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        chat, self.time = settings.chat_answers, DiscordTime()
        status = load_catalogue(Language.EN, settings.messages).words(STATUS)
        self.own_messages = settings.messages
        super().__init__(
            intents=discord.Intents(guilds=True, messages=chat, message_content=chat),
            allowed_mentions=discord.AllowedMentions.none(),
            activity=discord.CustomActivity(status[:LONGEST_STATUS]),
            max_messages=None,
            guild_ready_timeout=1,
        )
        self.metrics, self.sender, self.pacer = metrics, Sender(), Pacer()
        self.wire = Wire(self.pacer, self.time)
        self.command_ids: dict[str, int] = {}
        self.listening = True  # until the services are about to close
        self.replies: set[asyncio.Task[Any]] = set()
        self._handling: set[asyncio.Task[Any]] = set()
        self.practice_channels: set[int] = set()  # chat anywhere else is dropped without a look at the database
        self._shards_seen: set[int] = set()
        self._lost_at: dict[int, float] = {}  # for each shard that is down, by the monotonic clock
        self._was_ready = False
        self.tree = _Tree(
            self,
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=False),
        )
        self.tree.error(self._on_command_error)
        for command in COMMANDS:
            self.tree.add_command(command)

    async def setup_hook(self) -> None:
        self.wire.attach(self)

    @property
    def gateway_is_up(self) -> bool:
        return bool(self.shard_ids) and all(map(self._is_up, self.shard_ids or ()))

    @property
    def unfinished(self) -> set[asyncio.Task[Any]]:
        """All that Discord has set going, which must end before the services close."""
        return self.replies | self._handling

    def owns(self, guild: int) -> bool:
        """A shard's games wait until it has connected, so that no clock runs while nobody can answer."""
        return self._shard_of(guild) in self._shards_seen

    def hears(self, guild: int) -> bool:
        return self._is_up(self._shard_of(guild))

    def is_in(self, guild: int) -> bool:
        return not guild or self.get_guild(guild) is not None

    def invite(self) -> str:
        assert self.application_id
        return discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)

    def _is_up(self, shard: int) -> bool:
        return shard in self._shards_seen and shard not in self._lost_at

    def _shard_of(self, guild: int) -> int:
        return (guild >> 22) % (self.shard_count or 1)

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        if event == "interaction" and args[0].type in PRESSES:  # a handler for all would cost each command a task
            event = "press"
        if self.listening:
            super().dispatch(event, *args, **kwargs)

    def _schedule_event(self, *args: Any, **kwargs: Any) -> asyncio.Task[Any]:
        """discord.py keeps no list of the handlers that it has started."""
        task = super()._schedule_event(*args, **kwargs)
        self._handling.add(task)
        task.add_done_callback(self._handling.discard)
        return task

    async def on_shard_connect(self, shard: int) -> None:
        self._shards_seen.add(shard)
        await self.on_shard_resumed(shard)
        await self.services.live_games.watch_deadlines()
        await self.services.scheduled.keep_up()

    async def on_shard_resumed(self, shard: int) -> None:
        if (lost_at := self._lost_at.pop(shard, None)) is not None:
            self.services.live_games.was_away(time.monotonic() - lost_at, lambda guild: self._shard_of(guild) == shard)

    async def on_shard_disconnect(self, shard: int) -> None:
        self._lost_at.setdefault(shard, time.monotonic())

    async def on_ready(self) -> None:
        if self._was_ready:
            return
        self._was_ready = True
        print(f"Connected as {self.user}. Invite it to a server with:\n{self.invite()}", flush=True)
        self.services.live_games.tasks.start(self._check_servers(), "Checking servers")

    async def on_press(self, interaction: discord.Interaction) -> None:
        await route_press(interaction)

    async def on_message(self, message: discord.Message) -> None:
        channel = message.channel.id
        if channel not in self.practice_channels or message.author.bot:
            return
        who, stamp = who_is(message.author), message.created_at.timestamp()
        self.time.saw(stamp)
        verdict = await self.services.practice.chat(channel, who, message.content, stamp)
        stage, home = self.services.context.stage, message.guild.id if message.guild else channel
        if verdict and stage.may_retry():
            try:
                async with stage.cue(Urgency.RESULTS):
                    await stage.post(
                        channel, verdict, str(message.id), self.services.context.languages.for_the_channel(home)
                    )
            except CannotPost as refusal:
                log.info("Could not reply to an answer in channel %d (%s)", channel, refusal.obstacle)
            except ChannelGone:
                await self.services.housekeeping.channel_gone(channel)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        threads = [thread.id for thread in channel.guild.threads if thread.parent_id == channel.id]
        for gone in (channel.id, *threads):
            await self.services.housekeeping.channel_gone(gone)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.services.housekeeping.channel_gone(event.thread_id)

    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        await self.services.housekeeping.permissions_changed(channel.guild.id)

    async def on_guild_role_update(self, _: object, role: discord.Role) -> None:
        await self.services.housekeeping.permissions_changed(role.guild.id)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        await self.services.housekeeping.permissions_changed(event.guild_id)

    async def on_thread_join(self, thread: discord.Thread) -> None:
        await self.services.housekeeping.permissions_changed(thread.guild.id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.services.housekeeping.joined(guild.id)
        await self.services.housekeeping.welcome(guild.id, _open_channels(guild))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.services.housekeeping.left(guild.id)

    async def on_error(self, event: str, /, *_: Any, **__: Any) -> None:
        if error := sys.exception():
            log_failure(event, error)

    async def _on_command_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        """Only what happens before a handler is reached, such as a command from another version."""
        log.error("A command could not be run: %s", error)
        if interaction.type is discord.InteractionType.application_command and not interaction.response.is_done():
            said = Card(phrase("⚠️ That command has changed. Try it again shortly."))
            await interaction.response.send_message(markdown(said, catalogue_of(interaction)), ephemeral=True)

    async def _check_servers(self) -> None:
        while True:
            await self.wait_until_ready()
            try:
                await self.services.housekeeping.servers_are(self.is_in)
            except Exception as error:
                log_failure("Checking servers", error)
            await asyncio.sleep(SERVER_CHECK_SECONDS)


def _open_channels(guild: discord.Guild) -> list[int]:
    """Where the bot may write: the server's own channel for greetings, and then those where everyone may too."""
    chats = [channel for channel in guild.text_channels if may_write(guild.default_role, channel)]
    return [channel.id for channel in (guild.system_channel, *chats) if channel and may_write(guild.me, channel)]

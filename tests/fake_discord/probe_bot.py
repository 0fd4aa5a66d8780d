"""A bot that does what it is told and reports what it sees, for testing the fake itself."""

import os
import time

import discord
from discord import app_commands


class Probe(discord.AutoShardedClient):
    def __init__(self):
        ids = os.environ.get("COUNTDOWN_SHARD_IDS")
        super().__init__(
            intents=discord.Intents(guilds=True, messages=True, message_content=True),
            shard_count=int(os.environ.get("COUNTDOWN_SHARD_COUNT", 1)),
            shard_ids=[int(ids)] if ids else None,
            guild_ready_timeout=0.01,
        )
        self.tree = app_commands.CommandTree(self)
        for command in (clock, post, has_role, ask):
            self.tree.add_command(command)

    async def setup_hook(self):
        print("content flag", self.application_flags.gateway_message_content_limited)
        await self.tree.sync()

    async def on_ready(self):
        print("ready")

    async def on_message(self, message):
        if not message.author.bot:
            await message.channel.send(message.content.upper())

    async def on_guild_channel_update(self, _, channel):
        print("may send", channel.permissions_for(channel.guild.me).send_messages)

    async def on_guild_channel_delete(self, _):
        print("channel gone")

    async def on_raw_thread_delete(self, _):
        print("thread gone")

    async def on_guild_remove(self, _):
        print("removed")

    async def on_guild_join(self, _):
        print("joined")


@app_commands.command(description="Process, time, and the age of this interaction")
async def clock(interaction: discord.Interaction):
    age = time.time() - interaction.created_at.timestamp()
    await interaction.response.send_message(f"{os.getpid()} {time.time()} {age}")


@app_commands.command(description="Post in a channel, and give the error code")
async def post(interaction: discord.Interaction, channel: str):
    await interaction.response.defer()
    where = interaction.client.get_partial_messageable(int(channel))
    try:
        await where.send("hello", file=discord.File(__file__, "bot.py"))
        outcome = "sent"
    except discord.HTTPException as error:
        outcome = str(error.code)
    await interaction.edit_original_response(content=outcome)


@app_commands.command(description="Whether the asker has a role")
async def has_role(interaction: discord.Interaction, role: discord.Role):
    await interaction.response.send_message(f"{role.name} {role in interaction.user.roles}")


class Form(discord.ui.Modal, title="Answer"):
    word = discord.ui.Label(text="Word", component=discord.ui.TextInput())

    async def on_submit(self, interaction):
        await interaction.response.send_message(self.word.component.value, ephemeral=True)


class Board(discord.ui.View):
    @discord.ui.button(label="Answer")
    async def answer(self, interaction, _):
        await interaction.response.send_modal(Form())


@app_commands.command(description="Show a button that opens a form")
async def ask(interaction: discord.Interaction):
    await interaction.response.send_message("Ready?", view=Board())


if __name__ == "__main__":
    if not discord.http.Route.BASE.startswith("http://127.0.0.1:"):
        raise SystemExit("Start this through FakeDiscord.spawn().")
    Probe().run(os.environ["DISCORD_TOKEN"])

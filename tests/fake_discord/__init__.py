"""A small fake Discord (REST and gateway) on loopback, for a bot in another process.

    async with FakeDiscord(spec="openapi.json") as d:
        await d.spawn(sys.executable, "bot.py")
        board = await (await d.slash("letters", rack="gyhdnoeur")).reply()
        form = await d.click(board, label="Answer")
        answer = await d.submit(form, {"word": "greyhound"})
        assert (await answer.reply()).ephemeral
        d.assert_clean()

A test arranges servers and people (`world`), starts the bot (`server`, `process`), acts as a person
(`person`), and looks at what came back (`records`). The bot's side is `gateway`, `rest` and `routes`.
`steering` adds a seed for the bot's chance, and time that the test moves; it also needs psutil.

It needs aiohttp, plus jsonschema if `spec` is given, and never imports discord.py. Its rules come from
Discord's docs and OpenAPI file; those marked ASSUMED are in neither. Nothing here has been compared with
live Discord.

Delay, the global limit and dropped taps are off unless `World` is asked for them; `REAL` asks for all three.

Not modelled: permissions that come from roles, reactions, replies, creating or archiving threads, DMs from the
bot, context menus, selects of channels, checkboxes and radio groups, the CDN (but for uploads), identify concurrency,
missing heartbeats, permissions on interaction replies, and how anything looks. An unknown route is answered 404 and
reported by findings().
"""

from tests.fake_discord.process import BotProcess
from tests.fake_discord.protocol import (
    ATTACH,
    EMBED,
    FORUM_CHANNEL,
    MANAGE_GUILD,
    MANAGE_MESSAGES,
    MESSAGE_CONTENT,
    PRIVATE_THREAD,
    REAL,
    SEND,
    SEND_IN_THREADS,
    STAGE_CHANNEL,
    TOKEN,
    USE_COMMANDS,
    USUAL,
    VIEW,
    text_of,
    walk,
)
from tests.fake_discord.records import Call, Impossible, Interaction, Message, Place
from tests.fake_discord.server import FakeDiscord
from tests.fake_discord.validation import Spec

__all__ = [
    "ATTACH",
    "EMBED",
    "FORUM_CHANNEL",
    "MANAGE_GUILD",
    "MANAGE_MESSAGES",
    "MESSAGE_CONTENT",
    "PRIVATE_THREAD",
    "REAL",
    "SEND",
    "SEND_IN_THREADS",
    "STAGE_CHANNEL",
    "TOKEN",
    "USE_COMMANDS",
    "USUAL",
    "VIEW",
    "BotProcess",
    "Call",
    "FakeDiscord",
    "Impossible",
    "Interaction",
    "Message",
    "Place",
    "Spec",
    "text_of",
    "walk",
]

import json
import shutil
from types import SimpleNamespace

import pytest
from alembic import command
from sqlalchemy import MetaData, select

from bot.storage.database import Database
from bot.storage.upkeep import schema
from tests.fake_discord import Interaction, Message, Place
from tests.fake_discord.protocol import COMPONENT, USUAL
from tests.released import RELEASES
from tests.whole_bot.conftest import discord, unstarted  # noqa: F401

DOWNTIME = 20


async def _copy_as_it_is(file, url):
    """To a database of the same old schema, so that its migrations are run there too."""
    tables = MetaData()
    async with (
        Database(f"sqlite:///{file}") as source,
        Database(url) as target,
        source.read() as reading,
        target.write() as writing,
    ):
        await reading.run_sync(tables.reflect)
        version = await reading.scalar(select(tables.tables["alembic_version"]))
        await writing.run_sync(lambda connection: command.upgrade(schema._config(connection), version))
        for table in tables.sorted_tables:
            rows = [dict(row) for row in (await reading.execute(select(table))).mappings()]
            if table.name != "alembic_version":
                for row in rows:  # what is null stays null, and does not become JSON's null
                    await writing.execute(table.insert().values({k: v for k, v in row.items() if v is not None}))


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def release(request):
    return request.param


@pytest.fixture
async def upgraded(release, unstarted, discord, database_url, tmp_path):  # noqa: F811
    """This version, started on what a release left behind. `at`, `who` and `forms` are by name."""
    saved = json.loads((release / "discord.json").read_text(encoding="utf-8"))
    file = shutil.copy(release / "stored.db", tmp_path / "countdown.db")
    if not database_url.startswith("sqlite"):
        await _copy_as_it_is(file, database_url)

    discord.me.update(saved["bot"])
    discord.users[discord.me["id"]] = discord.me
    discord.permissions[discord.me["id"]], discord.roles_held[discord.me["id"]] = USUAL, []
    at = {
        name: Place(channel, server["server"], USUAL, True)
        for server in filter(None, (saved, saved.get("club")))
        for name, channel in server["channels"].items()
    }
    discord.roles |= saved.get("roles", {})
    discord.mentionable |= discord.roles.keys()
    discord.places |= {place.id: place for place in at.values()}
    who = {name: user for name, (user, _) in saved["people"].items()}
    for user, permissions in saved["people"].values():
        discord.users[user["id"]], discord.permissions[user["id"]] = user, permissions
        discord.roles_held[user["id"]] = []
    discord.user = who["alice"]
    for data, viewer in saved["messages"]:
        files = {each["filename"]: b"" for each in data["attachments"]}  # so that an edit can keep them
        discord.messages[data["id"]] = Message(data, discord.places[data["channel_id"]], viewer, files, [(0, data)])
    forms = {}
    for name, (user, message, callback) in saved["forms"].items():
        by, source = discord.users[user], discord.messages[message]
        forms[name] = Interaction(discord, message, "", COMPONENT, name, by, at[name], source, 0, callback=callback)

    discord.clock_offset = saved["killed_at"] + DOWNTIME - discord.now()
    await unstarted.start()
    return SimpleNamespace(bot=unstarted, at=at, who=who, forms=forms, stored=release / "stored.db")

import asyncio

import pytest
from sqlalchemy import select

from bot.game.events import Who
from bot.game.house_rules import HouseRules
from bot.game.play.starting import Options, Place, game_setup, new_game
from bot.storage import tables
from bot.storage.database import Database
from bot.storage.play import games
from bot.storage.upkeep.schema import migrate


@pytest.mark.postgresql
async def test_marking_games_alive_does_not_wait_for_one_that_is_being_saved(database_url):
    """If it waited while holding others, it and a save of several games could deadlock."""
    async with Database(database_url) as database:
        await migrate(database)
        async with database.write() as connection:
            for channel, game_id in enumerate(["idle", "saving"], 1):
                host, place = Who(7, "host"), Place(1, channel)
                setup = game_setup(Options(), host, place, HouseRules(), "seed")
                await games.create(connection, new_game(game_id, place, setup, host, 0), 0)

        async with database.write() as saving:
            await games.editions(saving, ["saving"])
            async with asyncio.timeout(20), database.write() as marking:
                await games.mark_alive(marking, ["idle", "saving"], 100)

        async with database.read() as connection:
            found = await connection.execute(select(tables.games.c.id, tables.games.c.alive_at))
            assert dict(found.all()) == {"idle": 100, "saving": 0}

"""Changing a server's house rules."""

from collections.abc import Callable

from bot.game.house import HouseRules
from bot.render.cards import Card
from bot.render.settings import settings_card
from bot.storage import servers
from bot.storage.database import Database, take_turns


class ServerSettings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def change(self, home: int, change: Callable[[HouseRules], HouseRules]) -> Card:
        async with self._database.write() as connection:
            await take_turns(connection, home)
            house = change(await servers.house_rules(connection, home))
            await servers.save_house_rules(connection, home, house)
        return settings_card(house)

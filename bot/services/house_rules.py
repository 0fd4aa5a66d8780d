"""Changing a server's house rules."""

from collections.abc import Callable

from bot.game.house_rules import HouseRules, are_games_allowed
from bot.game.quiz.notices import next_daily_post
from bot.render.house_rules import settings_card
from bot.render.kit.cards import Card
from bot.services.context import Context
from bot.storage import servers
from bot.storage.database import hold_mutex
from bot.storage.quiz import notices
from solvers.languages import Language


class HouseRuleBook:
    def __init__(self, context: Context) -> None:
        self._database, self._now = context.database, context.now
        self._languages = context.languages
        self._channels: dict[int, tuple[int, ...]] = {}  # every public reply asks, and only this process changes them

    async def allows_games(self, guild: int, channel: int, parent: int | None) -> bool:
        if guild and guild not in self._channels:
            async with self._database.read() as connection:
                self._channels.setdefault(guild, (await servers.house_rules(connection, guild)).channels)
        return are_games_allowed(self._channels.get(guild, ()), channel, parent)

    def forget(self, guild: int) -> None:
        self._channels.pop(guild, None)
        self._languages.note_server(guild, Language.EN)

    async def change(self, home: int, change: Callable[[HouseRules], HouseRules]) -> Card:
        async with self._database.write() as connection:
            await hold_mutex(connection, home)
            before, now = await servers.house_rules(connection, home), self._now()
            house = change(before)
            await servers.save_house_rules(connection, home, house, now)
            if (daily := next_daily_post(home, house, now)) != next_daily_post(home, before, now):
                await (notices.owe(connection, daily) if daily else notices.withdraw(connection, home, None))
        self._channels[home] = house.channels
        self._languages.note_server(home, house.language)
        return settings_card(house, now)

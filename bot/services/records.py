"""Leaderboards and stats."""

import time
from dataclasses import replace

from bot.game.results import day_of, period_key
from bot.render.cards import Card
from bot.render.records import ENTRIES_PER_PAGE, leaderboard_card, stats_card
from bot.render.text import escape
from bot.services.context import Context
from bot.storage import records


class Records:
    def __init__(self, context: Context) -> None:
        self._context, self._database = context, context.database

    async def leaderboard(self, home: int, asker: int, period: str, by: str, page: int) -> Card:
        span = range(page * ENTRIES_PER_PAGE, (page + 1) * ENTRIES_PER_PAGE)
        async with self._database.read() as connection:
            league = await records.leaderboard(connection, home, period_key(period, time.time()), by, asker, span)
        if page and not league.entries:  # it has shrunk since the button was made, as it does when a week ends
            return await self.leaderboard(home, asker, period, by, 0)
        return leaderboard_card(league, period, by, page)

    async def stats(self, home: int, user: int, name: str) -> Card:
        async with self._database.read() as connection:
            stats = await records.stats(connection, home, user, day_of(time.time()))
        if stats is None:
            return Card(f"{escape(name)} has not finished a game here yet.", tip="/game start begins one.")
        card, house = stats_card(replace(stats, name=name)), await self._context.house_rules(home)
        return replace(card, picture=None) if house.text_only else await self._context.drawn(card)

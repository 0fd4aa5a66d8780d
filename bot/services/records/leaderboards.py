"""Leaderboards and stats."""

import contextlib
from dataclasses import replace

from bot.errors import StorageFault
from bot.game.days import day_of
from bot.game.events import Who
from bot.game.records.leaderboards import Period, Ranking
from bot.game.records.results import daily_period_key, period_key
from bot.render.kit.cards import Card, Picture, Tip
from bot.render.records.leaderboards import (
    ENTRIES_PER_PAGE,
    leaderboard_card,
    stats_card,
)
from bot.services.context import Context
from bot.storage import servers
from bot.storage.records import leaderboards, mending
from solvers.phrases import phrase


class Leaderboards:
    def __init__(self, context: Context) -> None:
        self._context, self._database = context, context.database
        self._names: dict[int, dict[int, str]] = {}  # by home and user: those seen since the last were saved

    def note_name(self, home: int, who: Who) -> None:
        """Discord gives a member's name only when they do something, so the latest that was seen stands."""
        self._names.setdefault(home, {})[who.id] = who.name

    async def save_names(self, home: int | None = None) -> None:
        """Every home's, or just one's."""
        homes = [each for each in self._names if home in (None, each)]
        if names := {(each, user): name for each in homes for user, name in self._names.pop(each).items()}:
            with contextlib.suppress(StorageFault):  # they are noted again when they next do something
                await mending.rename(self._database, names)

    async def leaderboard(self, home: int, asker: int, period: Period, by: Ranking, page: int) -> Card:
        await self.save_names(home)
        span = range(page * ENTRIES_PER_PAGE, (page + 1) * ENTRIES_PER_PAGE)
        now = self._context.now()
        key = period_key(period, now)
        last_week = None
        async with self._database.read() as connection:
            if by == "daily":
                today = day_of(now, (await servers.house_rules(connection, home)).zone)
                key = daily_period_key(period, today)
                last_week = await leaderboards.last_weeks_dailies(connection, home, today) if period == "week" else None
            leaderboard = await leaderboards.leaderboard(connection, home, key, by, asker, span)
        if page and not leaderboard.entries:  # it has shrunk since the button was made, as it does when a week ends
            return await self.leaderboard(home, asker, period, by, 0)
        return leaderboard_card(leaderboard, period, by, page, last_week)

    async def stats(self, home: int, player: Who) -> Card:
        self.note_name(home, player)
        house, now = await self._context.house_rules(home), self._context.now()
        async with self._database.read() as connection:
            stats = await leaderboards.stats(connection, home, player.id, day_of(now), day_of(now, house.zone))
        if stats is None:
            return Card(
                phrase("{player} has not finished a game here that counts.", player=player.name),
                Tip(phrase("/game start begins one.")),
            )
        card = stats_card(replace(stats, name=player.name))
        return card.without(Picture) if house.text_only else card

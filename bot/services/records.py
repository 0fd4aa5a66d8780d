"""Leaderboards, stats, and a person's own data."""

import asyncio
import json
import time
import zipfile
from dataclasses import replace
from io import BytesIO

from bot.game.results import day_of, period_key
from bot.render.cards import Card, File
from bot.render.records import ENTRIES_PER_PAGE, leaderboard_card, stats_card
from bot.render.text import escape
from bot.services.studio import Studio
from bot.storage import personal, records

LARGEST_PLAIN_EXPORT = 5_000_000


class Records:
    def __init__(self, studio: Studio) -> None:
        self._studio, self._database = studio, studio.context.database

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
        card, context = stats_card(replace(stats, name=name)), self._studio.context
        return replace(card, picture=None) if (await context.house_rules(home)).text_only else await context.drawn(card)

    async def export(self, user: int) -> Card:
        async with self._database.snapshot() as connection:
            gathered = await personal.gather(connection, user)
        file = await asyncio.to_thread(_as_file, {"user_id": user, **gathered})
        return Card("This is everything that I store about you. Times are seconds since 1970.", files=(file,))

    async def erase(self, user: int) -> Card:
        """If it is cut short, asking again finishes it."""
        more = True
        while more:
            async with self._database.write() as connection:
                if not (more := await personal.erase_from_games(connection, user)):
                    await personal.erase_records(connection, user)
        await self._studio.refresh_where(lambda game: user in game.people)
        return Card(
            "Your data has been erased. In other people's games you are now “Deleted player”.",
            tip="Messages that are already in Discord stay as they are.",
        )


def _as_file(gathered: dict[str, object]) -> File:
    name, data = "countdown-data.json", json.dumps(gathered, indent=1, ensure_ascii=False).encode()
    if len(data) <= LARGEST_PLAIN_EXPORT:
        return File(name, data)
    zipped = BytesIO()
    with zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, data)
    return File(f"{name}.zip", zipped.getvalue())

"""Leaderboards, stats, and a person's own data."""

import json
import time
import zipfile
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
        return leaderboard_card(league, period, by, page)

    async def stats(self, home: int, user: int, name: str) -> Card:
        async with self._database.read() as connection:
            stats = await records.stats(connection, home, user, day_of(time.time()))
        if stats is None:
            return Card(f"{escape(name)} has not finished a game here yet.", tip="/game start begins one.")
        return await self._studio.context.drawn(stats_card(stats))

    async def export(self, user: int) -> Card:
        async with self._database.snapshot() as connection:
            gathered = await personal.gather(connection, user)
        text = json.dumps({"user_id": user, **gathered}, indent=1, ensure_ascii=False)
        file = File("countdown-data.json", text.encode())
        note = "This is everything that I store about you. Times are seconds since 1970."
        return Card(note, files=(_zipped(file) if len(file.data) > LARGEST_PLAIN_EXPORT else file,))

    async def erase(self, user: int) -> Card:
        """A game to a transaction, so that nobody else's answers wait long. If it is cut short, ask again."""
        async with self._database.read() as connection:
            game_ids = await personal.games_of(connection, user)
        for game_id in game_ids:
            async with self._database.write() as connection:
                await personal.erase_from(connection, game_id, user)
        async with self._database.write() as connection:
            await personal.erase_records(connection, user)
        await self._studio.refresh_where(lambda game: user in game.people)
        return Card("Your data has been erased. In other people's games you are now “Deleted player”.")


def _zipped(file: File) -> File:
    data = BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(file.name, file.data)
    return File(f"{file.name}.zip", data.getvalue())

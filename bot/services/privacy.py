"""A person's own data: sending it to them, and erasing it."""

import asyncio
import json
import zipfile
from io import BytesIO

from bot.game.reasons import read_reason
from bot.render.actions import Erase
from bot.render.cards import Button, Buttons, Card, File, Tip
from bot.render.reasons import in_words
from bot.services.live_games import LiveGames
from bot.storage import personal

LARGEST_PLAIN_EXPORT = 5_000_000


class Privacy:
    def __init__(self, live_games: LiveGames) -> None:
        self._live_games, self._database = live_games, live_games.context.database

    async def export(self, user: int) -> Card:
        async with self._database.snapshot() as connection:
            gathered = await personal.gather(connection, user)
        for answer in gathered["answers"]:
            answer["fault"] = in_words(read_reason(answer["fault"]))
        file = await asyncio.to_thread(_as_file, {"user_id": user, **gathered})
        return Card("This is everything that I store about you. Times are seconds since 1970.", file)

    def offer_erasure(self) -> Card:
        return Card(
            "This erases your answers, scores, ratings, streaks, lessons, teams, reminders and waiting packs in every "
            "server. It cannot be undone.",
            Buttons(
                Button("Delete my data", Erase(confirmed=True), "danger"), Button("Cancel", Erase(confirmed=False))
            ),
        )

    async def erase(self, user: int) -> Card:
        """If it is cut short, asking again finishes it."""
        more = True
        while more:
            async with self._database.write() as connection:
                if not (more := await personal.erase_from_games(connection, user, self._live_games.context.now())):
                    await personal.erase_records(connection, user)
        await self._live_games.catch_up_with_erasures()
        return Card(
            "Your data has been erased. In other people's games you are now “Deleted player”.",
            Tip("Messages that are already in Discord stay as they are."),
        )


def _as_file(gathered: dict[str, object]) -> File:
    name, data = "countdown-data.json", json.dumps(gathered, indent=1, ensure_ascii=False).encode()
    if len(data) <= LARGEST_PLAIN_EXPORT:
        return File(name, data)
    zipped = BytesIO()
    with zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, data)
    return File(f"{name}.zip", zipped.getvalue())

"""A person's own data: sending it to them, and erasing it."""

from bot.render.actions import Erase
from bot.render.kit.cards import Button, Buttons, Card, Tip
from bot.render.records.privacy import data_file
from bot.services.runtime.live_games import LiveGames
from bot.storage.records import privacy
from solvers.phrases import Catalogue, phrase


class Privacy:
    def __init__(self, live_games: LiveGames) -> None:
        self._live_games, self._database = live_games, live_games.context.database
        self._in_hand: set[int] = set()

    async def export(self, user: int, catalogue: Catalogue) -> Card:
        async with self._database.snapshot() as connection:
            gathered = await privacy.gather(connection, user)
        context = self._live_games.context
        file = await context.pool.run(data_file, {"user_id": user, **gathered}, catalogue, user=user)
        return Card(phrase("This is everything that I store about you. Times are seconds since 1970."), file)

    def offer_erasure(self) -> Card:
        return Card(
            phrase(
                "This erases your answers, scores, ratings, streaks, lessons, teams, league places, reminders and "
                "waiting packs in every server. It cannot be undone."
            ),
            Buttons(
                Button(phrase("Delete my data"), Erase(confirmed=True), "danger"),
                Button(phrase("Cancel"), Erase(confirmed=False)),
            ),
        )

    async def erase(self, user: int) -> Card:
        """The wish is stored first, so that it is finished even if this is cut short."""
        async with self._database.write() as connection:
            await privacy.begin_erasure(connection, user)
        await self._finish(user)
        return Card(
            phrase("Your data has been erased. In other people's games you are now “Deleted player”."),
            Tip(phrase("Messages that are already in Discord stay as they are.")),
        )

    async def finish_erasures(self) -> None:
        """Those that were cut short. They go on in the background, as one may be long."""
        for user in set(await privacy.unfinished_erasures(self._database)) - self._in_hand:
            self._in_hand.add(user)
            self._live_games.tasks.start(self._finish(user), "Finishing an erasure")

    async def _finish(self, user: int) -> None:
        self._in_hand.add(user)
        try:
            more = True
            while more:
                async with self._database.write() as connection:
                    more = await privacy.erase_some(connection, user, self._live_games.context.now())
        finally:
            self._in_hand.discard(user)
        await self._live_games.catch_up()

"""A player's games, and the record between two players."""

from bot.game.events import Who
from bot.render.kit.cards import Card
from bot.render.records.history import GAMES_PER_PAGE, history_card, versus_card
from bot.services.context import Context
from bot.services.modes.later import LaterPlay
from bot.storage.records import history
from solvers import AgainstTheRules
from solvers.phrases import phrase


class History:
    def __init__(self, context: Context, later: LaterPlay) -> None:
        self._database, self._later = context.database, later

    async def games(self, home: int, asker: int, player: Who, page: int = 0) -> Card:
        """Their own begins with the duels that wait for them."""
        first = page * GAMES_PER_PAGE
        async with self._database.read() as connection:
            games = await history.games_of(connection, home, player.id, range(first, first + GAMES_PER_PAGE + 1))
        if page and not games:  # it has shrunk since the button was made
            return await self.games(home, asker, player)
        waiting = await self._later.waiting_for(asker, home) if asker == player.id and not page else Card()
        return history_card(asker, player, games, page, waiting)

    async def turn_the_page(self, home: int, asker: int, player: int, page: int) -> Card:
        async with self._database.read() as connection:
            name = await history.latest_name(connection, home, player)
        return await self.games(home, asker, Who(player, name), page)

    async def versus(self, home: int, asker: Who, rival: Who) -> Card:
        if asker.id == rival.id:
            raise AgainstTheRules(phrase("name somebody else; /stats has your own record"))
        async with self._database.read() as connection:
            return versus_card(asker, rival, await history.rivalry(connection, home, asker.id, rival.id))

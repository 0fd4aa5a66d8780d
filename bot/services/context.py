"""What every service works with."""

from dataclasses import dataclass, replace

from bot.errors import Fault
from bot.game.house import HouseRules
from bot.render.cards import Card
from bot.render.pictures import with_picture_drawn
from bot.services.stage import Reach, Stage
from bot.storage import servers
from bot.storage.database import Database
from bot.workers import Pool
from solvers import Lexicon, load_lexicon


@dataclass(frozen=True)
class Context:
    database: Database
    pool: Pool
    stage: Stage
    words: str | None
    reach: Reach

    @property
    def lexicon(self) -> Lexicon:
        return load_lexicon(self.words)

    async def house_rules(self, home: int) -> HouseRules:
        async with self.database.read() as connection:
            return await servers.house_rules(connection, home)

    async def drawn(self, card: Card) -> Card:
        """A picture is an extra: if it cannot be drawn, the text goes alone."""
        try:
            return await self.pool.run(with_picture_drawn, card) if card.picture else card
        except Fault:
            return replace(card, picture=None)

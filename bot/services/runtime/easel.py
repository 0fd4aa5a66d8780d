"""A game's latest pictures. A board is shown again and again, and its picture need be painted only once."""

from collections.abc import Callable

from bot.render.kit.cards import Card, File, Picture
from bot.services.context import Context
from solvers.phrases import Catalogue


class Easel:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._painted: dict[Picture, File] = {}
        self._catalogue: Catalogue | None = None  # that their words are in

    async def painted(self, card: Card, user: int, catalogue: Catalogue, *, is_owed: bool = False) -> Card:
        if catalogue is not self._catalogue:
            self._painted, self._catalogue = {}, catalogue
        pictures, painted = card.all(Picture), self._painted
        if any(picture not in painted for picture in pictures):
            files = (await self._context.painted(Card(*pictures), user, catalogue, is_owed=is_owed)).all(File)
            painted = self._painted = dict(zip(pictures, files, strict=False))  # there are none if it failed
        return _with(painted, card)

    async def on_time(self, make: Callable[[], Card], user: int, catalogue: Catalogue) -> Card:
        """For a card with a countdown, which is worked out after any wait for a worker."""
        await self.painted(make(), user, catalogue)
        return _with(self._painted, make())


def _with(painted: dict[Picture, File], card: Card) -> Card:
    return Card(*(painted.get(block) if isinstance(block, Picture) else block for block in card.blocks))

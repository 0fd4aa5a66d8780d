"""A game's latest pictures. A board is shown again and again, and its picture need be drawn only once."""

from collections.abc import Callable

from bot.render.kit.cards import Card, File, Picture
from bot.services.context import Context


class Easel:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._drawn: dict[Picture, File] = {}

    async def drawn(self, card: Card, user: int, *, is_owed: bool = False) -> Card:
        pictures, drawn = card.all(Picture), self._drawn
        if any(picture not in drawn for picture in pictures):
            files = (await self._context.drawn(Card(*pictures), user, is_owed=is_owed)).all(File)
            drawn = self._drawn = dict(zip(pictures, files, strict=False))  # there are none if it failed
        return _with(drawn, card)

    async def on_time(self, make: Callable[[], Card], user: int) -> Card:
        """For a card with a countdown, which is worked out after any wait for a worker."""
        await self.drawn(make(), user)
        return _with(self._drawn, make())


def _with(drawn: dict[Picture, File], card: Card) -> Card:
    return Card(*(drawn.get(block) if isinstance(block, Picture) else block for block in card.blocks))

"""What a mode writes besides its game, in the same commit. A game in a channel writes nothing more."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.state import Game


class ChannelRows:
    async def changed(self, connection: AsyncConnection, before: Game, after: Game, now: float) -> None:
        """For one that goes on."""

    async def ended(self, connection: AsyncConnection, game: Game, now: float) -> Game | None:
        """Returns any other finished game that this has brought about."""
        return None

    async def recounted(self, connection: AsyncConnection, game: Game, now: float) -> None:
        """For one that is over, after a ruling."""

    async def usual_format(self, connection: AsyncConnection, game: Game) -> str | None:
        """What it would have had without a pack. None is the server's."""
        return None

    async def erased(self, connection: AsyncConnection, game: Game, now: float) -> Game | None:
        """The same, when it has been deleted with its player's data."""
        return None

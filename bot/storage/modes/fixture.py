"""A fixture's rows: its two turns, the duel that they make, and that duel's part in its league."""

from collections.abc import Sequence

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.modes.fixture import FixtureDuel, FixtureTurn, fixture_duel, outings_in
from bot.game.state import Game
from bot.storage.league import leagues
from bot.storage.modes.channel import ChannelRows
from bot.storage.modes.later import TurnRows


class FixtureTurnRows(TurnRows):
    async def duel_of(self, connection: AsyncConnection, turns: Sequence[Game | None], now: float) -> Game | None:
        """Without the turn of somebody who has since been taken off the records."""
        theirs = [
            turn for turn in turns if turn and await leagues.has(connection, FixtureTurn.of(turn).league, turn.starter)
        ]
        return fixture_duel(theirs, now)


class FixtureRows(ChannelRows):
    async def ended(self, connection: AsyncConnection, game: Game, now: float) -> None:
        await self.recounted(connection, game, now)

    async def recounted(self, connection: AsyncConnection, game: Game, now: float) -> None:
        fixture = FixtureDuel.of(game)
        if league := await leagues.held(connection, game.home, fixture.league):
            await leagues.save(connection, league.with_outings(outings_in(game)))
            await leagues.correct(connection, league, fixture.week, now)

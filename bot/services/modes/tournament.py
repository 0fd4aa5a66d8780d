"""What players ask of the tournament in their channel. It is started, played and hosted like any other game."""

from bot.game import events
from bot.game.events import Who
from bot.render.kit.cards import Card, Tip
from bot.render.tournament.tables import opponent_line
from bot.services.runtime.live_games import LiveGames
from bot.services.scores.scores import Scores
from bot.storage.play import games
from solvers import AgainstTheRules


class TournamentPlay:
    def __init__(self, live_games: LiveGames, scores: Scores) -> None:
        self._live_games, self._context, self._scores = live_games, live_games.context, scores

    async def table(self, channel: int, who: Who) -> tuple[Card, bool]:
        """The latest one's, and whether it is for the asker alone."""
        return await self._scores.scores_of(await self._latest(channel), who)

    async def leave(self, channel: int, who: Who) -> Card:
        game = await self._live_games.submit(await self._latest(channel), events.Left(who))
        kept = "What you have played stays in the table." if who.id in game.absent else None
        return Card("You have left the tournament.", kept, Tip("Join brings you back for a later game."))

    async def my_opponent(self, game_id: str, user: int) -> Card:
        return Card(opponent_line(await self._live_games.read(game_id), user))

    async def _latest(self, channel: int) -> str:
        async with self._context.database.read() as connection:
            game_id = await games.latest_tournament(connection, channel)
        if game_id is None:
            raise AgainstTheRules("there has been no tournament in this channel; /tournament start opens one")
        return game_id

"""Starting a tournament, and what its players ask of it. It is played and hosted like any other game."""

from bot.game.events import Who
from bot.game.modes.channel import mode_of
from bot.game.modes.tournament import Left, Tournament, as_a_tournament
from bot.game.play.starting import Options, game_setup
from bot.render.kit.cards import Card, Tip
from bot.render.tournament.tables import opponent_line
from bot.services.play.starting import Request, Starting
from bot.services.runtime.live_game import LiveGame
from bot.services.runtime.live_games import LiveGames
from bot.services.scores.scores import Scores
from bot.storage.play import games
from solvers import AgainstTheRules
from solvers.phrases import phrase


class TournamentPlay:
    def __init__(self, live_games: LiveGames, starting: Starting, scores: Scores) -> None:
        self._live_games, self._context = live_games, live_games.context
        self._starting, self._scores = starting, scores

    async def start(self, request: Request, options: Options, games: int | None = None) -> LiveGame:
        house = await self._starting.allow(request)
        if not request.place.guild:
            raise AgainstTheRules(phrase("a tournament needs a server"))
        setup = game_setup(options, request.host, request.place, house, self._context.new_seed())
        return await self._starting.open(request, house, as_a_tournament(setup, games))

    async def table(self, channel: int, who: Who) -> tuple[Card, bool]:
        """The latest one's, and whether it is for the asker alone."""
        return await self._scores.scores_of(await self._latest(channel), who)

    async def leave(self, channel: int, who: Who) -> Card:
        game = await self._live_games.submit(await self._latest(channel), Left(who))
        kept = phrase("What you have played stays in the table.") if mode_of(game).is_absent(who.id) else None
        return Card(
            phrase("You have left the tournament."), kept, Tip(phrase("Join brings you back for a later game."))
        )

    async def my_opponent(self, game_id: str, user: int) -> Card:
        return Card(opponent_line(await self._live_games.read(game_id), user))

    async def _latest(self, channel: int) -> str:
        async with self._context.database.read() as connection:
            game_id = await games.latest_in(connection, channel, [Tournament.name])
        if game_id is None:
            raise AgainstTheRules(phrase("there has been no tournament in this channel; /tournament start opens one"))
        return game_id

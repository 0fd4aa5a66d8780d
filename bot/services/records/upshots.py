"""Reading what a finished game did to the records."""

from collections.abc import Sequence

from bot.game.records.results import rated_places
from bot.game.scores.standings import standings_for_the_record
from bot.game.state import Game
from bot.render.kit.cards import Card
from bot.render.records.upshots import upshot_lines
from bot.render.scores.standings import LEADERS_NAMED, is_crowd
from bot.services.context import Context
from bot.storage.records import history, upshots


async def upshot_of(context: Context, game: Game, only: Sequence[int] = ()) -> Card:
    """For the players that its final scores name, or only for these."""
    standings = [each.side for each in standings_for_the_record(game) if each.side not in game.taken_out]
    players = only or (standings[:LEADERS_NAMED] if is_crowd(game) else standings)
    is_a_duel = len(game.setup.seats) == 2 and not only and rated_places(game)
    async with context.database.read() as connection:
        found = await upshots.of_players(connection, game, players)
        rivalry = await history.rivalry(connection, game.home, *game.setup.seats) if is_a_duel else None
    return upshot_lines(game, {player: found[player] for player in players if player in found}, rivalry)

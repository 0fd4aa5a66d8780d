"""Reading a season's table, for a member, for the end of a quiz, or for its ceremony."""

import math
from dataclasses import replace

from bot.game.modes.channel import mode_of
from bot.game.quiz.honours import honours
from bot.game.quiz.seasons import LeftOut, Season, running, why_left_out
from bot.game.state import Game
from bot.render.kit.cards import Card
from bot.render.quiz.seasons import left_out_card, season_card
from bot.services.context import Context
from bot.storage.quiz import seasons


async def table_after(context: Context, game: Game) -> Card | None:
    """What follows a quiz: the table until the next night, or why it did not count. Nothing, outside a season."""
    async with context.database.read() as connection:
        counting, all_of_them = await seasons.counting(connection, game), await seasons.of_home(connection, game.home)
        nights = await seasons.nights(connection, counting) if counting else []
    if counting is None:
        could_have = [each for each in running(all_of_them) if each.started_at <= (game.ended_at or 0)]
        named = next((each for each in could_have if each.id == mode_of(game).season), None)
        why = why_left_out(game) or (None if named else LeftOut.NAMES_NONE)
        return left_out_card(named or could_have[0], why) if could_have and why else None
    if any(night.game == game.id and night.is_struck_out for night in nights):
        return left_out_card(counting, LeftOut.STRUCK_OUT)
    later = (night.ended_at for night in nights if night.ended_at > (game.ended_at or 0) and not night.is_struck_out)
    return await table(context, replace(counting, ended_at=None), tonight=game.id, before=next(later, math.inf))


async def ceremony(context: Context, home: int, season_id: str) -> Card | None:
    async with context.database.read() as connection:
        season = await seasons.load(connection, home, season_id)
    catalogue = context.languages.for_the_channel(home)
    return await context.painted(await table(context, season), home, catalogue, is_owed=True) if season else None


async def table(
    context: Context, season: Season, *, tonight: str = "", asker: int | None = None, before: float = math.inf
) -> Card:
    house = await context.house_rules(season.home)
    async with context.database.read() as connection:
        tables = await seasons.tables(connection, season, before)
        won = honours(tables, await seasons.showings(connection, tables)) if season.ended_at else []
    return season_card(tables, house.zone, won, pictures=not house.text_only, tonight=tonight, asker=asker)

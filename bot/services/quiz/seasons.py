"""Starting and ending a season, and showing its table."""

import secrets
from dataclasses import replace

from bot.game.events import Who
from bot.game.modes.channel import mode_of
from bot.game.names import name_key, read_name
from bot.game.quiz.seasons import Season, why_left_out
from bot.game.state import Game
from bot.render.kit.cards import Card
from bot.render.quiz.seasons import ending_warning, left_out_card, season_card, season_opened
from bot.services.context import Context
from bot.storage.database import hold_mutex
from bot.storage.play import games
from bot.storage.quiz import seasons
from solvers import AgainstTheRules
from solvers.phrases import phrase
from solvers.wording import listed

SEASONS_NAMED = 10


class Seasons:
    def __init__(self, context: Context) -> None:
        self._context, self._database = context, context.database

    async def start(self, home: int, who: Who, name: str, best: int | None) -> Card:
        await self._context.official(home, who, phrase("only an official can start a season"))
        name = read_name(name, phrase("a season's name"))
        season = Season(secrets.token_hex(8), home, name, best, self._context.now())
        async with self._database.write() as connection:
            await hold_mutex(connection, home)
            for other in await seasons.of_home(connection, home):
                if other.ended_at is None:
                    raise AgainstTheRules(
                        phrase("the season {season} is still running; /season end closes it", season=other.name)
                    )
                if name_key(other.name) == name_key(season.name):
                    raise AgainstTheRules(
                        phrase(
                            "there has been a season called {season}, so give this one another name", season=other.name
                        )
                    )
            await seasons.save(connection, season)
        return season_opened(season)

    async def offer_to_end(self, home: int, who: Who) -> Card | None:
        """The question to ask first, if a quiz that would count for the season is being played."""
        await self._context.official(home, who, phrase("only an official can end a season"))
        async with self._database.read() as connection:
            running, live = await seasons.running(connection, home), await games.heads_in(connection, home)
        quiz = next((game for game in live if mode_of(game).for_the_season), None)
        return ending_warning(running, quiz) if running and quiz else None

    async def end(self, home: int, who: Who, season_id: str | None = None) -> Card:
        """`season_id` is the one that they were asked about."""
        await self._context.official(home, who, phrase("only an official can end a season"))
        async with self._database.write() as connection:
            await hold_mutex(connection, home)
            running = await seasons.running(connection, home)
            if running is None:
                raise AgainstTheRules(phrase("no season is running; /season start begins one"))
            if season_id not in (None, running.id):
                raise AgainstTheRules(phrase("that season has ended already"))
            await seasons.save(connection, ended := replace(running, ended_at=self._context.now()))
        return await self._context.painted(await _table(self._context, ended), who.id)

    async def table(self, home: int, asker: int, name: str | None) -> Card:
        """The latest season's, unless another is named."""
        all_of_them = await self.of_home(home)
        if not all_of_them:
            raise AgainstTheRules(phrase("this server has had no season; an official can begin one with /season start"))
        season = next((each for each in all_of_them if name is None or name_key(each.name) == name_key(name)), None)
        if season is None:
            names = listed([each.name for each in all_of_them], SEASONS_NAMED)
            raise AgainstTheRules(phrase("no season has that name. This server has had {seasons}", seasons=names))
        return await self._context.painted(await _table(self._context, season, asker=asker), asker)

    async def of_home(self, home: int) -> list[Season]:
        async with self._database.read() as connection:
            return await seasons.of_home(connection, home)


async def table_after(context: Context, game: Game) -> Card | None:
    """What follows a quiz: the table, or why it did not count. Nothing, outside a season."""
    async with context.database.read() as connection:
        counting, running = await seasons.counting(connection, game), await seasons.running(connection, game.home)
    if counting:
        return await _table(context, counting, tonight=game.id)
    why = why_left_out(game)
    return left_out_card(running, why) if running and why else None


async def _table(context: Context, season: Season, tonight: str = "", asker: int | None = None) -> Card:
    house = await context.house_rules(season.home)
    async with context.database.read() as connection:
        tables = await seasons.tables(connection, season)
    return season_card(tables, house.zone, pictures=not house.text_only, tonight=tonight, asker=asker)

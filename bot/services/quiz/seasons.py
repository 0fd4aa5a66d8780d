"""Starting, mending and ending a season, and showing its table."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from bot.game.console.changes import Change, Deed
from bot.game.events import Who
from bot.game.modes.channel import mode_of
from bot.game.names import check_it_is_decent, meant_by, name_key, read_name
from bot.game.quiz.notices import News, notice_in
from bot.game.quiz.seasons import MOST_RUNNING, NO_SEASON, Adjustment, Season, running, season_for
from bot.render.console.seasons import ending_warning
from bot.render.kit.cards import Card
from bot.render.quiz.seasons import others_running, season_opened
from bot.services.console.desks import Changing, Desk, Desks
from bot.services.context import Context
from bot.services.quiz import season_tables
from bot.storage.database import Transaction
from bot.storage.play import games
from bot.storage.quiz import notices, schedules, seasons
from solvers import AgainstTheRules
from solvers.languages import Language
from solvers.phrases import phrase
from solvers.wording import listed

SEASONS_NAMED = 10


class Seasons:
    def __init__(self, context: Context, desks: Desks) -> None:
        self._context, self._database, self._desks = context, context.database, desks

    async def start(self, desk: Desk, name: str, best: int | None, *, is_private: bool = False) -> Card:
        """The scheduled quizzes that were waiting for a season count for it. The channel is told of a private start."""
        async with self._desks.changing(desk) as changing:
            others = await seasons.of_home(changing.connection, desk.home)
            if len(running(others)) >= MOST_RUNNING:
                raise AgainstTheRules(phrase("{most} seasons can run at once; end one in /manage", most=MOST_RUNNING))
            season = Season(
                secrets.token_hex(8), desk.home, _read_name(name, others, desk.language), best, changing.now
            )
            await seasons.save(changing.connection, season)
            quizzes = await schedules.change_season(changing.connection, desk.home, "", season.id)
            channel = quizzes[0].place.channel if quizzes else await changing.quiz_channel()
            await changing.record(Change(Deed.SEASON_STARTED, season.name), tell=channel if is_private else None)
        return season_opened(season, quizzes, running(others))

    async def edit(self, desk: Desk, season_id: str, name: str, best: int | None) -> Card:
        async with self._desks.changing(desk) as changing:
            old = await find_season(changing.connection, desk.home, season_id)
            others = [each for each in await seasons.of_home(changing.connection, desk.home) if each.id != old.id]
            season = replace(old, name=_read_name(name, others, desk.language), best=best)
            await seasons.save(changing.connection, season)
            channel = await _channel_of(changing, season)
            if season.name != old.name:
                await changing.record(Change(Deed.SEASON_RENAMED, season.name), tell=channel)
            if season.best != old.best:
                await changing.record(Change(Deed.SEASON_BEST_CHANGED, season.name, number=best or 0), tell=channel)
            if season != old:
                await seasons.correct(changing.connection, season, changing.now)
        return changing.done

    async def strike(self, desk: Desk, season_id: str, game_id: str, *, out: bool) -> Card:
        """Strike out a night, or put it back."""
        async with self._desks.changing(desk) as changing:
            season = await find_season(changing.connection, desk.home, season_id)
            night = next(
                (each for each in await seasons.nights(changing.connection, season) if each.game == game_id), None
            )
            if night and night.is_struck_out != out:
                await seasons.strike(changing.connection, game_id, out=out)
                await seasons.correct(changing.connection, season, changing.now)
                deed = Deed.NIGHT_STRUCK_OUT if out else Deed.NIGHT_PUT_BACK
                await changing.record(Change(deed, season.name, when=night.began_at), tell=night.channel)
        return changing.done

    async def adjust(self, desk: Desk, season_id: str, whom: Who | str, points: int, reason: str) -> Card:
        """`whom` is a player, or the name of a team."""
        check_it_is_decent(reason, phrase("a reason"), desk.language)
        async with self._desks.changing(desk) as changing:
            season = await find_season(changing.connection, desk.home, season_id)
            change = Change(Deed.PLAYER_ADJUSTED, season.name, reason=reason, number=points)
            if isinstance(whom, str):
                change, member = replace(change, deed=Deed.TEAM_ADJUSTED, team=whom), None
                adjustment = Adjustment(changing.now, name_key(whom), whom, points)
            else:
                member, adjustment = whom, Adjustment(changing.now, whom.id, whom.name, points)
            await seasons.adjust(changing.connection, season, adjustment)
            counted = [each for each in await seasons.nights(changing.connection, season) if not each.is_struck_out]
            before_the_latest = counted[-2].ended_at if len(counted) > 1 else 0
            await seasons.correct(changing.connection, season, changing.now, after=before_the_latest)
            await changing.record(change, member, tell=await _channel_of(changing, season))
        return changing.done

    async def offer_to_end(self, desk: Desk, season_id: str) -> Card:
        async with self._database.read() as connection:
            season = _still_running(await find_season(connection, desk.home, season_id))
            all_of_them = await seasons.of_home(connection, desk.home)
            live = await games.heads_in(connection, desk.home)
            tables = await seasons.tables(connection, season)
        quizzes = (game for game in live if mode_of(game).for_the_season and season_for(game, all_of_them) == season)
        return ending_warning(tables, next(quizzes, None))

    async def end(self, desk: Desk, season_id: str) -> Card:
        """Its quizzes then wait for the next season to begin."""
        async with self._desks.changing(desk) as changing:
            season = _still_running(await find_season(changing.connection, desk.home, season_id))
            await seasons.save(changing.connection, replace(season, ended_at=changing.now))
            await schedules.change_season(changing.connection, desk.home, season.id, "")
            await changing.record(Change(Deed.SEASON_ENDED, season.name))
            if channel := await _channel_of(changing, season):
                ceremony = notice_in(desk.home, channel, News.CEREMONY, changing.now, season=season.id)
                await notices.owe(changing.connection, ceremony)
        return changing.done

    async def table(self, home: int, asker: int, name: str | None) -> Card:
        """The latest season's, unless another is named."""
        all_of_them = await self.of_home(home)
        if not all_of_them:
            raise AgainstTheRules(phrase("this server has had no season; an official can begin one with /season start"))
        season = all_of_them[0] if name is None else meant_by(name, all_of_them)
        if season is None:
            names = listed([each.name for each in all_of_them], SEASONS_NAMED)
            raise AgainstTheRules(phrase("no season has that name. This server has had {seasons}", seasons=names))
        card = await season_tables.table(self._context, season, asker=asker)
        others = [] if name else [each for each in running(all_of_them) if each != season]
        return Card(card, others_running(others))

    async def of_home(self, home: int) -> list[Season]:
        async with self._database.read() as connection:
            return await seasons.of_home(connection, home)


async def find_season(connection: Transaction, home: int, season_id: str) -> Season:
    if season := await seasons.load(connection, home, season_id):
        return season
    raise AgainstTheRules(phrase("that season is no longer stored"))


def _still_running(season: Season) -> Season:
    if season.ended_at:
        raise AgainstTheRules(phrase("that season has ended already"))
    return season


def _read_name(typed: str, others: Sequence[Season], language: Language) -> str:
    name = read_name(typed, phrase("a season's name"), language)
    if name_key(name) == NO_SEASON:
        raise AgainstTheRules(phrase("that is how a quiz counts for no season, so give this one another name"))
    if taken := next((other for other in others if name_key(other.name) == name_key(name)), None):
        raise AgainstTheRules(
            phrase("there has been a season called {season}, so give this one another name", season=taken.name)
        )
    return name


async def _channel_of(changing: Changing, season: Season) -> int | None:
    """That of its latest night."""
    counted = [night for night in await seasons.nights(changing.connection, season) if not night.is_struck_out]
    return counted[-1].channel if counted else await changing.quiz_channel()
